"""Sets a little Markdown (headings, paragraphs, lists, tables and bold) in columns."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tuxedo.window.art.palette import Ink

SIZE = 22
_PITCH = 29
Measure = Callable[[str, bool], float]
"""The width of some text at `SIZE`, plain or bold."""


class Run(NamedTuple):
    text: str
    x: float
    bold: bool = False
    ink: Ink = "ivory"


class Line(NamedTuple):
    runs: list[Run]
    height: float = _PITCH
    heading: bool = False
    ruled: bool = False
    keep: bool = False
    """It must not be the last in a column."""


def columns(markdown: str, wide: float, high: float, measure: Measure) -> list[list[Line]]:
    result: list[list[Line]] = [[]]
    held: list[Line] = []
    for line in _lines(markdown, wide, measure):
        held.append(line)
        if line.keep and sum(each.height for each in held) < high / 2:
            continue
        if sum(each.height for each in (*result[-1], *held)) > high and line.runs:
            result.append([])
        result[-1] += [each for each in held if each.runs or result[-1]]
        held = []
    result[-1] += held
    return result


def _lines(markdown: str, wide: float, measure: Measure) -> Iterator[Line]:
    markdown = re.sub(r"(?m)^(#+ .*)$", r"\n\1\n", markdown.replace("`", ""))
    for block in re.split(r"\n\s*\n", markdown.strip()):
        block = block.strip()
        if block.startswith("#"):
            yield Line([Run(block.lstrip("# "), 0, ink="gold")], 46, heading=True, keep=True)
            continue
        if block.startswith("|"):
            yield from _table(block, wide, measure)
        else:
            for item in filter(None, re.split(r"(?m)^(?=- )", block)):
                indent = 24 * item.startswith("- ")
                for index, runs in enumerate(
                    _wrapped(item[2:] if indent else item, indent, wide - indent, measure)
                ):
                    yield Line([Run("–", 2, ink="gold"), *runs] if indent and not index else runs)
        yield Line([], 13)


def _wrapped(text: str, left: float, wide: float, measure: Measure, ink: Ink = "ivory") -> list[list[Run]]:
    """Lines of runs. Words of one weight stay in one run, so that the font spaces them."""
    lines: list[list[Run]] = [[]]
    x, bold = 0.0, False
    for word in text.split():
        if x and x + measure(" " + word.replace("**", ""), bold or "**" in word) > wide:
            lines.append([])
            x = 0.0
        for index, part in enumerate((" " * bool(x) + word).split("**")):
            bold ^= index > 0
            runs = lines[-1]
            if part and runs and runs[-1].bold == bold:
                runs[-1] = runs[-1]._replace(text=runs[-1].text + part)
            elif part:
                runs.append(Run(part, left + x, bold, "gold" if bold else ink))
            if runs:
                x = runs[-1].x - left + measure(runs[-1].text, runs[-1].bold)
    return lines


def _table(block: str, wide: float, measure: Measure) -> Iterator[Line]:
    rows = [[cell.strip() for cell in row.strip().strip("|").split("|")] for row in block.splitlines()]
    rows = [row for row in rows if not re.fullmatch("[-: ]+", "".join(row))] or [[""]]
    cells = [[row[column] if column < len(row) else "" for row in rows] for column in range(len(rows[0]))]
    widths = _shared([max(measure(cell, False) for cell in column) + 24 for column in cells], wide)
    for number in range(len(rows)):
        set_cells = [
            _wrapped(
                column[number],
                sum(widths[:index]),
                widths[index] - 16,
                measure,
                "ivory" if number else "gold",
            )
            for index, column in enumerate(cells)
        ]
        depth = max(map(len, set_cells))
        for down in range(depth):
            runs = [run for cell in set_cells if down < len(cell) for run in cell[down]]
            last = down == depth - 1
            yield Line(runs, _PITCH + 4 * last, ruled=last, keep=number < len(rows) - 1 or not last)


def _shared(wants: list[float], wide: float) -> list[float]:
    """Column widths: narrow columns get all that they want, and the wide ones share what is left."""
    if sum(wants) <= wide:
        return [want + (wide - sum(wants)) / len(wants) for want in wants]
    widths = list(wants)
    for given, index in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        widths[index] = min(
            wants[index], wide / (len(wants) - given) * (0.8 if given < len(wants) - 1 else 1)
        )
        wide -= widths[index]
    return widths
