"""What each typed line does in an evening."""

from collections.abc import Callable
from typing import Any

from tuxedo.client.snapshot import Snapshot, Update
from tuxedo.evenings import guide, judging, review
from tuxedo.evenings.attempt import Attempt, Past, PastAttempt
from tuxedo.evenings.policy import END, PASS
from tuxedo.kit import Message, Move, Refusal
from tuxedo.kit.cents import DOLLAR
from tuxedo.text import evening_replies as told
from tuxedo.text import help_replies, plain, replies
from tuxedo.text.commands import Commands
from tuxedo.text.json_replies import snapshot_as_json

_NOT_TONIGHT = {
    "buy": "There is no cashier in this {}: your purse is all that you have.",
    "demo": "There is no demo in this {}. Type hint for the best move, but you then earn no stars.",
    "table": "You cannot change tables in this {}. Type quit to leave, and it will wait for you.",
    "tables": "You cannot change tables in this {}. Type look to see what is still to play.",
}


class EveningCommands(Commands):
    _HELP = help_replies.IN_AN_EVENING

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt.session)
        self.attempt = attempt
        self._reviewed, self._noun = attempt, attempt.evening.noun
        self._chip = attempt.evening.chip // DOLLAR
        self._with_text |= {verb: _refusing(why.format(self._noun)) for verb, why in _NOT_TONIGHT.items()}
        self._with_text |= {"review": self._review, "retry": self._retry, PASS: self._pass_unseen}
        self._bare |= {
            "look": self._look,
            "pot": lambda: [self._standing()],
            "hint": self._hint,
            "resign": self._resign,
        }

    @property
    def _connection(self) -> Attempt:
        return self.attempt

    def scope(self) -> plain.Scope:
        commands = [verb for verb in super().scope().commands if verb not in _NOT_TONIGHT]
        return plain.Scope(self.snapshot, commands, (), self.spoken)

    def opening(self) -> list[str]:
        if self.attempt.status.over:
            return [*self._invitation(), *self._now()]
        is_kept = self.attempt.evening.id in self.session.progress.now.reviews
        return [
            *self._invitation(),
            *self._new_table(),
            "Type help for the commands." + " Type review last to see your last review again." * is_kept,
            *self._now(),
        ]

    def state(self) -> dict[str, Any]:
        return snapshot_as_json(self.snapshot, self.session.books.pot, self.session.books.net) | {
            "evening": told.state_as_json(self.attempt)
        }

    def farewell(self) -> list[str]:
        waits = self.attempt.waits and self.session.store
        return [f"The {self._noun} will wait for you. Good night." if waits else "Good night."]

    def _invitation(self) -> list[str]:
        return told.invitation(self.attempt)

    def _standing(self) -> str:
        return told.standing(self.attempt)

    def _company(self) -> list[str]:
        return told.company_bets(self.attempt)

    def _question(self) -> list[str]:
        options = self.snapshot.options
        if options.offers[0].verb == END:
            return [
                f"{options.prompt}. Type end, or an empty line, to go to the review. You may also play on."
            ]
        return replies.question(self.snapshot, self._chip)

    def _way_on(self) -> str:
        return "Type quit to leave."

    def _snapshot_if_seated(self) -> Snapshot:
        return self.snapshot

    def _unknown(self, line: str, move: Move) -> list[str]:
        return self._play(move)

    def _pass_unseen(self, text: str) -> list[str]:
        """Where cards come before the bet, a pass that does not wait for them has them dealt first."""
        now = self.attempt.run.moment
        unseen = not (now.stake or now.over or now.betting)
        deal = [Move(now.options.offers[0].verb)] * unseen
        return self._told(self.attempt.play(*deal, Move(PASS, text)))

    def _told(self, update: Update) -> list[str]:
        attempt = self.attempt
        lines = replies.changes(update, self.spoken)
        if update.ends_round:
            lines += told.company_results(attempt, update.before.options)
        if update.after.over and not attempt.status.over:
            lines += self._new_table()
        elif update.before.options.locked and attempt.run.moment.betting and not update.ends_round:
            lines += told.company_bets(attempt)
        return [*lines, *self._now()]

    def _new_table(self) -> list[str]:
        table = self.snapshot.view.table
        lines = [
            f"{table.name}. {table.blurb}",
            *replies.layout(self.snapshot, self.spoken),
            *replies.how_to_begin(self.snapshot, self._chip),
        ]
        return lines + self._company()

    def _now(self) -> list[str]:
        attempt = self.attempt
        lines = [
            self._standing(),
            *self._question(),
            *([guide.sentence(attempt.run)] if attempt.is_guided else []),
        ]
        return [*lines, *self._review()] if attempt.status.over else lines

    def _look(self) -> list[str]:
        ahead = self.attempt.status.courses
        to_play = [f"Still to play: {told.courses(ahead)}."] if ahead else []
        return [
            *replies.layout(self.snapshot, self.spoken),
            *to_play,
            *self._company(),
            *self._now(),
        ]

    def _hint(self) -> list[str]:
        hint = review.hint(self.attempt.take_hint())
        self.extra = {"hint": {"move": hint.move.line, "why": hint.why}}
        return [Message("Best: {}. {}", hint.words, hint.why), self.attempt.unscored]

    def _review(self, which: str = "") -> list[str]:
        attempt, which = self.attempt, which.strip().lower()
        if which == "last":
            kept = Past.of(attempt.evening.id, self.session.progress.now, self.session.catalog)
            return self._whole_review(PastAttempt(self.session, kept))
        if which:
            raise Refusal("Type review by itself, or review last for your last finished attempt.")
        if attempt.status.over:
            return [*self._whole_review(attempt), self._way_on()]
        later = f"You are told the better moves when the {self._noun} is over."
        return [told.account(judging.score(attempt.run)), later]

    def _whole_review(self, attempt: Attempt) -> list[str]:
        result = review.review(attempt.run)
        awards = attempt.conclude(result)
        self.extra = {"review": told.review_as_json(result, awards)}
        lines = told.review_lines(result, awards, attempt.evening, attempt.unscored, self.spoken)
        # Trying an old choice again would leave no way back to an attempt that is still in play.
        if self.attempt.status.over:
            self._reviewed = attempt
            lines += ["Type retry 1 to try that choice again."] * bool(result.lessons)
        return lines

    def _retry(self, number: str) -> list[str]:
        if not self._reviewed.status.over:
            raise Refusal(f"A choice can be tried again once the {self._noun} is over.")
        lessons = {str(at): it for at, it in enumerate(review.review(self._reviewed.run).lessons, 1)}
        if (lesson := lessons.get(number.strip() or "1")) is None:
            raise Refusal(
                "Name a choice by its number in the review." if lessons else "No choice cost anything."
            )
        self.attempt = self._reviewed.retry(lesson)
        return [self.attempt.unscored, *self._new_table(), *self._now()]

    def _resign(self) -> list[str]:
        if self.attempt.status.over:
            raise Refusal(f"The {self._noun} is already over.")
        self.attempt.give_up()
        self.leaving = True
        return ["The attempt is given up, with no stars. Good night."]


def _refusing(why: str) -> Callable[[str], list[str]]:
    def refuse(text: str) -> list[str]:
        raise Refusal(why)

    return refuse
