"""The three regulars: players who bet on the same cards from behind the player, by habit alone."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tuxedo.analysis import systems
from tuxedo.analysis.systems import Standing, System
from tuxedo.client.snapshot import open_offers
from tuxedo.engine import coach
from tuxedo.engine.host import TableHost
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.moment import Moment
from tuxedo.kit import Chance, Move, Refusal, Stake
from tuxedo.kit.cents import DOLLAR


class Regular(NamedTuple):
    id: str
    title: str
    habit: str
    purse: int
    """In cents, with any stake that is down."""
    stake: Stake | None = None
    """This round's, from the moment that bets are open. Its `purse` is the title."""
    last_stake: Stake | None = None
    last_gain: int = 0
    """What the round just finished did to `last_stake`."""
    line: str = ""
    """What they said of that round. Mostly nothing."""
    asked: int = 0
    won: bool = False
    """With `asked`, what their system remembers."""


class _Character(NamedTuple):
    title: str
    habit: str
    system: System
    lines: Mapping[str, Sequence[str]]


_CAST = {
    "curate": _Character(
        "the Curate",
        "stakes one chip, whatever happens",
        systems.flat,
        {
            "won": ("Oh! Is that mine?", "That will go to the roof fund.", "I feel almost wicked."),
            "lost": ("Well, it was only a little one.", "I expect I deserved that.", "Oh dear."),
            "back": ("No harm done. My favourite result.",),
            "broke": ("I shall walk home. It is a fine night.",),
            "home": ("Good heavens. I had better stop.",),
            "farewell": ("I shall tell everyone that I sat next to you.",),
        },
    ),
    "colonel": _Character(
        "the Colonel",
        "doubles his stake after every loss",
        systems.martingale,
        {
            "won": ("Exactly as planned.", "Ground taken.", "Discipline, you see."),
            "lost": ("A setback. Bring up the reserves.", "A tactical withdrawal.", "The plan is sound."),
            "back": ("Hold the line.", "A ceasefire, no more."),
            "broke": ("The system was sound. The purse was too small.",),
            "home": ("Objective taken. I shall be at the bar.",),
            "farewell": ("A fine campaign. I may have to revise my system.",),
        },
    ),
    "duchess": _Character(
        "the Duchess",
        "stakes all that she needs, up to the limit",
        systems.bold,
        {
            "won": ("But naturally.", "Do stack them neatly.", "I never count it, darling."),
            "lost": ("How tiresome.", "There goes the gardener.", "I never cared for that money."),
            "back": ("How dull. I came here to feel something.",),
            "broke": ("Somebody call my car. And pay for it.",),
            "home": ("That will do. Champagne, I think.",),
            "farewell": ("You must come to dinner, darling. Bring no cards.",),
        },
    ),
}


def farewells() -> list[tuple[str, str, str]]:
    """Each one's id and title, and what they say when the player has finished the season."""
    return [(name, it.title, it.lines["farewell"][0]) for name, it in _CAST.items()]


def arrive(evening: Evening) -> tuple[Regular, ...]:
    return tuple(Regular(name, it.title, it.habit, evening.purse) for name, it in _CAST.items())


def seat(company: Sequence[Regular], host: TableHost) -> TableHost:
    """At a game that takes only one person, they watch."""
    for regular in company if host.table.game.seats > 1 else ():
        host = host.join(regular.title, regular.purse, behind=True)
    return host


def bet(
    company: Sequence[Regular], host: TableHost, moment: Moment, key: str
) -> tuple[tuple[Regular, ...], TableHost]:
    """Each picks a spot blindly, so that nothing can be learned from the choice."""
    chance, evening = Chance(key), moment.evening
    spots = [spot for spot in host.table.open_spots() if moment.course.allows(spot.name) and not spot.warning]
    for regular in company:
        spot, name = chance.choice(spots) if spots else None, regular.title
        if name not in host.people or regular.purse >= evening.target:
            continue
        with suppress(Refusal):  # One who cannot afford the bet sits the round out.
            if spot is None:
                host = _with_ticket(host, name)
            else:
                chips = min(
                    _asks(regular, evening), min(regular.purse, evening.limit, spot.limit) // evening.chip
                )
                host, _ = host.play(Move.bet(spot.name, chips * evening.chip // DOLLAR).by(name))
    stakes = {stake.purse: stake for stake in host.table.position.stakes}
    return tuple(regular._replace(stake=stakes.get(regular.title)) for regular in company), host


def after_round(
    company: Sequence[Regular], host: TableHost, evening: Evening, key: str
) -> tuple[Regular, ...]:
    """The regulars as the round has left their money. One of them may remark on it."""
    chance = Chance(key)
    speaker, settled = chance.below(2 * len(company)), []
    for index, regular in enumerate(company):
        stake, gain = regular.stake, host.wallets.get(regular.title, regular.purse) - regular.purse
        after = regular._replace(purse=regular.purse + gain, stake=None, last_stake=stake, last_gain=gain)
        if gain:
            after = after._replace(asked=_asks(regular, evening), won=gain > 0)
        mood = "won" if gain > 0 else "lost" if gain else "back"
        least = min(course.least for course in evening.courses)
        leaving = "home" if after.purse >= evening.target else "broke" if after.purse < least else ""
        speaks = stake and (leaving or index == speaker)
        line = chance.choice(_CAST[regular.id].lines[leaving or mood]) if speaks else ""
        settled.append(after._replace(line=line))
    return tuple(settled)


def on_show(
    company: Sequence[Regular], moment: Moment, dealing: bool = False, is_over: bool = False
) -> tuple[Regular, ...]:
    """One round at a time: the last round's results while its cards lie on the table, or else the new bets.

    `is_over` is for a table whose rounds are finished, though the evening goes on at another.
    """
    evening = moment.evening
    is_first = not moment.round or evening.course_at(moment.round - 1) != evening.course_at(moment.round)
    if not (is_over or moment.over) and (dealing or is_first or moment.options.mid_round):
        return tuple(it._replace(last_stake=None, last_gain=0, line="") for it in company)
    return tuple(it._replace(stake=None) for it in company)


def _asks(regular: Regular, evening: Evening) -> int:
    bankroll, goal = regular.purse // evening.chip, -(-evening.target // evening.chip)
    lost = regular.asked > 0 and not regular.won
    return int(_CAST[regular.id].system(Standing(bankroll, goal, {}, regular.asked, regular.won, lost)))


def _with_ticket(host: TableHost, player: str) -> TableHost:
    """A ticket is marked by an offer's defaults, which are a quick pick, and bought as the game advises."""
    for offer in open_offers(host.table.view_for(player), host.options(player)):
        if offer.blanks:
            host, _ = host.play(host.completed(Move(offer.verb).by(player)), aside=player)
            break
    return host.play(coach.next_move(host.table, "demo", Chance(player), player).move, aside=player)[0]
