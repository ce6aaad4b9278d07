"""Plain speech. A line that the commands refuse is read again here, and turned into commands that they take.

Every word must be accounted for, and a line that could mean two things is refused with both. A misspelling
earns only a suggestion. What a table understands comes from what its game declares, so a plugin has it too.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from tuxedo.client.snapshot import Snapshot
from tuxedo.kit import Message, Refusal, Table, joined, quoted
from tuxedo.text.plain import bets, doubts, house, offers, words

_MOST_WORDS = 40
_CLOSE = 0.75
_SPELT_RIGHT = ("all", "against", "cancel", "dollars", "put")
_AND = re.compile(r",? and then |,? and |,? then |; ?|(?<!\d), |, (?=\D|\S+ on )")


class Scope(NamedTuple):
    """What a line can be about."""

    snapshot: Snapshot | None
    commands: Sequence[str]
    tables: Sequence[Table]
    by_ear: bool = False


def meaning(line: str, scope: Scope, refusal: Refusal) -> list[str]:
    """The commands for a line that met `refusal`. If there are several, they are moves to make together."""
    typed, line = line.strip(), words.without_opening(line)
    is_question, opening = words.is_question(typed), typed.removesuffix(line)
    if len(line.split()) > _MOST_WORDS:
        raise refusal
    snapshot, said = scope.snapshot, words.of(line)
    wager = bets.strict(line, snapshot) if snapshot else None
    meant = [] if wager else _read(line, scope, opening)
    if wager and not wager.amount[-1].isalpha():
        meant = [line]  # Whatever refused it stands: `bet 10 7` is never $10 on the Seven.
    if scope.by_ear and said == ["repeat"]:
        raise words.ambiguous(["pardon, to hear that once more", "again, to repeat your bets"])
    if meant and (not is_question or meant[0].split()[0] in house.ANSWERS):
        return meant
    if meant:
        raise Refusal(
            Message("That was a question, so nothing was done. To do it, say: {}.", joined(meant, " and "))
        )
    complaint = bets.complaint(said, snapshot) if snapshot and not wager else ""
    if guess := _guess(said, scope):
        known = said[0] in _verbs(scope) or not snapshot
        complaint = complaint or (str(refusal) if known else f"{quoted(line)} is not understood.")
        raise Refusal(Message("{} Perhaps you meant: {}.", complaint, guess))
    raise Refusal(complaint) if complaint else refusal


def _read(line: str, scope: Scope, opening: str = "") -> list[str]:
    said, snapshot = words.of(line), scope.snapshot
    if not said:
        return []
    move, general = offers.made(line, snapshot) if snapshot else "", house.command(said, scope.commands)
    if move and general in scope.commands:
        raise words.ambiguous([move, general])
    if command := move or general or (snapshot and bets.removed(said, snapshot)):
        return [command]
    if snapshot and (moves := _betting(line, snapshot, scope, opening)):
        return moves
    return list(filter(None, [house.table(said, scope.tables, seated=bool(snapshot))]))


def _betting(line: str, snapshot: Snapshot, scope: Scope, opening: str) -> list[str]:
    """One bet; or several, and perhaps the move that plays them: `5 on red and 5 on odd, then deal`."""
    said = words.of(line)
    if wager := bets.placed(said, snapshot):
        numbers = map(str, range(1, len(scope.tables) + 1))
        if said in ([wager.amount], ["play", wager.amount]) and wager.amount in numbers:
            raise words.ambiguous([wager.command(snapshot), f"table {wager.amount}"])
        doubts.check(opening, said, wager, snapshot)
        return [wager.command(snapshot)]
    *clauses, last = _AND.split(" ".join(line.lower().split()))
    closing = offers.made(last, snapshot) if clauses else ""
    if closing not in ("deal", "ready"):
        clauses, closing = [*clauses, last], ""
    wagers = []
    for clause in clauses if clauses[1:] or closing else ():
        # With cards to follow there may be no undoing `bet 10 7`, so here it must say which it means.
        wager = None if bets.other_way_round(clause, snapshot) else bets.strict(clause, snapshot)
        if not wager:
            if not (wager := bets.placed(words.of(clause), snapshot, alone=not clauses[1:])):
                return []
            # The `bet` of `bet player 5 and banker 3` holds for both.
            doubts.check("bet" if said[0] == "bet" else opening, words.of(clause), wager, snapshot)
        wagers.append(wager)
    groups = [wager.side.spot.group for wager in wagers if wager.side.spot.group]
    if len(set(groups)) < len(groups):
        raise Refusal("Only one of those bets can be down at a time, so choose one.")
    return [*(wager.command(snapshot) for wager in wagers), *filter(None, [closing])]


def _guess(said: list[str], scope: Scope) -> str:
    """What the line would mean with its misspellings corrected; empty if that is nothing."""
    snapshot, verbs, known = scope.snapshot, _verbs(scope), _vocabulary(scope)

    def corrected(at: int, word: str) -> str:
        if words.figured(word) != word:
            return words.figured(word) if 0 < at == len(said) - 1 else word
        if word in known or not word.isalpha():
            return word
        begun = {verb for verb in verbs if verb.startswith(word) and not at}
        jumbled = [it for it in known if sorted(it) == sorted(word)]
        near = get_close_matches(word, known, 1, _CLOSE) if len(word) > 2 else []
        return [*(begun if len(begun) == 1 else ()), *jumbled, *near, word][0]

    with suppress(Refusal):
        if said and said[0] not in known and (going := house.table(said, scope.tables, seated=False)):
            return going
    line = " ".join(map(corrected, range(len(said)), said))
    if line.split() == said:
        return ""
    if line in verbs or (snapshot and bets.strict(line, snapshot)):
        return line
    with suppress(Refusal):
        return " and ".join(_read(line, scope))
    return ""


def _vocabulary(scope: Scope) -> list[str]:
    """The words that a misspelling may have been meant for."""
    known = [*_verbs(scope), *bets.ON, *bets.FOR, *words.ARTICLES, *_SPELT_RIGHT]
    known += [phrase for verb in scope.commands for phrase in house.OTHER_WORDS.get(verb, ())[:1]]
    if snapshot := scope.snapshot:
        for spot in snapshot.options.spots:
            known += words.of(" ".join([spot.name, spot.label, *spot.aliases]))
            known += [snapshot.game.reversal.word] if spot.copper else []
        known += [blank.default for offer in snapshot.options.offers for blank in offer.blanks]
    return known


def _verbs(scope: Scope) -> list[str]:
    if not scope.snapshot:
        return list(scope.commands)
    return ["bet", *(offer.verb for offer in scope.snapshot.options.offers), "remove", *scope.commands]
