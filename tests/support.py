"""Ways for a test to sit down at a table."""

import json
import subprocess
import sys

from tuxedo.house.catalog import Catalog
from tuxedo.house.house import House, Opening
from tuxedo.house.paths import Paths
from tuxedo.house.settings import Preferences
from tuxedo.house.store import Store
from tuxedo.text.commands import Commands

CATALOG = Catalog()
TUXEDO = [sys.executable, "-m", "tuxedo"]


def practice(table, deal="", seed=1, **rules):
    """A house with a new pot in memory, at `table`, with `deal` on top of the shoe."""
    house = House(CATALOG, Preferences(None, []), [], seed=seed, opening=Opening(table, deal.split(), rules))
    house.open()
    return house


def saved(path, table="", catalog=CATALOG):
    """A house on a save file. It holds the lock until it is closed."""
    paths, notices = Paths(path), []
    house = House(
        catalog, Preferences(paths.settings, notices), notices, Store(paths), opening=Opening(table)
    )
    house.open()
    return house


def play(house, *lines):
    """Type lines as in text mode, and give back what the last one printed."""
    commands = Commands(house)
    return "\n".join([commands.run(line) for line in lines][-1])


def run(*words, typed="", **options):
    """The real command, in a child process."""
    command = [*TUXEDO, *map(str, words)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=120, **options)


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
