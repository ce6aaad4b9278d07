"""Other words for the commands that every table has, and for the tables themselves."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from tuxedo.kit import Table
from tuxedo.text.plain import words
from tuxedo.text.plain.words import Words

PASSING = ("sit out", "sit this one out", "skip", "no bet")
"""An evening lets a player pass at every table."""
OTHER_WORDS = {
    "pass": PASSING,
    "pot": ("balance", "money", "cash", "bankroll", "purse", "bets", "how much do i have", "how much have i"),
    "again": (
        "repeat",
        "same",
        "same again",
        "same bet",
        "bet again",
        "play again",
        "repeat bet",
        "repeat last bet",
    ),
    "pardon": ("say again", "say that again", "repeat that", "what"),
    "double": ("double it", "double bet", "double bets", "double up"),
    "undo": ("undo that", "undo it", "undo bet", "oops", "cancel"),
    "look": ("status", "look around", "cards", "where am i", "look at table"),
    "rules": ("instructions", "how to play", "how do i play"),
    "ledger": ("history", "stats", "record", "how am i doing"),
    "tables": ("lobby", "games", "list", "list tables", "list games"),
    "odds": ("chances",),
    "count": ("count cards", "cardcount"),
    "help": ("commands", "moves", "help me", "need help", "what now", "what can i do", "what should i do"),
    "quit": ("bye", "goodbye", "good night", "goodnight", "leave", "stop", "cash out", "im done"),
    "forward": ("fast forward", "skip ahead"),
    "hint": ("give me hint", "take hint"),
    "resign": ("give up",),
}
ANSWERS = ("help", "pot", "look", "rules", "ledger", "tables", "odds", "count", "review", "pardon")
"""The commands that change nothing, and so may be asked for as a question."""
_ASKING = re.compile(r"^(show me|show|give me|tell me|check|whats|what is|what are) ")
_HELP = re.compile(
    r"(?:help(?: me)?(?: on| with| for| about)?|how do i|how to|explain|what is|\?) (.+)|(.+) help"
)
_BUY = re.compile(r"(?:buy(?: in)?(?: for)?|rebuy) (.+?)(?: more)?(?:(?: in| of| worth of)? chips)?")
_DEMO = re.compile(r"demo(?: for)?(?P<first> peekaboo)? (\d+)(?: rounds?)?(?P<last>(?: with)? peekaboo)?")
_GOING = re.compile(r"(?:(?:go|move|switch|change|take me) to|sit(?: down)? at|play|join|table) (.+)")
_NEAR_ENOUGH = 0.8


def command(said: Words, commands: Sequence[str]) -> str:
    """The command, among `commands`, that the words mean; or empty."""
    text = " ".join(said)
    gist = " ".join(words.gist(said))
    for verb in commands:
        if (_ASKING.sub("", gist) if verb in ANSWERS else gist) in (verb, *OTHER_WORDS.get(verb, ())):
            return verb
    if found := _HELP.fullmatch(text):
        return f"help {found[1] or found[2]}"
    if (found := _BUY.fullmatch(text)) and (amount := words.amount(found[1].split())):
        # As in a bet, the command's own shape takes only figures.
        return f"buy {amount}" if said[2:] or not said[1].isalpha() else ""
    if found := _DEMO.fullmatch(text):
        return f"demo {found[2]}" + " peekaboo" * bool(found["first"] or found["last"])
    return ""


def table(said: Words, tables: Sequence[Table], seated: bool) -> str:
    """Going to a table moves no money, so a part of its name will do, or a near spelling."""
    going = _GOING.fullmatch(" ".join(said))
    name = words.gist(going[1].split() if going else said)
    name = [word for word in name if word not in ("table", "number")] or name
    if not tables or not name or (seated and not going):
        return ""
    if not name[1:] and (number := words.figured(name[0])).isdecimal():
        # At a table, `play 5` is more like a bet.
        return f"table {number}" if "table" in said or not seated else ""
    spellings = {it.id: [words.gist(words.of(text)) for text in (it.id, it.name)] for it in tables}
    for fits in (_is_whole, _is_part, _is_near):
        if found := [id_ for id_, texts in spellings.items() if any(fits(name, text) for text in texts)]:
            if found[1:]:
                raise words.ambiguous([f"table {id_}" for id_ in found])
            return f"table {found[0]}"
    return ""


def _is_whole(name: Words, known: Words) -> bool:
    return "".join(name) == "".join(known)


def _is_part(name: Words, known: Words) -> bool:
    return set(name) <= set(known) and max(map(len, name)) > 2


def _is_near(name: Words, known: Words) -> bool:
    typed = "".join(name)
    return typed.isalpha() and bool(get_close_matches("".join(known), [typed], cutoff=_NEAR_ENOUGH))
