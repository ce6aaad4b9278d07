"""The computer's three players, and the odds that the coach plays by."""

from tuxedo.engine.faults import GameFault, guarded
from tuxedo.engine.seat import Seat
from tuxedo.kit import Advice, Chance, Move, Odds, Refusal, money
from tuxedo.kit.cents import DOLLAR

PLAYERS = ("demo", "peekaboo", "coach")
_STAKE = 100 * DOLLAR


def odds_at(seat: Seat) -> Odds:
    """The game's odds, with advice; a `Refusal` where there are none to give."""
    if seat.options.blind:
        raise Refusal(seat.options.blind)
    with guarded(seat.game):
        odds = seat.game.odds(seat.view)
        if odds is None or not odds.bets:
            raise Refusal(f"{seat.game.name} gives no odds here.")
        return odds if odds.advice else odds._replace(advice=_best_in_words(odds))


def next_move(seat: Seat, player: str, chance: Chance) -> Advice:
    if player == "coach" and (advice := _coached(seat)):
        return advice
    try:  # Not `guarded`: this is the simulator's inner loop.
        move, reason = seat.game.advise(seat.view, seat.top_card() if player == "peekaboo" else None, chance)
        return Advice(move if isinstance(move, Move) else Move(*move), reason)
    except Refusal:
        raise
    except (Exception, SystemExit) as error:
        raise GameFault(seat.game, error) from error


def _coached(seat: Seat) -> Advice | None:
    """`None` leaves the move to the demo, as wherever there are no odds to go by."""
    try:
        odds = odds_at(seat)
    except GameFault:
        raise
    except Refusal:
        return None
    if odds.move:
        return Advice(odds.move, odds.advice)
    if seat.view.stakes or seat.options.locked:
        return None
    limits = {spot.name: spot.limit for spot in seat.options.spots if not spot.closed}
    bets = [bet for bet in odds.bets if bet.spot in limits]
    means = min(_STAKE, seat.view.purses.get(seat.options.purse, _STAKE))
    if not bets or means < DOLLAR:
        return None
    best = max(bets, key=lambda bet: bet.expected)
    return Advice(Move.bet(best.spot, min(means, limits[best.spot]) // DOLLAR, best.copper), odds.advice)


def _best_in_words(odds: Odds) -> str:
    best = max(odds.bets, key=lambda bet: bet.expected)
    equals = sum(abs(bet.expected - best.expected) < 1e-12 for bet in odds.bets)
    subject = f"The best bet is {best.label}" if equals == 1 else f"No bet beats {best.label}"
    if abs(best.expected) < 1e-12:
        return f"{subject}: the house has no edge on it."
    cents = round(abs(best.expected) * _STAKE)
    amount = money(cents, exact=True) if cents else "less than a cent"
    return f"{subject}: it {'gains' if best.expected > 0 else 'loses'} {amount} in {money(_STAKE)}."
