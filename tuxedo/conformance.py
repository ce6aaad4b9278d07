"""The test that every game must pass. Call `check_game(YourGame)` from any test runner."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from tuxedo.analysis.odds_check import check_odds
from tuxedo.engine import coach, house_rules
from tuxedo.engine.books import POT_LIMIT, Books
from tuxedo.engine.catalog import AnyGame, Listing, admitted, own_instructions
from tuxedo.engine.faults import GameFault, guarded, one_line
from tuxedo.engine.prospects import has_prospects, prospects_at
from tuxedo.engine.seat import Seat
from tuxedo.kit import POT, Chance, HouseRules, Move, Odds, Offer, Refusal, Table
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.events import Event, Finished, Shuffled
from tuxedo.kit.reducer import replay
from tuxedo.storage import savefile
from tuxedo.storage.saved_table import from_record, to_record

__all__ = ["check_game"]

_ODDS_SAMPLES = 3
_NONSENSE = ("", "?", "0", "-1 x", "1 2 3", "é " * 9)


def check_game(plugin: type[AnyGame], moves: int = 400, seed: int = 1) -> None:
    """Play `moves` seeded random moves at each table, fewer under each house rule, and work its scene.

    Raises `AssertionError` at the first broken promise, naming it and the moves that led there.
    """
    try:
        game = admitted(plugin)
    except Refusal as refusal:
        raise AssertionError(f"The house would not admit the game. {refusal}") from refusal
    for table in game.tables:
        for changes in _rule_changes(table):
            trail: deque[str] = deque(maxlen=8)
            where = f"At {table.id}{f' under {changes}' if changes else ''} with seed {seed}"
            try:
                listing, rules = Listing(game, table), house_rules.changed(table, changes)
                its_moves, key = moves // 4 if changes else moves, f"{seed}/{table.id}"
                finished = _play(listing, rules, its_moves, key, trail)
                _require(finished or bool(changes), "no round ever ended; call dealer.finish")
                trail.clear()
                check_odds(listing, rules, its_moves, key)
            except (AssertionError, Refusal) as broken:
                after = f", after {list(trail)}" if trail else ""
                raise AssertionError(f"{where}{after}: {broken}") from broken
            if game.scene:
                _check_scene(listing, changes, seed, where)
    _require(
        bool(own_instructions(game)), f"It has no instructions: put {game.instructions} beside its module."
    )


def _rule_changes(table: Table) -> Iterator[dict[str, object]]:
    """No change, and then each that the settings offer, one at a time."""
    yield {}
    for switch in house_rules.switches(table):
        for value in switch.choices:
            with suppress(Refusal):  # The game may rule out a combination.
                if house_rules.changed(table, {switch.name: value}) != house_rules.preset(table):
                    yield {switch.name: value}


def _check_scene(listing: Listing, changes: dict[str, object], seed: int, where: str) -> None:
    from tuxedo.window.scene_check import check_scene  # A game with no scene needs no pygame.

    try:
        check_scene(listing, changes, seed)
    except Exception as error:
        raise AssertionError(f"{where}: its scene went wrong ({one_line(error)})") from error


def _play(listing: Listing, rules: HouseRules, moves: int, key: str, trail: deque[str]) -> bool:
    """Gives whether any round ended."""
    seat, chance = Seat.new(listing, rules, key), Chance(f"{key}/player")
    books = Books(POT_LIMIT // 2, POT_LIMIT // 2)
    odds_due = set(chance.shuffled(range(moves))[:_ODDS_SAMPLES])
    finished = with_odds = False
    books = _check_saved(listing, seat, books)
    for number in range(moves):
        move = chance.choice(_playable(seat, chance))
        _require(
            to_record(seat) == books.tables[listing.table.id],
            "a move that was refused or only tried changed the table; a state must hold nothing mutable",
        )
        trail.append(" ".join(move).strip())
        after, events = seat.after(move)
        _require(seat.after(move) == (after, events), "one move gave two results; use only dealer.chance")
        _check_events(seat, events, after)
        with_odds |= number in odds_due
        _check_secrets(seat, move, events, chance, with_odds)
        with_odds &= after.view.seen == seat.view.seen and bool(listing.table.decks)  # Until a card is dealt.
        books = _check_saved(listing, after, books.book(seat.game.id, events))
        finished = finished or any(type(event) is Finished for event in events)
        seat = after
    return finished


def _playable(seat: Seat, chance: Chance) -> list[Move]:
    """Try what must succeed and some of what need not, and give back the moves that did."""
    with guarded(seat.game):
        lines, recited = seat.game.describe(seat.view), seat.game.recite(seat.view)
    _require(not isinstance(lines, str), "describe gave one string, not a sequence of lines")
    _require(not isinstance(recited, str), "recite gave one string, not a sequence of lines")
    promised = [
        *(("advice", coach.next_move(seat, player, chance).move) for player in ("demo", "peekaboo")),
        *(("offered move", _filled(offer, None)) for offer in seat.open_offers()),
    ]
    tried = [_filled(offer, chance) for offer in seat.options.offers if offer.blanks or seat.why_not(offer)]
    tried += [Move(offer.verb, chance.choice(_NONSENSE)) for offer in seat.options.offers if offer.blanks]
    if seat.options.spots:
        spot, purse = chance.choice(seat.options.spots), seat.options.purse
        if not (seat.options.locked or spot.closed) and (purse == POT or seat.view.purses[purse] >= DOLLAR):
            promised.append(("offered bet", Move.bet(spot.name, spot.minimum // DOLLAR)))
        tried.append(Move.bet(spot.name, chance.below(600), copper=not chance.below(4)))
        tried.append(Move.bet(spot.name, spot.limit // DOLLAR))
        tried.append(Move("remove", chance.choice(seat.options.spots).name))
    for kind, move in promised:
        _check_legal(seat, kind, move)
    return [move for _, move in promised] + [move for move in tried if not _refusal(seat, move)]


def _filled(offer: Offer, chance: Chance | None) -> Move:
    """An offer with its blanks' defaults, or with random choices."""
    words = [chance.choice(it.choices) if chance and it.choices else it.default for it in offer.blanks]
    return Move(offer.verb, " ".join(words).strip())


