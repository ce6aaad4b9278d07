"""Matches: evenings that are played against a rival in place of a target."""
