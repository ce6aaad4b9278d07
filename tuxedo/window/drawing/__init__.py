"""The canvas, and the layouts that several screens share."""
