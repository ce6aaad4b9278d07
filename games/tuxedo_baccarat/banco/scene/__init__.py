"""The banco table: six round an oval, the shoe before the banker, and the bank in the middle."""

from collections.abc import Mapping, Sequence
from functools import partial

from tuxedo.kit import Move, Offer, Spot, money
from tuxedo.window.kit import Box, Canvas, Ink, Key, Place, Scene, Stage
from tuxedo_baccarat.banco import staking, telling
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS
from tuxedo_baccarat.banco.scene import panel, seats
from tuxedo_baccarat.banco.scene.seats import CHAIRS, MIDDLE
from tuxedo_baccarat.banco.staking import Cover
from tuxedo_baccarat.banco.state import BANK, HAND, PLAYER, SEATS, State, capital, whose
from tuxedo_baccarat.rules import total

_PILES = {HAND: MIDDLE - 156, BANK: MIDDLE + 156}
_CARDS_Y = 388
_BANK = Box.around(MIDDLE, 549, 440, 66)
_PLACE = Box.around(MIDDLE, 640, 316, 68)
_ASIDE = Box(1200, 412, 380, 320)
_LONGEST_AMOUNT = 6
_WINS_MARKED = 6


class BancoScene(Scene):
    aside = _ASIDE
    plaque = Box.around(MIDDLE, 494, 440, 40)
    card_width = 116
    deals_face_down = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._typed = ""
        """The amount of a bank. The betting box is away, since a bank is not built chip by chip."""

    @property
    def _state(self) -> State:
        state: State = self.stage.view.state
        return state

    # Where things lie

    @property
    def shoe(self) -> Place:  # type: ignore[override]
        return CHAIRS[self._state.banker].shoe

    def spots(self) -> Mapping[str, Box]:
        return {BANK if self._state.banker == PLAYER else HAND: _PLACE}

    def place(self, pile: str, index: int, count: int) -> Place | None:
        return Place(_PILES[pile] + (index - (max(count, 2) - 1) / 2) * 80, _CARDS_Y, self.card_width)

    # What the player does

    def squeezes(self, pile: str) -> bool:
        """The side that the player's money is on."""
        return any(stake.spot == pile for stake in self.stage.view.stakes)

    def offers(self) -> Sequence[Offer]:
        """The panel has the rest, so the bar never needs a menu."""
        first, *rest = self.stage.options.offers
        return [first, *(offer for offer in rest if offer.verb != "bank" or offer.closed)]

    def press(self, key: Key) -> bool:
        if self._state.banker != PLAYER or self._state.wins or self._state.asking:
            return False
        if key.is_digit or key.name in (".", ",", "-"):
            self._typed = (self._typed + key.name)[:_LONGEST_AMOUNT]
        elif self._typed and key.name in ("backspace", "escape"):
            self._typed = self._typed[:-1] if key.name == "backspace" else ""
        elif key.name == "B" and not self._typed:
            self.stage.offer("bank")
        elif self._typed and key.name in ("enter", "B"):
            self._put_up_typed()
        else:
            return False
        return True

    def take_offer(self, offer: Offer) -> bool:
        """The bar's gold button takes up a typed amount, as Enter does."""
        if typed := bool(self._typed):
            self._put_up_typed()
        return typed

    def _put_up_typed(self) -> None:
        amount, self._typed = self._typed, ""
        self.stage.play(Move("bank", amount))

    @property
    def busy(self) -> bool:
        return bool(self._typed)

    def moved(self) -> None:
        self._typed = ""

    # Drawing

    def draw_felt(self, canvas: Canvas) -> None:
        seats.draw_table(canvas)
        for x in _PILES.values():
            canvas.panel(Box.around(x, _CARDS_Y, 296, 170), "shadow", "dim_gold", 12, 1, 0.16)

    def draw(self, canvas: Canvas) -> None:
        state, cover, pointed_at = self._state, self._cover(), None
        for seat in range(SEATS):
            seats.draw_seat(canvas, state, seat, cover, state.last.gains[seat] * self._shows_last_round())
        for pile in _PILES:
            self._draw_heading(canvas, pile, cover)
        self._draw_bank(canvas)
        panel.draw(canvas, self.stage)
        for seat in range(1, SEATS):
            title = capital(state.name(seat))
            tell = partial(self.stage.say, title, telling.character(state.who(seat)))
            if not self.stage.playing and canvas.hotspot(title, CHAIRS[seat].box, tell, radius=58):
                pointed_at = seat
        if not self.stage.odds_shown:
            self._draw_company(canvas, pointed_at)

    def draw_spot(self, canvas: Canvas, spot: Spot, box: Box, lit: bool) -> None:
        state, is_open = self._state, not (spot.closed or self.stage.playing)
        edge: Ink = "ivory" if lit else "gold" if is_open else "dim_gold"
        canvas.panel(box, "shadow", edge, box.h / 2, 3 if is_open else 1.5, 0.25)
        if self._typed:
            lines = f"${self._typed}|", "then Enter"
        elif spot.name == BANK:
            lines = "Your bank", "" if state.bank else "type an amount"
        elif is_open:
            lines = "Your stake", f"key {spot.key}, up to {money(spot.limit)}"
        else:
            lines = "Banco!" if self._cover().banco and self._own_stake() else "Your stake", ""
        shift = 34 * (spot.name in self.stage.occupied())
        x, room = box.cx + shift, box.w - 2 * shift - 36
        canvas.text(lines[0], x, box.cy - 13 * bool(lines[1]), 27, "gold", "centre", "title", fit=room)
        if lines[1]:
            canvas.text(lines[1], x, box.cy + 17, 19, "ivory", "centre", fit=room)

    def _own_stake(self) -> int:
        """A stake that is being paid has left the view, and the state has yet to catch up."""
        stage = self.stage
        paid = [bet.stake for bet in stage.results] if stage.playing else []
        return staking.own_stake(paid or stage.view.stakes)

    def _cover(self) -> Cover:
        return staking.cover(self._state, self._own_stake())

    def _shows_last_round(self) -> bool:
        return bool(self.stage.view.piles) and not (self.stage.playing or self._state.asking)

    def _draw_heading(self, canvas: Canvas, pile: str, cover: Cover) -> None:
        state, lying = self._state, self.stage.view.piles.get(pile, ())
        x, y, words = _PILES[pile], _CARDS_Y - 106, f"The {pile}"
        if self._shows_last_round():
            who = state.last.holder if pile == HAND else state.last.banker
            words = f"{capital(whose(who))} last {pile}"
        elif lying and cover.stakes:
            words = f"{capital(whose(state.who(cover.holder if pile == HAND else state.banker)))} {pile}"
        known = len(lying) > 1 and all(lying)
        width = canvas.text(words, x - 24 * known, y, 22, "ivory", "centre", fit=244)
        if known:
            asked = pile == state.asking and not self.stage.playing
            score, beside = str(total(self.stage.view.cards(pile))), x + width / 2 + 4
            canvas.disc(beside, y, 40, "gold" if asked else "rail", "gold")
            canvas.text(score, beside, y, 26, "rail" if asked else "ivory", "centre", bold=True)

    def _draw_bank(self, canvas: Canvas) -> None:
        state, box = self._state, _BANK
        canvas.panel(box, "rail", "gold", 14, 2, 0.92)
        canvas.panel(box.inset(5), None, "dim_gold", 10, 1)
        if not state.bank:
            canvas.text("The shoe is yours", box.cx, box.cy, 32, "gold", "centre", "title")
            return
        owner = f"{capital(whose(state.who(state.banker)))} bank"
        used = canvas.text(
            money(state.bank), box.right - 20, box.cy, 42, "ivory", "right", bold=True, fit=150
        )
        canvas.text(owner, box.x + 20, box.cy - 13, 22, "gold", face="title", fit=box.w - used - 52)
        x = box.x + 36 + canvas.text(telling.record(state), box.x + 20, box.cy + 17, 20, "muted")
        for win in range(min(state.wins, _WINS_MARKED)):
            canvas.disc(x + 14 * win, box.cy + 17, 16, "gold", "rail")

    def _draw_company(self, canvas: Canvas, pointed_at: int | None) -> None:
        """The regular who is pointed at, or else the one whom the player faces."""
        state = self._state
        facing = telling.opponent(self.stage.view) if state.bank else None
        seat = pointed_at or facing
        news = "" if self.stage.playing or pointed_at else " ".join(state.news)
        who = state.who(seat) if seat else ""
        canvas.still(_ASIDE, (who, news, state.commission), partial(self._draw_notes, canvas, who, news))

    def _draw_notes(self, canvas: Canvas, who: str, news: str) -> None:
        room = canvas.board(_ASIDE, capital(TEMPERAMENTS[who].title) if who else "The regulars")
        if who:
            canvas.portrait(who, room.x + 40, room.y + 42, 80)
            canvas.paragraph(TEMPERAMENTS[who].manner, Box(room.x + 92, room.y, room.w - 92, 88), 21)
        words = telling.habits(who) if who else "Point at a portrait to learn a temperament."
        top = room.y + 90 * bool(who)
        top += canvas.paragraph(words, Box(room.x, top, room.w, 74), 20, "muted") + 6
        rest = Box(room.x, top, room.w, room.bottom + 8 - top)
        if news:
            canvas.paragraph(news, rest, 21, "gold")
        else:
            taken = f"The house's 5% so far: {money(self._state.commission)}"
            canvas.text(taken, room.cx, room.bottom - 8, 18, "muted", "centre", fit=room.w)
