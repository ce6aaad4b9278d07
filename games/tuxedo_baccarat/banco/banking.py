"""The money: putting up a bank, paying a round, and passing the shoe."""

from dataclasses import replace

from tuxedo.kit import Refusal, Stake, money, parse_amount, quoted
from tuxedo_baccarat.banco.staking import Cover
from tuxedo_baccarat.banco.state import (
    BANK,
    COMMISSION,
    DOLLAR,
    HAND,
    LEAST_BANK,
    MOST_BANK,
    PLAYER,
    SEATS,
    BancoDealer,
    LastRound,
    Regular,
    State,
    after_commission,
    capital,
    name,
)


def put_up(dealer: BancoDealer, amount: str) -> None:
    """The player's bank, in place of one that has yet to win."""
    try:
        cents = parse_amount(amount, MOST_BANK)
    except Refusal:
        cents = 0
    if cents < LEAST_BANK:
        rule = f"A bank is {money(LEAST_BANK)} to {money(MOST_BANK)}, in whole dollars"
        raise Refusal(f"{rule}, not {quoted(amount)}.")
    _restake(dealer, BANK, cents)
    dealer.state = replace(dealer.state, bank=cents, put_up=cents, news=())


def call_banco(dealer: BancoDealer) -> None:
    _restake(dealer, HAND, dealer.state.in_play)


def give_up_shoe(dealer: BancoDealer) -> None:
    """The player takes whatever is in the bank, and passes."""
    state = dealer.state
    _restake(dealer, BANK, 0)
    if state.wins:
        dealer.say(f"You take {money(state.bank)}", f"You had put up {money(state.put_up)}.")
    dealer.state = replace(state, news=())
    _pass_shoe(dealer)


def open_bank(dealer: BancoDealer) -> None:
    """The regular who holds the shoe puts up a bank."""
    state = dealer.state
    dollars = dealer.chance.choice(state.temperament(state.banker).banks)
    cents = min(dollars, state.purse(state.banker) // DOLLAR) * DOLLAR
    dealer.state = replace(_credited(state, state.banker, -cents), bank=cents, put_up=cents)


def pay(dealer: BancoDealer, cover: Cover, margin: int) -> None:
    """Settle a round that the hand won by `margin`, or lost if that is negative."""
    state, sign = dealer.state, (margin > 0) - (margin < 0)
    gains = [sign * cover.stakes.get(seat, 0) for seat in range(SEATS)]
    gains[state.banker] = after_commission(cover.total) if sign < 0 else -sign * cover.total
    if state.banker == PLAYER and cover.total < state.bank:
        _restake(dealer, BANK, cover.total)  # What nobody covered was never at risk.
    for stake in dealer.stakes:
        why = f"after the house's {COMMISSION}%" if stake.spot == BANK and sign < 0 else ""
        dealer.settle(stake, gains[PLAYER], why)
    for seat in cover.stakes:
        state = _credited(state, seat, gains[seat])
    if sign < 0:
        state = replace(state, wins=state.wins + 1, first_call=cover.holder if cover.banco else None)
    dealer.state = replace(
        state,
        bank=state.bank + gains[state.banker],
        commission=state.commission - sum(gains),
        last=LastRound(state.who(cover.holder), state.who(state.banker), tuple(gains)),
        asking="",
        news=(),
    )


def carry_on(dealer: BancoDealer, bank_lost: bool) -> None:
    """After a round is paid: the bank stays or goes, and so do the regulars."""
    state = dealer.state
    if bank_lost:
        _pass_shoe(dealer)
    elif state.banker == PLAYER:
        _restake(dealer, BANK, state.bank)
    elif state.wins >= state.temperament(state.banker).holds:
        banker = capital(state.name(state.banker))
        _tell(dealer, f"{banker} takes {money(state.bank)}, having put up {money(state.put_up)}.")
        _pass_shoe(dealer)
    _fill_seats(dealer)


def _pass_shoe(dealer: BancoDealer) -> None:
    state = dealer.state
    state, banker = _credited(state, state.banker, state.bank), (state.banker + 1) % SEATS
    dealer.state = replace(state, banker=banker, bank=0, put_up=0, wins=0, first_call=None)
    _fill_seats(dealer)
    _tell(dealer, f"The shoe passes to {dealer.state.name(banker)}.")
    if banker != PLAYER:
        open_bank(dealer)


def _fill_seats(dealer: BancoDealer) -> None:
    """A regular who could not put up the least bank is cleaned out, and goes to the back of the queue."""
    for seat, regular in enumerate(dealer.state.regulars, 1):
        state = dealer.state
        if regular.purse < LEAST_BANK and not (seat == state.banker and state.bank):
            newcomer, *waiting = *state.waiting, regular.who
            gains = tuple(0 if at == seat else gain for at, gain in enumerate(state.last.gains))
            dealer.state = replace(
                _seated(state, seat, Regular.arriving(newcomer)),
                waiting=tuple(waiting),
                last=replace(state.last, gains=gains),
                first_call=None if state.first_call == seat else state.first_call,
            )
            _tell(dealer, f"{capital(name(regular.who))} is cleaned out, and {name(newcomer)} sits down.")


def _restake(dealer: BancoDealer, spot: str, cents: int) -> None:
    for stake in dealer.stakes:
        dealer.lift(stake)
    if cents:
        dealer.place(Stake(spot, cents))


def _credited(state: State, seat: int, cents: int) -> State:
    """The player's money moves by the stakes alone."""
    return (
        state if seat == PLAYER else _seated(state, seat, Regular(state.who(seat), state.purse(seat) + cents))
    )


def _seated(state: State, seat: int, regular: Regular) -> State:
    return replace(state, regulars=(*state.regulars[: seat - 1], regular, *state.regulars[seat:]))


def _tell(dealer: BancoDealer, news: str) -> None:
    dealer.state = replace(dealer.state, news=(*dealer.state.news, news))
