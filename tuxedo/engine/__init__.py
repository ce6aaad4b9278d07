"""Plays moves in memory: the installed games, betting, the books, and the words for what happened."""
