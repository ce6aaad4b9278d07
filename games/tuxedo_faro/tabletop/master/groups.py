"""The game master's tools, as the window's desk and a room's page set them out."""

GROUPS = {
    "The last word": ("fine", "give", "transfer", "undo", "end", "page"),
    "The company": ("seat", "skill", "unseat", "leave", "limits", "lookout", "pause", "reward"),
    "The dealer": ("prepare", "deck", "rig", "reveal"),
}
_GROUP_OF = {verb: heading for heading, verbs in GROUPS.items() for verb in verbs}
_AT_HAND = {"seating": ("seat", "skill"), "betting": ("prepare",), "results": ("reveal", "page")}


def group_of(verb: str, phase: str) -> str:
    """Empty for a move that is too likely just now to be folded away."""
    return "" if verb == "undo" or verb in _AT_HAND.get(phase, ()) else _GROUP_OF.get(verb, "")
