"""The files: the save, its history and the settings."""
