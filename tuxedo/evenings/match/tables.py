"""Sets up and deals the table for one round of a match. Each round has a new one, with a fresh shoe."""

from collections.abc import Sequence
from dataclasses import replace

from tuxedo.engine.host import Policy, TableHost, told
from tuxedo.engine.table_state import TableState
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.policy import MatchPolicy
from tuxedo.evenings.match.rivals import rivals
from tuxedo.kit import POT, Chance, Move, Stake
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.events import Event

Played = tuple[TableHost, list[Event]]


def fresh(
    evening: Evening, key: str, finished: int, purse: int, rival_purse: int, top_cards: Sequence[str] = ()
) -> TableHost:
    """`top_cards` lie on the first round's shoe."""
    assert evening.match
    course, deal = evening.courses[evening.course_at(finished)], () if finished else top_cards
    table = TableState.new(course.listing, course.rules, f"{key}/round/{finished}", deal, for_match=True)
    return TableHost.open(table, purse).join(rivals()[evening.match.rival].title, rival_purse)


def as_bets_opened(betting: MatchMoment, key: str, top_cards: Sequence[str]) -> TableHost:
    """That round's table once more, with any cards that come before the bets."""
    host = fresh(betting.evening, key, betting.round, betting.purse, betting.rival_purse, top_cards)
    while host.table.options.locked:
        host, _ = host.play(_first_offer(host))
    return host


def reshuffled(host: TableHost, chance: Chance) -> TableHost:
    position = host.table.position
    shoe = position.shoe._replace(undealt=chance.shuffled(position.shoe.undealt))
    return host._replace(table=host.table._replace(position=position._replace(shoe=shoe)))


def with_last_round_on_show(host: TableHost, last: TableState) -> TableHost:
    """Its cards lie there until the next deal sweeps them, and Rebet offers its bet."""
    table = host.table
    table = TableState.at(table.game, table.position._replace(piles=last.view.piles), table.key, table.used)
    return host._replace(table=table._replace(decided=last.decided))


def with_bets(host: TableHost, now: MatchMoment, *stakes: Stake) -> Played:
    host = host._replace(policy=MatchPolicy(replace(now, stage="betting", stake=None), now.course))
    events = list[Event]()
    for stake in stakes:
        host, steps = host.play(Move.bet(stake.spot, stake.cents // DOLLAR).by(stake.purse))
        events += told(steps, POT)
    return host, events


def rivals_stake(host: TableHost) -> Stake | None:
    return next((stake for stake in host.table.position.stakes if stake.purse != POT), None)


def dealt(host: TableHost) -> Played:
    host, steps = host._replace(policy=Policy()).play_round(_first_offer)
    return host, told(steps, POT)


def _first_offer(host: TableHost) -> Move:
    return Move(host.table.options.offers[0].verb)
