"""A walk past every screen, with the longest hands and the largest sums."""

from collections.abc import Callable, Iterator, Sequence

from tools.driver import Driver
from tools.room_driver import ClassDriver, RoomDriver
from tools.room_tour import URL, rooms
from tuxedo.engine.books import POT_LIMIT
from tuxedo.evenings import files, season
from tuxedo.evenings.match.favours import in_order
from tuxedo.evenings.policy import END
from tuxedo.evenings.programme import find
from tuxedo.evenings.review import hint
from tuxedo.kit import DECK, Message, Move, money
from tuxedo.rooms.plan import Plan
from tuxedo.storage.progress import BestResult, CupInPlay, MatchResult
from tuxedo.text.commands import Commands
from tuxedo.window.evening.review_page import ReviewPage
from tuxedo.window.evening.table import EveningTable
from tuxedo.window.lab.page import LabPage
from tuxedo.window.match.cup_page import CupPage
from tuxedo.window.match.table import MatchTable
from tuxedo.window.screens.opening_show import OpeningShow
from tuxedo_baccarat.roads import cut_card_is_out

Sit = Callable[..., Driver]
Stops = Iterator[tuple[str, Driver]]
_LAST_THREE = ("5S", "9H", "KD")
LONG_NAME = "Wwwwww Wwwwwwwww Wwwwwww"
"""As wide as a name can be: the one text that may be cut short."""
_WINNABLE = "1-K7M2Q"
_NAMES = ("The Gambler", LONG_NAME, "The Drifter", "The Marshal", "The Preacher", "The Émigré")


def tour(size: tuple[int, int], **settings: object) -> Stops:
    """Each screen's name, with the window showing it."""
    opened: list[Driver] = []

    def sit(table: str = "", deal: str = "", **more: object) -> Driver:
        while opened:
            opened.pop().close()
        opened.append(Driver.practising(table, deal, size, 3, **{"cardcount": True} | settings | more))
        return opened[0]

    def host(plan: Plan) -> RoomDriver:
        opened.pop().close()
        kind = ClassDriver if plan.evening else RoomDriver
        opened.append(driver := kind(plan, size, URL, None, **settings))
        return driver

    for part in (
        _baccarat,
        _banco,
        _other_games,
        _faro,
        _brace,
        _tabletop,
        _evenings,
        _cup,
        _lifting,
        _matches,
        _lab,
        _pages,
    ):
        yield from part(sit)
    yield from rooms(host)
    opened.pop().close()


def _unseen(driver: Driver, *lines: str) -> None:
    """Hurry on by text mode's commands, drawing nothing."""
    for line in lines:
        Commands(driver.session).run(line)


def _typed(driver: Driver, *lines: str) -> None:
    """Hurry to a position, and show it."""
    _unseen(driver, *lines)
    driver.reload()
    driver.rest()


def _baccarat(sit: Sit) -> Stops:
    driver = sit("baccarat")
    yield "welcome", driver
    _typed(driver, "demo 23")
    driver.play("f7 1 0 0 enter a")
    yield "baccarat-odds", driver
    driver = sit("baccarat", "KH JS 2D 5C 4S KD 3H QH 7C", odds=True)
    driver.play("1 0 0 enter l enter")
    yield "baccarat", driver
    driver.play("f7 h")
    yield "baccarat-drawn", driver
    driver = sit("chemin-de-fer", "2S KH 7D 6H", speed=3)
    driver.play("1 0 0 enter w")
    driver.press("enter")
    driver.wait(2)
    driver.drag("The card to squeeze", (0.97, 0.97), (0.5, 0.68))
    yield "squeeze", driver
    driver.press("enter")
    driver.wait(0.75)
    yield "natural", driver
    driver = sit("chemin-de-fer")
    driver.press("f2 f6")
    driver.wait(9)
    yield "demo", driver
    driver = sit("punto-banco")
    _typed(driver, "buy 30000", "demo 74")
    driver.play("5 0 0 enter p t b enter f7")
    yield "punto-banco", driver
    driver = sit("big-table")
    yield "big-table-burn", driver
    _typed(driver, "buy 30000", "demo 70")
    driver.play("1 0 0 enter p t b o v s e f7")
    yield "big-table-odds", driver
    driver.play("f7 enter")
    yield "big-table", driver
    while not cut_card_is_out(driver.session.host.table.view):
        _unseen(driver, "pass")
    _typed(driver)
    yield "big-table-cut-card", driver
    driver.play("b enter")
    yield "big-table-shoe-ended", driver


