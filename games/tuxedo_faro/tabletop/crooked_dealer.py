"""The dealer's cheating, which stays off the screen unless it is noticed."""

from tuxedo.kit import Move, money
from tuxedo_faro import rules, sleights
from tuxedo_faro.tabletop import dice
from tuxedo_faro.tabletop.dice import Contest, Roll
from tuxedo_faro.tabletop.state import UNIT, Stop, TabletopDealer, change, change_secrets

FURTHER_TRY = -2
UNSKILLED_DIE, UNSKILLED = 4, -2


def roll(dealer: TabletopDealer, typed: int, modifier: int = 0) -> Roll:
    return dice.roll(dealer.chance, "", int(dealer.rules.dealer_die[1:]), typed, modifier)


def rig(dealer: TabletopDealer, move: Move) -> None:
    """Roll against the most skilled character at the table."""
    (own, theirs), modifier = dice.read(move.words, 2)
    secrets = dealer.state.secrets
    watcher = max((one for one in dealer.state.characters if one.at_table), key=lambda one: one.sides)
    sides, penalty = (watcher.sides, 0) if watcher.sides else (UNSKILLED_DIE, UNSKILLED)
    contest = Contest(
        roll(dealer, own, modifier + FURTHER_TRY * secrets.tries),
        dice.roll(dealer.chance, watcher.name, sides, theirs, penalty),
    )
    change_secrets(dealer, tries=secrets.tries + 1)
    if contest.outcome == "failure":
        dealer.say("Noticed", f"The dealer rolls {contest}.")
        change(dealer, phase="stopped", stops=(Stop("noticed", watcher.name),), contest=contest)
    else:
        earned = 2 if contest.outcome == "raise" else 1
        change_secrets(dealer, f"Rolled {contest}: a {contest.outcome}.", tricks=secrets.tricks + earned)
        dealer.say("The dealer squares the cards", "Play goes on.")


def play_trick(dealer: TabletopDealer) -> None:
    """Spend a trick on the coming turn, if hiding a card or swapping two gains the house anything."""
    if not dealer.state.secrets.tricks:
        return
    square = sleights.square(dealer)
    ways = [square, sleights.swapped(dealer), *sleights.with_a_card_hidden(dealer)]
    turn = min(ways, key=lambda way: sleights.gain(dealer, way, dealer.stakes))
    if turn != square:
        cost = money(sleights.force(dealer, turn), UNIT)
        deed = f"Hid {turn.hidden}" if turn.hidden else f"Swapped {turn.winner} and {turn.loser}"
        note = f"{deed} on turn {rules.turns_dealt(dealer.seen) + 1}, which gained the house {cost}."
        change_secrets(dealer, note, tricks=dealer.state.secrets.tricks - 1)
