"""Which riders a duration covers: "is dazed and takes ongoing 5 damage (save ends both)"."""

from rules.model import effects as fx
from rules.model.effects import USER, Clause, Duration, Impose, Rider
from rules.model.terms import Condition
from rules.notation.phrases import Span, require
from rules.notation.voice import Cast, Voice, who_is

_UNTIL_UNDONE: tuple[Condition, ...] = (
    "prone",
    "grabbed",
    "marked",
    "quarry",
    "cursed",
    "petrified",
)
_ENCOUNTER = Duration(until="end of encounter")


def duration_of(span: Span | None, cast: Cast, voice: Voice) -> Duration | None:
    if span is None or span.until is None:
        return None
    if span.whose is None:
        return Duration(until=span.until)
    if span.whose.points == "it":
        whose = cast.subject or cast.recipient
    else:
        whose = who_is(span.whose, cast, voice)
    require(whose in (USER, cast.recipient))
    return Duration(until=span.until, whose="user" if whose == USER else "target")


def _imposes(impose: Impose, *conditions: Condition) -> bool:
    return any(getattr(rider, "condition", None) in conditions for rider in impose.riders)


def _only_until_undone(riders: tuple[Rider, ...]) -> bool:
    return all(getattr(rider, "condition", None) in _UNTIL_UNDONE for rider in riders)


class Durations:
    """Adds a sentence's `Impose` clauses to its line. Those with no duration wait for one."""

    def __init__(self, clauses: list[Clause], voice: Voice) -> None:
        self._clauses = clauses
        self._start = len(clauses)
        self._voice = voice
        self._waiting: list[int] = []

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    def add(
        self, impose: Impose, span: Span | None, duration: Duration | None, leading: bool = True
    ) -> None:
        """A `leading` duration ("until then, ...") does not reach back."""
        if span and span.with_last:
            self._join_last(impose)
            return
        if _imposes(impose, "prone") or (span is None and self._joins_mark(impose)):
            # Nothing but standing up ends prone: its duration belongs to what came before.
            if span and not leading:
                require(self._waiting and not span.reaches_back)
                self._settle(span, duration)
            if _imposes(impose, "prone"):
                self._clauses.append(impose)
            return
        self._clauses.append(impose)
        last = len(self._clauses) - 1
        if span and leading:
            self._clauses[last] = impose.but(duration=duration)
            require(duration or _only_until_undone(impose.riders) or self._joins_grab(span, last))
            return
        self._waiting.append(last)
        if span:
            self._settle(span, duration)

    def join(self, impose: Impose, condition: Condition) -> bool:
        """ "While it is grabbed, ..." lasts as long as the grab that this line makes."""
        for at, one in enumerate(self._clauses):
            if isinstance(one, Impose) and one.who == impose.who and _imposes(one, condition):
                require(condition != "prone" and not _imposes(impose, "prone"))
                self._clauses[at] = one.but(riders=one.riders + impose.riders)
                return True
        return False

    def _join_last(self, impose: Impose) -> None:
        timed = [at for at, one in enumerate(self._clauses) if getattr(one, "duration", None)]
        require(len(timed) == 1 and isinstance(self._clauses[timed[0]], Impose))
        last = self._at(timed[0])
        require(last.who == impose.who and not impose.only_if and not _imposes(impose, "prone"))
        self._clauses[timed[0]] = last.but(riders=last.riders + impose.riders)

    def finish(self) -> None:
        for at in self._waiting:
            impose = self._at(at)
            if self._voice.standing or _only_until_undone(impose.riders):
                continue
            (rider, *_) = impose.riders
            if isinstance(rider, fx.Ongoing):
                self._clauses[at] = impose.but(duration=Duration(until="save ends"))
            else:
                require(getattr(rider, "once", False) or _is_strikers(rider))
                self._clauses[at] = impose.but(duration=_ENCOUNTER)

    def _at(self, index: int) -> Impose:
        impose = self._clauses[index]
        assert isinstance(impose, Impose)
        return impose

    def _joins_mark(self, impose: Impose) -> bool:
        """What punishes a marked creature lasts as long as the mark."""
        mark = self._clauses[-1] if self._clauses else None
        if not (isinstance(mark, Impose) and _imposes(mark, "marked") and mark.who == impose.who):
            return False
        if not isinstance(impose.riders[0], fx.Watch) or mark.only_if:
            return False
        self._clauses[-1] = mark.but(riders=mark.riders + impose.riders)
        return True

    def _joins_grab(self, span: Span, last: int) -> bool:
        impose = self._at(last)
        for at, grab in enumerate(self._clauses[:last]):
            held = isinstance(grab, Impose) and _imposes(grab, "grabbed") and not grab.duration
            fits = grab.who == impose.who and impose.only_if in ((), grab.only_if)
            if span.with_grab and held and fits:
                self._clauses[at] = grab.but(riders=self._at(at).riders + impose.riders)
                del self._clauses[last]
                return True
        return False

    def _settle(self, span: Span, duration: Duration | None) -> None:
        waiting, self._waiting = self._waiting, []
        last = self._at(waiting[-1])
        if not (span.reaches_back or span.with_grab):
            waiting = [
                at for at in waiting[:-1] if not _imposes(self._at(at), "grabbed")
            ] + waiting[-1:]
        if span.reaches_back and len(waiting) == 1 and len(last.riders) == 1:
            timed = [
                at
                for at in range(self._start, waiting[0])
                if getattr(self._clauses[at], "duration", None) == duration
            ]
            earlier = (one for one in self._clauses[: self._start] if isinstance(one, Impose))
            require(timed or not any(one.duration == duration for one in earlier))
            waiting = timed + waiting
        parts = [self._at(at) for at in waiting]
        require(all((part.who, part.only_if) == (last.who, last.only_if) for part in parts))
        whole = last.but(riders=tuple(r for part in parts for r in part.riders), duration=duration)
        if span.until not in (None, "save ends") and len(parts) > 1:
            require(not any(isinstance(rider, fx.Ongoing) for rider in whole.riders))
        self._clauses[waiting[0]] = whole
        for at in reversed(waiting[1:]):
            del self._clauses[at]
        if span.with_grab and not _imposes(whole, "grabbed"):
            require(self._joins_grab(span, waiting[0]))


def _is_strikers(rider: Rider) -> bool:
    return isinstance(rider, fx.ExtraDamage) and rider.once_per is not None
