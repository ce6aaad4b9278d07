"""The command line's grammar."""

import argparse
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NoReturn

from tuxedo.cli import letters
from tuxedo.cli.commands import COMMANDS, TAKE_A_VALUE, command_at
from tuxedo.engine.coach import PLAYERS
from tuxedo.kit import Refusal, quoted
from tuxedo.kit.refusal import listed
from tuxedo.storage.paths import Paths

EXPERIMENTS = {
    "systems": "play many sessions of one bet under each betting system",
    "removal": "say what each rank's leaving the shoe does to a bet",
    "count": "measure what a card count is worth",
}
_EXAMPLES = {
    "systems": "TABLE SPOT --system flat,martingale --goal 1200",
    "removal": "TABLE SPOT",
    "count": "TABLE SPOT --tags=0,0,0,-1,-1,-1,-1,2,2,0,0,0,0 --trigger 4",
}
_WHICH = "an id from the season, today, a date such as 2027-01-31, or a file"
_LETTERS = "S silent, M monochrome, C colour, '*' no start-up show; in any order and case"


class HelpGiven(Exception):
    """`--help` was asked for and printed, so there is nothing more to do."""


class _Parser(argparse.ArgumentParser):
    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        raise HelpGiven

    def error(self, message: str) -> NoReturn:
        sentence = "".join(char if char.isprintable() else "?" for char in message[:200])
        raise Refusal(f"{sentence[:1].upper()}{sentence[1:]}: see {self.prog} --help.")


def parse(words: list[str], windowed: bool = False) -> argparse.Namespace:
    """The arguments, with `command` empty for the window."""
    recovered = letters.unexpanded(words, Path(), TAKE_A_VALUE)
    # Many files with `ledger` among them came from a `*`. One word that names a command is that command.
    if len(recovered) < len(words) and (command_at(words) != 0 or "*" in recovered[0]):
        words = recovered
    position = command_at(words)
    if position is None:
        args = _window().parse_intermixed_args(recovered, argparse.Namespace(command="", windowed=windowed))
        if args.cup and letters.are_letters(args.cup):  # As in `--cup MS`. A code begins with a digit.
            args.letters, args.cup = [*args.letters, args.cup], ""
        return args
    command = words[position].lower()
    if windowed:
        raise Refusal(f"This launcher only opens the window: in a console, type tuxedo {command}.")
    rest = words[:position] + words[position + 1 :]
    if command == "lab":
        return _lab(rest)
    return _command(command).parse_intermixed_args(rest, argparse.Namespace(command=command))


