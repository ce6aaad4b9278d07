"""What the host promises to games, and what it may not know of them."""

import ast
import re
from pathlib import Path

from support import CATALOG
from tuxedo import kit
from tuxedo.engine.catalog import instructions
from tuxedo.window import kit as window_kit

ROOT = Path(__file__).parents[1]
PROMISED = """
    Advice Blank Card Chance DECK Dealer Game HouseRules JOKER Move Odds Offer Options POT RANKS Refusal
    Reversal Settled Spot Stake Table View Worth money parse_amount parse_card quoted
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
    assert window_kit.__all__ == ["Box", "Canvas", "Ink", "Key", "Place", "Scene", "Settled", "Stage"]


def test_the_guide_to_writing_a_game_covers_every_name_and_hook_of_the_kit():
    guide = (ROOT / "docs" / "writing-a-game.md").read_text(encoding="utf-8")
    hooks = {*vars(kit.Game), *kit.Game.__annotations__, *vars(kit.Dealer)}
    names = [*kit.__all__, *(name for name in hooks if not name.startswith("_"))]
    assert [name for name in names if not re.search(rf"`{name}\b", guide)] == []


def test_the_host_s_code_names_no_game():
    sources = (ROOT / "tuxedo").rglob("*.py")
    assert [(path.name, name) for path in sources for name in GAME_NAMES.findall(code_of(path))] == []


def test_the_example_imports_only_the_kit():
    code = code_of(ROOT / "docs" / "example" / "tuxedo_war" / "__init__.py")
    imports = re.findall(r"^ *(?:from|import) .*", code, re.MULTILINE)
    allowed = ("from tuxedo import kit", "from tuxedo.kit ", "from collections.abc ", "from dataclasses ")
    assert [line for line in imports if not line.startswith(allowed)] == []


def test_every_built_in_game_loads_and_has_instructions_of_its_own():
    assert CATALOG.unavailable() == []
    assert [game.id for game in CATALOG.games() if "\n## " not in instructions(game)] == []
