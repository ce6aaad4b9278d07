"""The game master's table in words: as it stands, and as a page to keep."""

from collections.abc import Sequence

from tuxedo.kit import RANKS, Card, Page, Section, Settled, money
from tuxedo_faro import casekeeper, layout, rules, table
from tuxedo_faro.sleights import methods
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.tabletop import deck, stakes, wagers
from tuxedo_faro.tabletop.state import (
    CHECK,
    HOUSE_LIMIT,
    UNIT,
    Character,
    Standing,
    State,
    TabletopDealer,
    TabletopView,
    holding,
)

UNREVEALED = "Whether the game was square stays a secret, unless the game master chooses to reveal it."


def describe(view: TabletopView) -> list[str]:
    state = view.state
    match state.phase:
        case "seating":
            seated = ", ".join(map(introduced, state.characters))
            return [f"{terms(view)}.", *([f"Seated: {seated}. An empty line begins."] if seated else [])]
        case "betting":
            next_turn, *calling = table.describe(view, tabs=False)
            return [
                next_turn,
                *_cases(view),
                *calling,
                *asides(view),
                *filter(None, [state.reading]),
                *(f"{wagers.in_words(view, wager)}." for wager in state.wagers),
                *_tally(view),
                _whose_turn(state.current),
            ]
        case "results":
            did = ["What the dealer did:", *(f"  {note}" for note in confession(state))]
            return [*_sheets(view), *_tally(view), *(did if state.secrets.revealed else [UNREVEALED])]
    return []


def confession(state: State) -> tuple[str, ...]:
    """What the dealer did. Ask only once it has been revealed."""
    return state.secrets.notes or ("Nothing: this deck was square.",)


def asides(view: TabletopView) -> list[str]:
    """What is at the table besides the cards and the bets."""
    state = view.state
    return [
        *[methods.strangers(state.signs)] * state.crowded,
        *(f"{clause[0].upper()}{clause[1:]}." for clause in _house_terms(state)),
    ]


def page(dealer: TabletopDealer) -> Page:
    """The dealer's secrets are in it only once the game master has revealed them."""
    state, over = dealer.state, dealer.state.phase == "results"
    rows = [("Character", "Gambling", "Began with", "Ends with" if over else "Holds", "Result")]
    for one in state.characters:
        _, start, end, outcome, also = stakes.sheet(one, holding(dealer, one.name), dealer.rules, state.house)
        result = "\n".join(f"{line}." for line in (outcome, *also))
        rows.append((one.name, one.skill, money(start, UNIT), money(end, UNIT), result))
    sections = [
        Section(
            "The reckoning" if over else "If it ended now",
            (f"{terms(dealer)}.", *_tally(dealer)),
            tuple(rows),
        ),
        Section("The story of the game", state.story),
    ]
    if state.secrets.revealed:
        sections.append(Section("What the dealer did", confession(state)))
    if dealer.rules.stakes == "high-stakes":
        rewards = ("Checks", "Reward"), *stakes.reward_table(state.house, dealer.rules)
        sections.append(Section("The rewards", rows=rewards))
    return Page("A game of faro", tuple(sections))


def turn_in_story(dealer: TabletopDealer, loser: Card, winner: Card, settled: Sequence[Settled]) -> str:
    """A turn that has just been paid, told from the cards and the settlements that the table showed."""
    spots = {spot.name: spot for spot in layout.spots(dealer.rules, (4,) * len(RANKS))}
    headline, _ = rules.announcement(dealer.seen, loser, winner, last=False)
    hangman = ": the Hangman's Turn" * ({loser.rank, winner.rank} == rules.HANGMAN)
    told = [f"Turn {rules.turns_dealt(dealer.seen)}. {headline}{hangman}."]
    told += [f"{card.name} is in hock." for card in dealer.cards("hock")]
    for bet in settled:
        stake, spot = bet.stake, spots.get(bet.stake.spot)
        where = f"on {spot.copper if stake.copper else spot.label}" if spot else "calling the turn"
        verb = "wins" if bet.gain > 0 else "loses" if bet.gain else "takes back"
        why = f", {bet.why}" if bet.why else ""
        told.append(f"{stake.purse} {verb} {money(abs(bet.gain or stake.cents), UNIT)} {where}{why}.")
    return " ".join(told)


