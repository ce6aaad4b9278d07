"""Reading and changing a table's house rules, whatever its game."""

from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError

from tuxedo.kit import HouseRules, Refusal, Table, listed, quoted


class Switch(NamedTuple):
    name: str
    title: str
    description: str
    choices: tuple[Any, ...]


def preset(table: Table) -> HouseRules:
    return table.rules or HouseRules.model_construct()


def switches(table: Table) -> list[Switch]:
    found = []
    for name, field in type(preset(table)).model_fields.items():
        choices = (False, True) if field.annotation is bool else field.examples or get_args(field.annotation)
        title = field.title or name.replace("_", " ").capitalize()
        found.append(Switch(name, title, field.description or "", tuple(choices)))
    return found


def spoken(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def changed(table: Table, changes: Mapping[str, Any]) -> HouseRules:
    """The table's preset with these changes, or a `Refusal` that names what is allowed."""
    rules = preset(table)
    usual = dict(rules)
    if all(name in usual and _same(value, usual[name]) for name, value in changes.items()):
        return rules
    known = {switch.name: switch for switch in switches(table)}
    for name, value in changes.items():
        if name not in known:
            there_are = f"its rules are {listed(known, 'and')}" if known else "it has none to change"
            raise Refusal(f"{table.name} has no house rule {quoted(name)}: {there_are}.")
        if isinstance(value, bool) and not isinstance(usual[name], bool):  # pydantic would make it a 1.
            raise _cannot_be(known[name], spoken(value))
    meant = {name: _choice_meant(value, known[name].choices) for name, value in changes.items()}
    try:
        return type(rules).model_validate(usual | meant)
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"]:
            raise Refusal(f"Those house rules do not go together: {first['msg']}.") from None
        raise _cannot_be(known[str(first["loc"][0])], str(first["input"])) from None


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


def _choice_meant(value: object, choices: tuple[Any, ...]) -> object:
    """`"All"` is `"all"`, and `"2"` is 2."""
    if not isinstance(value, str) or value in choices:
        return value
    return next((choice for choice in choices if str(choice).lower() == value.strip().lower()), value)


def _same(one: object, other: object) -> bool:
    return type(one) is type(other) and one == other


def _cannot_be(switch: Switch, value: str) -> Refusal:
    choices = f": try {listed(map(spoken, switch.choices))}" if switch.choices else ""
    return Refusal(f"The house rule {switch.name} cannot be {quoted(value)}{choices}.")
