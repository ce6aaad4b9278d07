"""Begins, resumes and records the player's Cups."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tuxedo.engine.catalog import Catalog
from tuxedo.engine.table_state import chance_key
from tuxedo.evenings import judging
from tuxedo.evenings.attempt import Attempt, Awards, begin_run, restored
from tuxedo.evenings.cup import draw
from tuxedo.evenings.cup.draw import CUP, GRADES, ROUNDS
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.favours import FAVOURS, in_order
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.rivals import rivals
from tuxedo.evenings.review import Review
from tuxedo.evenings.trophies import TROPHIES
from tuxedo.kit import Chance, Refusal, listed
from tuxedo.session.session import Session
from tuxedo.storage.progress import CupInPlay, CupRecord, CupResult, MatchResult

_CODES_KEPT, _RESULTS_KEPT = 2000, 50
_KNOWN = "You have played this code before, so this Cup does not count."
_HINTED = "A hint was taken, so wins in this Cup do not count. A loss still does."
_BEGUN_AGAIN = "A match was begun again, so this Cup does not count."
_PRACTICE = "In practice a Cup has other cards, so that an attempt that counts is not spoiled."


class Standing(NamedTuple):
    """How far a Cup has gone."""

    code: str
    played: tuple[MatchResult, ...]
    favours: tuple[str, ...]
    unscored: str

    @staticmethod
    def of(cup: CupInPlay) -> "Standing":
        return Standing(
            cup.code, cup.played, tuple(in_order(set(cup.favours) & FAVOURS.keys())), cup.unscored
        )

    @property
    def grade(self) -> int:
        return draw.grade_of(self.code)

    @property
    def wins(self) -> int:
        return sum(match.won for match in self.played)

    @property
    def lifted(self) -> bool:
        return self.wins >= len(ROUNDS)

    @property
    def over(self) -> bool:
        return self.lifted or self.wins < len(self.played)

    @property
    def accuracy(self) -> int:
        """The mean of its matches', in percent, without any that was given up."""
        judged = [match.accuracy for match in self.played if match.accuracy is not None]
        return sum(judged) // max(len(judged), 1)

    @property
    def outcome(self) -> str:
        """Once it is over."""
        return "You have lifted the Cup" if self.lifted else f"You are out in {ROUNDS[self.wins].lower()}"

    def has_won(self, number: int) -> bool | None:
        """Of the match at that place in the draw; `None` if it has not been played."""
        return self.played[number].won if number < len(self.played) else None

    def lines_to_copy(self) -> tuple[str, ...]:
        """They tell how far the player went, and nothing of the cards."""
        marks = ["W" if match.won else "L" for match in self.played] + [" "] * (
            len(ROUNDS) - len(self.played)
        )
        result = "lifted" if self.lifted else f"out in {ROUNDS[self.wins].lower()}"
        accuracy = f"Accuracy {self.accuracy}%{', unscored' * bool(self.unscored)}"
        return (
            f"The Tuxedo Cup, grade {self.grade}: {result}",
            "-".join(f"({mark})" for mark in marks) + ("  (\\_/)" if self.lifted else ""),
            f"{accuracy}. Your turn: tuxedo --cup {self.code}",
        )


def open_grade(record: CupRecord) -> int:
    """The hardest that may be played."""
    return min(record.best_grade + 1, GRADES)


def record_in_words(cups: CupRecord) -> list[str]:
    lifted = (
        f"You have won the Cup at grade {cups.best_grade}"
        if cups.best_grade
        else "You have not won the Cup yet"
    )
    lines = [f"{lifted}. Grade {open_grade(cups)} of {GRADES} is open."]
    lines += [
        f"Against {rival.title}: won {cups.rivals[name][0]}, lost {cups.rivals[name][1]}."
        for name, rival in rivals().items()
        if name in cups.rivals
    ]
    if cups.results:
        accuracies = listed([f"{result.accuracy}%" for result in cups.results[-10:]], "and")
        lines.append(f"Your accuracy in recent Cups, oldest first: {accuracies}.")
    return lines


def solve(code: str, catalog: Catalog) -> tuple[Evening, ...]:
    """A code's matches, solved. It is slow and pure, so the window calls it in the background."""
    matches = draw.matches_of(code, catalog)
    judging.par(draw.match_with(matches, 0, frozenset()))
    return matches


