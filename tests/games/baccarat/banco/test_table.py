"""Banco in the house: the save, the ledger, scripts, the window and the launch."""

import json
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from games.baccarat.banco.arranging import BANK_WINS, HAND_WINS, LISTING, after, table
from support import play, practice, replies, run, saved, shown
from tools.driver import Driver
from tuxedo.client.snapshot import ENTER
from tuxedo.engine.figures import cardcount
from tuxedo.engine.host import TableHost
from tuxedo.kit import POT, Chance, Move, Refusal
from tuxedo.storage.saved_table import ImpossibleTable, from_record, to_record
from tuxedo.window.play.buttons import buttons

FORMAT_2 = Path(__file__).parent / "format-2"
REPLIES = json.loads((FORMAT_2 / "replies.json").read_text(encoding="utf-8"))
"""What the release that wrote each save said on opening it, and in playing on."""
BANKERS_CHOICE = "2S 3H 2D KC 9D "


def test_a_script_is_shown_the_player_s_cards_and_nobody_else_s():
    deal = ("--deal", HAND_WINS + "AC 3H 2D KC 9D")
    done = run("text", "banco", "--practice", "--json", *deal, typed="pass\nbank 100\ndeal\nodds\n")
    dealt, odds = replies(done)[3:5]
    assert dealt["piles"] == {"hand": [None, None, "9D"], "bank": ["3H", "KC"]}
    assert dealt["count"] == "ONMOOOOOMOOOM"
    assert [bet["label"] for bet in odds["bets"]] == ["Hit", "Stand"]
    assert not any(card in json.dumps([dealt, odds]) for card in ("AC", "2D"))


def test_what_enter_would_stake_gives_no_result_away():
    seat, _ = after(table(BANKERS_CHOICE.replace("2D", "AD"), POT), "bank 100", "deal")
    assert after(seat, "stand")[0].staked() == 195_00
    assert shown(seat).enter_stakes == ()


def test_the_ledger_has_each_round_that_the_player_had_money_on():
    session = practice("banco", HAND_WINS + BANK_WINS * 2 + HAND_WINS)
    play(session, "pass", "bank 100", "deal", "deal", "deal", "pass")
    rounds = list(session.rounds())
    assert [(it.staked, it.gain) for it in rounds] == [(100_00, 95_00), (195_00, 185_25), (380_00, -380_00)]
    assert all(-0.011 < it.expected / it.staked < -0.007 for it in rounds)
    assert session.books.net == -99_75


def test_peekaboo_draws_only_a_card_that_helps():
    for top, verb in (("4S", "hit"), ("5S", "stand")):
        session = practice("banco", f"2S 3H 3D KC {top}")
        play(session, "banco", "deal")
        assert session.advice(peekaboo=True).move.verb == verb


@pytest.mark.parametrize(
    "damage",
    [
        {"bank": 999_00},
        {"shoe": 6},
        {"shoe": 2},
        {"first_call": ""},
        {"wins": 0},
        {"asking": "hand"},
        {"waiting": ["nobody"]},
        {"first_call": "nobody"},
        {"last": {"gains": [1]}},
    ],
)
def test_a_choice_is_resumed_and_an_impossible_one_is_not(damage):
    seat, _ = after(table(BANK_WINS + BANKERS_CHOICE, POT), "bank 100", "deal", "deal")
    record = to_record(seat)
    assert (from_record(LISTING, record), seat.options.mid_round) == (seat, True)
    with pytest.raises(ImpossibleTable):
        from_record(LISTING, {**record, "state": record["state"] | damage})


@pytest.mark.parametrize("name", REPLIES)
def test_a_save_of_format_2_opens_and_plays_on_as_it_did(name, tmp_path):
    shutil.copy(FORMAT_2 / f"{name}.toml", tmp_path / "save.toml")
    with closing(saved(tmp_path / "save.toml", "banco")) as session:
        for then in REPLIES[name]:
            if then["typed"]:
                play(session, then["typed"])
            now = session.snapshot
            assert then == {
                "typed": then["typed"],
                "pot_cents": now.cents,
                "staked_cents": now.staked(),
                "count": cardcount(now.view),
                "moves": sorted(offer.verb for offer in now.open_offers()),
                "stakes": [stake._asdict() for stake in now.stakes],
                "piles": {pile: [it and str(it) for it in cards] for pile, cards in now.view.piles.items()},
            }
        assert session.notices == []


def by_key(host):
    """What each key would do, with any blanks as a second Enter would leave them."""
    offers = host.table.open_offers()
    keys = {it.key: host.completed(Move(it.verb)) for it in offers if it.key}
    keys |= {it.key: Move.bet(it.name, 1) for it in host.table.open_spots() if it.key}
    with suppress(Refusal):
        keys["Enter"] = host.meant_by(ENTER)[-1]
    return keys


