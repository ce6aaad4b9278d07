"""What each typed line does in a match, and in the Cup."""

from typing import Any

from tuxedo.client.snapshot import ENTER, Update
from tuxedo.evenings.cup.cups import Cups, Standing, record_in_words, solve
from tuxedo.evenings.cup.draw import ROUNDS
from tuxedo.evenings.match import words
from tuxedo.evenings.match.policy import TAKE
from tuxedo.kit import Move, Refusal
from tuxedo.kit.events import Dealt
from tuxedo.text import help_replies, match_help, replies
from tuxedo.text import match_replies as told
from tuxedo.text.evening_commands import EveningCommands


class MatchCommands(EveningCommands):
    _last_heard = "", 0
    """The rival's remark and the round, as they were before the last move."""

    def state(self) -> dict[str, Any]:
        state = super().state()
        return state | {"evening": state["evening"] | told.state_as_json(self.attempt)}

    def _invitation(self) -> list[str]:
        return told.invitation(self.attempt)

    def _standing(self) -> str:
        return told.standing(self.attempt)

    def _company(self) -> list[str]:
        return told.offer(self.attempt) or told.favours_in_hand(self.attempt)

    def _question(self) -> list[str]:
        return told.question(self.attempt)

    def _help(self, topic: str) -> list[str]:
        if topic:
            return match_help.topic(topic, self.spoken) or super()._help(topic)
        moves = match_help.moves(self.attempt.match_moment, self.snapshot)
        return help_replies.in_lines([*moves, *self._help_rows], self.spoken)

    def _rules(self) -> list[str]:
        return [
            *match_help.rules(self.attempt.match_moment, self.spoken),
            *told.terms(self.attempt),
            "Type help for the commands.",
        ]

    def _pass_unseen(self, text: str) -> list[str]:
        raise Refusal("In a match there is no passing: the least bet is one chip.")

    def _play(self, *moves: Move) -> list[str]:
        self._last_heard = self.attempt.regulars[0].line, self.attempt.status.round
        return super()._play(*moves)

    def _told(self, update: Update) -> list[str]:
        now, (rival,) = self.attempt.match_moment, self.attempt.regulars
        was_dealt = update.ends_round and Dealt in map(type, update.events)
        lines = [
            # What a table says of its shoe after a round is no news, since the next has a fresh one.
            *(replies.events if update.ends_round else replies.changes)(update, self.spoken),
            *filter(None, [words.rivals_result(now, rival)] * was_dealt),
            *[told.remark(rival)] * bool(rival.line and (rival.line, now.round) != self._last_heard),
        ]
        moved_on = update.after.over and not self.attempt.status.over
        was_picking = update.before.options.offers[0].verb == TAKE
        lines += [told.habit(rival)] * moved_on  # It names the new table's spots.
        return [*lines, *(self._new_table() if moved_on or was_picking else ()), *self._now()]

    def _new_table(self) -> list[str]:
        return told.offer(self.attempt) or super()._new_table()


class CupCommands(MatchCommands):
    _HELP = help_replies.IN_THE_CUP

    def __init__(self, cups: Cups, which: str) -> None:
        cups.enter(which)
        super().__init__(cups.play())
        self._cups = cups
        self._with_text |= {"next": self._next}
        self._bare |= {"": self._enter, "cup": self._draw, "record": lambda: record_in_words(cups.record)}

    def opening(self) -> list[str]:
        return [*self._draw(), *super().opening()]

    def state(self) -> dict[str, Any]:
        return super().state() | {"cup": told.cup_as_json(self._cup, self.attempt)}

    def farewell(self) -> list[str]:
        waits = self.session.store and not self._cup.over
        return [f"{'The Cup will wait for you. ' if waits else ''}Good night."]

    @property
    def _cup(self) -> Standing:
        if (standing := self._cups.standing) is None:
            raise Refusal("The record of the Cup is gone: quit, and begin another.")
        return standing

    def _draw(self) -> list[str]:
        return told.draw(self._cup, solve(self._cup.code, self.session.catalog))

    def _enter(self) -> list[str]:
        """An empty line goes on to the next match, but never begins another Cup."""
        return self._next("") if self.attempt.status.over and not self._cup.over else self._play(ENTER)

    def _next(self, which: str) -> list[str]:
        if self.attempt.waits:
            raise Refusal("This match is not over.")
        begins = self._cup.over
        self._cups.enter(which)
        self.attempt = self._reviewed = self._cups.play()
        return self.opening() if begins else super().opening()

    def _way_on(self) -> str:
        if self._cup.over:
            return f"{self._cup.outcome}. Type next for a new Cup, or record for how you have fared."
        return f"Type next for {ROUNDS[self._cup.wins].lower()}."

    def _resign(self) -> list[str]:
        if not self.attempt.waits:
            raise Refusal("This match is over. Type next, and resign the one that follows.")
        super()._resign()
        return [f"The Cup is given up. {self._cup.outcome}. Good night."]
