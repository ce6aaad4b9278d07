"""One run of Tuxedo: the pot in play, the table it is at, and the house rules chosen."""
