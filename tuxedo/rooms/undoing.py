"""Undo, for the host of a game that must be led. It takes the room's own counts back with the table."""

from tuxedo.engine.host import Step
from tuxedo.kit import POT, Refusal
from tuxedo.kit.events import Said
from tuxedo.rooms import secrecy
from tuxedo.rooms.shared_table import Earlier, SharedTable

_STEPS_KEPT = 100


def note(table: SharedTable, step: Step) -> None:
    """Call it before the step is booked. A move within a round is undone with the deal that began it."""
    if step.move.actor == POT and table.is_led and not step.before.options.mid_round:
        earlier = Earlier(step.move.verb, table.host, table.accounts, table.played)
        table.earlier = (*table.earlier[1 - _STEPS_KEPT :], earlier)


def undo(table: SharedTable) -> None:
    """What the guests have done since goes too, unnamed: it may be secret."""
    now, last = table.host, table.earlier[-1] if table.earlier else None
    if not last or (last.host.people, last.host.wallets) != (now.people, now.wallets):
        raise Refusal("There is no step to undo since the room opened, or a guest came or went.")
    table.host, table.played, table.earlier = last.host, last.played, table.earlier[:-1]
    table.accounts = {name: last.accounts.get(name, account) for name, account in table.accounts.items()}
    table.say("The host takes a step back", "Whatever you did since is undone too.", besides=POT)
    table.tell(
        secrecy.only_for(POT, Said("Undone", f"The table is as it was before the last '{last.verb}'."))
    )
