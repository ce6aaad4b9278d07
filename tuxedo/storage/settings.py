"""The player's preferences, in a file of their own so that they outlive a pot."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tuxedo.kit import quoted
from tuxedo.storage import disk, toml_reader
from tuxedo.storage.toml_reader import SIZE_LIMIT, BadLine, Damaged

_SLIPS = 5
_FAULTS_TOLD = 20
WINDOW_LIMIT = 16_384


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", defer_build=True)

    sound: bool = True
    volume: int = Field(default=7, ge=1, le=10)
    speed: int = Field(default=3, ge=1, le=5)
    card_colour: int = Field(default=0, ge=0, le=5)
    four_colour: bool = False
    mono: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    squeeze: bool = True
    cardcount: bool = False
    odds: bool = False
    spoken: bool = False
    """Text mode uses words that can be read aloud."""
    speech: bool = False
    """The window speaks."""
    window_width: int = Field(default=0, ge=0, le=WINDOW_LIMIT)
    window_height: int = Field(default=0, ge=0, le=WINDOW_LIMIT)
    """With either at 0, the window has its default size."""
    maximised: bool = False
    visited: list[str] = []
    """The tables whose newcomer's prompt has been shown."""
    rules: dict[str, dict[str, Any]] = {}
    """Changed house rules, by table."""


class Preferences:
    """The saved settings, with this run's command-line letters laid over them."""

    def __init__(self, path: Path | None, this_run: dict[str, Any] | None = None, keep: bool = True) -> None:
        self._path, self._keep, self._this_run = path, keep, this_run or {}
        self._saved: Settings
        self._text = ""
        self.faults = self._read()
        """What was wrong with the file when it was first read."""
        self.now: Settings = self._saved.model_copy(update=self._this_run)

    def change(self, **changes: Any) -> str:
        """Change settings for good. Gives a notice, or "". If they cannot be saved they hold for this run."""
        return self._change(lambda: changes)

    def change_rule(self, table_id: str, name: str, value: object) -> str:
        def changes() -> dict[str, Any]:
            rules = (self.now if "rules" in self._this_run else self._saved).rules
            others = {
                key: old for key, old in rules.get(table_id, {}).items() if plain_key(key) != plain_key(name)
            }
            return {"rules": rules | {table_id: others | {name: value}}}

        return self._change(changes)

    def line_of(self, *path: str) -> int:
        return toml_reader.line_of(self._text, *path)

    def _change(self, wanted: Callable[[], dict[str, Any]]) -> str:
        # The others may have been edited meanwhile.
        faults = self._read() if self._path and self._keep else []
        changes, notices = wanted(), [fault for fault in faults if fault not in self.faults]
        self._saved = Settings.model_validate(dict(self._saved) | changes)
        self._this_run = {name: value for name, value in self._this_run.items() if name not in changes}
        self.now = self._saved.model_copy(update=self._this_run)
        if not (self._path and self._keep):
            return ""
        text = tomli_w.dumps(self._saved.model_dump())
        if "#" in self._text:
            from tuxedo.storage.toml_lines import with_comments

            text = with_comments(text, self._text)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if faults:
                notices.append(f"The settings as you left them are kept as {disk.copy_aside(self._path)}.")
            disk.write(text.encode(), self._path)
        except OSError as error:
            self._keep = False
            notices.append(f"Settings cannot be saved ({disk.reason(error)}), so they last for this run.")
        return " ".join(notices)

    def _read(self) -> list[str]:
        """Read the file afresh, and give what was wrong with it."""
        try:
            data = disk.read(self._path, SIZE_LIMIT) if self._path else None
            if len(data or b"") > SIZE_LIMIT:
                raise Damaged(f"it is larger than {SIZE_LIMIT // 1024} KB")
            self._text, values, faults = _parse(toml_reader.decode(data or b""))
            self._saved, refused = _validated(values, self._text)
        except (Damaged, OSError) as error:
            self._saved, cause = Settings(), disk.reason(error) if isinstance(error, OSError) else error
            return [f"The settings in {self._path} cannot be read, so the defaults hold: {cause}."]
        return faults + refused


def plain_key(key: str) -> str:
    """One spelling for `Cat Hop`, `cat-hop` and `cat_hop`."""
    return "_".join(key.lower().replace("-", " ").split())


def _parse(text: str) -> tuple[str, dict[str, Any], list[str]]:
    """Blank a few lines that cannot be read, so that one slip does not cost every setting."""
    # Text that is pasted from a web page has no-break spaces in it.
    lines, faults = text.replace("\u00a0", " ").split("\n"), list[str]()
    while True:
        try:
            text = "\n".join(lines)
            return text, _respelt(toml_reader.parse(text), text), faults
        except BadLine as bad:
            if len(faults) == _SLIPS:
                raise
            line, lines[bad.number - 1] = lines[bad.number - 1].strip(), ""
            trouble = _spelling(line) or bad.cause
            faults.append(f"Line {bad.number} of the settings, {quoted(line)}, is passed over: it {trouble}.")


def _spelling(line: str) -> str:
    """Advice for a value that is a bare word."""
    found = re.fullmatch(r"\w[^=]*=\s*([A-Za-z][\w-]{0,40})\s*(#.*)?", line)
    if not found or found[1] in ("true", "false"):
        return ""
    if found[1].lower() in ("true", "false"):
        return f"should say {found[1].lower()}, in small letters"
    return f'needs a number, true, false or a word in quotes, such as "{found[1]}"'


def _respelt(values: dict[str, Any], text: str) -> dict[str, Any]:
    """Names are read as on the command line: in any case, and with spaces, hyphens or underscores."""
    values = toml_reader.respelt(values, text, spelling=plain_key)
    if isinstance(tables := values.get("rules"), dict):
        values["rules"] = toml_reader.respelt(
            tables, text, "rules", spelling=lambda key: plain_key(key).replace("_", "-")
        )
    return values


def _validated(values: dict[str, Any], text: str) -> tuple[Settings, list[str]]:
    """With what is wrong left out, and a sentence for each."""
    for name, field in Settings.model_fields.items():
        if isinstance(values.get(name), str):  # A number or a switch in quotes is still that.
            with suppress(ValidationError):
                values[name] = TypeAdapter(field.annotation or object).validate_python(values[name])
    try:
        return Settings.model_validate(values), []
    except ValidationError as error:
        problems = {
            item["loc"][: 2 if item["loc"][0] == "rules" else 1]: item["msg"] for item in error.errors()
        }
    faults: list[str] = []
    for path, problem in problems.items():
        del (values["rules"] if len(path) > 1 else values)[str(path[-1])]
        fate = f"falls back to its default ({problem.lower()})"
        if path[0] not in Settings.model_fields:
            fate = "is not one that Tuxedo has"
        elif len(path) > 1:
            fate = "is under [rules], where only tables belong; a setting goes above the first section"
        if len(faults) < _FAULTS_TOLD:
            faults.append(
                f"Line {toml_reader.line_of(text, *path)}: the setting {quoted(str(path[-1]))} {fate}."
            )
    if len(problems) > _FAULTS_TOLD:
        faults.append(f"{len(problems) - _FAULTS_TOLD:,} more settings are passed over.")
    return Settings.model_validate(values), faults
