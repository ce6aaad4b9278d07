"""The player's preferences, in a file of their own so that they outlive a pot."""

from pathlib import Path
from typing import Any

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from tuxedo.kit import quoted
from tuxedo.storage import disk, toml_reader
from tuxedo.storage.toml_reader import SIZE_LIMIT, BadLine, Damaged

_SLIPS = 5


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
    cardcount: bool = False
    odds: bool = False
    visited: list[str] = []
    """The tables whose newcomer's prompt has been shown."""
    rules: dict[str, dict[str, Any]] = {}
    """Changed house rules, by table."""


class Preferences:
    """The saved settings, with this run's command-line letters laid over them."""

    def __init__(self, path: Path | None, this_run: dict[str, Any] | None = None, keep: bool = True) -> None:
        self._path, self._keep, self._this_run = path, keep, this_run or {}
        self._saved: Settings
        self.faults = self._read()
        """What was wrong with the file when it was first read."""
        self.now: Settings = self._saved.model_copy(update=self._this_run)

    def change(self, **changes: Any) -> str:
        """Change settings for good. If they cannot be saved they hold for this run, and this says so."""
        # The others may have been edited meanwhile.
        faults = self._read() if self._path and self._keep else []
        self._saved = Settings.model_validate(dict(self._saved) | changes)
        self._this_run = {name: value for name, value in self._this_run.items() if name not in changes}
        self.now = self._saved.model_copy(update=self._this_run)
        if not (self._path and self._keep):
            return ""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if faults:
                disk.copy_aside(self._path)
            disk.write(toml_reader.stamped(tomli_w.dumps(self._saved.model_dump()).encode()), self._path)
        except OSError as error:
            self._keep = False
            return f"Settings cannot be saved ({disk.reason(error)}), so they last for this run."
        return ""

    def _read(self) -> list[str]:
        """Read the file afresh, and give what was wrong with it."""
        try:
            self._saved, faults = _parse(disk.read(self._path, SIZE_LIMIT) if self._path else None)
        except (Damaged, OSError) as error:
            self._saved, cause = Settings(), disk.reason(error) if isinstance(error, OSError) else error
            faults = [f"The settings in {self._path} cannot be read, so the defaults hold: {cause}."]
        return faults


def _parse(data: bytes | None) -> tuple[Settings, list[str]]:
    """Pass over what is wrong, so that one slip does not cost every setting."""
    lines, faults = toml_reader.decode(data or b"").split("\n"), list[str]()
    while True:
        try:
            values = toml_reader.parse("\n".join(lines))
            return Settings.model_validate(values), faults
        except BadLine as bad:
            if len(faults) == _SLIPS:
                raise
            line, lines[bad.number - 1] = quoted(lines[bad.number - 1].strip()), ""
            faults.append(f"Line {bad.number} of the settings, {line}, is not TOML: the default holds.")
        except ValidationError as error:
            problems = {str(item["loc"][0]): item["msg"].lower() for item in error.errors()}
            for name, problem in problems.items():
                known = name in Settings.model_fields
                fate = f"falls back to its default ({problem})" if known else "is not one that Tuxedo has"
                faults.append(f"The setting {quoted(name)} {fate}.")
            return Settings.model_validate({key: values[key] for key in values.keys() - problems}), faults