def costs(host, move):
    """Whether a move stakes money, puts a bank that has won at risk, or gives up the shoe."""
    state = host.table.view.state
    with_the_shoe = state.shoe == 0 and not state.asking
    return move.verb in ("bet", "banco", "bank") or (
        with_the_shoe and (move.verb == "pass" or state.wins > 0)
    )


@pytest.mark.slow
def test_no_key_that_is_harmless_in_one_position_costs_in_the_next():
    host, chance, harmless = TableHost(table()), Chance("keys"), set()
    for _ in range(400):
        keys = by_key(host)
        key = chance.choice(sorted(keys))
        following = host.play(keys[key])[0]
        if not costs(host, keys[key]):
            harmless.add((key, following.table.options.prompt.split()[0]))
            assert key not in by_key(following) or not costs(following, by_key(following)[key]), key
        host = following
    assert harmless >= {("P", "The"), ("Enter", "The"), ("Enter", "Take")}


@pytest.mark.parametrize(
    ("lines", "prompt"), [([], "The shoe is yours"), (["pass", "bank 100"], "Take $195")]
)
def test_empty_lines_neither_put_up_a_bank_nor_give_the_shoe_away(lines, prompt):
    session = practice("banco", HAND_WINS + BANK_WINS)
    play(session, *lines, "")
    before = session.host.table
    with pytest.raises(Refusal, match="Enter does nothing"):
        play(session, "")
    assert (session.host.table, before.options.prompt.startswith(prompt)) == (before, True)


def test_taking_a_stake_back_tells_of_no_regular_s():
    session = practice("banco")
    assert "Taken back: $100 on the hand.\n" in play(session, "bet hand 100", "remove all")


@pytest.fixture
def driver():
    deal = f"2S 3H 3D KC 4D 9S {BANK_WINS * 2}"
    with closing(Driver.practising("banco", deal, (800, 450), 3)) as opened:
        yield opened
        assert not opened.session.notices


def test_a_lap_by_keyboard(driver):
    driver.play("b enter h 4 9 enter")
    assert "$50 to $500" in driver.table.words().sentence
    driver.play("1 2 5 backspace 0 enter enter")
    assert [(it.label, it.key) for it in buttons(driver.table)] == [("Play on", "O"), ("Take it", "T")]
    driver.play("o t")
    assert (driver.session.books.pot, driver.session.host.table.view.state.shoe) == (5586_30, 1)


def test_a_lap_by_mouse(driver):
    for button in (
        "Bet $25",
        "Play the hand for $75",
        "Deal the cards",
        "Take a card",
        "$100",
        "Deal the cards",
    ):
        driver.click(button)
        driver.rest()
    driver.click("Take $195", "The Widow")
    driver.rest()
    assert driver.session.books.pot == 5170_00
    assert "Stands on 5" in driver.table.words().sentence


def test_however_slowly_enter_and_p_are_repeated_they_keep_the_shoe_and_stake_nothing():
    with closing(Driver.practising("banco", HAND_WINS, (800, 450))) as driver:
        for key in ("p", "p", "enter", "enter", "enter"):
            driver.play(key)
            driver.wait(0.5)
        assert (driver.table.snapshot.options.prompt, driver.navigator.at_table) == (
            "The shoe is yours",
            True,
        )


@pytest.mark.parametrize(("keys", "gain", "cue"), [("p", None, None), ("1 enter enter enter", -1_00, "lose")])
def test_a_regular_s_win_is_not_shown_or_sounded_as_the_player_s(keys, gain, cue, monkeypatch):
    with closing(Driver.practising("banco", BANK_WINS, (800, 450))) as driver:
        *first, last = keys.split()
        driver.play(" ".join(first))
        sounds = []
        monkeypatch.setattr(driver.screen, "sound", sounds.append)
        driver.play(last)
        result = driver.table.playback.result
        assert (result.gain, result.ceremony, len(driver.table.stage.results)) == (gain, None, bool(gain))
        assert set(sounds) - {"card", "flip"} == {cue} - {None}


def test_the_ordinary_tables_do_not_load_banco():
    script = """
import sys
from tuxedo.engine.catalog import Catalog
for table in sys.argv[1:]:
    assert Catalog().get(table)
assert "tuxedo_baccarat.banco" not in sys.modules
"""
    # The den is named like no game and is in none of the ordinary ones, so it has to be searched for.
    others = {it.table.id for it in practice("banco").catalog.listings()} - {"banco", "den"}
    assert subprocess.run([sys.executable, "-c", script, *others]).returncode == 0
