"""One declaration being resolved: a working copy of the fight, its dice and its answers.

A rule that needs an answer just calls `ask`. If there is none yet, resolution unwinds, and runs
again from the start once there is. The same dice and answers lead back to the same place, so
rules read top to bottom and a waiting question is plain data.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol

from rules.dice import ASIDE, Dice
from rules.model.actions import Action, Afterthought, Amend, Overrule, Told, Use
from rules.model.base import Names
from rules.model.changes import FootingChanged, GapsChanged, StatusChanged, TurnChanged
from rules.model.effects import Clauses
from rules.model.events import Event
from rules.model.expressions import DiceSum
from rules.model.fight import Fight
from rules.model.questions import Answer, Choice, Question, Refusal, RollRequest
from rules.model.status import Lasting

YES_OR_NO = ("yes", "no")
STANDING_ANSWERS = (*YES_OR_NO, "always", "never")
DEEPEST_CHAIN = 6


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.key)
        self.refusal = refusal


class UnansweredError(Exception):
    def __init__(self, slot: str, question: Question) -> None:
        super().__init__(slot)
        self.slot = slot
        self.question = question


class CalledOffError(Exception):
    """The player heeded a warning, so the declaration is dropped."""


class Listener(Protocol):
    """What the core tells of its doings. Cards answer them, and the core knows nothing of cards."""

    def before(self, play: "Play", happening: Any) -> None:
        """A `Happening` is under way, and can still be changed."""

    def after(self, play: "Play", happening: Any) -> None: ...

    def provoke(
        self, play: "Play", name: str, attackers: Iterable[str], act: Any, spared: Names = ()
    ) -> None:
        """An `Act` gives these enemies, and any with threatening reach, an opportunity attack."""

    def follow_up(self, play: "Play", effect: Lasting, line: Clauses) -> None:
        """An effect's later stage is due."""

    def use_late(self, play: "Play", amendment: Amend, happening: Any) -> None:
        """An interrupt is used that the table thought of only afterwards."""

    def perform(self, play: "Play", action: Action) -> None:
        """An action that was held back is taken."""


def is_roll(event: Event, kind: str, name: str) -> bool:
    """Whether it tells of that creature's save, check, or try at another band."""
    is_rolled = event.kind != "move" or event.needed is not None
    return event.kind == kind and getattr(event, "actor", None) == name and is_rolled


