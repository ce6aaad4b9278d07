"""Ways for a test to sit down at a table."""

import json
import subprocess
import sys

from tuxedo.client.announcements import announce
from tuxedo.engine.catalog import Catalog
from tuxedo.engine.host import TableHost
from tuxedo.session.session import Session, StartOptions
from tuxedo.storage.paths import Paths
from tuxedo.storage.settings import Preferences
from tuxedo.storage.store import Store
from tuxedo.text.commands import Commands

CATALOG = Catalog()
TUXEDO = [sys.executable, "-m", "tuxedo"]


def practice(table, deal="", seed=1, **rules):
    """A house with a new pot in memory, at `table`, with `deal` on top of the shoe."""
    session = Session(CATALOG, Preferences(None), seed=seed, start=StartOptions(table, deal.split(), rules))
    session.open()
    return session


def shown(table):
    """What the owner of the pot is sent of a `TableState`."""
    return TableHost(table).snapshot()


def announced(update):
    return list(announce(update.before.view, update.before.options, update.events))


def saved(path, table="", catalog=CATALOG):
    """A house on a save file. It holds the lock until it is closed."""
    paths = Paths(path)
    session = Session(catalog, Preferences(paths.settings), Store(paths), start=StartOptions(table))
    session.open()
    return session


def play(session, *lines):
    """Type lines as in text mode, and give back what the last one printed."""
    commands = Commands(session)
    return "\n".join([commands.run(line) for line in lines][-1])


def run(*words, typed="", **options):
    """The real command, in a child process."""
    command = [*TUXEDO, *map(str, words)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=120, **options)


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
