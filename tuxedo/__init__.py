"""Tuxedo, a play-money casino. Games import `tuxedo.kit`; their scenes, `tuxedo.window.kit`."""
