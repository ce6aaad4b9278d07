"""The end of a deck: the player accuses or lets it go, and the account is settled.

No trick ever leaves the player better off than square cards would have, and no method is in more than
half of the decks. So with a bounty below the fine, only evidence can gain.
"""

from dataclasses import replace

from tuxedo.kit import Message, Move, Refusal, money, quoted
from tuxedo_faro.brace.state import DEN, PURSE, BraceDealer, BraceState, Judgement
from tuxedo_faro.sleights import methods
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import MethodName

BOUNTY = 200_00
"""For each method that is rightly named, and has been used."""
FINE = 300_00
CHALLENGE = "“Cheat!”", "You seize the dealer's wrist, and the room falls silent."


def accuse(dealer: BraceDealer, move: Move) -> None:
    charges = _charges(dealer.state, move) if dealer.table.id == DEN else ()
    state = dealer.state = replace(dealer.state, accused=True, charges=charges)
    dealer.say(*CHALLENGE)
    # A thin purse can be fined only what it holds, so it wins in proportion.
    backing = min(FINE, dealer.purses[PURSE])
    if is_false(state):
        for stake in dealer.stakes:
            dealer.settle(stake, -stake.cents, "forfeited")
        _close(dealer, -backing)
        headline = "You named the wrong cheat" if state.crooked else "The game was honest"
        dealer.finish(headline, "You are fined " + money(backing))
        return
    _close(dealer, len(proved(state)) * (BOUNTY * backing // FINE // 100 * 100))
    if not proved(state):
        dealer.finish("Caught too soon", "He had not cheated you yet, so the house pays nothing")
        return
    paid, back = money(dealer.state.bounty), dealer.state.put_right
    returned = Message(", and hands back {}, half of what it stole", money(back)) if back > 0 else ""
    dealer.finish("Caught in the act", Message("The house pays {} to keep you quiet{}", paid, returned))


def let_it_go(dealer: BraceDealer) -> None:
    _close(dealer, 0)


def is_false(state: BraceState) -> bool:
    return state.accused and not (state.crooked and set(state.charges) <= set(state.crooked))


def proved(state: BraceState) -> set[MethodName]:
    """The methods that were both used and rightly accused."""
    used = set(map(methods.method_of, state.played))
    return used & set(state.charges or used) if state.accused and not is_false(state) else set()


def judgement(state: BraceState, played_out: bool) -> Judgement:
    if state.accused:
        return "wrong" if is_false(state) else "right" if proved(state) else "moot"
    if not state.crooked:
        return "right"
    return "moot" if played_out and not state.played else "wrong"


def _charges(state: BraceState, move: Move) -> tuple[MethodName, ...]:
    names = methods.named(move.words)
    known = ", ".join(state.met)
    if not names:
        typed = f", not {quoted(move.text)}" if move.text else ""
        raise Refusal(f"Name the method, as in: accuse {state.met[-1]}{typed}. You have met: {known}.")
    for name in names:
        if name not in state.met:
            raise Refusal(f"You have not had that lesson yet: {METHODS[name].title}. You have met: {known}.")
    if len(names) > state.most_methods:
        most = "two methods at most" if state.most_methods > 1 else "only one method at a time so far"
        raise Refusal(f"The dealer uses {most}.")
    return tuple(names)


def _close(dealer: BraceDealer, bounty: int) -> None:
    state, caught = dealer.state, proved(dealer.state)
    for stake in dealer.stakes:
        dealer.lift(stake)
    stolen = sum(trick.cost for trick in state.played)
    owed = sum(trick.cost for trick in state.played if methods.method_of(trick) in caught)
    held = dealer.purses[PURSE] + bounty
    # Only half comes back. A two-card box looks three cards deep, so the turn after it holds its hand is
    # not quite even, and with every loss made good a blind bet could live on that.
    put_right = max(min(max(owed, 0) // 2, stolen), -held)
    dealer.fund(PURSE, held + put_right)
    if put_right < 0:
        dealer.say(
            "The house wants it back",
            Message("The dealer's cheating won you {} by accident.", money(-put_right)),
        )
    judged = judgement(state, dealer.left < 2)
    learned = state.known and state.met[-1] in state.charges and not is_false(state)
    dealer.state = replace(
        state,
        phase="review",
        bounty=bounty,
        put_right=put_right,
        record=replace(state.record, **{judged: getattr(state.record, judged) + 1}),
        mastered=state.known if learned else state.mastered,
    )
