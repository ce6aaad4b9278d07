"""What the brace table offers, advises and says."""

from tuxedo.kit import Advice, Card, Chance, Move, Offer, Options, money
from tuxedo_faro import casekeeper, layout, table
from tuxedo_faro.brace import play, review
from tuxedo_faro.brace.state import PURSE, BraceView

_DEMO_BET = 100_00
_SUSPICIOUS_SPLITS = 4
_ACCUSE = Offer("accuse", "Accuse", "X")


def options(view: BraceView) -> Options:
    if view.state.phase == "play":
        return _in_play(view)
    last_word = view.state.phase == "last-word"
    return Options(
        layout.spots(view.rules, view.counts()),
        (Offer("review", "Let it go"), _ACCUSE) if last_word else (Offer("next", "Next deck"),),
        prompt="The cards have run out: this is the last chance to accuse" if last_word else "",
        locked="This deck is over.",
        rules_fixed=True,
        purse=PURSE,
    )


def advise(view: BraceView, peek: Card | None, chance: Chance) -> Advice:
    if view.state.phase == "review":
        return Advice(Move("next"), "It has seen what was done.")
    if evidence := _evidence(view):
        return Advice(Move("accuse"), evidence)
    if view.state.phase == "last-word":
        return Advice(Move("review"), "It saw nothing wrong.")
    if _needs_refill(view):
        return Advice(Move("refill"), "Its purse cannot cover a bet.")
    return table.advise(view, peek if view.purses[PURSE] >= _DEMO_BET else None, chance, PURSE)


def describe(view: BraceView) -> list[str]:
    if view.state.phase == "review":
        return [*review.in_words(view), "An empty line starts the next deck."]
    if view.state.phase == "last-word":
        return [f"Tabs  {casekeeper.paper_tabs(view.seen, len(view.state.gains))}"]
    return list(table.describe(view))


def _in_play(view: BraceView) -> Options:
    honest, state = table.options(view), view.state
    held = view.purses[PURSE]
    deal, call = honest.offers
    offers = [deal]
    if not call.closed:
        offers.append(call if held >= 100 else call._replace(closed="Your purse cannot cover a call."))
    if not state.gains and not state.snowed:
        short = "" if held >= play.SNOW_FEE else f"Snowing out the cards costs {money(play.SNOW_FEE)}."
        offers.append(Offer("snow", f"Snow out, {money(play.SNOW_FEE)}", "S", short))
    offers.append(_ACCUSE)
    if _needs_refill(view):
        offers.append(Offer("refill", "Fresh purse", "P"))
    return honest._replace(offers=tuple(offers), purse=PURSE)


def _needs_refill(view: BraceView) -> bool:
    return view.purses[PURSE] < _DEMO_BET and not view.stakes


def _evidence(view: BraceView) -> str:
    """What the cards shown have given away."""
    if view.state.phase == "last-word" and view.unseen():
        return "The casekeeper shows that the deck came up short."
    losers, winners = view.seen[1::2], view.seen[2::2]
    splits = sum(loser.rank == winner.rank for loser, winner in zip(losers[:8], winners, strict=False))
    return f"{splits} splits so soon after the soda are no accident." if splits >= _SUSPICIOUS_SPLITS else ""
