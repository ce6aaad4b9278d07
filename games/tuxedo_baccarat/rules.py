"""How a round of baccarat, chemin de fer or punto banco is dealt and paid."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tuxedo.kit import JOKER, Card, Dealer, HouseRules, Message, Occasion, Offer, Refusal, Stake, money
from tuxedo_baccarat.variants import PAYS, SIDE_SPOTS, VARIANTS, Pair, Pays, Variant, switched, variant_at

NATURAL = 8
OPTION = 5
"""A player's hand draws below this total, stands above it, and chooses on it."""
BEHIND_THE_CUT = 14
HIT = Offer("hit", "Hit", "H", aliases=("card", "draw", "twist", "take a card", "another card"))
STAND = Offer("stand", "Stand", "S", aliases=("stay", "stick", "no card", "stand pat"))
NATURALS = {8: Occasion("A natural eight"), 9: Occasion("A natural nine")}


class Line(NamedTuple):
    """A line of the house's drawing table."""

    thirds: tuple[int | None, ...]
    """The values of the answered hand's third card; `None` if it stood."""
    draws_to: int
    label: str


DRAWING_TABLE = (
    Line((None,), 5, "stood"),
    Line((0, 1), 3, "drew 0 or 1"),
    Line((2, 3), 4, "drew 2 or 3"),
    Line((4, 5), 5, "drew 4 or 5"),
    Line((6, 7), 6, "drew 6 or 7"),
    Line((8,), 2, "drew 8"),
    Line((9,), 3, "drew 9"),  # On 3 the house has the option, and takes it.
)
LINE_AGAINST = {third: line for line in DRAWING_TABLE for third in line.thirds}


@dataclass(frozen=True)
class State:
    asking: str = ""
    """The hand on 5 that waits for the player's choice."""
    answered: str = ""
    """The hand that the house answered in the last round."""
    beads: str = ""
    """This shoe's rounds, by the winning hand's initial, with T for a tie."""
    last_shoe: str = ""
    """The beads of a shoe that has just ended, on show until the next deal."""
    player_pairs: tuple[int, ...] = ()
    banker_pairs: tuple[int, ...] = ()
    """Which of the beads on show had a pair in each hand, counting from 0."""
    burned: int = 0
    """How many cards left this shoe unseen, after its first."""
    in_match: bool = False
    """No bet may steer the cards: a hand on 5 draws, and of two hands the house answers Right."""


BaccaratDealer = Dealer[HouseRules, State]


def value(rank: int) -> int:
    return rank if rank < 10 else 0


def by_value(counts: Iterable[int]) -> list[int]:
    """Counts of each rank, ace first, as counts of each value."""
    values = [0] * 10
    for rank, count in enumerate(counts, 1):
        values[value(rank)] += count
    return values


def total(cards: Iterable[Card]) -> int:
    return sum([value(card.rank) for card in cards]) % 10


def line_against(hand: tuple[Card, ...]) -> Line:
    return LINE_AGAINST[value(hand[2].rank) if len(hand) > 2 else None]


def answered_hand(stakes: Sequence[Stake]) -> str:
    """The hand with more money on it, and Right if they are equal."""
    backed = _backed(stakes)
    if len(backed) == 1:
        return backed[0]
    return max(backed[::-1], key=lambda hand: sum(it.cents for it in stakes if hand in PAYS[it.spot].hands))


def _answered(dealer: BaccaratDealer, variant: Variant) -> str:
    return variant.hands[-1] if dealer.state.in_match else answered_hand(dealer.seated_stakes)


def _backed(stakes: Sequence[Stake]) -> list[str]:
    """The hands that have money on them, Left first. Only a free hand has no stake."""
    return sorted({hand for stake in stakes for hand in PAYS[stake.spot].hands}) or ["player"]


def chooser(hand: str, stakes: Sequence[Stake], players: Sequence[str]) -> str | None:
    """Who chooses for a hand on 5: the largest stake that wants it to win, and of equals the earliest seat.

    One who bets alone chooses for every hand. With `None`, the hand draws.
    """
    seated = [stake for player in players for stake in stakes if stake.purse == player]
    if len(seated) > 1:
        seated = [it for it in seated if hand in PAYS[it.spot].hands and PAYS[it.spot].ahead > 0]
    return max(seated, key=lambda stake: stake.cents).purse if seated else None


def burns(first: Card) -> int:
    return min(first.rank, 10)


