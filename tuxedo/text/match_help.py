"""What `help` and `rules` say in a match, where the moves are the same at every table."""

from tuxedo.client.snapshot import Snapshot
from tuxedo.engine.betting import spots_in_words
from tuxedo.engine.catalog import instructions, own_instructions
from tuxedo.evenings.match.favours import FAVOURS, MISDEAL, QUICK_HAND, in_order
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.policy import KEEP, TAKE
from tuxedo.evenings.policy import END
from tuxedo.kit import Message
from tuxedo.text import help_replies
from tuxedo.text.help_replies import Command, Rows
from tuxedo.text.plain.offers import placeholder

_OF_FAVOURS = (
    "A favour changes the rules for one round, and is then used up. To spend one, type its name. "
    f"{MISDEAL} and {QUICK_HAND} come after a result, and the rest before the deal."
)
_MOVES: dict[str, Command] = {
    "deal": ("deal, or an empty line", "deal the cards. A rival who has yet to bet answers your bet first"),
    TAKE: (f"{TAKE} " + placeholder("favour"), "before each match of the Cup, take one of those on offer"),
    KEEP: (KEEP, "let a result stand, when you hold a favour that could change it"),
    END: (END, "end the match at once, when it is as good as won or lost"),
    **{name: (name, favour.effect) for name, favour in FAVOURS.items()},
}


def moves(now: MatchMoment, snapshot: Snapshot) -> Rows:
    """With the favours that are held or on offer."""
    spots = [spot for spot in snapshot.options.spots if now.course.allows(spot.name)]
    bet = Message("bet {} {}", placeholder("spot"), placeholder("amount"))
    favours = in_order({*now.favours, *now.match.offered * (now.stage == "picking")})
    verbs = ["deal", *[TAKE] * now.evening.is_in_a_cup, *favours, KEEP, END]
    return [
        [(bet, "make this round's one bet, on " + spots_in_words(spots))],
        *([_MOVES[verb]] for verb in verbs),
        [("help favours", "what every favour does, and how to spend one")],
    ]


def topic(text: str, spoken: bool) -> list[str]:
    """Empty unless it is about a match's own moves."""
    name = "-".join(text.lower().split())
    if name in ("favour", "favours", "favor", "favors"):
        return [_OF_FAVOURS, *help_replies.in_lines([[_MOVES[it]] for it in FAVOURS], spoken)]
    if name not in _MOVES:
        return []
    more = [FAVOURS[name].advice, _OF_FAVOURS] if name in FAVOURS else []
    return [*help_replies.in_lines([[_MOVES[name]]], spoken), *more]


def rules(now: MatchMoment, spoken: bool) -> list[str]:
    """A game's usual page tells of bets and passes that a match forbids, so it may bring another."""
    from tuxedo.text.rules_page import in_text

    game = now.course.listing.game
    return in_text(own_instructions(game, "in_a_match.md") or instructions(game), spoken)
