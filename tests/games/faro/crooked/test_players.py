"""People who play characters at the game master's table: their own moves, and their own secrets."""

import re
from contextlib import suppress
from itertools import permutations

import pytest

import tuxedo
from games.faro.crooked.sitting import after as alone
from games.faro.crooked.sitting import tabletop
from tuxedo.engine import coach
from tuxedo.engine.host import TableHost, told
from tuxedo.kit import POT, Chance, Move, Refusal
from tuxedo.kit.events import Said, Settled

CAST = ("d8 Ann", "d4 Bob", "d8 Doc")


def seated(deal="", cast=CAST, people=("Ann", "Bob"), seed=1, **rules):
    host = TableHost.open(tabletop(deal, cast, seed, **rules).host.table)
    for name in people:
        host = host.join(name, 0)
    return host


def after(host, *lines):
    """Each line is `NAME: move`, or a move of the game master's. Gives the host and every step."""
    steps = []
    for line in lines:
        actor, _, typed = line.rpartition(": ")
        host, made = host.play(Move(*typed.split(maxsplit=1)).by(actor))
        steps += made
    return host, steps


def sent(played, player):
    host, steps = played
    return told(steps, player), host.snapshot(player)


def said(played, player):
    return [f"{it.headline}. {it.detail}" for it in told(played[1], player) if type(it) is Said]


def verbs(host, player):
    return {offer.verb for offer in host.snapshot(player).open_offers()}


def phase(host):
    return host.table.view.state.phase


def lucky(*lines, ends="betting", **table):
    """The table before and after these lines, with the first seed at which they end in this phase."""
    for host in (seated(seed=seed, **table) for seed in range(40)):
        with suppress(Refusal):
            if phase((played := after(host, *lines))[0]) == ends:
                return host, played
    raise AssertionError("no seed does that")


def test_a_program_seats_a_friend_who_plays_a_deck_to_its_results():
    master = tuxedo.sit("tabletop", seed=3, rules={"scale": 50})
    ann, gains = master.join("Ann"), []
    master.play("begin")
    while (now := master.view.state.phase) != "results":
        if now == "betting" and not ann.view.own_stakes:
            ann.bet("high", 1)
        master.play("deal" if now == "betting" else "resume")
        gains += [event.gain for event in ann.news() if type(event) is Settled]
    assert (len(ann.view.seen), ann.pot_cents, master.pot_cents) == (52, 50_00 + sum(gains), 5000_00)
    assert len(gains) > 20


def test_a_person_takes_the_character_of_their_name_or_a_new_one_while_there_is_a_seat():
    host = seated(people=("Ann", "Cy", "Di", "Ed"))
    assert [one.skill for one in host.table.view.state.characters] == ["d8", "d4", "d8", "d4", "d4", "d4"]
    assert (host.table.view.players, list(host.wallets)) == ((POT, "Ann", "Cy", "Di", "Ed"), [POT])
    with pytest.raises(Refusal, match="Every seat has a character: Ann, Bob"):
        host.join("Flo", 0)
    assert host.join("Doc", 0).snapshot("Doc").cents == 10_00


def test_everybody_bets_at_once_and_for_nobody_else():
    host, _ = after(seated(), "Bob: bet K 2", "bet 7 1", "Ann: bet K 3", "Ann: remove all", "Ann: bet 2 1")
    answers_for = {it: [stake.purse for stake in host.snapshot(it).stakes] for it in host.people}
    assert answers_for == {POT: ["Bob", "Doc", "Ann"], "Ann": ["Ann"], "Bob": ["Bob"]}
    assert verbs(host, "Ann") == {"ready", "cheat", "snow", "inspect", "snake"}
    assert verbs(host, "Bob") == {"ready"}
    for line in ("deal", "rig", "prepare", "undo", "page", "give 5 Ann", "stake K 50 a hat", "end", "next"):
        with pytest.raises(Refusal, match="not a move here"):
            after(host, f"Ann: {line}")
    with pytest.raises(Refusal, match="takes nothing after it"):
        after(host, "Ann: cheat 20 1")
    with pytest.raises(Refusal, match=r"^You need Gambling d8"):
        after(host, "Bob: cheat")


def test_a_person_calls_the_turn_for_their_own_character():
    host = seated()
    while len(host.table.view.seen) < 49 or phase(host) == "stopped":
        host, _ = after(host, "deal" if phase(host) == "betting" else "resume")
    _, call = host.options("Bob").offers[:2]
    host, _ = after(host, f"Bob: call {call.blanks[0].default} 2")
    assert [(stake.purse, stake.spot) for stake in host.table.view.stakes] == [("Bob", "call")]


