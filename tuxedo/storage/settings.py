"""The player's preferences, in a file of their own so that they outlive a pot."""

import re
from collections.abc import MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tuxedo.kit import quoted
from tuxedo.storage import toml_reader
from tuxedo.storage.data_file import DataFile, Loaded, SaveError
from tuxedo.storage.toml_reader import BadLine, normalise_keys
from tuxedo.storage.toml_reader import plain_key as plain_key

_BAD_LINES_SKIPPED = 5
_FAULTS_NAMED = 20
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


class _Decoded(NamedTuple):
    settings: Settings
    faults: list[str]
    """A sentence for each line that was passed over."""
    text: str = ""
    """The file without the lines that are not TOML."""


class Preferences:
    """The saved settings, with this run's command-line letters laid over them."""

    def __init__(self, path: Path | None, this_run: dict[str, Any] | None = None, keep: bool = True) -> None:
        """Without a path or without `keep`, changes last only for this run."""
        file = DataFile("The settings file", path, _decode) if path else None
        self._file, self._this_run = file if keep else None, this_run or {}
        self._saved, self.faults, self._text = _load(file)
        self.now: Settings = self._saved.model_copy(update=self._this_run)

    def change(self, **changes: Any) -> str:
        """Change settings for good. Returns a notice, or "". Unsaved, they hold for this run."""
        return self._change(self._reload(), changes)

    def change_rule(self, table_id: str, name: str, value: object) -> str:
        faults = self._reload()
        rules = (self.now if "rules" in self._this_run else self._saved).rules
        others = {key: it for key, it in rules.get(table_id, {}).items() if plain_key(key) != plain_key(name)}
        return self._change(faults, {"rules": rules | {table_id: others | {name: value}}})

    def line_of(self, *path: str) -> int:
        return toml_reader.line_of(self._text, *path)

    def _reload(self) -> list[str]:
        """Take in any edit that was made meanwhile, and return the file's faults."""
        if not self._file:
            return []
        self._saved, faults, self._text = _load(self._file)
        return faults

    def _change(self, faults: list[str], changes: dict[str, Any]) -> str:
        notices = [fault for fault in faults if fault not in self.faults]
        self._saved = Settings.model_validate(self._saved.model_dump(exclude_unset=True) | changes)
        self._this_run = {name: value for name, value in self._this_run.items() if name not in changes}
        self.now = self._saved.model_copy(update=self._this_run)
        if self._file:
            try:
                if faults:
                    notices.append(f"The settings as you left them are kept as {self._file.keep_aside()}.")
                with self._file.errors("written"):
                    self._file.replace(_encode(self._saved, self._text))
            except SaveError as error:
                self._file = None
                notices.append(f"{error} New settings last for this run.")
        return " ".join(notices)


def _load(file: DataFile[_Decoded] | None) -> _Decoded:
    try:
        loaded = file.load() if file else Loaded()
    except SaveError as error:
        return _Decoded(Settings(), [f"{error} The default settings are used."])
    if file and loaded.damage:
        fault = f"The settings in {file.path} cannot be read, so the defaults are used: {loaded.damage}."
        return _Decoded(Settings(), [fault])
    return loaded.value or _Decoded(Settings(), [])


def _encode(settings: Settings, text: str) -> bytes:
    """`text` changed to hold these settings, with its comments and layout left in place."""
    import tomlkit

    # Among dotted keys such as `rules.faro.split`, a new section would swallow the settings below it.
    dotted = re.search(r"^[^#=[\n]*\.[^#\n]*=", text, re.MULTILINE)

    def update(table: MutableMapping[str, Any], values: dict[str, Any]) -> None:
        written = {plain_key(key): key for key in table}
        for unwanted in written.keys() - map(plain_key, values):
            del table[written[unwanted]]
        for name, value in values.items():
            key = written.get(plain_key(name), name)
            if isinstance(value, dict) and dotted and key not in table:
                table[key] = tomlkit.inline_table()
            if isinstance(value, dict) and isinstance(table.get(key), dict):
                update(table[key], value)
            elif repr(table.get(key)) != repr(value):  # Unlike `==`, this tells `true` from `1`.
                table[key] = value

    document = tomlkit.parse(f"{text.rstrip()}\n".lstrip())
    update(document, settings.model_dump(exclude_unset=True))
    return document.as_string().encode()


def _decode(data: bytes) -> _Decoded:
    """A few lines that are not TOML are skipped, so that one mistake does not cost every setting."""
    # Text that is pasted from a web page has no-break spaces in it.
    lines, faults = toml_reader.decode(data).replace("\u00a0", " ").split("\n"), list[str]()
    while True:
        try:
            text = "\n".join(lines)
            settings, refused = _validated(_normalised(toml_reader.parse(text), text), text)
            return _Decoded(settings, faults + refused, text)
        except BadLine as bad:
            if len(faults) == _BAD_LINES_SKIPPED:
                raise
            line, lines[bad.number - 1] = lines[bad.number - 1].strip(), ""
            faults.append(f"Line {bad.number} of the settings, {quoted(line)}, is ignored: it {bad.cause}.")


def _normalised(values: dict[str, Any], text: str) -> dict[str, Any]:
    """Names are read as on the command line: in any case, and with spaces, hyphens or underscores."""
    values = normalise_keys(values, text, spelling=plain_key)
    if isinstance(tables := values.get("rules"), dict):
        values["rules"] = normalise_keys(
            tables, text, "rules", spelling=lambda key: plain_key(key).replace("_", "-")
        )
    return values


def _validated(values: dict[str, Any], text: str) -> tuple[Settings, list[str]]:
    """The settings without the values that are wrong, and a sentence about each of those."""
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
        if len(faults) < _FAULTS_NAMED:
            faults.append(
                f"Line {toml_reader.line_of(text, *path)}: the setting {quoted(str(path[-1]))} {fate}."
            )
    if len(problems) > _FAULTS_NAMED:
        faults.append(f"{len(problems) - _FAULTS_NAMED:,} more settings are ignored.")
    return Settings.model_validate(values), faults
