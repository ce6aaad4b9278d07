"""What each typed line does. Every command gives back the lines to print, or raises `Refusal`."""

from collections.abc import Callable
from typing import Any

from tuxedo.engine import bet_tools, coach
from tuxedo.engine.announcements import purchase
from tuxedo.engine.books import parse_purchase
from tuxedo.engine.catalog import instructions
from tuxedo.engine.figures import cardcount
from tuxedo.engine.seat import Played, Seat
from tuxedo.kit import POT, RANKS, Move, Refusal, money
from tuxedo.session.session import Session
from tuxedo.session.sitting import Sitting
from tuxedo.storage.store import SaveError
from tuxedo.text import replies
from tuxedo.text.json_replies import state_as_json, worth_as_json

LINE_LIMIT = 1000
DEMO_LIMIT = 100_000
_LEAVING = ("quit", "exit")
_DEMO_ROUNDS_TOLD = 50
_DEMO_MOVES_A_SAVE = 2000


class Commands:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.extra: dict[str, Any] = {}
        """What the last command adds to a JSON reply."""
        self.leaving = False
        self._undo = bet_tools.Undo()
        self._with_text: dict[str, Callable[[str], list[str]]] = {
            "table": self._table,
            "buy": self._buy,
            "demo": self._demo,
        }
        self._bare: dict[str, Callable[[], list[str]]] = {
            "": lambda: self._tell(self._sitting.enter()),
            "again": lambda: self._tell(self._sitting.repeat_bets()),
            "rebet": lambda: self._tell(self._sitting.repeat_bets()),
            "double": lambda: self._play(*bet_tools.doubling(self.seat)),
            "undo": lambda: self._play(*self._undo.moves(self.seat)),
            "clear": lambda: self._play(bet_tools.CLEAR),
            "look": lambda: replies.table(session),
            "tables": lambda: replies.lobby(session),
            "rules": lambda: instructions(self.seat.game).splitlines(),
            "help": lambda: replies.help_lines(session),
            "?": lambda: replies.help_lines(session),
            "count": self._count,
            "odds": self._odds,
            **dict.fromkeys(_LEAVING, self._leave),
        }

    @property
    def _sitting(self) -> Sitting:
        return self.session

    @property
    def seat(self) -> Seat:
        return self._sitting.seat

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
        word, text = [*line.strip().split(maxsplit=1), "", ""][:2]
        verb = word.lower()
        if verb not in _LEAVING:  # No state of the save may keep a player from leaving.
            self._refresh()
        # A game's own verbs come first, so that a command added here can never take one from it.
        if verb != "quit" and verb in self._offered():
            return self._play(self.seat.with_defaults(Move(verb, text)))
        if verb in self._with_text:
            return self._with_text[verb](text)
        if verb in self._bare:
            if text:
                raise Refusal(f"'{verb}' takes nothing after it.")
            return self._bare[verb]()
        return self._unknown(line, Move(verb, text))

    def _refresh(self) -> None:
        self.session.refresh()

    def _play(self, *moves: Move) -> list[str]:
        return self._tell(self._sitting.play(*moves))

    def _tell(self, played: Played) -> list[str]:
        self._undo.note(played, self.seat)
        return self._told(played)

    def _told(self, played: Played) -> list[str]:
        return replies.played(self.session, played)

    def _unknown(self, line: str, move: Move) -> list[str]:
        if not self.session.seated or self.session.catalog.get("-".join(line.lower().split())):
            return self._table(line.strip())
        return self._play(move)

    def _offered(self) -> list[str]:
        offers = self.session.seat.options.offers if self.session.seated else None
        return ["bet", "remove", *(offer.verb for offer in offers)] if offers else []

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
        seat = self.seat
        if seat.options.blind:
            raise Refusal(seat.options.blind)
        count = cardcount(seat.view)
        if count is None:
            return [f"{seat.game.name} has no cards to count."]
        unseen = ", ".join(f"{rank}: {left}" for rank, left in zip(RANKS, seat.view.counts(), strict=True))
        return [f"Count {count}", f"Unseen {unseen}"]

    def _odds(self) -> list[str]:
        odds = coach.odds_at(self.seat)
        self.extra = {"bets": [worth_as_json(bet) for bet in odds.bets], "advice": odds.advice}
        return replies.odds(odds)

    def _demo(self, text: str) -> list[str]:
        number, *rest = text.lower().split() or [""]
        valid = number.isascii() and number.isdigit() and len(number) < 9 and rest in ([], ["peekaboo"])
        if not valid or not 1 <= int(number) <= DEMO_LIMIT:
            raise Refusal(f"Give the demo 1 to {DEMO_LIMIT:,} rounds, as in: demo 10, or: demo 10 peekaboo.")
        session, wanted = self.session, int(number)
        net, start = session.books.net, session.seat
        rounds, lines, stopped = 0, list[str](), None
        try:
            while rounds < wanted and not stopped:
                done, told, stopped = self._demo_batch(
                    wanted - rounds, bool(rest), wanted <= _DEMO_ROUNDS_TOLD
                )
                rounds, lines = rounds + done, lines + told
        except SaveError as error:
            stopped = error
        if stopped and session.seat is start:
            raise stopped
        self.extra = {"rounds": rounds}
        if stopped:
            lines.append(f"The demo stops. {stopped}")
        change = money(session.books.net - net, signed=True)
        played = f"The demo played {rounds:,} round{'' if rounds == 1 else 's'}"
        return [
            *lines,
            f"{played}." if session.seat.options.purse != POT else f"{played}, for {change}.",
            *replies.status(session),
        ]

    def _demo_batch(self, wanted: int, peekaboo: bool, tell: bool) -> tuple[int, list[str], Refusal | None]:
        """Play rounds under one save, since none is shown before it."""
        session, rounds, lines = self.session, 0, list[str]()
        with session.transaction():
            for _ in range(_DEMO_MOVES_A_SAVE):
                try:
                    advice = session.advice(peekaboo)
                    played = session.play(advice.move, demo=True, peekaboo=peekaboo)
                except Refusal as refusal:
                    return rounds, lines, refusal
                if tell:
                    lines += [
                        f"Demo: {' '.join(advice.move).strip()}. {advice.reason}",
                        *replies.events(played),
                    ]
                rounds += played.ends_round
                if rounds == wanted:
                    break
        return rounds, lines, None if rounds else Refusal("It never finishes a round.")
