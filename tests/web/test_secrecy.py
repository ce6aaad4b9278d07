"""Twin rooms that differ only in what is hidden must send Ann, and the shared screen, the very same bytes.

Before each step, the second room is given the first one's table with all that the step will not reveal
changed: the order of the shoe, the burned cards, the key to its chance, and the others' hidden cards. Its
secrets are its own, and where bets are secret the other guests make different ones.
"""

import random

import pytest

from on_the_wire import served
from tuxedo.engine import table_state
from tuxedo.engine.table_state import TableState
from tuxedo.kit import DECK
from tuxedo.rooms import secrecy
from tuxedo.web import live
from tuxedo.web.page_state import qr_code
from tuxedo.web.visitor import as_json

NAMES = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus"]
QUESTIONS = ["look", "count", "players", "pot", "pardon", "links", "help", "bet nowhere 1"]


class Twin:
    async def open(self, room, names):
        self.room, self.table = room, room.table
        self.qr = as_json(qr_code(room.live.link(room.room.door.link)))
        self.clients = {name: await room.guest(name, text=name != "Ann") for name in names}
        self.clients["Ann in text"] = await room.enter(self.clients["Ann"].secret, text=True)
        self.clients["host"] = await room.host(text=True)
        self.watched = [self.clients["Ann"], self.clients["Ann in text"], await room.screen()]
        return self

    async def step(self, who, line):
        if who in self.clients:
            await self.clients[who](line)
        else:  # A newcomer is welcomed with the whole table.
            secret = self.clients["Ann"].secret if who == "Ann again" else self.room.room.door.screen
            self.watched.append(newcomer := await self.room.enter(secret, text=line == "text"))
            await newcomer.socket.close()
        await self.room.catch_up()

    def heard(self):
        """Since the last time, with what each may know of this room's own address and secrets taken out."""
        door, found = self.room.room.door, []
        for client in self.watched:
            sent = "\n".join(client.heard).replace(self.room.url, "URL")
            for own in [door.seats["Ann"]] if client.welcome["name"] else [door.link, door.code, self.qr]:
                sent = sent.replace(own, "OWN")
            for secret in (
                door.host,
                door.screen,
                door.link,
                *door.seats.values(),
                *door.first_devices.values(),
            ):
                assert secret not in sent
            assert self.table.host.table.key not in sent
            found.append(sent)
            client.heard.clear()
        return found


def disguised(before, after, rng, keeps_ranks):
    """A shoe from which a step deals what it dealt from `before`, as far as Ann can tell."""
    count = len(before.undealt) - len(after.undealt)
    if count < 0 or before.undealt[count:] != after.undealt:
        return before  # The step shuffles.
    top, unseen = list(before.undealt[:count]), [*after.undealt, *before.burned]
    rng.shuffle(unseen)
    hidden = list(before.hidden)
    for pile, card in after.hidden:
        if after.holders.get(pile) != "Ann":
            other = rng.choice(
                [it for it in DECK if it != card and (it.rank == card.rank or not keeps_ranks)]
            )
            if (pile, card) in hidden:
                hidden[hidden.index((pile, card))] = pile, other
            elif top.count(card) == 1:
                top[top.index(card)] = other
    rest = len(after.undealt)
    return before._replace(undealt=(*top, *unseen[:rest]), burned=tuple(unseen[rest:]), hidden=tuple(hidden))


def a_line(table, name, rng):
    own = table.snapshot(name)
    offers = [" ".join([it.verb, *(blank.default for blank in it.blanks)]) for it in own.open_offers()]
    bets = [f"bet {it.name} {rng.choice([5, 10, 20])}" for it in own.open_spots()]
    bets = rng.sample(bets, min(len(bets), 3))
    picks = [it for it in offers if it.startswith("pick")]
    return rng.choice([*bets, *offers, "clear"]), [*bets, *picks, "clear"]


