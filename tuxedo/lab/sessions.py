"""Runs an experiment with betting systems, reporting as it goes."""

from collections.abc import Generator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import closing

from tuxedo.analysis.batches import check_picklable, run_batches
from tuxedo.kit import quoted
from tuxedo.lab.batch import Batch, batch_size
from tuxedo.lab.experiment import Experiment
from tuxedo.lab.results import Runs, Sums


def reports(
    experiment: Experiment, cores: int | None = None, executor: Executor | None = None, finals: bool = True
) -> Generator[tuple[float, Runs | None], None, None]:
    """The share that is done and the results so far, until they are whole.

    Those are of the sessions that have finished or, until some have, of the first ones cut short.
    Without `finals` no `final_cents` is kept, so the memory does not grow with the sessions either.
    """
    size, sessions = batch_size(experiment), experiment.sessions
    starts = range(0, sessions, size)
    if executor is None:
        cores = min(cores or 1, len(starts))
    if isinstance(executor, ProcessPoolExecutor) or (executor is None and cores != 1):
        for name, system in experiment.systems.items():
            check_picklable(system, f"The system {quoted(name)}")
    batches = (Batch(experiment, start, min(size, sessions - start)) for start in starts)
    totals: list[Sums] = []
    with closing(run_batches(batches, cores, executor)) as stretches:
        for finished, in_hand in stretches:
            for batch in finished:
                sums = batch.sums if finals else [it._replace(finals=()) for it in batch.sums]
                totals = list(map(Sums.plus, totals, sums)) if totals else sums
            done = sum(batch.done for batch in in_hand)
            if totals:
                yield (totals[0].tally.trials + done) / sessions, Runs(experiment, totals, experiment.rounds)
            else:
                first = in_hand[0]
                yield done / sessions, Runs(experiment, first.sums, first.round) if first.sums else None
