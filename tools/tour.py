"""A walk past every screen, with the longest hands and the largest sums."""

from collections.abc import Callable, Iterator

from tools.puppet import Puppet
from tuxedo.house.books import POT_LIMIT
from tuxedo.kit import DECK, Move
from tuxedo.text.commands import Commands
from tuxedo.window.screens.show import Show

Sit = Callable[..., Puppet]
Stops = Iterator[tuple[str, Puppet]]
_LAST_THREE = ("5S", "9H", "KD")
LONG_NAME = "Wwwwww Wwwwwwwww Wwwwwww"
"""As wide as a name can be: the one text that may be cut short."""
_NAMES = ("The Gambler", LONG_NAME, "The Drifter", "The Marshal", "The Preacher", "Ève")


def tour(size: tuple[int, int], **settings: object) -> Stops:
    """Each screen's name, with the window showing it."""
    opened: list[Puppet] = []

    def sit(table: str = "", deal: str = "", **more: object) -> Puppet:
        while opened:
            opened.pop().close()
        opened.append(Puppet.practising(table, deal, size, 3, **{"cardcount": True} | settings | more))
        return opened[0]

    for part in (_baccarat, _other_games, _faro, _brace, _tabletop, _pages):
        yield from part(sit)
    opened.pop().close()


def _typed(puppet: Puppet, *lines: str) -> None:
    """Hurry to a position by text mode's commands."""
    for line in lines:
        Commands(puppet.house).run(line)
    puppet.app.resit()
    puppet.rest()


def _baccarat(sit: Sit) -> Stops:
    puppet = sit("baccarat")
    yield "welcome", puppet
    _typed(puppet, "demo 23")
    puppet.play("f7 1 0 0 enter a")
    yield "baccarat-odds", puppet
    puppet = sit("baccarat", "KH JS 2D 5C 4S KD 3H QH 7C", odds=True)
    puppet.play("1 0 0 enter l enter")
    yield "baccarat", puppet
    puppet.play("f7 h")
    yield "baccarat-drawn", puppet
    puppet = sit("chemin-de-fer")
    puppet.press("f2 f6")
    puppet.wait(9)
    yield "demo", puppet
    puppet = sit("punto-banco")
    _typed(puppet, "buy 30000", "demo 74")
    puppet.play("5 0 0 enter p t b enter f7")
    yield "punto-banco", puppet


def _other_games(sit: Sit) -> Stops:
    puppet = sit("rouge-et-noir", "7H QS 2C 3D JH KC 4S AD 9H 3C QD 4H")
    puppet.play("1 0 0 enter r c enter n")
    yield "rouge-et-noir", puppet
    puppet = sit("rouge-et-noir", "AS AH AD AC " * 6 + "2S 2H 2D 2C KS QS JS 2S", odds=True)
    puppet.play("5 0 0 enter r n c i enter")
    yield "rouge-et-noir-longest", puppet
    puppet = sit("keno", "7 12 33 41 58 62 3 19")
    puppet.play("0 7 1 2 3 3 4 1 5 8 6 2 7 7 8")
    yield "keno-marking", puppet
    puppet.play("0 enter")
    yield "keno", puppet
    puppet = sit("keno", "1 2 3 4 5 6 7 8", odds=True)
    puppet.house.books = puppet.house.books.buy(POT_LIMIT - 50_000_00)
    _typed(puppet, "pick 1 2 3 4 5 6 7 8")
    puppet.press("enter space")
    puppet.wait(1.2, 0.2)
    yield "jackpot", puppet
    puppet = sit("acey-ducey", "3C QH 8D", odds=True)
    puppet.rest()
    yield "acey-ducey-odds", puppet
    puppet.play("f7 enter 1 0 0 enter b enter")
    yield "acey-ducey", puppet


def _faro(sit: Sit) -> Stops:
    puppet = sit("saloon")
    _typed(
        puppet,
        *["deal"] * 11,
        "bet 4 25 copper",
        "bet 6-7-8 50",
        "bet 3-4-10-J 100",
        "bet high 500",
        "bet q 5",
    )
    puppet.play("k enter")
    puppet.hover("spot:5-6-8-9")
    yield "faro", puppet
    puppet.play("f7")
    yield "faro-odds", puppet
    puppet = sit("faro", " ".join(str(card) for card in DECK if str(card) not in _LAST_THREE))
    _typed(puppet, *["deal"] * 23)
    puppet.play("enter v 5")
    yield "faro-calling", puppet
    puppet.play("9")
    yield "faro-called", puppet
    puppet = sit("farobank")
    puppet.press("e right right right")
    puppet.rest()
    yield "farobank", puppet


def _brace(sit: Sit) -> Stops:
    puppet = sit("brace")
    while True:
        while puppet.house.seat.view.state.phase == "play":
            _typed(puppet, "remove all", "bet high 60", "deal")
        if puppet.house.seat.position.state.tricks:
            break
        _typed(puppet, "review", "next")
    yield "brace", puppet
    puppet.play("x")
    yield "brace-review", puppet


def _tabletop(sit: Sit) -> Stops:
    puppet = sit("tabletop")
    _typed(
        puppet, *(f"seat {skill} {name}" for skill, name in zip(("d8", "none", "d6"), _NAMES, strict=False))
    )
    puppet.play("s")
    yield "tabletop-form", puppet
    puppet.play("esc")
    _typed(
        puppet, "begin", "deal", "bet 7 2", "bet K-Q 3 copper", "next", "bet 7 1", "next", "bet odd 4", "next"
    )
    yield "tabletop", puppet
    puppet.play("m")
    yield "tabletop-menu", puppet
    puppet.play("esc")
    puppet.table.play(Move("cheat", "2 9"))
    puppet.rest()
    yield "tabletop-caught", puppet
    _typed(puppet, "resume", "rig 20 1", "deal", "deal", "end")
    yield "tabletop-results", puppet
    _typed(puppet, "new", *(f"seat d4 {name}" for name in _NAMES[3:]))
    yield "tabletop-seating", puppet
    _typed(puppet, "begin", *["bet 5 10", "next"] * 6, "next")
    yield "tabletop-six", puppet
    while puppet.house.seat.view.stakes:
        _typed(puppet, "")
    if puppet.house.seat.view.state.phase != "results":
        _typed(puppet, "end")
    yield "tabletop-six-results", puppet


def _pages(sit: Sit) -> Stops:
    puppet = sit("punto-banco")
    _typed(puppet, "buy 30000", "demo 150", "table keno", "demo 40", "table acey-ducey", "demo 60")
    _typed(puppet, "table rouge-et-noir", "demo 60", "table saloon", "demo 50", "bet high 125")
    for keys, name in (
        ("f9", "lobby"),
        ("f8", "ledger"),
        ("right", "ledger-rounds"),
        ("f5", "instructions"),
        ("right", "instructions-2"),
        ("right right", "instructions-house"),
        ("f10", "settings"),
        ("esc +", "cashier"),
        ("esc esc", "farewell"),
    ):
        puppet.play(keys)
        yield name, puppet
    puppet.house.notices.append(
        "The save was edited: the pot is $5,000.50, and +$0.50 is booked as money bought."
    )
    puppet.play("s")
    yield "notice", puppet
    puppet.play("enter")
    puppet.app.open(Show(puppet.app))
    puppet.wait(3.25)
    yield "show", puppet
