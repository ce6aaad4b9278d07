"""Reads an evening from TOML. Whatever is wrong with one is refused with its line and cause."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog
from tuxedo.engine.prospects import has_prospects
from tuxedo.engine.table_state import TableState
from tuxedo.evenings import dealing, judging
from tuxedo.evenings.evening import Course, Evening, Match
from tuxedo.evenings.match.favours import FAVOURS, HIGH_LIMIT, PEEK, QUICK_HAND, in_order
from tuxedo.evenings.match.rivals import rivals
from tuxedo.kit import Refusal, money, parse_amount, quoted
from tuxedo.kit.cents import BET_LIMIT, DOLLAR
from tuxedo.kit.refusal import listed
from tuxedo.storage import disk, toml_reader
from tuxedo.storage.toml_reader import SIZE_LIMIT, Damaged

MOST_ROUNDS = 100
MOST_CHIPS = 200
_LARGEST_SUM = 1_000_000 * DOLLAR
_SUMS = ("purse", "chip", "limit")
_MATCH_KEYS = ("rival", "rival_purse", "favours")
_KEYS = ("name", "idea", "purse", "target", "chip", "limit", "seed", "courses", *_MATCH_KEYS)
_COURSE_KEYS = ("table", "rounds", "spots", "rules", "skip")


class _Fault(Refusal):
    """A refusal that knows which key is wrong, so that its line can be found. `course` is an index."""

    def __init__(self, cause: str, key: str, course: int | None) -> None:
        super().__init__(cause)
        self.keys = (key,) if course is None else ("courses", course, key)


def read(path: Path, catalog: Catalog, solve: bool = False) -> Evening:
    """The evening's id is a hash of its terms, so a copy under another name is the same evening.

    With `solve` this is slow, and also refuses one that cannot be won.
    """
    subject, text = f"The evening {path}", ""
    try:
        data = disk.read(path, SIZE_LIMIT)
        if data is None:
            raise Refusal(f"There is no file {quoted(str(path))}.")
        text = toml_reader.decode(data)
        evening = from_document(toml_reader.parse(text), "", catalog)
        if solve:
            with _blaming("rival" if evening.match else "target"):
                judging.par(evening)
    except OSError as error:
        raise Refusal(f"{subject} cannot be read: {disk.reason(error)}.") from None
    except Damaged as damage:
        raise Refusal(f"{subject} cannot be read: {damage}.") from None
    except _Fault as fault:
        raise Refusal(f"{subject}, line {toml_reader.line_of(text, *fault.keys)}: {fault}") from None
    figures = {key: value for key, value in to_document(evening).items() if key not in ("name", "idea")}
    return replace(evening, id=f"file-{sha256(repr(figures).encode()).hexdigest()[:12]}")


def from_document(document: Mapping[str, Any], evening_id: str, catalog: Catalog) -> Evening:
    _check_keys(document, _KEYS, ("name", *_SUMS, "courses"), None)
    name, idea = _text(document, "name", 60), _text(document, "idea", 300)
    purse, chip, limit = (_sum(document, key) for key in _SUMS)
    match = _match(document, purse, chip)
    target = 0 if match else _sum(document, "target")
    seed, tables = _unquoted(document.get("seed")), document["courses"]
    for key, wrong, cause in (
        ("name", not name, "The name is empty."),
        (
            "target",
            not match and target <= purse,
            f"The target must be more than the purse of {money(purse)}.",
        ),
        ("target", target > MOST_CHIPS * chip, f"The target may be {MOST_CHIPS} chips at most."),
        ("limit", limit < chip, f"The limit is less than one chip of {money(chip)}."),
        ("seed", seed is not None and type(seed) is not int, "The seed must be a whole number."),
        ("courses", not _are_tables(tables), "Begin each course with a line that says [[courses]]."),
    ):
        if wrong:
            raise _Fault(cause, key, None)

    courses: list[Course] = []
    for index, table in enumerate(tables):
        keys = {key.lower(): value for key, value in table.items()}
        if len(keys) < len(table):
            raise _Fault("This course gives a key twice, in different letter cases.", "", index)
        courses.append(_course(keys, index, chip, catalog))
        if match:
            courses[-1] = _for_match(courses[-1], index)
            _check_stakes_fit(courses[-1], index, limit * (1 + (HIGH_LIMIT in match.favours)))
        if sum(course.rounds for course in courses) > MOST_ROUNDS:
            raise _Fault(f"An evening may have {MOST_ROUNDS} rounds at most.", "rounds", index)
    if all(purse < course.least for course in courses):
        raise _Fault("It cannot be won: the purse cannot make the least bet.", "purse", None)
    if match:
        _check_favours_are_of_use(match, courses)
    terms = purse, target, chip, limit - limit % chip, seed, tuple(courses)
    return Evening(evening_id, name, idea, *terms, match=match)


def _match(document: Mapping[str, Any], purse: int, chip: int) -> Match | None:
    if "rival" not in document:
        if stray := next((key for key in _MATCH_KEYS if key in document), None):
            raise _Fault(f"Only a match has '{stray}': name a rival in place of the target.", stray, None)
        if "target" not in document:
            raise _Fault("An evening needs the key 'target', or else 'rival'.", "target", None)
        return None
    if "target" in document:
        raise _Fault(
            "It has both a target and a rival. Keep one: in a match, more money wins.",
            "target",
            None,
        )
    rival = _plain_name(document["rival"]).removeprefix("the-")
    if rival not in rivals():
        raise _Fault(
            f"There is no rival {quoted(str(document['rival']))}: name {listed(rivals())}.", "rival", None
        )
    written = document.get("favours", [])
    names = [_plain_name(name) for name in (written if isinstance(written, list) else [written])]
    rival_purse = _sum(document, "rival_purse") if "rival_purse" in document else purse
    unknown = next((name for name in names if name not in FAVOURS), None)
    for key, wrong, cause in (
        (
            "favours",
            unknown is not None,
            f"There is no favour {quoted(unknown or '')}: name {listed(FAVOURS)}.",
        ),
        ("favours", len(set(names)) < len(names), "A favour can be held only once."),
        ("purse", purse > MOST_CHIPS * chip, f"In a match the purse may be {MOST_CHIPS} chips at most."),
        (
            "rival_purse",
            not chip <= rival_purse <= MOST_CHIPS * chip and "rival_purse" in document,
            f"The rival's purse must be 1 to {MOST_CHIPS} chips.",
        ),
    ):
        if wrong:
            raise _Fault(cause, key, None)
    return Match(rival, rival_purse, frozenset(names))


def _plain_name(written: object) -> str:
    return "-".join(str(written).lower().replace("_", " ").split())


def _for_match(course: Course, index: int) -> Course:
    """With only the spots that a match can take, if the table has others."""
    from tuxedo.evenings.match.deals import table_of

    if course.skip:
        raise _Fault("A match deals every round from a fresh shoe, so it skips none.", "skip", index)
    with _blaming("table", index):
        if not (spots := table_of(course._replace(spots=(), rounds=1)).spots):
            why = (
                "under these house rules"
                if course.rules != house_rules.preset(course.listing.table)
                else "as it is"
            )
            raise Refusal(
                f"{course.name} cannot hold a match {why}: "
                "it does not say how a fresh shoe pays all its spots at once."
            )
    if barred := [name for name in course.spots if name not in spots]:
        raise _Fault(
            f"A match takes no bet on {barred[0]}: its spots here are {listed(spots, 'and')}.", "spots", index
        )
    all_spots = tuple(
        spot.name for spot in TableState.new(course.listing, course.rules, "trial").options.spots
    )
    return course._replace(spots=course.spots or (() if spots == all_spots else spots))


def _check_stakes_fit(course: Course, index: int, most: int) -> None:
    """A rival's habit may call for any stake on any open spot, and must never be refused."""
    for spot in TableState.new(course.listing, course.rules, "trial").options.spots:
        if course.allows(spot.name) and (spot.minimum > course.least or spot.limit < min(most, BET_LIMIT)):
            takes = f"{spot.name} takes only {money(spot.minimum)} to {money(spot.limit)}"
            raise _Fault(f"A match needs every stake to be open, but {takes}.", "table", index)


