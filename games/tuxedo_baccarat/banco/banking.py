"""The money and the seats: putting up a bank, paying a round, passing the shoe, and who sits where."""

from dataclasses import replace

from tuxedo.kit import Refusal, Stake, money, parse_amount, quoted
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS
from tuxedo_baccarat.banco.staking import Cover
from tuxedo_baccarat.banco.state import BANK, DOLLAR, HAND, BancoDealer, LastRound, TableNews, banker, does

LEAST_BANK, MOST_BANK = 50 * DOLLAR, 500 * DOLLAR
COMMISSION = 5
"""The house's percentage of a bank's win."""


def after_commission(cents: int) -> int:
    return cents * (100 - COMMISSION) // 100


def restake(dealer: BancoDealer, player: str, spot: str, cents: int) -> None:
    """Make a player's one stake this, or none for 0."""
    wanted = Stake(spot, cents, purse=player)
    for stake in dealer.stakes:
        if stake.purse == player and stake != wanted:
            dealer.lift(stake)
    if cents and wanted not in dealer.stakes:
        dealer.place(wanted)


def put_up(dealer: BancoDealer, amount: str) -> None:
    """A bank, in place of one that has yet to win."""
    try:
        cents = parse_amount(amount, MOST_BANK)
    except Refusal:
        cents = 0
    if cents < LEAST_BANK:
        rule = f"A bank is {money(LEAST_BANK)} to {money(MOST_BANK)}, in whole dollars"
        raise Refusal(f"{rule}, not {quoted(amount)}.")
    _begin_bank(dealer, cents)


def pay(dealer: BancoDealer, cover: Cover, margin: int) -> None:
    """Settle a round that the hand won by `margin`, or lost if that is negative."""
    state, sign = dealer.state, (margin > 0) - (margin < 0)
    gains = {player: sign * cents for player, cents in cover.stakes.items()}
    gains[banker(dealer)] = after_commission(cover.total) if sign < 0 else -sign * cover.total
    restake(dealer, banker(dealer), BANK, cover.total)  # What nobody covered was never at risk.
    for stake in dealer.stakes:
        why = f"after the house's {COMMISSION}%" if stake.spot == BANK and sign < 0 else ""
        dealer.settle(stake, gains[stake.purse], why)
    if sign < 0:
        state = replace(state, wins=state.wins + 1, first_call=cover.holder if cover.banco else None)
    dealer.state = replace(
        state,
        bank=state.bank + gains[banker(dealer)],
        commission=state.commission - sum(gains.values()),
        last=LastRound(cover.holder, banker(dealer), tuple(gains.get(it, 0) for it in dealer.players)),
        asking="",
    )


def carry_on(dealer: BancoDealer, bank_lost: bool) -> None:
    """After a round is paid. A regular who could not put up the least bank is cleaned out."""
    for seat, player in enumerate(dealer.players):
        if dealer.purses.get(player, LEAST_BANK) < LEAST_BANK:
            _add_news(dealer, TableNews("cleaned out", player, _seat_next_regular(dealer, seat)))
    if bank_lost:
        _move_shoe(dealer)
    else:
        restake(dealer, banker(dealer), BANK, dealer.state.bank)


def pass_shoe(dealer: BancoDealer) -> None:
    """The banker takes whatever is in the bank, and passes."""
    state, player = dealer.state, banker(dealer)
    if state.wins and player in TEMPERAMENTS:
        _add_news(dealer, TableNews("took the bank", player, bank=state.bank, put_up=state.put_up))
    elif state.wins:
        had = does(player) + f" had put up {money(state.put_up)}."
        dealer.say(does(player, "take") + f" {money(state.bank)}", had)
    _move_shoe(dealer)


def give_purse(dealer: BancoDealer, regular: str) -> None:
    dealer.fund(regular, TEMPERAMENTS[regular].purse * DOLLAR, refill=True)


def admit(dealer: BancoDealer, person: str) -> None:
    """The person takes the first regular's seat, and the banker's only if there is no other."""
    if person.casefold() in map(str.casefold, TEMPERAMENTS):
        raise Refusal(f"{person} is the name of one of the regulars: choose another.")
    seats = [seat for seat, player in enumerate(dealer.players) if player in TEMPERAMENTS]
    seat = min(seats, key=lambda seat: seat == dealer.state.shoe)
    if seat == dealer.state.shoe:
        _begin_bank(dealer, 0)
    _give_seat(dealer, seat, person)
    dealer.state = replace(dealer.state, news=())


def dismiss(dealer: BancoDealer, person: str) -> None:
    """A regular takes the person's seat, and the shoe if they held it."""
    if person == banker(dealer):
        _begin_bank(dealer, 0)
    _seat_next_regular(dealer, dealer.players.index(person))
    dealer.state = replace(dealer.state, news=())


def _seat_next_regular(dealer: BancoDealer, seat: int) -> str:
    newcomer, *waiting = dealer.state.waiting
    dealer.state = replace(dealer.state, waiting=tuple(waiting))
    _give_seat(dealer, seat, newcomer)
    give_purse(dealer, newcomer)
    return newcomer


def _give_seat(dealer: BancoDealer, seat: int, newcomer: str) -> None:
    """Whoever had it takes back any stake. A regular goes to the back of the queue."""
    state, leaver = dealer.state, dealer.players[seat]
    restake(dealer, leaver, HAND, 0)
    if leaver in TEMPERAMENTS:
        dealer.fund(leaver, None)
    dealer.players = tuple(newcomer if player == leaver else player for player in dealer.players)
    gains = tuple(0 if at == seat else gain for at, gain in enumerate(state.last.gains))
    dealer.state = replace(
        state,
        waiting=(*state.waiting, leaver) if leaver in TEMPERAMENTS else state.waiting,
        last=replace(state.last, gains=gains),
        first_call=None if state.first_call == leaver else state.first_call,
    )


def _move_shoe(dealer: BancoDealer) -> None:
    _begin_bank(dealer, 0)
    dealer.state = replace(dealer.state, shoe=(dealer.state.shoe + 1) % len(dealer.players))
    _add_news(dealer, TableNews("got the shoe", banker(dealer)))


def _begin_bank(dealer: BancoDealer, cents: int) -> None:
    """Every stake was made against the bank before, so all are handed back."""
    for stake in dealer.stakes:
        dealer.lift(stake)
    restake(dealer, banker(dealer), BANK, cents)
    dealer.state = replace(dealer.state, bank=cents, put_up=cents, wins=0, first_call=None)


def _add_news(dealer: BancoDealer, news: TableNews) -> None:
    dealer.state = replace(dealer.state, news=(*dealer.state.news, news))