def burn(dealer: BaccaratDealer) -> int:
    """Open a fresh shoe as the house rules say. Gives how many cards are burned unseen."""
    count = burns(dealer.deal("burn")) if switched(dealer.rules).burn else 0
    for _ in range(count):
        dealer.burn()
    return count


def stack(dealer: BaccaratDealer, cards: Sequence[Card]) -> None:
    """Put these cards next after the burn, which is made of others."""
    dealer.stack(cards)
    if switched(dealer.rules).burn:
        others = dealer.undealt[len(cards) :]
        if not others or len(others) <= burns(others[0]):
            raise Refusal(f"The burn takes up to 11 cards, and --deal leaves it {len(others)}.")
        dealer.stack((*others[: 1 + burns(others[0])], *cards))


def deal_free_hand(dealer: BaccaratDealer, player: str) -> None:
    own = [stake for stake in dealer.stakes if stake.purse == player]
    if down := sum(stake.cents for stake in own):
        returned = Message("The {} that you had down goes back to your pot.", money(down))
        dealer.say("A free hand", returned, to=player)
    for stake in own:
        dealer.lift(stake)
    deal(dealer)


def deal(dealer: BaccaratDealer) -> None:
    variant = variant_at(dealer.table.id, dealer.rules)
    dealer.sweep()
    totals = dict.fromkeys((*variant.hands, variant.house), 0)
    for _ in range(2):
        for hand in totals:
            totals[hand] = (totals[hand] + value(dealer.deal(hand, hand == variant.house).rank)) % 10
    if max(totals.values()) >= NATURAL:
        dealer.reveal(variant.house)
        _settle(dealer, variant, totals, natural=True)
    else:
        _play(dealer, variant, variant.hands, totals)


def choose(dealer: BaccaratDealer, hit: bool) -> None:
    variant, hand = variant_at(dealer.table.id, dealer.rules), dealer.state.asking
    if hit:
        dealer.deal(hand)
    totals = {name: total(dealer.cards(name)) for name in (*variant.hands, variant.house)}
    _play(dealer, variant, variant.hands[variant.hands.index(hand) + 1 :], totals)


def _play(dealer: BaccaratDealer, variant: Variant, hands: tuple[str, ...], totals: dict[str, int]) -> None:
    """Play the hands still to act, then the house, unless one must first ask."""
    asks = variant.option and not dealer.state.in_match
    for hand in hands:
        if totals[hand] == OPTION and asks and chooser(hand, dealer.stakes, dealer.players) is not None:
            dealer.state = State(hand, dealer.state.answered, dealer.state.beads)
            return
        if totals[hand] <= OPTION:
            totals[hand] = (totals[hand] + value(dealer.deal(hand).rank)) % 10
    house = variant.house
    dealer.reveal(house)
    if totals[house] <= line_against(dealer.cards(_answered(dealer, variant))).draws_to:
        totals[house] = (totals[house] + value(dealer.deal(house).rank)) % 10
    _settle(dealer, variant, totals, natural=False)


