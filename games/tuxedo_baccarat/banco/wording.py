"""The table in words, for text mode and for the scene's panels."""

from tuxedo.kit import Message, Shorthand, Who, joined, money
from tuxedo_baccarat.banco import banking, dealing, options, remarks, staking
from tuxedo_baccarat.banco.regulars import ALWAYS, COIN, NEVER, TEMPERAMENTS
from tuxedo_baccarat.banco.state import HAND, BancoView, TableNews, banker, does, owned, to_the_right
from tuxedo_baccarat.rules import LINE_AGAINST

_HABITS = {ALWAYS: "draws", NEVER: "stands", COIN: "tosses a coin"}


def describe(view: BancoView) -> list[str]:
    state, cover = view.state, staking.cover(view)
    if view.viewer not in view.players:
        return []
    if state.asking:
        return [question(view), *_introduction(view)]
    others = to_the_right(view, view.players.index(view.viewer))
    seats = [f"{it} {money(staking.means(view, it))}" if it in view.purses else Who(it) for it in others]
    lines = [*news(view), Message("From your right: {}.", joined(seats, ", "))]
    if state.bank:
        stakes = joined([joined([Who(it), money(cents)], " ") for it, cents in cover.stakes.items()], ", ")
        bank = owned(banker(view), f"bank is {money(state.bank)}, and {record(view)}.")
        lines.append(bank + (" Banco: " if cover.banco else " Against it: ") + (stakes or "nothing") + ".")
        if view.viewer == banker(view) or not (state.wins or view.own_stakes):
            lines += _introduction(view)
    # The window's voice reads only the last line after a round, so the ear has the remarks in that one.
    said = remarks.in_words(view)
    for_the_eye = [joined([Shorthand(line, "")]) for line in said]
    for_the_ear = Shorthand("", joined(line + " " for line in said))
    return [*lines, *for_the_eye, joined([for_the_ear, question(view)])]


def in_brief(view: BancoView) -> tuple[str, ...]:
    """For a phone, whose felt already shows the stakes."""
    bank = owned(banker(view), f"bank is {money(view.state.bank)}, and {record(view)}.")
    asked = [question(view)] if view.viewer in view.players else []
    return (*[bank] * bool(view.state.bank), *asked, *news(view))


def news(view: BancoView) -> list[str]:
    return [item if isinstance(item, str) else _news_item(item) for item in view.state.news]


def _news_item(item: TableNews) -> str:
    if item.what == "got the shoe":
        return Message("The shoe passes to {}.", Who(item.player))
    if item.what == "cleaned out":
        return does(item.player, "are") + f" out of money, and {item.newcomer} sits down."
    return does(item.player, "take") + f" {money(item.bank)}, having put up {money(item.put_up)}."


def record(view: BancoView) -> str:
    times = {1: "once", 2: "twice"}.get(view.state.wins, f"{view.state.wins} times")
    return f"has won {times}" if view.state.wins else "is new"


def opponent(view: BancoView) -> str | None:
    """The regular whose cards the viewer's money would meet, if it is a regular."""
    cover = staking.cover(view)
    player = cover.holder if view.viewer == banker(view) and cover.stakes else banker(view)
    return player if player in TEMPERAMENTS else None


def habits(regular: str) -> str:
    five, three, four = (_HABITS[habit] for habit in TEMPERAMENTS[regular].draws)
    mixed = f"{three} with 3 against a 9 and {four} with 5 against a 4"
    return f"{five.capitalize()} on 5. As banker, {f'{three} at both choices' if three == four else mixed}."


def character(regular: str) -> str:
    return f"{TEMPERAMENTS[regular].manner} {habits(regular)}"


def _introduction(view: BancoView) -> list[str]:
    return [f"You face {regular}. {character(regular)}"] if (regular := opponent(view)) else []


def drawing(view: BancoView) -> str:
    """The rule that the cards in play are following."""
    if (third := dealing.third_card(view)) is None:
        return (
            "The total nearer 9 wins. Two cards that make 8 or 9 end the round.\n"
            "The hand draws on 0 to 4, and chooses on 5. If it stands, the bank draws on 0 to 5."
        )
    most = LINE_AGAINST[third].draws_to
    rule = f"{most - 1}, and chooses on {most}" if (most, third) in dealing.BANKERS_CHOICES else most
    return f"The hand has drawn a card worth {third}. Against that, the bank draws on 0 to {rule}."


def question(view: BancoView) -> str:
    """What is asked of the viewer, and what hangs on it."""
    if not view.state.asking:
        return _ask_the_banker(view) if view.viewer == banker(view) else _ask_for_a_stake(view)
    if (player := dealing.asked_player(view)) != view.viewer:
        return does(player, "are to take a card, or stand.")
    if dealing.asked_draws(view) != COIN:
        return (
            "The rules leave you no choice. You are asked anyway, so that the others cannot guess your cards."
        )
    if view.state.asking == HAND:
        return "With 5 the choice is yours: take one more card, or stand. The total nearer 9 wins."
    return f"With {options.holding(view)} the banker chooses: take one more card, or stand."


def for_the_audience(view: BancoView) -> str:
    """What the table is waiting for, with nothing that hangs on a hidden card."""
    cover = staking.cover(view)
    if view.state.asking:
        return does(dealing.asked_player(view), "are to take a card, or stand.")
    if not view.state.bank:
        return does(banker(view), "have yet to put up a bank.")
    if cover.banco:
        return does(cover.holder, f"call banco, for all {money(view.state.in_play)}.")
    return f"The table has covered {money(cover.total)} of the bank's {money(view.state.in_play)}."


def _ask_the_banker(view: BancoView) -> str:
    bank, cover = view.state.bank, staking.cover(view)
    if not bank:
        return "You are the banker. Put up $50 to $500 for the others to bet against. Each win adds to it."
    faces = does(cover.holder, "call banco.") if cover.banco else f"The others bet {money(cover.total)}."
    won, left = money(bank + banking.after_commission(cover.total)), bank - cover.total
    return (
        faces + f" If you win, the bank is {won}. If you lose, you keep {money(left) if left else 'nothing'}."
    )


def _ask_for_a_stake(view: BancoView) -> str:
    cover, room, bank = staking.cover(view), staking.room(view), money(view.state.in_play)
    if not view.state.bank:
        return does(banker(view), "have yet to put up a bank.")
    if not (cover.banco or view.own_stakes):
        banco = f"call banco to bet the whole {bank} alone."
        stake = f"Bet up to {money(room)} against the bank, or "
        return (stake if room else "The others have matched the bank, but you may ") + banco
    if cover.holder == view.viewer:
        largest = "Your bet is the largest, so you play the hand."
        return f"Banco! You alone play for all {bank}." if cover.banco else largest
    holder = does(cover.holder)
    if cover.banco and staking.may_call_banco(view):
        return Message("{} calls banco, but you come first, if you want to bet all {}.", holder, bank)
    if cover.banco:
        return Message("{} calls banco, and plays alone for all {}.", holder, bank)
    least = staking.least_to_hold(view)
    take_over = f" Raise yours to {money(least)} to play it yourself." if least else ""
    return Message("{} has the largest bet, and plays the hand for you.{}", holder, take_over)
