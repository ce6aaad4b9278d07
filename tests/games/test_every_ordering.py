"""On a small shoe, the odds equal what comes of playing every ordering through the real rules."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import permutations, takewhile
from math import comb, perm, prod

import pytest

from support import CATALOG
from tuxedo.engine import coach, house_rules
from tuxedo.engine.table_state import TableState
from tuxedo.kit import DECK, Chance, Move, parse_card
from tuxedo.kit.events import Dealt, Settled, Shuffled


@pytest.fixture(autouse=True)
def no_shuffling(monkeypatch):
    """Every order here is stacked, and thousands of rounds end by shuffling a shoe that is never dealt."""
    monkeypatch.setattr(Chance, "shuffled", lambda self, items: tuple(items))


def cards(words):
    return [parse_card(word) for word in words.split()]


def seated(table, shoe, **rules):
    """A table where only `shoe` is unseen."""
    listing = CATALOG.find(table)
    seen = Counter(DECK * listing.table.decks) - Counter(shoe)
    return TableState.new(listing, house_rules.changed(listing.table, rules), "", seen=list(seen.elements()))


def stacked(seat, order):
    return seat._replace(
        position=seat.position._replace(shoe=seat.position.shoe._replace(undealt=tuple(order)))
    )


def after(seat, *moves):
    for move in moves:
        seat, _ = seat.after(move)
    return seat


def every_deal(seat, play):
    """Each ordering's chance and events. Orderings that differ only in cards never dealt are played once."""
    shoe = Counter(seat.position.shoe.undealt)
    waiting = [[]]
    while waiting:
        top = waiting.pop()
        order = top + list((shoe - Counter(top)).elements())
        events = play(stacked(seat, order))
        this_shoe = takewhile(lambda event: type(event) is not Shuffled, events)
        dealt = order[: sum(type(event) is Dealt for event in this_shoe)]
        for place in range(len(top), len(dealt)):
            waiting += [[*order[:place], card] for card in set(order[place:]) - {order[place]}]
        ways = prod(perm(shoe[card], count) for card, count in Counter(dealt).items())
        yield ways / perm(shoe.total(), len(dealt)), events


def gains(deals):
    """By spot, the chance of each gain per unit staked."""
    found = defaultdict(Counter)
    for chance, events in deals:
        for event in events:
            if type(event) is Settled:
                found[event.stake.spot][event.gain / event.stake.cents] += chance
    return found


def mean(chances):
    return sum(gain * chance for gain, chance in chances.items())


def agrees(bet, chances):
    win, lose = (sum(chance for gain, chance in chances.items() if gain * sign > 0) for sign in (1, -1))
    claimed = (1, bet.expected, bet.win, bet.lose)
    return bet.error is None and claimed == pytest.approx(
        (chances.total(), mean(chances), win, lose), abs=1e-12
    )


def one_round(on_five="hit"):
    def play(seat):
        seat, events = seat.after(Move("deal"))
        while seat.options.mid_round:
            seat, more = seat.after(Move(on_five))
            events += more
        return events

    return play


@pytest.mark.parametrize(
    ("table", "shoe"),
    [
        ("chemin-de-fer", "KS KS 5S 3S 3S 9S 6S"),
        ("chemin-de-fer", "AS AS 4S 4S 2S 2S 2S 8S"),
        ("baccarat", "KS KS KS KS 5S 5S 3S 3S 3S"),
        ("baccarat", "2S 2S 2S 2S 2S 3S 3S 3S 6S"),
    ],
)
def test_baccarat_before_the_deal(table, shoe):
    seat = seated(table, cards(shoe))
    for bet in coach.odds_at(seat).bets:
        deals = every_deal(after(seat, Move.bet(bet.spot)), one_round(dict(bet.given)["five"]))
        assert agrees(bet, gains(deals)[bet.spot]), bet