class Cups:
    """There is one Cup in play at a time."""

    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def record(self) -> CupRecord:
        self.session.refresh()
        return self.session.progress.now.cups

    @property
    def standing(self) -> Standing | None:
        """Of the Cup in play, or else of the last one."""
        return Standing.of(cup) if (cup := self.record.latest) else None

    def enter(self, which: str = "") -> Standing:
        """Go on with the Cup in play, or begin one by a code or a grade; with neither, the hardest open."""
        record, waiting, session = self.record, self.standing, self.session
        which = which.strip()
        grade = draw.grade_named(which) or open_grade(record)
        code = draw.read_code(which) if which not in ("", str(grade)) else ""
        known, in_play = record.codes, dict(session.progress.now.in_play)
        if waiting and not waiting.over:
            if which in ("", str(waiting.grade)) or code == waiting.code:
                return waiting
            if waiting.played or CUP in in_play:
                raise Refusal(f"The Cup {waiting.code} is still in play. Finish it, or give it up, first.")
            # Its cards are unseen, so it gives way, and its code may count another day.
            known = tuple(other for other in known if other != waiting.code or waiting.unscored == _KNOWN)
        if not code and grade > open_grade(record) and session.store:
            raise Refusal(f"Grade {grade} opens when you lift the Cup at grade {grade - 1}.")
        session.tell(_PRACTICE if code and not session.store else "")
        chance = Chance(chance_key(session.seed, f"cup/{len(record.codes)}"))
        code = code or draw.new_code(grade, chance, not session.progress.now.has_played_a_match)
        cup = CupInPlay(code=code, unscored=_why_unscored(code, record) if session.store else "")
        codes = (*(other for other in known if other != code), code)[-_CODES_KEPT:]
        in_play.pop(CUP, None)
        session.progress.change(
            cups=record.model_copy(update={"latest": cup, "codes": codes}), in_play=in_play
        )
        return Standing.of(cup)

    def play(self) -> "CupAttempt":
        """The next match, or the one that was left. It is slow unless `solve` has been called."""
        standing = self.standing
        if standing is None or standing.over:
            raise Refusal("No Cup is in play.")
        matches = solve(standing.code, self.session.catalog)
        evening = draw.match_with(matches, standing.wins, frozenset(standing.favours))
        key = f"{'' if self.session.store else 'practice/'}cup/{standing.code}/{standing.wins}"
        saved = self.session.progress.now.in_play.get(CUP)
        if saved and saved.key == key:
            try:
                return CupAttempt(self.session, restored(evening, saved), saved.unscored)
            except Refusal as cause:
                self.session.tell(f"The saved match could not be restored, so it begins again. {cause}")
                return CupAttempt(self.session, begin_run(evening, key), _BEGUN_AGAIN)
        deal = self.session.start.deal if not standing.played else ()
        return CupAttempt(self.session, begin_run(evening, key, deal), standing.unscored)


class CupAttempt(Attempt):
    """One match of the Cup."""

    hinted = _HINTED

    def give_up(self) -> None:
        """It counts as a loss."""
        self.refresh()
        if self._kept:
            self._finish_match(MatchResult(won=False))
            self._kept = False

    @property
    def _is_the_houses(self) -> bool:
        return True

    def _record(self, review: Review) -> Awards:
        was_open = open_grade(self.session.progress.now.cups)
        standing = self._finish_match(MatchResult(won=review.won, accuracy=review.score.percent))
        opened = open_grade(self.session.progress.now.cups) > was_open
        return Awards(
            0 if standing.unscored else review.score.stars,
            (f"Grade {standing.grade + 1}",) if opened and self.session.store else (),
            standing.lines_to_copy() if standing.over else (),
        )

    def _finish_match(self, result: MatchResult) -> Standing:
        """One write ends the match, moves the Cup on and keeps its trophies."""
        now, progress = self.run.moment, self.session.progress.now
        record, cup = progress.cups, progress.cups.latest
        assert isinstance(now, MatchMoment)
        if cup is None or len(cup.played) != now.match.number:
            raise Refusal("The record of the Cup has changed, so this match is no longer part of it.")
        played, favours = (*cup.played, result), tuple(in_order(now.favours))
        cup = CupInPlay(code=cup.code, played=played, favours=favours, unscored=cup.unscored or self.unscored)
        standing, changes = Standing.of(cup), dict[str, Any](latest=cup)
        # Else a hint, taken when all is lost, would keep every loss off the record.
        if not cup.unscored or (cup.unscored == _HINTED and not result.won):
            won, lost = record.rivals.get(now.match.rival, (0, 0))
            changes["rivals"] = record.rivals | {now.match.rival: (won + result.won, lost + (not result.won))}
        # One that was given up at once has no accuracy.
        if not cup.unscored and standing.over and played[0].accuracy is not None:
            summed_up = CupResult(code=cup.code, wins=standing.wins, accuracy=standing.accuracy)
            changes["results"] = (*record.results, summed_up)[-_RESULTS_KEPT:]
            changes["best_grade"] = max(record.best_grade, standing.grade * standing.lifted)
        earned: Sequence[str] = (
            ("cup", "top-grade")[: 1 + (standing.grade == GRADES)] if standing.lifted else ()
        )
        self._save(
            {name: TROPHIES[name] for name in earned},
            cups=record.model_copy(update=changes),
            in_play=self._others_in_play(),
            has_played_a_match=True,
        )
        return standing


def _why_unscored(code: str, record: CupRecord) -> str:
    if code in record.codes:
        return _KNOWN
    is_open = draw.grade_of(code) <= open_grade(record)
    return (
        "" if is_open else f"Grade {draw.grade_of(code)} is not yet open to you, so this Cup does not count."
    )
