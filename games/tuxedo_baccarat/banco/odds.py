"""What each choice is worth, given the regulars' habits. Every figure is exact."""

from dataclasses import replace
from math import sqrt

from tuxedo.kit import Move, Odds, Worth, money
from tuxedo_baccarat.banco import chances, staking
from tuxedo_baccarat.banco.chances import Chances
from tuxedo_baccarat.banco.play import BANKERS_CHOICES
from tuxedo_baccarat.banco.regulars import ALWAYS, NEVER
from tuxedo_baccarat.banco.state import BANK, DOLLAR, HAND, PLAYER, BancoView, State, capital
from tuxedo_baccarat.banco.table import BANKS
from tuxedo_baccarat.banco.worth import meeting, per_dollar, ways_to_bank
from tuxedo_baccarat.rules import by_value, total, value

_VERBS = {ALWAYS: "hit", NEVER: "stand"}


def odds(view: BancoView) -> Odds:
    state, counts = view.state, by_value(view.counts())
    if state.asking:
        return _hit_or_stand(view, counts)
    if state.banker != PLAYER:
        return _against_the_bank(view, counts)
    return _deal_or_pass(state, counts) if state.bank else _new_banks(state, counts)


def _bank_worth(counts: list[int], five: float, label: str) -> Worth:
    """For each dollar covered, against a holder with this habit on 5, played in the best of the four ways."""
    ways = []
    for draws in ways_to_bank(five):
        given = [(choice, _VERBS[getattr(draws, choice)]) for choice in BANKERS_CHOICES.values()]
        ways.append(_worth(BANK, label, chances.before_the_deal(counts, draws), *given))
    return max(ways, key=lambda way: way.expected)


def _against_the_bank(view: BancoView, counts: list[int]) -> Odds:
    state, own = view.state, staking.own_stake(view.stakes)
    banker, bets = state.temperament(state.banker).draws, list[Worth]()
    room = staking.uncovered(state)
    holder = staking.cover(state, own or min(room, DOLLAR)).holder
    if holder != PLAYER:
        found = chances.before_the_deal(counts, meeting(state.temperament(holder).draws.five, banker))
        bets.append(
            _worth(HAND, f"{capital(state.name(holder))} plays", found, ("holder", state.who(holder)))
        )
    if not staking.may_call_banco(state):
        return Odds(tuple(bets), "You can only watch this round.", Move("pass"))
    for five, verb in _VERBS.items():
        found = chances.before_the_deal(counts, meeting(five, banker))
        bets.append(_worth(HAND, f"You play, {verb} on 5", found, ("five", verb)))
    return Odds(tuple(bets), _at_best("a stake", bets))


def _new_banks(state: State, counts: list[int]) -> Odds:
    bets = []
    for dollars in BANKS:
        holder = staking.cover(replace(state, bank=dollars * DOLLAR)).holder
        worth = _bank_worth(counts, state.temperament(holder).draws.five, f"A bank of ${dollars}")
        bets.append(worth._replace(given=(*worth.given, ("holder", state.who(holder)))))
    return Odds(tuple(bets), _at_best("a bank", bets))


def _deal_or_pass(state: State, counts: list[int]) -> Odds:
    cover = staking.cover(state)
    deal = _bank_worth(
        counts, state.temperament(cover.holder).draws.five, "Play on" if state.wins else "Deal"
    )
    bets = deal, Worth(BANK, "Take it and pass", 0.0, deviation=0.0)
    average = f"On average this round {_change(deal.expected * cover.total)}."
    if not state.wins:
        return Odds(bets, average)
    return Odds(bets, f"{average} Past wins foretell nothing.", Move("deal" if deal.expected > 0 else "pass"))


def _hit_or_stand(view: BancoView, counts: list[int]) -> Odds:
    state, bets = view.state, []
    cover = staking.cover(state, staking.own_stake(view.stakes))
    for habit, verb in _VERBS.items():
        if state.asking == HAND:
            found = chances.on_five(counts, meeting(habit, state.temperament(state.banker).draws))
        else:
            own, third = total(view.cards(BANK)), value(view.cards(HAND)[0].rank)
            found = chances.as_banker(
                counts, state.temperament(cover.holder).draws, own, third, habit == ALWAYS
            )
        bets.append(_worth(state.asking, verb.title(), found))
    other, best = sorted(bets, key=lambda bet: bet.expected)
    saved = (best.expected - other.expected) * cover.stakes.get(PLAYER, cover.total)
    advice = f"{best.label}: it saves {_amount(saved)}." if saved else "Hit or stand: it makes no difference."
    return Odds(tuple(bets), advice, Move(best.label.lower()))


def _worth(side: str, label: str, found: Chances, *given: tuple[str, str]) -> Worth:
    win, lose = found if side == HAND else found[::-1]
    expected, prize = per_dollar(side, *found), max(per_dollar(side, 1, 0), per_dollar(side, 0, 1))
    deviation = sqrt(max(win * prize**2 + lose - expected**2, 0))
    return Worth(side, label, expected, win, lose, given=given, deviation=deviation)


def _at_best(subject: str, bets: list[Worth]) -> str:
    best = max(bet.expected for bet in bets)
    return f"At best {subject} {_change(best * 100 * DOLLAR)} in $100. Passing is free."


def _change(cents: float) -> str:
    return f"{'gains' if cents > 0 else 'loses'} {_amount(abs(cents))}" if cents else "breaks even"


def _amount(cents: float) -> str:
    return money(round(cents), exact=True) if round(cents) else "less than a cent"