def _banco(sit: Sit) -> Stops:
    bank_wins = "2S 9H 3D KC "
    driver = sit("banco", f"2S 3H 3D KC 4D 9S {bank_wins * 3} 2S 3H 2D KC 9D 4S {bank_wins}")
    driver.play("a")
    yield "banco", driver
    driver.play("b enter")
    yield "banco-on-five", driver
    driver.play("h 5 0 0")
    yield "banco-shoe", driver
    driver.play("enter enter o o f7")
    yield "banco-bank", driver
    driver.play("o")
    yield "banco-bankers-choice", driver
    driver.play("f7 h o t")
    yield "banco-news", driver
    driver.press("f")
    yield "banco-forward", driver


def _other_games(sit: Sit) -> Stops:
    driver = sit("rouge-et-noir", "7H QS 2C 3D JH KC 4S AD 9H 3C QD 4H")
    driver.play("1 0 0 enter r c enter n")
    yield "rouge-et-noir", driver
    _typed(driver, "demo 24")
    yield "rouge-et-noir-card", driver
    driver = sit("rouge-et-noir", "AS AH AD AC " * 6 + "2S 2H 2D 2C KS QS JS 2S", odds=True)
    driver.play("5 0 0 enter r n c i enter")
    yield "rouge-et-noir-longest", driver
    driver = sit("keno", "7 12 33 41 58 62 3 19")
    driver.play("0 7 1 2 3 3 4 1 5 8 6 2 7 7 8")
    yield "keno-marking", driver
    driver.play("0 enter")
    yield "keno", driver
    driver = sit("keno", "1 2 3 4 5 6 7 8", odds=True)
    driver.session.books = driver.session.books.buy(POT_LIMIT - 50_000_00)
    _typed(driver, "pick 1 2 3 4 5 6 7 8")
    driver.press("enter space")
    driver.wait(1.2, 0.2)
    yield "jackpot", driver
    driver = sit("keno-lounge")
    yield "keno-lounge-empty", driver
    _typed(driver, "pick 3 7 12 19 33 41 58 62 77 80 x10", "draws 20")
    driver.press("enter")
    driver.wait(45, 1)  # Two draws are like the rest.
    driver.screen.interrupt()
    driver.rest()
    yield "keno-lounge", driver
    driver.play("delete 0 7 2 3 4 1 t f7")
    yield "keno-lounge-odds", driver
    driver = sit("acey-ducey", "3C QH 8D", odds=True)
    driver.rest()
    yield "acey-ducey-odds", driver
    driver.play("f7 enter 1 0 0 enter b enter")
    yield "acey-ducey", driver


def _faro(sit: Sit) -> Stops:
    driver = sit("saloon")
    _typed(
        driver,
        *["deal"] * 11,
        "bet 4 25 copper",
        "bet 6-7-8 50",
        "bet 3-4-10-J 100",
        "bet high 500",
        "bet q 5",
    )
    driver.play("k enter")
    driver.hover("spot:5-6-8-9")
    yield "faro", driver
    driver.play("f7")
    yield "faro-odds", driver
    first = [str(card) for card in DECK if str(card) not in _LAST_THREE]
    driver = sit("faro", " ".join([*first, *_LAST_THREE]))
    _typed(driver, *["deal"] * 23)
    driver.play("enter")
    yield "faro-calling", driver
    driver.play("f")
    yield "faro-called", driver
    driver.press("enter")
    driver.wait(4, 0.05)
    yield "faro-call-won", driver
    driver = sit("farobank")
    driver.press("e right right right")
    driver.rest()
    yield "farobank", driver


def _brace(sit: Sit) -> Stops:
    driver = sit("brace")
    while True:
        while driver.session.host.table.view.state.phase == "play":
            _unseen(driver, "remove all", "bet high 60", "deal")
        if driver.session.host.table.position.state.tricks:
            break
        _unseen(driver, "review", "next")
    _typed(driver)
    yield "brace", driver
    driver.play("x")
    yield "brace-review", driver
    driver = sit("den")
    yield "den-lesson", driver
    while (
        driver.session.host.table.view.state.known < 9 or len(driver.session.host.table.view.state.gains) < 12
    ):
        driver.session.play(driver.session.advice(peekaboo=False).move)
    _typed(driver, "tip")
    yield "den", driver
    driver.play("x 3 4")
    yield "den-accusing", driver
    driver.play("enter")
    yield "den-review", driver
    driver.play("t")
    yield "den-account", driver


