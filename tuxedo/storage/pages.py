"""Writes a game's page as HTML, to print from a browser or paste into a document."""

from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from tuxedo.kit import Page, Refusal
from tuxedo.storage import disk

_STYLE = (
    "body{font-family:Georgia,serif;line-height:1.4;max-width:46em;margin:2em auto;padding:0 1em}"
    "p,td{white-space:pre-wrap;margin:.3em 0}table{border-collapse:collapse;width:100%}"
    "td,th{border:1px solid #888;padding:.3em .6em;text-align:left;vertical-align:top}"
)


def write(page: Page, folder: Path, stem: str) -> Path:
    """Under the first name that is free, so that no page ever replaces another."""
    data = as_html(page).encode()
    paths = (folder / f"{stem}-{number}.html" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return next(path for path in paths if _created(path, data))
    except OSError as error:
        raise Refusal(f"The page could not be saved in {folder}: {disk.reason(error)}.") from error


def _created(path: Path, data: bytes) -> bool:
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        return False
    except OSError:
        disk.remove(path)
        raise
    return True


def as_html(page: Page) -> str:
    html = Element("html", lang="en")
    head, body = SubElement(html, "head"), SubElement(html, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "style").text = _STYLE
    SubElement(head, "title").text = SubElement(body, "h1").text = page.title
    for heading, lines, rows in page.sections:
        SubElement(body, "h2").text = heading
        for line in lines:
            SubElement(body, "p").text = line
        if rows:
            table = SubElement(body, "table")
            for number, cells in enumerate(rows):
                row = SubElement(table, "tr")
                for cell in cells:
                    SubElement(row, "td" if number else "th", dir="auto").text = cell
    for block in body:
        block.tail = "\n"
    return f"<!DOCTYPE html>\n{tostring(html, 'unicode', method='html')}\n"
