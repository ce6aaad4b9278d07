"""What a crooked table offers, does, advises and says."""

from collections.abc import Callable
from dataclasses import replace

from tuxedo.kit import Advice, Blank, Card, Chance, Move, Odds, Offer, Options, Worth, money
from tuxedo_faro import call, layout, odds, table
from tuxedo_faro.brace import coach, descriptions, play, purchases, review, verdict
from tuxedo_faro.brace.state import DEN, PURSE, BraceDealer, BraceView
from tuxedo_faro.sleights.context import dealt_turns

_DEMO_BET = 100_00
_SUSPICIOUS_SPLITS = 4
_NO_TABS = "To see the count and the odds here, first pay to keep tabs."

_WITHOUT_WORDS: dict[str, Callable[[BraceDealer], None]] = {
    "deal": play.deal_turn,
    "snow": play.snow,
    "review": verdict.let_it_go,
    "next": play.next_deck,
    "refill": play.refill,
    "inspect": purchases.inspect,
    "tabs": purchases.keep_tabs,
    "tip": purchases.tip,
}


def step(dealer: BraceDealer, move: Move) -> None:
    dealer.state = replace(dealer.state, page="notebook" if move.verb == "notebook" else "")
    if move.verb == "call":
        call.place(dealer, move, PURSE)
    elif move.verb == "accuse":
        verdict.accuse(dealer, move)
    elif move.verb in _WITHOUT_WORDS:
        _WITHOUT_WORDS[move.verb](dealer)


def options(view: BraceView) -> Options:
    state = view.state
    opened = _in_play(view) if state.phase == "play" else _after_last_turn(view)
    if view.table.id != DEN:
        return opened
    offers = [*opened.offers, *(purchases.offers(view) if state.phase != "review" else ())]
    if state.page:
        offers.insert(0, Offer("close", "To the table"))
        opened = opened._replace(prompt="A new lesson" if state.page == "lesson" else "Your notebook is open")
    offers += [Offer("notebook", "Notebook", "N")] * (state.page != "notebook")
    return opened._replace(offers=tuple(offers), blind="" if "tabs" in state.bought else _NO_TABS)


def advise(view: BraceView, peek: Card | None, chance: Chance) -> Advice:
    """At the den the demo is the coach, which could not otherwise be asked until it had bought tabs."""
    if view.state.page:
        return Advice(Move("close"), "It has read that.")
    if view.state.phase == "review" or view.table.id == DEN:
        advice = coach.advise(view)
        if not (peek and advice.move.verb in ("bet", "deal", "remove")):
            return advice
    elif evidence := _plain_evidence(view):
        return Advice(Move("accuse"), evidence)
    if view.state.phase == "last-word":
        return Advice(Move("review"), "It saw nothing wrong.")
    if _needs_refill(view):
        return Advice(Move("refill"), "Its purse has too little in it for a bet.")
    return table.advise(view, peek if view.purses[PURSE] >= _DEMO_BET else None, chance, PURSE)


def coached_odds(view: BraceView) -> Odds | None:
    """What the bets are worth at an honest table. The coach's reason would give the cheat away."""
    if view.state.phase == "review":
        return None
    in_play = view.state.phase == "play"
    bets = odds.odds(view).bets if in_play else (Worth("review", "Letting it go", 0.0),)
    return Odds(bets, "These odds hold only if the dealer is honest.", coach.advise(view).move)


def describe(view: BraceView) -> list[str]:
    state = view.state
    if state.page:
        return [*descriptions.page(state), "Enter goes to the table."]
    if state.phase == "review":
        return [*review.in_words(view), "Enter starts the next deck."]
    seen = [*descriptions.cases(view), *descriptions.turns(view), *descriptions.facts(state)]
    if state.phase == "last-word":
        return [*seen, descriptions.empty_box(view)]
    before_first_turn = [] if state.gains else [descriptions.record(state), descriptions.TERMS]
    return [table.next_turn(view), *seen, *before_first_turn]


def _accuse(view: BraceView) -> Offer:
    met = view.state.met
    blanks = (Blank("method", met[-1], met, required=True),) if view.table.id == DEN else ()
    return Offer("accuse", "Accuse", "X", blanks=blanks)


def _after_last_turn(view: BraceView) -> Options:
    last_word = view.state.phase == "last-word"
    return Options(
        layout.spots(view.rules, view.counts()),
        (Offer("review", "Let it go"), _accuse(view)) if last_word else (Offer("next", "Next deck"),),
        prompt="The cards have run out: this is the last chance to accuse" if last_word else "",
        locked="This deck is over.",
        rules_fixed=True,
        purse=PURSE,
    )


def _in_play(view: BraceView) -> Options:
    honest, state = table.options(view), view.state
    held = view.purses[PURSE]
    deal, calling = honest.offers
    offers = [deal._replace(timer=0) if state.page else deal]
    if not calling.closed:
        offers.append(
            calling
            if held >= 100
            else calling._replace(closed="Your purse has too little in it to call the turn.")
        )
    if not state.gains and not state.snowed:
        short = "" if held >= play.SNOW_FEE else f"A reshuffle costs {money(play.SNOW_FEE)}."
        offers.append(Offer("snow", "Reshuffle, " + money(play.SNOW_FEE), "S", short, aliases=("snow out",)))
    offers.append(_accuse(view))
    if view.table.id == DEN and state.gains:
        offers.append(Offer("review", "Call it honest", "F", aliases=("call it square",)))
    if _needs_refill(view):
        offers.append(Offer("refill", "Fresh purse", "P"))
    return honest._replace(offers=tuple(offers), purse=PURSE)


def _needs_refill(view: BraceView) -> bool:
    return view.purses[PURSE] < _DEMO_BET and not view.stakes


def _plain_evidence(view: BraceView) -> str:
    """All that the demo at `brace` goes by. The coach sees more."""
    if view.state.phase == "last-word" and view.unseen():
        return "The casekeeper shows that the deck came up short."
    splits = sum(turn.is_split for turn in dealt_turns(view.seen)[:8])
    return f"{splits} splits so early in the deck are no accident." if splits >= _SUSPICIOUS_SPLITS else ""