@dataclass
class Play:
    fight: Fight
    dice: Dice
    listener: Listener
    answers: Mapping[str, Answer] = field(default_factory=dict)
    amendments: Sequence[Amend] = ()
    afterthoughts: tuple[Afterthought, ...] = ()  # an `Extra` goes once it has been dealt
    overruled: bool = False  # "do it anyway"
    rehearsing: bool = False  # a dry run: luck is kind, and every question takes its default
    unattended: bool = False  # real dice, but every question takes its default
    quiet: bool = False  # nobody reacts: no opportunity attacks and no triggers
    hoped_for: Names = ()  # whom a rehearsal's draws pick first
    upcoming: Sequence[Action] = ()  # the rest of the declaration
    foretold: tuple[Use, ...] = ()  # its triggered powers, while they wait for their triggers
    fulfilled: tuple[Use, ...] = ()  # and once those have come
    events: list[Event] = field(default_factory=list)
    performed: list[Action] = field(default_factory=list)
    rolls: dict[str, int] = field(default_factory=dict)
    settled: int = 0  # how many events can be told while a question waits
    gratis: str | None = None  # whose actions cost nothing just now: a readied one, say
    turns_lost: set[str] = field(default_factory=set)  # whose turn was over as it began
    depth: int = 0  # of powers set off by other powers
    halted: set[str] = field(default_factory=set)  # whose move a card has just stopped
    last_seen: dict[str, Fight] = field(default_factory=dict)  # the moment before each death
    _risked: list[Choice] = field(default_factory=list)
    _seen: Counter[str] = field(default_factory=Counter)

    def record(self, event: Event) -> None:
        self.fight.apply(event)
        self.events.append(event)

    def attempt(self, deed: Callable[[], object]) -> Refusal | None:
        """Do something, or else leave no trace of it and say why not."""
        snapshot, seen = self.fight.copy(), self._seen.copy()
        events, performed = len(self.events), len(self.performed)
        declared = self.foretold, self.fulfilled
        try:
            deed()
        except RefusedError as error:
            self.fight.restore(snapshot)
            self._seen = seen
            self.foretold, self.fulfilled = declared
            del self.events[events:], self.performed[performed:]
            self.settled = min(self.settled, events)
            return error.refusal
        return None

    @property
    def is_too_deep(self) -> bool:
        """Powers that set each other off must stop somewhere."""
        return self.depth >= DEEPEST_CHAIN

    def declares_another(self, action: Action) -> bool:
        """Whether the rest of the declaration has an action of the same kind."""
        return any(one.do == action.do for one in (*self.performed, *self.upcoming))

    def waives(self, what: str, name: str) -> bool:
        """Whether the DM has since said that this did not happen."""
        return any((one.what, one.targets) == (what, (name,)) for one in self._overrulings())

    def decreed(self, roll: str, name: str) -> bool | None:
        """How the DM has since said that the save, check or band roll now being made went."""
        for one in reversed(self._overrulings()):
            made = (event for event in self.events if is_roll(event, roll, name))
            if (one.roll, one.targets) == (roll, (name,)) and one.earlier == len(list(made)):
                return one.what == "success"
        return None

    def _overrulings(self) -> list[Overrule]:
        return [one for one in self.afterthoughts if isinstance(one, Overrule)]

    def settle(self) -> None:
        if self.depth == 0:
            self.settled = len(self.events)

    @contextmanager
    def nested(self, gratis: str | None = None) -> Iterator[None]:
        """For what one power sets off in the middle of another."""
        outer = self.gratis, self.upcoming, self.overruled
        self.gratis, self.upcoming, self.overruled = gratis, (), False
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1
            self.gratis, self.upcoming, self.overruled = outer

    def update(self, name: str, **changes: Any) -> None:
        if _differs(status := self.fight.statuses[name], changes):
            self.record(StatusChanged(name=name, status=status.but(**changes)))

    def update_turn(self, **changes: Any) -> None:
        if (turn := self.fight.turn) and _differs(turn, changes):
            self.record(TurnChanged(turn=turn.but(**changes)))

    def update_footing(self, name: str, **changes: Any) -> None:
        if _differs(footing := self.fight.footings[name], changes):
            self.record(FootingChanged(name=name, footing=footing.but(**changes)))

    def set_gaps(self, name: str, gaps: Mapping[str, int | None]) -> None:
        known = self.fight.gaps.get(name, {})
        changed = {other: gap for other, gap in gaps.items() if known.get(other) != gap}
        if changed:
            self.record(GapsChanged(name=name, gaps=changed))

    def engage(self, name: str, others: Iterable[str]) -> None:
        """Remember that it attacked these creatures, or chose to stand by them."""
        engaged = self.fight.statuses[name].engaged
        recent = {one: tick for one, tick in engaged.items() if self.fight.has_engaged(name, one)}
        self.update(name, engaged=recent | dict.fromkeys(others, self.fight.clock.tick))

    def has_just_moved(self, name: str) -> bool:
        """Cover and positions are part of the move before them, in that line or the last."""
        turn = self.fight.turn
        return turn is not None and turn.actor == name and turn.just_moved

    def roll(self, sides: int, kind: str, who: str = "", *, lucky: int = 1) -> int:
        """Roll one die. A rehearsal rolls nothing, and gets `lucky`."""
        if self.rehearsing:
            return lucky
        if who in self.fight.statuses and self.fight.statuses[who].secret:
            # Or the other rolls would betray that a hidden creature is there.
            who += f"{ASIDE} {self.fight.clock.tick} {self.fight.turn and self.fight.turn.taken}"
        purpose = self._slot(f"{kind}:{who}")
        self.rolls[purpose] = self.dice.roll(sides, purpose)
        return self.rolls[purpose]

    def roll_sum(self, amount: DiceSum, kind: str, who: str = "", *, brutal: int = 0) -> int:
        """The first dice are the weapon's: one that shows `brutal` or less is rolled again."""
        total = amount.bonus
        for place, (count, sides) in enumerate(amount.dice):
            least = 1 if place else min(brutal + 1, sides)
            for _ in range(count):
                while (die := self.roll(sides, kind, who, lucky=least)) < least:
                    pass
                total += die
        return total

    def draw(self, names: Iterable[str], count: int, who: str = "") -> list[str]:
        """Pick up to `count` creatures at random."""
        pool = sorted(names)
        if count >= len(pool):
            return pool
        if self.rehearsing:
            return sorted(pool, key=lambda name: name not in self.hoped_for)[: max(count, 0)]
        return [pool.pop(self.roll(len(pool), "draw", who) - 1) for _ in range(count)]

    def ask(self, choice: Choice) -> Names:
        """The options picked. A choice that is none, or an automatic creature's, is not asked."""
        if len(choice.options) <= choice.least:
            return choice.options
        automatic = choice.actor is not None and self.fight.statuses[choice.actor].automatic
        if self.rehearsing or self.unattended or automatic:
            return choice.first
        answer = self._answer(choice)
        assert not isinstance(answer, Told)
        return answer

    def agrees(self, choice: Choice) -> bool:
        """Put a choice whose options are "yes" and "no"."""
        return self.ask(choice) == ("yes",)

    def warn(self, choice: Choice) -> None:
        """Say that something looks unwise, and go on only after a "yes". One does for a squad."""
        risk = choice.but(actor=None)
        if not (self.rehearsing or self.overruled or risk in self._risked or self.agrees(choice)):
            raise CalledOffError
        self._risked.append(risk)

    def request(self, request: RollRequest, *, of_anyone: bool = False) -> Told:
        """Ask for real dice, if the creature's player rolls their own."""
        own = request.actor is not None and self.fight.statuses[request.actor].own_dice
        if self.rehearsing or self.unattended or not (own or of_anyone):
            return Told()
        answer = self._answer(request)
        assert isinstance(answer, Told)
        return answer

    def ask_number(self, request: RollRequest) -> int:
        """A number that only the DM knows. With nobody to ask, it is 0."""
        answer = Told() if self.rehearsing or self.unattended else self._answer(request)
        assert isinstance(answer, Told)
        return next(iter((*answer.amounts, *(roll.number or 0 for roll in answer.d20s))), 0)

    def forbid(self, refusal: Refusal | None) -> None:
        """Refuse, unless the DM has overruled it: then the caller carries on."""
        if refusal and (refusal.final or not self.overruled):
            raise RefusedError(refusal)

    def _answer(self, question: Question) -> Answer:
        slot = self._slot(f"{question.kind}:{question.key}:{question.actor}:{question.power}")
        if slot not in self.answers:
            raise UnansweredError(slot, question)
        return self.answers[slot]

    def _slot(self, label: str) -> str:
        self._seen[label] += 1
        return f"{label}#{self._seen[label]}"


def _differs(record: object, changes: Mapping[str, Any]) -> bool:
    return not changes.items() <= vars(record).items()
