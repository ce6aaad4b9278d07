"""What each typed line does. Every command gives back the lines to print, or raises `Refusal`."""

from collections.abc import Callable
from typing import Any

from tuxedo.client import bet_tools
from tuxedo.client.announcements import purchase
from tuxedo.client.snapshot import ENTER, REBET, Connection, Snapshot, Update
from tuxedo.engine import coach
from tuxedo.engine.books import parse_purchase
from tuxedo.engine.catalog import instructions
from tuxedo.engine.faults import GameFault
from tuxedo.kit import POT, Message, Move, Refusal, aloud, money, sentences
from tuxedo.kit.events import Finished
from tuxedo.session.session import Session
from tuxedo.storage.store import SaveError
from tuxedo.text import help_replies, plain, replies
from tuxedo.text.json_replies import state_as_json, worth_as_json
from tuxedo.text.plain.bets import other_way_round

LINE_LIMIT = 1000
DEMO_LIMIT = 100_000
_LEAVING = ("quit", "exit")
_DEMO_ROUNDS_TOLD = 50
_DEMO_MOVES_A_SAVE = 2000


class Commands:
    _HELP = help_replies.ON_THE_FLOOR

    def __init__(self, session: Session) -> None:
        self.session = session
        self.extra: dict[str, Any] = {}
        """What the last command adds to a JSON reply."""
        self.leaving = False
        self._chip = replies.EXAMPLE
        """The dollars that an example bets."""
        self.ask_unseen: Callable[[str], str] | None = None
        """Reads a line without showing it, where there is a terminal that can."""
        self._undo = bet_tools.Undo()
        self.last_reply: list[str] = []
        self._with_text: dict[str, Callable[[str], list[str]]] = {
            "table": self._table,
            "buy": self._buy,
            "demo": self._demo,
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
            "look": lambda: replies.table(session),
            "tables": lambda: replies.lobby(session),
            "rules": self._rules,
            "pardon": lambda: self.last_reply,
            "pot": lambda: replies.status(session),
            "ledger": lambda: replies.ledger(session),
            "count": self._count,
            "odds": self._odds,
            **dict.fromkeys(_LEAVING, self._leave),
        }

    @property
    def _connection(self) -> Connection:
        return self.session

    @property
    def snapshot(self) -> Snapshot:
        return self._connection.snapshot

    @property
    def spoken(self) -> bool:
        return self.session.settings.spoken

    def scope(self) -> plain.Scope:
        """What can be typed now."""
        taken = self._offered()
        commands = [verb for verb in (*self._with_text, *self._bare) if verb.isalpha() and verb not in taken]
        tables = [listing.table for listing in self.session.catalog.listings()]
        return plain.Scope(self._snapshot_if_seated(), commands, tables, self.spoken)

    def as_told(self, lines: list[str]) -> list[str]:
        """Lines as this player wants them."""
        return list(map(aloud, lines)) if self.spoken else lines

    def opening(self) -> list[str]:
        session = self.session
        return replies.welcome(session) if session.seated else [replies.GREETING, *replies.lobby(session)]

    def state(self) -> dict[str, Any]:
        """What every JSON reply holds."""
        return state_as_json(self.session)

    def farewell(self) -> list[str]:
        return replies.farewell(self.session)

    def run(self, line: str) -> list[str]:
        self.extra = {}
        if len(line) > LINE_LIMIT:
            raise Refusal(f"A line may have {LINE_LIMIT:,} characters at most.")
        try:
            lines = self._obey(line)
        except (SaveError, GameFault):
            raise
        except Refusal as refusal:
            meant = plain.meaning(line, self.scope(), refusal)
            lines = self._play(*map(_parted, meant)) if meant[1:] else self._obey(meant[0])
        remark = other_way_round(line, self.snapshot) if self._snapshot_if_seated() else ""
        return [remark, *lines] if remark else lines

    def _obey(self, line: str) -> list[str]:
        """A command as scripts write it."""
        verb, text = _parted(line)
        if verb not in _LEAVING:  # No state of the save may keep a player from leaving.
            self._refresh()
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
        return self.snapshot if self.session.seated else None

    def _secret(self, verb: str) -> str:
        """A secret blank is asked for apart from its verb, which has already been echoed."""
        blanks = (it for offer in self.snapshot.open_offers() if offer.verb == verb for it in offer.blanks)
        blank = next((blank for blank in blanks if blank.secret), None)
        if not (blank and self.ask_unseen):
            return ""
        choices = ", ".join(f"{number} {choice}" for number, choice in enumerate(blank.choices, 1))
        return blank.entered(self.ask_unseen(f"{blank.hint}\n{choices}.\nWhat you type is not shown: "))

    def _refresh(self) -> None:
        self.session.refresh()

    def _play(self, *moves: Move) -> list[str]:
        update = self._connection.play(*moves)
        self._undo.note(update)
        return self._told(update)

    def _told(self, update: Update) -> list[str]:
        return [*replies.changes(update, self.spoken), *replies.status(self.session)]

    def _unknown(self, line: str, move: Move) -> list[str]:
        if not self.session.seated or self.session.catalog.get("-".join(line.lower().split())):
            return self._table(line.strip())
        return self._play(move)

    def _offered(self) -> list[str]:
        snapshot = self._snapshot_if_seated()
        return ["bet", "remove", *(offer.verb for offer in snapshot.options.offers)] if snapshot else []

    def _help(self, topic: str) -> list[str]:
        snapshot = self._snapshot_if_seated()
        if topic:
            return help_replies.topic(topic, snapshot, self._HELP, self._chip, self.spoken)
        moves = help_replies.moves(snapshot) if snapshot else ()
        return help_replies.in_lines([*moves, *self._HELP], self.spoken)

    def _rules(self) -> list[str]:
        from tuxedo.text.rules_page import in_text

        return [
            *in_text(instructions(self.session.catalog.game_at(self.snapshot.view)), self.spoken),
            "What to type.",
            *help_replies.in_lines(help_replies.moves(self.snapshot), self.spoken),
            "Type help for the other commands, or help bet for more on betting.",
        ]

    def _spoken(self, switch: str) -> list[str]:
        if switch.strip().lower() not in ("on", "off"):
            raise Refusal(
                f"Words for the ear are {'on' if self.spoken else 'off'}: say spoken on, or spoken off."
            )
        self.session.change_settings(spoken=switch.strip().lower() == "on")
        return [f"Words for the ear are {'on' if self.spoken else 'off'}."]

    def _leave(self) -> list[str]:
        self.leaving = True
        return self.farewell()

    def _table(self, name: str) -> list[str]:
        if not name:
            raise Refusal("Name the table to go to; 'tables' lists them.")
        if name.isdigit():
            listings = enumerate(self.session.catalog.listings(), 1)
            name = next((listing.table.id for number, listing in listings if str(number) == name), name)
        self.session.sit(name)
        return replies.welcome(self.session)

    def _buy(self, amount: str) -> list[str]:
        if not amount:
            raise Refusal("Say how much to buy, as in: buy 1000.")
        cents = parse_purchase(amount)
        self.session.buy(cents)
        return [f"{purchase(cents)} Pot {money(self.session.books.pot, exact=True)}."]

    def _count(self) -> list[str]:
        snapshot = self.snapshot
        if snapshot.options.blind:
            raise Refusal(snapshot.options.blind)
        return replies.count(snapshot, self.spoken)

    def _odds(self) -> list[str]:
        view, options = self.snapshot.view, self.snapshot.options
        odds = coach.odds_in_view(self.session.catalog.game_at(view), view, options)
        self.extra = {"bets": [worth_as_json(bet) for bet in odds.bets], "advice": odds.advice}
        return replies.odds(odds)

    def _demo(self, text: str) -> list[str]:
        number, *rest = text.lower().split() or [""]
        valid = number.isascii() and number.isdigit() and len(number) < 9 and rest in ([], ["peekaboo"])
        if not valid or not 1 <= int(number) <= DEMO_LIMIT:
            raise Refusal(f"Give the demo 1 to {DEMO_LIMIT:,} rounds, as in: demo 10, or: demo 10 peekaboo.")
        session, wanted = self.session, int(number)
        net, start, tell = session.books.net, session.snapshot, wanted <= _DEMO_ROUNDS_TOLD
        rounds, lines, stopped = 0, list[str](), None
        try:
            while rounds < wanted and not stopped:
                done, told, stopped = self._demo_batch(wanted - rounds, bool(rest), tell)
                rounds, lines = rounds + done, lines + told
        except SaveError as error:
            stopped = error
        if stopped and session.snapshot == start:
            raise stopped
        self.extra = {"rounds": rounds}
        if stopped:
            lines.append(sentences("The demo stops", str(stopped)))
        change = money(session.books.net - net, signed=True)
        played = f"The demo played {rounds:,} round{'' if rounds == 1 else 's'}"
        return [
            *lines,
            f"{played}." if session.snapshot.options.purse != POT else Message("{}, for {}.", played, change),
            *replies.status(session),
        ]

    def _demo_batch(self, wanted: int, peekaboo: bool, tell: bool) -> tuple[int, list[str], Refusal | None]:
        """Play rounds under one save, since none is shown before it."""
        session, rounds, lines = self.session, 0, list[str]()
        with session.transaction():
            for _ in range(_DEMO_MOVES_A_SAVE):
                before = session.snapshot if tell else None
                try:
                    advice, events = session.play_demo(peekaboo)
                except Refusal as refusal:
                    return rounds, lines, refusal
                if before:
                    lines += [
                        Message("Demo: {}. {}", advice.move.line, advice.reason),
                        *replies.events(Update(before, events, session.snapshot), self.spoken),
                    ]
                rounds += Finished in map(type, events)
                if rounds == wanted:
                    break
        return rounds, lines, None if rounds else Refusal("It never finishes a round.")


def _parted(line: str) -> Move:
    word, text = [*line.strip().split(maxsplit=1), "", ""][:2]
    return Move(word.lower(), text)
