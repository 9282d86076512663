"""What happened, for narration and for `Reply.events`. Reports leave the state as it is."""

from typing import Annotated, Literal

from pydantic import Field

from rules.model import changes
from rules.model.actions import Action
from rules.model.base import Frozen, Names
from rules.model.questions import Facts, Refusal
from rules.model.status import Lasting, Slot
from rules.model.terms import (
    DamageType,
    Defense,
    DistanceClass,
    Gait,
    Outcome,
    Shape,
    Shove,
    Side,
    Skill,
)


class Term(Frozen):
    """One item of a sum: ("combat advantage", 2), ("resist fire", -5)."""

    why: str
    amount: int
    halves: bool = False  # it is half of the sum so far


class Report(Frozen):
    pass


class InitiativeSet(Report):
    kind: Literal["initiative"] = "initiative"
    order: tuple[Slot, ...]


class RoundBegan(Report):
    kind: Literal["round"] = "round"
    round: int
    surprise: bool = False


class TurnBegan(Report):
    kind: Literal["turn_began"] = "turn_began"
    actor: str


class Used(Report):
    """A power, or a maneuver such as "Grab", begins. Its attacks and their results follow."""

    kind: Literal["use"] = "use"
    actor: str
    power: str
    targets: Names = ()
    shape: Shape = "melee"
    weapon: str | None = None
    types: tuple[DamageType, ...] = ()
    band: int | None = None
    occasion: Literal["turn", "charge", "opportunity", "trigger", "granted"] = "turn"
    through: str | None = None  # the summoned creature that makes its attack
    interrupts: Literal["move", "shot"] | None = None  # its target's, which is reported after it


class Attacked(Report):
    """`die` is None when a player gave only the outcome. `defense_value` includes its terms."""

    kind: Literal["attack"] = "attack"
    actor: str
    target: str
    power: str
    outcome: Outcome
    opportunity: bool = False
    combat_advantage: bool = False
    die: int | None
    bonus: int
    terms: tuple[Term, ...] = ()
    total: int | None
    defense: Defense
    defense_value: int
    defense_terms: tuple[Term, ...] = ()
    told: Literal["die", "total", "outcome"] | None = None


class Damaged(Report):
    """`amount` is `rolled` plus the terms. `absorbed` of it came off temporary hit points."""

    kind: Literal["damage"] = "damage"
    target: str
    actor: str | None = None
    power: str | None = None
    cause: Literal["hit", "miss", "effect", "ongoing", "fall", "dm"]
    dice: str = ""
    rolled: int
    terms: tuple[Term, ...] = ()
    amount: int
    types: tuple[DamageType, ...] = ()
    shares: tuple[Term, ...] = ()  # if its parts differ in type: each, before resistance
    absorbed: int = 0
    hp: int
    result: Literal["bloodied", "dying", "dead", "knocked out"] | None = None


class Healed(Report):
    kind: Literal["heal"] = "heal"
    target: str
    actor: str | None = None
    power: str | None = None
    amount: int
    terms: tuple[Term, ...] = ()
    hp: int  # or the temporary hit points now held
    temporary: bool = False
    revived: bool = False


class Moved(Report):
    """A move, or a try at one. It needed `needed` or less on the d6 `die`, if one was rolled.

    `band` is given when the move was for another band; `distance` is to the creature named.
    """

    kind: Literal["move"] = "move"
    actor: str
    how: Gait | Shove | Literal["charge", "wade"]
    by: str | None = None
    to: Names = ()
    away_from: Names = ()
    band: int | None = None
    altitude: int | None = None
    distance: DistanceClass | None = None
    teleported: bool = False  # by another, so that `how` is a slide
    adjacent: Names = ()  # enemies that it is newly next to
    die: int | None = None
    needed: int | None = None
    succeeded: bool = True


class Affected(Report):
    kind: Literal["effect"] = "effect"
    lasting: Lasting
    ended: bool = False


class Saved(Report):
    """A saving throw against `lasting`, or with none a death save."""

    kind: Literal["save"] = "save"
    actor: str
    lasting: Lasting | None = None
    die: int | None
    bonus: int = 0
    succeeded: bool
    failures: int = 0
    died: bool = False


class Checked(Report):
    kind: Literal["check"] = "check"
    actor: str
    skill: Skill
    targets: Names = ()
    die: int | None
    bonus: int
    dc: int | None = None
    succeeded: bool | None = None


class LeftToDm(Report):
    """Card text that applies now, and that the DM must carry out."""

    kind: Literal["manual"] = "manual"
    actor: str | None
    power: str | None
    text: str
    targets: Names = ()


class Noted(Report, Facts):
    """Any smaller happening. `data/wording/` has the sentence for its key."""

    kind: Literal["note"] = "note"


class Spoiled(Report):
    """A die made a later action impossible, so it was not spent."""

    kind: Literal["spoiled"] = "spoiled"
    action: Action
    refusal: Refusal


class FightEnded(Report):
    kind: Literal["fight_ended"] = "fight_ended"
    winner: Side | None
    rounds: int
    xp: int = 0
    xp_each: int = 0


Event = Annotated[
    changes.SettingChanged
    | changes.SheetChanged
    | changes.StatusChanged
    | changes.FootingChanged
    | changes.GapsChanged
    | changes.LastingChanged
    | changes.ZoneChanged
    | changes.ClockChanged
    | changes.TurnChanged
    | changes.LootChanged
    | InitiativeSet
    | RoundBegan
    | TurnBegan
    | Used
    | Attacked
    | Damaged
    | Healed
    | Moved
    | Affected
    | Saved
    | Checked
    | LeftToDm
    | Noted
    | Spoiled
    | FightEnded,
    Field(discriminator="kind"),
]
