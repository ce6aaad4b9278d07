"""Writes docs/kit.md from the code's own signatures and docstrings: `python -m tools.reference`."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

_MODULES = (
    *("tuxedo.kit", "tuxedo.kit.abreast", "tuxedo.window.kit", "tuxedo.conformance"),
    *("tuxedo", "tuxedo.practice", "tuxedo.lab"),
)
_HEAD = """\
# The kits

Every name here is a promise: it keeps working, with these arguments, in every later release.
[Writing a game](writing-a-game.md) shows how the kits fit together,
[Playing from a script](scripts.md#playing-from-python) how to use `tuxedo`, and [the lab](lab.md) how to use
`tuxedo.lab`. Money is whole cents unless it says dollars, and lengths are units of a stage of 1600 by 900.

`python -m tools.reference` writes this page from the code, and a test keeps the two alike.
"""
Definition = tuple[ast.stmt, str]
"""A statement, and the docstring in it or under it."""


def page() -> str:
    lines, told = [_HEAD], dict[str, str]()
    for module in map(import_module, _MODULES):
        lines += [f"## {module.__name__}\n"]
        rows, sections = [], list[str]()
        for name in module.__all__:
            thing = getattr(module, name)
            if told.setdefault(name, module.__name__) != module.__name__:
                rows.append(f"| `{name}` | As in `{told[name]}`. |")
            elif inspect.isclass(thing) and thing.__module__.startswith("tuxedo"):
                sections += _section(thing)
            else:
                rows.append(_row(*_definition(module, name)))
        lines += [*_table(rows), *sections]
    return "\n".join(lines)


def _section(kind: type) -> list[str]:
    bases = [base for base in reversed(kind.__mro__) if base.__module__.startswith("tuxedo")]
    rows: dict[str, str] = {}
    for base in bases:
        node, about = _definition(import_module(base.__module__), base.__name__)
        assert isinstance(node, ast.ClassDef)
        for name, member in _members(node):
            if not name.startswith(("_", "model_")):
                rows.setdefault(name, _row(*member))
    return [f"### {kind.__name__}\n", *([f"{about}\n"] if about else []), *_table(list(rows.values()))]


def _members(kind: ast.ClassDef) -> Iterator[tuple[str, Definition]]:
    for name, (node, about) in _defined(kind.body):
        if name == "__init__" and isinstance(node, ast.FunctionDef):
            yield from _defined(node.body)
        yield name, (node, about)


def _defined(body: list[ast.stmt]) -> Iterator[tuple[str, Definition]]:
    for node, following in zip(body, [*body[1:], None], strict=True):
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield node.name, (node, ast.get_docstring(node) or "")
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            said = following.value if isinstance(following, ast.Expr) else None
            about = inspect.cleandoc(str(said.value)) if isinstance(said, ast.Constant) else ""
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            for part in target.elts if isinstance(target, ast.Tuple) else [target]:
                if isinstance(part, ast.Attribute):
                    yield part.attr, (ast.Expr(ast.Name(part.attr)), about)
                elif isinstance(part, ast.Name) and part is target:
                    yield part.id, (node, about)


@cache
def _tree(module: ModuleType) -> ast.Module:
    return ast.parse(inspect.getsource(module))


def _definition(module: ModuleType, name: str) -> Definition:
    for node in ast.walk(_tree(module)):
        if isinstance(node, ast.ImportFrom) and name in [alias.name for alias in node.names]:
            return _definition(import_module(node.module or ""), name)
    return dict(_defined(_tree(module).body))[name]


def _row(node: ast.stmt, about: str) -> str:
    shown = ast.unparse(node)
    if isinstance(node, ast.FunctionDef):
        taken = ast.unparse(node.args).removeprefix("self").removeprefix(", ")
        is_property = any(ast.unparse(it).endswith("property") for it in node.decorator_list)
        gives = ast.unparse(node.returns) if node.returns else "None"
        shown = f"{node.name}: {gives}" if is_property else f"{node.name}({taken}) -> {gives}"
    shown = shown.removesuffix(" -> None").replace("[Rules, State]", "")
    return f"| `{shown.replace('|', chr(92) + '|')}` | {' '.join(about.split())} |"


def _table(rows: list[str]) -> list[str]:
    return ["| Name | Notes |", "|---|---|", *rows, ""] if rows else []


if __name__ == "__main__":
    (Path(__file__).parents[1] / "docs" / "kit.md").write_text(page(), encoding="utf-8", newline="\n")
