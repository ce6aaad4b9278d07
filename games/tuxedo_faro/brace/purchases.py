"""What a player at the den can pay for: a look at the box, paper tabs, and a word from the casekeeper."""

from dataclasses import replace

from tuxedo.kit import Chance, Offer, money
from tuxedo_faro.brace import play
from tuxedo_faro.brace.state import PURSE, BraceDealer, BraceState, BraceView, Tool
from tuxedo_faro.sleights.base import MethodKind
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import MethodName, Sign

PRICES: dict[Tool, int] = {"inspect": 20_00, "apart": 60_00, "tabs": 10_00, "tip": 25_00}
_FINDS: dict[Tool, tuple[MethodName, ...]] = {"inspect": ("mirror",), "apart": ("sand", "needle")}
"""A two-card box is locked before it is handed over."""
_SOUND = {
    "inspect": "You looked the box over, and it has no mirror.",
    "apart": "You took the box apart, and it has no mirror, sand or needle.",
}
_WHISPERS: dict[MethodKind, str] = {
    "cards": "I did not care for that shuffle.",
    "box": "I would not trust that box.",
    "company": "Mind the company that you keep.",
}
_NOTHING = "I have seen nothing amiss."


def offers(view: BraceView) -> list[Offer]:
    def priced(tool: Tool, offer: Offer, used_up: str, done: bool = False) -> Offer:
        price = money(PRICES[tool])
        closed = "" if view.purses[PURSE] >= PRICES[tool] else f"That costs {price}."
        done = done or tool in view.state.bought
        return offer._replace(label=f"{offer.label}, " + price, closed=used_up if done else closed)

    look = _next_look(view.state)
    inspecting = Offer("inspect", "Take apart" if look == "apart" else "Inspect", "I")
    return [
        priced(look, inspecting, "There is nothing more to find in the box.", bool(view.state.box_found)),
        priced("tabs", Offer("tabs", "Keep tabs", "W"), "You are already keeping tabs."),
        priced(
            "tip",
            Offer("tip", "Buy a hint", "G", aliases=("tip keeper",)),
            "The casekeeper has no more to say.",
        ),
    ]


def _next_look(state: BraceState) -> Tool:
    return "apart" if "inspect" in state.bought else "inspect"


def inspect(dealer: BraceDealer) -> None:
    tool = _next_look(dealer.state)
    rigged = next((name for name in _FINDS[tool] if name in dealer.state.crooked), None)
    turn = len(dealer.state.gains)
    _buy(dealer, tool, Sign(turn, "found", rigged) if rigged else Sign(turn, "sound", _SOUND[tool]))
    play.note_use_of_box(dealer)
    dealer.say("The box is rigged" if rigged else "You find nothing", inspection_result(dealer.state))


def keep_tabs(dealer: BraceDealer) -> None:
    _buy(dealer, "tabs")
    dealer.say(
        "Paper and pencil",
        "For this deck you keep tabs: your own count of the cards that are out. The odds come with it.",
    )


def tip(dealer: BraceDealer) -> None:
    """He notices two cheats in three, and imagines one in four square decks. Paid off, he sees nothing."""
    state = dealer.state
    chance, whisper = Chance(f"{state.key}/tip"), _NOTHING
    if "casekeeper" not in state.crooked and chance.below(12) < (8 if state.crooked else 3):
        whisper = _WHISPERS[METHODS[chance.choice(state.crooked or state.met)].kind]
    _buy(dealer, "tip", Sign(len(state.gains), "tip", whisper))
    dealer.say("The casekeeper murmurs", whisper)


def inspection_result(state: BraceState) -> str:
    """What inspecting it has shown; empty if it has not been inspected."""
    if not state.box_found:
        return state.latest_signs.get("sound", "")
    box, used = METHODS[state.box_found], "used" in state.latest_signs
    worked = (
        "He has used it on you."
        if used
        else "He has not used it yet. Keep betting: a catch pays only once he has."
    )
    return f"{box.title}: {box.found}. {worked}"


def _buy(dealer: BraceDealer, tool: Tool, *signs: Sign) -> None:
    state = dealer.state
    dealer.fund(PURSE, dealer.purses[PURSE] - PRICES[tool])
    dealer.state = replace(state, bought=(*state.bought, tool), signs=(*state.signs, *signs))
