"""The dealer's cheating, which stays off the screen until a character's roll finds it or it is revealed.

Nothing here may make what is said or shown depend on a secret: not a word, and not a refusal. The one
exception is what `tell_game_master` says on a screen that is private.
"""

from tuxedo.kit import Blank, Move, Offer, Refusal, parse_card
from tuxedo_faro import rules
from tuxedo_faro.sleights import methods
from tuxedo_faro.sleights.context import CheatContext, CheatSettings, arrange_deck
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import DECK_METHODS, NAMES, MethodName, Trick
from tuxedo_faro.tabletop import deck, dice
from tuxedo_faro.tabletop.dice import Contest, Roll
from tuxedo_faro.tabletop.house_rules import TabletopRules
from tuxedo_faro.tabletop.state import DealerOrView, Secrets, Stop, TabletopDealer, TabletopView
from tuxedo_faro.tabletop.updates import announce, change, change_secrets, tell_game_master
from tuxedo_faro.tabletop.words import CHECK, UNIT, does, in_checks

UNSKILLED_DIE, UNSKILLED = 4, -2
HAND, SQUARE, SAME = "hand", "square", "same"
_COMPANY = tuple(name for name in NAMES if METHODS[name].kind == "company")
_TRICKS_EARNED = {"failure": 0, "success": 1, "raise": 2}
_MEANINGS = {
    "mirror": "swaps up to three turns that would pay",
    "stacked": "plants splits, before the first turn",
    "needle": "swaps any court card's turn that would pay",
    "cappers": "lets two strangers win",
    "two-card": "hides up to three cards, to beat a bet",
    "shifting": "slides up to three bets off a winner",
    "sand": "as the needle",
    "woven": "plants a few splits, before the first turn",
    "casekeeper": "holds a card out, and counts it as dealt",
    HAND: "rolls for a trick or two, and may be seen",
    SQUARE: "stops all cheating",
}
_PACKS = ("stacked", SQUARE)
_PACK = Blank("kind", SQUARE, _PACKS, "Which pack does the dealer open?", required=True, secret=True)


def pack_offer(view: TabletopView) -> Offer:
    return Offer("deck", "New deck", blanks=(_PACK._replace(secret=not view.state.in_room),))


def screen_offer(table: DealerOrView) -> Offer:
    hint = "Name all that the dealer uses from now on, or nothing to leave things as they are."
    if table.state.in_room:
        hint = f"{rigging(table.state.secrets)} {hint}"
    choices = *_usable(table.rules), HAND, SQUARE
    meanings = tuple(_MEANINGS[choice] for choice in choices)
    blank = Blank("methods", SAME, choices, hint, secret=True, meanings=meanings)
    return Offer("prepare", "Behind the screen", "D", blanks=(blank,))


def roll(dealer: TabletopDealer, typed: int, modifier: int = 0) -> Roll:
    return dice.roll(dealer.chance, "", int(dealer.rules.dealer_die[1:]), typed, modifier)


def open_deck(dealer: TabletopDealer) -> None:
    """In a room nobody sees the game master prepare, so the crowd must not arrive just then."""
    if dealer.state.in_room:
        _bring_in_the_crowd(dealer)


def prepare(dealer: TabletopDealer, move: Move) -> None:
    """Choose the dealer's methods, or seem to."""
    blank = screen_offer(dealer).blanks[0]
    words = blank.entered(move.text.lower()).split()
    names = methods.named(word for word in words if word not in (HAND, SQUARE, SAME))
    if names is None or not set(names) <= set(blank.choices):
        choices = ", ".join(blank.choices)
        raise Refusal(f"That was not understood, and nothing is changed. Choose from: {choices}.")
    _bring_in_the_crowd(dealer)
    if names or SQUARE in words:
        _choose_methods(dealer, names)
    if SQUARE in words:
        change_secrets(dealer, tricks=0)
    if HAND in words:
        rig(dealer, Move("rig"))
    else:
        _seem_innocent(dealer)


