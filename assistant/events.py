"""The items of `Reply.events`. These shapes are public, unlike the reports they come from.

A number that the players should not know is None under `players=True`.
"""

from typing import Annotated, Literal

from pydantic import Field

from rules.model.base import Frozen, Names


class Term(Frozen):
    why: str
    amount: int


class InitiativeEvent(Frozen):
    kind: Literal["initiative"] = "initiative"
    order: Names


class RoundEvent(Frozen):
    kind: Literal["round"] = "round"
    round: int
    surprise: bool


class TurnEvent(Frozen):
    kind: Literal["turn"] = "turn"
    actor: str


class UseEvent(Frozen):
    kind: Literal["use"] = "use"
    actor: str
    power: str
    targets: Names
    band: int | None
    occasion: str


class AttackEvent(Frozen):
    kind: Literal["attack"] = "attack"
    actor: str
    target: str
    power: str
    opportunity: bool
    combat_advantage: bool
    outcome: Literal["hit", "miss", "critical"]
    die: int | None
    bonus: int
    terms: tuple[Term, ...]
    total: int | None
    defense: str
    defense_value: int | None


class DamageEvent(Frozen):
    kind: Literal["damage"] = "damage"
    target: str
    actor: str | None
    power: str | None
    cause: str
    amount: int
    types: Names
    hp: int | None
    result: str | None


class HealEvent(Frozen):
    kind: Literal["heal"] = "heal"
    target: str
    actor: str | None
    power: str | None
    amount: int | None
    temporary: bool
    hp: int | None


class MoveEvent(Frozen):
    kind: Literal["move"] = "move"
    actor: str
    how: str
    by: str | None
    to: Names
    away_from: Names = Field(serialization_alias="from", validation_alias="from")
    band: int | None
    distance: str | None
    succeeded: bool


class EffectEvent(Frozen):
    kind: Literal["effect"] = "effect"
    target: str
    actor: str | None
    power: str | None
    text: str
    conditions: Names
    until: str | None
    ended: bool


class SaveEvent(Frozen):
    """`against` is the effect, or "death"."""

    kind: Literal["save"] = "save"
    actor: str
    against: str
    die: int | None
    bonus: int
    succeeded: bool


class CheckEvent(Frozen):
    kind: Literal["check"] = "check"
    actor: str
    skill: str
    targets: Names
    die: int | None
    bonus: int
    dc: int | None
    succeeded: bool | None


class ManualEvent(Frozen):
    """Card text that applies now, and that the DM must carry out."""

    kind: Literal["manual"] = "manual"
    actor: str | None
    power: str | None
    targets: Names
    text: str


class NoteEvent(Frozen):
    kind: Literal["note"] = "note"
    actor: str | None
    text: str


class EndEvent(Frozen):
    kind: Literal["fight_ended"] = "fight_ended"
    winner: str | None
    rounds: int
    xp: int
    xp_each: int


PublicEvent = Annotated[
    InitiativeEvent
    | RoundEvent
    | TurnEvent
    | UseEvent
    | AttackEvent
    | DamageEvent
    | HealEvent
    | MoveEvent
    | EffectEvent
    | SaveEvent
    | CheckEvent
    | ManualEvent
    | NoteEvent
    | EndEvent,
    Field(discriminator="kind"),
]
