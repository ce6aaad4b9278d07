"""The game master's table in words: as it stands, and as a page to keep."""

from collections.abc import Sequence

from tuxedo.kit import POT, Capital, Card, Message, Page, Section, Settled, Who, joined, money, sentences
from tuxedo_faro import casekeeper, layout, rules, table
from tuxedo_faro.sleights import methods
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.tabletop import cheating, crooked_dealer, deck, results, wagers
from tuxedo_faro.tabletop.state import (
    HOUSE_LIMIT,
    Character,
    DealerOrView,
    TabletopDealer,
    TabletopState,
    TabletopView,
)
from tuxedo_faro.tabletop.words import CHECK, does, in_checks, in_fate_chips

UNREVEALED = "Whether the game was square stays a secret, unless the game master chooses to reveal it."


def describe(view: TabletopView) -> list[str]:
    state = view.state
    match state.phase:
        case "seating":
            seated = ", ".join(map(name_and_skill, state.characters))
            begin = " Enter begins." * (view.viewer == POT and not state.in_room)
            return [f"{terms(view)}.", *([f"Seated: {seated}.{begin}"] if seated else [])]
        case "betting":
            return [
                table.next_turn(view),
                *cases(view),
                *room_notes(view),
                *[crooked_dealer.rigging(state.secrets)] * sees_secrets(view),
                *filter(None, [state.reading]),
                *(wagers.in_words(view, wager) for wager in state.wagers),
                *tally(view),
                *[_whose_turn(state.acting(view.viewer), view.viewer)] * state.has_character(view.viewer),
            ]
        case "results":
            did = ["What the dealer did:", *(f"  {note}" for note in dealers_secrets(state))]
            return [*_sheets(view), *tally(view), *(did if state.secrets.revealed else [UNREVEALED])]
    return []


def sees_secrets(view: TabletopView) -> bool:
    return view.state.in_room and view.viewer == POT


def dealers_secrets(state: TabletopState) -> tuple[str, ...]:
    """What the dealer did. Ask only once it has been revealed."""
    return state.secrets.notes or ("Nothing: this deck was square.",)


def room_notes(view: TabletopView) -> list[str]:
    """What is at the table besides the cards and the bets."""
    state = view.state
    return [
        *[methods.strangers(state.signs)] * state.crowded,
        *(sentences(Capital(clause)) for clause in _house_terms(state)),
    ]


def page(dealer: TabletopDealer) -> Page:
    """The result sheets and the story. The dealer's secrets are in it only once they are revealed."""
    state, over = dealer.state, dealer.state.phase == "results"
    rows = [("Character", "Gambling", "Began with", "Ends with" if over else "Holds", "Result")]
    for one, start, end, outcome, also in results.sheets(dealer):
        result = "\n".join(f"{line}." for line in (outcome, *also))
        rows.append((one.name, one.skill, in_checks(start), in_checks(end), result))
    title, lines = "The reckoning" if over else "If it ended now", (f"{terms(dealer)}.", *tally(dealer))
    sections = [Section(title, lines, tuple(rows)), Section("The story of the game", state.story)]
    if state.secrets.revealed:
        sections.append(Section("What the dealer did", dealers_secrets(state)))
    if dealer.rules.stakes == "high-stakes":
        rewards = ("Checks", "Reward"), *results.reward_table(state.house, dealer.rules)
        sections.append(Section("The rewards", rows=rewards))
    return Page("A game of faro", tuple(sections))


def turn_in_story(dealer: TabletopDealer, loser: Card, winner: Card, settled: Sequence[Settled]) -> str:
    """A turn that has just been paid, told from the cards and the settlements that the table showed."""
    headline, _ = rules.announcement(dealer.seen, loser, winner, last=False)
    hangman = ": the Hangman's Turn" * rules.is_hangmans_turn(loser, winner)
    told = [f"Turn {rules.turns_dealt(dealer.seen)}. {headline}{hangman}."]
    told += [f"{card.name} is in hock." for card in dealer.cards("hock")]
    for bet in settled:
        stake = bet.stake
        where = "calling the turn" if stake.spot == layout.CALL else f"on {layout.label(stake, dealer.rules)}"
        verb = "wins" if bet.gain > 0 else "loses" if bet.gain else "takes back"
        why = f", {bet.why}" if bet.why else ""
        told.append(f"{stake.purse} {verb} {in_checks(abs(bet.gain or stake.cents))} {where}{why}.")
    return " ".join(told)


