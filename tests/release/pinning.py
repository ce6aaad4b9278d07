"""What a release is held to. `python tests/release/pinning.py FOLDER` records the installed one there."""

import dis
import inspect
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from random import Random

PUBLIC_MODULES = (
    *("tuxedo.kit", "tuxedo.kit.abreast", "tuxedo.window.kit", "tuxedo.conformance"),
    *("tuxedo", "tuxedo.practice", "tuxedo.lab"),
)
SEED = "1987"
WORDING = ("text", "notices", "error", "advice")
"""Keys that must stay, though their sentences may be improved."""


def signatures(modules=PUBLIC_MODULES):
    """Each public name and member, with its parameters if it can be called."""
    found = {}
    for module in map(import_module, modules):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            found[path] = parameters(thing)
            for member in members(thing) if inspect.isclass(thing) else ():
                found[f"{path}.{member}"] = parameters(getattr(thing, member, None))
    return found


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("tuxedo")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    for base in ours:
        if inspect.isfunction(start := vars(base).get("__init__")):
            names |= set(assigned_in(start))
    return sorted(name for name in names if not name.startswith(("_", "model_")))


def assigned_in(method):
    return [step.argval for step in dis.get_instructions(method) if step.opname == "STORE_ATTR"]


def parameters(thing):
    """Each parameter's name, kind and default; `None` for what is only read."""
    if not (inspect.isfunction(thing) or (inspect.isclass(thing) and not issubclass(thing, Exception))):
        return None
    return [
        [it.name, it.kind.name, None if it.default is it.empty else repr(it.default)]
        for it in inspect.signature(thing).parameters.values()
        if not it.name.startswith("_")  # The house makes such objects, and nobody else.
    ]


def in_a_child(words, lines):
    command, typed = [sys.executable, "-m", "tuxedo", *words], "".join(f"{line}\n" for line in lines)
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True).stdout


def transcript(table, lines, run=in_a_child):
    """What a script can rely on in the reply to each line: all but the wording, and the demo's moves."""
    out = run(["text", table, "--json", "--seed", SEED], lines)
    replies = [json.loads(line, parse_float=lambda text: round(float(text), 10)) for line in out.splitlines()]
    return [
        {"typed": line}
        | {key: "..." if key in WORDING else value for key, value in reply.items()}
        | {"demo": [told.split(". ")[0][6:] for told in reply["text"] if told.startswith("Demo: ")]}
        for line, reply in zip(["", *lines], replies, strict=True)
    ]


def script(table):
    """Lines for a table: the demo's play, with a player's own moves in between."""
    own = {
        "baccarat": ["bet cheval 25", "bet left 600", "deal", "stand", "stand"],
        "chemin-de-fer": ["bet win 25", "bet lose 5", "deal", "hit"],
        "punto-banco": ["bet banker 25", "bet tie 5", "remove tie", "deal"],
        "rouge-et-noir": ["bet couleur 25", "bet noir 5", "deal"],
        "keno": ["pick 1 2 3 4 5 6 7 80", "deal"],
        "keno-lounge": ["pick 1 2 3 x2", "draws 3", "deal"],
        "big-table": ["bet banker 25", "bet seven 5", "deal", "pass"],
        "banco": ["banco", "bank 200", "deal", "stand", "pass", "bet hand 20", "deal", "hit"],
        "acey-ducey": ["deal", "bet between 25", "deal"],
        "tabletop": ["bet 7 1", "next", "bet K 2 copper", "cheat", "deal", "resume"],
    }.get(table, ["bet K 25 copper", "bet Q-K 5", "bet low 5", "deal"])
    luck = Random(table)
    rounds = [
        [f"demo {luck.randrange(20, 50)}{how}", *own, "again", "", "remove all"] for how in ("", " peekaboo")
    ]
    return ["buy 30000", *rounds[0], *rounds[1], "demo 50", "demo 50", "odds"]


def record(folder, found):
    rows = [f"{json.dumps(name)}: {json.dumps(taken)}" for name, taken in found.items()]
    (folder / "signatures.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    from importlib.metadata import entry_points

    folder = Path(sys.argv[1])
    (folder / "transcripts").mkdir(parents=True, exist_ok=True)
    record(folder, signatures())
    for table in (table.id for entry in entry_points(group="tuxedo.games") for table in entry.load().tables):
        told = "".join(json.dumps(reply) + "\n" for reply in transcript(table, script(table)))
        (folder / "transcripts" / f"{table}.jsonl").write_text(told, encoding="utf-8")
