"""Synthesised sound."""
