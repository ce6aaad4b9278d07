"""The table in words, for text mode and for the scene's panels."""

from tuxedo.kit import money
from tuxedo_baccarat.banco import staking, table
from tuxedo_baccarat.banco.play import BANKERS_CHOICES
from tuxedo_baccarat.banco.regulars import ALWAYS, COIN, NEVER, TEMPERAMENTS
from tuxedo_baccarat.banco.state import (
    HAND,
    MOST_BANK,
    PLAYER,
    SEATS,
    BancoView,
    State,
    after_commission,
    capital,
    name,
    whose,
)
from tuxedo_baccarat.rules import LINE_AGAINST, value

_HABITS = {ALWAYS: "draws", NEVER: "stands", COIN: "tosses a coin"}


def describe(view: BancoView) -> list[str]:
    state = view.state
    if state.asking:
        return [question(view), _introduction(view)]
    purses = ", ".join(f"{state.name(seat)} {money(state.purse(seat))}" for seat in range(1, SEATS))
    lines = [*state.news, f"From your right: {purses}."]
    if state.bank:
        cover = staking.cover(state, staking.own_stake(view.stakes))
        stakes = ", ".join(f"{state.name(seat)} {money(cents)}" for seat, cents in cover.stakes.items())
        bank = f"{capital(whose(state.who(state.banker)))} bank is {money(state.bank)}, and {record(state)}."
        lines.append(f"{bank} {'Banco' if cover.banco else 'Against it'}: {stakes}.")
        if state.banker == PLAYER or not (state.wins or view.stakes):
            lines.append(_introduction(view))
    return [*lines, question(view)]


def record(state: State) -> str:
    times = {1: "once", 2: "twice"}.get(state.wins, f"{state.wins} times")
    return f"has won {times}" if state.wins else "is new"


def opponent(view: BancoView) -> int:
    """The regular whose cards the player's money would meet."""
    state = view.state
    return staking.cover(state).holder if state.banker == PLAYER else state.banker


def habits(who: str) -> str:
    five, three, four = (_HABITS[habit] for habit in TEMPERAMENTS[who].draws)
    mixed = f"{three} with 3 against a 9 and {four} with 5 against a 4"
    return f"{capital(five)} on 5. As banker, {f'{three} at both choices' if three == four else mixed}."


def character(who: str) -> str:
    return f"{TEMPERAMENTS[who].manner} {habits(who)}"


def _introduction(view: BancoView) -> str:
    who = view.state.who(opponent(view))
    return f"You face {name(who)}. {character(who)}"


def drawing(view: BancoView) -> str:
    """The rule that the cards in play are following."""
    lying = view.piles.get(HAND, ())
    if len(lying) < 3 or lying[2] is None:
        return (
            "Nearer 9 wins. Two cards that make 8 or 9 end the round.\n"
            "The hand draws on 0 to 4, and chooses on 5. If it stands, the bank draws on 0 to 5."
        )
    third = value(lying[2].rank)
    draws_to = LINE_AGAINST[third].draws_to
    rule = (
        f"0 to {draws_to - 1}, and chooses on {draws_to}"
        if (draws_to, third) in BANKERS_CHOICES
        else f"0 to {draws_to}"
    )
    return f"The hand has drawn a card worth {third}. Against that, the bank draws on {rule}."


def question(view: BancoView) -> str:
    """What is asked of the player, and what hangs on it."""
    state = view.state
    if state.asking == HAND:
        return "On 5 the choice is yours: take one more card, or stand. Nearer 9 wins."
    if state.asking:
        return f"With {table.holding(view)} the banker chooses: take one more card, or stand."
    return _ask_the_banker(state) if state.banker == PLAYER else _ask_for_a_stake(view)


def _ask_the_banker(state: State) -> str:
    if not state.bank:
        return "Put up $50 to $500 for the others to stake against. While it wins, it grows."
    cover = staking.cover(state)
    rival = capital(state.name(cover.holder))
    faces = f"{rival} calls banco." if cover.banco else f"The table covers {money(cover.total)}."
    won, left = state.bank + after_commission(cover.total), state.bank - cover.total
    return (
        f"{faces} Win, and the bank is {money(won)}. Lose, and you keep {money(left) if left else 'nothing'}."
    )


def _ask_for_a_stake(view: BancoView) -> str:
    state, own = view.state, staking.own_stake(view.stakes)
    cover, room = staking.cover(state, own), min(staking.uncovered(state), MOST_BANK)
    holder, bank = capital(state.name(cover.holder)), money(state.in_play)
    if cover.holder == PLAYER:
        return (
            f"Banco! You alone play for all {bank}."
            if cover.banco
            else "Yours is the largest stake, so you play the hand."
        )
    if cover.banco and staking.may_call_banco(state):
        return f"{holder} calls banco, but you have first call, if you want all {bank}."
    if cover.banco:
        return f"{holder} calls banco, and plays alone for all {bank}."
    if own:
        least = staking.least_to_hold(state)
        take_over = f" With {money(least)} down, you would." if least <= room else ""
        return f"{holder} has the largest stake, and plays the hand for you.{take_over}"
    banco = f"call banco and play alone for all {bank}"
    return (
        f"Stake up to {money(room)} against the bank, or {banco}."
        if room
        else f"The bank is covered, but you may {banco}."
    )