@pytest.mark.parametrize(
    ("table", "shoe"),
    [
        ("punto-banco", "KS AS 2S 4S 5S 7S 7S"),
        ("punto-banco", "QS QS 3S 3S 6S 8S 8S 9S"),
        ("big-table", "KS KS QS 3S 4S 4S 5S"),
        ("big-table", "JS 10S 2S 2S 5S 6S 6S"),
        ("big-table", "AS AS 7S 7S 7S 8S KS KS"),
        ("rouge-et-noir", "KH KH KH KH KS KS AS AS 9S"),
        ("rouge-et-noir", "KS KS KS KS KS KS AH AH 2S 7H"),
        ("rouge-et-noir", "9H 9H 9H 9H 9H 5S 5S 5S 5S 5S 3H"),
        ("rouge-et-noir", "8S 8S 8S 8S 8S 6H 6H 6H 6H 4S 4S"),
        ("rouge-et-noir", "QH QH QH QH QH QH 2S 2S 2S 2S 2S 2S"),
    ],
)
def test_a_round_with_a_bet_on_every_spot(table, shoe):
    seat = seated(table, cards(shoe))
    played = gains(
        every_deal(after(seat, *(Move.bet(spot.name) for spot in seat.options.spots)), one_round())
    )
    for bet in coach.odds_at(seat).bets:
        assert agrees(bet, played[bet.spot]), bet


def best_play(worlds, verb):
    """The gains after a move in equally likely `worlds`. Checks the odds at each 5, and takes the better."""
    found, asking = Counter(), defaultdict(list)
    for world in worlds:
        seat, events = world.after(Move(verb))
        if seat.options.mid_round:
            asking[seat.view.seen].append(seat)
        found.update(event.gain / event.stake.cents for event in events if type(event) is Settled)
    for alike in asking.values():
        odds = coach.odds_at(alike[0])
        choices = {verb: best_play(alike, verb) for verb in ("hit", "stand")}
        for bet, ways in zip(odds.bets, choices.values(), strict=True):
            assert agrees(bet, Counter({gain: count / len(alike) for gain, count in ways.items()})), bet
        assert mean(choices[odds.move.verb]) == max(map(mean, choices.values()))
        found += choices[odds.move.verb]
    return found


@pytest.mark.parametrize(
    ("table", "spot", "hands", "rest"),
    [
        ("chemin-de-fer", "win", ["2H 3H"], "KS AS 4S 4S 6S 8S"),
        ("chemin-de-fer", "lose", ["KH 5H"], "2S 3S 7S 9S QS"),
        *(
            ("baccarat", spot, hands, rest)
            for spot in ("left", "cheval", "right")
            for hands, rest in [
                (["2H 3H", "KH 5H"], "KS AS 3S 4S 8S"),
                (["2H 3H", "KH 5H"], "2S 2S 4S 4S 6S 9S"),
                (["2H 3H", "KH 2D"], "KS 2S 4S 5S 7S"),
                (["2H 3H", "KH 7H"], "AS 3S 5S 6S 9S"),
                (["KH 2H", "AH 4H"], "KS AS 4S 6S 8S"),
                (["KH 6H", "AH 4H"], "QS 2S 3S 6S 7S"),
            ]
        ),
    ],
)
def test_hit_or_stand_on_five(table, spot, hands, rest):
    first, second = zip(*map(cards, hands), strict=True)
    seat = after(seated(table, [*first, *second, *cards(rest)]), Move.bet(spot))
    orders = set(permutations(cards(rest)))
    worlds = [stacked(seat, (*first, order[0], *second, *order[1:])) for order in orders]
    assert any(after(world, Move("deal")).options.mid_round for world in worlds)
    assert best_play(worlds, "deal").total() == len(worlds)