def _tabletop(sit: Sit) -> Stops:
    driver = sit("tabletop")
    _typed(
        driver, *(f"seat {skill} {name}" for skill, name in zip(("d8", "none", "d6"), _NAMES, strict=False))
    )
    driver.play("s")
    yield "tabletop-form", driver
    driver.play("esc")
    _typed(
        driver, "begin", "deal", "bet 7 2", "bet K-Q 3 copper", "next", "bet 7 1", "next", "bet odd 4", "next"
    )
    yield "tabletop", driver
    driver.play("m")
    yield "tabletop-menu", driver
    driver.play("esc w")
    yield "tabletop-desk", driver
    driver.play("d")
    yield "tabletop-screen", driver
    driver.play("esc")
    driver.table.play(Move("cheat", "2 9"))
    driver.rest()
    yield "tabletop-caught", driver
    _typed(driver, "resume", "rig 20 1", "deal", "deal", "end", "reveal")
    yield "tabletop-results", driver
    _typed(driver, "new", *(f"seat d4 {name}" for name in _NAMES[3:]))
    yield "tabletop-seating", driver
    _typed(driver, "begin", *["bet 5 10", "next"] * 6, "next")
    yield "tabletop-six", driver
    while driver.session.host.table.view.stakes:
        _typed(driver, "")
    if driver.session.host.table.view.state.phase != "results":
        _typed(driver, "end")
    yield "tabletop-six-results", driver


def begin(driver: Driver, which: str) -> None:
    driver.navigator.evenings.begin(find(which, driver.session.catalog))
    driver.rest()


