"""What a skilled character can do besides moving a bet: inspect the game, and mark and read the deck."""

from tuxedo.kit import Move, Offer
from tuxedo_faro import rules
from tuxedo_faro.sleights.context import arrange_deck
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.tabletop import cheating, crooked_dealer, deck, dice
from tuxedo_faro.tabletop.state import Stop, TabletopDealer, TabletopView
from tuxedo_faro.tabletop.updates import add_stops, announce, change, change_character, confide
from tuxedo_faro.tabletop.words import does

READINGS = {"success": 3, "raise": 5}
_MARKS = ((4, "an Ace to a Four"), (9, "a Five to a Nine"), (13, "a Ten to a King"))
_HINTS = {
    "inspect": "Roll to find out if the dealer cheats. Whatever you find is shown to all.",
    "snake": "Roll to mark the cards. If you fail, you are caught.",
    "read": "Learn roughly which card will lose next.",
}


def offers(view: TabletopView) -> list[Offer]:
    character = view.state.acting(view.viewer)
    rolls = cheating.roll_blanks(view, "roll", "against")
    unskilled = "" if character.may_cheat else does(character.name, "need Gambling d8 for that.")
    looking = cheating.roll_blanks(view, "roll", "against", roller="inspector")
    made = [Offer("inspect", "Inspect the game", "I", unskilled, blanks=looking)]
    if not rules.turns_dealt(view.seen):
        made.append(Offer("snake", "Snake the deck", closed=unskilled, blanks=rolls))
    if character.readings:
        known = view.state.reading and character.player in view.state.readers
        read = "The next card has been read." if known else ""
        made.append(Offer("read", f"Read the marks ({character.readings})", "F", read))
    return [offer._replace(quiet=True, hint=_HINTS[offer.verb]) for offer in made]


def inspect(dealer: TabletopDealer, move: Move) -> None:
    """A roll that fails, and one that finds nothing to find, are told in the same words."""
    character, secrets = dealer.state.acting(move.actor), dealer.state.secrets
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
        told = does(name, "roll {}, and nothing seems wrong with {}.", contest, what)
        confide(dealer, character, "Nothing to see", told)
        return
    confide(dealer, character, "A sharp eye", does(name, "roll {}.", contest))
    for method in found:
        crooked_dealer.drop_method(dealer, method)
        announce(dealer, METHODS[method].title, does(name, "see that {}.", METHODS[method].found))
    add_stops(dealer, character, *(Stop("exposed", name, method) for method in found))
    change(dealer, phase="stopped")


def snake(dealer: TabletopDealer, move: Move) -> None:
    character, contest = dealer.state.acting(move.actor), cheating.roll_to_cheat(dealer, move)
    if contest.outcome == "failure":
        return
    readings = READINGS[contest.outcome]
    change_character(dealer, character.name, readings=readings)
    if dealer.state.hides(character):  # Everybody sees the shuffle, so it needs an innocent reason.
        deck.snow(dealer, move)
    else:
        deck.reshuffle(dealer, "stolen and marked")
    told = "roll {}. The deck is stolen and comes back marked, good for {} readings."
    confide(dealer, character, "Snaked", does(character.name, told, contest, readings))


def read(dealer: TabletopDealer, move: Move) -> None:
    character = dealer.state.acting(move.actor)
    if not dealer.state.reading:
        # Nothing shown may depend on the order of the undealt cards, so the top one is drawn by lot only now.
        cards = rules.shown(dealer.undealt)
        top = dealer.chance.choice(sorted(cards))
        cards[cards.index(top)], cards[0] = cards[0], top
        arrange_deck(dealer, cards)
        marked = next(ranks for most, ranks in _MARKS if top.rank <= most)
        change(dealer, reading=f"The marks say that the next loser is {marked}.", readers=())
    change(dealer, readers=(*dealer.state.readers, character.player))
    change_character(dealer, character.name, readings=character.readings - 1)
    confide(dealer, character, does(character.name, "read the deck"), dealer.state.reading)
