"""The screen where a game is played: the same for every game, around its scene."""
