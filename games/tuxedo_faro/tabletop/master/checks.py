"""What must hold of a game master's table that is read from a save."""

from tuxedo.kit import DECK, JOKER, POT, RANKS
from tuxedo_faro import layout, rules
from tuxedo_faro.rules import require
from tuxedo_faro.sleights import methods
from tuxedo_faro.tabletop import cheating, deck, dice, results, seating, wagers
from tuxedo_faro.tabletop.master import terms
from tuxedo_faro.tabletop.state import (
    DEEDS_KEPT,
    HOUSE_LIMIT,
    LONGEST_PAUSE,
    NOTES_KEPT,
    SEATS,
    STORY_KEPT,
    Character,
    TabletopDealer,
    TabletopState,
    holding,
    stakes_of,
)
from tuxedo_faro.tabletop.words import CHECK

_MOST = 10**12
_NOTE_LIMIT = 400
_LINE_LIMIT = 100_000


def check(dealer: TabletopDealer) -> None:
    state = dealer.state
    names = [character.name for character in state.characters]
    require(sorted(names) == sorted(dealer.purses), "its purses are not its characters'")
    require(len({name.casefold() for name in names}) == len(names), "two of its characters share a name")
    players = {POT, *(character.player for character in state.characters)}
    require(players == set(dealer.players), "its players are not its characters'")
    colours = {character.colour for character in state.characters} & set(range(SEATS))
    require(len(colours) == len(names), "its characters do not each have a colour")
    require(0 <= state.turn < max(len(names), 1), "the turn is nobody's")
    for character in state.characters:
        _check_character(dealer, character)
    require(state.phase == "seen" or not state.answered, "it has answers to a turn that is not dealt")
    require(state.in_room or not state.stand_in, "its game master plays a person's character")
    _check_record(state, names)
    _check_terms(dealer)
    if state.phase == "seating":
        require(state == state.unplayed() and not dealer.stakes, "its game is played but not begun")
        require(dealer.seen or len(rules.shown(dealer.undealt)) == len(DECK), "its deck is not whole")
    else:
        require(names, "its game has no characters")
        _check_play(dealer)


def _check_character(dealer: TabletopDealer, character: Character) -> None:
    require(not seating.name_fault(character.name), "a character's name cannot be shown")
    brought = character.brought
    require(brought is None or 1 <= brought <= results.MOST_BROUGHT, "a character brought an impossible sum")
    require(
        0 <= character.spare + character.ready <= 2 * character.tries <= _MOST
        and character.spare >= 0
        and (character.may_cheat or dealer.state.has_people or not (character.tries or character.caught)),
        "a character could not have cheated so",
    )
    require(
        all(0 <= count <= _MOST for count in (character.looks, character.readings))
        and abs(character.fate) <= _MOST
        and not any(map(wagers.thing_fault, character.forfeits))
        and len(character.deeds) <= DEEDS_KEPT
        and not any(seating.name_fault(deed, limit=_LINE_LIMIT) for deed in character.deeds),
        "a character's record is impossible",
    )
    beside = dealer.state.wagers_of(character.name)
    spots = {bet.spot for bet in stakes_of(dealer, character.name)} | {wager.spot for wager in beside}
    require(character.sides or spots <= set(RANKS), "a character has a bet beyond their skill")
    require(character.status == "playing" or not spots, "a character who is out has a bet down")
    has_checks = holding(dealer, character.name) >= CHECK
    require(character.status != "broke" or not has_checks, "a broke character has checks")


def _check_record(state: TabletopState, names: list[str]) -> None:
    secrets, contest = state.secrets, state.contest
    require(0 <= state.tally <= _MOST, "its tally is impossible")
    require(
        0 <= secrets.tricks <= 2 * secrets.tries <= _MOST
        and len(secrets.notes) <= NOTES_KEPT
        and all(note.isprintable() and len(note) <= _NOTE_LIMIT for note in secrets.notes),
        "its dealer could not have cheated so",
    )
    require(state.phase == "results" or not secrets.revealed, "its secrets are revealed in mid-game")
    rolls = [roll for roll in (contest.attempt, contest.against) if roll] if contest else []
    could_fall = all(dice.possible(roll) and roll.who in ("", *names) for roll in rolls)
    require(could_fall, "its dice are impossible")
    require(
        len(set(state.stops)) == len(state.stops)
        and all(stop.who in ([""] if stop.kind == "hangman" else names) for stop in state.stops)
        and all((stop.kind == "exposed") == bool(stop.method) for stop in state.stops)
        and (state.phase == "seen" or bool(state.stops) == (state.phase == "stopped")),
        "play is not stopped for a reason that it could be",
    )


def _check_terms(dealer: TabletopDealer) -> None:
    state, house = dealer.state, dealer.state.house
    require(1 <= house.least <= house.most <= HOUSE_LIMIT, "its limits are impossible")
    require(0 <= house.pause <= LONGEST_PAUSE, "its pause is impossible")
    floors = [band.least for band in house.rewards]
    require(
        floors == sorted(set(floors), reverse=True)
        and floors[-1:] in ([], [0])
        and len(floors) <= terms.MOST_BANDS
        and not any(terms.reward_fault(line) for it in house.rewards for line in (it.outcome, *it.also)),
        "its reward table is impossible",
    )
    spots = {spot.name for spot in layout.spots_after(dealer.rules)}
    for wager in state.wagers:
        placed = wager.who in dealer.purses and wager.spot in spots
        priced = 1 <= wager.worth <= results.MOST_BROUGHT
        named = not (wager.thing and wagers.thing_fault(wager.thing))
        require(placed and priced and named, "it has a wager that the table would not take")
    faults = [seating.name_fault(line, limit=_LINE_LIMIT) for line in (*state.story, state.reading) if line]
    require(len(state.story) <= STORY_KEPT and not any(faults), "its story cannot be shown")


def _check_play(dealer: TabletopDealer) -> None:
    state, shown = dealer.state, rules.shown(dealer.seen)
    jokers = (*dealer.seen, *dealer.undealt).count(JOKER)
    require(jokers == deck.jokers_in(dealer), "its jokers do not add up")
    # In a save from 1.0, a card that the dealer hid is out of the deck.
    missing = len(DECK) - len(shown) - deck.cards_left(dealer)
    hidden = max(missing - sum(bool(trick.hidden) for trick in state.secrets.played), 0)
    methods.check(state.secrets.played, state.signs, dealer.seen)
    require(hidden + state.secrets.tricks <= 2 * state.secrets.tries, "its deck is not whole")
    if state.phase == "seen":
        require(len(shown) % 2 == 1 and len(shown) > 1, "it waits on a turn that is not dealt")
        require(state.current in cheating.awaited(dealer), "it waits on a character who cannot cheat")
        rules.check_calls(dealer, deck.last_turn(dealer)[0])
    elif state.phase == "betting":
        require(state.current.status == "playing", "the turn is that of a character who is out")
        rules.check(dealer)
    elif state.phase == "stopped" and deck.cards_left(dealer):
        rules.check(dealer)
    else:
        require(not dealer.stakes, "its deck is over with a bet down")
