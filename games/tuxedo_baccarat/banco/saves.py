"""A table read from a save: bringing one of format 2 up to date, and checking that play could reach it."""

from typing import Any

from tuxedo.kit import POT, HouseRules, Stake, Table, View
from tuxedo_baccarat.banco import dealing, staking
from tuxedo_baccarat.banco.banking import LEAST_BANK, MOST_BANK
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS, portrait
from tuxedo_baccarat.banco.state import BANK, DOLLAR, HAND, SEATS, BancoDealer, State, banker
from tuxedo_baccarat.rules import NATURAL, total

_NAMES = {"": POT} | {portrait(regular): regular for regular in TEMPERAMENTS}


def upgrade(saved: dict[str, Any], table: Table) -> dict[str, Any]:
    """Format 2 had the regulars' money in the state and none of their stakes, and no card had a holder."""
    state = saved.get("state", {})
    if "regulars" not in state:
        return saved
    purses = {_NAMES[regular["who"]]: regular["purse"] for regular in state.pop("regulars")}
    players, shoe, bank, last = [POT, *purses], state.pop("banker"), state["bank"], state["last"]
    state |= {"shoe": shoe, "waiting": [_NAMES[who] for who in state["waiting"]]}
    last |= {"holder": _NAMES[last["holder"]], "banker": _NAMES[last["banker"]]}
    if "first_call" in state:
        state["first_call"] = players[state["first_call"]]

    own = tuple(Stake(**stake) for stake in saved.setdefault("stakes", []))
    facts = State(shoe=shoe, bank=bank, wins=state["wins"], first_call=state.get("first_call"))
    cover = staking.coming_cover(View(table, HouseRules(), facts, (), {}, own, purses, POT, tuple(players)))
    if shoe:
        saved["stakes"].append({"spot": BANK, "cents": bank, "purse": players[shoe]})
    for player, cents in cover.stakes.items():
        if player != POT:
            saved["stakes"].append({"spot": HAND, "cents": cents, "purse": player})
            purses[player] -= cents

    if side := state["asking"]:  # The player's own two cards lay face up.
        seen = saved["seen"].split()[::-1]
        for card in saved["piles"][side].split():
            seen.remove(card)
            saved["hidden"].append([side, card])
        saved["piles"][side] = "?? ??"
        saved |= {"seen": " ".join(seen[::-1]), "holders": {HAND: cover.holder, BANK: players[shoe]}}
    return saved | {"players": players, "purses": purses}


def check(dealer: BancoDealer) -> None:
    _check_company(dealer)
    _check_money(dealer)
    if dealer.state.asking:
        _check_hands(dealer)
    elif dealer.left <= dealing.RESHUFFLE_AT:
        raise ValueError("its shoe is too short for a round")


def _check_company(dealer: BancoDealer) -> None:
    state, seated = dealer.state, {*dealer.players}
    if sorted([*dealer.purses, *state.waiting]) != sorted(TEMPERAMENTS) or {*dealer.purses} - seated:
        raise ValueError("its regulars are not this table's")
    if not len(seated) == len(state.last.gains) == SEATS or state.shoe not in range(SEATS):
        raise ValueError("it names a seat that cannot be")
    if state.first_call not in {None, *seated} - {banker(dealer)}:
        raise ValueError("it gives first call to a player who cannot have it")
    if any(staking.means(dealer, it) < LEAST_BANK for it in dealer.purses if it != banker(dealer)):
        raise ValueError("a regular's purse holds an impossible sum")


def _check_money(dealer: BancoDealer) -> None:
    state, against = dealer.state, staking.staked(dealer)
    is_up = LEAST_BANK <= state.put_up <= min(state.bank, MOST_BANK)
    to_come = state.bank == state.put_up == 0 and not state.asking
    if not (is_up or to_come) or state.wins < 0 or bool(state.wins) != (state.bank > state.put_up):
        raise ValueError("its bank is not one that the table takes")
    allowed = [Stake(BANK, state.bank, purse=banker(dealer))] if is_up else []
    for player, cents in against.items():
        within_limit = cents <= staking.MOST_STAKE or cents == state.in_play or player in TEMPERAMENTS
        if player != banker(dealer) and within_limit and cents <= state.in_play and not cents % DOLLAR:
            allowed.append(Stake(HAND, cents, purse=player))
    if sorted(dealer.stakes) != sorted(allowed):
        raise ValueError("its stakes do not fit its bank")


def _check_hands(dealer: BancoDealer) -> None:
    """`dealer.cards` gives the face-down cards last."""
    face_down, still_to_draw = (None, None), 2 if dealer.state.asking == HAND else 1
    if (
        (dealer.piles[HAND][:2], dealer.piles[BANK]) != (face_down, face_down)
        or len(dealer.piles[HAND]) + still_to_draw > 4
        or max(total(dealer.cards(side)[-2:]) for side in (HAND, BANK)) >= NATURAL
        or dealer.left < still_to_draw
        or staking.cover(dealer).stakes != staking.staked(dealer)
    ):
        raise ValueError("its hands do not fit the choice that it waits for")
