"""The banco table: six round an oval, the shoe before the banker, and the bank in the middle."""

from collections.abc import Mapping, Sequence
from functools import partial

from tuxedo.kit import Move, Offer, Spot, Stake, money
from tuxedo.window.kit import Box, Canvas, Ink, Key, Place, Scene
from tuxedo_baccarat.banco import remarks, staking, wording
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS, portrait
from tuxedo_baccarat.banco.scene import last_round, panel, seats
from tuxedo_baccarat.banco.scene.seats import CHAIRS, MIDDLE, PORTRAIT, Point
from tuxedo_baccarat.banco.state import BANK, HAND, banker, does, owned
from tuxedo_baccarat.rules import total

_PILES = {HAND: MIDDLE - 156, BANK: MIDDLE + 156}
_CARDS_Y = 388
_BANK = Box.around(MIDDLE, 549, 440, 66)
_BANKS_CHIPS = (_BANK.right + 28, _BANK.cy - 4)
_PLACE = Box.around(MIDDLE, 640, 316, 68)
_ASIDE = Box(1200, 452, 380, 282)
_LONGEST_AMOUNT = 6
_WINS_MARKED = 6
_HOW = "The banker puts up a bank, and the others stake against it. The largest stake plays the hand."


class BancoScene(Scene):
    aside = _ASIDE
    plaque = Box.around(MIDDLE, 494, 440, 40)
    card_width = 116
    deals_face_down = has_buttons = clears_results = True
    _swept: object = None
    """While a move plays back, the last round's cards, which had already left the felt."""
    _typed = ""
    """The amount of a bank. The betting box is away, since a bank is not built chip by chip."""

    # Where things lie

    @property
    def shoe(self) -> Place:  # type: ignore[override]
        return Place(*CHAIRS[self.stage.view.state.shoe].money, 58)

    def spots(self) -> Mapping[str, Box]:
        if self.stage.audience:
            return {}
        return {BANK if self.stage.view.viewer == banker(self.stage.view) else HAND: _PLACE}

    def chips_apart(self, stake: Stake) -> Point | None:
        view = self.stage.view
        if stake.purse == view.viewer or stake.purse not in view.players:
            return None
        return _BANKS_CHIPS if stake.spot == BANK else seats.stake_at(view.players.index(stake.purse))

    def home(self, purse: str) -> Point:
        view = self.stage.view
        if purse == view.viewer or purse not in view.players:
            return super().home(purse)
        return CHAIRS[view.players.index(purse)].portrait

    def seat(self, purse: str) -> None:
        """Everybody plays with the house's chips."""
        return

    @property
    def _cards_are_out(self) -> bool:
        view = self.stage.view
        if self.stage.playing:
            return bool(view.piles) and (view.piles, view.seen) != self._swept
        return bool(view.state.asking)

    def place(self, pile: str, index: int, count: int) -> Place | None:
        if self.stage.view.piles and not self._cards_are_out:
            return None
        return Place(_PILES[pile] + (index - (max(count, 2) - 1) / 2) * 80, _CARDS_Y, self.card_width)

    # What the player does

    def squeezes(self, pile: str) -> bool:
        """The side that the player's money is on. An audience has everybody's."""
        view = self.stage.view
        return any(stake.spot == pile for stake in (view.stakes if self.stage.audience else view.own_stakes))

    def offers(self) -> Sequence[Offer]:
        """The scene answers the bank's key itself, so that it can take a typed amount."""
        first, *rest = self.stage.options.offers
        return [first, *(offer for offer in rest if offer.verb != "bank" or offer.closed)]

    def press(self, key: Key) -> bool:
        if key.name == panel.FORWARD_KEY:
            self.stage.fast_forward()
            return True
        if BANK not in self.spots() or self.stage.view.state.wins or self.stage.view.state.asking:
            return False
        if key.is_digit or key.name in (".", ",", "-"):
            self._typed = (self._typed + key.name)[:_LONGEST_AMOUNT]
        elif self._typed and key.name in ("backspace", "escape"):
            self._typed = self._typed[:-1] if key.name == "backspace" else ""
        elif key.name == "B" or (self._typed and key.name == "enter"):
            self.stage.offer("bank")
        else:
            return False
        return True

    def take_offer(self, offer: Offer) -> bool:
        """A typed amount is put up without the form."""
        amount, self._typed = self._typed, ""
        if amount:
            self.stage.play(Move("bank", amount))
        return bool(amount)

    @property
    def busy(self) -> bool:
        return bool(self._typed)

    def moved(self) -> None:
        view, self._typed = self.stage.view, ""
        self._swept = None if view.state.asking else (view.piles, view.seen)

    # Drawing

    def draw_felt(self, canvas: Canvas) -> None:
        seats.draw_table(canvas)

    def draw(self, canvas: Canvas) -> None:
        view, cover, pointed_at = self.stage.view, staking.cover(self.stage.view), None
        for seat in range(len(CHAIRS)):
            seats.draw_seat(canvas, view, seat)
        if cover.stakes and cover.holder != view.viewer:
            seats.mark_holder(canvas, view.players.index(cover.holder), cover.banco)
        for pile in _PILES if self._cards_are_out else ():
            self._draw_heading(canvas, pile, cover)
        for speaker, line in () if self.stage.playing else remarks.remarks(view).items():
            seats.draw_remark(canvas, view.players.index(speaker), line)
        self._draw_bank(canvas)
        panel.draw(canvas, self.stage)
        for chair, player in zip(CHAIRS, view.players, strict=True):
            if player in TEMPERAMENTS and not self.stage.playing:
                tell = partial(self.stage.say, does(player), wording.character(player))
                face = Box.around(*chair.portrait, PORTRAIT, PORTRAIT)
                if canvas.hotspot(does(player), face, tell, radius=58):
                    pointed_at = player
        if not self.stage.odds_shown:
            self._draw_aside(canvas, pointed_at)

    def _draw_aside(self, canvas: Canvas, pointed_at: str | None) -> None:
        view = self.stage.view
        if view.piles and not (pointed_at or self._cards_are_out or self.stage.playing):
            shown = view.piles, view.state, view.players
            canvas.still(_ASIDE, shown, partial(last_round.draw, canvas, view, _ASIDE))
        else:
            regular = pointed_at or wording.opponent(view)
            canvas.still(_ASIDE, (regular, view.state.commission), partial(self._draw_notes, canvas, regular))

    def draw_spot(self, canvas: Canvas, spot: Spot, box: Box, lit: bool) -> None:
        view, is_open = self.stage.view, not (spot.closed or self.stage.playing)
        own = [*view.own_stakes, *(bet.stake for bet in self.stage.results if self.stage.playing)]
        edge: Ink = "ivory" if lit else "gold" if is_open else "dim_gold"
        canvas.panel(box, "shadow", edge, box.h / 2, 3 if is_open else 1.5, 0.25)
        if self._typed:
            lines = f"${self._typed}|", "then Enter"
        elif spot.name == BANK:
            lines = "Your bank", "" if view.state.bank else "type an amount"
        elif is_open:
            lines = "Your bet", f"key {spot.key}, up to {money(spot.limit)}"
        else:
            lines = "Banco!" if Stake(HAND, view.state.in_play) in view.own_stakes else "Your bet", ""
        shift = 34 * any(stake.spot == spot.name for stake in own)
        x, room = box.cx + shift, box.w - 2 * shift - 36
        canvas.text(lines[0], x, box.cy - 13 * bool(lines[1]), 27, "gold", "centre", "title", fit=room)
        if lines[1]:
            canvas.text(lines[1], x, box.cy + 17, 19, "ivory", "centre", fit=room)

    def _draw_heading(self, canvas: Canvas, pile: str, cover: staking.Cover) -> None:
        state, lying = self.stage.view.state, self.stage.view.piles.get(pile, ())
        x, y, words = _PILES[pile], _CARDS_Y - 106, f"The {pile}"
        canvas.panel(Box.around(x, _CARDS_Y, 296, 170), "shadow", "dim_gold", 12, 1, 0.16)
        if lying and cover.stakes:
            words = owned(cover.holder if pile == HAND else banker(self.stage.view), pile)
        words = seats.fitting(canvas, words, 244, "body") or f"The {pile}"
        known = len(lying) > 1 and all(lying)
        width = canvas.text(words, x - 24 * known, y, 22, "ivory", "centre", fit=244)
        if known:
            asked = pile == state.asking and not self.stage.playing
            score, beside = str(total(self.stage.view.cards(pile))), x + width / 2 + 4
            canvas.disc(beside, y, 40, "gold" if asked else "rail", "gold")
            canvas.text(score, beside, y, 26, "rail" if asked else "ivory", "centre", bold=True)

    def _draw_bank(self, canvas: Canvas) -> None:
        state, box = self.stage.view.state, _BANK
        canvas.panel(box, "rail", "gold", 14, 2, 0.92)
        canvas.panel(box.inset(5), None, "dim_gold", 10, 1)
        if not state.bank:
            words = (
                does(banker(self.stage.view), "have the shoe") if self.stage.audience else "The shoe is yours"
            )
            words = seats.fitting(canvas, words, box.w - 30, "title") or "A new bank"
            canvas.text(words, box.cx, box.cy, 32, "gold", "centre", "title", fit=box.w - 30)
            return
        owner, held = owned(banker(self.stage.view), "bank"), money(state.bank)
        used = canvas.text(held, box.right - 20, box.cy, 42, "ivory", "right", bold=True, fit=150)
        whose = seats.fitting(canvas, owner, box.w - used - 52, "title") or "The bank"
        canvas.text(whose, box.x + 20, box.cy - 13, 22, "gold", face="title", fit=box.w - used - 52)
        x = box.x + 36 + canvas.text(wording.record(self.stage.view), box.x + 20, box.cy + 17, 20, "muted")
        for win in range(min(state.wins, _WINS_MARKED)):
            canvas.disc(x + 14 * win, box.cy + 17, 16, "gold", "rail")

    def _draw_notes(self, canvas: Canvas, regular: str | None) -> None:
        """On the regular who is pointed at, or else the one whom the player faces."""
        if self.stage.audience and not regular:
            canvas.paragraph(_HOW, canvas.board(_ASIDE, "How it goes"), 27)
            return
        room = canvas.board(_ASIDE, does(regular) if regular else "The regulars")
        if regular:
            canvas.portrait(portrait(regular), room.x + 40, room.y + 42, 80)
            canvas.paragraph(TEMPERAMENTS[regular].manner, Box(room.x + 92, room.y, room.w - 92, 88), 21)
            canvas.paragraph(wording.habits(regular), Box(room.x, room.y + 94, room.w, 96), 21, "muted")
        else:
            canvas.paragraph("Point at a portrait to learn how that regular plays.", room, 21, "muted")
        taken = f"The house's 5% so far: {money(self.stage.view.state.commission)}"
        canvas.text(taken, room.cx, room.bottom - 8, 18, "muted", "centre", fit=room.w)
