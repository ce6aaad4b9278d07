"""Scripts for working on Tuxedo. They are not part of the package."""
