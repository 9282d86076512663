"""How fast one sender may talk to a front end that others can reach."""

import time
from collections import defaultdict, deque
from collections.abc import Hashable

WINDOW = 10  # seconds
MOST_LINES = 30  # in a window


class RateLimit:
    def __init__(self, most: int = MOST_LINES) -> None:
        self._most = most
        self._recent: dict[Hashable, deque[float]] = defaultdict(deque)

    def allows(self, sender: Hashable) -> bool:
        recent, now = self._recent[sender], time.monotonic()
        while recent and recent[0] < now - WINDOW:
            recent.popleft()
        if len(recent) >= self._most:
            return False
        recent.append(now)
        return True
