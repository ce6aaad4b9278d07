"""What a table is played on: the pot's session, or an evening."""

from typing import Protocol

from tuxedo.engine.seat import Played, Seat
from tuxedo.kit import Move, Stake


class Sitting(Protocol):
    @property
    def seat(self) -> Seat: ...

    @property
    def in_hand(self) -> int:
        """The cents that are not staked."""

    @property
    def net(self) -> int:
        """The cents that play has gained."""

    def play(self, *moves: Move) -> Played: ...

    def refresh(self) -> bool:
        """Honour a change to the files, and say whether it moved the table."""

    def enter(self) -> Played: ...

    def enter_stakes(self) -> tuple[Stake, ...]:
        """What `enter` would stake."""

    def repeat_bets(self) -> Played: ...
