"""Notices, while the player sits idle, that the save has been edited or deleted."""

from tuxedo.kit import Refusal
from tuxedo.session.session import Session

_EVERY = 0.5


class SaveWatch:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._wait = _EVERY
        self._glimpsed: list[bytes | None] = []
        self._complaint = ""

    def noticed(self, seconds: float) -> bool:
        """Whether the house has just taken up a changed save."""
        self._wait -= seconds
        store = self._session.store
        if store is None or self._wait > 0:
            return False
        self._wait = _EVERY
        try:
            before, self._glimpsed = self._glimpsed, [store.file.read()] if store.is_stale() else []
            # An editor empties or removes a file on the way to saving it, so a change must hold still.
            changed = bool(before) and before == self._glimpsed and self._session.refresh()
        except Refusal as refusal:
            if str(refusal) != self._complaint:
                self._complaint = str(refusal)
                self._session.tell(self._complaint)
            return False
        if changed:
            self._complaint = ""
        return changed
