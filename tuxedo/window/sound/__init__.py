"""Synthesised sound."""

from typing import Literal

Cue = Literal[
    "can_can", "card", "flip", "shuffle", "chip", "rake", "win", "big_win", "fanfare", "jackpot",
    "lose", "toll", "refuse", "ball", "catch", "beep",
]  # fmt: skip