def test_the_turn_passes_round_the_game_master_s_characters_only():
    host, purses = seated(cast=("d4 Ann", "d4 Doc", "d4 Bob", "d4 Kid")), []
    for line in ("next", "Bob: bet 7 1", "next", "next", "deal", "leave Doc"):
        host, _ = after(host, line)
        purses.append(host.options(POT).purse)
    assert purses == ["Kid", "Kid", "Doc", "Kid", "Doc", "Kid"]
    host, _ = after(host, "leave Kid")
    with pytest.raises(Refusal, match="make their own bets"):
        after(host, "bet 7 1")
    assert {"deal", "snow", "inspect"} & verbs(host, POT) == {"deal"}
    assert after(host, "seat d4 Ike", "bet 2 1")[0].table.staked("Ike") == 1_00


def test_the_tabs_go_by_the_viewer_s_own_skill():
    host = seated(cast=("d8 Ann", "d4 Bob"))
    assert {it: bool(host.options(it).blind) for it in host.people} == {POT: True, "Ann": False, "Bob": True}
    assert [it for it in host.people if "Tabs" in str(host.snapshot(it).description)] == ["Ann"]


def test_people_keep_their_characters_through_a_new_game_and_a_change_of_stakes():
    host, _ = after(seated(), "leave Bob")
    assert (verbs(host, "Bob"), host.snapshot("Bob").open_spots()) == (set(), [])
    host, _ = after(host, "end", "new", "unseat Doc")
    with pytest.raises(Refusal, match="Ann has a player"):
        after(host.join("Cy", 0), "seat", "unseat Ann")
    host, _ = host.under(host.table.view.rules.model_copy(update={"stakes": "money"}))
    host, _ = after(host, "begin", "Bob: bet 7 5")
    assert (host.money_of("Ann"), host.money_of("Bob")) == (50_00, 45_00)


def test_undo_takes_back_the_game_master_s_move_and_never_names_a_person_s():
    master = tuxedo.sit("tabletop", seed=1)
    master.play("seat d8 Ann")
    ann = master.join("Ann")
    master.play("begin")
    master.play("fine 2 Ann")
    ann.play("inspect")
    assert master.play("undo")[-1].detail == "The table is as it was before the last 'fine'."
    assert (ann.pot_cents, ann.view.state.current.looks) == (10_00, 0)
    master.play("undo")
    with pytest.raises(Refusal, match="since Ann sat down"):
        master.play("undo")


def test_a_quick_hand_that_is_not_used_looks_like_none_to_the_rest():
    host, (cheated, steps) = lucky("Ann: bet high 1", "Ann: cheat")
    square, bet = after(host, "Ann: bet high 1")
    for player in (POT, "Bob"):
        assert sent((cheated, steps), player) == sent((square, bet), player)
        for lines in (["deal"], ["deal", "Ann: pass"]):
            assert sent(after(cheated, *lines), player) == sent(after(square, *lines), player)
    assert "move" in verbs(after(cheated, "deal")[0], "Ann")
    assert verbs(after(square, "deal")[0], "Ann") == {"pass"}
    assert after(cheated, "deal", "pay")[1][-1].ends_round


def test_a_cheat_who_is_caught_is_named_to_all_but_the_dice_are_their_own():
    _, played = lucky("Ann: bet high 1", "Ann: cheat", ends="stopped")
    assert said(played, "Bob") == said(played, POT) == ["Caught. Ann is seen cheating."]
    assert re.fullmatch(r"Caught. You roll \d+ .*", said(played, "Ann")[0])
    assert played[0].snapshot("Ann").options.prompt.startswith("You are caught")


def test_a_person_s_snaking_passes_for_snowing_out_and_each_reader_is_told_of_the_same_card():
    cast = ("d12 Ann", "d12 Bob")
    host, played = lucky("Bob: snake", "Ann: snake", "Ann: read", cast=cast, dealer_die="d4")
    assert said(played, POT) == said(after(host, "Bob: snow", "Ann: snow"), POT)
    readings = {it: played[0].snapshot(it).view.state.reading for it in host.people}
    assert [it for it in readings if readings[it]] == ["Ann"]
    both, _ = after(played[0], "Bob: read")
    assert both.snapshot("Bob").view.state.reading == readings["Ann"]
    assert both.table.position.shoe == played[0].table.position.shoe