def shows_tabs(view: TabletopView) -> bool:
    if view.state.phase not in ("betting", "seen"):
        return False
    character = view.state.acting(view.viewer)
    return sees_secrets(view) or (character.player == view.viewer and character.keeps_tabs)


def terms(table: DealerOrView) -> str:
    """The stakes, the dealer's die and the game master's settings, in one line."""
    house = table.rules
    kind = {
        "high-stakes": f"High stakes, {house.scale} checks each",
        "money": "Played for money, a dollar a check",
        "fate-chips": "Played for Fate Chips",
    }[house.stakes]
    joker = ["the joker rule is on"] * house.jokers
    return "; ".join([kind, f"the dealer rolls a {house.dealer_die}", *joker, *_house_terms(table.state)])


def name_and_skill(character: Character) -> str:
    return f"{character.name} ({character.skill if character.sides else 'unskilled'})"


def cheat_prompt(view: TabletopView) -> str:
    """The question while a turn waits on a cheat."""
    _, loser, winner = deck.last_turn(view)
    headline, _ = rules.announcement(view.seen, loser, winner, last=False)
    character = view.state.acting(view.viewer)
    if not (cheating.must_answer(view) and cheating.has_move(view, character)):
        waited = ", ".join(one.name for one in cheating.awaited(view)) if sees_secrets(view) else ""
        return Message(
            "{}: {}", headline, f"waiting for {waited}" if waited else "the dealer is about to pay"
        )
    deed = "use the joker on a losing bet" if view.rules.jokers else "move a check"
    return Message("{}: {} may {}", headline, Who(character.name), deed)


def why_stopped(state: TabletopState) -> str:
    exposed = ", ".join(METHODS[stop.method].title.lower() for stop in state.stops if stop.method)
    deeds = {
        "caught": "are caught cheating: settle it among yourselves.",
        "noticed": "notice the dealer cheating.",
        "exposed": f"expose the dealer: {exposed}.",
    }
    hangman = "The Hangman's Turn: play stops for the game master."
    told = (does(stop.who, deeds[stop.kind]) if stop.who else hangman for stop in state.stops)
    return joined(dict.fromkeys(told), " ")


def tally(table: DealerOrView) -> list[str]:
    """A line on what the game master has won in Fate Chips, if any have been staked."""
    state = table.state
    if table.rules.stakes == "fate-chips":
        return [f"The game master's tally: {money(state.tally, 'Fate Chip')}."]
    if chips := -sum(character.fate for character in state.characters):
        way = "up" if chips > 0 else "down"
        return [f"The game master is {in_fate_chips(abs(chips))} {way}."]
    return []


def _house_terms(state: TabletopState) -> list[str]:
    house = state.house
    limited = (house.least, house.most) != (1, HOUSE_LIMIT)
    limits = f"a bet is {house.least} to {in_checks(house.most * CHECK)}"
    return [*[limits] * limited, *["a lookout is watching"] * house.lookout]


def cases(view: TabletopView) -> list[str]:
    """Anyone may see the house's casekeeper, but it takes tabs of one's own to know when he is wrong."""
    house = casekeeper.tabs(view.seen, false_beads=methods.extra_beads(view.state.signs))
    own = casekeeper.tabs(view.seen)
    if not shows_tabs(view):
        return [casekeeper.paper_tabs(house, "Casekeeper")]
    disputed = [casekeeper.paper_tabs(house, "The casekeeper disagrees")] if house != own else []
    return [casekeeper.paper_tabs(own), *disputed]


def _whose_turn(character: Character, viewer: str) -> str:
    spare = f", with {character.spare} spare move{'s' * (character.spare > 1)}" if character.spare else ""
    if character.name == viewer:
        return f"You have {character.gambling}{spare}."
    return f"{name_and_skill(character)} to bet{spare}."


def _sheets(view: TabletopView) -> list[str]:
    lines = []
    for one, start, end, outcome, also in results.sheets(view):
        lines.append(f"{name_and_skill(one)} began with {in_checks(start)} and ends with {in_checks(end)}.")
        lines += [f"  {line}." for line in (outcome, *also)]
    return lines
