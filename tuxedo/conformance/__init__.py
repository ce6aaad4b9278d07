"""The test that every game must pass. Call `check_game(YourGame)` from any test runner."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from tuxedo.client.snapshot import open_offers, open_spots, why_not
from tuxedo.conformance import fairness
from tuxedo.conformance.fairness import require
from tuxedo.conformance.match_check import check_match_odds
from tuxedo.conformance.odds_check import check_odds
from tuxedo.conformance.saves import SaveCheck
from tuxedo.engine import coach, house_rules
from tuxedo.engine.books import POT_LIMIT, Books
from tuxedo.engine.catalog import AnyGame, Listing, admitted, own_instructions
from tuxedo.engine.faults import GameFault, guarded, one_line
from tuxedo.engine.host import Step, TableHost
from tuxedo.engine.prospects import has_prospects, prospects_at
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, Chance, HouseRules, Layout, Move, Odds, Offer, Refusal, Table
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.reducer import gain_of
from tuxedo.storage.saved_table import to_record

__all__ = ["check_game"]

_Changes = dict[str, object]

_ODDS_SAMPLES = 3
_MOST_TRIED = 8
"""At one step, of the offers that need not succeed. Each of the rest has its turn at other steps."""
_WALLET = POT_LIMIT // 2
_GUESTS = ("Second", "Third")
_NONSENSE = ("", "?", "0", "-1 x", "1 2 3", "é " * 9)


def check_game(plugin: type[AnyGame], moves: int = 400, seed: int = 1) -> None:
    """Play `moves` seeded random moves at each table, fewer under each house rule, and work its scene.

    A game with several seats is also played by three people at once. Their money must add up, the order of
    their bets must change no payout, and none may be told of another's face-down card. Halfway through, one
    of them leaves.

    Raises `AssertionError` at the first broken promise, naming it and the moves that led there.
    """
    try:
        game = admitted(plugin)
    except Refusal as refusal:
        raise AssertionError(f"The house would not admit the game. {refusal}") from refusal
    saves, played = SaveCheck(), list[_Changes]()
    for table in game.tables:
        listing, key = Listing(game, table), f"{seed}/{table.id}"
        for changes in ({}, *_rule_changes(table)):
            with _reporting(table, changes, f"seed {seed}") as trail:
                rules, its_moves = house_rules.changed(table, changes), moves // 4 if changes else moves
                # Another of the game's tables may have had this rule already, and then only the mix is new.
                length = its_moves // 4 if changes and changes in played else its_moves
                finished = _play(listing, rules, length, key, trail, saves)
                require(finished or bool(changes), "no round ever ended; call dealer.finish")
                trail.clear()
                check_odds(listing, rules, its_moves, key)
                check_match_odds(listing, rules, its_moves // 2, key)
                if game.scene:
                    _check_scene(listing, changes, seed)
            played.append(changes)
        for changes in ({}, *_all_rules_changed(table)) if game.seats > 1 else ():
            with _reporting(table, changes, f"seed {seed} and several players") as trail:
                rules, guests = house_rules.changed(table, changes), _GUESTS[: game.seats - 1]
                _play(listing, rules, moves // (4 if changes else 2), f"{key}/company", trail, saves, guests)
    if not own_instructions(game):
        raise AssertionError(f"It has no instructions: put {game.instructions} beside its module.")


@contextmanager
def _reporting(table: Table, changes: _Changes, circumstances: str) -> Iterator[deque[str]]:
    """Gives a list for the last moves, and tells them, and where they were made, if a promise is broken."""
    trail: deque[str] = deque(maxlen=8)
    try:
        yield trail
    except (AssertionError, Refusal) as broken:
        under, after = f" under {changes}" if changes else "", f", after {list(trail)}" if trail else ""
        raise AssertionError(f"At {table.id}{under} with {circumstances}{after}: {broken}") from broken


def _rule_changes(table: Table) -> Iterator[_Changes]:
    """Each change that the settings offer, one at a time."""
    for switch in house_rules.switches(table):
        for value in switch.choices:
            with suppress(Refusal):  # The game may rule out a combination.
                if house_rules.changed(table, {switch.name: value}) != house_rules.preset(table):
                    yield {switch.name: value}


def _all_rules_changed(table: Table) -> list[_Changes]:
    """As many changes at once as go together; nothing for a table with no house rules."""
    together: _Changes = {}
    for change in _rule_changes(table):
        with suppress(Refusal):
            house_rules.changed(table, together | change)
            together |= change
    return [together] if together else []


def _check_scene(listing: Listing, changes: _Changes, seed: int) -> None:
    from tuxedo.window.scene_check import check_scene  # A game with no scene needs no pygame.

    try:
        check_scene(listing, changes, seed)
    except Exception as error:
        raise AssertionError(f"its scene went wrong ({one_line(error)})") from error


def _play(
    listing: Listing,
    rules: HouseRules,
    moves: int,
    key: str,
    trail: deque[str],
    saves: SaveCheck,
    guests: Sequence[str] = (),
) -> bool:
    """Gives whether any round ended."""
    host, chance = TableHost.open(TableState.new(listing, rules, key), _WALLET), Chance(f"{key}/player")
    for name in guests:
        host = host.join(name, _WALLET)
    odds_due = set(chance.shuffled(range(moves))[:_ODDS_SAMPLES])
    finished = with_odds = False
    books, gains = saves.check(listing, host, Books(_WALLET, _WALLET)), Counter[str]()
    leaver = (guests[-1] if listing.game.led else POT) if guests else None
    for number in range(moves):
        if leaver is not None and number >= moves // 2 and not host.table.options.mid_round:
            host, leaver = host.leave(leaver), None  # In a room, people come and go.
            books = saves.check(listing, host, books.book(listing.game.id, host.wallets[POT], 0))
        move = chance.choice(_playable(host, _next_player(host, chance), chance))
        require(
            to_record(host.table) == books.tables[listing.table.id],
            "a move that was refused or only tried changed the table; a state must hold nothing mutable",
        )
        trail.append(f"{move.actor}: " * bool(move.actor) + " ".join(move).strip())
        after, steps = host.play(move)
        require(host.play(move) == (after, steps), "one move gave two results; use only dealer.chance")
        with_odds |= number in odds_due
        for step in steps:
            _check_step(step, host.people, chance, with_odds)
            finished |= step.ends_round
        # Until a card is dealt.
        with_odds &= after.table.view.seen == host.table.view.seen and bool(listing.table.decks)
        gained = {name: sum(gain_of(step.events, name) for step in steps) for name in after.wallets}
        gains.update(gained)
        held = {name: cents + after.table.staked(name) for name, cents in after.wallets.items()}
        require(
            all(cents == _WALLET + gains[name] for name, cents in held.items()),
            "a player's money and stakes do not add up to what they brought and won",
        )
        host = after
        books = saves.check(listing, host, books.book(listing.game.id, host.wallets[POT], gained[POT]))
    return finished


def _next_player(host: TableHost, chance: Chance) -> str:
    if not host.people[1:]:
        return POT
    able = [
        name
        for name in host.people
        if open_offers(host.table.view_for(name), host.options(name)) or open_spots(host.options(name))
    ]
    require(bool(able), "nobody has a move that is open")
    return chance.choice(able)


def _check_layout(layout: Layout) -> None:
    require(isinstance(layout, Layout), "layout did not give a Layout")
    require(not isinstance(layout.notes, str), "its layout's notes are one string, not a sequence of lines")
    require(len({area.spot for area in layout.areas}) == len(layout.areas), "a spot has two areas")
    require(all(area.wide > 0 < area.high for area in layout.areas), "an area of its layout has no size")
    require(all(len(it.values) in (0, 13) for it in layout.hands), "a hand needs a value for all 13 ranks")


def _playable(host: TableHost, player: str, chance: Chance) -> list[Move]:
    """Try what must succeed and some of what need not, and give back the moves that did."""
    table = host.table
    view, options = table.view_for(player), table.options_for(player)
    with guarded(table.game):
        lines, recited = table.game.describe(view), table.game.recite(view)
        layout = table.game.layout(view)
    _check_layout(layout)
    require(not isinstance(lines, str), "describe gave one string, not a sequence of lines")
    require(not isinstance(recited, str), "recite gave one string, not a sequence of lines")
    promised = [
        *(("advice", coach.next_move(table, style, chance, player).move) for style in ("demo", "peekaboo")),
        *(("offered move", _filled(offer, None)) for offer in open_offers(view, options)),
    ]
    tried = [
        _filled(offer, chance) for offer in options.offers if offer.blanks or why_not(offer, view, options)
    ]
    tried += [Move(offer.verb, chance.choice(_NONSENSE)) for offer in options.offers if offer.blanks]
    if len(tried) > _MOST_TRIED:
        tried = list(chance.shuffled(tried)[:_MOST_TRIED])
    if options.spots:
        spot = chance.choice(options.spots)
        if not (options.locked or spot.closed) and host.money_of(options.purse) >= spot.minimum:
            promised.append(("offered bet", Move.bet(spot.name, spot.minimum // DOLLAR)))
        tried.append(Move.bet(spot.name, chance.below(600), copper=not chance.below(4)))
        tried.append(Move.bet(spot.name, spot.limit // DOLLAR))
        tried.append(Move("remove", chance.choice(options.spots).name))
    legal: set[Move] = set()
    for kind, move in promised:
        if move not in legal:
            _check_legal(table, kind, move.by(player))
            legal.add(move)
    taken = [move for move in tried if move in legal or not _refusal(table, move.by(player))]
    return [move.by(player) for move in (*(move for _, move in promised), *taken)]


def _filled(offer: Offer, chance: Chance | None) -> Move:
    """An offer with its blanks' defaults, or with random choices."""
    words = [chance.choice(it.choices) if chance and it.choices else it.default for it in offer.blanks]
    return Move(offer.verb, " ".join(words).strip())


