"""What each choice is worth, given the regulars' habits. Every figure is exact."""

from dataclasses import replace

from tuxedo.kit import Move, Odds, Worth, money
from tuxedo_baccarat.banco import chances, dealing, staking
from tuxedo_baccarat.banco.expectation import per_dollar, ways_to_bank
from tuxedo_baccarat.banco.options import BANKS
from tuxedo_baccarat.banco.regulars import ALWAYS, COIN, NEVER, habits_of, portrait
from tuxedo_baccarat.banco.state import BANK, DOLLAR, HAND, BancoView, banker, does
from tuxedo_baccarat.rules import by_value, total

_VERBS = {ALWAYS: "hit", NEVER: "stand"}


def odds(view: BancoView) -> Odds | None:
    """`None` where the viewer has nothing to choose."""
    state, counts = view.state, by_value(view.counts())
    if state.asking:
        chooses = view.viewer == dealing.asked_player(view) and dealing.asked_draws(view) == COIN
        return _hit_or_stand(view, counts) if chooses else None
    if view.viewer == banker(view):
        return _deal_or_pass(view, counts) if state.bank else _new_banks(view, counts)
    return _against_the_bank(view, counts) if state.bank and view.viewer in view.players else None


def _bank_worth(counts: list[int], cover: staking.Cover, label: str) -> Worth:
    """For each dollar covered, played in the best of the four ways."""
    ways = []
    for draws in ways_to_bank(habits_of(cover.holder).five if cover.stakes else ALWAYS):
        given = {choice: _VERBS[getattr(draws, choice)] for choice in dealing.BANKERS_CHOICES.values()}
        ways.append(_worth(BANK, label, chances.before_the_deal(counts, draws), **given))
    return max(ways, key=lambda way: way.expected)


def _against_the_bank(view: BancoView, counts: list[int]) -> Odds:
    bankers, bets = habits_of(banker(view)), list[Worth]()
    own = staking.staked(view).get(view.viewer) or min(staking.room(view), DOLLAR)
    if (holder := staking.coming_cover(view, {view.viewer: own}).holder) != view.viewer:
        found = chances.before_the_deal(counts, bankers._replace(five=habits_of(holder).five))
        bets.append(_worth(HAND, does(holder, "play"), found, holder=portrait(holder)))
    if not staking.may_call_banco(view):
        return Odds(tuple(bets), "You can only watch this round.", Move("pass"))
    for five, verb in _VERBS.items():
        found = chances.before_the_deal(counts, bankers._replace(five=five))
        bets.append(_worth(HAND, f"You play, {verb} on 5", found, five=verb))
    return Odds(tuple(bets), _at_best("a bet", bets))


def _new_banks(view: BancoView, counts: list[int]) -> Odds:
    bets = []
    for dollars in BANKS:
        cover = staking.coming_cover(view._replace(state=replace(view.state, bank=dollars * DOLLAR)))
        worth = _bank_worth(counts, cover, f"A bank of ${dollars}")
        holder = [("holder", portrait(cover.holder))] if cover.stakes else []
        bets.append(worth._replace(given=(*worth.given, *holder)))
    return Odds(tuple(bets), _at_best("a bank", bets))


def _deal_or_pass(view: BancoView, counts: list[int]) -> Odds:
    state, cover = view.state, staking.coming_cover(view)
    deal = _bank_worth(counts, cover, "Play on" if state.wins else "Deal")
    bets = deal, Worth(BANK, "Take it and pass", 0.0, deviation=0.0)
    average = f"On average this round {_change(deal.expected * cover.total)}."
    if not state.wins:
        return Odds(bets, average)
    best = Move("deal" if deal.expected * cover.total > 0 else "pass")
    return Odds(bets, f"{average} Earlier wins make no difference.", best)


def _hit_or_stand(view: BancoView, counts: list[int]) -> Odds:
    state, cover, bets = view.state, staking.cover(view), dict[str, Worth]()
    for habit, verb in _VERBS.items():
        if (third := dealing.third_card(view)) is None:
            found = chances.on_five(counts, habits_of(banker(view))._replace(five=habit))
        else:
            own = total(view.cards(BANK))
            found = chances.as_banker(counts, habits_of(cover.holder), own, third, habit == ALWAYS)
        bets[verb] = _worth(state.asking, verb.title(), found)
    (_, other), (verb, best) = sorted(bets.items(), key=lambda pair: pair[1].expected)
    saved = (best.expected - other.expected) * cover.stakes.get(view.viewer, cover.total)
    advice = f"{best.label}: it saves {_amount(saved)}." if saved else "Hit or stand: it makes no difference."
    return Odds(tuple(bets.values()), advice, Move(verb))


def _worth(side: str, label: str, found: chances.WinChances, **given: str) -> Worth:
    decided = (per_dollar(side, 1, 0), found.hand), (per_dollar(side, 0, 1), found.bank)
    return Worth.of(side, label, [*decided, (0, 1 - sum(found))], **given)


def _at_best(subject: str, bets: list[Worth]) -> str:
    best = max(bet.expected for bet in bets)
    return f"At best {subject} {_change(best * 100 * DOLLAR)} in $100. Passing is free."


def _change(cents: float) -> str:
    return f"{'gains' if cents > 0 else 'loses'} {_amount(abs(cents))}" if cents else "breaks even"


def _amount(cents: float) -> str:
    return money(round(cents), exact=True) if round(cents) else "less than a cent"
