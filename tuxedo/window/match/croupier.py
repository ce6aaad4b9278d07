"""What the croupier's line says at a match, where the rival's bets matter as much as the player's."""

from collections.abc import Sequence

from tuxedo.client.announcements import stake_in_words, stake_label
from tuxedo.evenings.match import words
from tuxedo.kit import Capital, Message, Options, Settled, Stake, money, sentences
from tuxedo.window.match.band import Sight


def sentence(sight: Sight, results: Sequence[Settled], options: Options, said: str) -> str:
    """After a move. `results` has the player's bet if that was decided, and `said` is the table's own."""
    bet = rivals_bet(sight, options)
    if not results:
        return said if bet in said else sentences(said, bet)
    mine = _outcome("You", "", results[-1].stake, results[-1].gain, options)
    question = verdict(sight) if sight.now.over else "" if options.prompt == bet else options.prompt
    return sentences(mine, rivals_result(sight, options), rivals_bet(sight, options, "now "), question)


def verdict(sight: Sight) -> str:
    return f"You {'win' if sight.now.won else 'lose'} the match"


def rivals_bet(sight: Sight, options: Options, when: str = "") -> str:
    """Empty unless it is waiting for the player's answer."""
    waits = options.prompt and sight.now.betting and sight.now.rival_bet
    return words.rivals_bet(sight.now, when) if waits else ""


def rivals_result(sight: Sight, options: Options, dated: bool = False) -> str:
    """Of the last deal. Speech repeats no line, so a `dated` one names its round."""
    now, rival = sight.now, sight.rival
    waiting = now.stage == "result"
    if not (stake := now.rival_bet if waiting else rival.last_stake):
        return ""
    told = _outcome(rival.title, "s", stake, words.rivals_gain(now, rival), options)
    return Message("{} in round {}", told, now.round + waiting) if dated else told


def _outcome(who: str, ending: str, stake: Stake, gain: int, options: Options) -> str:
    """`ending` is that of the verb."""
    if not gain:
        return Message("{} keep{} {}", Capital(who), ending, stake_in_words(stake, options))
    verb = ("win" if gain > 0 else "lose") + ending
    return Message("{} {} {} on {}", Capital(who), verb, money(abs(gain)), stake_label(stake, options))
