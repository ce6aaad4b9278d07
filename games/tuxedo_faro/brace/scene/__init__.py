"""A crooked table: the dealer and the company across a faro layout, with the deck's turns under it."""

from collections.abc import Mapping, Sequence
from functools import partial

from tuxedo.kit import Offer, money
from tuxedo.window.kit import Box, Canvas, Ink, Key, Place, Stage
from tuxedo_faro.brace import descriptions
from tuxedo_faro.brace.scene import account, places, room, showdown, signs, turns
from tuxedo_faro.brace.scene.notebook import Notebook
from tuxedo_faro.brace.scene.places import BOX, LOSER, NOTES, PAGE, SEATS, SHOE, TOOLS, WINNER
from tuxedo_faro.brace.state import DEN, PURSE, BraceState
from tuxedo_faro.brace.verdict import BOUNTY, FINE
from tuxedo_faro.scene import abacus, dealing_box
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.scene import CrookedScene

_AT_HAND = ("accuse", "inspect", "tabs", "tip", "snow", "review", "notebook")
_AT_BRACE = "Many early splits. A deck that runs short. High never winning on a J, Q or K."
_TAB = 32
"""The room for the player's own count after each rod of the casekeeper."""
_ACCOUNT_KEY = "T"


class BraceScene(CrookedScene):
    shoe = SHOE
    plaque = places.PLAQUE
    card_width = LOSER.width
    chip_size = 46
    boxes = places.BOXES
    sideboard = places.SIDEBOARD
    casekeeper = places.CASEKEEPER
    footnote = places.FOOTNOTE
    ranks = places.RANKS
    ten_key = ranks[10].box.right + 5, ranks[10].box.bottom - 16

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._notebook = Notebook(stage)
        self._at_den = stage.view.table.id == DEN
        self._warned = self._account_is_open = False

    def reserved_keys(self) -> str:
        return "FGIPW" if self.stage.view.table.id == DEN else "P"

    @property
    def _in_review(self) -> bool:
        return self.stage.view.state.phase == "review" and not self.stage.playing

    # Where things lie

    def spots(self) -> Mapping[str, Box]:
        return {} if self._in_review or self._notebook.is_open else super().spots()

    def chips_at(self, spot: str, box: Box) -> tuple[float, float]:
        x, y = super().chips_at(spot, box)
        return x, min(y, box.bottom - 12)  # The spot for a call is lower here than at other tables.

    def place(self, pile: str, index: int, count: int) -> Place | None:
        return super().place(pile, index, count) and {"loser": LOSER, "hock": SHOE}.get(pile, WINNER)

    def home(self, purse: str) -> tuple[float, float]:
        return places.PURSE.cx, places.PURSE.cy

    def burned(self) -> int:
        """Once the box is empty, everyone can see that it is."""
        view = self.stage.view
        return sum(view.counts()) if view.state.phase == "last-word" else 0

    def hint(self) -> str:
        state = self.stage.view.state
        if state.mastered < state.known:
            return f"To catch next: {METHODS[state.met[-1]].title.lower()}. Keep a bet down, and watch."
        return "A catch pays only once he has cheated you, so keep a bet down."

    # Drawing

    def draw_felt(self, canvas: Canvas) -> None:
        room.draw_room(canvas)
        self.draw_layout(canvas)
        for slot in (LOSER, WINNER):
            canvas.panel(slot.box.inset(2), None, "faint", 10)
        canvas.text("Loses", LOSER.x, 97, 23, "lose", "centre", "title")
        abacus.draw_frame(canvas, self.casekeeper, _TAB)
        if not self._at_den:
            canvas.paragraph(_AT_BRACE, canvas.board(TOOLS, "Watch for"), 23)

    def draw(self, canvas: Canvas) -> None:
        if self._in_review:
            return
        view = self.stage.view
        room.draw_people(canvas, self.stage)
        signs.draw_box(canvas, BOX, "front" in view.state.latest_signs)
        super().draw(canvas)
        purse = money(view.purses[PURSE])
        canvas.text(f"Your purse: {purse}", places.PURSE.x, places.PURSE.cy, 24, fit=places.PURSE.w + 10)
        turns.draw(canvas, self.stage)
        if self._at_den and not self._notebook.is_open:
            canvas.still(TOOLS.inset(-1), self.stage.options.offers, partial(self._draw_tools, canvas))

    def draw_labels(self, canvas: Canvas) -> None:
        view = self.stage.view
        if view.cards("soda") and dealing_box.place(view, "soda"):
            soda = "Soda: the first card, which does not count"
            canvas.text(soda, self.plaque.right - 12, self.plaque.cy, 21, "muted", "right", fit=400)
        else:
            canvas.text("Wins", WINNER.x, 97, 23, "win", "centre", "title")

    def draw_sideboard(self, canvas: Canvas) -> None:
        view = self.stage.view
        canvas.still(self.casekeeper, (view.seen, view.state), partial(self._draw_casekeeper, canvas))
        canvas.still(NOTES, view.state, partial(_draw_notes, canvas, view.state))
        if whisper := view.state.latest_signs.get("tip"):
            room.draw_speech(canvas, whisper, Box(1160, 312, 420, 40), SEATS["casekeeper"], 24)

    def _draw_casekeeper(self, canvas: Canvas) -> None:
        view = self.stage.view
        abacus.draw_beads(canvas, self.casekeeper, view.seen, self.false_beads(), _TAB)
        if "tabs" in view.state.bought:
            abacus.draw_tabs_by_rods(canvas, self.casekeeper, view.seen, _TAB)
            canvas.text("Your tabs are on paper", 1574, 530, 20, "muted", "right")

    def _draw_tools(self, canvas: Canvas) -> None:
        offers = {offer.verb: offer for offer in self.stage.options.offers[1:]}
        for row, offer in enumerate(offers[verb] for verb in _AT_HAND if verb in offers):
            box, press = TOOLS._replace(y=TOOLS.y + row * 37.4, h=35), partial(self.stage.offer, offer.verb)
            lit = canvas.hotspot(offer.verb, box, press, label=offer.label, key=offer.key, radius=3)
            _draw_tool(canvas, offer, box, lit)

    def draw_over(self, canvas: Canvas) -> None:
        view = self.stage.view
        if self._in_review:
            shown = view.state, view.purses, self._account_is_open, self._notebook.is_open
            canvas.still(PAGE, shown, partial(self._draw_review, canvas))
        else:
            signs.draw_on_box(canvas, BOX, signs.on_show(self.stage))
        if self._notebook.is_open:
            self._notebook.draw(canvas)

    def _draw_review(self, canvas: Canvas) -> None:
        (account if self._account_is_open else showdown).draw(canvas, self.stage.view)
        account.draw_standing(canvas, self.stage.view)
        if not self._notebook.is_open:
            label, box = "Back" if self._account_is_open else "Turn by turn", Box(1336, 690, 236, 40)
            canvas.button(label, box, self._turn_the_page, _ACCOUNT_KEY)

    # Input

    def offers(self) -> Sequence[Offer]:
        offers = super().offers()
        return [offer for offer in offers if offer.verb == "accuse"] if self._notebook.accusing else offers

    def take_offer(self, offer: Offer) -> bool:
        if self._notebook.accusing:
            self._notebook.accuse()
        elif offer.verb == "accuse":
            self._notebook.begin_accusing()
        elif self.stage.view.state.phase == "last-word" and offer.verb == "review" and not self._warned:
            self._warned = True  # The key that has dealt every turn must not also give up the catch.
            self.stage.say("Was he honest?", "The cards have run out. X accuses him, and Enter lets him go.")
        else:
            return super().take_offer(offer)
        return True

    def press(self, key: Key) -> bool:
        if self._notebook.is_open:
            return self._notebook.press(key)
        if self._in_review and (key.name == _ACCOUNT_KEY or (key.name == "escape" and self._account_is_open)):
            self._turn_the_page()
            return True
        return super().press(key)

    def _turn_the_page(self) -> None:
        self._account_is_open = not self._account_is_open

    def moved(self) -> None:
        super().moved()
        self._notebook.moved()
        self._warned = self._account_is_open = False

    @property
    def busy(self) -> bool:
        return super().busy or self._notebook.is_open


