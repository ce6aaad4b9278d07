"""The cards of one round. The view is the player's, so only the player's own first cards lie face up."""

from dataclasses import replace

from tuxedo.kit import Card, Occasion
from tuxedo_baccarat.banco import banking
from tuxedo_baccarat.banco.regulars import ALWAYS, NEVER, Draws, takes_card
from tuxedo_baccarat.banco.staking import Cover, cover, own_stake
from tuxedo_baccarat.banco.state import (
    BANK,
    HAND,
    LONG_RUN,
    PLAYER,
    RESHUFFLE_AT,
    BancoDealer,
    State,
    capital,
    whose,
)
from tuxedo_baccarat.rules import LINE_AGAINST, NATURAL, OPTION, total, value

BANKERS_CHOICES = {(3, 9): "three_against_nine", (5, 4): "five_against_four"}
"""The field of `Draws` that decides, by the bank's total and the value of the hand's third card."""
_NATURALS = {8: Occasion("A natural eight"), 9: Occasion("A natural nine")}


def hand_draws(draws: Draws, own: int) -> float:
    """The chance that the hand takes a card. Its own total is all that its holder goes by."""
    return draws.five if own == OPTION else ALWAYS if own < OPTION else NEVER


def bank_draws(draws: Draws, own: int, third: int | None) -> float:
    """The same for the banker, who also sees the hand's third card, if it drew one."""
    if third is not None and (own, third) in BANKERS_CHOICES:
        return float(getattr(draws, BANKERS_CHOICES[own, third]))
    return ALWAYS if own <= LINE_AGAINST[third].draws_to else NEVER


def deal(dealer: BancoDealer) -> None:
    state, holder = dealer.state, _cover(dealer).holder
    dealer.sweep()
    for _ in range(2):
        dealer.deal(HAND, face_down=holder != PLAYER)
        dealer.deal(BANK, face_down=state.banker != PLAYER)
    hand = total(dealer.cards(HAND))
    if max(hand, total(dealer.cards(BANK))) >= NATURAL:
        _show_down(dealer)
    elif holder == PLAYER and hand == OPTION:
        dealer.state = replace(state, asking="hand", news=())
    elif holder == PLAYER:
        _play_hand(dealer, hand < OPTION)
    else:
        hit = takes_card(hand_draws(state.temperament(holder).draws, hand), dealer.chance)
        dealer.say(f"{capital(state.name(holder))} {'asks for a card' if hit else 'stands'}")
        _play_hand(dealer, hit)


def choose(dealer: BancoDealer, hit: bool) -> None:
    (_play_hand if dealer.state.asking == HAND else _play_bank)(dealer, hit)


def _play_hand(dealer: BancoDealer, hit: bool) -> None:
    state, bank = dealer.state, total(dealer.cards(BANK))
    third = value(dealer.deal(HAND).rank) if hit else None
    if state.banker == PLAYER and (bank, third) in BANKERS_CHOICES:
        dealer.state = replace(state, asking="bank", news=())
        return
    draws = Draws() if state.banker == PLAYER else state.temperament(state.banker).draws
    _play_bank(dealer, takes_card(bank_draws(draws, bank, third), dealer.chance))


def _play_bank(dealer: BancoDealer, hit: bool) -> None:
    if hit:
        dealer.deal(BANK)
    _show_down(dealer)


def _show_down(dealer: BancoDealer) -> None:
    state, stakes = dealer.state, _cover(dealer)
    for pile, seat in ((HAND, stakes.holder), (BANK, state.banker)):
        if seat != PLAYER:
            dealer.reveal(pile)
    hand, bank = dealer.cards(HAND), dealer.cards(BANK)
    margin = total(hand) - total(bank)
    scores = _score(state.who(stakes.holder), hand), _score(state.who(state.banker), bank)
    high, low = scores if margin >= 0 else scores[::-1]
    banking.pay(dealer, stakes, margin)
    reason = f"{capital(high)} {'beats' if margin else 'equals'} {low}"
    if margin:
        won, lost = (HAND, BANK) if margin > 0 else (BANK, HAND)
        dealer.finish(f"The {won} wins", reason, [won], [lost], _occasion(state, stakes, dealer.cards(won)))
    else:
        dealer.finish("A tie", reason)
    banking.carry_on(dealer, bank_lost=margin > 0)
    if dealer.left <= RESHUFFLE_AT:
        dealer.shuffle()


def _occasion(before: State, stakes: Cover, winning: tuple[Card, ...]) -> Occasion | None:
    """What the round is if the player has won it. The house holds no ceremony otherwise."""
    rank = 1 + (before.wins >= LONG_RUN - 1) + (before.wins > LONG_RUN)
    if before.banker == PLAYER and rank > 1:
        return Occasion(f"{before.wins + 1} wins running", rank)
    if stakes.banco and stakes.holder == PLAYER:
        return Occasion("You break the bank", rank)
    return _NATURALS.get(total(winning[:2]))


def _score(who: str, cards: tuple[Card, ...]) -> str:
    return f"{whose(who)} {'natural ' * (total(cards[:2]) >= NATURAL)}{total(cards)}"


def _cover(dealer: BancoDealer) -> Cover:
    return cover(dealer.state, own_stake(dealer.stakes))
