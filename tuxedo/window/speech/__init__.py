"""The window, aloud. Nothing here is imported until speech is turned on."""