async def play_twins(table, names, steps, **plan):
    """Gives how often the twins differed in each way, so that no test passes for lack of secrets."""
    rng, differed = random.Random(f"{table} {plan}"), dict.fromkeys(["shoe", "key", "cards", "bets"], 0)

    async def both(who, line, its_own_line=None, keeps_ranks=True):
        before, stamp, was_secret = one.table.host, one.table.stamp, one.table.is_secret
        await one.step(who, line)
        was, now = before.table, one.table.host.table
        is_still_secret = was_secret and one.table.stamp == stamp
        base = two.table.host if is_still_secret else before
        shoe = disguised(was.position.shoe, now.position.shoe, rng, keeps_ranks)
        key = was.key if now.used != was.used or who == "host" else f"decoy {rng.random()}"
        decoy = TableState.at(was.game, base.table.position._replace(shoe=shoe), key, was.used)
        two.table.host = base._replace(table=TableState(*decoy[:6], *base.table[6:]))
        await two.step(who, its_own_line if its_own_line and is_still_secret else line)
        for first, second in zip(one.heard(), two.heard(), strict=True):
            assert first == second, f"after {who}: {line}"
        other = two.table.host.table
        differed["shoe"] += other.position.shoe.undealt != now.position.shoe.undealt
        differed["key"] += other.key != now.key
        differed["cards"] += other.position.shoe.hidden != now.position.shoe.hidden
        differed["bets"] += other.position.stakes != now.position.stakes

    async with served(table, **plan) as first, served(table, **plan) as second:
        one, two = await Twin().open(first, names), await Twin().open(second, names)
        await both("host", "start")
        for step in range(steps):
            who = one.table.overview().turn or rng.choice(["Ann", *names])
            line, other_bets = a_line(one.table, who, rng)
            if step % 6 == 5:
                await both("Ann", a_line(one.table, "Ann", rng)[1][0])
                await both("Ann", "ready")
                await both("host", "deal")
            elif who == "Ann":
                await both(rng.choice(["Ann", "Ann in text"]), line)
            elif one.table.is_secret and (who in one.table.ready or line in ("ready", "pass")):
                await both(who, "wait" if who in one.table.ready else line)
            elif one.table.is_secret:
                await both(who, rng.choice(other_bets), rng.choice([*a_line(two.table, who, rng)[1], "look"]))
            else:
                await both(who, line)
            asker = rng.choice(["Ann in text"] * 4 + ["Ann again", "a screen"])
            question = rng.choice(QUESTIONS if asker == "Ann in text" else ["text", "page"])
            await both(asker, question, keeps_ranks=False)
        await both("Ann in text", "odds", keeps_ranks=False)
        assert one.table.played >= 2
    return differed


@pytest.fixture(autouse=True)
def nobody_is_ever_away(monkeypatch):
    monkeypatch.setattr(live, "GRACE_SECONDS", 10**6)


@pytest.mark.parametrize(
    ("table", "guests", "plan", "hides"),
    [
        ("banco", 6, {}, ["shoe", "key", "cards"]),
        ("faro", 2, {}, ["shoe", "key"]),
        ("keno", 2, {}, ["key"]),
        ("punto-banco", 7, {"rounds": 9}, ["shoe", "key", "bets"]),
        ("faro", 7, {"rounds": 9}, ["shoe", "key", "bets"]),
        ("keno", 7, {"rounds": 9}, ["key"]),
    ],
)
@pytest.mark.slow
async def test_nothing_that_is_hidden_changes_a_byte_of_what_is_sent(table, guests, plan, hides):
    differed = await play_twins(table, NAMES[:guests], 24 if table == "banco" else 18, **plan)
    assert all(differed[it] >= 4 for it in hides), differed


async def test_the_twins_would_notice_a_secret_bet_that_was_told(monkeypatch):
    monkeypatch.setattr(secrecy, "without_others_bets", lambda host, viewer: host)
    with pytest.raises(AssertionError, match=r"after (?!host: start)"):
        await play_twins("punto-banco", NAMES, 24, rounds=9)


@pytest.mark.slow
async def test_the_twins_would_notice_a_hidden_card_that_was_counted(monkeypatch):
    honest = table_state._view

    def telling(game, position, player):
        view = honest(game, position, player)
        return view._replace(seen=(*position.shoe.seen, *(card for _, card in position.shoe.hidden)))

    monkeypatch.setattr(table_state, "_view", telling)
    with pytest.raises(AssertionError, match=r"after (?!host: start)"):
        await play_twins("banco", NAMES[:6], 24)
