"""Each table resumes at every phase, leaves the pot alone, and refuses a save that play could not reach."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from games.faro.crooked.sitting import after, brace, dealt_out, den, reloaded, tabletop, with_state
from support import play, practice, saved
from tuxedo.engine.books import NEW_POT, Books
from tuxedo.kit import Chance, Move, Refusal
from tuxedo.kit.events import Finished
from tuxedo.storage import savefile
from tuxedo.storage.saved_table import to_record

TABLES = [
    ("brace", {}),
    ("den", {}),
    ("tabletop", {}),
    ("tabletop", {"jokers": True, "stakes": "money"}),
    ("tabletop", {"stakes": "fate-chips", "further_bets": "diagonal-corner-upper"}),
]
PHASES = {
    "brace": {"play", "last-word", "review"},
    "den": {"play", "last-word", "review"},
    "tabletop": {"seating", "betting", "seen", "stopped", "results"},
}


@pytest.mark.slow
@pytest.mark.parametrize(("table", "rules"), TABLES)
def test_every_position_resumes_exactly(table, rules):
    seat, whims, phases = practice(table, **rules).host.table, Chance("whims"), set()
    for _ in range(600):
        move = seat.game.advise(seat.view, None, whims).move
        offer = whims.choice(seat.open_offers())
        if not whims.below(6) and offer.verb not in ("end", "leave", "accuse", "review"):
            words = [whims.choice(blank.choices or [blank.default]) for blank in offer.blanks]
            with suppress(Refusal):
                seat, _ = seat.after(Move(offer.verb, " ".join(words)))
        else:
            seat, _ = seat.after(move)
        assert reloaded(seat) == seat
        phases.add(seat.view.state.phase)
    assert phases == PHASES[table]


@pytest.mark.parametrize("peekaboo", [False, True])
@pytest.mark.parametrize(("table", "rules"), TABLES)
def test_the_demo_plays_on_and_on_in_a_small_state(table, rules, peekaboo):
    seat, whims, since = practice(table, **rules).host.table, Chance("demo"), 0
    for _ in range(400):
        advice = seat.game.advise(seat.view, seat.top_card() if peekaboo else None, whims)
        seat, events = seat.after(advice.move)
        since = 0 if any(type(event) is Finished for event in events) else since + 1
        assert since < 20
    assert len(str(to_record(seat)["state"])) < 6000


@pytest.mark.parametrize("table", PHASES)
def test_the_pot_is_never_touched(save, table):
    session = saved(save, table)
    play(session, "demo 60")
    seat = session.host.table
    session.close()
    session = saved(save, table)
    session.close()
    assert session.host.table == seat
    assert (session.books.pot, session.books.bought, session.books.net) == (NEW_POT, NEW_POT, 0)
    assert (session.books.riding(table), list(session.rounds())) == (0, [])


def edited(path, value):
    def edit(record):
        *parents, last = path.split("/")
        for key in parents:
            record = record[int(key) if key.isdigit() else key]
        record[last] = value

    return edit


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("state/method", None),
        ("state/method", "square"),
        ("state/phase", "review"),
        ("state/accused", True),
        ("state/losses", -1),
        ("state/gains", []),
        ("state/tricks/0/turn", 9),
        ("state/tricks/0/kind", "passed"),
        ("state/tricks/0/hidden", "KS"),
        ("purses/Stranger", 100),
    ],
)
def test_an_impossible_brace_table_is_refused(path, value):
    seat = after(brace("sand", "AS 5S QS"), "bet high 10", "deal")
    with pytest.raises(ValueError, match="its "):
        reloaded(seat, edited(path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("state/known", 0),
        ("state/known", 2),
        ("state/mastered", 11),
        ("state/key", ""),
        ("state/record/right", -1),
        ("state/signs", [{"turn": 9, "kind": "glint"}]),
        ("state/signs", [{"turn": 0, "kind": "bead", "detail": "Eleven"}]),
        ("state/signs", [{"turn": 0, "kind": "pairs", "detail": "11"}]),
        ("state/signs", [{"turn": 0, "kind": "tip", "detail": "\x1b[2J"}]),
    ],
)
def test_an_impossible_den_is_refused(path, value):
    with pytest.raises(ValueError, match="its "):
        reloaded(after(den("needle"), "deal"), edited(path, value))


@pytest.mark.parametrize("table", ["brace", "tabletop"])
def test_a_save_from_the_release_plays_on_to_the_end_of_its_deck(save, table):
    shutil.copyfile(Path(__file__).parents[3] / "storage" / "format-1" / f"{table}.toml", save)
    session = saved(save, table)
    while session.host.table.view.state.phase not in ("last-word", "results"):
        told = play(session, "")
    if table == "brace":
        assert "half of what it stole" in play(session, "accuse")
    else:
        assert "Zoë Diamond (d10) began with 10 checks" in told
    session.close()
    assert session.notices == []


def test_the_sand_tell_box_opens_under_the_name_that_the_first_release_saved():
    seat = after(brace("sand", "AS 5S QS"), "bet high 10", "deal")
    assert reloaded(seat, edited("state/method", "tell")) == seat


def test_a_tabletop_deck_that_the_first_release_left_short_plays_to_its_end():
    def burn_the_hidden_card(record):
        *undealt, record["burned"] = record["undealt"].split()
        record["undealt"] = " ".join(undealt)

    seat = reloaded(
        after(tabletop("AS 5S 9S 2S").host.table, "rig 6 6", "bet 2 1 copper", "deal"), burn_the_hidden_card
    )
    while seat.view.state.phase != "results":
        seat = after(seat, seat.options.offers[0].verb)
    assert (len(seat.view.seen), reloaded(seat)) == (51, seat)


def test_the_longest_note_of_the_dealers_can_be_saved():
    seat = after(tabletop("AS 5S 9S").host.table, "deal", "prepare 1 2 3 4 5 6 7 8 9")
    assert reloaded(seat) == seat


def test_a_brace_deck_cannot_be_played_past_its_end():
    with pytest.raises(ValueError, match="between two turns"):
        reloaded(dealt_out(brace("square")), edited("state/phase", "play"))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("state/phase", "seating"),
        ("state/phase", "seen"),
        ("state/phase", "stopped"),
        ("state/phase", "results"),
        ("state/turn", -1),
        ("state/tally", -1),
        ("state/characters/1/name", "Gambler"),
        ("state/characters/1/colour", 0),
        ("state/characters/1/colour", 6),
        ("state/characters/1/brought", 0),
        ("state/characters/1/status", "broke"),
        ("state/characters/1/ready", True),
        ("state/characters/0/spare", 5),
        ("state/characters/0/skill", "d6"),
        ("state/characters/0/status", "left"),
        ("state/contest/attempt/skill", [3]),
        ("state/contest/attempt/who", "Stranger"),
        ("state/stops", [{"kind": "hangman"}]),
        ("state/secrets/tricks", 1),
        ("state/secrets/revealed", True),
        ("state/secrets/notes", ["\x1b[2J"]),
        ("rules/jokers", True),
        ("state/house/least", 501),
        ("state/house/rewards", [{"least": 50, "outcome": "Nothing below this"}]),
        ("state/story", ["\x1b[2J"]),
        ("state/wagers", [{"who": "Stranger", "spot": "K", "copper": False, "worth": 1}]),
        ("state/wagers", [{"who": "Gambler", "spot": "upper", "copper": False, "worth": 1}]),
        ("state/secrets/played", [{"turn": 1, "kind": "passed", "hidden": "KS"}]),
    ],
)
def test_an_impossible_tabletop_is_refused(path, value):
    seat = after(tabletop().host.table, "bet high 1", "cheat 6 6")
    with pytest.raises(ValueError) as refused:
        reloaded(seat, edited(path, value))
    assert "cannot read" not in str(refused.value)


@pytest.mark.parametrize(("path", "value"), [("state/turn", 3), ("state/characters", [])])
def test_a_turn_with_no_character_is_refused_before_the_game_can_say_why(path, value):
    with pytest.raises(ValueError, match="cannot read it"):
        reloaded(tabletop().host.table, edited(path, value))


def test_the_story_of_a_long_game_never_fills_the_save():
    turn = "Turn 1. " + "Пиковая дама wins 1 check on Eight. " * 6
    seat = after(with_state(tabletop().host.table, story=(turn,) * 900), "deal")
    assert seat.view.state.story[0] == "The beginning is too long ago to tell."
    assert seat.view.state.story[-2] == turn
    assert len(savefile.encode(Books(tables={"tabletop": to_record(seat)}))) < 0.6 * savefile.WRITE_LIMIT