def _draw_tool(canvas: Canvas, offer: Offer, box: Box, lit: bool) -> None:
    canvas.panel(box, "faint" if lit and not offer.closed else "rail", "faint" if offer.closed else "gold", 8)
    canvas.text(offer.label, box.x + 10, box.cy, 23, "dim_gold" if offer.closed else "gold", fit=box.w - 44)
    canvas.text(offer.key, box.right - 9, box.cy, 20, "muted", "right")


def _draw_notes(canvas: Canvas, state: BraceState) -> None:
    """What holds for the whole deck, and no picture shows."""
    lines = [descriptions.shuffle(state)]
    if state.box_found:
        use = "he has used it on you" if "used" in state.latest_signs else "he has not used it yet"
        lines.append(f"{METHODS[state.box_found].title}: {use}.")
    elif "sound" in state.latest_signs:
        lines.append(f"The box has no mirror{', sand or needle' * ('apart' in state.bought)}.")
    terms = f"A right accusation pays {money(BOUNTY)}.", f"A wrong one costs {money(FINE)}."
    canvas.panel(NOTES, "rail", "dim_gold", 8)
    for row, line in enumerate(list(filter(None, lines)) or terms):
        ink: Ink = "ivory" if any(lines) else "muted"
        canvas.text(line, NOTES.x + 12, NOTES.y + 15 + 26 * row, 23, ink, fit=NOTES.w - 24)
