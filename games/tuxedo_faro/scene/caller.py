"""Calling the turn: the last three cards, picked in the order that the player expects them."""

from functools import partial

from tuxedo.kit import Card, Move, money
from tuxedo.window.kit import Box, Canvas, Key, Place, Stage
from tuxedo_faro import call
from tuxedo_faro.layout import CALL

_PANEL = Box(150, 180, 840, 456)


class Caller:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.is_open = False
        self._loser: Card | None = None

    def open(self) -> None:
        self.is_open, self._loser = True, None

    def close(self) -> None:
        self.is_open = False

    def draw(self, canvas: Canvas) -> None:
        stage = self._stage
        three = call.last_three(stage.view.seen)
        if not self.is_open:
            return
        canvas.panel(_PANEL, "panel", "gold", 18, 2)
        canvas.hotspot("Calling the turn", _PANEL, lambda: None, focusable=False)
        canvas.text(
            "Which card wins?" if self._loser else "Which card loses?",
            _PANEL.cx,
            _PANEL.y + 44,
            33,
            "gold",
            "centre",
            "title",
        )
        stake = money(stage.dollars * 100, stage.options.unit)
        terms = f"Your call is for {stake}, and pays {call.pays(three, stage.view.rules)} to 1."
        canvas.text(terms, _PANEL.cx, _PANEL.y + 84, 22, align="centre")
        for index, card in enumerate(three):
            place = Place(_PANEL.cx + (index - 1) * 190, _PANEL.y + 216, 140)
            lit = canvas.hotspot(str(card), place.box, partial(self._pick, card), label=card.name)
            canvas.card(card, place._replace(y=place.y - 6 * lit))
            if card == self._loser:
                canvas.panel(place.box.inset(-6), None, "lose", 14, 4)
            label = "loses" if card == self._loser else f"key {self._key(card)}"
            canvas.text(
                label,
                place.x,
                place.box.bottom + 26,
                21,
                "lose" if card == self._loser else "muted",
                "centre",
            )
        canvas.button("Cancel", Box.around(_PANEL.cx, _PANEL.bottom - 42, 200, 46), self.close, "Esc")

    def press(self, key: Key) -> bool:
        if key.name == "escape":
            self.close()
        three = call.last_three(self._stage.view.seen)
        if card := next(
            (card for card in three if card != self._loser and self._key(card) == key.name), None
        ):
            self._pick(card)
        return True

    def _key(self, card: Card) -> str:
        return call.called_as(card, call.last_three(self._stage.view.seen)).replace("10", "T")[0].upper()

    def _pick(self, card: Card) -> None:
        if self._loser in (None, card):
            self._loser = None if self._loser else card
            return
        stage = self._stage
        three = call.last_three(stage.view.seen)
        names = [call.called_as(picked, three) for picked in (self._loser, card) if picked]
        self.close()
        stage.play(Move(CALL, f"{' '.join(names)} {stage.dollars}"))
