"""What a player at the den can pay for: a look at the box, paper tabs, and a word from the casekeeper."""

from dataclasses import replace

from tuxedo.kit import Chance, Offer, money
from tuxedo_faro.brace import play
from tuxedo_faro.brace.state import PURSE, BraceDealer, BraceView, State, Tool
from tuxedo_faro.sleights.bench import Kind
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import Name, Sign

PRICES: dict[Tool, int] = {"inspect": 20_00, "apart": 60_00, "tabs": 10_00, "tip": 25_00}
_FINDS: dict[Tool, tuple[Name, ...]] = {"inspect": ("mirror",), "apart": ("sand", "needle")}
"""A two-card box is locked before it is handed over."""
_SOUND = {
    "inspect": "You looked the box over, and it has no mirror.",
    "apart": "You took the box apart, and it has no mirror, sand or needle.",
}
_WHISPERS: dict[Kind, str] = {
    "cards": "I did not care for that shuffle.",
    "box": "I would not trust that box.",
    "company": "Mind the company that you keep.",
}
_NOTHING = "I have seen nothing amiss."


def offers(view: BraceView) -> list[Offer]:
    state = view.state
    boxed: Tool = "apart" if "inspect" in state.bought else "inspect"
    found = any(sign.kind == "found" for sign in state.signs)
    wares: tuple[tuple[Tool, str, str, str, str], ...] = (
        (
            boxed,
            "inspect",
            "Take apart" if boxed == "apart" else "Inspect",
            "I",
            "The box has no more to show.",
        ),
        ("tabs", "tabs", "Keep tabs", "W", "You are already keeping tabs."),
        ("tip", "tip", "Tip keeper", "G", "The casekeeper has no more to say."),
    )
    made = []
    for tool, verb, label, key, spent in wares:
        price = money(PRICES[tool])
        closed = "" if view.purses[PURSE] >= PRICES[tool] else f"That costs {price}."
        done = tool in state.bought or (found and tool == boxed)
        made.append(Offer(verb, f"{label}, {price}", key, spent if done else closed))
    return made


def inspect(dealer: BraceDealer) -> None:
    tool: Tool = "apart" if "inspect" in dealer.state.bought else "inspect"
    gaff = next((name for name in _FINDS[tool] if name in dealer.state.crooked), None)
    turn = len(dealer.state.gains)
    _buy(dealer, tool, Sign(turn, "found", gaff) if gaff else Sign(turn, "sound", _SOUND[tool]))
    play.watch_the_gaff(dealer)
    dealer.say("A gaffed box" if gaff else "The box seems sound", of_the_box(dealer.state))


def keep_tabs(dealer: BraceDealer) -> None:
    _buy(dealer, "tabs")
    dealer.say("Paper and pencil", "For this deck you have tabs of your own, and the count and the odds.")


def tip(dealer: BraceDealer) -> None:
    """He notices two cheats in three, and imagines one in four square decks. Paid off, he sees nothing."""
    state = dealer.state
    chance, whisper = Chance(f"{state.key}/tip"), _NOTHING
    if "casekeeper" not in state.crooked and chance.below(12) < (8 if state.crooked else 3):
        whisper = _WHISPERS[METHODS[chance.choice(state.crooked or state.met)].kind]
    _buy(dealer, "tip", Sign(len(state.gains), "tip", whisper))
    dealer.say("The casekeeper murmurs", whisper)


def of_the_box(state: State) -> str:
    """What inspecting it has shown; empty if it has not been inspected."""
    kinds = {sign.kind: sign.detail for sign in state.signs}
    gaff = next((method for name, method in METHODS.items() if name == kinds.get("found")), None)
    if gaff is None:
        return kinds.get("sound", "")
    worked = (
        "It has been used on you." if "used" in kinds else "It is unused so far: bet, and let it rob you."
    )
    return f"{gaff.title}: {gaff.found}. {worked}"


def _buy(dealer: BraceDealer, tool: Tool, *signs: Sign) -> None:
    state = dealer.state
    dealer.fund(PURSE, dealer.purses[PURSE] - PRICES[tool])
    dealer.state = replace(state, bought=(*state.bought, tool), signs=(*state.signs, *signs))
