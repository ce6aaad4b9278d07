"""Calling the turn: with three cards left, play waits until an order is chosen or the call is declined."""

from functools import partial

from tuxedo.kit import Message, Move, Shorthand, joined, money
from tuxedo.window.kit import Box, Canvas, Ink, Key, Stage
from tuxedo_faro import call
from tuxedo_faro.layout import CALL

_KEYS = "FGIPSW"
"""One for each order, at every table. A letter that the table has another use for calls only with Shift."""
_COLOURS: dict[str, Ink] = {"red": "red", "black": "black"}


class CallPanel:
    def __init__(self, stage: Stage, box: Box, may_cheat: bool, scene_keys: str) -> None:
        self._stage, self._box, self._may_cheat, self._scene_keys = stage, box, may_cheat, scene_keys
        self._answered: set[str] = set()
        """The purses that have called this turn, or declined to."""
        self._reopened = False

    @property
    def is_open(self) -> bool:
        stage, purse = self._stage, self._stage.options.purse
        if stage.playing or all(offer.closed for offer in stage.options.offers if offer.verb == CALL):
            return False
        return self._reopened or not (purse in self._answered or self.standing())

    def open(self) -> None:
        self._reopened = True

    def close(self) -> None:
        self._answered.add(self._stage.options.purse)
        self._reopened = False

    def moved(self) -> None:
        if self._stage.playing or not call.last_three(self._stage.view.seen):
            self._answered.clear()
            self._reopened = False

    def remind(self) -> None:
        self._stage.say("Will you call the turn?", "Choose an order, or press Esc for none. Then deal.")

    def press(self, key: Key) -> bool:
        if not self.is_open:
            return False
        orders = self._orders()
        if key.name == "escape":
            self.close()
        elif key.name in orders and (key.shift or not self._needs_shift(key.name)):
            self._call(orders[key.name])
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        stage, box = self._stage, self._box
        canvas.panel(box.inset(-2), "panel", "gold", 12, 3)
        stake = money(stage.dollars * 100, stage.options.unit)
        who = f"{stage.options.purse}: call" if len(stage.view.purses) > 1 else "Call the turn"
        title = f"{who} for {stake}?"
        canvas.text(title, box.cx, box.y + 26, 28, "gold", "centre", "title", True, box.w - 30)
        terms = call.terms(call.last_three(stage.view.seen), stage.view.rules)
        terms += " if the deal is honest." if self._may_cheat else "."
        canvas.text(terms, box.cx, box.y + 60, 22, align="centre", fit=box.w - 20)
        orders = self._orders()
        rows = len(orders) // 3
        for index, (key, pick) in enumerate(orders.items()):
            column, row = divmod(index, rows)
            x, y = box.cx + (column - 1) * 166, box.y + 170 + (row - (rows - 1) / 2) * 92
            self._draw_order(canvas, pick, key, Box.around(x, y, 160, 86))
        label = "Keep my call" if self.standing() else "No call"
        canvas.button(label, Box(box.x + 11, box.bottom - 47, box.w - 22, 40), self.close, "Esc")

    def _draw_order(self, canvas: Canvas, pick: str, key: str, box: Box) -> None:
        view, shifted = self._stage.view, self._needs_shift(key)
        loser, winner = call.orders(call.last_three(view.seen), view.rules)[pick]
        label, press = Message("{} loses, {} wins", loser, winner), partial(self._call, pick)
        lit = canvas.hotspot(pick, box, press, label=label, role="button", key="Shift " * shifted + key)
        canvas.panel(box, "faint" if lit else "rail", "gold", 8, 4 if pick == self.standing() else 1.5)
        fates: tuple[tuple[str, str, Ink], ...] = ((loser, "loses", "lose"), (winner, "wins", "win"))
        for index, (name, fate, ink) in enumerate(fates):
            card = Box(box.x + 12 + 56 * index, box.y + 8, 46, 52)
            canvas.panel(card, _COLOURS.get(name, "ivory"), "ivory", 5)
            face = joined([Shorthand(name[0].upper(), "")]) if name in _COLOURS else name
            canvas.text(
                face, card.cx, card.cy, 34, "ivory" if name in _COLOURS else "black", "centre", bold=True
            )
            canvas.text(fate, card.cx, card.bottom + 12, 18, ink, "centre")
        how, ink = ("Shift", "gold") if shifted else ("key", "muted")
        canvas.text(how, box.right - 24, box.y + 22, 18, ink, "centre", fit=42)
        canvas.text(key, box.right - 24, box.y + 48, 26, "gold", "centre", bold=True)

    def _orders(self) -> dict[str, str]:
        """Each call that can be made, by its key."""
        view = self._stage.view
        return dict(zip(_KEYS, call.possible(call.last_three(view.seen), view.rules), strict=False))

    def _needs_shift(self, key: str) -> bool:
        return key in self._scene_keys or any(offer.key == key for offer in self._stage.options.offers)

    def standing(self) -> str:
        """The call that the player whose turn it is has made; empty if there is none."""
        stage = self._stage
        mine = (stake for stake in stage.view.stakes if stake.purse == stage.options.purse)
        return next((stake.pick for stake in mine if stake.spot == CALL), "")

    def _call(self, pick: str) -> None:
        if self._stage.play(Move(CALL, f"{pick} {self._stage.dollars}")):
            self.close()
