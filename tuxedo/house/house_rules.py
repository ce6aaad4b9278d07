"""Reading and changing a table's house rules, whatever its game."""

from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError

from tuxedo.kit import HouseRules, Refusal, Table, quoted
from tuxedo.kit.refusal import listed


class Switch(NamedTuple):
    name: str
    title: str
    description: str
    choices: tuple[Any, ...]


def preset(table: Table) -> HouseRules:
    return table.rules or HouseRules.model_construct()


def switches(table: Table) -> list[Switch]:
    return [
        Switch(
            name,
            field.title or name.replace("_", " ").capitalize(),
            field.description or "",
            (False, True)
            if field.annotation is bool
            else tuple(field.examples or get_args(field.annotation)),
        )
        for name, field in type(preset(table)).model_fields.items()
    ]


def spoken(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def changed(table: Table, changes: Mapping[str, Any]) -> HouseRules:
    """The table's preset with these changes, or a `Refusal` that names what is allowed."""
    rules = preset(table)
    if changes.items() <= dict(rules).items():
        return rules
    known = {switch.name: switch for switch in switches(table)}
    for name in changes:
        if name not in known:
            there_are = f"its rules are {listed(known, 'and')}" if known else "it has none to change"
            raise Refusal(f"{table.name} has no house rule {quoted(name)}: {there_are}.")
    try:
        return type(rules).model_validate(dict(rules) | dict(changes))
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"]:
            raise Refusal(f"Those house rules do not go together: {first['msg']}.") from None
        switch = known[str(first["loc"][0])]
        choices = f": try {listed(map(spoken, switch.choices))}" if switch.choices else ""
        raise Refusal(
            f"The house rule {switch.name} cannot be {quoted(str(first['input']))}{choices}."
        ) from None


def parse(pairs: list[str]) -> dict[str, Any]:
    """`NAME=VALUE` words as changes."""
    changes: dict[str, Any] = {}
    for pair in pairs:
        name, equals, value = pair.lower().partition("=")
        if not equals:
            raise Refusal(f"A house rule is written NAME=VALUE, not {quoted(pair)}.")
        value = value.strip()
        # As a number, it can also match a `Literal[1, 2]`.
        is_number = value.isascii() and value.isdigit() and len(value) < 10
        changes[name.strip().replace("-", "_")] = int(value) if is_number else value
    return changes