def rest_of_the_deck(seat):
    events = []
    for _ in range(len(seat.position.shoe.undealt) // 2):
        seat, more = seat.after(Move("deal"))
        events += more
    return events


@pytest.mark.parametrize("shoe", ["5S 5H 6D 6S 7H", "KS KH KD KC AH", "2S 8H 9D"])
@pytest.mark.parametrize(
    ("table", "rules", "copper"),
    [
        ("faro", {}, False),
        ("stuss", {}, True),
        ("farobank", {}, True),
        ("saloon", {}, False),
        ("saloon", {"both_covered": "returned", "hock": "returned"}, True),
    ],
)
def test_faro_bets_left_until_decided_and_over_one_turn(table, rules, copper, shoe):
    seat = seated(table, cards(shoe), **rules)
    bets = [bet for bet in coach.odds_at(seat).bets if bet.spot != "call"]
    seat = after(seat, *(Move.bet(bet.spot, copper=copper) for bet in bets))
    orders = list(permutations(cards(shoe)))
    played = gains((1 / len(orders), rest_of_the_deck(stacked(seat, order))) for order in orders)
    for bet in bets:
        assert agrees(bet, played[bet.spot]), bet
    turn = gains(every_deal(seat, one_round()))
    assert seat.game.expected(seat.view) == pytest.approx(100_00 * sum(map(mean, turn.values())), abs=1e-6)


@pytest.mark.parametrize("shoe", ["2S 8H 9D", "2S 2H 9D", "2S 2H 2D"])
def test_faro_calls(shoe):
    seat = seated("farobank", cards(shoe))
    calls = [bet for bet in coach.odds_at(seat).bets if bet.spot == "call"]
    assert calls
    for bet in calls:
        called = after(seat, Move("call", f"{dict(bet.given)['call']} 100"))
        played = gains(
            (1 / 6, rest_of_the_deck(stacked(called, order))) for order in permutations(cards(shoe))
        )
        assert agrees(bet, played["call"]), bet
        assert called.game.expected(called.view) == pytest.approx(100_00 * mean(played["call"]), abs=1e-6)


def test_acey_ducey_with_the_pair_showing_and_before_it():
    shoe = cards("AS 3S 3H 6S 7S 7H JS KS")
    seen = [card for card in DECK if card not in shoe]
    listing = CATALOG.find("acey-ducey")
    fresh = TableState.new(listing, house_rules.preset(listing.table), "", seen=[])
    seat = TableState.at(
        fresh.game, fresh.position._replace(shoe=fresh.position.shoe._replace(seen=tuple(seen))), "", 0
    )
    by_gap = defaultdict(list)
    for pair in permutations(shoe, 2):
        if (gap := abs(pair[0].rank - pair[1].rank) - 1) > 0:
            rest = [card for card in shoe if card not in pair]
            asked = after(stacked(seat, (*pair, *rest)), Move("deal"), Move.bet("between"))
            played = gains(every_deal(asked, one_round()))["between"]
            assert agrees(coach.odds_at(asked).bets[0], played)
            assert asked.game.expected(asked.view) == pytest.approx(100_00 * mean(played))
            by_gap[f"Gap of {gap}"].append(mean(played))
    averages = {label: sum(means) / len(means) for label, means in by_gap.items()}
    assert {bet.label: bet.expected for bet in coach.odds_at(seat).bets} == pytest.approx(averages)


def test_keno_over_every_size_of_catch():
    """The 3.5e18 draws fall into nine classes, and one of each is played."""
    listing = CATALOG.find("keno")
    seat = after(
        TableState.new(listing, house_rules.preset(listing.table), ""), Move("pick", "1 2 3 4 5 6 7 8")
    )
    deals = []
    for caught in range(9):
        state = replace(seat.position.state, upcoming=tuple(range(9 - caught, 29 - caught)))
        _, events = seat._replace(position=seat.position._replace(state=state)).after(Move("deal"))
        deals.append((comb(8, caught) * comb(72, 20 - caught) / comb(80, 20), events))
    played = gains(deals)["ticket"]
    assert agrees(coach.odds_at(seat).bets[0], played)
    assert seat.game.expected(seat.view) == pytest.approx(120 * mean(played))


@pytest.mark.parametrize("size", range(1, 11))
def test_the_lounge_over_every_size_of_catch(size):
    listing = CATALOG.find("keno-lounge")
    marks = Move("pick", " ".join(map(str, range(1, size + 1))))
    seat = after(TableState.new(listing, house_rules.preset(listing.table), ""), marks, Move("times", "5"))
    deals = []
    for caught in range(size + 1):
        state = replace(seat.position.state, upcoming=tuple(range(size + 1 - caught, size + 21 - caught)))
        _, events = seat._replace(position=seat.position._replace(state=state)).after(Move("deal"))
        deals.append((comb(size, caught) * comb(80 - size, 20 - caught) / comb(80, 20), events))
    played = gains(deals)[f"ticket-{size}"]
    assert agrees(coach.odds_at(seat).bets[size - 1], played)
    seat = after(seat, Move("draws", "7"))
    assert seat.game.expected(seat.view) == pytest.approx(7 * 600 * mean(played))