def _refusal(seat: Seat, move: Move) -> str:
    """Why a move is refused; empty if it is not. To crash is not to refuse."""
    try:
        seat.after(move)
    except GameFault as crash:
        raise AssertionError(f"{move} raised something other than a Refusal: {crash}") from crash
    except Refusal as refusal:
        _require(bool(str(refusal)), f"{move} was refused without a reason")
        return str(refusal)
    return ""


def _check_legal(seat: Seat, kind: str, move: Move) -> None:
    reason = _refusal(seat, move)
    _require(not reason, f"the {kind} {move} was refused: {reason}")


def _check_events(before: Seat, events: list[Event], after: Seat) -> None:
    view = before.view
    for event in events:
        view = replay(view, event)
    _require(view._replace(state=after.view.state) == after.view, "its events do not tell all that changed")


def _check_secrets(seat: Seat, move: Move, events: list[Event], chance: Chance, with_odds: bool) -> None:
    """Make the move again with the cards that it left undealt in another order."""
    after, _ = seat.after(move)
    odds = _odds(after) if with_odds else None
    if with_odds and has_prospects(after.game):
        prospects_at(after.game, after.view)  # It refuses chances that do not add up.
    if odds and odds.move:
        _check_legal(after, "coach's move", odds.move)
    if any(type(event) is Shuffled for event in events):
        return
    shoe, left = seat.position.shoe, after.position.shoe
    dealt = len(shoe.undealt) - len(left.undealt)
    shoe = shoe._replace(undealt=shoe.undealt[:dealt] + chance.shuffled(shoe.undealt[dealt:]))
    twin, twin_events = seat._replace(position=seat.position._replace(shoe=shoe)).after(move)
    # A game that restacks its shoe may now have dealt other cards, and then nothing need match.
    if twin.position.shoe._replace(undealt=()) == left._replace(undealt=()):
        _require(
            (twin.view, twin.options, twin_events) == (after.view, after.options, events),
            "the order of the undealt cards shows; blank secrets in Game.public",
        )
        _require(not with_odds or _odds(twin) == odds, "its odds depend on more than the view")


def _odds(seat: Seat) -> Odds | None:
    with guarded(seat.game):
        return None if seat.options.blind else seat.game.odds(seat.view)


def _check_saved(listing: Listing, seat: Seat, books: Books) -> Books:
    """The books with the table in them. Reading a table back also counts its cards."""
    books = books._replace(tables={listing.table.id: to_record(seat)})
    _require(books == books.balanced(), "pot, stakes and house bank do not add up to the money bought")
    try:
        loaded = savefile.decode(savefile.encode(books)).books
        restored = from_record(listing, loaded.tables[listing.table.id])
    except (ValueError, TypeError) as error:
        raise AssertionError(f"the table cannot be saved and loaded: {error}") from error
    _require((loaded, restored) == (books, seat), "saving and loading changed the table")
    return books


def _require(holds: bool, otherwise: str) -> None:
    # Not `assert`, which `python -O` removes.
    if not holds:
        raise AssertionError(otherwise)
