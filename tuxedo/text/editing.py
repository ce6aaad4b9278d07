"""Line editing, history and Tab completion, for a person at a terminal."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module

from tuxedo.text.plain import Scope, bets


def edited_lines(prompt: str, scope: Callable[[], Scope]) -> Iterator[str]:
    """Windows has no `readline`, and its console edits lines and keeps their history by itself."""
    with suppress(ImportError):
        readline = import_module("readline")

        def complete(word: str, index: int) -> str | None:
            found = completions(readline.get_line_buffer()[: readline.get_begidx()], word, scope())
            return f"{found[index]} " if index < len(found) else None

        readline.set_completer(complete)
        readline.set_completer_delims(" ")
        # On macOS the module is libedit, which has a syntax of its own.
        is_libedit = "libedit" in str(readline.__doc__)
        readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
    with suppress(EOFError):
        while True:
            yield input(prompt)


def completions(before: str, word: str, scope: Scope) -> list[str]:
    """What may follow `before` on a line, of those that begin with `word`."""
    following = {it.lower() for it in _next_words(before.lower().split(), scope, word)}
    return sorted(it for it in following if it.startswith(word.lower()))


def _next_words(said: list[str], scope: Scope, word: str) -> list[str]:
    snapshot, tables = scope.snapshot, [table.id for table in scope.tables]
    if snapshot is None:
        return [*scope.commands, *tables] if not said else tables if said == ["table"] else []
    verbs = [*["bet"] * bool(snapshot.open_spots()), *["remove"] * bool(snapshot.stakes)]
    verbs += [*(offer.verb for offer in snapshot.open_offers()), *scope.commands]
    match said:
        case [] | ["help"]:
            return verbs
        case ["table"]:
            return tables
        case ["remove"]:
            return ["all", *(it.spot for it in snapshot.stakes if it.purse == snapshot.options.purse)]
        case ["demo", _]:
            return ["peekaboo"]
        case ["spoken"]:
            return ["on", "off"]
    for offer in snapshot.open_offers():
        if offer.verb == said[0]:
            # A choice may be several words, such as the two cards of a call.
            choices = [
                it.lower().split() for blank in offer.blanks[:1] for it in blank.choices or [blank.default]
            ]
            typed = len(said) - 1
            return [choice[typed] for choice in choices if choice[:typed] == said[1:] and choice[typed:]]
    spots = snapshot.open_spots()
    if said == ["bet"] or said[-1] in bets.ON or (word and said[-1][-1].isdecimal() and not said[2:]):
        # A family may have dozens, so it is offered only once one has been begun.
        return [spot.name for spot in spots if "-" in word or not spot.family]
    may_reverse = said[0] == "bet" and said[2:] and any(it.copper for it in spots)
    return [snapshot.game.reversal.word] if may_reverse else []
