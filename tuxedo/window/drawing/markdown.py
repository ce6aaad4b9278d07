"""Lays Markdown out in columns: headings, paragraphs, lists, tables and bold."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from tuxedo.art.palette import Ink

SIZE = 22
_PITCH = 29
Measure = Callable[..., float]
"""The width of some text at `SIZE`. It takes `bold` by name."""


class TextSpan(NamedTuple):
    text: str
    x: float
    bold: bool = False
    ink: Ink = "ivory"


class TextLine(NamedTuple):
    spans: list[TextSpan]
    height: float = _PITCH
    heading: bool = False
    ruled: bool = False
    keep: bool = False
    """It must not be the last in a column."""
    aloud: str = ""
    """On the first line of a heading, a paragraph, an item or a row: the whole of it."""


def columns(markdown: str, wide: float, high: float, measure: Measure) -> list[list[TextLine]]:
    result: list[list[TextLine]] = [[]]
    held: list[TextLine] = []
    page = Node(MarkdownIt("js-default").parse(markdown))
    for line in (line for block in page.children for line in _block(block, wide, measure)):
        held.append(line)
        if line.keep and sum(each.height for each in held) < high / 2:
            continue
        if sum(each.height for each in (*result[-1], *held)) > high and line.spans:
            result.append([])
        result[-1] += [each for each in held if each.spans or result[-1]]
        held = []
    result[-1] += held
    return result


def _block(block: Node, wide: float, measure: Measure) -> Iterator[TextLine]:
    if block.type == "heading":
        words = _plain(block)
        yield TextLine([TextSpan(words, 0, ink="gold")], 46, heading=True, keep=True, aloud=words)
        return
    if block.type == "table":
        yield from _table([row.children for part in block.children for row in part.children], wide, measure)
    elif block.type in ("bullet_list", "ordered_list"):
        for item in block.children:
            first, *rest = _wrapped(item, 24, wide - 24, measure)
            yield TextLine([TextSpan(item.info or "–", 2, ink="gold"), *first], aloud=_plain(item))
            yield from map(TextLine, rest)
    else:
        first, *rest = _wrapped(block, 0, wide, measure)
        yield TextLine(first, aloud=_plain(block))
        yield from map(TextLine, rest)
    yield TextLine([], 13)


def _letters(node: Node, bold: bool = False) -> Iterator[tuple[str, bool]]:
    """Each character under a node, and whether it is bold."""
    for child in node.children:
        yield from _letters(child, bold or node.type == "strong")
    if not node.children and node.token:
        yield from ((letter, bold) for letter in node.content)
    if node.type in ("softbreak", "hardbreak", "paragraph"):
        yield " ", bold


def _plain(node: Node) -> str:
    return "".join(letter for letter, _ in _letters(node))


def _wrapped(
    node: Node, left: float, wide: float, measure: Measure, ink: Ink = "ivory"
) -> list[list[TextSpan]]:
    """Lines of spans. Words of one weight stay in one span, so that the font spaces them."""
    lines: list[list[TextSpan]] = [[]]
    x, space = 0.0, (" ", False)
    for is_space, group in groupby(_letters(node), lambda letter: letter[0].isspace()):
        word = list(group)
        if is_space:
            space = " ", word[0][1]
            continue
        if x and x + measure(" " + "".join(letter for letter, _ in word), bold=word[0][1]) > wide:
            lines.append([])
            x = 0.0
        for bold, alike in groupby([space, *word] if x else word, lambda letter: letter[1]):
            spans, part = lines[-1], "".join(letter for letter, _ in alike)
            if spans and spans[-1].bold == bold:
                spans[-1] = spans[-1]._replace(text=spans[-1].text + part)
            else:
                spans.append(TextSpan(part, left + x, bold, "gold" if bold else ink))
            x = spans[-1].x - left + measure(spans[-1].text, bold=bold)
    return lines


def _table(rows: list[list[Node]], wide: float, measure: Measure) -> Iterator[TextLine]:
    wants = [max(measure(_plain(cell)) for cell in column) + 24 for column in zip(*rows, strict=True)]
    widths = _column_widths(wants, wide)
    for number, row in enumerate(rows):
        ink: Ink = "ivory" if number else "gold"
        wrapped_cells = [
            _wrapped(cell, sum(widths[:at]), widths[at] - 16, measure, ink) for at, cell in enumerate(row)
        ]
        depth = max(map(len, wrapped_cells))
        for down in range(depth):
            spans = [span for cell in wrapped_cells if down < len(cell) for span in cell[down]]
            last = down == depth - 1
            keep, aloud = number < len(rows) - 1 or not last, "" if down else _row_aloud(rows[0], row)
            yield TextLine(spans, _PITCH + 4 * last, ruled=last, keep=keep, aloud=aloud)


def _row_aloud(headings: list[Node], row: list[Node]) -> str:
    """In a wide table each cell comes with its heading, since the ear cannot glance up."""
    first, *rest = map(_plain, row)
    if len(rest) < 2:
        return ": ".join([first, *rest])
    named = [f"{_plain(heading)} {cell}" for heading, cell in zip(headings[1:], rest, strict=True) if cell]
    return "" if row is headings else f"{first}: {'; '.join(named)}"


def _column_widths(wants: list[float], wide: float) -> list[float]:
    """Column widths: narrow columns get all that they want, and the wide ones share what is left."""
    if sum(wants) <= wide:
        return [want + (wide - sum(wants)) / len(wants) for want in wants]
    widths = list(wants)
    for given, index in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        share = wide / (len(wants) - given) * (0.8 if given < len(wants) - 1 else 1)
        widths[index] = min(wants[index], share)
        wide -= widths[index]
    return widths
