"""Whole crooked decks in a room, and all that each screen is sent meanwhile."""

import random
import re
from contextlib import suppress

import pytest

from in_a_room import HOST, Party
from tuxedo.client.snapshot import Update
from tuxedo.engine.table_state import TableState
from tuxedo.kit import AUDIENCE, POT, Refusal
from tuxedo.rooms import croupier
from tuxedo.web import page_state

SKILLS = {"Ann": "d12", "Bob": "d4", "Cy": "d8", "Di": "d6"}
VIEWERS = (POT, AUDIENCE, *SKILLS)
BYSTANDERS = (AUDIENCE, "Bob", "Cy")


class Watched:
    """Four guests, and Doc, who has no phone. It keeps what each viewer has been sent."""

    def __init__(self, seed, viewers=VIEWERS):
        self.party = Party("tabletop", SKILLS, seed=seed, rules={"scale": 50, "dealer_die": "d4"})
        self.party(
            HOST, *(f"skill {skill} {name}" for name, skill in SKILLS.items()), "seat d10 Doc", "begin"
        )
        self.table = self.party.table
        self.table.steps = ()
        self.sent = {viewer: [] for viewer in viewers}
        self._last = {viewer: self._now(viewer) for viewer in viewers}

    @property
    def phase(self):
        return self.table.host.table.position.state.phase

    def play(self, name, line):
        try:
            self.party(name, line)
        except Refusal as refusal:
            self.sent.get(POT if name == HOST else name, []).append(str(refusal))
        self._publish()

    def get_away_with(self, name, line):
        """A failure is no secret, so here it never happened."""
        before = self.party.room.checkpoint()
        with suppress(Refusal):
            self.party(name, line)
        if self.phase == "stopped":
            self.party.room.restore(before)
        self._publish()

    def run_out_the_time(self):
        if self.table.seconds_allowed:
            croupier.hurry(self.table)
            self._publish()

    def follow_the_cards(self, other):
        """Put the deck in the order in which another game has just dealt it."""
        table, theirs = self.table.host.table, other.table.host.table.position.shoe
        undealt = (*theirs.seen, *theirs.undealt)[len(table.position.shoe.seen) :]
        position = table.position._replace(shoe=table.position.shoe._replace(undealt=undealt))
        arranged = table._replace(
            position=TableState.at(table.game, position, table.key, table.used).position
        )
        self.table.host = self.table.host._replace(table=arranged)

    def _now(self, viewer):
        return self.table.snapshot(viewer), self.table.overview(), self.table.seconds_allowed

    def _publish(self):
        """The window, the page and text mode are all worded from a snapshot, the events and the overview."""
        for viewer in self.sent:
            now, events = self._now(viewer), self.table.told(viewer)
            if events or now != self._last[viewer]:
                news = page_state.news(Update(self._last[viewer][0], events, now[0]))
                self.sent[viewer].append((now, events, news))
            self._last[viewer] = now
        self.table.steps = ()

    def text_for(self, viewer):
        """Without the spots, which are many and are compared in the twin games."""
        told = (
            (it[0][0]._replace(options=it[0][0].options._replace(spots=())), *it[1:])
            for it in self.sent[viewer]
            if type(it) is tuple
        )
        return " ".join(dict.fromkeys(map(repr, told)))


def bet_and_be_ready(games, luck):
    for name in ("Ann", "Bob", "Cy", "Di", "Doc"):
        if not games[0].table.host.table.staked(name):
            spot = luck.choice(["high", "odd", "red", "K", "Q", "7"])
            for game in games:
                game.play(*((HOST, f"Doc bets 1 on {spot}") if name == "Doc" else (name, f"bet {spot} 1")))
    for game in games:
        game.play("Ann", "ready")


