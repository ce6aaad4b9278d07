"""The computer's three styles of play, and the odds that the coach plays by."""

from tuxedo.client.snapshot import AnyView
from tuxedo.engine.catalog import AnyGame
from tuxedo.engine.faults import GameFault, guarded
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, Advice, Chance, Message, Move, Odds, Options, Refusal, money
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.messages import addressed

PLAYERS = ("demo", "peekaboo", "coach")
_STAKE = 100 * DOLLAR


def odds_at(table: TableState) -> Odds:
    return odds_in_view(table.game, table.view, table.options)


def odds_in_view(game: AnyGame, view: AnyView, options: Options) -> Odds:
    """The game's odds, with advice; a `Refusal` where there are none to give."""
    if options.blind:
        raise Refusal(options.blind)
    with guarded(game):
        odds = game.odds(view)
        if odds is None or not odds.bets:
            raise Refusal(f"{game.name} gives no odds here.")
        return addressed(odds if odds.advice else odds._replace(advice=_best_in_words(odds)), view.viewer)


def next_move(table: TableState, style: str, chance: Chance, player: str = POT) -> Advice:
    """What the computer would do in a player's place. `style` is one of `PLAYERS`."""
    if style == "coach" and (advice := _coached(table, player)):
        return advice
    try:  # Not `guarded`: this is the simulator's inner loop.
        peek = table.top_card() if style == "peekaboo" else None
        move, reason = table.game.advise(table.view_for(player), peek, chance)
        return Advice((move if isinstance(move, Move) else Move(*move)).by(player), reason)
    except Refusal:
        raise
    except (Exception, SystemExit) as error:
        raise GameFault(table.game, error) from error


def _coached(table: TableState, player: str) -> Advice | None:
    """`None` leaves the move to the demo, as wherever there are no odds to go by."""
    view, options = table.view_for(player), table.options_for(player)
    try:
        odds = odds_in_view(table.game, view, options)
    except GameFault:
        raise
    except Refusal:
        return None
    if odds.move:
        return Advice(odds.move.by(player), odds.advice)
    if view.own_stakes or options.locked:
        return None
    limits = {spot.name: spot.limit for spot in options.spots if not spot.closed}
    bets = [bet for bet in odds.bets if bet.spot in limits]
    means = min(_STAKE, view.purses.get(options.purse, _STAKE))
    if not bets or means < DOLLAR:
        return None
    best = max(bets, key=lambda bet: bet.expected)
    bet = Move.bet(best.spot, min(means, limits[best.spot]) // DOLLAR, best.copper)
    return Advice(bet.by(player), odds.advice)


def _best_in_words(odds: Odds) -> str:
    best = max(odds.bets, key=lambda bet: bet.expected)
    equals = sum(abs(bet.expected - best.expected) < 1e-12 for bet in odds.bets)
    subject = Message("The best bet is {}" if equals == 1 else "No bet beats {}", best.label)
    if abs(best.expected) < 1e-12:
        return subject + ": the house has no edge on it."
    cents = round(abs(best.expected) * _STAKE)
    amount = money(cents, exact=True) if cents else "less than a cent"
    return subject + f": it {'gains' if best.expected > 0 else 'loses'} {amount} in {money(_STAKE)}."
