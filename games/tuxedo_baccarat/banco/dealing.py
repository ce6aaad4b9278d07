"""The cards of one round. Each side's first two are seen only by the player who holds them."""

from dataclasses import replace

from tuxedo.kit import Capital, Card, Message, Occasion, Whose
from tuxedo_baccarat.banco import banking, staking
from tuxedo_baccarat.banco.regulars import ALWAYS, COIN, NEVER, DrawingHabits
from tuxedo_baccarat.banco.state import (
    BANK,
    HAND,
    BancoDealer,
    BancoTable,
    State,
    banker,
    does,
    is_only_person,
)
from tuxedo_baccarat.rules import LINE_AGAINST, NATURAL, NATURALS, OPTION, total, value

RESHUFFLE_AT = 6
LONG_RUN = 3
"""The wins that make a bank the talk of the table."""
BANKERS_CHOICES = {(3, 9): "three_against_nine", (5, 4): "five_against_four"}
"""The field of `DrawingHabits` that decides, by the bank's total and the value of the hand's third card."""
_UNDECIDED = DrawingHabits(COIN, COIN, COIN)


def hand_draws(draws: DrawingHabits, own: int) -> float:
    """The chance that the hand takes a card. Its own total is all that its holder goes by."""
    return draws.five if own == OPTION else ALWAYS if own < OPTION else NEVER


def bank_draws(draws: DrawingHabits, own: int, third: int | None) -> float:
    """The same for the banker, who also sees the hand's third card, if it drew one."""
    if third is not None and (own, third) in BANKERS_CHOICES:
        return float(getattr(draws, BANKERS_CHOICES[own, third]))
    return ALWAYS if own <= LINE_AGAINST[third].draws_to else NEVER


def asked_draws(table: BancoTable, draws: DrawingHabits = _UNDECIDED) -> float:
    """The same for the side that is asked. By default it is `COIN` just where the rules leave a choice."""
    own = total(table.cards(table.state.asking))
    return hand_draws(draws, own) if table.state.asking == HAND else bank_draws(draws, own, third_card(table))


def third_card(table: BancoTable) -> int | None:
    """The value of the card that the hand drew."""
    return next((value(card.rank) for card in table.piles.get(HAND, ())[2:] if card), None)


def asked_player(table: BancoTable) -> str:
    return staking.cover(table).holder if table.state.asking == HAND else banker(table)


def deal(dealer: BancoDealer) -> None:
    cover = staking.cover(dealer)
    dealer.sweep()
    for _ in range(2):
        dealer.deal(HAND, holder=cover.holder)
        dealer.deal(BANK, holder=banker(dealer))
    for player in staking.staked(dealer):
        banking.restake(dealer, player, HAND, cover.stakes.get(player, 0))
    if max(total(dealer.cards(HAND)), total(dealer.cards(BANK))) >= NATURAL:
        _show_down(dealer)
    else:
        _ask(dealer, replace(dealer.state, asking="hand"))


def answer(dealer: BancoDealer, hit: bool) -> None:
    side = dealer.state.asking
    if side == HAND and not _plays_alone(dealer):
        dealer.say(does(asked_player(dealer), "ask for a card" if hit else "stand"))
    if hit:
        dealer.deal(side)
    if side == HAND:
        _ask(dealer, replace(dealer.state, asking="bank"))
    else:
        _show_down(dealer)


def _ask(dealer: BancoDealer, state: State) -> None:
    """In company a player is asked even if only one answer is legal, or a pause would give the cards away."""
    dealer.state = state
    if _plays_alone(dealer) and (draws := asked_draws(dealer)) != COIN:
        answer(dealer, draws == ALWAYS)


def _plays_alone(dealer: BancoDealer) -> bool:
    """Whether the player who is asked is the only person at the table."""
    return is_only_person(dealer, asked_player(dealer))


def _show_down(dealer: BancoDealer) -> None:
    state, cover = dealer.state, staking.cover(dealer)
    dealer.reveal(HAND)
    dealer.reveal(BANK)
    hand, bank = dealer.cards(HAND), dealer.cards(BANK)
    margin, scores = total(hand) - total(bank), (_score(cover.holder, hand), _score(banker(dealer), bank))
    high, low = scores if margin >= 0 else scores[::-1]
    banking.pay(dealer, cover, margin)
    reason = Message("{} {} {}", Capital(high), "beats" if margin else "equals", low)
    if margin:
        won, lost = (HAND, BANK) if margin > 0 else (BANK, HAND)
        occasion = _occasion(state, cover, won) or NATURALS.get(total(dealer.cards(won)[:2]))
        dealer.finish(f"The {won} wins", reason, [won], [lost], occasion)
    else:
        dealer.finish("A tie", reason)
    banking.carry_on(dealer, bank_lost=margin > 0)


def _occasion(before: State, cover: staking.Cover, won: str) -> Occasion | None:
    """What the round is to its winner. The house holds no ceremony for anybody else."""
    rank = 1 + (before.wins >= LONG_RUN - 1) + (before.wins > LONG_RUN)
    if won == BANK:
        return Occasion(f"{before.wins + 1} wins running", rank) if rank > 1 else None
    return Occasion(does(cover.holder, "break the bank"), rank) if cover.banco else None


def _score(player: str, cards: tuple[Card, ...]) -> str:
    return Message("{} {}{}", Whose(player), "natural " * (total(cards[:2]) >= NATURAL), total(cards))
