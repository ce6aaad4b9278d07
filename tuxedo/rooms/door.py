"""Who may come in: the room's secrets, each guest's own, and the commands that have been received."""

import secrets
from collections.abc import Mapping
from typing import Literal, NamedTuple

Role = Literal["guest", "host", "screen"]

CODE_LENGTH = 6
_CODE_LETTERS = "ACDEFHJKMNPRTUVWXY34679"
"""None of these can be misread as another from across a room."""
_DEVICES_KEPT = 8


def new_secret() -> str:
    """128 random bits."""
    return secrets.token_urlsafe(16)


class Door(NamedTuple):
    link: str
    """Seats a new guest."""
    code: str
    """Does the same, for somebody who must type it. It is short, so wrong guesses have to be limited."""
    host: str
    screen: str
    seats: Mapping[str, str] = {}
    """Each guest's secret, by name."""
    first_devices: Mapping[str, str] = {}
    """The device that each guest joined from, which may have lost the answer that held its secret."""
    receipts: Mapping[str, Mapping[str, int]] = {}
    """By player and device, the number of the last command that changed the room."""
    locked: bool = False

    @staticmethod
    def new() -> "Door":
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
        return Door(new_secret(), code, new_secret(), new_secret())

    def invites(self, secret: str) -> bool:
        return _same(secret, self.link) | _same(as_code(secret), self.code)

    def holder(self, secret: str) -> tuple[Role, str] | None:
        """The role, and for a guest the name, that a secret belongs to."""
        known: list[tuple[str, Role, str]] = [(self.host, "host", ""), (self.screen, "screen", "")]
        known += [(own, "guest", name) for name, own in self.seats.items()]
        return next(iter([(role, name) for own, role, name in known if _same(secret, own)]), None)

    def joined_from(self, device: str) -> list[str]:
        return [name for name, first in self.first_devices.items() if _same(device, first)]

    def with_guest(self, name: str, device: str) -> "Door":
        return self._replace(
            seats={**self.seats, name: new_secret()}, first_devices={**self.first_devices, name: device}
        )

    def without(self, name: str) -> "Door":
        return self._replace(
            seats={other: it for other, it in self.seats.items() if other != name},
            first_devices={other: it for other, it in self.first_devices.items() if other != name},
            receipts={other: it for other, it in self.receipts.items() if other != name},
        )

    def last_received(self, player: str, device: str) -> int:
        return self.receipts.get(player, {}).get(device, 0)

    def with_receipt(self, player: str, device: str, number: int) -> "Door":
        others = [pair for pair in self.receipts.get(player, {}).items() if pair[0] != device]
        latest = dict([*others, (device, number)][-_DEVICES_KEPT:])
        return self._replace(receipts={**self.receipts, player: latest})


def as_code(typed: str) -> str:
    """A code may be typed in lower case, and with a space or a hyphen in it."""
    return typed.upper().replace(" ", "").replace("-", "")


def _same(offered: str, secret: str) -> bool:
    return secrets.compare_digest(offered.encode(errors="replace"), secret.encode())
