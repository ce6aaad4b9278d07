"""Settings of the interpreter that suit a window with threads at work behind it."""

import gc
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def favour_frames() -> None:
    """Call it once the launch is over, and before any other thread starts."""
    gc.freeze()  # What was loaded at launch never needs collecting.
    sys.setswitchinterval(0.0002)  # By default a frame would wait 5 ms each time that it gave up the GIL.
    if sys.platform == "linux":
        # glibc would hoard what odds and resizes have freed: keep one heap, with no large blocks.
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_ARENA_MAX, 1)
            mallopt(_M_MMAP_THRESHOLD, 1 << 20)
