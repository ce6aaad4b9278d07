"""Ways for a test to make a match and play it."""

import re
from functools import cache

from evenings.playing import moves
from support import CATALOG
from tuxedo.evenings import files, guide, judging, review
from tuxedo.evenings.attempt import begin_run
from tuxedo.kit import Move

EXAMPLE = """\
name = "The Professor's chair"
rival = "professor"
purse = 300
chip = 25
limit = 125
favours = ["misdeal"]

[[courses]]
table = "punto-banco"
rounds = 6
spots = ["player", "banker"]
rules = { no_commission = true }
"""
TABLES = {
    "punto": {"table": "punto-banco", "spots": ["player", "banker"], "rules": {"no_commission": True}},
    "with-tie": {"table": "punto-banco", "rules": {"no_commission": True}},
    "rouge": {"table": "rouge-et-noir", "spots": ["noir", "rouge"]},
    "acey": {"table": "acey-ducey"},
}
PLAYER_WINS, BANKER_WINS, TIE = "9S KS KH KD", "KS 9S KH KD", "9S 9H KH KD"
DRAGON = "6S KS KH KD 7S"
"""Banker wins with three cards that make 7, which with no commission only gives its bets back."""


@cache
def match(rival, rounds, favours="", at="punto", **sums):
    """`at` may name several tables, each of which has so many rounds."""
    courses = [TABLES[name] | {"rounds": rounds} for name in at.split()]
    terms = {"name": "A match", "purse": 300, "chip": 25, "limit": 125, "courses": courses}
    return files.from_document(terms | sums | {"rival": rival, "favours": favours.split()}, "test", CATALOG)


def after(evening, *lines, deal="", key="1"):
    return begin_run(evening, key, deal.split()).following(moves(*lines))


def with_deal(move):
    return [move, Move("deal")] if move.verb == "bet" else [move]


def best(moment):
    return with_deal(review.hint(moment).move)


def worst(moment):
    plays = judging.appraise(moment).plays
    return with_deal(min(plays, key=lambda play: play.worth).move) if plays else [Move("deal")]


def played_out(run, choose=best):
    while not run.moment.over:
        run = run.following(choose(run.moment))
    return run


def as_guided(run):
    said = guide.sentence(run)
    if bet := re.search(r"Put \$(\d+) on (\w+)", said):
        return [Move.bet(bet[2].lower(), int(bet[1]))]
    if favour := re.search(r"(take|spend) ([A-Z][a-z ]+)\.", said):
        name = favour[2].lower().replace(" ", "-")
        return [Move("take", name) if favour[1] == "take" else Move(name)]
    if spot := re.search(r"slide the bet to (\w+)", said):
        return [Move("quick-hand", spot[1].lower())]
    return [Move("keep" if "let it stand" in said else "end" if "end the match" in said else "deal")]
