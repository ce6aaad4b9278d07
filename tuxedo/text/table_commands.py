"""The typed lines that work at any table. A command gives back the lines to print, or raises `Refusal`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from tuxedo.client import bet_tools
from tuxedo.client.snapshot import ENTER, REBET, Connection, Snapshot, Update
from tuxedo.engine import coach
from tuxedo.engine.catalog import Catalog, instructions
from tuxedo.engine.faults import GameFault
from tuxedo.kit import Move, Refusal, aloud
from tuxedo.storage.store import SaveError
from tuxedo.text import help_replies, plain, replies
from tuxedo.text.json_replies import worth_as_json
from tuxedo.text.plain import proxies
from tuxedo.text.plain.bets import other_way_round

LINE_LIMIT = 1000
_LEAVING = ("quit", "exit")


class TableCommands(ABC):
    """The floor, an evening and a room each add their own commands, and their own account of the money."""

    _HELP: ClassVar[help_replies.Rows]

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.extra: dict[str, Any] = {}
        """What the last command adds to a JSON reply."""
        self.leaving = False
        self._chip = replies.EXAMPLE
        """The dollars that an example bets."""
        self.ask_unseen: Callable[[str], str] | None = None
        """Reads a line without showing it, where there is a terminal that can."""
        self._help_rows = self._HELP
        self._undo = bet_tools.Undo()
        self.last_reply: list[str] = []
        self._with_text: dict[str, Callable[[str], list[str]]] = {
            "help": self._help,
            "?": self._help,
            "spoken": self._spoken,
        }
        self._bare: dict[str, Callable[[], list[str]]] = {
            "": lambda: self._play(ENTER),
            "again": lambda: self._play(REBET),
            "rebet": lambda: self._play(REBET),
            "double": lambda: self._play(*bet_tools.doubling(self.snapshot)),
            "undo": lambda: self._play(*self._undo.moves(self.snapshot)),
            "clear": lambda: self._play(bet_tools.CLEAR),
            "rules": self._rules,
            "pardon": lambda: self.last_reply,
            "count": self._count,
            "odds": self._odds,
            **dict.fromkeys(_LEAVING, self._leave),
        }

    @property
    @abstractmethod
    def _connection(self) -> Connection: ...

    @property
    @abstractmethod
    def spoken(self) -> bool:
        """Whether the player wants words that can be read aloud."""

    @abstractmethod
    def opening(self) -> list[str]: ...

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """What every JSON reply holds."""

    @abstractmethod
    def farewell(self) -> list[str]: ...

    @abstractmethod
    def _set_spoken(self, spoken: bool) -> None: ...

    @abstractmethod
    def _told(self, update: Update) -> list[str]:
        """The reply to a move."""

    @property
    def snapshot(self) -> Snapshot:
        return self._connection.snapshot

    def add(
        self,
        help_rows: help_replies.Rows,
        with_text: Mapping[str, Callable[[str], list[str]]],
        bare: Mapping[str, Callable[[], list[str]]],
    ) -> None:
        """Take more commands. They are listed just before the last row of the help."""
        self._with_text |= with_text
        self._bare |= bare
        self._help_rows = (*self._help_rows[:-1], *help_rows, self._help_rows[-1])

    def can_undo(self, table: Snapshot) -> bool:
        return self._undo.is_possible(table)

    def scope(self) -> plain.Scope:
        """What can be typed now."""
        taken = self._offered()
        commands = [verb for verb in (*self._with_text, *self._bare) if verb.isalpha() and verb not in taken]
        return plain.Scope(self._snapshot_if_seated(), commands, (), self.spoken)

    def as_told(self, lines: list[str]) -> list[str]:
        """Lines as this player wants them."""
        return list(map(aloud, lines)) if self.spoken else lines

    def run(self, line: str) -> list[str]:
        self.extra = {}
        if len(line) > LINE_LIMIT:
            raise Refusal(f"A line may have {LINE_LIMIT:,} characters at most.")
        try:
            lines = self._obey(line)
        except (SaveError, GameFault):
            raise
        except Refusal as refusal:
            if self._snapshot_if_seated() and (named := proxies.named(line, self.snapshot)):
                return self._play_for(*named)
            meant = plain.meaning(line, self.scope(), refusal)
            lines = self._play(*map(_parted, meant)) if meant[1:] else self._obey(meant[0])
        remark = other_way_round(line, self.snapshot) if self._snapshot_if_seated() else ""
        return [remark, *lines] if remark else lines

    def _obey(self, line: str) -> list[str]:
        """A command as scripts write it."""
        verb, text = _parted(line)
        if verb not in _LEAVING:  # No state of the save may keep a player from leaving.
            self._connection.refresh()
        # A game's own verbs come first, so that a command added here can never take one from it.
        if verb != "quit" and verb in self._offered():
            return self._play(self._connection.completed(Move(verb, text or self._secret(verb))))
        if verb in self._with_text:
            return self._with_text[verb](text)
        if verb in self._bare:
            if text:
                raise Refusal(f"'{verb}' takes nothing after it.")
            return self._bare[verb]()
        return self._unknown(line, Move(verb, text))

    def _snapshot_if_seated(self) -> Snapshot | None:
        return self.snapshot

    def _unknown(self, line: str, move: Move) -> list[str]:
        return self._play(move)

    def _secret(self, verb: str) -> str:
        """A secret blank is asked for apart from its verb, which has already been echoed."""
        blanks = (it for offer in self.snapshot.open_offers() if offer.verb == verb for it in offer.blanks)
        blank = next((blank for blank in blanks if blank.secret), None)
        if not (blank and self.ask_unseen):
            return ""
        choices = ", ".join(f"{number} {choice}" for number, choice in enumerate(blank.choices, 1))
        return blank.entered(self.ask_unseen(f"{blank.hint}\n{choices}.\nWhat you type is not shown: "))

    def _play(self, *moves: Move) -> list[str]:
        update = self._connection.play(*moves)
        self._undo.note(update)
        return self._told(update)

    def _play_for(self, purse: str, line: str) -> list[str]:
        snapshot, unread = self.snapshot, Refusal("")
        first = proxies.handing_over(purse, snapshot)
        # The line is read as it will be once the turn has been handed over.
        options = snapshot.options._replace(purse=purse, locked="" if first else snapshot.options.locked)
        try:
            meant = plain.meaning(line, plain.Scope(snapshot._replace(options=options), (), ()), unread)
        except Refusal as refusal:
            if refusal is not unread and _parted(line).verb not in set(options.for_purse) - {"bet", "remove"}:
                raise
            meant = [line]
        moves = list(map(_parted, meant))
        if other := next((it.verb for it in moves if it.verb not in options.for_purse), None):
            raise Refusal(f"'{other}' is not a move that can be made for {purse}.")
        return [*filter(None, [other_way_round(line, snapshot)]), *self._play(*first, *moves)]

    def _offered(self) -> list[str]:
        snapshot = self._snapshot_if_seated()
        return ["bet", "remove", *(offer.verb for offer in snapshot.options.offers)] if snapshot else []

    def _help(self, topic: str) -> list[str]:
        snapshot = self._snapshot_if_seated()
        if topic:
            return help_replies.topic(topic, snapshot, self._help_rows, self._chip, self.spoken)
        moves = help_replies.moves(snapshot) if snapshot else ()
        return help_replies.in_lines([*moves, *self._help_rows], self.spoken)

    def _rules(self) -> list[str]:
        from tuxedo.text.rules_page import in_text

        return [
            *in_text(instructions(self._catalog.game_at(self.snapshot.view)), self.spoken),
            "What to type.",
            *help_replies.in_lines(help_replies.moves(self.snapshot), self.spoken),
            "Type help for the other commands, or help bet for more on betting.",
        ]

    def _spoken(self, switch: str) -> list[str]:
        if switch.strip().lower() not in ("on", "off"):
            raise Refusal(
                f"Words for the ear are {'on' if self.spoken else 'off'}: say spoken on, or spoken off."
            )
        self._set_spoken(switch.strip().lower() == "on")
        return [f"Words for the ear are {'on' if self.spoken else 'off'}."]

    def _leave(self) -> list[str]:
        self.leaving = True
        return self.farewell()

    def _count(self) -> list[str]:
        snapshot = self.snapshot
        if snapshot.options.blind:
            raise Refusal(snapshot.options.blind)
        return replies.count(snapshot, self.spoken)

    def _odds(self) -> list[str]:
        view, options = self.snapshot.view, self.snapshot.options
        odds = coach.odds_in_view(self._catalog.game_at(view), view, options)
        self.extra = {"bets": [worth_as_json(bet) for bet in odds.bets], "advice": odds.advice}
        return replies.odds(odds)


def _parted(line: str) -> Move:
    word, text = [*line.strip().split(maxsplit=1), "", ""][:2]
    return Move(word.lower(), text)
