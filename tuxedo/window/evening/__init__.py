"""Evenings in the window: the season, the table with its company, the review and the trophies."""