def _settle(dealer: BaccaratDealer, variant: Variant, totals: dict[str, int], natural: bool) -> None:
    seated, house = dealer.seated_stakes, totals[variant.house]
    backed, answered = _backed(seated), _answered(dealer, variant)
    ends_shoe = _meet_the_cut_card(dealer) or dealer.left <= variant.reshuffle_at
    rarity = None
    for stake in dealer.stakes:
        gain, why = _gain(dealer, variant.pays(stake.spot), totals, house)
        dealer.settle(stake, stake.cents * gain // 100, why)
        if why and gain and stake in seated:
            rarity = Occasion(why.capitalize(), 2)

    told = backed[0] if len(backed) == 1 else answered
    margin = totals[told] - house
    winner = told if margin > 0 else variant.house if margin < 0 else "tie"
    if len(backed) > 1:
        result = PAYS["cheval"].per_dollar(totals, house)
        mixed = "A stand-off" if all(stake.spot == "cheval" for stake in seated) else "Each hand for itself"
        headline = "Both hands win" if result > 0 else "House beats both" if result < 0 else mixed
    else:
        headline = f"{winner.title()} wins" if margin else "A tie"
    scores = ", ".join([f"{hand.title()} {score}" for hand, score in totals.items()])
    won = [hand for hand in backed if totals[hand] > house]
    lost = [hand for hand in backed if totals[hand] < house]
    if len(backed) in (len(won), len(lost)):
        (lost if won else won).append(variant.house)
    best = max([totals[hand] for hand in won], default=0)
    occasion = NATURALS.get(best) if natural else rarity
    dealer.finish(headline, f"{scores}, on a natural" if natural else scores, won, lost, occasion)

    state = dealer.state
    beads = state.beads + winner[0].upper()
    pairs = ((), ()) if variant.option else _pairs_so_far(dealer)
    if ends_shoe:
        dealer.shuffle()
        dealer.state = State("", answered, "", beads, *pairs, burn(dealer))
    else:
        dealer.state = State("", answered, beads, "", *pairs, state.burned)


def _gain(dealer: BaccaratDealer, pays: Pays, totals: Mapping[str, int], house: int) -> tuple[int, str]:
    """Cents per dollar, with the cause if the totals alone do not tell it."""
    if unless := pays.unless:
        cards = dealer.cards(unless.hand)
        if isinstance(unless, Pair):
            if _is_pair(cards):
                return unless.gain, ""
        elif len(cards) == 3 and totals[unless.hand] == unless.total > min(totals.values()):
            return unless.gain, f"a three-card {unless.total}"
    return pays.per_dollar(totals, house), ""


def _is_pair(cards: Sequence[Card]) -> bool:
    return cards[0].rank == cards[1].rank


def _pairs_so_far(dealer: BaccaratDealer) -> tuple[tuple[int, ...], tuple[int, ...]]:
    state = dealer.state
    player, banker = (state.player_pairs, state.banker_pairs) if state.beads else ((), ())
    this = (len(state.beads),)
    return player + this * _is_pair(dealer.cards("player")), banker + this * _is_pair(dealer.cards("banker"))


def _meet_the_cut_card(dealer: BaccaratDealer) -> bool:
    """Announce it if it came out in this round. Gives whether it was out before, which ends the shoe."""
    if not switched(dealer.rules).cut_card or dealer.left >= BEHIND_THE_CUT:
        return False
    if dealer.left + len(dealer.cards("player") + dealer.cards("banker")) < BEHIND_THE_CUT:
        return True
    dealer.say("The cut card is out", "This round is finished, and one more ends the shoe.")
    return False


def check(dealer: BaccaratDealer) -> None:
    variant, state = VARIANTS[dealer.table.id], dealer.state
    hands = (*variant.hands, variant.house)
    initials = {hand[0].upper() for hand in hands} | {"T"}
    if not set(state.beads + state.last_shoe) <= initials or 4 * len(state.beads) > len(dealer.seen):
        raise ValueError("its bead plate does not fit the shoe")
    rounds = range(len(state.beads or state.last_shoe))
    if any(
        list(pairs) != [at for at in rounds if at in pairs]
        for pairs in (state.player_pairs, state.banker_pairs)
    ):
        raise ValueError("its pairs do not fit its bead plate")
    if state.burned != 52 * dealer.table.decks - dealer.left - len(dealer.seen) - 2 * bool(state.asking):
        raise ValueError("its burn does not fit the shoe")
    if any(
        stake.spot == spot.name and stake.cents > spot.limit for stake in dealer.stakes for spot in SIDE_SPOTS
    ):
        raise ValueError("a side bet is past its limit")
    if state.answered not in ("", *variant.hands) or any(len(dealer.cards(hand)) > 3 for hand in hands):
        raise ValueError("its hands are not this table's")
    if not state.asking:
        if dealer.left <= variant.reshuffle_at:
            raise ValueError("its shoe is too short for a round")
        return
    asked = chooser(state.asking, dealer.stakes, dealer.players)
    if state.asking not in variant.hands or not variant.option or asked is None:
        raise ValueError("it waits for a choice that this round cannot have")
    to_act = hands[hands.index(state.asking) :]
    if total(dealer.cards(state.asking)) != OPTION or any(len(dealer.cards(hand)) != 2 for hand in to_act):
        raise ValueError("its hands do not fit a choice on 5")
    if dealer.left < len(to_act):
        raise ValueError("its shoe is too short to finish the round")


def check_seen(seen: Sequence[Card], in_shoe: int, reshuffle_at: int) -> None:
    """Refuse cards that cannot be supposed out of a shoe that is still in play."""
    if JOKER in seen:
        raise Refusal("A baccarat shoe holds no joker.")
    if 0 <= (left := in_shoe - len(seen)) <= reshuffle_at:
        raise Refusal(f"A round needs {reshuffle_at + 1} cards in the shoe, and that leaves {left}.")
