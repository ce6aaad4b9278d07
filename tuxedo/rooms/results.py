"""A room's results, as a table that can be printed or saved for a spreadsheet."""

import csv
import io
from typing import NamedTuple

from tuxedo.kit import money
from tuxedo.rooms.shared_table import SharedTable
from tuxedo.storage.spreadsheet import as_text


class Cell(NamedTuple):
    shown: str
    """For a person: `$1,250`."""
    value: str
    """For a spreadsheet: `1250.00`."""


class Results(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    def as_csv(self) -> str:
        text = io.StringIO()
        csv.writer(text).writerows([self.columns, *([cell.value for cell in row] for row in self.rows)])
        return text.getvalue()

    def in_lines(self) -> list[str]:
        """A sentence for each row, which reads well aloud: `Ann: place 1, purse $1,250.`"""
        lines = []
        for name, *figures in self.rows:
            told = [
                f"{column} {it.shown}"
                for column, it in zip(self.columns[1:], figures, strict=True)
                if it.shown
            ]
            lines.append(f"{name.shown}: {', '.join(told)}.")
        return [self.title, *(lines or ["Nobody has played yet."])]


def words(text: str) -> Cell:
    return Cell(text, as_text(text))


def number(figure: int) -> Cell:
    return Cell(f"{figure:,}", str(figure))


def sum_of(cents: int, unit: str = "", signed: bool = False) -> Cell:
    return Cell(money(cents, unit, signed=signed), f"{cents / 100:.2f}")


def of_table(table: SharedTable) -> Results:
    now = table.overview()
    rows = [
        (
            words(player.name),
            number(player.place),
            sum_of(player.cents + player.staked, now.unit),
            sum_of(player.net, now.unit, signed=True),
            number(table.accounts[player.name].rounds),
        )
        for player in now.standings
    ]
    rounds = f"{now.played:,}{f' of {now.rounds:,}' * bool(now.rounds)}"
    title = f"{table.host.table.view.table.name}, after {rounds} round{'s' * (rounds != '1')}."
    return Results(title, ("name", "place", "purse", "net", "rounds"), tuple(rows))
