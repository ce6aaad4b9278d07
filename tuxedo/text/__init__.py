"""The line face of the house, and the commands that print reports. It never imports pygame."""
