"""Ways for a test to make an evening and play it."""

from support import CATALOG
from tools.benchmark.par import moves_for
from tuxedo.evenings import files, judging, programme, review
from tuxedo.evenings.run import Run
from tuxedo.kit import Move

LONG_WAY = """\
name = "The long way home"
idea = "A bad bet can be the right one when time is short."   # optional
purse = 1000
target = 1600
chip = 25
limit = 200
seed = 7

[[courses]]
table = "acey-ducey"
rounds = 6

[[courses]]
table = "punto-banco"
rounds = 6
"""


def course(table, rounds, **more):
    return {"table": table, "rounds": rounds, **more}


def evening(purse, target, limit, *courses, chip=25, catalog=CATALOG, **more):
    sums = {"purse": purse, "target": target, "chip": chip, "limit": limit}
    return files.from_document({"name": "A test", **sums, "courses": list(courses), **more}, "test", catalog)


def moves(*lines):
    return [Move(*line.split(maxsplit=1)) for line in lines]


def after(evening, *lines, deal="", key="1"):
    return Run.begin(evening, key, deal.split()).following(moves(*lines))


def next_moves(run, choose=lambda appraisal: appraisal.best):
    appraisal = judging.appraise(run.moment)
    return moves_for(choose(appraisal)) if appraisal.plays else [Move("deal")]


def played_out(run, **how):
    while not run.moment.over:
        run = run.following(next_moves(run, **how))
    return run


def finish(attempt, **how):
    while not attempt.status.over:
        attempt.play(*next_moves(attempt.run, **how))
    return attempt


def concluded(attempt, **how):
    return attempt.conclude(review.review(finish(attempt, **how).run))


def named(which):
    return programme.find(str(which), CATALOG)


def always_pass(appraisal):
    return appraisal.plays[0]
