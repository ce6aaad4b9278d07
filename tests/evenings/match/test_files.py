"""Match files, good and bad."""

import pytest

from evenings.match.matches import EXAMPLE
from support import CATALOG
from terminal import tuxedo
from tuxedo.evenings import files
from tuxedo.kit import Refusal

COURSE = EXAMPLE[EXAMPLE.index('"punto-banco"') :]


@pytest.fixture
def written(tmp_path):
    def write(old="", new=""):
        assert old in EXAMPLE
        path = tmp_path / "match.toml"
        path.write_text(EXAMPLE.replace(old, new), encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"professor"', '"bishop"', 2, "no rival 'bishop': name curate"),
        ('"professor"', "7", 2, "no rival '7'"),
        ('"misdeal"', '"bribe"', 6, "no favour 'bribe': name last-word"),
        ('"misdeal"', '"misdeal", "Misdeal"', 6, "only once"),
        ("chip = 25", "chip = 25\ntarget = 600", 5, "both a target and a rival"),
        ('rival = "professor"', "target = 600", 6, "Only a match has 'favours'"),
        ("chip = 25", "chip = 25\nrival_purse = 10", 5, "1 to 200 chips"),
        ("chip = 25", "chip = 25\nrival_purse = 5000", 2, "cannot be won"),
        ("purse = 300", "purse = 10", 3, "cannot be won"),
        ("purse = 300", "purse = 9000", 3, "200 chips at most"),
        ("rounds = 6", "rounds = 100", 2, "too large to solve"),
        ("limit = 125", "limit = 100000", 2, "too large to solve"),
        ("rounds = 6", "rounds = 6\nskip = 2", 11, "fresh shoe"),
        ("no_commission = true", "burn = true", 9, "cannot hold a match under these house rules"),
        (COURSE, '"keno"\nrounds = 6', 9, "cannot hold a match"),
        (COURSE, '"faro"\nrounds = 6', 9, "cannot hold a match"),
        (COURSE, '"banco"\nrounds = 6', 9, "cannot (be a course|hold a match)"),
    ],
)
def test_a_bad_one_gets_its_line_and_cause(written, old, new, line, cause):
    with pytest.raises(Refusal, match=f"line {line}: .*{cause}"):
        files.read(written(old, new), CATALOG, solve=True)


@pytest.mark.parametrize(("favour", "table"), [("peek", "rouge-et-noir"), ("quick-hand", "acey-ducey")])
def test_a_favour_that_could_never_be_spent_is_refused(written, favour, table):
    path = written(COURSE, f'"{table}"\nrounds = 2')
    path.write_text(path.read_text().replace("misdeal", favour))
    with pytest.raises(Refusal, match=f"line 6: The favour {favour} could never be spent"):
        files.read(path, CATALOG)


def test_a_table_that_would_refuse_one_of_the_rivals_stakes_is_refused(written, monkeypatch):
    game = type(CATALOG.find("acey-ducey").game)
    usual = game.options

    def with_a_low_limit(self, view):
        options = usual(self, view)
        return options._replace(spots=tuple(spot._replace(limit=100_00) for spot in options.spots))

    monkeypatch.setattr(game, "options", with_a_low_limit)
    with pytest.raises(Refusal, match=r"line 9: .*between takes only \$1 to \$100"):
        files.read(written(COURSE, '"acey-ducey"\nrounds = 2'), CATALOG)


def test_names_may_be_written_as_they_are_shown(written):
    plain = files.read(written('"misdeal"', '"last-word"'), CATALOG)
    path = written('["misdeal"]', '"Last word"')
    path.write_text(path.read_text().replace('"professor"', '"The Professor"'))
    assert files.read(path, CATALOG).id == plain.id
    assert files.from_document(files.to_document(plain), "", CATALOG).match == plain.match


def test_the_evenings_command_describes_a_match(written):
    assert tuxedo("evenings", written()).out.splitlines()[1:] == [
        "Take $300 against the Professor, with Misdeal: 6 rounds of Punto banco (player or banker only).",
        "Chip $25, limit $125. Par 85.5%. Stars: not yet played.",
    ]
