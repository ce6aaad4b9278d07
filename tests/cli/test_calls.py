"""Exit codes, and one sentence on stderr for every wrong call."""

import random
import subprocess
import sys
from importlib.metadata import version

import pytest

from terminal import files, script, tuxedo
from tuxedo import cli
from tuxedo.cli import arguments, letters

WRONG_CALLS = {
    "X": "'X' is not a command, nor the letters",
    "MSQ": "'MSQ' is not a command",
    "faro": "--table",
    "--colour": "--colour",
    "--table roulette": "no table 'roulette'",
    "--table": "expected one argument",
    "text roulette": "no table 'roulette'; the tables are baccarat",
    "text faro keno": "keno",
    "text faro --rule jokers=2": "no house rule 'jokers'",
    "text faro --rule split=third": "cannot be 'third': try half or all",
    "text faro --rule split": "NAME=VALUE",
    "text acey-ducey --rule split=all": "none to change",
    "text --rule jokers=2": "No table takes",
    "text faro --deal AS,AS": "holds 1 of AS, not 2",
    "text faro --deal 1X": "'1X' is not a card",
    "text --deal 1X": "No table takes",
    "text keno --deal 5,5": "twice",
    "text keno --deal 81": "1 to 80",
    "text --seed ten": "'ten' is not a whole number",
    "text --save=": "not the name of a file",
    "odds roulette": "no table",
    "odds faro --seen AS,AS,AS": "holds 1 of AS",
    "odds --seen AS": "need a table",
    "simulate": "TABLE",
    "simulate faro --rounds 0": "'0' is not a whole number from 1",
    "simulate faro --player shark": "shark",
    "tables faro": "faro",
}
WORDS = [
    *(
        "text",
        "text",
        "TEXT",
        "odds",
        "simulate",
        "ledger",
        "tables",
        "faro",
        "keno",
        "Acey Ducey",
        "MS",
        "/c",
        "*",
    ),
    *("--json", "--csv", "--practice", "--no-show", "--help", "--version", "--", "-", "--seed=7"),
    *("--table", "--rule", "--seed", "--deal", "--seen", "--rounds", "--player", "--save"),
    *(
        "split=all",
        "clock=-1",
        "=",
        "AS KD",
        "5",
        "-5",
        "1e9",
        "9" * 5000,
        "",
        " ",
        "\n",
        "\0",
        "%s",
        "٣",
        "\udcff",
    ),
]


@pytest.mark.parametrize(("line", "cause"), WRONG_CALLS.items())
def test_a_wrong_call_exits_2_with_one_sentence_and_touches_nothing(line, cause, save):
    done = tuxedo(*line.split())
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err
    assert done.err.endswith(".\n")
    assert list(save.parent.iterdir()) == []


@pytest.mark.parametrize("command", ["text", "ledger"])
def test_an_unusable_save_exits_1_with_one_line(command, save):
    save.write_text("pot = 12,5")
    done = tuxedo(command)
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)


def test_a_save_that_can_have_no_folder_exits_1_with_one_line(save):
    save.touch()
    done = tuxedo("text", "--save", save / "pot.toml")
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)


@pytest.mark.parametrize("command", ["", *arguments.COMMANDS])
def test_every_command_has_help(command):
    done = tuxedo(*command.split(), "--help")
    assert (done.status, done.err) == (0, "")
    assert done.out.startswith(f"usage: tuxedo {command}")


def test_version_is_the_distributions():
    assert tuxedo("--version") == (0, f"Tuxedo {version('tuxedo-casino')}\n", "")


def test_a_command_may_follow_its_flags_in_any_letter_case():
    assert tuxedo("--seed", "1", "TEXT", "--json", "Rouge et Noir").last["table"] == "rouge-et-noir"


@pytest.mark.parametrize("flag", ["--practice", "--seed=1", "--deal=AS"])
def test_practice_reads_and_writes_no_save_even_when_one_is_named(flag, save):
    save.write_text("pot = 7")
    done = tuxedo("text", "faro", "--json", "--save", save, flag, typed=["bet K 10"])
    assert done.last["pot_cents"] == 4990_00
    assert [(path, path.read_text()) for path in save.parent.iterdir()] == [(save, "pot = 7")]


def test_a_seed_repeats_a_game_whatever_house_rules_are_kept(save):
    def game(seed):
        return tuxedo("text", "faro", "--seed", seed, typed=["demo 30", "bet high 5"]).out

    first = game(1)
    save.with_name(f"{save.name}.settings").write_text('[rules.faro]\nside_spots = "high-odd"\n')
    assert game(1) == first != game(2)


def test_a_rule_given_with_no_table_goes_to_the_first_that_takes_it():
    done = tuxedo("text", "--practice", "--rule", "side_spots=high-odd", typed=["keno", "faro", "bet high 5"])
    assert "Keno has no house rule 'side_spots'" in done.out
    assert "Down: $5 on High" in done.out


@pytest.mark.slow
def test_arbitrary_command_lines_give_no_traceback_and_cost_no_cent(save, tmp_path, monkeypatch):
    def window(args):
        cli._session(args, letters.parse(args.letters).settings)

    def quick_reports(args, report=cli._report):
        if args.command == "simulate":
            args.rounds, args.cores = 3, 1
        if args.command != "odds" or args.table:
            report(args)

    monkeypatch.setattr(cli, "_play_in_window", window)
    monkeypatch.setattr(cli, "_report", quick_reports)
    monkeypatch.chdir(tmp_path)
    script("bet K 25")
    chance, statuses = random.Random(1987), set()
    for _ in range(300):
        words = [chance.choice(WORDS[:9]), *chance.choices(WORDS, k=chance.randrange(4))]
        before, done = files(save.parent), tuxedo(*words)
        statuses.add(done.status)
        if done.status:
            assert done.err.count("\n") == 1, words
            assert files(save.parent) == before, words
    assert {0, 2} <= statuses <= {0, 1, 2}
    assert (script().last["pot_cents"], script().last["staked_cents"]) == (4975_00, 25_00)


@pytest.mark.slow
def test_text_mode_imports_no_pygame_numpy_or_rich_at_any_table():
    code = (
        "import sys; from tuxedo.cli import main; main(['text', '--practice']);"
        "sys.exit(' '.join({'pygame', 'numpy', 'rich'} & sys.modules.keys()) or 0)"
    )
    typed = "".join(f"table {number}\ndemo 1\nhelp\nrules\n" for number in range(1, 13))
    done = subprocess.run([sys.executable, "-c", code], input=typed.encode(), capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_having_no_console_at_all_is_no_trouble(save, monkeypatch):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert cli.main(["text", "faro"]) == 0
    assert save.exists()
