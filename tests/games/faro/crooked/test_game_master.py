"""The last word, the terms, the wagers, the further bets and the page."""

import re
from html.parser import HTMLParser

import pytest

from games.faro.crooked.sitting import after, checks, phase, tabletop
from games.faro.decks import ending_in
from support import play, practice, saved
from tuxedo.kit import DECK, Move, Refusal, Settled, money
from tuxedo.kit.events import Finished
from tuxedo_faro.tabletop.results import sheets

FURTHER = "diagonal-corner-upper"


def told_of(session):
    return [(sheet.outcome, *sheet.also) for sheet in sheets(session.host.table.view)]


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("fine 2 marshal", [4, 8, 10]),
        ("fine Marshal 2", [4, 8, 10]),
        ("fine 7", [3, 10, 10]),
        ("fine all green", [4, 10, 0]),
        ("give 5 Greenhorn", [4, 10, 15]),
        ("transfer 3 marshal to green", [4, 7, 13]),
        ("transfer all Marshal Gambler", [14, 0, 10]),
    ],
)
def test_checks_are_fined_given_and_moved(line, left):
    session = tabletop()
    play(session, "bet K 6", line)
    assert checks(session) == left


@pytest.mark.parametrize(
    "line",
    [
        "fine",
        "fine 11 Marshal",
        "fine 0",
        "give -1",
        "give all",
        "give 1.5",
        "give 1 Nobody",
        "transfer 1 gam gam",
    ],
)
def test_an_impossible_sum_or_name_is_refused(line):
    with pytest.raises(Refusal):
        play(tabletop(), line)


def test_checks_move_between_names_that_hold_one_another():
    session = tabletop(cast=["d4 Kid", "d4 Kid to Go", "d4 Go"])
    play(session, "transfer 1 Kid to Go to Kid", "transfer 2 Kid to Go")
    assert checks(session) == [9, 9, 12]


def test_a_gift_brings_a_broke_character_back_even_after_the_results():
    session = tabletop(cast=["d4 Marshal"])
    play(session, "fine all")
    assert phase(session) == "results"
    play(session, "give 3", "more", "bet K 3")
    assert phase(session) == "betting"


def test_undo_takes_back_one_step_after_another_and_is_saved(save):
    session = saved(save, "tabletop")
    positions = []
    for line in (
        "seat",
        "seat",
        "begin",
        "bet high 2",
        "prepare needle",
        "deal",
        "fine 1",
        "unseat drifter",
        "end",
    ):
        positions.append(session.host.table.position)
        play(session, line)
    play(session, "page")
    for position in reversed(positions[4:]):
        play(session, "undo")
        assert session.host.table.position == position
    session.close()
    session = saved(save, "tabletop")
    with pytest.raises(Refusal, match="no step to undo"):
        play(session, "undo")
    session.close()
    assert session.host.table.position == positions[4]


def test_characters_come_and_go_during_a_game():
    session = tabletop("AS 5S 9S")
    told = play(session, "bet 9 2", "deal", "bet K 1", "seat d12 The Sharp", "unseat Gambler")
    assert "Gambler goes with 12 checks. Gains 1 Fate Chip." in told
    play(session, "turn sharp", "bet high 4")
    assert session.host.table.view.purses == {"Marshal": 10_00, "Greenhorn": 10_00, "The Sharp": 6_00}


def test_unseating_a_caught_cheat_lets_play_go_on():
    session = tabletop()
    play(session, "bet K 1", "cheat 1 9", "unseat Gambler")
    assert (phase(session), session.host.table.options.purse) == ("betting", "Marshal")


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["bet K 1"], "at least 2 checks"),
        (["bet K 5"], "1 to 4 checks"),
        (["bet K 3", "bet K 2 copper"], "at least 2 checks"),
        (["limits 5 2"], "least comes first"),
        (["limits 1 501"], "1 to 500"),
    ],
)
def test_a_bet_keeps_within_the_tables_limits(lines, why):
    with pytest.raises(Refusal, match=why):
        play(tabletop(), "limits 2 4", *lines)