def _check_favours_are_of_use(match: Match, courses: Sequence[Course]) -> None:
    from tuxedo.evenings.match.deals import table_of

    tables = [table_of(course) for course in courses]
    if PEEK in match.favours and not any(table.openings[0].allows_peek for table in tables):
        raise _Fault("The favour peek could never be spent, since no course allows a peek.", "favours", None)
    if QUICK_HAND in match.favours and not any(table.spots[1:] for table in tables):
        raise _Fault(
            "The favour quick-hand could never be spent, since no course has a second spot.", "favours", None
        )


def to_document(evening: Evening) -> dict[str, Any]:
    courses = []
    for course in evening.courses:
        table, usual = course.listing.table, dict(house_rules.preset(course.listing.table))
        rules = {name: value for name, value in dict(course.rules).items() if value != usual[name]}
        optional = {"spots": list(course.spots), "rules": rules, "skip": course.skip}
        given = {key: value for key, value in optional.items() if value}
        courses.append({"table": table.id, "rounds": course.rounds} | given)
    sums = {key: getattr(evening, key) // DOLLAR for key in ("purse", "target", "chip", "limit")}
    if match := evening.match:
        del sums["target"]
        sums |= {
            "rival": match.rival,
            "rival_purse": match.rival_purse // DOLLAR,
            "favours": in_order(match.favours),
        }
    seed = {} if evening.seed is None else {"seed": evening.seed}
    return {"name": evening.name, "idea": evening.idea, **sums, **seed, "courses": courses}


def _course(table: Mapping[str, Any], index: int, chip: int, catalog: Catalog) -> Course:
    _check_keys(table, _COURSE_KEYS, ("table", "rounds"), index)
    rounds, skip = _count(table, "rounds", 1, index), _count(table, "skip", 0, index)
    with _blaming("table", index):
        listing = catalog.find(str(table["table"]))
        if not has_prospects(listing.game):
            raise Refusal(f"{listing.table.name} cannot be a course: it does not say how its bets come out.")
    with _blaming("rules", index):
        if not isinstance(changes := table.get("rules", {}), dict):
            raise Refusal("Write the rules as in: rules = { NAME = VALUE }.")
        named = {toml_reader.plain_key(name): value for name, value in changes.items()}
        if len(named) < len(changes):
            raise Refusal("This course gives a rule twice, in different spellings.")
        rules = house_rules.changed(listing.table, named)
    with _blaming("table", index):
        seat = TableState.new(listing, rules, "trial")
        ticket = dealing.ticket(seat)
    with _blaming("spots", index):
        spots = _spots(table["spots"], seat, skip + rounds) if "spots" in table else ()
    return Course(listing, rules, rounds, spots, skip, ticket.cents if ticket else chip)


def _spots(names: object, seat: TableState, rounds: int) -> tuple[str, ...]:
    if not (isinstance(names, list) and names and all(type(name) in (str, int) for name in names)):
        raise Refusal('The spots must be a list of one or more names, as in: spots = ["one", "other"].')
    wanted, known = [str(name).strip().lower() for name in names], dict[str, str]()
    for _ in range(rounds):  # Some spots open only late in a shoe.
        known |= {it.lower(): spot.name for spot in seat.options.spots for it in (spot.name, *spot.aliases)}
        if not (missing := [name for name in wanted if name not in known]):
            return tuple(dict.fromkeys(known[name] for name in wanted))
        seat = dealing.skipped(seat)
    there_are = listed(list(dict.fromkeys(known.values()))[:20], "and")
    raise Refusal(f"This course has no spot {quoted(missing[0])}: its spots include {there_are}.")


def _check_keys(
    table: Mapping[str, Any], known: Sequence[str], needed: Sequence[str], course: int | None
) -> None:
    owner = "An evening" if course is None else "A course"
    for key in table:
        if key not in known:
            raise _Fault(
                f"{owner} has no key {quoted(key)}: its keys are {listed(known, 'and')}.", key, course
            )
    for key in needed:
        if key not in table:
            raise _Fault(f"{owner} needs the key '{key}'.", key, course)


def _are_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)


def _text(document: Mapping[str, Any], key: str, longest: int) -> str:
    value = document.get(key, "")
    if not isinstance(value, str) or len(text := " ".join(value.split())) > longest:
        raise _Fault(f"The {key} must be text in quotes, of {longest} characters at most.", key, None)
    if re.search(r"[\x00-\x1f\x7f-\x9f]", text):
        raise _Fault(f"The {key} holds a control character.", key, None)
    return text


def _sum(document: Mapping[str, Any], key: str) -> int:
    with _blaming(key):
        return parse_amount(str(document[key]).strip(), _LARGEST_SUM, f"The {key}")


def _count(table: Mapping[str, Any], key: str, least: int, course: int) -> int:
    value = _unquoted(table.get(key, least))
    if type(value) is not int or not least <= value <= MOST_ROUNDS:
        wanted = f"a whole number from {least} to {MOST_ROUNDS}"
        raise _Fault(f"'{key}' must be {wanted}, not {quoted(str(value))}.", key, course)
    return value


def _unquoted(value: Any) -> Any:
    return int(value) if isinstance(value, str) and re.fullmatch(r"\s*-?\d{1,20}\s*", value) else value


@contextmanager
def _blaming(key: str, course: int | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise _Fault(str(refusal), key, course) from None
