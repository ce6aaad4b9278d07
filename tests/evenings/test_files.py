"""Evening files, good and bad."""

import pytest

from evenings.playing import CATALOG, LONG_WAY
from tuxedo.evenings import files
from tuxedo.kit import Refusal


@pytest.fixture
def read(tmp_path):
    def reading(text, encoding="utf-8"):
        path = tmp_path / "evening.toml"
        path.write_bytes(text.encode(encoding))
        return files.read(path, CATALOG, solve=True)

    return reading


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("purse = 1000", "purse = ", 3, "not TOML"),
        ("purse = 1000", "purse = $1,000", 3, "no \\$, comma or space, such as 1000"),
        ("purse = 1000", "purse = 1,000", 3, "'1,000', where TOML needs a number"),
        ("purse = 1000", "purse = 1.000", 3, "ambiguous: write 1000 or 1"),
        ("target = 1600", "target = 1.600  # not 1.600", 4, "ambiguous: write 1600 or 1.6"),
        ("purse = 1000", 'purse = "1.000"', 3, "whole dollars, not '1.000'"),
        ("purse = 1000", "purse\u00a0= 1000", 3, "no-break space"),
        ('"The long way home"', "“Ann's way home”", 1, "curly quotes"),
        ('"The long way home"', '"The long way home”', 1, "curly quotes"),
        ('"The long way home"', "The long way", 1, 'in quotes, such as "The long way"'),
        ('co"\nrounds = 6', 'co"\nrounds = 6\nspots = ["tie", ‘player’]', 16, "curly quotes"),
        pytest.param("seed = 7", "seed = 0x" + "f" * 4000, 7, "far too long", id="a hexadecimal seed"),
        pytest.param("seed = 7", "seed = " + "9" * 5000, 7, "far too long", id="a decimal seed"),
        pytest.param("purse = 1000", "purse = [0o" + "7" * 9000 + "]", 3, "far too long", id="an octal sum"),
        ('"punto-banco"', '"faro"\nrules = { cat-hop = 1, Cat_Hop = 2 }', 15, "a rule twice"),
        ("purse = 1000", "purse = -5", 3, "whole dollars"),
        ("purse = 1000", "purse = true", 3, "whole dollars"),
        ("purse = 1000", "purse = 10", 3, "cannot be won"),
        ("purse = 1000", "pruse = 1000", 3, "no key 'pruse'"),
        ("purse = 1000", "", 1, "needs the key 'purse'"),
        ("target = 1600", "target = 1000", 4, "more than the purse"),
        ("target = 1600", "target = 5025", 4, "200 chips"),
        ("limit = 200", "limit = 10", 6, "less than one chip"),
        ("seed = 7", 'seed = "seven"', 7, "whole number"),
        ('"The long way home"', '"\\u001b[2J"', 1, "control character"),
        ('"The long way home"', "7", 1, "must be text"),
        ('"punto-banco"', '"roulette"', 14, "no table 'roulette'"),
        ('"punto-banco"', '"brace"', 14, "cannot be a course"),
        ('co"\nrounds = 6', 'co"\nrounds = 95', 15, "100 rounds at most"),
        ('co"\nrounds = 6', 'co"\nrounds = 1000000000', 15, "from 1 to 100"),
        ('co"\nrounds = 6', 'co"\nrounds = 2.5', 15, "whole number"),
        ('co"\nrounds = 6', 'co"\nrounds = 6\nRounds = 5', 13, "twice"),
        ('co"\nrounds = 6', 'co"', 13, "needs the key 'rounds'"),
        ('co"\nrounds = 6', 'co"\nrounds = 6\nspots = ["tie", "dragon"]', 16, "no spot 'dragon'"),
        ('co"\nrounds = 6', 'co"\nrounds = 6\nspots = []', 16, "one or more"),
        ('co"\nrounds = 6', 'co"\nrounds = 6\nrules = { split = "all" }', 16, "no house rule 'split'"),
        ('co"\nrounds = 6', 'co"\nrounds = 6\nseed = 1', 16, "no key 'seed'"),
        ('"punto-banco"\nrounds = 6', '"faro"\nrounds = 6\nspots = ["call"]', 16, "no spot 'call'"),
        ('"punto-banco"\nrounds = 6', '"faro"\nrounds = 6\n[courses.rules]\nsplit = 3', 16, "cannot be '3'"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(read, old, new, line, cause):
    with pytest.raises(Refusal, match=rf"line {line}\b.*{cause}"):
        read(LONG_WAY.replace(old, new))


def test_a_course_written_in_braces_gets_its_own_line(read):
    courses = 'courses = [\n{ table = "keno", rounds = 1 },\n{ table = "keno", rounds = 0 },\n]\n'
    with pytest.raises(Refusal, match="line 11: 'rounds' must be"):
        read(LONG_WAY.partition("[[")[0] + courses)


def test_a_target_out_of_reach_is_refused(read):
    with pytest.raises(Refusal, match="line 4: It cannot be won"):
        read(LONG_WAY.replace("punto-banco", "acey-ducey").replace("1600", "3425"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (LONG_WAY.replace("\n", "\r\n"), "utf-8-sig"),
        (LONG_WAY, "utf-16"),
        (LONG_WAY.replace("= 6", '= "6"').replace("= 7", '= "7"'), "utf-8"),
        (LONG_WAY.replace("1000", '"$1,000"').replace("1600", "1600.0"), "utf-8"),
        (LONG_WAY.replace("table", "Table").replace("punto-banco", "Punto Banco"), "utf-8"),
    ],
)
def test_a_file_as_people_save_it_is_the_same_evening(read, text, encoding):
    assert files.to_document(read(text, encoding)) == files.to_document(read(LONG_WAY))


def test_an_evening_is_known_by_its_figures_and_not_its_name(read):
    assert read(LONG_WAY.replace("long way", "short way")).id == read(LONG_WAY).id
    assert read(LONG_WAY.replace("seed = 7", "seed = 8")).id != read(LONG_WAY).id


def test_a_course_keeps_its_rules_spots_and_place_in_the_deck(read):
    more = (
        '[[courses]]\ntable = "faro"\nrounds = 2\nskip = 23\nspots = ["Call", 7]\nrules = { cat-hop = 2 }\n'
    )
    assert files.to_document(read(LONG_WAY + more))["courses"][2] == {
        "table": "faro",
        "rounds": 2,
        "spots": ["call", "7"],
        "rules": {"cat_hop": 2},
        "skip": 23,
    }


def test_a_rule_is_read_in_any_case_as_on_the_command_line(read):
    more = '[[courses]]\ntable = "faro"\nrounds = 2\nrules = { Split = "All", "cat hop" = "2" }\n'
    assert files.to_document(read(LONG_WAY + more))["courses"][2]["rules"] == {"split": "all", "cat_hop": 2}
