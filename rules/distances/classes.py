"""The classes of distance (D1), and how far a sum of squares reaches (D2)."""

from rules.model.terms import DistanceClass

TOPS: dict[DistanceClass, int] = {
    "adjacent": 0,
    "close": 3,
    "short": 6,
    "short-mid": 10,
    "mid": 13,
    "mid-long": 17,
    "long": 22,
    "very-long": 30,
}
CLASSES = tuple(TOPS)
CLOSE = TOPS["close"]
SHORT = TOPS["short"]
SHORT_MID = TOPS["short-mid"]


def class_of(squares: int) -> DistanceClass:
    """The class that so many squares between two creatures fall in (D1)."""
    return next((name for name, top in TOPS.items() if squares <= top), "very-long")


def squares_of(distance: DistanceClass | int) -> int:
    """A class given by name means its top (D1)."""
    return distance if isinstance(distance, int) else TOPS[distance]


def reach_of(squares: int) -> int:
    """All of the class of a sum is in reach (D2). Very-long has no top, so a sum can exceed 30."""
    return max(squares, TOPS[class_of(squares)])


def forced_further(gap: int, squares: int) -> int:
    """Forced movement of 2 squares or more always changes the class (D7)."""
    now = class_of(gap)
    return gap + squares if now == "very-long" else max(gap + squares, TOPS[now] + 1)


def forced_nearer(gap: int, squares: int) -> int:
    """The same, toward the attacker (D7)."""
    nearer = CLASSES[max(0, CLASSES.index(class_of(gap)) - 1)]
    return max(0, min(gap - squares, TOPS[nearer]))
