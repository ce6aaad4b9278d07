"""A game's instructions as plain text."""

import textwrap
from collections.abc import Iterator
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from tuxedo.kit import Capital, sentences

_WIDTH = 79
_FOR_THE_WINDOW = "keys"


class Block(NamedTuple):
    kind: Literal["heading", "paragraph", "list", "table"]
    rows: list[list[str]]
    """A table's cells; each item of a list, after its number if it has one; or else the one text."""


def outline(markdown: str) -> list[Block]:
    """The page's plain words, without the section on the window's keys."""
    blocks: list[Block] = []
    skipping = False
    for node in Node(MarkdownIt("js-default").parse(markdown)).children:
        if node.type == "heading":
            skipping = _plain(node).lower() == _FOR_THE_WINDOW
        if not skipping:
            blocks.append(_read(node))
    return blocks


def _read(node: Node) -> Block:
    if node.type == "table":
        return Block(
            "table", [list(map(_plain, row.children)) for it in node.children for row in it.children]
        )
    if node.type in ("bullet_list", "ordered_list"):
        return Block("list", [[item.info, _plain(item)] for item in node.children])
    return Block("heading" if node.type == "heading" else "paragraph", [[_plain(node)]])


def in_text(markdown: str, spoken: bool) -> list[str]:
    """A voice pauses at a line's end, so it gets no wrapping."""
    return [line for block in outline(markdown) for line in _lines(block, spoken)]


def _lines(block: Block, spoken: bool) -> Iterator[str]:
    if block.kind == "heading":
        yield sentences(block.rows[0][0])
        return
    if block.kind == "table":
        yield from _table(block.rows, spoken)
    elif block.kind == "list":
        for number, item in block.rows:
            yield from _wrapped(item, spoken, f"{number}. " if number else "- ")
    else:
        yield from _wrapped(block.rows[0][0], spoken)
    yield ""


def _table(rows: list[list[str]], spoken: bool) -> Iterator[str]:
    """In columns where they fit; otherwise a row at a time, with each cell under its heading's name."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    if not spoken and sum(widths) + 2 * len(widths) <= _WIDTH:
        yield from ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return
    for row in rows[1:]:
        cells = [f"{name}: {cell}" for name, cell in zip(rows[0], row, strict=True) if cell]
        yield from _wrapped(sentences(Capital("; ".join(cells))), spoken, "- ")


def _wrapped(text: str, spoken: bool, bullet: str = "") -> list[str]:
    if spoken:
        return [text]
    hanging = " " * len(bullet)
    return textwrap.wrap(
        text, _WIDTH, initial_indent=bullet, subsequent_indent=hanging, break_on_hyphens=False
    )


def _plain(node: Node) -> str:
    leaves = (leaf for leaf in node.walk() if not leaf.children)
    pieces = (" " if leaf.type.endswith("break") else leaf.content for leaf in leaves)
    if node.children and not any(child.type == "inline" for child in node.children):
        return " ".join(map(_plain, node.children))
    return " ".join("".join(pieces).split())
