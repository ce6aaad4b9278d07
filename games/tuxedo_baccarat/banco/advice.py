"""The computer's moves: a regular's, by temperament, and the demo's in a person's place."""

from tuxedo.kit import Advice, Card, Chance, Move
from tuxedo_baccarat.banco import dealing, staking
from tuxedo_baccarat.banco.regulars import ALWAYS, COIN, TEMPERAMENTS
from tuxedo_baccarat.banco.state import DOLLAR, HAND, BancoTable, BancoView, banker
from tuxedo_baccarat.rules import total, value

_DEMO_STAKE = 100 * DOLLAR
_DEMO_WINS = 3


def regulars_move(view: BancoView, chance: Chance) -> Move:
    if view.state.asking:
        habit = dealing.asked_draws(view, TEMPERAMENTS[view.viewer].draws)
        return Move("hit" if (chance.below(2) if habit == COIN else habit == ALWAYS) else "stand")
    if view.viewer == banker(view):
        return Move("pass") if view.state.bank else Move("bank", regulars_bank(view, chance))
    if view.own_stakes:  # It is the wrong size now, and a bet can only add to it.
        return Move("remove", HAND)
    cover = staking.coming_cover(view)
    return Move("banco") if cover.banco else Move.bet(HAND, cover.stakes[view.viewer] // DOLLAR)


def regulars_bank(table: BancoTable, chance: Chance) -> str:
    """The dollars that the regular who holds the shoe puts up."""
    return str(min(chance.choice(TEMPERAMENTS[banker(table)].banks), table.purses[banker(table)] // DOLLAR))


def demo(view: BancoView, peek: Card | None) -> Advice:
    state = view.state
    if state.asking:
        return _demo_card(view, peek)
    if view.viewer == banker(view):
        if not state.bank:
            return Advice(Move("bank", str(_DEMO_STAKE // DOLLAR)), "The shoe has come round to it.")
        if state.wins >= _DEMO_WINS:
            return Advice(Move("pass"), "Three wins are enough for it.")
        if not staking.staked(view):
            return Advice(Move("pass"), "Nobody has bet against its bank.")
        return Advice(Move("deal"), "It plays on." if state.wins else "The money is down.")
    if view.own_stakes:
        return Advice(Move("deal"), "The money is down.")
    if state.in_play <= _DEMO_STAKE and staking.may_call_banco(view):
        return Advice(Move("banco"), "The whole bank is within its usual bet.")
    if room := staking.room(view):
        return Advice(Move.bet(HAND, min(room, _DEMO_STAKE) // DOLLAR), "It bets what it can, up to $100.")
    return Advice(Move("pass"), "There is no room for its bet.")


def _demo_card(view: BancoView, peek: Card | None) -> Advice:
    own, draws = total(view.cards(view.state.asking)), dealing.asked_draws(view)
    if draws != COIN:
        return Advice(Move("hit" if draws == ALWAYS else "stand"), "The rules leave no choice.")
    if peek is None:
        return Advice(Move("hit"), "Given the choice, it always draws.")
    if (after := (own + value(peek.rank)) % 10) > own:
        return Advice(Move("hit"), f"The next card makes {after}.")
    return Advice(Move("stand"), "The next card would not help it.")
