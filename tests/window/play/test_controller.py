"""The table controller, with no window and no pygame."""

import subprocess
import sys
from unittest.mock import Mock

import pytest

from support import play, practice
from tuxedo.kit import Stake
from tuxedo.window.input.actions import Action
from tuxedo.window.input.hotspots import Hotspots
from tuxedo.window.input.keys import Key
from tuxedo.window.play import table_keys
from tuxedo.window.play.buttons import buttons
from tuxedo.window.play.controller import TableController, TableOutput
from tuxedo.window.play.modes import Modes


class Table:
    def __init__(self, table, deal=""):
        self.session, self.output = practice(table, deal), Mock(TableOutput)
        self.controller = TableController(self.session, Modes(self.session), Hotspots(), self.output)

    def press(self, names):
        for name in names.split():
            table_keys.press(self.controller, Key(name))
        return self

    def watch(self):
        """Each thing that the croupier says until the table is still."""
        said = [self.controller.words()]
        while self.controller.update(0.1):
            said.append(self.controller.words())
        self.controller.update(1)
        return list(dict.fromkeys(said))


def test_it_loads_without_pygame():
    modules = ", ".join(f"tuxedo.window.play.{name}" for name in ("controller", "table_keys", "buttons"))
    code = f"import sys, {modules}; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_an_amount_and_a_key_make_a_bet():
    table = Table("punto-banco").press("4 0")
    assert (table.controller.box.typed, table.controller.box.caption) == ("40", "THEN ENTER")
    table.press("enter B")
    assert table.session.host.table.view.stakes == (Stake("banker", 40_00),)


def test_the_pot_that_is_shown_waits_for_the_playback():
    table = Table("punto-banco", "KS 9H 7S KH").press("B enter")
    assert (table.session.books.pot, table.controller.money()) == (5023_75, (4975_00, 0))
    table.watch()
    assert table.controller.money() == (5023_75, 23_75)


def test_the_buttons_follow_the_question():
    table = Table("chemin-de-fer", "KS KH 5S 7H 4D")
    assert [(button.label, button.key) for button in buttons(table.controller)] == [("Deal", "Enter")]
    table.press("W enter").watch()
    hit, stand = buttons(table.controller)
    assert (hit[:2], stand[:3]) == (("Hit", "H"), ("Stand", "Enter", Action.ENTER))
    table.controller.act(hit.does)
    assert table.session.books.pot == 5025_00


def test_an_offer_with_blanks_asks_the_window_for_them():
    table = Table("tabletop").press("S")
    assert table.output.ask_for_blanks.call_args.args[0].verb == "seat"


def test_a_bet_that_the_pot_cannot_cover_asks_for_the_cashier():
    table = Table("faro")
    table.session.books = table.session.books._replace(pot=10_00)
    table.press("K")
    assert "buy more chips" in table.output.offer_cashier.call_args.args[0]
    table.output.sound.assert_called_once_with("refuse")


@pytest.mark.parametrize(
    ("name", "keys", "lines"),
    [
        ("punto-banco", "B enter", ["bet banker 25", "deal"]),
        ("rouge-et-noir", "N enter", ["bet noir 25", "deal"]),
        ("saloon", "H enter", ["bet high 25", "deal"]),
    ],
)
def test_the_croupiers_line_says_what_text_mode_prints(name, keys, lines):
    last = Table(name).press(keys).watch()[-1]
    assert f"{last.headline}. {last.sentence}" in play(practice(name), *lines).splitlines()