def test_the_joker_is_a_person_s_own_to_spend_with_the_table_s_dice():
    host, _ = after(seated("AS JOKER 5S 9S", jokers=True), "Ann: bet 5 1", "deal")
    assert (verbs(host, "Ann"), verbs(host, "Bob"), verbs(host, POT)) == (
        {"pass", "joker"},
        set(),
        {"pay", "undo"},
    )
    with pytest.raises(Refusal, match="takes nothing after it"):
        after(host, "Ann: joker 20")
    host, _ = after(seated("AS JOKER 5S 9S", jokers=True), "Ann: bet 5 1", "Ann: bet 4-5 1", "deal")
    with pytest.raises(Refusal, match="the table rolls for you"):
        after(host, "Ann: joker 5 20")
    assert after(host, "Ann: joker 5")[1][-1].ends_round


SECRETS = {
    "a roll": r"wild die|Roll\(|real dice",
    "a quick hand": r"quick hand|ready=True|spare=[1-9]|tries=[1-9]",
    "the marks": r"marks say|Snaked|readings=[1-9]",
    "an inspection": r"Nothing to see|looks=[1-9]",
    "the dealer's tricks": r"(?i)needle|Trick\(|Swapped|Hid |tricks=[1-9]|screened=True",
    "the tabs": r"Tabs  ",
}


@pytest.mark.slow
def test_nothing_sent_to_one_character_in_a_whole_crooked_deck_holds_another_s_secret():
    host = seated(cast=("d12 Ann", "d4 Bob", "d8 Doc"), scale=50, dealer_die="d4")
    received, truth, chance = {"Ann": [], "Bob": []}, [], Chance("the players")

    def unnoticed(*lines):
        nonlocal host
        for line in lines:
            try:
                played = after(host, line)
            except Refusal:
                continue
            if phase(played[0]) != "stopped" or line.endswith(("deal", "pass", "move")):
                host = played[0]
                truth.append(repr(host.table.position.state.secrets))
                for player in received:
                    received[player].append(repr(sent(played, player)))

    unnoticed("Ann: inspect", "Ann: snake", "snake 20 1", "prepare needle shifting", "rig 20 1")
    while phase(host) != "results":
        unnoticed("Ann: bet high 1", "Bob: bet odd 1", "bet red 1")
        if not chance.below(3):
            unnoticed("Ann: read", "read", "Ann: cheat", "cheat 30 1")
        unnoticed("deal", "Ann: move", "Ann: pass", "move", "resume")

    def found(texts):
        return {secret for secret, pattern in SECRETS.items() if re.search(pattern, " ".join(texts))}

    assert "the dealer's tricks" in found(truth)
    assert found(received["Ann"]) == set(SECRETS) - {"the dealer's tricks"}
    assert found(received["Bob"]) == set()
    assert not re.search("Ann (rolls|reads|slides)", str(host.table.view.state.story))
    assert "Needle-tell box: used on" in str(after(host, "reveal")[0].snapshot("Bob").description)


@pytest.mark.parametrize("methods", ["shifting mirror", "two-card", "needle"])
def test_the_order_of_the_bets_changes_nothing_that_a_crooked_dealer_does(methods):
    bets = ("Ann: bet high 1", "Bob: bet odd 1", "bet red 1")
    start, _ = after(seated(cast=("d4 Ann", "d4 Bob", "d4 Doc"), scale=50), f"prepare {methods}")
    endings = set()
    for order in list(permutations(bets))[::2]:
        host = start
        while len(host.table.view.seen) < 41:
            clear = ("Ann: remove all", "Bob: remove all", "remove all")
            host, _ = after(host, *((*clear, *order, "deal") if phase(host) == "betting" else ["resume"]))
        position = host.table.position
        endings.add(
            (position.shoe.seen, position.state.secrets, position.state.signs, *position.purses.items())
        )
    assert len(endings) == 1
    assert position.state.secrets.played


@pytest.mark.parametrize(
    "line", ["prepare square", "prepare mirror", "deck square", "deck stacked", "rig 6 6"]
)
def test_peekaboo_shows_no_card_once_the_dealer_has_had_the_chance_to_cheat(line):
    table = tabletop().host.table
    for then in ([], ["end", "more"]):
        screened = alone(table, line, *then)
        assert screened.top_card() is None
        assert "top card" not in coach.next_move(screened, "peekaboo", Chance("any")).reason
    assert table.top_card()
    assert alone(table, line, "end", "new", "begin").top_card()
