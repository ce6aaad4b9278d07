"""Puts a move into words: what happened, and why the money moved."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tuxedo.engine.replay import replay
from tuxedo.engine.seat import AnyView, Seat
from tuxedo.kit import POT, Options, Stake, money
from tuxedo.kit.events import Drawn, Event, Finished, Said, Settled
from tuxedo.kit.refusal import listed

_TOLD_ONE_BY_ONE = 3


class Remark(NamedTuple):
    headline: str
    sentence: str
    cards: str
    """What lay on the table as it was said."""
    ends_round: bool


def remarks(before: Seat, events: Sequence[Event]) -> Iterator[Remark]:
    """One for each `Said` and `Finished` among the events, in order."""
    view, drawn, settled = before.view, list[str](), list[Settled]()
    for event in events:
        view = replay(view, event)
        match event:
            case Drawn(number):
                drawn.append(str(number))
            case Settled():
                settled.append(event)
            case Said(headline, detail):
                yield Remark(headline, detail, cards_in_words(view), False)
            case Finished(headline, reason):
                cards = cards_in_words(view) or (f"Drawn {' '.join(drawn)}" if drawn else "")
                yield Remark(headline, _sentence(reason, settled, view, before.options), cards, True)
                settled = []


def cards_in_words(view: AnyView) -> str:
    return "; ".join(
        f"{pile.capitalize()} {' '.join(str(card or '??') for card in cards)}"
        for pile, cards in view.piles.items()
    )


def stake_label(stake: Stake, options: Options) -> str:
    spot = next((spot for spot in options.spots if spot.name == stake.spot), None)
    label = stake.spot.capitalize() if spot is None else spot.copper if stake.copper else spot.label
    return f"{label} {stake.pick}".strip()


def stakes_in_words(stakes: Sequence[Stake], options: Options) -> str:
    return ", ".join(
        f"{f'{stake.purse} ' if stake.purse != options.purse else ''}"
        f"{money(stake.cents, options.unit)} on {stake_label(stake, options)}"
        for stake in stakes
    )


def _sentence(reason: str, settled: list[Settled], view: AnyView, options: Options) -> str:
    shared = len(view.purses) > 1
    if shared:
        clauses = [_in_all(purse, bets, options) for purse, bets in _by_purse(settled).items()]
    elif len(settled) > _TOLD_ONE_BY_ONE:
        clauses = [f"on {len(settled)} bets {_in_all(POT, settled, options)}"]
    else:
        clauses = [_clause(bet, options) for bet in settled]
    if view.stakes:
        clauses.append("one bet rides" if len(view.stakes) == 1 else f"{len(view.stakes)} bets ride")
    return f"{reason}: {listed(clauses, 'and')}." if clauses else f"{reason}."


def _clause(bet: Settled, options: Options) -> str:
    stake, gain, why = bet
    on = f"on {stake_label(stake, options)}{f' ({why})' if why else ''}"
    staked, change = money(stake.cents, options.unit), money(abs(gain), options.unit)
    if gain > 0:
        return f"you win {change} {on}"
    if gain == 0:
        return f"your {staked} {on} comes back"
    return (
        f"you lose {staked} {on}"
        if gain == -stake.cents
        else f"the house takes {change} of your {staked} {on}"
    )


def _by_purse(settled: list[Settled]) -> dict[str, list[Settled]]:
    purses = dict.fromkeys(bet.stake.purse for bet in settled)
    return {purse: [bet for bet in settled if bet.stake.purse == purse] for purse in purses}


def _in_all(purse: str, bets: list[Settled], options: Options) -> str:
    gain, staked = sum(bet.gain for bet in bets), sum(bet.stake.cents for bet in bets)
    who, ending, whose = ("you", "", "your") if purse == POT else (purse, "s", f"{purse}'s")
    whys = ", ".join(dict.fromkeys(bet.why for bet in bets if bet.why))
    change, why = money(abs(gain), options.unit), f" ({whys})" if whys else ""
    if not gain:
        return f"{who} break{ending} even{why}"
    if all(-bet.stake.cents < bet.gain < 0 for bet in bets):
        return f"the house takes {change} of {whose} {money(staked, options.unit)}{why}"
    return f"{who} {'win' if gain > 0 else 'lose'}{ending} {change}{why}"
