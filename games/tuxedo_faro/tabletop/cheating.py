"""The characters' cheating: a check moved or a copper changed once the turn is seen, or the joker rule."""

from collections.abc import Iterator, Sequence

from tuxedo.kit import POT, RANKS, Blank, Message, Move, Offer, Refusal, Stake, listed, quoted
from tuxedo_faro import call, layout, rules
from tuxedo_faro.layout import CALL, spot_name
from tuxedo_faro.tabletop import crooked_dealer, deck, dice
from tuxedo_faro.tabletop.dice import Contest
from tuxedo_faro.tabletop.seating import spot_key
from tuxedo_faro.tabletop.state import Character, DealerOrView, Stop, TabletopDealer, TabletopView, stakes_of
from tuxedo_faro.tabletop.updates import add_stops, announce, change, change_character, confide
from tuxedo_faro.tabletop.words import CHECK, does, in_checks

OFF = "off"
"""Where a check goes to leave the layout."""
LOOKOUT = -2


def attempt_offer(view: TabletopView) -> Offer:
    character, closed = view.state.acting(view.viewer), ""
    if not character.may_cheat:
        closed = does(character.name, "need Gambling d8 to cheat.")
    elif character.ready:
        closed = does(character.name, "are already set to move a check this turn.")
    elif not _movable(view, character):
        closed = does(character.name, "have no check on the layout to move.")
    hint = "Roll to move a check once you have seen the cards. If you fail, you are caught."
    rolls = roll_blanks(view, "roll", "against")
    return Offer("cheat", "Cheat", "X", closed, blanks=rolls, quiet=True, hint=hint)


def roll_blanks(view: TabletopView, *rolls: str, roller: str = "cheat") -> tuple[Blank, ...]:
    """Only the game master may enter real dice or a modifier. For a person, the table rolls."""
    return dice.blanks(*rolls, roller=roller) if view.viewer == POT else ()


def roll_against_dealer(dealer: TabletopDealer, move: Move, penalty: int) -> Contest:
    """Roll for the mover's character, using any rolls and modifier that were typed."""
    (own, dealers), modifier = dice.read(move.words, 2)
    character = dealer.state.acting(move.actor)
    attempt = dice.roll(dealer.chance, character.name, character.sides, own, modifier + penalty)
    contest = Contest(attempt, crooked_dealer.roll(dealer, dealers))
    if dealer.state.shows_game_master(character):
        change(dealer, contest=contest)
    return contest


def roll_to_cheat(dealer: TabletopDealer, move: Move) -> Contest:
    """Roll for a cheat by the mover's character. A failure stops play."""
    character = dealer.state.acting(move.actor)
    penalty = dice.FURTHER_TRY * character.tries + LOOKOUT * dealer.state.house.lookout
    contest = roll_against_dealer(dealer, move, penalty)
    change_character(dealer, character.name, tries=character.tries + 1)
    if contest.outcome == "failure":
        _catch(dealer, character, "Caught", contest)
        change(dealer, phase="stopped")
    return contest


def attempt(dealer: TabletopDealer, move: Move) -> None:
    character, contest = dealer.state.acting(move.actor), roll_to_cheat(dealer, move)
    if contest.outcome == "failure":
        return
    name = character.name
    raised = contest.outcome == "raise"
    change_character(dealer, name, ready=True, spare=character.spare + raised)
    reward = "may move a check or change a copper once this turn is seen" + ", and another later" * raised
    told = does(name, "roll {}, and {}.", contest, reward)
    confide(dealer, character, "A raise" if raised else "A success", told)


def awaited(table: DealerOrView) -> list[Character]:
    """Those whom the turn just shown still waits on."""
    state = table.state
    return [one for one in state.characters if one.name not in state.answered and _may_alter_turn(table, one)]


def has_move(table: DealerOrView, character: Character) -> bool:
    """Whether one who is awaited can do more than let the turn stand."""
    return bool(table.rules.jokers or character.ready or character.spare)


