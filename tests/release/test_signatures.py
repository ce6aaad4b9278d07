"""A call that was right for a release is right today."""

import json
from pathlib import Path

import pytest

from release.pinning import PUBLIC_MODULES, signatures

TODAY = signatures()
REMOVED = {"tuxedo.kit.Table.edition"}
"""Each has its upgrade step in the changelog."""
PINNED = [
    pytest.param(name, taken, id=f"{path.parent.name}-{name}")
    for path in sorted(Path(__file__).parent.glob("*/signatures.json"))
    for name, taken in json.loads(path.read_text(encoding="utf-8")).items()
    if name not in REMOVED
]


@pytest.mark.parametrize(("name", "taken"), PINNED)
def test_a_name_keeps_its_parameters_and_gains_only_optional_ones(name, taken):
    assert name in TODAY
    if taken is not None:
        taken = [parameter for parameter in taken if f"{name}.{parameter[0]}" not in REMOVED]
        kept, added = TODAY[name][: len(taken)], TODAY[name][len(taken) :]
        assert kept == taken
        assert [parameter for parameter, _, default in added if default is None] == []


def test_every_public_module_is_pinned():
    pinned = {param.values[0] for param in PINNED}
    assert [name for name in PUBLIC_MODULES if not pinned & signatures([name]).keys()] == []