def play_best(driver: Driver, rounds: int = 100, slips: Sequence[int] = ()) -> None:
    """Play an evening by the hints, but for a stake of one chip in the rounds that are `slips`."""
    while isinstance(table := driver.top, EveningTable) and table.status.round < rounds:
        attempt = table.attempt
        if driver.table.finale:
            driver.play("enter")
            continue
        move, spots = hint(attempt.run.moment).move, attempt.snapshot.open_spots()
        if table.status.round in slips and attempt.run.moment.betting and spots:
            move = Move.bet(spots[-1].name, table.status.chip // 100)
        driver.table.play(move)
        if attempt.run.moment.betting and attempt.snapshot.view.stakes:
            driver.table.play(Move(attempt.snapshot.options.offers[0].verb))
        driver.rest()


def _evenings(sit: Sit) -> Stops:
    driver = sit()
    driver.play("s")
    yield "season", driver
    driver.play("esc r")
    yield "trophies", driver
    begin(driver, "first-night")
    driver.play("enter")
    yield "evening-guide", driver
    driver.play("f2 y")
    yield "evening-hint", driver
    driver = sit()
    begin(driver, "long-way-home")
    play_best(driver, 5, slips=(0, 2, 3))
    driver.play("1 0 0 enter p")
    yield "evening", driver
    driver.play("delete")
    play_best(driver, slips=(5,))
    yield "review", driver
    for which, name in (("keeping-cases", "faro"), ("loose-change", "keno"), ("bird-in-the-hand", "rouge")):
        begin(driver, which)
        play_best(driver, 2)
        yield f"evening-{name}", driver
    begin(driver, "backing-the-bank")
    while isinstance(driver.top, EveningTable) and driver.top.meter.chance:
        driver.play("enter" if driver.table.finale else "s")
        driver.rest()
    yield "evening-out-of-reach", driver
    finish_the_season(driver)
    yield "review-faultless", driver
    driver.press("enter")
    driver.wait(3.5)
    yield "season-finale", driver
    driver.play("enter v")
    yield "reviews", driver


def finish_the_season(driver: Driver) -> None:
    """With two stars in every other evening, play the first faultlessly, and stop at its review."""
    first, *rest = season.ids()
    driver.session.progress.change(results=dict.fromkeys(rest, BestResult(stars=2, target=True)))
    begin(driver, first)
    play_best(driver)


def _cup(sit: Sit) -> Stops:
    driver = sit()
    driver.play("p")
    yield "cup-draw", driver
    driver.play("1")
    yield "match-guide", driver
    while not isinstance(driver.top, ReviewPage):
        step_in_the_cup(driver)
    yield "match-review", driver
    while not (isinstance(table := driver.top, MatchTable) and _faces_a_bet_in_the_second_match(table)):
        step_in_the_cup(driver)
    driver.click("chip:75")
    yield "match", driver
    driver.play("esc g y")
    yield "cup-over", driver
    driver.play("r")
    yield "cup-record", driver
    driver.play("e enter")
    yield "cup-code", driver


def _faces_a_bet_in_the_second_match(table: MatchTable) -> bool:
    now = table.attempt.match_moment
    return bool(now.match.number and now.betting and now.rival_bet)


def _lifting(sit: Sit) -> Stops:
    driver = sit()
    win_the_final(driver)
    driver.press("enter")
    driver.wait(3.5)
    yield "cup-lifted", driver


def win_the_final(driver: Driver) -> None:
    """Skip to the final of a Cup whose cards let best play win it, and stop at its last button."""
    progress, won = driver.session.progress, MatchResult(won=True, accuracy=90)
    cup = CupInPlay(code=_WINNABLE, played=(won,) * 4)
    progress.change(cups=progress.now.cups.model_copy(update={"latest": cup}), has_played_a_match=True)
    driver.play("p")
    while not (driver.navigator.at_table and driver.table.finale):
        step_in_the_cup(driver)
    assert isinstance(driver.top, MatchTable)
    assert driver.top.status.won, "The draw has changed: find another winnable code."


def _matches(sit: Sit) -> Stops:
    """The longest habits, and the most favours."""
    for table, rival, favours, keys, stop in (
        ("rouge-et-noir", "aviatrix", ["quick-hand", "high-limit", "last-word"], "w h", "match-rouge"),
        ("acey-ducey", "heir", ["peek"], "enter k", "match-peek"),
        ("chemin-de-fer", "professor", ["quick-hand", "misdeal"], "w enter", "match-result"),
    ):
        driver = sit()
        match = {"name": "A match", "rival": rival, "purse": 300, "chip": 25, "limit": 125}
        document = match | {"favours": favours, "courses": [{"table": table, "rounds": 3}]}
        driver.session.progress.change(has_played_a_match=True)
        driver.navigator.evenings.begin(files.from_document(document, stop, driver.session.catalog))
        driver.play(keys)
        driver.rest()
        yield stop, driver


def step_in_the_cup(driver: Driver) -> None:
    """One step of best play, by the keys that a player would press."""
    top = driver.top
    if isinstance(top, CupPage) and top.attempt and top.attempt.match_moment.stage == "picking":
        taken, _, given_up = hint(top.attempt.run.moment).move.text.partition(" for ")
        driver.play("t" if taken == "none" else str(top.offered().index(taken) + 1))
        if given_up:
            driver.play(str(in_order(top.attempt.match_moment.favours).index(given_up) + 1))
    elif isinstance(top, MatchTable) and not driver.table.finale:
        move, offers = hint(top.attempt.run.moment).move, driver.table.snapshot.options.offers
        if offers[0].verb == END or top.attempt.snapshot.view.own_stakes or move.verb == offers[0].verb:
            driver.play("enter")
        elif move.verb == "bet":
            spot, dollars = move.text.split()
            key = next(it.key for it in driver.table.box.spots if it.name == spot)
            driver.play(f"{' '.join(dollars)} enter {key.lower()} enter")
        else:
            driver.play(next(it.key for it in offers if it.verb == move.verb).lower())
    else:
        driver.play("n" if isinstance(top, CupPage) and top.standing.over else "enter")


def _lab(sit: Sit) -> Stops:
    driver = sit("punto-banco")
    driver.play("f9 l 4")
    while isinstance(driver.top, LabPage) and not driver.top.finished:
        driver.rest()
    yield "lab", driver


def _pages(sit: Sit) -> Stops:
    driver = sit()
    yield "lobby", driver
    driver.play("h right down right")
    yield "room-choice", driver
    driver.play("esc")
    for key in "bfk":
        driver.play(f"f9 {key}")
        yield f"tables-{key}", driver
    driver = sit("punto-banco")
    _typed(driver, "buy 30000", "demo 150", "table keno", "demo 40", "table acey-ducey", "demo 60")
    _typed(driver, "table rouge-et-noir", "demo 60", "table saloon", "demo 50", "bet high 125")
    for keys, name in (
        ("f9", "lobby-played"),
        ("f8", "ledger"),
        ("right", "ledger-rounds"),
        ("esc esc f5", "instructions"),
        ("right", "instructions-2"),
        ("right right", "instructions-house"),
        ("esc f10", "settings"),
        ("esc f12", "all-keys"),
        ("esc +", "cashier"),
        ("esc esc esc", "farewell"),
    ):
        driver.play(keys)
        yield name, driver
    driver.session.notices.append(
        Message(
            "The save was edited: the pot is $5,000.50, and {} is booked as money bought.",
            money(50, signed=True),
        )
    )
    driver.play("s")
    yield "notice", driver
    driver.play("enter")
    driver.navigator.show(OpeningShow(driver.app.speaker, still=False))
    driver.wait(3.25)
    yield "show", driver