def must_answer(view: TabletopView) -> bool:
    """The game master is spared answering for a character who has no move."""
    character = view.state.acting(view.viewer)
    is_asked = character.player == view.viewer and character in awaited(view)
    return is_asked and (character.has_player or has_move(view, character))


def _may_alter_turn(table: DealerOrView, character: Character) -> bool:
    if table.rules.jokers:
        joker_out = any(map(table.cards, deck.JOKER_PILES))
        return joker_out and character.may_cheat and bool(_losing(table, character))
    # It waits on everybody who could have a secret move, or the wait itself would give away those who have.
    could = character.may_cheat if table.state.hides(character) else has_move(table, character)
    return could and bool(_movable(table, character))


def offers_once_seen(view: TabletopView) -> tuple[Offer, ...]:
    """Enter takes what is already won, but risks no roll and spends no spare move."""
    character, decline = view.state.acting(view.viewer), Offer("pass", "Let it stand", "P")
    if view.rules.jokers:
        spots = tuple(stake.spot for stake in _losing(view, character))
        which = (Blank("bet", spots[0], spots),) if len(spots) > 1 else ()
        return decline, Offer("joker", "Use the joker", "X", blanks=which + roll_blanks(view, "roll"))
    if not has_move(view, character):
        return (decline,)
    source, target = _best_move(view, character)
    sources = tuple(stake.spot for stake in _movable(view, character))
    targets = tuple(dict.fromkeys((target, OFF, *RANKS)))
    where = Blank("from", source, sources), Blank("to", target, targets, required=True)
    move = Offer("move", "Move a check", "M", blanks=where, moves_chip=True)
    spots = tuple(stake.spot for stake in _reversible(view, character))
    copper = Offer("copper", "Change a copper", "C", blanks=(Blank("bet", spots[0], spots),) if spots else ())
    if not spots:
        copper = copper._replace(closed="Changing the copper on more than one check takes two moves.")
    return (move, decline, copper) if character.ready else (decline, move, copper)


def change_copper(dealer: TabletopDealer, move: Move) -> None:
    character = dealer.state.acting(move.actor)
    stakes = _reversible(dealer, character)
    stake = _named(stakes, move.text.strip()) if move.text else stakes[0]
    dealer.lift(stake)
    dealer.place(stake._replace(copper=not stake.copper))
    spare = character.spare + character.ready - _moves_to_reverse(stake)
    change_character(dealer, character.name, ready=False, spare=spare)
    deed = "whisk the copper off" if stake.copper else "drop a copper on"
    told = does(character.name, deed + " the bet on {}.", spot_name(stake.spot))
    confide(dealer, character, "A quick hand", told)


def move_check(dealer: TabletopDealer, move: Move) -> None:
    slide_check(dealer, dealer.state.acting(move.actor), move.words)


def slide_check(dealer: TabletopDealer, character: Character, words: Sequence[str] = ()) -> None:
    """With no words, it is the best move."""
    words = words or _best_move(dealer, character)
    if len(words) != 2:
        raise Refusal(f"Name the bet to take a check from, then a spot or '{OFF}', as in: move 5 9.")
    source = _named(_movable(dealer, character), words[0])
    wanted = spot_key(words[1])
    joined = next((stake for stake in _destinations(dealer, source) if spot_key(stake.spot) == wanted), None)
    if joined is None and wanted != spot_key(OFF):
        raise Refusal(f"The check cannot go to {quoted(words[1])}: name another spot with room, or '{OFF}'.")
    dealer.lift(source)
    if source.cents > CHECK:
        dealer.place(source._replace(cents=source.cents - CHECK))
    if joined:
        if joined.cents:
            dealer.lift(joined)
        dealer.place(joined._replace(cents=joined.cents + CHECK))
    change_character(dealer, character.name, ready=False, spare=character.spare - (not character.ready))
    where = "to " + spot_name(joined.spot) if joined else "off the layout"
    deed = does(character.name, "slide a check from {} {}.", spot_name(source.spot), where)
    confide(dealer, character, "A quick hand", deed)


