import pytest


@pytest.fixture
def shared_art():
    """Here every picture is drawn afresh."""
