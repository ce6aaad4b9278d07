"""Measures Tuxedo beside its baselines: `python -m tools.benchmark`."""
