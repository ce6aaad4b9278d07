"""Takes a player in text from the lobby to an evening or the Cup, and back."""

from typing import TYPE_CHECKING

from tuxedo.evenings import nightly
from tuxedo.session.session import Session
from tuxedo.text import help_replies, lobby_replies
from tuxedo.text.commands import Commands

if TYPE_CHECKING:
    from tuxedo.evenings.attempt import Attempt


class Ways:
    """`commands` are those of wherever the player is now.

    A script does not `roam`: it stays with what its flags named, so that its replies keep one shape.
    """

    def __init__(self, session: Session, roams: bool) -> None:
        self._session, self._roams, start = session, roams, session.start
        self.commands: Commands
        if start.cup is not None:
            self._enter_cup(start.cup)
        elif start.evening:
            from tuxedo.evenings.programme import Programme

            attempt = Programme(session).opening()
            self._offer_waiting_evenings(attempt.evening.id)
            self._enter_evening(attempt)
        else:
            self._offer_waiting_evenings()
            self._enter_floor()

    def _enter_floor(self) -> None:
        self.commands = Commands(self._session)
        if self._roams:
            ways_on = {"evening": self._evening, "cup": self._cup}
            self.commands.add(
                help_replies.FROM_THE_LOBBY, ways_on, {"lobby": self._lobby, "tonight": self._tonight}
            )

    def _enter_evening(self, attempt: "Attempt") -> None:
        from tuxedo.text.evening_commands import EveningCommands
        from tuxedo.text.match_commands import MatchCommands

        self._leave_floor((MatchCommands if attempt.evening.match else EveningCommands)(attempt))

    def _enter_cup(self, which: str) -> None:
        from tuxedo.evenings.cup.cups import Cups
        from tuxedo.text.match_commands import CupCommands

        self._leave_floor(CupCommands(Cups(self._session), which))

    def _leave_floor(self, commands: Commands) -> None:
        self.commands = commands
        if self._roams:
            commands.add(help_replies.TO_THE_LOBBY, {}, {"lobby": self._lobby})

    def _offer_waiting_evenings(self, playing: str = "") -> None:
        session = self._session
        with session.telling_refusals():
            for reminder in nightly.reminders(session.progress.now, playing):
                session.tell(reminder)

    # What is typed

    def _lobby(self) -> list[str]:
        # Away from any table, an empty line that was meant for the evening cannot repeat a bet with the pot.
        self._session.stand_up()
        self._enter_floor()
        return lobby_replies.games(self._session)

    def _evening(self, which: str) -> list[str]:
        from tuxedo.evenings.programme import Programme, find

        programme, catalog = Programme(self._session), self._session.catalog
        self._enter_evening(programme.begin(find(which, catalog) if which else programme.suggested().evening))
        return self._arrival()

    def _tonight(self) -> list[str]:
        return self._evening("tonight")

    def _cup(self, which: str) -> list[str]:
        self._enter_cup(which)
        return self._arrival()

    def _arrival(self) -> list[str]:
        return ["Your pot is not used here. Type lobby to go back.", *self.commands.opening()]