def _refusal(table: TableState, move: Move) -> str:
    """Why a move is refused; empty if it is not. To crash is not to refuse."""
    try:
        table.after(move)
    except GameFault as crash:
        raise AssertionError(f"{move} raised something other than a Refusal: {crash}") from crash
    except Refusal as refusal:
        require(bool(str(refusal)), f"{move} was refused without a reason")
        return str(refusal)
    return ""


def _check_legal(table: TableState, kind: str, move: Move) -> None:
    reason = _refusal(table, move)
    require(not reason, f"the {kind} {move} was refused: {reason}")


def _check_step(step: Step, people: Sequence[str], chance: Chance, with_odds: bool) -> None:
    after = step.after
    fairness.check_events(step, people)
    if people[1:]:
        fairness.check_hidden_cards(step, people, chance)
        fairness.check_order_of_bets(step)
    with_odds &= not people[1:] and after.options.turn in (None, POT)
    # They are asked for first, or a game that remembers the last shoe it saw would give the twin's twice.
    odds = _odds(after) if with_odds else None
    twin = fairness.with_other_undealt_cards(step, people, chance)
    if with_odds:
        if has_prospects(after.game):
            prospects_at(after.game, after.view)  # It refuses chances that do not add up.
        if odds and odds.move:
            _check_legal(after, "coach's move", odds.move)
        require(twin is None or _odds(twin) == odds, "its odds depend on more than the view")


def _odds(table: TableState) -> Odds | None:
    with guarded(table.game):
        return None if table.options.blind else table.game.odds(table.view)