def test_the_limits_hold_for_the_call_and_spare_a_last_check():
    session = tabletop(" ".join(map(str, DECK)))
    while len(session.host.table.view.seen) < 49 or phase(session) != "betting":
        play(session, "")
    play(session, "limits 2 4")
    for amount in (1, 5):
        with pytest.raises(Refusal):
            play(session, f"call J Q {amount}")
    play(session, "fine 9", "call J Q 1", "deal")
    assert checks(session)[0] == 5


@pytest.mark.parametrize(
    ("cards", "before", "left", "also"),
    [
        ("5S KS", "look", 16, ()),
        ("KS 5S", "look", 10, ("Loses Pa's <watch>",)),
        ("KS KH", "look", 7, ()),
        ("KS KH", "fine 8", 2, ("Loses Pa's <watch>",)),
    ],
)
def test_an_object_is_staked_at_its_worth(cards, before, left, also):
    session = tabletop(f"AS {cards}")
    play(session, before, "stake K 6 Pa's <watch>", "deal")
    assert (checks(session)[0], session.host.table.view.state.wagers) == (left, ())
    assert [line for line in told_of(session)[0] if "watch" in line] == list(also)


def test_a_broke_character_plays_on_with_an_object():
    session = tabletop("AS 9S 5S")
    play(session, "fine all Marshal", "stake Marshal low 8 a deed", "deal")
    assert (checks(session)[1], session.host.table.view.state.characters[1].status) == (8, "playing")


def test_a_wager_rides_until_it_is_withdrawn_or_left_in_hock():
    session = tabletop(" ".join(map(str, DECK)))
    play(session, "stake Q 5 a ring", "deal", "withdraw")
    while len(session.host.table.view.seen) < 49 or phase(session) != "betting":
        play(session, "")
    play(session, "stake K 5 a spur", "stake 2 5 a hat", "deal")
    assert session.host.table.view.state.characters[0].forfeits == ("a hat", "a spur")


def test_the_dealer_cheats_for_an_object_too():
    session = tabletop("AS 5S KS")
    play(session, "prepare sand", "stake K 6 a deed", "deal")
    assert session.host.table.view.state.characters[0].forfeits == ("a deed",)


def test_fate_chips_are_staked_beside_checks_and_paid_in_kind():
    session = tabletop("AS 5S 9S", stakes="money")
    told = play(session, "bet 9 5", "fate 9 2", "fate marshal 5 3", "fate green 5 copper 1", "deal", "end")
    assert told_of(session) == [
        ("Gains $5", "Gains 2 Fate Chips on the layout"),
        ("Breaks even", "Loses 3 Fate Chips on the layout"),
        ("Breaks even", "Gains 1 Fate Chip on the layout"),
    ]
    assert "The game master" not in told


@pytest.mark.parametrize(
    "line", ["stake", "stake K 5", "stake X 5 a hat", "stake K 0 a hat", "fate K 1 more", "fate K"]
)
def test_a_wager_that_makes_no_sense_is_refused(line):
    with pytest.raises(Refusal):
        play(tabletop(), line)


@pytest.mark.parametrize("scale", [10, 50])
def test_the_reward_table_is_edited_and_outlasts_the_game(scale):
    session = tabletop(scale=scale)
    play(
        session,
        f"reward {scale + 2} Wins a horse; Owes a favour.",
        "end",
        "new",
        "begin",
        "give 2",
        "give 1 mar",
    )
    assert [result[:2] for result in told_of(session)[:1]] == [("Wins a horse", "Owes a favour")]
    assert "horse" not in str(told_of(session)[1])
    assert "Wins a horse" in play(session, "reward")
    for line in (f"reward {scale + 2} remove", "reward reset"):
        assert "horse" not in play(session, f"reward {scale + 2} A horse", line, "reward")


@pytest.mark.parametrize("line", ["0 remove", "13 remove", "horse", "5", "5 a;;b", "5 " + "x" * 101])
def test_a_reward_that_cannot_be_is_refused(line):
    with pytest.raises(Refusal):
        play(tabletop(), f"reward {line}")