def use_joker(dealer: TabletopDealer, move: Move) -> None:
    character, words = dealer.state.acting(move.actor), move.words
    losing = _losing(dealer, character)
    stake = _named(losing, words.pop(0)) if words and len(losing) > 1 else losing[0]
    if words and character.has_player:
        raise Refusal("Name only the bet: the table rolls for you.")
    (own,), modifier = dice.read(words, 1)
    modifier += LOOKOUT * dealer.state.house.lookout
    contest = Contest(dice.roll(dealer.chance, character.name, character.sides, own, modifier))
    dealer.sweep(next(pile for pile in deck.JOKER_PILES if dealer.cards(pile)))
    change(dealer, contest=contest if dealer.state.shows_game_master(character) else None)
    if contest.outcome == "failure":
        _catch(dealer, character, "Detected", contest)
        return
    three = call.last_three(deck.last_turn(dealer)[0])
    prize = stake.cents * (call.pays(three, dealer.rules) if stake.spot == CALL else 1)
    told = does(character.name, "roll {}, and a losing bet wins {}.", contest, in_checks(prize))
    confide(dealer, character, "A success", told)
    dealer.settle(stake, prize, "the joker")


def _catch(dealer: TabletopDealer, character: Character, headline: str, contest: Contest) -> None:
    name = character.name
    confide(dealer, character, headline, does(name, "roll {}.", contest))
    if dealer.state.hides(character):  # The dice stay secret: their penalty would tell of earlier tries.
        announce(dealer, headline, does(name, "are seen cheating."))
    change_character(dealer, name, caught=True)
    add_stops(dealer, character, Stop("caught", name))


def _gain(table: DealerOrView, stake: Stake) -> int:
    before, loser, winner = deck.last_turn(table)
    return rules.gain(stake, loser, winner, before, table.rules) or 0


def _losing(table: DealerOrView, character: Character) -> list[Stake]:
    """The largest first."""
    losing = [stake for stake in stakes_of(table, character.name) if _gain(table, stake) < 0]
    return sorted(losing, key=lambda stake: -stake.cents)


def _movable(table: DealerOrView, character: Character) -> list[Stake]:
    return [stake for stake in stakes_of(table, character.name) if stake.spot != CALL]


def _reversible(table: DealerOrView, character: Character) -> list[Stake]:
    """The bets whose copper the character has the moves to change, the worst first."""
    moves = character.ready + character.spare
    stakes = [stake for stake in _movable(table, character) if _moves_to_reverse(stake) <= moves]
    return sorted(stakes, key=lambda stake: _gain(table, stake))


def _moves_to_reverse(stake: Stake) -> int:
    return 1 if stake.cents <= CHECK else 2


def _destinations(table: DealerOrView, source: Stake) -> Iterator[Stake]:
    """The character's stake, or an empty one, on each other spot that had room before the turn."""
    standing = {stake.spot: stake for stake in stakes_of(table, source.purse)}
    for spot in layout.spots_after(table.rules, deck.last_turn(table)[0]):
        stake = standing.get(spot.name, Stake(spot.name, 0, purse=source.purse))
        limit = min(spot.limit, table.state.house.most * CHECK)
        if spot.name != source.spot and not spot.closed and stake.cents < limit:
            yield stake


def _best_move(table: DealerOrView, character: Character) -> tuple[str, str]:
    def worth(stake: Stake) -> int:
        return _gain(table, stake._replace(cents=CHECK))

    source = min(_movable(table, character), key=worth)
    winning = (stake.spot for stake in _destinations(table, source) if worth(stake) > 0)
    return source.spot, next(winning, OFF)


def _named(stakes: list[Stake], word: str) -> Stake:
    for stake in stakes:
        if spot_key(stake.spot) == spot_key(word):
            return stake
    spots = listed(spot_name(stake.spot) for stake in stakes)
    raise Refusal(Message("Name the bet on {}, not {}.", spots, quoted(word)))
