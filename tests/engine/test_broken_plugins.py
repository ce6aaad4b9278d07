"""A broken plugin harms neither the other games nor the pot."""

from contextlib import closing
from textwrap import dedent, indent

import pytest

from support import play, replies, run, saved
from tuxedo.engine.catalog import Catalog, instructions
from tuxedo.kit import Refusal

SOUND_GAME = """
from tuxedo.kit import *

class Sound(Game):
    contract = 1
    id = "stranger"
    name = "Stranger"
    tables = (Table("stranger", "Stranger", "Every bet wins."),)

    def options(self, view):
        return Options((Spot("main", "Main"),), (Offer("deal", "Deal", needs_bet=True),))

    def step(self, dealer, move):
        dealer.deal("card")
        dealer.settle(dealer.stakes[0], 100)
        dealer.finish("A win", "Every bet wins")

    def advise(self, view, peek, chance):
        return Advice(Move("deal") if view.stakes else Move.bet("main"), "Why not?")
"""


@pytest.fixture
def stranger(install, tmp_path):
    """Install a sound game with `change` in its class and `preamble` at the top of its module."""

    def installed(change="pass", preamble="", entry="stranger:Plugin"):
        plugin = f"class Plugin(Sound):\n{indent(dedent(change), '    ')}\n"
        (tmp_path / "stranger.py").write_text(f"{preamble}\n{SOUND_GAME}\n{plugin}")
        install(tmp_path, {"a-stranger": entry})
        return Catalog()

    return installed


@pytest.mark.parametrize(
    ("broken", "reason"),
    [
        ({"preamble": "import no_such_module"}, "failed to load (ModuleNotFoundError"),
        ({"preamble": "def ("}, "failed to load (SyntaxError"),
        ({"preamble": "raise SystemExit(3)"}, "failed to load (SystemExit"),
        ({"entry": "stranger:Missing"}, "failed to load (AttributeError"),
        ({"change": "step = Game.step"}, "failed to load (TypeError"),
        ({"entry": "stranger:money"}, "not a subclass of tuxedo.kit.Game"),
        ({"change": "contract = 4"}, "wants contract 4, and this Tuxedo offers 1 to 3"),
        ({"change": "id = 'faro'"}, "repeats the game id 'faro'"),
        ({"change": "tables = (*Sound.tables, Table('stuss', '', ''))"}, "repeats the table id 'stuss'"),
        ({"change": "tables = Sound.tables * 2"}, "repeats the table id 'stranger'"),
        ({"change": "tables = ()"}, "needs a name, a table"),
        ({"change": "id = 'Two Words'"}, "ids of lower-case letters"),
        ({"change": "order = 'last'"}, "its order a whole number"),
        ({"change": "tables = (Table('stranger', '', '', rules={}),)"}, "not a HouseRules"),
        ({"change": "felt = 'green'"}, "felt is not a colour"),
        ({"change": "state = dict"}, "not a frozen dataclass"),
    ],
)
def test_an_unusable_plugin_is_listed_with_the_reason_and_the_rest_play(stranger, save, broken, reason):
    catalog = stranger(**broken)
    assert reason in dict(catalog.unavailable())["a-stranger"]
    assert catalog.get("stranger") is None
    with closing(saved(save, "stuss", catalog)) as session:
        assert "The demo played 1 round" in play(session, "demo 1")
        assert session.host.table.game.name == "Faro"


def test_tuxedo_tables_says_what_failed_to_load(stranger):
    stranger("contract = 4")
    done = run("tables")
    assert (done.returncode, done.stderr) == (0, "")
    assert "a-stranger is unavailable. It wants contract 4" in done.stdout
    assert "acey-ducey" in done.stdout


def test_what_a_plugin_prints_as_it_loads_stays_out_of_the_json(stranger):
    stranger(preamble="print('Hello')")
    done = run("text", "stranger", "--json", typed="bet main 10\ndeal\n")
    assert [reply["pot_cents"] for reply in replies(done)] == [5_000_00, 4_990_00, 5_001_00]


