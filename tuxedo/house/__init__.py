"""The house: the pot, the plugins, the save and the history. It knows no game and no face."""
