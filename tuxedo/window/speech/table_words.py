"""The answers to what a player may ask at a table. All go by what is shown, which trails the house."""

from collections.abc import Iterable, Mapping, Sequence

from tuxedo.client import aloud
from tuxedo.client.announcements import stakes_in_words
from tuxedo.client.snapshot import Snapshot
from tuxedo.engine.figures import labels_by, likelihood
from tuxedo.kit import Message, Spot, Stake, Worth, joined, money, sentences
from tuxedo.window.input.hotspots import Target
from tuxedo.window.play.buttons import bet_buttons, buttons
from tuxedo.window.play.controller import TableController
from tuxedo.window.play.live_odds import Reckoning, worth
from tuxedo.window.speech.reading import Control

HELP = "Control H lists the keys"
_FEW_SPOTS = 8


def shown(table: TableController) -> Snapshot:
    return table.snapshot._replace(view=table.stage.view, options=table.stage.options)


def shows_spots(table: TableController) -> bool:
    return any(spot.target.role == "spot" for spot in table.hotspots.drawn)


def stakes(table: TableController, some: Sequence[Stake]) -> str:
    return stakes_in_words(some, table.stage.options)


def bets(table: TableController) -> str:
    stage = table.stage
    if begun := table.scene.unfinished():
        return begun
    if down := shown(table).stakes:
        return "Bets down: " + stakes(table, down)
    again = () if stage.playing else table.snapshot.enter_stakes
    return "No bets are down. Enter bets " + stakes(table, again) if again else "No bets are down"


def count(table: TableController) -> str:
    return table.why_no_count or table.stage.options.blind or aloud.count(table.stage.view)


def layout(table: TableController) -> list[str]:
    if table.stage.playing:  # The game's own account is of the table as it was before the move.
        return [aloud.piles(table.stage.view.piles), bets(table)]
    if begun := table.scene.unfinished():
        return [begun]
    peek = [f"The next card is the {table.peek.said}"] if table.peek else []
    return [*aloud.table(shown(table)), aloud.drawn(table.stage.drawn, all(table.stage.sides)), *peek]


def odds(reckoning: Reckoning) -> list[str]:
    """The advice, and then the bets from the best down."""
    if reckoning.odds is None:
        return [reckoning.refusal]
    best_first = sorted(reckoning.odds.bets, key=lambda bet: -bet.expected)
    alike = labels_by((_figures(bet), bet.label) for bet in best_first)
    lines = [Message("{}: {}", joined(labels, ", "), figures) for figures, labels in alike.items()]
    return [reckoning.odds.advice, *lines]


def _figures(bet: Worth) -> str:
    return "worth " + worth(bet) + ("" if bet.win is None else f", wins {likelihood(bet.win)}")


def spot(table: TableController, name: str) -> list[str]:
    stage = table.stage
    here = next(spot for spot in stage.options.spots if spot.name == name)
    down = [stake for stake in shown(table).stakes if stake.spot == name]
    label = here.label + f", key {here.key}" * bool(here.key and here.key != here.label)
    return [label, stakes(table, down), here.closed, stage.odds_remark]


def keys(table: TableController, controls: Mapping[Target, Control]) -> list[str]:
    if table.stage.playing:  # What comes next would give the cards away.
        return ["Any key finishes the deal"]
    return [*how_to_bet(table, in_full=True), *(line for it in moves(table, controls) for line in it.in_full)]


def moves(table: TableController, controls: Mapping[Target, Control]) -> list[Control]:
    """Those that a key makes now: the scene's own buttons, the game's offers, and last what Enter does."""
    bar, tools = buttons(table), {button.label for button in bet_buttons(table)}
    on_bar = {(button.label, button.key) for button in bar}
    by_key = {
        control.key: Control(control.label, control.key)
        for target, control in controls.items()
        if target.role == "button" and control.key and not control.off
        if (control.label, control.key) not in on_bar and not (control.label in tools and table.box.spots)
    }
    for offer in () if table.finale else table.scene.offers():
        if offer.key and not table.snapshot.why_not(offer) and offer.label != bar[-1].label:
            by_key.setdefault(offer.key, Control(offer.label, offer.key))
    for button in bar[:-1]:
        by_key.setdefault(button.key, Control(button.label, button.key))
    if not bar[-1].off:
        main = _main(table)
        by_key[main.key] = main
    return list(by_key.values())


def _main(table: TableController) -> Control:
    """Its button may show a stake or a clock in place of its key."""
    button, offer = buttons(table)[-1], table.offers()[0]
    if table.finale or offer.deliberate:
        return Control(button.label, button.key)
    again = stakes(table, table.snapshot.enter_stakes)
    clock = f"Left alone, the clock does it after {offer.timer} seconds" * bool(offer.timer)
    return Control(offer.label, "Enter", "It bets " + again if again else clock)


def question(table: TableController) -> str:
    """What the table is asking, or else whose turn it is."""
    options = table.stage.options
    turn = f"{options.purse} to bet" * (len(shown(table).purses) > 1 and shows_spots(table))
    return "" if table.finale else options.prompt or turn


def how_to_bet(table: TableController, in_full: bool) -> list[str]:
    box, spots = table.box, table.box.spots
    if not (spots or table.finale or table.stage.options.prompt or table.stage.options.locked):
        return [table.snapshot.game.first_bet] if in_full else []
    if not (spots and shows_spots(table)) or table.finale or table.stage.options.locked:
        return []
    keyed = [spot for spot in spots if spot.key]
    lines = [f"To bet {box.amount}, press a spot's key; for another amount, type it first"]
    if len(keyed) > _FEW_SPOTS and not in_full:
        return [*lines, HELP]
    lines = [lines[0], _keys(keyed)] if keyed else []
    if any(spot.key.isdigit() for spot in keyed):
        lines.append("A digit names a spot only after an amount and Enter")
    if len(keyed) < len(spots) and (in_full or not keyed):
        lines.append(f"Tab reaches every spot, and Enter bets {box.amount} there")
    if in_full and box.may_reverse:
        lines.append(f"{box.reversal.word.capitalize()} the next bet, {box.reversal.key}")
    if in_full:
        lines += [f"{it.label}, {it.key}" for it in bet_buttons(table) if it.key and not it.off]
        lines += ["Take a bet back, Delete"] * bool(shown(table).stakes)
    return lines


def _keys(spots: Iterable[Spot]) -> str:
    sides = (side for spot in spots for side in ((spot.label, spot.key), (spot.copper, spot.copper_key)))
    return sentences(*(label + f", {key}" for label, key in sides if key))


def purse(table: TableController, name: str) -> str:
    """`name` is what the header calls the money that is played with."""
    stage = table.stage
    if stage.options.purse in stage.view.purses:
        return aloud.purses(shown(table))
    return f"{name} {money(table.money()[0])}"
