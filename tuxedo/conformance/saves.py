"""Checks that a table comes back from the save as it was."""

import re

from tuxedo.conformance.fairness import require
from tuxedo.engine.books import Books
from tuxedo.engine.catalog import Listing
from tuxedo.engine.host import TableHost
from tuxedo.storage import savefile
from tuxedo.storage.saved_table import from_record, to_record

_PLAIN_VALUE = re.compile(rb'"[\w ?-]*"|\d+')


class SaveCheck:
    """Parsing TOML is slow, so a save is parsed only if it has a line unlike any that was parsed before."""

    def __init__(self) -> None:
        self._parsed: set[bytes] = set()
        """Lines, without their digits and their strings of plain words."""

    def check(self, listing: Listing, host: TableHost, books: Books) -> Books:
        """Gives the books with the table in them. Reading a table back also counts its cards."""
        books = books._replace(tables={listing.table.id: to_record(host.table)})
        require(books == books.balanced(), "pot, stakes and house bank do not add up to the money bought")
        try:
            loaded = self._through_text(books)
            restored = from_record(listing, loaded.tables[listing.table.id], host.people)
        except (ValueError, TypeError) as error:
            raise AssertionError(f"the table cannot be saved and loaded: {error}") from error
        require((loaded, restored) == (books, host.table), "saving and loading changed the table")
        return books

    def _through_text(self, books: Books) -> Books:
        data = savefile.encode(books)
        lines = set(_PLAIN_VALUE.sub(b"", data).splitlines())
        if lines <= self._parsed:
            return books
        self._parsed |= lines
        return savefile.decode(data).books
