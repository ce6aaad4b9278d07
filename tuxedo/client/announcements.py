"""What the croupier says of a move. The window, text mode and the history all read this one stream."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from tuxedo.client.snapshot import AnyView, Snapshot, manages
from tuxedo.kit import POT, Message, Options, Stake, Who, Whose, joined, listed, money, sentences
from tuxedo.kit.events import Drawn, Event, Finished, Said, Settled, Shuffled
from tuxedo.kit.messages import addressed
from tuxedo.kit.reducer import replay
from tuxedo.kit.table import Piles

_TOLD_ONE_BY_ONE = 3


class Announcement(NamedTuple):
    kind: Literal["remark", "result", "shuffle"]
    at: int
    """The index of the event that it goes with."""
    headline: str
    sentence: str
    piles: Piles
    """What lay on the table as it was said."""
    drawn: tuple[int, ...] = ()
    """With a result, the balls or dice that came since the one before."""
    rolled: bool = False
    """They are all dice."""

    @property
    def words(self) -> str:
        """What the croupier says, which leaves out the cards."""
        return sentences(self.headline, self.sentence)

    @property
    def cards(self) -> str:
        numbers = f"{how_drawn(self.rolled)} {' '.join(map(str, self.drawn))}" if self.drawn else ""
        return "; ".join(filter(None, [cards_in_words(self.piles), numbers]))


def announce(view: AnyView, options: Options, events: Sequence[Event]) -> Iterator[Announcement]:
    """What is said to one player, given the table as they had it before the events.

    Bets that are decided and numbers that are drawn are told with the round's end, or on their own if the
    round goes on.
    """
    drawn, settled = list[Drawn](), list[Settled]()
    ends = [at for at, event in enumerate(events) if isinstance(event, Drawn | Settled | Finished)]
    for at, event in enumerate(events):
        view = replay(view, event)
        match event:
            case Drawn():
                drawn.append(event)
            case Settled() if manages(view, options, event.stake.purse):
                settled.append(event)
            case Shuffled():
                yield Announcement("shuffle", at, "The cards are shuffled", "", {})
            case Said(headline, detail):
                yield Announcement("remark", at, headline, detail, view.piles)
        if type(event) is Finished:
            headline, reason = event.headline, event.reason
        elif (drawn or settled) and at == ends[-1]:
            headline, reason = "A bet is decided" if settled else "Nothing is decided", "The round goes on"
        else:
            continue
        sentence = _sentence(reason, settled, view, options)
        numbers, rolled = tuple(it.number for it in drawn), all(it.sides for it in drawn)
        yield Announcement("result", at, headline, sentence, view.piles, numbers, rolled and bool(drawn))
        drawn, settled = [], []


def how_drawn(rolled: bool) -> str:
    return "Rolled" if rolled else "Drawn"


def purchase(cents: int) -> str:
    return f"The cashier hands you {money(cents)}."


def cards_in_words(piles: Piles) -> str:
    told = []
    for pile, cards in piles.items():
        runs = groupby(cards, key=bool)
        words = [" ".join(map(str, run)) if face_up else "face down" for face_up, run in runs]
        told.append(f"{pile.capitalize()} {' '.join(words)}")
    return "; ".join(told)


def piles_on_show(table: Snapshot) -> Piles:
    """Once a new deck has begun, the old one's last cards are left out."""
    view = table.view
    if not view.seen or table.options.mid_round:
        return view.piles
    unplaced, current = Counter(view.seen), []
    for pile in reversed(list(view.piles)):
        if not Counter(view.cards(pile)) <= unplaced:
            break
        unplaced -= Counter(view.cards(pile))
        current.append(pile)
    return {pile: cards for pile, cards in view.piles.items() if pile in current}


def stake_label(stake: Stake, options: Options) -> str:
    spot = next((spot for spot in options.spots if spot.name == stake.spot), None)
    label = stake.spot.capitalize() if spot is None else spot.copper if stake.copper else spot.label
    # A stake that was saved has only the letters of its pick, and the game's offer knows how they are said.
    picks = (it for offer in options.offers for blank in offer.blanks for it in blank.choices)
    return joined([label, stake.pick and next((it for it in picks if it == stake.pick), stake.pick)], " ")


def stake_in_words(stake: Stake, options: Options) -> str:
    return Message("{} on {}", money(stake.cents, options.unit), stake_label(stake, options))


def stakes_in_words(stakes: Sequence[Stake], options: Options) -> str:
    """Each with the name of its purse, unless that is the one whose money bets now."""
    told = [
        joined([it.purse * (it.purse != options.purse), stake_in_words(it, options)], " ") for it in stakes
    ]
    return joined(told, ", ")


def _sentence(reason: str, settled: list[Settled], view: AnyView, options: Options) -> str:
    if sum(manages(view, options, purse) for purse in view.purses) > 1:
        clauses = [
            addressed(_in_all(it, options, it[0].stake.purse), view.viewer) for it in _by_cause(settled)
        ]
    elif len(settled) > _TOLD_ONE_BY_ONE:
        clauses = [
            f"on {len(bets)} bets " + _in_all(bets, options) if bets[1:] else _clause(bets[0], options)
            for bets in _by_cause(settled)
        ]
    else:
        clauses = [_clause(bet, options) for bet in settled]
    if riding := sum(manages(view, options, stake.purse) for stake in view.stakes):
        clauses.append("one bet rides" if riding == 1 else f"{riding} bets ride")
    return sentences(joined([reason, listed(clauses, "and")], ": "))


def _clause(bet: Settled, options: Options) -> str:
    stake, gain, why = bet
    on = Message("on {}{}", stake_label(stake, options), _in_brackets(why))
    staked, change = money(stake.cents, options.unit), money(abs(gain), options.unit)
    if gain > 0:
        return Message("you win {} {}", change, on)
    if gain == 0:
        return Message("your {} {} comes back", staked, on)
    if gain == -stake.cents:
        return Message("you lose {} {}", staked, on)
    return Message("the house takes {} of your {} {}", change, staked, on)


def _by_cause(settled: list[Settled]) -> list[list[Settled]]:
    """Each purse's bets, in a group for each reason that decided them."""
    purses, groups = [bet.stake.purse for bet in settled], dict[tuple[str, str], list[Settled]]()
    for bet in sorted(settled, key=lambda bet: purses.index(bet.stake.purse)):
        groups.setdefault((bet.stake.purse, bet.why), []).append(bet)
    return list(groups.values())


def _in_all(bets: list[Settled], options: Options, player: str = POT) -> str:
    gain, staked = sum(bet.gain for bet in bets), sum(bet.stake.cents for bet in bets)
    change, why = money(abs(gain), options.unit), _in_brackets(bets[0].why)
    if not gain:
        return Message("{}{}", Who(player, "break even"), why)
    if all(-bet.stake.cents < bet.gain < 0 for bet in bets):
        whole = money(staked, options.unit)
        return Message("the house takes {} of {} {}{}", change, Whose(player), whole, why)
    return Message("{} {}{}", Who(player, "win" if gain > 0 else "lose"), change, why)


def _in_brackets(why: str) -> str:
    return why and Message(" ({})", why)
