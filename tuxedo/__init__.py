"""Tuxedo, a play-money casino. A program plays with `tuxedo.sit`, and experiments with `tuxedo.lab`.

Games import `tuxedo.kit`; their scenes, `tuxedo.window.kit`. Nothing is loaded until it is first used.
"""

__all__ = ["Refusal", "sit"]

TYPE_CHECKING = False  # Type checkers know this name, and importing `typing` takes milliseconds.
if TYPE_CHECKING:
    from tuxedo import lab as lab
    from tuxedo.kit import Refusal
    from tuxedo.practice import sit
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name == "lab":
            return import_module("tuxedo.lab")
        if home := {"Refusal": "tuxedo.kit", "sit": "tuxedo.practice"}.get(name):
            return getattr(import_module(home), name)
        raise AttributeError(f"module 'tuxedo' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, "lab"})
