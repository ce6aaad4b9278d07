"""What a client may send: one JSON object to a WebSocket message. docs/architecture.md has the protocol."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tuxedo.kit import Refusal, quoted

_LARGEST = 2**53


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Hello(_Message):
    """The first message on every connection."""

    type: Literal["hello"]
    secret: str
    """From a link, or the short code."""
    device: str = Field(min_length=16, max_length=64)
    """Random, and kept for as long as the client numbers its commands from the same count."""
    name: str = ""
    text: bool = False
    """The client shows lines of text, and not the page."""
    spoken: bool = False


class Line(_Message):
    """A command, as it would be typed."""

    type: Literal["line"]
    n: int = Field(gt=0, lt=_LARGEST)
    """Counts up on each device, so that a command that is sent again is not made again."""
    stamp: int = Field(ge=0, lt=_LARGEST)
    """The round that it is meant for, as the server last named it."""
    line: str


class Ping(_Message):
    type: Literal["ping"]


_ANY = TypeAdapter[Hello | Line | Ping](Annotated[Hello | Line | Ping, Field(discriminator="type")])


def read(data: str | bytes) -> Hello | Line | Ping:
    try:
        return _ANY.validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = f" in {quoted(str(first['loc'][-1]))}" if first["loc"] else ""
        raise Refusal(f"That message is not one that a room understands ({first['type']}{where}).") from None
