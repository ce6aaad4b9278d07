"""A room's results, as a table that can be printed or saved for a spreadsheet."""

import csv
import io
from functools import lru_cache
from typing import NamedTuple

from tuxedo.engine.figures import likelihood, signed
from tuxedo.evenings import judging
from tuxedo.kit import money
from tuxedo.rooms.classroom import MOST_PUPILS, Classroom, Work
from tuxedo.rooms.shared_table import SharedTable
from tuxedo.storage.spreadsheet import as_text

_CLASS_COLUMNS = (
    *("name", "won", "rounds", "purse", "par", "cost", "luck", "accuracy", "stars"),
    *("finished", "hinted"),
)


class Cell(NamedTuple):
    shown: str
    """For a person: `$1,250`."""
    value: str
    """For a spreadsheet: `1250.00`."""


class Row(NamedTuple):
    """Two lists, since a class's rows are saved with every move and a pair for each cell is slow to write."""

    shown: tuple[str, ...]
    values: tuple[str, ...]

    @staticmethod
    def of(*cells: Cell) -> "Row":
        return Row(*zip(*cells, strict=True))


class Results(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]

    def as_csv(self) -> str:
        text = io.StringIO()
        csv.writer(text).writerows([self.columns, *(row.values for row in self.rows)])
        return text.getvalue()

    def in_lines(self) -> list[str]:
        """A sentence for each row, which reads well aloud: `Ann: place 1, purse $1,250.`"""
        lines = []
        for name, *figures in (row.shown for row in self.rows):
            told = [f"{column} {it}" for column, it in zip(self.columns[1:], figures, strict=True) if it]
            lines.append(f"{name}: {', '.join(told)}.")
        return [self.title, *(lines or ["Nobody has played yet."])]


def words(text: str) -> Cell:
    return Cell(text, as_text(text))


def number(figure: int) -> Cell:
    return Cell(f"{figure:,}", str(figure))


@lru_cache(maxsize=1024)  # The results are saved with every move, and few of them change.
def sum_of(cents: int, unit: str = "", with_sign: bool = False) -> Cell:
    return Cell(money(cents, unit, signed=with_sign), f"{cents / 100:.2f}")


def of_table(table: SharedTable) -> Results:
    now = table.overview()
    rows = [
        Row.of(
            words(player.name),
            number(player.place),
            sum_of(player.cents + player.staked, now.unit),
            sum_of(player.net, now.unit, with_sign=True),
            number(table.accounts[player.name].rounds),
        )
        for player in now.standings
    ]
    rounds = f"{now.played:,}{f' of {now.rounds:,}' * bool(now.rounds)}"
    title = f"{table.host.table.view.table.name}, after {rounds} round{'s' * (rounds != '1')}."
    return Results(title, ("name", "place", "purse", "net", "rounds"), tuple(rows))


def of_class(room: Classroom) -> Results:
    """Each guest's first attempt. For one that is not finished, the figures are those so far."""
    marks = [work.mark for work in room.works.values()]
    finished, won = sum([mark.finished for mark in marks]), sum([mark.won for mark in marks])
    par = likelihood(judging.par(room.evening))
    title = f"{room.evening.name}: {finished} of {len(marks)} finished, and {won} won. Par is {par}."
    rows = [_row(name, room.works[name]) for name in sorted(room.works, key=str.casefold)]
    return Results(title, _CLASS_COLUMNS, tuple(rows))


def of_choices(room: Classroom) -> Results:
    """Every choice in every first attempt."""
    rows = [
        Row.of(
            words(name),
            number(choice.decision.moment.round + 1),
            words(choice.decision.moment.course.listing.table.id),
            sum_of(choice.decision.moment.purse),
            _chance(choice.chance),
            words(choice.made),
            words(choice.best),
            _points(choice.cost),
        )
        for name in sorted(room.works, key=str.casefold)
        for choice in room.works[name].mark.choices
    ]
    columns = ("name", "round", "table", "purse", "chance", "made", "best", "cost")
    return Results(f"{room.evening.name}: every choice.", columns, tuple(rows))


@lru_cache(maxsize=2 * MOST_PUPILS)  # Every move saves the whole class's results.
def _row(name: str, work: Work) -> Row:
    mark, score, unknown = work.mark, work.mark.score, Cell("", "")
    return Row.of(
        words(name),
        _yes_or_no(mark.won) if mark.finished else unknown,
        number(mark.rounds),
        sum_of(mark.purse),
        _chance(score.par),
        _points(score.cost),
        Cell(signed(100 * score.luck, ".1f"), repr(score.luck)),
        Cell(f"{score.percent}%", repr(score.accuracy)),
        number(mark.stars) if mark.finished else unknown,
        _yes_or_no(mark.finished),
        _yes_or_no(mark.hinted),
    )


def _chance(chance: float) -> Cell:
    return Cell(likelihood(chance), repr(chance))


def _points(chance: float) -> Cell:
    return Cell(f"{100 * chance:.1f}", repr(chance))


def _yes_or_no(fact: bool) -> Cell:
    return Cell("yes", "true") if fact else Cell("no", "false")