@pytest.mark.slow
def test_a_crooked_deck_full_of_cheats_looks_just_like_a_square_one_to_those_who_had_no_part():
    crooked, square, luck = Watched(1, BYSTANDERS), Watched(1, BYSTANDERS), random.Random(1)
    games = crooked, square
    crooked.play(HOST, "prepare stacked needle")
    while crooked.phase != "results":
        bet_and_be_ready(games, luck)
        for name, line in luck.sample([("Ann", "cheat"), (HOST, "Doc cheats 50 1"), (HOST, "rig 50 1")], 1):
            crooked.get_away_with(name, line)
        crooked.get_away_with("Ann", "inspect" if not luck.randrange(5) else "look")
        crooked.play(HOST, "deal")
        square.follow_the_cards(crooked)
        square.play(HOST, "deal")
        crooked.play(HOST, "Doc passes")
        for game in games:
            game.play("Bob", "move 5 9")
            game.play("Ann", "pass")
            game.run_out_the_time()
            game.play(HOST, "resume")
    for viewer in BYSTANDERS:
        assert crooked.sent[viewer] == square.sent[viewer], viewer
    assert len(crooked.sent["Bob"]) > 100
    known = crooked.party(HOST, "secrets")
    assert all(it in known for it in ("gained the house", "Ann rolls", "Doc rolls"))


SECRETS = {
    "Ann's rolls": r"(Ann rolls|You roll) \d+ \(d12",
    "Cy's rolls": r"(Cy rolls|You roll) \d+ \(d8",
    "Doc's rolls": r"Doc rolls|real dice\)",
    "a quick hand": r"A quick hand|ready=True, spare|spare=[1-9]|tries=[1-9]",
    "the marks": r"marks say|Snaked|readings=[1-9]",
    "an inspection": r"Nothing to see|looks=[1-9]",
    "the dealer's tricks": r"Needle|Shifting|Cappers|Trick\(|Swapped|Hid |tricks=[1-9]|igged|screened=True",
    "the tabs": r"Tabs  ",
}


@pytest.mark.slow
def test_each_screen_is_sent_its_own_secrets_and_no_others():
    game, luck = Watched(3), random.Random(3)
    for name, line in [("Ann", "inspect"), ("Ann", "snake"), (HOST, "Doc snakes 20 1")]:
        game.get_away_with(name, line)
    game.play(HOST, "prepare needle shifting cappers")
    game.play(HOST, "rig 20 1")
    while game.phase != "results":
        bet_and_be_ready([game], luck)
        deeds = [
            ("Ann", "read"),
            ("Ann", "cheat"),
            ("Cy", "cheat"),
            (HOST, "Doc reads"),
            (HOST, "Doc cheats 50 1"),
        ]
        for name, line in luck.sample(deeds, 2):
            game.get_away_with(name, line)
        for name, line in [(HOST, "deal"), ("Cy", "move"), (HOST, "Doc moves")]:
            game.play(name, line)
        game.run_out_the_time()
        game.play(HOST, "resume")
    texts = {viewer: game.text_for(viewer) for viewer in VIEWERS}
    assert {it: {name for name in SECRETS if re.search(SECRETS[name], texts[it])} for it in VIEWERS} == {
        POT: set(SECRETS),
        AUDIENCE: set(),
        "Ann": {"Ann's rolls", "a quick hand", "the marks", "an inspection", "the tabs"},
        "Bob": set(),
        "Cy": {"Cy's rolls", "a quick hand", "the tabs"},
        "Di": {"the tabs"},
    }


@pytest.mark.parametrize(
    ("line", "innocent"), [("Doc snakes 9 5", "Doc snows"), ("deck stacked", "deck square")]
)
def test_a_secret_that_takes_a_shuffle_looks_like_its_innocent_twin(line, innocent):
    games = Watched(1), Watched(1)
    for game, typed in zip(games, (line, innocent), strict=True):
        game.play(HOST, typed)
    assert games[0].sent[AUDIENCE] == games[1].sent[AUDIENCE] != []


def test_a_cheat_who_is_caught_is_named_but_only_the_game_master_sees_the_dice():
    game = Watched(1)
    game.play(HOST, "Doc bets 1 on king")
    game.play(HOST, "Doc cheats 1 9")
    assert "Doc is seen cheating" in game.text_for(AUDIENCE)
    assert [it for it in VIEWERS if re.search(r"Doc rolls|Roll\(", game.text_for(it))] == [POT]
