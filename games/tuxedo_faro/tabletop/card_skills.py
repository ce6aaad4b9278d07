"""What a skilled character can do besides moving a bet: inspect the game, and mark and read the deck."""

from tuxedo.kit import Move, Offer
from tuxedo_faro import rules
from tuxedo_faro.sleights.context import arrange_deck
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.tabletop import cheating, crooked_dealer, deck, dice
from tuxedo_faro.tabletop.state import Stop, TabletopDealer, TabletopView
from tuxedo_faro.tabletop.updates import announce, change, change_character

READINGS = {"success": 3, "raise": 5}
_MARKS = ((4, "an Ace to a Four"), (9, "a Five to a Nine"), (13, "a Ten to a King"))


def offers(view: TabletopView) -> list[Offer]:
    character, rolls = view.state.current, dice.blanks("roll", "against")
    unskilled = "" if character.may_cheat else f"{character.name} needs Gambling d8 for that."
    made = [Offer("inspect", "Inspect the game", "I", unskilled, blanks=rolls)]
    if not rules.turns_dealt(view.seen):
        made.append(Offer("snake", "Snake the deck", closed=unskilled, blanks=rolls))
    if character.readings:
        read = "The next card has been read." if view.state.reading else ""
        made.append(Offer("read", f"Read the marks ({character.readings})", "F", read))
    return made


def inspect(dealer: TabletopDealer, move: Move) -> None:
    """A roll that fails, and one that finds nothing to find, are told in the same words."""
    character, secrets = dealer.state.current, dealer.state.secrets
    name = character.name
    contest = cheating.roll_against_dealer(dealer, move, dice.FURTHER_TRY * character.looks)
    change_character(dealer, name, looks=character.looks + 1)
    found = [
        method
        for method in (*secrets.planted, *secrets.methods)
        if character.knows_every_method or METHODS[method].kind == "box"
        # A two-card box can be locked, so only a raise finds it.
        if contest.outcome == "raise" or (contest.outcome == "success" and method != "two-card")
    ]
    if not found:
        what = "the game" if character.knows_every_method else "the box"
        announce(dealer, "Nothing to see", f"{name} rolls {contest}, and finds nothing wrong with {what}.")
        return
    announce(dealer, "A sharp eye", f"{name} rolls {contest}.")
    for method in found:
        crooked_dealer.drop_method(dealer, method)
        announce(dealer, METHODS[method].title, f"{name} sees that {METHODS[method].found}.")
    change(dealer, phase="stopped", stops=tuple(Stop("exposed", name, method) for method in found))


def snake(dealer: TabletopDealer, move: Move) -> None:
    name, contest = dealer.state.current.name, cheating.roll_to_cheat(dealer, move)
    if contest.outcome != "failure":
        readings = READINGS[contest.outcome]
        change_character(dealer, name, readings=readings)
        deck.reshuffle(dealer, "stolen and marked")
        told = f"The deck is stolen and comes back marked, good for {readings} readings."
        announce(dealer, "Snaked", f"{name} rolls {contest}. {told}")


def read(dealer: TabletopDealer) -> None:
    character, cards = dealer.state.current, rules.shown(dealer.undealt)
    # Nothing shown may depend on the order of the undealt cards, so the top one is drawn by lot only now.
    top = dealer.chance.choice(sorted(cards))
    cards[cards.index(top)], cards[0] = cards[0], top
    arrange_deck(dealer, cards)
    marked = next(ranks for most, ranks in _MARKS if top.rank <= most)
    reading = f"The marks say that the next loser is {marked}."
    change(dealer, reading=reading)
    change_character(dealer, character.name, readings=character.readings - 1)
    announce(dealer, f"{character.name} reads the deck", reading)
