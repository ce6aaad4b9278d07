"""The faro table: the horseshoe layout, the turn's two cards, and the casekeeper."""

from collections.abc import Mapping, Sequence
from functools import partial

from tuxedo.kit import RANKS, Card, Move, Offer, Spot, Stake, money
from tuxedo.window.kit import Box, Canvas, Ink, Key, Place, Scene, Stage
from tuxedo_faro import rules
from tuxedo_faro.layout import CALL, COVERS
from tuxedo_faro.scene import abacus, horseshoe
from tuxedo_faro.scene.caller import Caller
from tuxedo_faro.scene.horseshoe import FRAME, PLACES

_PILES = {
    "loser": Place(1186, 168, horseshoe.CARD),
    "winner": Place(1310, 168, horseshoe.CARD),
    "soda": Place(1424, 190, 76),
    "hock": Place(1424, 190, 76),
}
_TURN: dict[str, tuple[str, Ink]] = {"loser": ("Loses", "lose"), "winner": ("Wins", "win")}
_CALL_KEY = "V"


class FaroScene(Scene):
    shoe = Place(1526, 190, 76)
    aside = None
    card_width = horseshoe.CARD
    chip_size = 54
    casekeeper = Box(1130, 298, 446, 430)
    footnote = Box(64, 670, 1012, 44)
    hint = "A coppered bet is the reverse: it wins when its card loses."

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._caller = Caller(stage)
        self._stakes = stage.view.stakes
        self._just_placed: Stake | None = None

    # Where things lie

    def spots(self) -> Mapping[str, Box]:
        return horseshoe.BOXES

    def chips_at(self, spot: str, box: Box) -> tuple[float, float]:
        if spot == CALL:
            return box.cx, box.cy + 22
        return (box.cx, box.cy) if spot in COVERS else (box.x + 36, box.cy)

    def place(self, pile: str, index: int, count: int) -> Place | None:
        # The last deck's final turn leaves the table as the new deck begins.
        view = self.stage.view
        if pile in (*_TURN, "hock") and not set(view.cards(pile)) <= set(view.seen[1:]):
            return None
        return _PILES.get(pile, _PILES["soda"])

    # Drawing

    def draw_felt(self, canvas: Canvas) -> None:
        self.draw_border(canvas, FRAME)
        for rank, place in PLACES.items():
            canvas.card(Card(rank, "S"), place)
        for name, ranks in COVERS.items():
            if len(ranks) > 1 and self.stage.view.rules.combinations:
                canvas.disc(horseshoe.BOXES[name].cx, horseshoe.BOXES[name].cy, 11, None, "gold")
        if self.stage.view.rules.side_spots == "none":
            canvas.text(self.stage.view.table.name.upper(), 486, 152, 46, "gold", "centre", "title")
            canvas.text(
                "The first card of each turn loses, and the second wins", 486, 196, 21, "muted", "centre"
            )
        for pile, (label, ink) in _TURN.items():
            canvas.panel(_PILES[pile].box.inset(2), "shadow", "dim_gold", 8, opacity=0.16)
            canvas.text(label, _PILES[pile].x, 268, 25, ink, "centre", "title")
        abacus.draw_frame(canvas, self.casekeeper)

    def draw(self, canvas: Canvas) -> None:
        view = self.stage.view
        is_hock = bool(view.piles.get("hock")) and self.place("hock", 0, 1)
        canvas.text("Hock" if is_hock else "Soda", _PILES["soda"].x, 268, 21, "muted", "centre", "title")
        self.draw_casekeeper(canvas)
        if not self.stage.odds_shown:
            canvas.text("key T", PLACES[10].x + 14, PLACES[10].box.bottom + 18, 17, "muted")
        for pile, (_, ink) in _TURN.items():
            for card in view.cards(pile) if len(view.seen) > 1 else ():
                self._draw_ring(canvas, card, ink)
        for rank in COVERS.get(self.stage.pointed, ()):
            canvas.panel(PLACES[rank].box.inset(-3), None, "gold", 10, 5)
        self._draw_footnotes(canvas)

    def _draw_ring(self, canvas: Canvas, card: Card, ink: Ink) -> None:
        """Round the rank that has just lost or won, with a sign for those who cannot tell the colours."""
        ring = PLACES[card.rank].box.inset(-7)
        canvas.panel(ring, None, ink, 14, 3.5)
        x = ring.x if ink == "lose" else ring.right
        canvas.disc(x, ring.y - 3, 24, ink)
        canvas.text("+" if ink == "win" else "–", x, ring.y - 4, 23, "rail", "centre", bold=True)

    def draw_casekeeper(self, canvas: Canvas) -> None:
        """The beads, and the dead ranks dimmed on the layout."""
        view = self.stage.view
        canvas.still(
            self.casekeeper, view.seen, partial(abacus.draw_beads, canvas, self.casekeeper, view.seen)
        )
        for rank, count in enumerate(view.counts(), 1):
            if not count:
                canvas.panel(PLACES[rank].box, "rail", None, 8, opacity=0.68)

    def _draw_footnotes(self, canvas: Canvas) -> None:
        stage, box = self.stage, self.footnote
        turn = rules.turns_dealt(stage.view.seen)
        progress = f"Turn {turn} of {rules.TURNS}" if turn else "A new deck"
        room = box.w - 24 - canvas.text(progress, box.right, box.cy, 21, align="right")
        note = stage.odds_remark or self._note_on(stage.pointed)
        if self._just_placed and stage.view.rules.clock:
            note = "Copper that bet? Y does, and N leaves it."
        canvas.text(note or self.hint, box.x, box.cy, 21, "gold" if note else "muted", fit=room)

    def _note_on(self, name: str) -> str:
        options = self.stage.options
        spot = next((spot for spot in options.spots if spot.name == name != CALL), None)
        if spot is None or options.blind:
            return ""
        ranks = ", ".join(RANKS[rank - 1] for rank in COVERS.get(name, ()))
        covers = f" covers {ranks}" if spot.family and spot.label != name else ""
        return (
            spot.warning or spot.closed or f"{spot.label}{covers}. Limit {money(spot.limit, options.unit)}."
        )

    def draw_spot(self, canvas: Canvas, spot: Spot, box: Box, lit: bool) -> None:
        ink: Ink = "ivory" if lit else "gold"
        if spot.name not in COVERS:
            canvas.panel(box, "shadow", ink, 8, 2.5 if lit else 1.5, 0.16)
        if spot.name == CALL:
            picks = [
                stake.pick
                for stake in self.stage.view.stakes
                if stake.spot == CALL and stake.purse == self.stage.options.purse
            ]
            canvas.text(
                picks[0].replace(" ", ", ") if picks else "Call",
                box.cx,
                box.y + 28,
                25,
                "gold",
                "centre",
                "title",
                fit=box.w - 14,
            )
            canvas.text(f"key {_CALL_KEY}", box.cx, box.cy + 22, 19, align="centre")
        elif spot.name not in COVERS:
            x = box.cx + 40 * (spot.name in self.stage.occupied())
            canvas.text(
                "High card" if spot.name == "high" else spot.label,
                x,
                box.cy - 11,
                25,
                "gold",
                "centre",
                "title",
            )
            canvas.text(
                f"{spot.key} {spot.name}  ·  {spot.copper_key} {spot.copper.lower()}",
                x,
                box.cy + 16,
                18,
                align="centre",
            )
        elif lit and len(COVERS[spot.name]) > 1:
            canvas.disc(box.cx, box.cy, 20, ink)

    def draw_reversal(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        canvas.copper(x, y, size)

    def draw_over(self, canvas: Canvas) -> None:
        self._caller.draw(canvas)

    # Input

    def offers(self) -> Sequence[Offer]:
        return [offer._replace(key=_CALL_KEY) if offer.verb == CALL else offer for offer in super().offers()]

    def take_offer(self, offer: Offer) -> bool:
        if offer.verb == CALL:
            self._caller.open()
        return offer.verb == CALL

    def press(self, key: Key) -> bool:
        if self._caller.is_open:
            return self._caller.press(key)
        bet, taken = self._just_placed, [offer.key for offer in self.offers()]
        if not bet or key.name not in ("Y", "N") or key.name in taken:
            return False
        # Coppering it once nets the bet off, and twice reverses it.
        copper = Move.bet(bet.spot, bet.cents // 100, copper=True)
        if key.name == "Y" and self.stage.play(copper):
            self.stage.play(copper)
        self._just_placed = None
        return True

    def moved(self) -> None:
        self._caller.close()
        stage, before = self.stage, self._stakes
        self._stakes, self._just_placed = stage.view.stakes, None
        for stake in () if stage.playing or stage.results else set(self._stakes) - set(before):
            was = sum(_signed(old) for old in before if (old.spot, old.purse) == (stake.spot, stake.purse))
            if stake.spot != CALL and _signed(stake) > was:
                self._just_placed = stake._replace(cents=_signed(stake) - was)

    @property
    def busy(self) -> bool:
        return self._caller.is_open


def _signed(stake: Stake) -> int:
    return -stake.cents if stake.copper else stake.cents
