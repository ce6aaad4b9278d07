"""A room with no network, played by typed lines."""

from support import CATALOG
from tuxedo.rooms.plan import Plan
from tuxedo.rooms.room import Room
from tuxedo.storage.paths import Paths
from tuxedo.text.room_commands import GuestCommands, HostCommands

HOST = "host"


class Party:
    """`party("Ann", "bet K 10", "ready")` types for Ann, and `party(HOST, "deal")` for the host."""

    def __init__(
        self, table="punto-banco", guests=("Ann", "Bob"), deal="", save=None, catalog=CATALOG, **plan
    ):
        plan = Plan(table=table, deal=tuple(deal.split()), **{"seed": 1} | plan)
        self.room = Room.open(catalog, plan, Paths(save) if save else Paths.chosen(), practice=not save)
        self.table = self.room.table
        self.commands = {HOST: HostCommands(self.room, {})}
        for name in self.room.door.seats:
            self.commands[name] = GuestCommands(self.room, name, {})
        for name in guests:
            self.join(name)

    def join(self, typed):
        with self.room.transaction():
            name = self.room.admit(typed, f"the device of {typed} {len(self.commands)}")
        self.commands[name] = GuestCommands(self.room, name, {})
        self.table.present |= {name}
        self.table.reseat()
        return name

    def __call__(self, name, *lines):
        said = []
        for line in lines:
            with self.room.transaction():
                said += self.commands[name].run(line)
        return "\n".join(said)

    def away(self, name):
        self.table.present -= {name}

    def state(self, name):
        return self.commands[name].state()

    def cents(self, name):
        return self.state(name)["pot_cents"]

    def everybody(self, line):
        for name in sorted(self.table.present):
            self(name, line)
