"""Nothing that a player is shown betrays a hidden cheat."""

import os
import re
import subprocess
import sys

import pytest

from games.faro.crooked.sitting import after, brace, den, reloaded, tabletop, with_state
from support import TUXEDO, play, shown
from tuxedo.client.snapshot import Update
from tuxedo.conformance.fairness import with_other_undealt_cards
from tuxedo.engine.host import TableHost
from tuxedo.kit import POT, Chance, Move, Refusal
from tuxedo.text.commands import Commands
from tuxedo.window.play.beats import beats
from tuxedo_faro.sleights.base import Evidence, Weight
from tuxedo_faro.sleights.context import dealt_turns
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import NAMES


def face(seat):
    return seat.view, seat.options, seat.game.describe(seat.view), seat.game.odds(seat.view)


def outwardly(seat, line):
    verb, _, text = line.partition(" ")
    seat, events = seat.after(Move(verb, text))
    return face(seat), events


@pytest.mark.parametrize("method", ["stacked", "two-card", "sand"])
def test_a_crooked_deck_opens_like_a_square_one(method):
    assert face(brace(method)) == face(brace("square"))


@pytest.mark.parametrize(("method", "bet"), [("two-card", "bet Q 100"), ("sand", "bet high 100")])
def test_a_trick_looks_like_a_square_turn_of_the_same_cards(method, bet):
    tried = (after(brace(method, "AS 5S QS 2S", seed), bet) for seed in range(20))
    crooked = next(seat for seat in tried if after(seat, "deal").position.state.tricks)
    square = after(brace("square", " ".join(map(str, after(crooked, "deal").view.seen))), bet)
    assert outwardly(crooked, "deal") == outwardly(square, "deal")


def test_the_method_stays_hidden_through_the_last_word():
    seat = with_state(brace("stacked"), phase="last-word")
    assert (seat.view.state.method, seat.view.state.tricks) == (None, ())


def test_the_dealers_successful_roll_leaves_no_trace():
    seat = tabletop().host.table
    assert outwardly(seat, "rig 6 6") == outwardly(seat, "rig 20 1")
    assert face(after(seat, "rig 20 1")) == face(seat)


def test_the_dealers_trick_looks_like_a_square_turn():
    crooked = after(tabletop("AS 5S 9S 2S").host.table, "rig 6 6", "bet 2 1 copper")
    square = after(tabletop("AS 9S 2S").host.table, "bet 2 1 copper")
    assert outwardly(crooked, "deal") == outwardly(square, "deal")


def test_a_stacked_deck_is_brought_out_like_a_square_one():
    seat = tabletop().host.table
    assert outwardly(seat, "deck stacked") == outwardly(seat, "deck square")


@pytest.mark.parametrize("name", NAMES)
def test_the_den_keeps_its_method_from_the_view(name):
    seat = after(den(name, "cappers" if name != "cappers" else None), "bet high 50", "deal")
    state = seat.view.state
    assert (state.method, state.second, state.tricks, state.key) == (None, None, (), "")


ENTRIES = [*NAMES, "3 4 9", "sand mirror", "same", ""]


def everything(session, line):
    """All that a line puts on the shared screen, or in a script's hands, with the time that it plays for."""
    commands, seat = Commands(session), session.host.table
    events = seat.after(Move(*line.split(" ", 1)))[1]
    told = [commands.run(line), *map(commands.run, ("look", "help", "count", "odds"))]
    return (
        told,
        commands.state(),
        face(session.host.table),
        list(beats(Update(shown(seat), events, session.snapshot), face_down=False)),
    )


@pytest.mark.parametrize("turns", [0, 3])
def test_going_behind_the_screen_looks_the_same_whatever_is_done_there(turns):
    def seen(entry):
        session = tabletop()
        play(session, *["deal"] * turns, "bet 7 1")
        return everything(session, f"prepare {entry}")

    square = seen("square")
    assert [entry for entry in ENTRIES if seen(entry) != square] == []


def test_sleight_of_hand_that_is_not_noticed_looks_like_none():
    quiet = 0
    for seed in range(10):
        seat = tabletop(seed=seed).host.table
        if after(seat, "prepare hand").view.state.phase == "betting":
            assert outwardly(seat, "prepare hand") == outwardly(seat, "prepare square")
            quiet += 1
    assert quiet > 2


@pytest.mark.parametrize("name", ["mirror", "stacked", "needle", "two-card", "sand", "woven", "hand"])
def test_a_rigged_deck_plays_to_the_results_and_the_page_like_a_square_one_of_the_same_cards(name):
    def played(seat):
        screens = []
        while seat.view.state.phase != "results":
            bet = after(seat, "remove all", "bet high 1") if seat.view.state.phase == "betting" else seat
            seat, events = bet.after(Move(bet.options.offers[0].verb))
            screens.append((seat.view, seat.options, shown(seat).description, events))
        return seat, [*screens, outwardly(seat, "page"), after(seat, "more").view.state]

    seat = tabletop(cast=["d4 Marshal"], scale=50, crowd=False, dealer_die="d12").host.table
    done, screens = played(after(seat, f"prepare {name}"))
    square = after(seat, "prepare square")
    same_cards = square.position.shoe._replace(undealt=done.view.seen[1:])
    assert (len(done.view.seen), "on turn" in str(done.position.state.secrets.notes)) == (52, True)
    assert played(square._replace(position=square.position._replace(shoe=same_cards)))[1] == screens