def shows_tabs(state: State) -> bool:
    return state.phase in ("betting", "seen") and state.current.keeps_tabs


def terms(standing: Standing) -> str:
    house = standing.rules
    kind = {
        "high-stakes": f"High stakes, {house.scale} checks each",
        "money": "Played for money, a dollar a check",
        "fate-chips": "Played for Fate Chips",
    }[house.stakes]
    joker = ["the joker rule is on"] * house.jokers
    return "; ".join([kind, f"the dealer rolls a {house.dealer_die}", *joker, *_house_terms(standing.state)])


def introduced(character: Character) -> str:
    return f"{character.name} ({character.skill if character.sides else 'unskilled'})"


def chance(view: TabletopView) -> str:
    """The question while a turn waits on a cheat."""
    _, loser, winner = deck.last_turn(view)
    headline, _ = rules.announcement(view.seen, loser, winner, last=False)
    deed = "use the joker on a losing bet" if view.rules.jokers else "move a check"
    return f"{headline}: {view.state.current.name} may {deed}"


def stops(state: State) -> str:
    """Why play is stopped."""
    told = {
        "hangman": "The Hangman's Turn: play stops for the game master.",
        "caught": "{} is caught cheating: settle it among yourselves.",
        "noticed": "{} notices the dealer cheating.",
        "exposed": "{} exposes the dealer: {}.",
    }
    exposed = ", ".join(METHODS[stop.method].title.lower() for stop in state.stops if stop.method)
    return " ".join(dict.fromkeys(told[stop.kind].format(stop.who, exposed) for stop in state.stops))


def tally(standing: Standing) -> str:
    """What the game master has won in Fate Chips; empty where none has been staked."""
    state = standing.state
    if standing.rules.stakes == "fate-chips":
        return f"The game master's tally: {money(state.tally, 'Fate Chip')}."
    chips = -sum(character.fate for character in state.characters)
    return (
        f"The game master is {money(abs(chips) * CHECK, 'Fate Chip')} {'up' if chips > 0 else 'down'}."
        * bool(chips)
    )


def _house_terms(state: State) -> list[str]:
    house = state.house
    limited = (house.least, house.most) != (1, HOUSE_LIMIT)
    limits = f"a bet is {house.least} to {money(house.most * CHECK, UNIT)}"
    return [*[limits] * limited, *["a lookout is watching"] * house.lookout]


def _cases(view: TabletopView) -> list[str]:
    """Anyone may see the house's casekeeper, but it takes tabs of one's own to know when he is wrong."""
    house = casekeeper.paper_tabs(view.seen, slips=methods.extra_beads(view.state.signs))
    own = casekeeper.paper_tabs(view.seen)
    if not shows_tabs(view.state):
        return [f"Casekeeper  {house}"]
    return [f"Tabs  {own}", *[f"The casekeeper disagrees:  {house}"] * (house != own)]


def _whose_turn(character: Character) -> str:
    spare = f", with {character.spare} spare move{'s' * (character.spare > 1)}" if character.spare else ""
    return f"{introduced(character)} to bet{spare}."


def _tally(standing: Standing) -> list[str]:
    return list(filter(None, [tally(standing)]))


def _sheets(view: TabletopView) -> list[str]:
    lines = []
    for character, start, end, outcome, also in stakes.sheets(view):
        lines.append(
            f"{introduced(character)} began with {money(start, UNIT)} and ends with {money(end, UNIT)}."
        )
        lines += [f"  {line}." for line in (outcome, *also)]
    return lines
