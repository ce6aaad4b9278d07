"""A game at the game master's table, from the first deck to the results."""

from tuxedo.kit import JOKER, POT, Move, Stake, Who
from tuxedo_faro import rules
from tuxedo_faro.tabletop import cheating, crooked_dealer, deck, descriptions, results, seating, wagers
from tuxedo_faro.tabletop.state import (
    Character,
    DealerOrView,
    Secrets,
    Stop,
    TabletopDealer,
    TabletopState,
    holding,
    stakes_of,
)
from tuxedo_faro.tabletop.updates import (
    add_to_story,
    announce,
    change,
    change_character,
    change_secrets,
    tell_room,
)
from tuxedo_faro.tabletop.words import CHECK, does, in_checks


def begin(dealer: TabletopDealer) -> None:
    _hand_out_checks(dealer)
    # An untouched deck is kept, since `--deal` may have arranged it.
    if dealer.seen or dealer.undealt.count(JOKER) != deck.jokers_in(dealer):
        deck.shuffle(dealer)
    seated = ", ".join(map(descriptions.name_and_skill, dealer.state.characters))
    add_to_story(dealer, f"At the table: {seated}.")
    tell_room(dealer, "The game begins", "Make your bets.")
    deck.deal(dealer, "soda")
    crooked_dealer.open_deck(dealer)
    resume(dealer)


def another_deck(dealer: TabletopDealer) -> None:
    secrets = dealer.state.secrets
    told, kept = (secrets.notes, ()) if secrets.revealed else ((), secrets.notes)
    add_to_story(dealer, *(f"It comes out what the dealer did: {note}" for note in told), "Another deck.")
    secrets = Secrets(tries=secrets.tries, tricks=secrets.tricks, notes=kept, screened=secrets.screened)
    change(dealer, secrets=secrets, crowded=False, signs=())
    if kept:
        change_secrets(dealer, "Another deck.")
    deck.replace_cards(dealer)
    crooked_dealer.open_deck(dealer)
    resume(dealer)


def new_game(dealer: TabletopDealer) -> None:
    dealer.state = dealer.state.unplayed()
    dealer.sweep()
    _hand_out_checks(dealer)
    tell_room(dealer, "A new game", "The game master will begin it.")


def who_can_take_the_turn(state: TabletopState) -> list[Character]:
    """In a room the game master may also move for a person's character, as when that person is away."""
    people = [state.characters[seat] for seat in state.playing if seat not in state.taking_turns]
    return [*state.next_in_turn, *people * state.in_room]


def pass_turn_to(dealer: TabletopDealer, move: Move) -> None:
    state = dealer.state
    character = seating.find([*dict.fromkeys([*who_can_take_the_turn(state), state.current])], move.text)
    stand_in = character.name * (character.has_player and state.in_room)
    change(dealer, turn=state.characters.index(character), stand_in=stand_in)


def deal_turn(dealer: TabletopDealer) -> None:
    sleepers = rules.take_sleepers(dealer)
    for bet in sleepers:
        add_to_story(dealer, f"The house takes {bet.stake.purse}'s sleeper, {in_checks(-bet.gain)}.")
    change(dealer, tally=dealer.state.tally + rules.taken(sleepers))
    wagers.take_sleepers(dealer)
    before = dealer.stakes
    crooked_dealer.work_turn(dealer)
    change(dealer, contest=None, reading="")
    for stake in set(dealer.stakes) - set(before):
        add_to_story(dealer, f"After a noise, a bet of {stake.purse}'s is found on {stake.spot}.")
    dealer.sweep("loser", "winner")
    loser, winner = deck.deal(dealer, "loser"), deck.deal(dealer, "winner")
    _wait_or_settle(dealer)
    if dealer.state.phase == "seen":
        tell_room(
            dealer, rules.announcement(dealer.seen, loser, winner, last=False)[0], "Hands off the checks."
        )


def continue_turn(dealer: TabletopDealer, move: Move) -> None:
    """A player whom the turn waited on has answered. The game master does so in seating order."""
    state = dealer.state
    so_far = [one.name for one in state.characters[: state.turn + 1] if not one.has_player]
    answered = {*state.answered, *(so_far if move.actor == POT else [move.actor])}
    change(dealer, answered=tuple(sorted(answered)))
    _wait_or_settle(dealer)


def pay(dealer: TabletopDealer) -> None:
    """Wait no longer. A move that was earned for this turn is not lost by that: the best one is made."""
    for character in cheating.awaited(dealer):
        if character.ready:
            cheating.slide_check(dealer, character)
    _settle(dealer)


def play_on(dealer: TabletopDealer) -> None:
    tell_room(dealer, "Play goes on")
    resume(dealer)


