"""What a guest's typed lines do in a class: an evening's commands, on an attempt that the room keeps."""

from typing import Any

from tuxedo.client.snapshot import ENTER, Update
from tuxedo.evenings.attempt import HINTED, Attempt, Awards
from tuxedo.evenings.review import Review
from tuxedo.kit import Move, Refusal
from tuxedo.rooms.room import Room
from tuxedo.rooms.seat import check_round
from tuxedo.session.session import Session
from tuxedo.storage.settings import Preferences
from tuxedo.text import help_replies
from tuxedo.text.door_commands import HOSTS_VERBS, Links, links_in_words, only_for_the_host
from tuxedo.text.evening_commands import EveningCommands
from tuxedo.text.match_commands import MatchCommands

NOT_STARTED = "The host has not started the class yet."
_PRACTICE = "Only your first attempt is scored, so this one is practice."


class _LentAttempt(Attempt):
    """The room does the saving, and the stars go to the class's results alone."""

    def conclude(self, review: Review) -> Awards:
        return Awards(0 if self.unscored else review.score.stars)


class PupilCommands(EveningCommands):
    _HELP = help_replies.IN_A_CLASS

    def __init__(self, room: Room, name: str, links: Links, spoken: bool = False) -> None:
        self._classroom, self._name, self._links = room.classroom, name, links
        self.session = Session(room.catalog, Preferences(None, {"spoken": spoken}))
        super().__init__(self._lent())
        self._meant_for: int | None = None
        self._with_text |= {verb: only_for_the_host(verb) for verb in HOSTS_VERBS}
        self._bare |= {
            "ready": lambda: self._play(ENTER),
            "new": self._new,
            "links": lambda: links_in_words(links),
        }
        del self._bare["ledger"], self._bare["resign"]

    def run_for_round(self, line: str, stamp: int) -> list[str]:
        self._meant_for = stamp
        return self.run(line)

    def run(self, line: str) -> list[str]:
        self.catch_up()
        before = self.attempt.run, self.attempt.unscored
        lines = super().run(line)
        if self.attempt.run is not before[0] or self.attempt.unscored != before[1]:
            self._classroom.keep(self._name, self.attempt.run, self.attempt.unscored == HINTED)
        return lines

    def catch_up(self) -> Attempt:
        """The attempt as the room has it, since another device may have moved it, or a save have failed."""
        lent = self._lent()
        if lent.run is not self.attempt.run or bool(lent.unscored) != bool(self.attempt.unscored):
            self.attempt = self._reviewed = lent
        return self.attempt

    def opening(self) -> list[str]:
        self.extra = dict(self._links)
        lines = super().opening() if self._classroom.started else [*self._invitation(), NOT_STARTED]
        return [*lines, *links_in_words(self._links)]

    def at_the_next_evening(self, room: Room) -> "PupilCommands":
        return pupil_commands(room, self._name, self._links, self.spoken)

    def beginning(self) -> list[str]:
        """What is said when the host starts the class."""
        return ["The class has started.", *self._new_table(), *self._now()]

    def state(self) -> dict[str, Any]:
        snapshot, room = self.catch_up().snapshot, self._classroom
        own = {"name": self._name, "cents": snapshot.cents, "ready": room.works[self._name].mark.finished}
        return super().state() | {
            "pot_cents": snapshot.cents,
            "net_cents": snapshot.net,
            "players": [own],  # How the others are doing is their own business.
            "room": {"phase": room.phase},
            **({} if room.started else {"moves": []}),
        }

    def farewell(self) -> list[str]:
        return ["Your attempt will wait for you. Good night."]

    def _lent(self) -> Attempt:
        work = self._classroom.works[self._name]
        unscored = _PRACTICE if work.later else HINTED * work.mark.hinted
        return _LentAttempt(self.session, work.current, unscored, kept=False)

    def _check_turn(self) -> None:
        if not self._classroom.started:
            raise Refusal(NOT_STARTED)
        check_round(self._meant_for, self._classroom.stamp_for(self._name))

    def _play(self, *moves: Move) -> list[str]:
        self._check_turn()
        return super()._play(*moves)

    def _pass_unseen(self, text: str) -> list[str]:
        self._check_turn()
        return super()._pass_unseen(text)

    def _told(self, update: Update) -> list[str]:
        self._classroom.steps += ((self._name, update),)
        return super()._told(update)

    def _hint(self) -> list[str]:
        if not self._classroom.hints:
            raise Refusal("Hints are off in this class, unless the host allows them.")
        self._check_turn()
        return super()._hint()

    def _way_on(self) -> str:
        return "Type new to play again for practice, or quit to leave."

    def _new(self) -> list[str]:
        self._check_turn()
        self._classroom.begin_again(self._name)
        self.catch_up()
        return [_PRACTICE, *self._new_table(), *self._now()]


class PupilMatchCommands(PupilCommands, MatchCommands):
    """The same, where the class's evening has a rival."""


def pupil_commands(room: Room, name: str, links: Links, spoken: bool = False) -> PupilCommands:
    return (PupilMatchCommands if room.classroom.evening.match else PupilCommands)(room, name, links, spoken)
