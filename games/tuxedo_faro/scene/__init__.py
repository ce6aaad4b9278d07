"""The faro table: the horseshoe layout, the dealing box with the turn's two cards, and the casekeeper."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from tuxedo.kit import RANKS, Card, Move, Offer, Spot, Stake, money
from tuxedo.window.kit import Box, Canvas, Ink, Key, Place, Scene, Stage
from tuxedo_faro import rules
from tuxedo_faro.casekeeper import FalseBeads
from tuxedo_faro.layout import CALL, COVERS, EVERY_COVER, EVERY_SIDE
from tuxedo_faro.scene import abacus, dealing_box, horseshoe, room, tiger
from tuxedo_faro.scene.call_panel import CallPanel
from tuxedo_faro.scene.horseshoe import FRAME, PLACES

SIDEBOARD = Box(1066, 416, 514, 314)
"""The room under the dealing box, which the call takes over while it is asked."""
_TURN: dict[str, Ink] = {"loser": "lose", "winner": "win"}
TOP_LINE = Box(54, 77, 802, 28)
"""For the footnote, at a table that has another use for the room under the cloth."""
_CALL_KEY = "V"


class FaroScene(Scene):
    shoe = dealing_box.SHOE
    aside = None
    plaque = dealing_box.PLAQUE
    card_width: ClassVar[float] = dealing_box.CARD
    chip_size = 54
    ranks = PLACES
    ten_key = PLACES[10].x + 14, PLACES[10].box.bottom + 18
    """Where the layout says which key bets on the ten."""
    boxes = horseshoe.BOXES
    sideboard = SIDEBOARD
    casekeeper = SIDEBOARD
    footnote = Box(54, 670, 966, 44)
    may_cheat = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._call_panel = CallPanel(stage, self.sideboard, self.may_cheat, self.reserved_keys())
        self._stakes = stage.view.own_stakes
        self._just_placed: Stake | None = None

    def reserved_keys(self) -> str:
        """The letters that mean something else here late in a deck, for any of the players."""
        return ""

    # Where things lie

    def spots(self) -> Mapping[str, Box]:
        return self.boxes

    def chips_at(self, spot: str, box: Box) -> tuple[float, float]:
        if spot == CALL:
            return box.cx, box.cy + 26
        return (box.cx, box.cy) if spot in EVERY_COVER else (box.x + 36, box.cy)

    def place(self, pile: str, index: int, count: int) -> Place | None:
        return dealing_box.place(self.stage.view, pile)

    def suspense(self, pile: str) -> float:
        return dealing_box.suspense(self.stage.view, pile)

    # Drawing

    def draw_felt(self, canvas: Canvas) -> None:
        view = self.stage.view
        if view.table.id in room.TABLES:
            room.draw(canvas)
        else:
            self.draw_border(canvas, FRAME)
        self.draw_sign(canvas)
        self.draw_layout(canvas)
        if view.rules.side_spots == "none":
            canvas.text(view.table.name.upper(), 454, 146, 54, "gold", "centre", "title")
        dealing_box.draw_furniture(canvas)
        abacus.draw_frame(canvas, self.casekeeper)

    def draw_layout(self, canvas: Canvas) -> None:
        for rank, place in self.ranks.items():
            canvas.card(Card(rank, "S"), place)
        for name, ranks in COVERS.items():
            if len(ranks) > 1 and self.stage.view.rules.combinations:
                canvas.disc(self.boxes[name].cx, self.boxes[name].cy, 11, None, "gold")

    def draw_sign(self, canvas: Canvas) -> None:
        tiger.draw(canvas)

    def draw_labels(self, canvas: Canvas) -> None:
        dealing_box.draw_labels(canvas, self.stage.view)

    def draw(self, canvas: Canvas) -> None:
        view = self.stage.view
        self.draw_labels(canvas)
        if self._call_panel.is_open:
            self._call_panel.draw(canvas)
        else:
            self.draw_sideboard(canvas)
        if not self.stage.options.blind:
            self._dim_dead_ranks(canvas)
        if not self.stage.odds_shown:
            canvas.text(self.key_hint("T"), *self.ten_key, 17, "muted")
        for pile, ink in _TURN.items():
            for card in view.cards(pile) if len(view.seen) > 1 else ():
                self._draw_ring(canvas, card, ink)
        for rank in EVERY_COVER.get(self.stage.pointed, ()):
            canvas.panel(self.ranks[rank].box.inset(-3), None, "gold", 10, 5)
        self._draw_footnotes(canvas)

    def _draw_ring(self, canvas: Canvas, card: Card, ink: Ink) -> None:
        """Round the rank that has just lost or won, with a sign for those who cannot tell the colours."""
        ring = self.ranks[card.rank].box.inset(-7)
        canvas.panel(ring, None, ink, 14, 3.5)
        x = ring.x if ink == "lose" else ring.right
        canvas.disc(x, ring.y - 3, 24, ink)
        canvas.text("+" if ink == "win" else "–", x, ring.y - 4, 23, "rail", "centre", bold=True)

    def draw_sideboard(self, canvas: Canvas) -> None:
        shown = self.stage.view.seen, self.false_beads()
        canvas.still(self.casekeeper, shown, partial(abacus.draw_beads, canvas, self.casekeeper, *shown))

    def false_beads(self) -> FalseBeads:
        """The beads that the casekeeper has slid for no card."""
        return ()

    def hint(self) -> str:
        """The footnote, while there is nothing more pressing."""
        return "A coppered bet is the reverse: it wins when its card loses."

    def _dim_dead_ranks(self, canvas: Canvas) -> None:
        for rank, count in enumerate(self.stage.view.counts(), 1):
            if not count:
                canvas.panel(self.ranks[rank].box, "rail", None, 8, opacity=0.68)

    def _draw_footnotes(self, canvas: Canvas) -> None:
        stage, box = self.stage, self.footnote
        turn = rules.turns_dealt(stage.view.seen)
        progress = f"Turn {turn} of {rules.TURNS}" if turn else "A new deck"
        room = box.w - 24 - canvas.text(progress, box.right, box.cy, 21, align="right")
        note = stage.odds_remark or self._note_on(stage.pointed)
        if self._just_placed and stage.view.rules.clock:
            note = "Copper that bet? Y does, and N leaves it."
        if box == TOP_LINE and any(bet.stake.spot in EVERY_SIDE for bet in stage.results):
            return  # A side bet's result is shown there.
        canvas.text(note or self.hint(), box.x, box.cy, 21, "gold" if note else "muted", fit=room)

    def _note_on(self, name: str) -> str:
        options = self.stage.options
        spot = next((spot for spot in options.spots if spot.name == name != CALL), None)
        if spot is None or options.blind:
            return ""
        ranks = ", ".join(RANKS[rank - 1] for rank in EVERY_COVER.get(name, ()))
        covers = f" covers {ranks}" if spot.family and spot.label != name else ""
        return (
            spot.warning or spot.closed or f"{spot.label}{covers}. Limit {money(spot.limit, options.unit)}."
        )

    def draw_spot(self, canvas: Canvas, spot: Spot, box: Box, lit: bool) -> None:
        ink: Ink = "ivory" if lit else "gold"
        if spot.name not in EVERY_COVER:
            canvas.panel(box, "rail", ink, 8, 2.5 if lit else 1.5, 1 if spot.name == CALL else 0.3)
        if spot.name == CALL:
            title = self._call_panel.standing().replace(" ", ", ") or "Call"
            canvas.text(title, box.cx, box.y + 21, 25, "gold", "centre", "title", fit=box.w - 14)
            if CALL not in self.stage.occupied():
                canvas.text(self.key_hint(_CALL_KEY), box.cx, box.cy + 22, 19, align="centre")
        elif spot.name not in EVERY_COVER:
            shift = min(40, box.w / 6) * (spot.name in self.stage.occupied())
            x, room = box.cx + shift, box.w - 2 * shift - 8
            title = "High card" if spot.name == "high" else spot.label
            both_keys = f"{spot.key} {spot.name}  ·  {spot.copper_key} {spot.copper.lower()}"
            keys = both_keys if spot.copper_key and not self.stage.audience else self.key_hint(spot.key)
            canvas.text(title, x, box.cy - 11 * bool(keys), 25, "gold", "centre", "title", fit=room)
            canvas.text(keys, x, box.cy + 16, 18, align="centre", fit=room)
        elif lit and len(EVERY_COVER[spot.name]) > 1:
            canvas.disc(box.cx, box.cy, 20, ink)

    def draw_reversal(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        canvas.copper(x, y, size)

    # Input

    def offers(self) -> Sequence[Offer]:
        return [offer._replace(key=_CALL_KEY) if offer.verb == CALL else offer for offer in super().offers()]

    def take_offer(self, offer: Offer) -> bool:
        if offer.verb == CALL:
            self._call_panel.open()
        elif self._call_panel.is_open and offer.verb == "deal":
            self._call_panel.remind()
        else:
            return False
        return True

    def press(self, key: Key) -> bool:
        bet, taken = self._just_placed, [offer.key for offer in self.offers()]
        if not bet or key.name not in ("Y", "N") or key.name in taken:
            return self._call_panel.press(key)
        # Coppering it once nets the bet off, and twice reverses it.
        copper = Move.bet(bet.spot, bet.cents // 100, copper=True)
        if key.name == "Y" and self.stage.play(copper):
            self.stage.play(copper)
        self._just_placed = None
        return True

    def moved(self) -> None:
        self._call_panel.moved()
        stage, before = self.stage, self._stakes
        self._stakes, self._just_placed = stage.view.own_stakes, None
        for stake in () if stage.playing or stage.results else set(self._stakes) - set(before):
            was = sum(_signed(old) for old in before if (old.spot, old.purse) == (stake.spot, stake.purse))
            if stake.spot != CALL and _signed(stake) > was:
                self._just_placed = stake._replace(cents=_signed(stake) - was)

    @property
    def busy(self) -> bool:
        return self._call_panel.is_open


def _signed(stake: Stake) -> int:
    return -stake.cents if stake.copper else stake.cents