def _window() -> _Parser:
    commands = "\n".join(f"  {f'tuxedo {name}':22}{does}" for name, does in COMMANDS.items())
    parser = _Parser(
        "tuxedo",
        description="A play-money casino. With no command, it opens the window.",
        epilog=f"commands (each has its own --help):\n{commands}\n\n"
        f"The pot is saved in {Paths.chosen().save}\nDelete that file for a new pot.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("letters", nargs="*", metavar="LETTERS", help=_LETTERS)
    parser.add_argument("--table", help="open at this table, not in the lobby")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--spoken", action="store_true", help="speak, through your screen reader")
    parser.add_argument("--no-show", action="store_true", help="skip the start-up show")
    parser.add_argument("--version", action="store_true", help="print the version")
    _add_play_options(parser)
    return parser


def _command(name: str) -> _Parser:
    parser = _Parser(f"tuxedo {name}", description=f"{COMMANDS[name].capitalize()}.", allow_abbrev=False)
    if name in ("text", "odds", "simulate"):
        parser.add_argument("table", metavar="TABLE", nargs=None if name == "simulate" else "?")
        parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
    if name == "text":
        parser.add_argument("--spoken", action="store_true", help="use words that can be read aloud")
        _add_play_options(parser)
    elif name == "odds":
        parser.add_argument(
            "--seen",
            metavar="CARDS",
            default="",
            help="take these cards or ranks out of the fresh shoe first",
        )
        _add_rule(parser)
    elif name == "simulate":
        parser.add_argument(
            "--rounds", type=_number(1, 10**9), metavar="N", help="100,000, or 1,000 for the coach"
        )
        parser.add_argument("--player", type=str.lower, choices=PLAYERS, default="demo")
        _add_seed_and_cores(parser)
        _add_rule(parser)
    elif name == "evenings":
        parser.add_argument("which", metavar="WHICH", nargs="?", type=_file, help=_WHICH)
        parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
        _add_save(parser)
    elif name == "host":
        _add_host_options(parser)
    elif name == "join":
        parser.add_argument("link", metavar="LINK", help="a guest's link, a seat's link, or the host's")
        parser.add_argument("--name", default="", help="what the others will call you")
        parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
        parser.add_argument("--spoken", action="store_true", help="use words that can be read aloud")
    elif name == "results":
        _add_csv(parser, "as CSV")
        parser.add_argument("--choices", action="store_true", help="for a class: a row for every choice made")
        parser.add_argument(
            "--earlier", type=_number(1, 10**6), default=0, metavar="N", help="N games before"
        )
        _add_save(parser)
    elif name == "menu":
        parser.add_argument("--remove", action="store_true", help="take it out again")
    elif name == "ledger":
        _add_csv(parser, "export every round")
        _add_save(parser)
    return parser


def _lab(words: list[str]) -> argparse.Namespace:
    name = words[0].lower() if words else ""
    if name not in EXPERIMENTS:
        parser = _Parser(
            "tuxedo lab",
            description=f"{COMMANDS['lab'].capitalize()}.",
            epilog="experiments (each has its own --help):\n"
            + "\n".join(f"  {name:10}{does}" for name, does in EXPERIMENTS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("experiment", metavar="EXPERIMENT", nargs="?")
        parser.parse_known_args(words)
        parser.error(f"first name an experiment, which is {listed(EXPERIMENTS)}")
    found = argparse.Namespace(command="lab", experiment=name)
    return _experiment(name).parse_intermixed_args(words[1:], found)


def _experiment(name: str) -> _Parser:
    from tuxedo.analysis.systems import SYSTEMS

    systems = [
        "\nsystems:",
        *(f"  {it:12}{(system.__doc__ or '').splitlines()[0]}" for it, system in SYSTEMS.items()),
    ]
    parser = _Parser(
        f"tuxedo lab {name}",
        description=f"{EXPERIMENTS[name].capitalize()}.",
        epilog="\n".join(
            [f"example:\n  tuxedo lab {name} {_EXAMPLES[name]}", *systems * (name == "systems")]
        ),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add, count = parser.add_argument, _number(1, 10**9)
    add("table", metavar="TABLE")
    add("spot", metavar="SPOT", help="as it is named in a bet; tuxedo odds lists every table's")
    if name == "systems":
        names = f"{listed(SYSTEMS, 'and')}; flat,martingale unless given"
        add("--system", action="append", metavar="NAME,NAME", help=names)
        add_dollars = partial(add, type=_decimal, metavar="DOLLARS")
        add_dollars("--unit", default=10, help="the basic bet; 10 unless given")
        add_dollars("--bankroll", default=1000, help="what a session starts with; 1,000 unless given")
        add_dollars("--goal", help="stop on reaching this bankroll")
        add_dollars("--stop-loss", help="the most that a session may lose; a bet that could lose more is cut")
        add("--rounds", type=count, default=100, metavar="N", help="the most in a session; 100 unless given")
        add("--sessions", type=count, default=10_000, metavar="N", help="10,000 unless given")
        add("--chart", type=_file, metavar="FILE", help="draw it, as PNG, SVG or PDF")
        rows = "a row for each session: to stdout in place of the report, or to a new FILE"
        add("--sessions-csv", nargs="?", const="-", type=_file, metavar="FILE", help=rows)
    elif name == "count":
        add(
            "--tags",
            type=_decimals,
            required=True,
            metavar="T,T,...",
            help="thirteen, ace first: write --tags=",
        )
        add("--trigger", type=_decimal, required=True, metavar="N", help="the true count to bet at")
        add("--shoes", type=count, default=100_000, metavar="N", help="100,000 unless given")
    if name != "removal":
        _add_seed_and_cores(parser)
    _add_rule(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON, for scripts")
    form.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")
    return parser


def _add_seed_and_cores(parser: _Parser) -> None:
    parser.add_argument("--seed", type=_SEED, metavar="N", help="repeat a result, on any number of cores")
    parser.add_argument("--cores", type=_number(1, 256), metavar="N", help="all of them unless given")


def _add_host_options(parser: _Parser) -> None:
    add = parser.add_argument
    add("table", metavar="TABLE", nargs="?", help="with none, the last room if it was never closed")
    add(
        "--rounds",
        type=_number(1, 1000),
        metavar="N",
        help="a tournament: the most money after N rounds wins",
    )
    for_a_class = f"take a class through this, or through several in turn: {_WHICH}"
    add("--evening", action="append", default=[], type=_file, metavar="WHICH", help=for_a_class)
    add("--purse", metavar="DOLLARS", help="what each guest starts with; 1,000 unless given")
    add(
        "--listen", metavar="ADDRESS:PORT", help="this computer's address on its private network unless given"
    )
    add("--url", help="the address that guests use, when a proxy or tunnel stands in front")
    add("--no-window", action="store_true", help="print the links and a QR code here instead")
    add("--json", action="store_true", help="with --no-window, print the links as JSON")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--spoken", action="store_true", help="speak, through your screen reader")
    _add_table_options(parser)


def _add_csv(parser: _Parser, what: str) -> None:
    where = f"{what}: to stdout, or to a new FILE for a spreadsheet"
    parser.add_argument("--csv", nargs="?", const="-", type=_file, metavar="FILE", help=where)


def _add_play_options(parser: _Parser) -> None:
    parser.add_argument("--evening", type=_file, metavar="WHICH", help=f"play for a target: {_WHICH}")
    cup = "five matches against rivals; give a friend's code, or a grade from 1 to 5"
    parser.add_argument("--cup", nargs="?", const="", metavar="CODE", help=cup)
    _add_table_options(parser)


def _add_table_options(parser: _Parser) -> None:
    _add_save(parser)
    _add_rule(parser)
    parser.add_argument("--practice", action="store_true", help="play with a new pot, and save nothing")
    parser.add_argument("--seed", type=_SEED, metavar="N", help="repeatable shuffles; implies --practice")
    parser.add_argument("--deal", metavar="CARDS", help="put these on top of the shoe; implies --practice")


def _add_save(parser: _Parser) -> None:
    parser.add_argument("--save", type=_file, metavar="FILE", help="use this save file (or set TUXEDO_SAVE)")


def _add_rule(parser: _Parser) -> None:
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help="change a house rule for this run"
    )


def _file(word: str) -> str:
    # An unset variable in a script must not fall through to the real pot.
    if not word.strip() or any(char < " " for char in word):
        raise argparse.ArgumentTypeError(f"{quoted(word)} is not the name of a file")
    return word


def _number(lowest: int, highest: int) -> Callable[[str], int]:
    def convert(word: str) -> int:
        digits = word.replace(",", "").replace("_", "")
        is_number = len(digits) < 30 and digits.removeprefix("-").isdecimal()
        if not is_number or not lowest <= int(digits) <= highest:
            raise argparse.ArgumentTypeError(
                f"{quoted(word)} is not a whole number from {lowest:,} to {highest:,}"
            )
        return int(digits)

    return convert


def _decimal(word: str) -> float:
    """Such as `+2`, `-0.5` or `$1,000`. A minus sign may be the one that a typeset page has."""
    plain = word.strip().replace("\N{MINUS SIGN}", "-").removeprefix("$")
    if not re.fullmatch(r"[-+]?(\d{1,12}|\d{1,3}(,\d{3}){1,3}|(?=\.))(\.\d{1,9})?", plain, re.ASCII):
        raise argparse.ArgumentTypeError(f"{quoted(word)} is not a number")
    return float(plain.replace(",", "")) if "." in plain else int(plain.replace(",", ""))


def _decimals(words: str) -> list[float]:
    return [_decimal(word) for word in words.replace(",", " ").split()]


_SEED = _number(-(2**64), 2**64)