def open_new_pack(dealer: TabletopDealer, move: Move) -> None:
    """A stacked deck and a square one are brought out alike, so the screen does not tell which it is."""
    kinds = _PACK.entered(move.text.lower() or _PACKS[0]).split()
    if not set(kinds) <= set(_PACKS):
        raise Refusal("A new deck is stacked or square.")
    announce(dealer, "A new deck", "The dealer breaks the seal.")
    deck.replace_cards(dealer)
    change_secrets(dealer, screened=True)
    if kinds[-1] == "stacked":
        _plant(dealer, "stacked", key="")
        change_secrets(dealer, "Brought out a stacked deck.")


def rig(dealer: TabletopDealer, move: Move) -> None:
    """Roll for sleight of hand against the most skilled character at the table."""
    (own, theirs), modifier = dice.read(move.words, 2)
    secrets = dealer.state.secrets
    watcher = max((one for one in dealer.state.characters if one.at_table), key=lambda one: one.sides)
    sides, penalty = (watcher.sides, 0) if watcher.sides else (UNSKILLED_DIE, UNSKILLED)
    contest = Contest(
        roll(dealer, own, modifier + dice.FURTHER_TRY * secrets.tries),
        dice.roll(dealer.chance, watcher.name, sides, theirs, penalty),
    )
    # Even a failed roll is secret: its penalty would show how often the dealer has tried unnoticed.
    tricks = secrets.tricks + _TRICKS_EARNED[contest.outcome]
    change_secrets(dealer, f"Rolled {contest}: a {contest.outcome}.", tries=secrets.tries + 1, tricks=tricks)
    if contest.outcome == "failure":
        announce(dealer, "Noticed", does(watcher.name, "see the dealer's hands at work."))
        change(dealer, phase="stopped", stops=(Stop("noticed", watcher.name),), contest=None)
    else:
        _seem_innocent(dealer)


def work_turn(dealer: TabletopDealer) -> None:
    state = dealer.state
    context = _cheat_context(dealer, state.secrets.key or "unprepared")
    if state.reading:  # A loser other than the one that the marks foretold would prove the cheat.
        context.methods = [name for name in context.methods if METHODS[name].kind != "box"]
    else:
        _spend_trick(context, dealer)
    methods.work_turn(context)
    change(dealer, signs=tuple(sign for sign in context.signs if sign.kind != "court"))
    change_secrets(dealer, played=tuple(context.tricks))
    for trick in context.tricks:
        if trick.turn == context.turn_number:
            tell_game_master(dealer, trick_in_words(trick))


def trick_in_words(trick: Trick) -> str:
    title = METHODS[methods.method_of(trick)].title
    return f"Turn {trick.turn}. {title}. {methods.describe_trick(trick)}{_gained(trick.cost)}."


def rigging(secrets: Secrets) -> str:
    """All that the dealer is using now, in a sentence."""
    tricks = f"{secrets.tricks} trick{'s' * (secrets.tricks > 1)} up the sleeve" * bool(secrets.tricks)
    rigged = ", ".join(filter(None, [_titles([*secrets.planted, *secrets.methods]), tricks]))
    return f"Rigged: {rigged}." if rigged else "Nothing is rigged."


def drop_method(dealer: TabletopDealer, name: MethodName) -> None:
    """A method has been exposed. What is planted stays where it lies."""
    kept = tuple(other for other in dealer.state.secrets.methods if other != name)
    change_secrets(dealer, methods=kept)
    if name in DECK_METHODS:
        change_secrets(dealer, stacked=False, woven=False)


def note_methods_used(dealer: TabletopDealer) -> None:
    """Sum up each method in the secret notes."""
    played = [it for it in dealer.state.secrets.played if it.turn <= rules.turns_dealt(dealer.seen)]
    for name, method in METHODS.items():
        if tricks := [trick for trick in played if methods.method_of(trick) == name]:
            turns = ", ".join(map(str, sorted(trick.turn for trick in tricks)))
            cost = sum(trick.cost for trick in tricks)
            told = f"{method.title}: used on turn{'s' * (len(tricks) > 1)} {turns}"
            if hidden := [f"the {parse_card(trick.hidden).said}" for trick in tricks if trick.hidden]:
                told += f", hiding {' and '.join(hidden)}"
            change_secrets(dealer, f"{told}{_gained(cost)}.")