def test_opening_a_built_in_table_imports_no_stranger(stranger, capsys):
    catalog = stranger(preamble="print('Hello')")
    assert (catalog.find("keno").game.id, capsys.readouterr().err) == ("keno", "")


def test_a_game_without_instructions_gets_a_line_on_each_table(stranger):
    assert instructions(stranger().find("stranger").game) == "# Stranger\n\nStranger: Every bet wins."


def test_a_game_that_joins_another_is_listed_among_its_tables(stranger):
    families = [[table.id for _, table in family] for family in stranger("joins = 'keno'").families()]
    assert ["keno", "keno-lounge", "stranger"] in families


@pytest.mark.parametrize(
    ("misdeed", "reason"),
    [
        ("super().step(dealer, move); 1 / 0", "ZeroDivisionError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("self.step(dealer, move)", "RecursionError"),
        ("dealer.settle(Stake('main', 500_00), 500_00)", "never staked"),
        ("dealer.lift(Stake('other', 10_00))", "never staked"),
        ("[dealer.settle(stake, 100) for stake in dealer.stakes * 2]", "never staked"),
        ("dealer.settle(dealer.stakes[0], -10_01)", "cannot gain -1001"),
        ("dealer.settle(dealer.stakes[0], 0.5)", "cannot gain 0.5"),
        ("dealer.place(Stake('other', -100))", "positive number of cents"),
        ("dealer.place(Stake('other', 5_000_00))", "The pot holds $4,990"),
        ("dealer.fund(POT, 1_000_000_00)", "cannot fund"),
        ("dealer.settle(dealer.stakes[0], 10**30)", "The pot cannot hold"),
    ],
)
def test_a_move_that_goes_wrong_is_refused_and_the_pot_is_unharmed(stranger, save, misdeed, reason):
    catalog = stranger(f"def step(self, dealer, move): {misdeed}")
    with closing(saved(save, "stranger", catalog)) as session:
        play(session, "bet main 10")
        before = session.books, session.host.table, save.read_bytes()
        with pytest.raises(Refusal) as refusal:
            play(session, "deal")
        assert reason in str(refusal.value)
        assert (session.books, session.host.table, save.read_bytes()) == before
        play(session, "remove all")
        assert session.books.pot == 5_000_00


@pytest.mark.parametrize("method", ["start", "options"])
def test_a_table_that_cannot_open_leaves_the_player_where_they_were(stranger, save, method):
    catalog = stranger(f"def {method}(self, table): raise KeyError('oops')")
    with closing(saved(save, "faro", catalog)) as session:
        with pytest.raises(Refusal, match="Stranger went wrong"):
            play(session, "table stranger")
        assert session.host.table.view.table.id == session.books.table == "faro"


def test_a_bet_at_an_uninstalled_game_waits_for_its_return(stranger, save):
    catalog = stranger()
    with closing(saved(save, "stranger", catalog)) as session:
        play(session, "bet main 10")
    with closing(saved(save, catalog=Catalog([]))) as session:
        play(session, "buy 5")
        assert (session.books.pot, session.books.net) == (4_995_00, 0)
    with closing(saved(save, "stranger", catalog)) as session:
        assert session.host.table.staked() == 10_00


@pytest.mark.parametrize(
    "broken",
    [
        {"preamble": "import json; json.loads('?')"},
        {"change": "def step(self, dealer, move): dealer.settle(None, 0)"},
    ],
    ids=["as it loads", "in a move"],
)
@pytest.mark.slow
def test_a_plugin_s_author_is_told_the_file_and_the_line(stranger, tmp_path, broken):
    stranger(**broken)
    lines = (tmp_path / "stranger.py").read_text().splitlines()
    at_fault = next(number for number, line in enumerate(lines, 1) if next(iter(broken.values())) in line)
    told = run("tables").stdout + run("text", "stranger", typed="bet main 5\ndeal\n").stdout
    assert f"/stranger.py at line {at_fault}" in told
