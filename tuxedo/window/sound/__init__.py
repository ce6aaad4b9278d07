"""Synthesised sound."""

from typing import Literal

# They are made in this order, so the can-can is ready first.
Cue = Literal[
    "can_can", "card", "flip", "shuffle", "chip", "rake", "win", "big_win", "fanfare", "jackpot",
    "lose", "toll", "refuse", "ball", "catch", "beep",
]  # fmt: skip