def reveal(dealer: TabletopDealer) -> None:
    change_secrets(dealer, revealed=True)
    dealer.say("The screen comes down", "The game master tells what the dealer did.")


def _gained(cents: int) -> str:
    return f", which {'gained' if cents > 0 else 'lost'} the house {in_checks(abs(cents))}" * bool(cents)


def _bring_in_the_crowd(dealer: TabletopDealer) -> None:
    change(dealer, crowded=dealer.rules.crowd)
    change_secrets(dealer, screened=True, key=dealer.state.secrets.key or f"{dealer.chance.below(2**62):x}")


def _seem_innocent(dealer: TabletopDealer) -> None:
    """In a room there is nobody watching to put on a show for."""
    if not dealer.state.in_room:
        dealer.say("The dealer squares the cards", "Play goes on.")


def _usable(house: TabletopRules) -> tuple[MethodName, ...]:
    return tuple(name for name in NAMES if house.crowd or name not in _COMPANY)


def _cheat_context(dealer: TabletopDealer, key: str) -> CheatContext:
    state, secrets = dealer.state, dealer.state.secrets
    settings = CheatSettings(_COMPANY * state.crowded, large_bet=CHECK, deniable=True, unit=UNIT)
    beside = [wager.as_stake for wager in state.wagers]
    in_use = (*secrets.planted, *secrets.methods)
    return CheatContext(dealer, in_use, settings, key, list(secrets.played), list(state.signs), beside)


def _choose_methods(dealer: TabletopDealer, names: list[MethodName]) -> None:
    """Of two that cannot go together the later is taken, since a refusal would give them away."""
    chosen: list[MethodName] = []
    for name in names:
        chosen = [*(other for other in chosen if methods.go_together(name, other)), name]
    cards = [name for name in chosen if name in DECK_METHODS]
    if not rules.turns_dealt(dealer.seen):
        _unplant(dealer)
        for name in cards:
            _plant(dealer, name, dealer.state.secrets.key)
    else:
        chosen = [name for name in chosen if name not in cards or name in dealer.state.secrets.planted]
    told = f"The dealer chose: {_titles(chosen)}." if chosen else "Dealt square."
    if dropped := [name for name in names if name not in chosen]:
        told += f" It was too late for, or no room for: {_titles(dropped)}."
    note = f"Before turn {rules.turns_dealt(dealer.seen) + 1}. {told}"
    change_secrets(dealer, note, methods=tuple(name for name in chosen if name not in cards))


def _titles(names: list[MethodName]) -> str:
    return ", ".join(METHODS[name].title.lower() for name in names)


def _plant(dealer: TabletopDealer, name: MethodName, key: str) -> None:
    """Put the undealt cards in a stacked or woven order."""
    context = _cheat_context(dealer, key)
    METHODS[name].plant(context)
    change_secrets(dealer, played=tuple(context.tricks), stacked=name == "stacked", woven=name == "woven")


def _unplant(dealer: TabletopDealer) -> None:
    if dealer.state.secrets.planted or dealer.state.secrets.played:
        arrange_deck(dealer, dealer.chance.shuffled(rules.shown(dealer.undealt)))
        change_secrets(dealer, stacked=False, woven=False, played=())


def _spend_trick(context: CheatContext, dealer: TabletopDealer) -> None:
    """Spend a trick on the coming turn, if hiding a card or swapping two gains the house anything."""
    if not dealer.state.secrets.tricks:
        return
    square = context.turn
    turn = min([square, square.swapped, *context.turns_hiding_a_card], key=context.gain)
    if turn != square:
        cost = in_checks(context.arrange_turn(turn))
        swap = f"Swapped the {turn.winner.said} and the {turn.loser.said}"
        deed = f"Hid the {turn.hidden.said}" if turn.hidden else swap
        note = f"{deed} on turn {context.turn_number}, which gained the house {cost}."
        change_secrets(dealer, note, tricks=dealer.state.secrets.tricks - 1)
