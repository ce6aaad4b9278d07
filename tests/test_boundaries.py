"""What the host promises to games, and what it may not know of them."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from release.pinning import signatures
from support import CATALOG
from tools import reference
from tuxedo import kit
from tuxedo.engine.catalog import instructions
from tuxedo.window import kit as window_kit

ROOT = Path(__file__).parents[1]
PROMISED = """
    AUDIENCE Advice Area Blank Board Capital Card Chance Choice DECK Dealer Feat Forecast Forecaster Game
    Hand HouseRules
    JOKER Layout Message Move
    Occasion Odds Offer Opening Options Outcome
    POT Page Payout RANKS Refusal Reversal Section
    Settled Shorthand Spot Stake Table View Who Whose Worth
    aloud joined listed money parse_amount parse_card quoted sentences
"""
GAME_NAMES = re.compile(r"(?i)baccarat|chemin|punto|rouge.?et.?noir|faro|stuss|saloon|keno|acey.?ducey")


def code_of(path):
    """A module's source without its comments and docstrings."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def test_the_kit_exports_these_names_and_no_others():
    assert sorted(kit.__all__) == PROMISED.split()
    assert set(kit.__all__) <= set(vars(kit))


def test_the_windows_kit_exports_these_names_and_no_others():
    assert " ".join(window_kit.__all__) == "Box Canvas Ink Key Mood Place Scene Settled Stage"


def test_the_reference_page_is_what_the_code_says():
    page = (ROOT / "docs" / "kit.md").read_text(encoding="utf-8")
    assert page == reference.page(), "run python -m tools.reference"


def test_the_reference_page_names_every_member_of_both_kits():
    page = reference.page()
    names = {path.rpartition(".")[2] for path in signatures()}
    assert [name for name in names if not re.search(rf"[`#] ?{name}\b", page)] == []


@pytest.mark.slow
def test_no_module_imports_another_in_a_circle():
    """import-linter compares siblings. This also sees a module and its own package."""
    imports = {}
    for base in (ROOT, ROOT / "games"):
        for path in base.glob("tuxedo*/**/*.py"):
            name = ".".join(path.relative_to(base).with_suffix("").parts).removesuffix(".__init__")
            imports[name] = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    graph = {name: set(imported_by(nodes, imports)) for name, nodes in imports.items()}
    assert len(list(TopologicalSorter(graph).static_order())) > len(graph)


def imported_by(nodes, modules):
    for node in nodes:
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            parent = getattr(node, "module", None) or alias.name
            yield f"{parent}.{alias.name}" if f"{parent}.{alias.name}" in modules else parent


@pytest.mark.slow
def test_the_host_s_code_names_no_game():
    sources = (ROOT / "tuxedo").rglob("*.py")
    assert [(path.name, name) for path in sources for name in GAME_NAMES.findall(code_of(path))] == []


@pytest.mark.slow
def test_no_client_reaches_through_its_connection_to_the_host():
    """import-linter bars the modules that hold the shoe. This bars the one attribute that leads to them."""
    sources = [path for client in ("window", "text") for path in (ROOT / "tuxedo" / client).rglob("*.py")]
    assert [path.name for path in sources if re.search(r"\.host\b", code_of(path))] == []


def test_the_example_imports_only_the_kit():
    code = code_of(ROOT / "docs" / "example" / "tuxedo_war" / "__init__.py")
    imports = re.findall(r"^ *(?:from|import) .*", code, re.MULTILINE)
    allowed = ("from tuxedo import kit", "from tuxedo.kit ", "from collections.abc ", "from dataclasses ")
    assert [line for line in imports if not line.startswith(allowed)] == []


def test_every_built_in_game_loads_and_has_instructions_of_its_own():
    assert CATALOG.unavailable() == []
    assert [game.id for game in CATALOG.games() if "\n## " not in instructions(game)] == []