def test_the_game_master_chooses_when_to_reveal_and_an_earlier_deck_keeps_until_then():
    def page(seat):
        return str(outwardly(seat, "page"))

    first = after(tabletop().host.table, "prepare mirror", "end")
    second = after(first, "more", "prepare sand", "end")
    assert "mirror" not in page(first) + page(second)
    assert "this deck was square" in page(after(tabletop().host.table, "end", "reveal"))
    revealed = reloaded(after(second, "reveal"))
    for told in (str(shown(revealed).description), str(revealed.after(Move("page"))[1])):
        assert re.search("mirror box.*Another deck.*sand-tell box", told)
    third = after(revealed, "more", "prepare needle", "end")
    assert ("mirror" in page(third), "needle" in page(third)) == (True, False)


def test_a_dealer_who_is_noticed_gives_away_no_earlier_try():
    seat = tabletop().host.table
    assert outwardly(after(seat, "rig 20 1"), "rig 1 9") == outwardly(seat, "rig 1 9")


@pytest.mark.parametrize("line", ["prepare mirror", "prepare two-card", "rig 20 1"])
def test_no_trick_makes_the_marks_lie(line):
    for seed in range(6):
        seat = after(tabletop(seed=seed).host.table, "snake 6 6", line, "bet high 1", "read")
        assert after(seat, "deal").view.cards("loser") == seat.position.shoe.undealt[:1]


def test_a_casekeeper_who_works_with_a_two_card_box_slips_no_more_than_a_careless_one():
    seat = after(tabletop(cast=["d8 Gambler"], scale=50).host.table, "prepare two-card casekeeper")
    while (now := seat.view.state.phase) != "results":
        seat = after(seat, "remove all", "bet high 1", "deal") if now == "betting" else after(seat, "resume")
    assert "passed" in [trick.kind for trick in seat.position.state.secrets.played]
    assert [sign.kind for sign in seat.view.state.signs].count("bead") == 1


@pytest.mark.parametrize("name", ["cappers", "shifting", "casekeeper"])
def test_what_a_confederate_does_in_the_open_a_square_game_shows_by_accident(name):
    def looks_crooked(seed):
        seat = after(tabletop(cast=["d8 Gambler"], seed=seed, scale=50).host.table, "prepare square")
        while len(seat.view.seen) < 47:
            betting = seat.view.state.phase == "betting"
            seat = after(seat, "remove all", "bet high 1", "deal") if betting else after(seat, "resume")
        seen = Evidence(dealt_turns(seat.view.seen), seat.view.state.signs)
        return METHODS[name].clue(seen).weight is Weight.PROOF

    assert any(map(looks_crooked, range(30)))


def test_an_inspection_that_fails_reads_like_one_of_a_square_game():
    seat = tabletop().host.table
    crooked, square = after(seat, "prepare mirror"), after(seat, "prepare square")
    assert outwardly(crooked, "inspect 3 6") == outwardly(square, "inspect 3 6")


@pytest.mark.parametrize("line", ["prepare needle nedle", "deck stackd"])
def test_a_mistyped_secret_is_not_read_back(line):
    with pytest.raises(Refusal) as refused:
        play(tabletop(), line)
    assert line.split()[-1] not in str(refused.value)


def test_at_a_terminal_the_secret_is_asked_for_unseen():
    session, asked = tabletop(), []
    commands = Commands(session)
    commands.ask_unseen = lambda prompt: asked.append(prompt) or "3 cappers"
    commands.run("prepare")
    assert session.host.table.position.state.secrets.methods == ("needle", "cappers")
    assert "3 needle" in asked[0]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_real_terminal_does_not_echo_the_secret(save):
    import pty

    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([*TUXEDO, "text", "tabletop"], start_new_session=True, **streams) as child:
        screen = b""
        for cue, typed in [
            (b"> ", "seat"),
            (b"> ", "begin"),
            (b"> ", "prepare"),
            (b"shown: ", "rivet"),
            (b"> ", "quit"),
        ]:
            shown = b""
            while cue not in shown:
                shown += os.read(ours, 4096)
            screen += shown
            os.write(ours, f"{typed}\n".encode())
    os.close(ours), os.close(theirs)
    assert (child.returncode, b"begin" in screen, b"rivet" in screen) == (0, True, False)
    assert '"needle"' in save.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("game", "unloaded"),
    [
        ("tuxedo_faro", ("brace", "tabletop", "sleights")),
        ("tuxedo_faro.brace, tuxedo_faro.tabletop", ("brace.play", "tabletop.play", "sleights.context")),
    ],
)
def test_the_honest_tables_load_none_of_the_cheating_and_the_lobby_only_its_names(game, unloaded):
    script = f"import sys, {game}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {f"tuxedo_faro.{name}" for name in unloaded} & set(loaded.split())


@pytest.mark.parametrize("jokers", [False, True])
def test_the_bead_for_a_card_that_is_held_out_is_not_taken_for_a_leak(jokers):
    table = after(tabletop(cast=["d8 Gambler"], scale=50, jokers=jokers).host.table, "prepare casekeeper")
    while "bead" not in [sign.kind for sign in table.view.state.signs]:
        table = after(table, "resume") if table.view.state.phase == "stopped" else table
        table = after(table, "remove all", "bet high 1")
        table, (step,) = after(table, "deal"), TableHost(table).play(Move("deal"))[1]
        twin = with_other_undealt_cards(step, [POT], Chance("bead"))
    assert twin.view == table.view
    assert twin.position.shoe.undealt != table.position.shoe.undealt
