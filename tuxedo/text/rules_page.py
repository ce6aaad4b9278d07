"""A game's instructions as plain text."""

import textwrap
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from tuxedo.kit import Capital, sentences

_WIDTH = 79
_FOR_THE_WINDOW = "keys"


def in_text(markdown: str, spoken: bool) -> list[str]:
    """Without the section on the window's keys. A voice pauses at a line's end, so it gets no wrapping."""
    lines: list[str] = []
    skipping = False
    for block in Node(MarkdownIt("js-default").parse(markdown)).children:
        if block.type == "heading":
            skipping = _plain(block).lower() == _FOR_THE_WINDOW
        if not skipping:
            lines += [*_block(block, spoken), *([] if block.type == "heading" else [""])]
    return lines


def _block(block: Node, spoken: bool) -> Iterator[str]:
    if block.type == "heading":
        yield sentences(_plain(block))
    elif block.type == "table":
        rows = [list(map(_plain, row.children)) for part in block.children for row in part.children]
        yield from _table(rows, spoken)
    elif block.type in ("bullet_list", "ordered_list"):
        for item in block.children:
            yield from _wrapped(_plain(item), spoken, f"{item.info}. " if item.info else "- ")
    else:
        yield from _wrapped(_plain(block), spoken)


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