def resume(dealer: TabletopDealer) -> None:
    """Open the betting, unless the cards or the characters have run out."""
    seats, turn = dealer.state.taking_turns or dealer.state.playing, dealer.state.turn
    if seats and deck.cards_left(dealer) >= 2:
        change(dealer, phase="betting", stops=(), turn=turn if turn in seats else seats[0])
    else:
        end(dealer)


def end(dealer: TabletopDealer) -> None:
    for stake in dealer.stakes:
        dealer.lift(stake)
    _drop_unused_moves(dealer)
    crooked_dealer.note_methods_used(dealer)
    change(dealer, phase="results", stops=(), turn=0, contest=None, wagers=(), reading="", stand_in="")
    tell_room(dealer, "The game is over")


def leave(dealer: TabletopDealer, move: Move) -> None:
    name = seating.find(dealer.state.present, move.text).name
    stand_up(dealer, name, "left")
    announce(dealer, "An empty chair", does(name, "leave with {}.", in_checks(dealer.purses[name])))


def snatchers(table: DealerOrView, player: str) -> list[Character]:
    return [
        one for one in table.state.present if table.state.moves_for(player, one) and _sleepers_for(table, one)
    ]


def snatch(dealer: TabletopDealer, move: Move) -> None:
    character = seating.find(snatchers(dealer, move.actor), move.text)
    name, stake = character.name, _sleepers_for(dealer, character)[0]
    dealer.settle(stake, -stake.cents, "snatched")
    dealer.fund(name, dealer.purses[name] + stake.cents)
    told = does(name, "snatch {} that {} left on {}.", in_checks(stake.cents), Who(stake.purse), stake.spot)
    announce(dealer, "A sleeper", told)


def _sleepers_for(table: DealerOrView, character: Character) -> list[Stake]:
    not_theirs = (stake for stake in sorted(table.stakes) if stake.purse != character.name)
    return [stake for stake in not_theirs if rules.is_sleeper(stake.spot, table.seen)]


def _hand_out_checks(dealer: TabletopDealer) -> None:
    for character in dealer.state.characters:
        dealer.fund(character.name, results.starting(character, dealer.rules), refill=True)


def _wait_or_settle(dealer: TabletopDealer) -> None:
    if awaited := cheating.awaited(dealer):
        own = (one for one in awaited if not one.has_player and cheating.has_move(dealer, one))
        change(dealer, phase="seen", turn=dealer.state.characters.index(next(own, awaited[0])))
    else:
        _settle(dealer)


def _settle(dealer: TabletopDealer) -> None:
    _, loser, winner = deck.last_turn(dealer)
    last = deck.cards_left(dealer) < 2
    if deck.cards_left(dealer) == 1:
        dealer.stack(rules.shown(dealer.undealt))  # A joker is of no use now, so none is turned up.
        dealer.deal("hock")
    settled = rules.end_turn(dealer, loser, winner, last)
    add_to_story(dealer, descriptions.turn_in_story(dealer, loser, winner, settled))
    wagers.settle(dealer, loser, winner, last)
    if not dealer.rules.keep_jokers:
        dealer.sweep(*deck.JOKER_PILES)
    stops = dealer.state.stops + (Stop("hangman"),) * rules.is_hangmans_turn(loser, winner)
    change(dealer, tally=dealer.state.tally + rules.taken(settled), turn=0, stops=stops)
    change(dealer, answered=(), stand_in="")
    _drop_unused_moves(dealer)
    count_checks(dealer)
    if stops:
        change(dealer, phase="stopped")
    else:
        resume(dealer)


def recount(dealer: TabletopDealer) -> None:
    """Checks or wagers have changed hands between turns, so see who can still play."""
    count_checks(dealer)
    if dealer.state.phase in ("betting", "stopped") and not dealer.state.stops:
        resume(dealer)


def _drop_unused_moves(dealer: TabletopDealer) -> None:
    for character in dealer.state.characters:
        if character.ready:
            change_character(dealer, character.name, ready=False)


def count_checks(dealer: TabletopDealer) -> None:
    """Mark who is broke, who is back in play, and who has doubled their Fate Chips."""
    for character in dealer.state.present:
        name, cents = character.name, holding(dealer, character.name)
        status = "playing" if cents >= CHECK or dealer.state.wagers_of(name) else "broke"
        if results.has_doubled(character, cents, dealer.rules):
            stand_up(dealer, name, "cashed-out")
            announce(dealer, "Doubled", does(name, "cash out with {}.", in_checks(cents)))
        elif status != character.status:
            change_character(dealer, name, status=status)
            if status == "broke":
                announce(dealer, "Cleaned out", does(name, "have no check left to bet."))


def stand_up(dealer: TabletopDealer, name: str, status: str) -> None:
    for stake in stakes_of(dealer, name):
        dealer.lift(stake)
    wagers.hand_back(dealer, name)
    change_character(dealer, name, status=status, ready=False)
