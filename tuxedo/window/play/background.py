"""The one thread for slow work, so that no frame waits for it."""

from concurrent.futures import ThreadPoolExecutor

WORKER = ThreadPoolExecutor(max_workers=1)