@pytest.mark.parametrize(
    ("bet", "cards", "left"),
    [
        ("K-2", "5S 2S", 12),
        ("K-2", "KS 2S", 9),
        ("J-K", "KS 5S", 8),
        ("A-3", "2S 4S", 8),
        ("upper", "6S 8S", 12),
        ("upper", "KS AS", 8),
        ("upper", "7S 8S", 12),
        ("lower", "KS AS", 12),
    ],
)
def test_diagonal_corner_and_upper_against_lower(bet, cards, left):
    session = tabletop(f"AH {cards}", further_bets=FURTHER)
    play(session, f"bet {bet} 2", "odds", "deal")
    assert (checks(session)[0], bool(session.host.table.view.stakes)) == (left, bet == "A-3")


@pytest.mark.parametrize("bet", ["K-2", "A-3", "upper"])
def test_the_further_bets_need_their_house_rule(bet):
    for session in (tabletop(), practice("saloon")):
        with pytest.raises(Refusal, match="no spot"):
            play(session, f"bet {bet} 1")


class Read(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_the_page_holds_the_sheet_and_the_story_with_names_as_text(save):
    names = ["<script>x()</script>", "&amp; </td><!--", '=1+1 {0} *a*  "b"', "محمد 李"]
    session = tabletop("AS 5S 9S", [f"d8 {name}" for name in names])
    told = play(session, "prepare mirror", "bet 5 2", "deal", "end", "reveal", "page")
    page = Read(save.parent / "tabletop-1.html")
    assert str(save.parent.resolve() / "tabletop-1.html") in told
    assert set(names) <= set(page.texts)
    assert "script" not in page.tags
    assert f"Turn 1. Five loses, Nine wins. {names[0]} loses 2 checks on Five." in page.texts
    assert "Before turn 1. The dealer chose: mirror box." in page.texts


@pytest.mark.parametrize("hock", ["forfeited", "returned"])
def test_the_story_tells_the_last_turn_as_the_table_paid_it(hock):
    seat = tabletop(ending_in("5 9 K"), hock=hock).host.table
    while len(seat.view.seen) < 49 or seat.view.state.phase != "betting":
        seat = after(seat, seat.options.offers[0].verb)
    seat = after(seat, "bet 5 1", "bet 9 2", "bet K 3", "call 5 9 1", "deal")
    assert seat.view.state.story[-1] == (
        "Turn 25. Five loses, Nine wins. King is in hock. Gambler loses 1 check on Five. "
        "Gambler wins 2 checks on Nine. Gambler wins 4 checks calling the turn. "
        f"Gambler {'loses' if hock == 'forfeited' else 'takes back'} 3 checks on King, in hock."
    )


@pytest.mark.parametrize(("methods", "jokers"), [("square", True), ("two-card shifting casekeeper", False)])
def test_the_story_agrees_with_the_table_in_every_turn(methods, jokers):
    seat = after(
        tabletop(cast=["d6 500 Doc"], stakes="money", jokers=jokers).host.table, f"prepare {methods}"
    )
    for turn in range(1, 26):
        seat, events = after(seat, "remove all", "bet high 2", "bet red 3").after(Move("deal"))
        line = next(line for line in seat.view.state.story if line.startswith(f"Turn {turn}. "))
        paid = [money(abs(it.gain), "check") for it in events if type(it) is Settled]
        assert next(it.headline for it in events if type(it) is Finished) in line
        assert re.findall(r"Doc (?:wins|loses) ([\d.]+ checks?)", line) == paid
        seat = after(seat, *["resume"] * (seat.view.state.phase == "stopped"))


def test_a_page_saved_in_mid_game_keeps_the_secret_and_replaces_no_other(save):
    (save.parent / "tabletop-1.html").write_text("mine")
    play(tabletop(), "prepare mirror", "page")
    assert (save.parent / "tabletop-1.html").read_text() == "mine"
    assert "irror" not in (save.parent / "tabletop-2.html").read_text(encoding="utf-8")


def test_a_page_that_cannot_be_written_says_why(save, monkeypatch):
    save.write_text("a file where the folder should be")
    monkeypatch.setenv("TUXEDO_SAVE", str(save / "save.toml"))
    with pytest.raises(Refusal, match="could not be saved in"):
        play(tabletop(), "page")
