"""The betting box: an amount typed or a chip picked, and the keys that lay it on a spot."""

from collections.abc import Callable
from contextlib import suppress

from tuxedo.kit import Move, Refusal, Reversal, Spot, money, parse_amount, quoted
from tuxedo.window.input.keys import Key
from tuxedo.window.play.stage import Stage

_FIRST_AMOUNT = 25
_CHIPS: tuple[int, ...] = (1, 5, 25, 100, 500)
_LONGEST = 7


class BetBox:
    def __init__(self, stage: Stage, reversal: Reversal, refuse: Callable[[Refusal], None]) -> None:
        self._stage, self.reversal, self._refuse = stage, reversal, refuse
        stage.dollars = 1 if stage.options.unit else _FIRST_AMOUNT
        self.step = 1
        """Every amount is a multiple of so many dollars."""
        self.most: int | None = None
        """The most cents that it may hold, where that can be less than the spots' limit."""
        self.chips = _CHIPS
        """The dollars that the tray offers."""
        self.typed = ""
        self.reversed = False
        self.aiming = False
        """An amount has just been confirmed, so the next key names a spot even if it is a digit."""
        self.asking = False
        """An amount was refused, so nothing is bet or dealt until another is given or Esc is pressed."""

    @property
    def busy(self) -> bool:
        return bool(self.typed or self.aiming or self.reversed or self.asking)

    @property
    def spots(self) -> list[Spot]:
        """Those that take a bet."""
        return [spot for spot in self._stage.options.spots if not spot.closed]

    @property
    def may_reverse(self) -> bool:
        return any(spot.copper for spot in self.spots)

    @property
    def caption(self) -> str:
        if self.typed or self.asking or self.aiming:
            return "THEN ENTER" if self.typed else "HOW MUCH?" if self.asking else "WHICH SPOT?"
        return self.reversal.adjective.upper() if self.reversed else "BET"

    @property
    def amount(self) -> str:
        return money(self._stage.dollars * 100, self._stage.options.unit)

    @property
    def cents_in_mind(self) -> int:
        """What is being typed, as soon as it makes an amount that may be bet; or else what the box holds."""
        with suppress(Refusal):
            if self.typed:
                return 100 * self._typed_dollars(self.typed)
        return 100 * self._stage.dollars

    def clear(self) -> None:
        self.typed, self.aiming, self.reversed, self.asking = "", False, False, False

    def pick_chip(self, dollars: int) -> None:
        self._stage.dollars, self.typed, self.aiming, self.asking = dollars, "", False, False

    def toggle_reversed(self) -> None:
        self.reversed = not self.reversed

    def confirm(self) -> bool:
        """Take up whatever is typed as the amount; `False` if it is refused."""
        typed, self.typed = self.typed, ""
        if typed:
            try:
                self._stage.dollars = self._typed_dollars(typed)
                self.asking = False
            except Refusal as refusal:
                self.asking = True
                self._refuse(refusal)
        elif self.asking:
            self._stage.say("How much?", f"Type an amount or pick a chip. Esc keeps {self.amount}.")
        return not self.asking

    def _typed_dollars(self, typed: str) -> int:
        limit = max(spot.limit for spot in self._stage.options.spots)
        limit = min(limit, self.most or limit)
        amounts = range(self.step, limit // 100 + 1, self.step)
        if self.step > 1 and not (typed.isdigit() and int(typed) in amounts):
            chip = money(self.step * 100)
            raise Refusal(f"A bet is {chip} to {money(limit)}, in steps of {chip}, not {quoted(typed)}.")
        return parse_amount(typed, limit, unit=self._stage.options.unit) // 100

    def erase(self) -> bool:
        before, self.typed = self.typed, self.typed[:-1]
        return bool(before)

    def lay(self, spot: str, reverse: bool = False) -> None:
        if self.confirm() and self._stage.play(Move.bet(spot, self._stage.dollars, reverse or self.reversed)):
            self.clear()

    def press(self, key: Key) -> bool:
        name, spots = key.name, self._stage.options.spots
        if not name or not self.spots:
            return False
        spot = next((spot for spot in spots if name in (spot.key, spot.copper_key)), None)
        aimless = self.aiming and not self._stage.options.locked
        if spot and (self.aiming or not key.is_digit):
            self.lay(spot.name, name == spot.copper_key)
        elif key.is_digit or name in ".,-":
            self.typed, self.aiming = (self.typed + name)[:_LONGEST], False
        elif name == "backspace" and (self.typed or self.asking):
            self.erase()
        elif name == self.reversal.key and self.may_reverse:
            self.toggle_reversed()
        elif name == "enter" and (self.typed or self.asking):
            if self.confirm():
                self.aiming = True
                self._ask_where()
        elif name == "enter" and aimless and len(self.spots) == 1:
            self.lay(self.spots[0].name)
        elif name == "enter" and aimless and not self._stage.view.stakes:
            self._ask_where()
        else:
            return False
        return True

    def _ask_where(self) -> None:
        by_digit = any(spot.key.isdigit() for spot in self.spots)
        digits = " A digit now names a spot; Esc lets you type another amount." * by_digit
        how = self._stage.options.locked or f"Press the spot's key, or click it.{digits}"
        self._stage.say(f"{self.amount}, on which spot?", how)
