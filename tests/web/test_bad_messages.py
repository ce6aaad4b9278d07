"""Whatever is wrong with a message, it gets a clear refusal and nothing changes for anybody."""

import json
import random

import pytest

from on_the_wire import served
from terminal import files

ODD_VALUES = [None, True, -1, 0.5, 2**53, 10**400, "1", [], {}, [[1]], float("nan")]
NOT_MESSAGES = [
    *("", " ", "{", "null", "[]", "7", '"ping"', "{}", '{"type":"ping"}{}', "[" * 4000, "\ufeff{}", "\x00"),
    *(
        '{"type":"line","n":1,"stamp":0,"line":"\\ud800"}',
        '{"type":"state"}',
        b"",
        b'{"type":"ping"}',
        b"\xff",
    ),
]
NOT_COMMANDS = [
    *(
        "bet",
        "bet nowhere 5",
        "bet player",
        "bet player -5",
        "bet player 0",
        "bet player 1e9",
        "bet player 0.5",
    ),
    *(
        "bet player " + "9" * 900,
        "x" * 1001,
        "\x1b[2J",
        "\u202e",
        "{} {0} %s",
        "ready now",
        "kick Ann",
        "\x00",
    ),
]


def malformed(rng, good):
    field, text = rng.choice(list(good)), json.dumps(good)
    wrong = [it for it in ODD_VALUES if type(it) is not str or type(good[field]) is not str]
    return rng.choice(
        [
            rng.choice(NOT_MESSAGES),
            text[: rng.randrange(len(text))],
            text.encode(),
            text + " " * rng.randrange(8193, 60_000),
            good | {field: rng.choice(wrong)},
            good | {rng.choice(["actor", "role", "\x1b[2J", "x" * 3000]): "Ann"},
            {name: value for name, value in good.items() if name != field},
        ]
    )


def is_clear(error):
    return (
        error.isprintable() and len(error) < 300 and error.endswith((".", "?")) and "went wrong" not in error
    )


@pytest.mark.parametrize("seed", range(2))
async def test_in_the_midst_of_a_tournament(seed, save):
    rng, kinds = random.Random(seed), set()
    async with served(save=save, rounds=50) as room:
        guests = {name: await room.guest(name, text=name == "Cyd") for name in ("Ann", "Bob", "Cyd")}
        host, screen, made = await room.host(), await room.screen(), {}
        await host.does("start")
        for _ in range(9):
            await room.quiet()
            bettor = guests[room.table.to_bet]
            await bettor.does("bet player 5")
            made[bettor] = {"type": "line", "n": bettor.n, "stamp": bettor.stamp, "line": "bet player 5"}
            await room.catch_up()
            before = room.room.checkpoint(), files(save.parent)
            for _ in range(15):
                sender = rng.choice([*guests.values(), bettor, screen])
                move = rng.choice(["bet player 5", "ready", "pass", "clear", "double", ""])
                good = {"type": "line", "n": sender.n + 1, "stamp": sender.stamp, "line": move}
                bad = {
                    "malformed": malformed(rng, good),
                    "stale": good | {"stamp": rng.choice([abs(sender.stamp - 1), sender.stamp + 1])},
                    "nonsense": good | {"line": rng.choice(NOT_COMMANDS)},
                    "hello": sender.hello | {"secret": room.room.door.host},
                    **({"repeated": made[sender]} if sender in made else {}),
                    **({"out of turn": good} if sender is not bettor else {}),
                }
                kinds.add(kind := rng.choice(["malformed", *bad]))
                for client in room.clients:
                    client.heard.clear()
                reply = await sender.ask(bad[kind])
                await room.quiet()
                assert reply["ok"] is False and is_clear(reply["error"]), (bad[kind], reply)
                assert [it for client in room.clients for it in client.heard] == sender.heard[-1:]
                assert not room.room.has_changed_since(before[0])
            assert files(save.parent) == before[1]
            await bettor.does("ready")
        assert (room.table.played, len(kinds)) == (3, 6)


async def test_in_place_of_a_hello():
    rng = random.Random(1)
    async with served() as room:
        ann = await room.guest("Ann")
        await room.catch_up()
        before, heard = room.room.checkpoint(), len(ann.heard)
        good = {"type": "hello", "secret": room.room.door.link, "device": "d" * 16}
        early = [
            {"type": "ping"},
            {"type": "line", "n": 1, "stamp": 0, "line": "close"},
            good | {"device": "d"},
        ]
        for message in [*early, *(malformed(rng, good) for _ in range(50))]:
            await (client := await room.connect()).post(message)
            assert await client.sent_away() == "message" and is_clear(client.bye["error"]), message
            assert len(client.heard) == 1 and good["secret"] not in client.heard[0]
        await room.catch_up()
        assert not room.room.has_changed_since(before) and len(ann.heard) == heard
