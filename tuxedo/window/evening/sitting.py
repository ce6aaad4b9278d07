"""One course of an evening, as a table in the window plays on it."""

from tuxedo.engine.seat import Played, Seat
from tuxedo.evenings.attempt import Attempt
from tuxedo.evenings.offers import COURSE_OVER
from tuxedo.kit import Move, Refusal, Stake


class CourseSitting:
    """It stays at the course's table when the evening moves on, so that the last round can be seen."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self.seat: Seat = attempt.seat
        self.finished = attempt.status.over

    @property
    def in_hand(self) -> int:
        return self._attempt.in_hand

    @property
    def net(self) -> int:
        return self._attempt.net

    def play(self, *moves: Move) -> Played:
        if self.finished:
            raise Refusal(COURSE_OVER)
        played = self._attempt.play(*moves)
        self.seat = self._attempt.last_seat
        self.finished = self.seat is not self._attempt.seat or self._attempt.status.over
        return played

    def enter_stakes(self) -> tuple[Stake, ...]:
        return self.seat._replace(decided=()).enter_stakes()

    def enter(self) -> Played:
        """Every round of an evening is a choice, so Enter never repeats a bet."""
        return self.play(*self.seat._replace(decided=()).enter())

    def repeat_bets(self) -> Played:
        if not (moves := self.seat.repeats()):
            raise Refusal("There is no decided bet to put back.")
        return self.play(*moves)

    def refresh(self) -> bool:
        return self._attempt.refresh()
