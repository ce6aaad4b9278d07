from evenings.conftest import with_war  # noqa: F401
