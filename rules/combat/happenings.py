"""What the core announces, before and after it happens. Cards listen (C11)."""

from dataclasses import dataclass, field
from typing import Any, Literal

from rules.combat.situation import Act
from rules.combat.swing import Softener, Swing
from rules.model.effects import Survive, Types
from rules.model.events import Term
from rules.model.expressions import Moment
from rules.play import Play

Cause = Literal["hit", "miss", "effect", "ongoing", "fall", "dm"]


@dataclass
class Blow:
    """Damage on its way. Each of its parts is resisted on its own."""

    target: str
    cause: Cause
    act: Act = field(default_factory=Act)
    dice: str = ""
    rolled: int = 0
    parts: dict[Types, int] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)
    halvings: list[str] = field(default_factory=list)
    softeners: list[Softener] = field(default_factory=list)
    knock_out: bool = False
    irreducible: bool = False
    swing: Swing | None = None
    survival: tuple[str, Survive] | None = None  # the power that keeps its target from dropping
    since: int | None = None  # as for a happening
    rulings: dict[object, Any] = field(default_factory=dict)

    @property
    def types(self) -> Types:
        return tuple(dict.fromkeys(kind for types in self.parts for kind in types))

    def add(self, amount: int, types: Types, why: str | None = None) -> None:
        """Add to the roll, or with `why` as an item of its own that joins the main part."""
        if why and not types:
            types = next(iter(self.parts), ())
        self.parts[types] = self.parts.get(types, 0) + amount
        if why:
            self.terms.append(Term(why=why, amount=amount))
        else:
            self.rolled += amount


@dataclass
class Throw:
    """A saving throw or a check that has been rolled, and can still be changed."""

    die: int | None
    bonus: int
    needed: int | None
    decreed: bool | None = None

    @property
    def succeeds(self) -> bool:
        if self.decreed is not None or self.die is None:
            return bool(self.decreed)
        return self.needed is None or self.die + self.bonus >= self.needed


@dataclass
class Happening:
    event: Moment
    act: Act
    swing: Swing | None = None
    blow: Blow | None = None
    throw: Throw | None = None
    softeners: list[Softener] = field(default_factory=list)  # for forced movement
    heard: set[object] | None = None  # shared by all the targets of one area attack, or one use
    since: int | None = None  # effects with a later id came of it, and do not answer it


def before(play: Play, happening: Happening) -> None:
    if not play.quiet and not play.is_too_deep:
        play.listener.before(play, happening)


def after(play: Play, happening: Happening) -> None:
    if not play.quiet and not play.is_too_deep:
        play.listener.after(play, happening)


def tell(play: Play, event: Moment, doer: str | None, victim: str | None = None) -> None:
    """Announce something that has no more to it than who did it."""
    after(play, Happening(event, Act(doer, victim)))
