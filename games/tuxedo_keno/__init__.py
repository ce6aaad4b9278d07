"""Keno, on the eight-spot ticket of 1987 and in the lounge."""

from collections.abc import Sequence
from typing import Any

from tuxedo.kit import (
    AUDIENCE,
    POT,
    Advice,
    Blank,
    Board,
    Card,
    Chance,
    Feat,
    Game,
    Layout,
    Move,
    Odds,
    Offer,
    Options,
    Outcome,
    Refusal,
    Settled,
    Spot,
    Table,
    View,
    money,
)
from tuxedo_keno import odds, rules
from tuxedo_keno.rules import BALLS, DRAWS, KENO, LOUNGE, PRICE, PRIZES, TIMES, KenoDealer, KenoRules, State

KenoView = View[KenoRules, State]
_CATCHES = {
    6: Feat("six", "Six of the best", "Catch six numbers or more at keno."),
    7: Feat("seven", "Seventh heaven", "Catch seven numbers or more at keno."),
}


class Keno(Game[KenoRules, State]):
    contract = 3
    id = "keno"
    name = "Keno"
    tables = (
        Table(
            "keno",
            "Keno",
            "Mark eight numbers of eighty. $1.20 can win $25,000.",
            decks=0,
            rules=KENO,
            about="Twenty numbered balls are drawn. The more of your numbers come up, the larger the prize.",
        ),
        Table(
            "keno-lounge",
            "Keno lounge",
            "Mark one to ten numbers, for up to twenty draws.",
            decks=0,
            rules=LOUNGE,
            about="You choose how many numbers to mark, what the ticket costs and how many draws it lasts.",
            teaser="Mark one to ten numbers",
        ),
    )
    seats = 40
    state = State
    first_bet = "Click or type your numbers, or take a quick pick. A draw costs $1.20."
    order = 4
    felt = "#43276e"
    emblem = "7 23 80 41 8"
    scene = "tuxedo_keno.scene:KenoScene"
    abreast = "tuxedo_keno.abreast:KenoAbreast"
    keeps_limits = True
    feats = tuple(_CATCHES.values())

    def options(self, view: KenoView) -> Options:
        house, ticket = view.rules, _ticket(view)
        wanted = "1 to 10 numbers" if house.any_marks else "eight numbers"
        unmarked = "" if _is_marked(view) else f"Mark {wanted} first, or take a quick pick."
        no_bets = f"Keno takes no bets: mark {wanted}, and each draw costs {money(PRICE * ticket.times)}."
        offers = [
            Offer("deal", "Draw", closed="" if view.stakes else unmarked),
            Offer("pick", "Pick", blanks=(Blank("numbers or quick", "quick"),), aliases=("mark", "choose")),
        ]
        if (view.viewer, *view.players) != (POT, POT):  # In company, somebody else may begin the draw.
            offers.append(Offer("ticket", "Buy the ticket", "B", unmarked, when_ready=True))
        if house.multiples:
            offers.append(Offer("times", "Price", "T", blanks=(_number("multiple", 2, TIMES),)))
        if house.many_draws:
            number = _number("number", 5, DRAWS)
            offers.append(Offer("draws", "Draws", "D", blanks=(number,), floor_only=True))
        spots = [Spot(house.spot(size), "the ticket", closed=no_bets, held="") for size in house.sizes]
        return Options(tuple(spots), tuple(offers))

    def step(self, dealer: KenoDealer, move: Move) -> None:
        match move.verb:
            case "pick":
                rules.pick(dealer, move.actor, move.words)
            case "times":
                rules.set_times(dealer, move.actor, move.text.strip())
            case "draws":
                rules.set_draws(dealer, move.actor, move.text.strip())
            case "ticket":
                rules.buy(dealer, move.actor)
            case _:
                rules.play(dealer, move.actor)

    def advise(self, view: KenoView, peek: Card | None, chance: Chance) -> Advice:
        if _is_marked(view):
            return Advice(Move("deal" if view.viewer in view.players else "ticket"), "It plays one ticket.")
        return Advice(Move("pick", "quick"), "Any eight numbers are as good as any other.")

    def odds(self, view: KenoView) -> Odds:
        return odds.odds(view.rules, _ticket(view))

    def expected(self, view: KenoView) -> float:
        ticket = _ticket(view)
        return odds.expected(ticket.size) * ticket.price

    def prospects(self, view: KenoView) -> Sequence[Outcome]:
        return odds.prospects(view.rules)

    def achieved(self, view: KenoView, settled: Sequence[Settled]) -> Sequence[Feat]:
        # Only the prizes tell of the catch. Over many draws, lesser ones all but never add up to these.
        ticket = _ticket(view)
        prizes = settled[0].gain + ticket.price
        return [feat for caught, feat in _CATCHES.items() if 0 < ticket.prize(caught) <= prizes]

    def start(self, dealer: KenoDealer) -> None:
        if not dealer.state.upcoming:
            dealer.state = State(upcoming=rules.filled((), BALLS, dealer.chance))

    def seen_by(self, state: State, viewer: str) -> State:
        """An audience follows everybody's marks. It is not told their prices, which may be secret bets."""
        if viewer == AUDIENCE:
            return State(tuple([rules.Marking(it.player, it.marks) for it in state.markings]), state.drawn)
        return State((state.of(viewer),), state.drawn, (), state.past)

    def describe(self, view: KenoView) -> Sequence[str]:
        state = view.state
        marks = [f"[{number}]" if number in state.drawn else str(number) for number in _marks(view)]
        lines = [f"Your ticket: {' '.join(marks)}"] if marks else []
        lines += _terms(view)
        if view.rules.past_draws and state.past:
            lines.append("The last draws, latest first:")
            lines += ["  " + " ".join(map(str, sorted(draw))) for draw in rules.in_draws(state.past)[::-1]]
        return lines

    def recite(self, view: KenoView) -> Sequence[str]:
        """The board of past draws is left out: it is a hundred numbers that foretell nothing."""
        marks = _marks(view)
        lines = [f"Your ticket: {', '.join(map(str, marks))}."] if marks else []
        if caught := rules.catches(marks, view.state.drawn):
            lines.append(f"The last draw caught {', '.join(map(str, caught))}.")
        return [*lines, *_terms(view)]

    def layout(self, view: KenoView) -> Layout:
        sizes, drawn = tuple(view.rules.sizes), view.state.drawn
        board = Board("pick", rules.NUMBERS[-1], 10, sizes, BALLS, _marks(view), drawn, quick="quick")
        ticket = _ticket(view)
        pays = [f"{it}:\N{NO-BREAK SPACE}{money(ticket.prize(it))}" for it in PRIZES[ticket.size]]
        return Layout(board=board, notes=(f"Buys {rules.terms(ticket)}. Catch {' · '.join(pays)}",))

    def check(self, dealer: KenoDealer) -> None:
        rules.check(dealer)

    def upgrade(self, saved: dict[str, Any]) -> dict[str, Any]:
        """Before save format 3, the state itself held the one ticket."""
        state = saved.get("state", {})
        if marking := {name: state.pop(name) for name in ("marks", "times", "draws") if name in state}:
            state["markings"] = [marking]
        return saved

    def stack(self, dealer: KenoDealer, words: Sequence[str]) -> None:
        draws = [rules.parse_numbers(draw) for draw in rules.in_draws(words)]
        upcoming = [number for draw in draws for number in rules.filled(draw, BALLS, dealer.chance)]
        dealer.state = State(upcoming=tuple(upcoming))

    def suppose(self, dealer: KenoDealer, seen: Sequence[Card]) -> None:
        if seen:
            raise Refusal("Keno has no cards to be seen.")


def _marks(view: KenoView) -> tuple[int, ...]:
    return view.state.of(view.viewer).marks


def _ticket(view: KenoView) -> rules.Ticket:
    return rules.ticket(view.rules, view.state.of(view.viewer))


def _is_marked(view: KenoView) -> bool:
    return len(_marks(view)) in view.rules.sizes


def _terms(view: KenoView) -> list[str]:
    """What the ticket buys, where there is a choice."""
    house = view.rules
    if not (_is_marked(view) and (house.any_marks or house.multiples or house.many_draws)):
        return []
    ticket = _ticket(view)
    pays = ", ".join(f"{caught} pays {money(ticket.prize(caught))}" for caught in PRIZES[ticket.size])
    return [f"It buys {rules.terms(ticket)}. Catching {pays}."]


def _number(name: str, example: int, choices: Sequence[int]) -> Blank:
    return Blank(name, str(example), tuple(map(str, choices)), required=True)
