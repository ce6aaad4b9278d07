"""The screens of a match and of the Cup."""
