"""What must hold of every single move. Most checks make it again, at a table that differs only in secret."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce

from tuxedo.engine.host import Step
from tuxedo.engine.table_state import AnyPosition, TableState
from tuxedo.kit import Card, Chance, Refusal
from tuxedo.kit.events import Private, Said, Settled, Shuffled
from tuxedo.kit.reducer import replay


def require(holds: bool, otherwise: str) -> None:
    # Not `assert`, which `python -O` removes.
    if not holds:
        raise AssertionError(otherwise)


def check_events(step: Step, people: Sequence[str]) -> None:
    for player in people:
        told = reduce(replay, step.told_to(player), step.before.view_for(player))
        real = step.after.view_for(player)
        has_secrets = step.before.position.shoe.holders or Private in map(type, step.events)
        if has_secrets and not Counter(real.seen) - Counter(told.seen):
            told = told._replace(seen=real.seen)  # A player sees their own cards out of the table's order.
        told = told._replace(state=real.state)
        require(told == real, "its events do not tell all that changed")


def with_other_undealt_cards(step: Step, people: Sequence[str], chance: Chance) -> TableState | None:
    """Make the move again with the cards that it left undealt in another order, and give that table."""
    if Shuffled in map(type, step.events):
        return None
    position, left = step.before.position, step.after.position.shoe
    dealt = len(position.shoe.undealt) - len(left.undealt)
    cards = position.shoe.undealt
    # A cheat may hold a card out at the bottom of the shoe and give a sign of it, so it is as good as dealt.
    held_out = left.undealt[-1:] if step.after.game.may_cheat else ()
    end = max([dealt, *(at for at, card in enumerate(cards) if card in held_out)]) if held_out else len(cards)
    undealt = cards[:dealt] + chance.shuffled(cards[dealt:end]) + cards[end:]
    twin = _again(step, position._replace(shoe=position.shoe._replace(undealt=undealt)))
    # A game that restacks its shoe may now have dealt other cards, and then nothing need match.
    if twin.after.position.shoe._replace(undealt=()) != left._replace(undealt=()):
        return None
    for player in people:
        require(
            _received(twin, player) == _received(step, player),
            "the order of the undealt cards shows; blank secrets in Game.public",
        )
    return twin.after


def check_hidden_cards(step: Step, people: Sequence[str], chance: Chance) -> None:
    """Make the move again with another card in place of one that a player may not see."""
    shoe = step.after.position.shoe
    # Of two like cards that the move dealt, the one that changed places might be the player's own.
    dealt = step.before.position.shoe.undealt[: -len(shoe.undealt)]
    swappable = [(pile, card) for pile, card in shoe.hidden if dealt.count(card) < 2]
    for player in people if shoe.undealt and Shuffled not in map(type, step.events) else ():
        if hidden := [(pile, card) for pile, card in swappable if shoe.holders.get(pile) != player]:
            with suppress(Refusal):  # The move may not be open to somebody who holds the other card.
                twin = _again(step, _swapped(step.before.position, *chance.choice(hidden)))
                require(
                    _course(twin) != _course(step) or _received(twin, player) == _received(step, player),
                    "a player is told of another's face-down card; see Dealer.say and Game.seen_by",
                )


def check_order_of_bets(step: Step) -> None:
    position = step.before.position
    if position.stakes[1:]:
        twin = _again(step, position._replace(stakes=position.stakes[::-1]))
        same_cards = twin.after.position.shoe == step.after.position.shoe
        same_turn = twin.after.options.turn == step.after.options.turn
        require(
            same_cards and same_turn and _payouts(twin) == _payouts(step),
            "the order in which the bets were made changes how the round comes out",
        )


def _again(step: Step, position: AnyPosition) -> Step:
    before = step.before._replace(position=position)
    after, events = before.after(step.move)
    return Step(before, step.move, events, after)


def _swapped(position: AnyPosition, pile: str, card: Card) -> AnyPosition:
    """With this card, which is face down or about to be dealt so, changing places with the shoe's last."""
    shoe = position.shoe
    hidden, (*undealt, last) = list(shoe.hidden), shoe.undealt
    if (pile, card) in hidden:
        hidden[hidden.index((pile, card))] = pile, last
    elif card in undealt:
        undealt[undealt.index(card)] = last
    else:
        return position
    return position._replace(shoe=shoe._replace(hidden=tuple(hidden), undealt=(*undealt, card)))


def _course(step: Step) -> object:
    """What a hidden card may rightly change for everybody: how the cards and the money move."""
    public = [event.for_the_rest if type(event) is Private else event for event in step.events]
    moves = [type(event) for event in public if event is not None and type(event) is not Said]
    return moves, step.after.position.shoe.seen, _payouts(step)


def _payouts(step: Step) -> set[Settled]:
    return {event for event in step.events if type(event) is Settled}


def _received(step: Step, player: str) -> object:
    table = step.after
    return step.told_to(player), table.view_for(player), table.options_for(player)
