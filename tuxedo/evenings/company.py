"""The three regulars, who bet on the player's cards from purses of their own, by habit alone."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tuxedo.analysis import systems
from tuxedo.analysis.systems import Standing, System
from tuxedo.engine.seat import Seat
from tuxedo.evenings import dealing
from tuxedo.evenings.dealing import Deal
from tuxedo.evenings.evening import Course, Evening
from tuxedo.kit import Chance, Move, Refusal, Settled, Stake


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
        },
    ),
    "duchess": _Character(
        "the Duchess",
        "plunges with all that she needs, or all that she may",
        systems.bold,
        {
            "won": ("But naturally.", "Do stack them neatly.", "I never count it, darling."),
            "lost": ("How tiresome.", "There goes the gardener.", "I never cared for that money."),
            "back": ("How dull. I came here to feel something.",),
            "broke": ("Somebody call my car. And pay for it.",),
            "home": ("That will do. Champagne, I think.",),
        },
    ),
}


def arrive(evening: Evening) -> tuple[Regular, ...]:
    return tuple(Regular(name, it.title, it.habit, evening.purse) for name, it in _CAST.items())


def bet(company: Sequence[Regular], seat: Seat, evening: Evening, course: Course, key: str) -> list[Regular]:
    """Each picks a spot blindly, so that nothing can be learned from the choice. `seat` is the game's own."""
    chance, ticket = Chance(key), dealing.ticket(seat)
    spots = [spot for spot in seat.open_spots() if course.allows(spot.name) and not spot.warning]
    betting = []
    for regular in company:
        stake = ticket
        if spots:
            spot = chance.choice(spots)
            most = min(regular.purse, evening.limit, spot.limit) // evening.chip
            stake = Stake(spot.name, min(_asks(regular, evening), most) * evening.chip)
        if stake and 0 < stake.cents <= regular.purse < evening.target:
            betting.append(regular._replace(stake=stake._replace(purse=regular.title)))
        else:
            betting.append(regular._replace(stake=None))
    return betting


def settle(company: Sequence[Regular], seat: Seat, deal: Deal, evening: Evening, key: str) -> list[Regular]:
    """After the round that `deal` made of `seat`. One of them may remark on it."""
    chance = Chance(key)
    speaker, settled = chance.below(2 * len(company)), []
    for index, regular in enumerate(company):
        stake = regular.stake
        gain = max(_gain(stake, seat, deal), -regular.purse) if stake else 0
        after = regular._replace(purse=regular.purse + gain, stake=None, last_stake=stake, last_gain=gain)
        if gain:
            after = after._replace(asked=_asks(regular, evening), won=gain > 0)
        mood = "won" if gain > 0 else "lost" if gain else "back"
        least = min(course.least for course in evening.courses)
        leaving = "home" if after.purse >= evening.target else "broke" if after.purse < least else ""
        speaks = stake and (leaving or index == speaker)
        line = chance.choice(_CAST[regular.id].lines[leaving or mood]) if speaks else ""
        settled.append(after._replace(line=line))
    return settled


def _asks(regular: Regular, evening: Evening) -> int:
    bankroll, goal = regular.purse // evening.chip, -(-evening.target // evening.chip)
    lost = regular.asked > 0 and not regular.won
    return int(_CAST[regular.id].system(Standing(bankroll, goal, {}, regular.asked, regular.won, lost)))


def _gain(stake: Stake, seat: Seat, deal: Deal) -> int:
    """Deal the same round again with this stake down, following the player's choices."""
    with suppress(Refusal):
        alone = dealing.deal_out(_with_own_bet(seat, stake), deal.moves)
        if alone.seat.view.seen == deal.seat.view.seen:
            return alone.gain()
        # Here the bet steers the cards, so the one that really steered them must lie first.
        first = [event.stake for event in deal.events if type(event) is Settled][:1]
        return dealing.deal_out(dealing.with_stakes(seat, *first, stake), deal.moves).gain(stake.purse)
    return 0


def _with_own_bet(seat: Seat, stake: Stake) -> Seat:
    if seat.open_spots():
        return dealing.with_stakes(seat, Stake(stake.spot, stake.cents))
    # A ticket is marked through an offer, and its defaults are a quick pick.
    for offer in seat.open_offers():
        if offer.blanks:
            return dealing.step(seat, seat.with_defaults(Move(offer.verb)), stake.purse).seat
    return seat
