"""A crooked table: a faro layout with the deck's turns under it, and what has been noticed beside it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from tuxedo.kit import RANKS, Offer, money
from tuxedo.window.kit import Box, Canvas, Key, Stage
from tuxedo_faro.brace import descriptions
from tuxedo_faro.brace.descriptions import MARKS
from tuxedo_faro.brace.scene import account, signs, turns
from tuxedo_faro.brace.scene.notebook import Notebook
from tuxedo_faro.brace.state import DEN, PURSE, BraceView
from tuxedo_faro.brace.verdict import BOUNTY, FINE
from tuxedo_faro.sleights import decks, people
from tuxedo_faro.sleights.base import counted
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.scene import PURSES, CrookedScene

_PURSE = PURSES._replace(h=78)
_NOTICED = _PURSE._replace(y=_PURSE.bottom + 6, h=PURSES.h - _PURSE.h - 6)
_TOOLS = Box(866, 84, 190, 44)
_AT_HAND = ("accuse", "inspect", "tabs", "tip", "snow", "review")
_AT_BRACE = (
    "Early splits. A short deck, if you have bet $50. High or Low never winning on a court card.\n"
    f"Accuse rightly for {money(BOUNTY)}; wrongly, pay {money(FINE)}."
)


class BraceScene(CrookedScene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._notebook = Notebook(stage)
        self._at_den = stage.view.table.id == DEN
        self._warned = False

    def reserved_keys(self) -> str:
        return "FGIPW" if self.stage.view.table.id == DEN else "P"

    @property
    def _in_review(self) -> bool:
        return self.stage.view.state.phase == "review" and not self.stage.playing

    def spots(self) -> Mapping[str, Box]:
        return {} if self._in_review or self._notebook.is_open else super().spots()

    def home(self, purse: str) -> tuple[float, float]:
        return _PURSE.cx, _PURSE.cy

    def burned(self) -> int:
        """Once the box is empty, everyone can see that it is."""
        view = self.stage.view
        return sum(view.counts()) if view.state.phase == "last-word" else 0

    def hint(self) -> str:
        state = self.stage.view.state
        if state.mastered < state.known:
            return f"Catch the newest method, {METHODS[state.met[-1]].title.lower()}. N opens your notebook."
        return "A cheat pays only once it has been used, so keep a bet down."

    # Drawing

    def draw_sign(self, canvas: Canvas) -> None:
        if not self._at_den:
            super().draw_sign(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self._in_review:
            return
        super().draw(canvas)
        turns.draw(canvas, self.stage)
        if self._at_den and not self._notebook.is_open:
            offers = {offer.verb: offer for offer in self.stage.options.offers}
            for row, offer in enumerate(offers[verb] for verb in _AT_HAND if verb in offers):
                box, press = _TOOLS._replace(y=_TOOLS.y + row * 49), partial(self.stage.offer, offer.verb)
                lit = canvas.hotspot(offer.verb, box, press, label=offer.label, key=offer.key)
                _draw_tool(canvas, offer, box, lit)

    def draw_sideboard(self, canvas: Canvas) -> None:
        super().draw_sideboard(canvas)
        view = self.stage.view
        shown = view.state, view.purses
        canvas.still(PURSES, shown, partial(self._draw_standing, canvas))
        if "tabs" in view.state.bought:
            self.draw_tabs(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self._in_review:
            account.draw(canvas, self.stage.view)
        elif self._at_den:
            signs.draw_on_box(canvas, self.stage)
        if self._notebook.is_open:
            self._notebook.draw(canvas)

    def _draw_standing(self, canvas: Canvas) -> None:
        view = self.stage.view
        state, purse = view.state, money(view.purses[PURSE], exact=True)
        canvas.panel(_PURSE, "rail", "dim_gold", 12)
        canvas.text("Purse", _PURSE.x + 16, _PURSE.y + 25, 21, "muted")
        canvas.text(purse, _PURSE.right - 16, _PURSE.y + 25, 29, align="right", fit=190)
        canvas.text("Decks", _PURSE.x + 16, _PURSE.y + 57, 21, "muted")
        judged = f"{state.record.right} right, {state.record.wrong} wrong"
        canvas.text(judged, _PURSE.right - 16, _PURSE.y + 57, 21, align="right", fit=190)
        room = canvas.board(_NOTICED, "Noticed" if self._at_den else "Watch for").inset(-4)
        canvas.paragraph("\n".join(_noticed(view)) if self._at_den else _AT_BRACE, room, 21)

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
            self.stage.say("Was it square?", "The cards have run out. X accuses, and Enter lets the deck go.")
        else:
            return super().take_offer(offer)
        return True

    def press(self, key: Key) -> bool:
        return self._notebook.press(key) if self._notebook.is_open else super().press(key)

    def moved(self) -> None:
        super().moved()
        self._notebook.moved()
        self._warned = False

    @property
    def busy(self) -> bool:
        return super().busy or self._notebook.is_open


def _draw_tool(canvas: Canvas, offer: Offer, box: Box, lit: bool) -> None:
    canvas.panel(box, "faint" if lit and not offer.closed else "rail", "faint" if offer.closed else "gold", 8)
    canvas.text(offer.label, box.x + 10, box.cy, 21, "dim_gold" if offer.closed else "gold", fit=box.w - 40)
    canvas.text(offer.key, box.right - 9, box.cy, 18, "muted", "right")


def _noticed(view: BraceView) -> list[str]:
    """What `descriptions` tells in text, cut down to fit. What will not wait comes first."""
    state, kinds, lines = view.state, view.state.latest_signs, []
    if state.phase == "last-word" and (beads := descriptions.beads_to_play(view)):
        lines.append(f"Box empty, {counted(beads, 'bead')} left")
    if "tabs" in state.bought and (odd := descriptions.disputed(view)):
        lines.append(f"Tabs differ on {odd}")
    if moves := [sign for sign in state.signs if sign.kind in ("moved", "robbed")]:
        lines.append(f"Turn {moves[-1].turn}: moved {moves[-1].detail}")
    if twins := decks.twin_ranks(state.signs):
        shuffle = "Woven" if "weave" in kinds else "Riffled"
        lines.append(f"{shuffle}; twins {' '.join(RANKS[rank - 1] for rank in twins)}")
    lines += ["The box has a thick front"] * ("front" in kinds)
    if "cappers" in state.met:
        lines.append("Strangers won {} of {}".format(*people.strangers_luck(state.signs)))
    if state.box_found:
        use = "used on you" if "used" in kinds else "unused so far"
        lines.append(f"{METHODS[state.box_found].title}: {use}")
    elif "sound" in kinds:
        lines.append("No mirror, sand or needle" if "apart" in state.bought else "No mirror in the box")
    lines += [f"“{kinds['tip']}”"] if "tip" in kinds else []
    if marks := Counter(MARKS[sign.kind] for sign in state.signs if sign.kind in MARKS):
        lines.append(", ".join(f"{mark} {times}" for mark, times in marks.items()).capitalize())
    return lines or ["Nothing yet. What you see on a turn is marked under it."]
