"""What a host can do to a shared table. Each gives back anything that only the host need be told."""

from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog
from tuxedo.kit import Capital, Message, Refusal, Who, money
from tuxedo.rooms import croupier
from tuxedo.rooms.plan import MOST_ROUNDS, find_table
from tuxedo.rooms.shared_table import SharedTable
from tuxedo.rooms.tournament import IN_TURN, Tournament

LONGEST_CLOCK = 600


def start(table: SharedTable) -> str:
    if table.phase == "playing":
        raise Refusal("The tournament has already begun.")
    if table.phase == "open":
        return "The table is already open: guests may bet as soon as they join."
    croupier.start(table)
    return ""


def top_up(table: SharedTable, name: str, cents: int) -> str:
    if table.tournament:
        raise Refusal("In a tournament everybody has the same purse, so none can be topped up.")
    if name not in table.host.wallets:
        raise Refusal(f"{name}'s money belongs to the game, which has its own move for giving more.")
    table.host = table.host._replace(wallets={**table.host.wallets, name: table.host.wallets[name] + cents})
    table.say(Message("{} {} from the host", Capital(Who(name, "get")), money(cents)))
    return ""


def change_table(table: SharedTable, catalog: Catalog, name: str) -> str:
    listing, options = find_table(catalog, name), table.host.table.options
    if listing.game.led or table.is_led:
        led = listing.table if listing.game.led else table.host.table.view.table
        raise Refusal(f"{led.name} keeps its own money, so it needs a room of its own.")
    _check_no_game(table)
    if options.mid_round and options.locked:
        raise Refusal("The cards are out. Finish this round first: type deal to hurry it.")
    croupier.lay(table, listing, house_rules.preset(listing.table))
    table.say(f"The table is now {listing.table.name}", listing.table.blurb)
    return ""


def set_clock(table: SharedTable, seconds: int) -> str:
    if seconds > LONGEST_CLOCK:
        raise Refusal(f"The clock allows 1 to {LONGEST_CLOCK} seconds.")
    table.clock = seconds
    allowed = f"The cards come {seconds} second{'s' * (seconds != 1)} after the first bet."
    table.say("The clock is on" if seconds else "The clock is off", allowed * bool(seconds))
    return ""


def set_rounds(table: SharedTable, rounds: int) -> str:
    """With 0, go back to open play. This also calls off a tournament that has begun."""
    if table.is_led:
        raise Refusal("This game is run by its host, and cannot be a tournament.")
    if rounds > MOST_ROUNDS:
        raise Refusal(f"A tournament has 1 to {MOST_ROUNDS:,} rounds.")
    if not (rounds or table.tournament):
        raise Refusal("There is no tournament to call off.")
    if rounds:
        _check_no_game(table)
    with_regulars = bool(table.tournament and table.tournament.with_regulars)
    croupier.begin_afresh(table, Tournament(rounds, with_regulars) if rounds else None)
    purses = f"Everybody begins again with {money(table.purse)}."
    table.say(f"A tournament of {rounds} round{'s' * (rounds != 1)}" if rounds else "Open play", purses)
    return "Type start when everybody is here." * bool(rounds)


def set_regulars(table: SharedTable, wanted: bool) -> str:
    if not table.tournament:
        raise Refusal("The regulars play only in a tournament. Ask for one first, as in: rounds 10.")
    _check_no_game(table)
    table.tournament = table.tournament._replace(with_regulars=wanted)
    return f"The regulars will fill the table up to {IN_TURN}." if wanted else "Only guests will play."


def _check_no_game(table: SharedTable) -> None:
    if table.phase == "playing":
        raise Refusal("A tournament is being played. Wait for its end, or call it off with: rounds off.")
