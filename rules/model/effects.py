"""What a card's text does, as data. `rules.notation` writes these and `rules.combat` runs them.

"User" is the owner of the power, trait or aura. "Target" is the creature that the line is being
applied to; inside a `Watch` it is the creature that bears the effect, or is in the zone or aura.
"""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from rules.model.base import Frozen, Names
from rules.model.terms import (
    ActionType,
    Condition,
    DamageType,
    Defense,
    Gait,
    Shape,
    Shove,
    Size,
    Stat,
    Until,
)

Allegiance = Literal["ally", "enemy", "creature"]
Frequency = Literal["turn", "round", "encounter"]


class DiceSum(Frozen):
    """2d6+1d4+3 is dice=((2, 6), (1, 4)), bonus=3. A flat amount has no dice."""

    dice: tuple[tuple[int, int], ...] = ()
    bonus: int = 0

    @property
    def least(self) -> int:
        return sum(count for count, _ in self.dice) + self.bonus

    @property
    def most(self) -> int:
        return sum(count * sides for count, sides in self.dice) + self.bonus

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for count, sides in self.dice)
        if not dice:
            return str(self.bonus)
        return f"{dice}{self.bonus:+}" if self.bonus else dice


class Proviso(Frozen):
    """Something that must hold: "if the target is bloodied", "with combat advantage"."""

    check: Literal[
        "bloodied",
        "condition",  # has any of `conditions`
        "condition_from_user",  # marked, grabbed, quarry or cursed, by the user
        "ongoing",  # is taking ongoing damage, of `types` if any are given
        "dropped",  # is at 0 hit points
        "adjacent",  # user and target are
        "beside_ally",  # the target is adjacent to an ally of the user
        "advantage",  # the user has combat advantage against the target
        "flanking",
        "charge",  # the attack is part of one
        "opportunity",  # the attack is an opportunity attack
        "shape",  # the attack has one of `shapes`
        "grabbing",  # has `count` creatures grabbed, or more
        "held_if_any",  # the user grabs nobody, or grabs the target
        "affecting",  # an effect of its `power` is on someone
        "unseen",  # the target cannot see the user
        "outflanking",  # the target flanks the user
        "flying",
        "living",
        "undead",
        "humanoid",
        "size",  # is of `size` or smaller
        "all_hit",  # every attack of this use hit the target
    ]
    who: Literal["target", "user"] = "target"
    conditions: tuple[Condition, ...] = ()
    types: tuple[DamageType, ...] = ()
    shapes: tuple[Shape, ...] = ()
    size: Size = "medium"
    count: int = 1
    power: str | None = None
    negated: bool = False


class Who(Frozen):
    """Whom a clause affects. `one` is picked by the user; `side` is relative to the user."""

    role: Literal["target", "user", "one", "each", "triggering"] = "target"
    side: Allegiance = "creature"
    around: Literal["user", "target", "either", "area"] = "user"  # either: user or target
    within: int | None = None  # 1 is adjacent; None is anywhere in sight
    or_user: bool = False  # "you or one ally", "you and each ally"
    other: bool = False  # "another enemy": never the target
    only_if: tuple[Proviso, ...] = ()  # "each bloodied ally": judged with each as the target


TARGET = Who(role="target")
USER = Who(role="user")


class Party(Frozen):
    """One side of a trigger: "you", "an ally within 5 squares", "an enemy marked by you"."""

    side: Literal["user", "target", "ally", "enemy", "creature"] = "creature"
    or_user: bool = False
    within: int | None = None  # of the user; 1 is adjacent
    marked: bool = False  # by the user
    grabbed: bool = False  # by the user


class Trigger(Frozen):
    """`doer` attacks, hits, damages, moves or takes the turn; `victim` is on the other end.

    "You are hit" has the user as victim. So do "you are first bloodied" and "you drop".
    """

    event: Literal[
        "attacks", "hits", "misses", "crits", "damages", "bloodies", "drops",
        "moves", "shifts", "starts_turn", "ends_turn", "enters",
        "approaches",  # the doer ends a move adjacent to the victim, and was not before
        "afflicts",  # the victim comes under an effect that a save ends
    ]  # fmt: skip
    doer: Party = Party()
    victim: Party = Party()
    shapes: tuple[Shape, ...] = ()
    defenses: tuple[Defense, ...] = ()
    types: tuple[DamageType, ...] = ()
    power: str | None = None  # the attack is made with this power
    leaves_out_user: bool = False  # "an attack that does not include you"
    flanking: bool = False  # the doer flanks the victim


class Duration(Frozen):
    until: Until
    whose: Literal["user", "target"] = "user"


class Afflicted(Frozen):
    rider: Literal["condition"] = "condition"
    condition: Condition
    escape_dc: int | None = None


class Ongoing(Frozen):
    rider: Literal["ongoing"] = "ongoing"
    amount: int
    types: tuple[DamageType, ...] = ()


class Modifier(Frozen):
    """In `only_if`, "user" is the bearer and "target" the creature it attacks or is attacked by."""

    rider: Literal["modifier"] = "modifier"
    amount: int
    to: tuple[Stat, ...]
    bonus_type: str | None = None  # "power": two bonuses of one type do not stack
    against_target: bool = False  # only against the target of the power that gave it
    against_user: bool = False  # that one creature is the power's user instead
    once: bool = False  # "its next attack roll"
    only_if: tuple[Proviso, ...] = ()


class Resistance(Frozen):
    rider: Literal["resistance"] = "resistance"
    amount: int
    type: DamageType | Literal["all"] = "all"
    vulnerable: bool = False
    lost: bool = False  # takes away its resistance to that type, or to every type for "all"


class Regeneration(Frozen):
    rider: Literal["regeneration"] = "regeneration"
    amount: int
    while_bloodied: bool = False


class ExtraDamage(Frozen):
    """Added to the bearer's hits: sneak attack, quarry, curse. `only_if` is as for a modifier."""

    rider: Literal["extra_damage"] = "extra_damage"
    amount: DiceSum
    types: tuple[DamageType, ...] = ()
    only_if: tuple[Proviso, ...] = ()
    once_per: Frequency | None = None


class Watch(Frozen):
    """Something that happens by itself, with no action, whenever one of the triggers does."""

    rider: Literal["watch"] = "watch"
    triggers: tuple[Trigger, ...]
    then: tuple[Clause, ...]
    once_per: Frequency | None = None
    text: str = ""


class Reminder(Frozen):
    rider: Literal["reminder"] = "reminder"
    text: str


Rider = Annotated[
    Afflicted | Ongoing | Modifier | Resistance | Regeneration | ExtraDamage | Watch | Reminder,
    Field(discriminator="rider"),
]


class BaseClause(Frozen):
    who: Who = TARGET
    only_if: tuple[Proviso, ...] = ()


class Damage(BaseClause):
    """A line's damage clauses on its target make one blow; each part is resisted on its own."""

    effect: Literal["damage"] = "damage"
    amount: DiceSum
    types: tuple[DamageType, ...] = ()


class HalfDamage(BaseClause):
    effect: Literal["half_damage"] = "half_damage"


class Force(BaseClause):
    effect: Literal["force"] = "force"
    how: Shove
    squares: int
    to_adjacent: bool = False
    teleports: bool = False  # a slide that nothing holds back


class Movement(BaseClause):
    effect: Literal["movement"] = "movement"
    how: Gait
    squares: int | Literal["speed", "half speed"]
    when: Literal["before", "after", "either"] = "after"  # the attack
    provokes: bool = True
    spares_target: bool = False  # it provokes nothing from those that the power attacked
    heading: Literal["to target", "from user"] | None = None  # None: where the mover likes


class Heal(BaseClause):
    effect: Literal["heal"] = "heal"
    surge_from: Literal["recipient", "user"] | None = None  # who spends one
    surge_value: bool = False  # the recipient regains its surge value, besides `amount`
    amount: DiceSum = DiceSum()
    second_wind: bool = False  # it is the recipient's second wind, and nothing else


class DrainSurge(BaseClause):
    effect: Literal["drain_surge"] = "drain_surge"
    count: int = 1


class Fell(BaseClause):
    """Drops to 0 hit points, if it has more."""

    effect: Literal["fell"] = "fell"
    dies: bool = False


class TempHp(BaseClause):
    effect: Literal["temp_hp"] = "temp_hp"
    amount: DiceSum


class SavingThrow(BaseClause):
    effect: Literal["saving_throw"] = "saving_throw"
    bonus: int = 0


class Impose(BaseClause):
    """Riders that end together. With no duration (prone, grabbed) they last until undone."""

    effect: Literal["impose"] = "impose"
    riders: tuple[Rider, ...]
    duration: Duration | None = None
    aftereffect: tuple[Clause, ...] = ()
    failed_saves: tuple[tuple[Clause, ...], ...] = ()  # first, second; each replaces the effect
    each_failed_save: tuple[Clause, ...] = ()
    sole: bool = False  # ends what an earlier use of the power imposed


class Shrug(BaseClause):
    """Ends effects that impose any of these conditions."""

    effect: Literal["shrug"] = "shrug"
    conditions: tuple[Condition, ...]


class FurtherAttack(BaseClause):
    """`who` uses other powers: "uses claw twice" is ("claw", "claw"), by the user.

    A name is one of the creature's powers, in any case, or "melee basic", "ranged basic" or
    "basic". Attacks against "different" creatures each pick another. "Each" is one attack on every
    enemy in reach, "each named" on every target, and an "ally" is one of the attacker's own
    side, picked by the user.
    """

    effect: Literal["further_attack"] = "further_attack"
    powers: Names
    against: Literal[
        "target", "triggering", "other", "any", "different",
        "each", "each adjacent", "each named", "ally", "nearest ally",
    ] = "any"  # fmt: skip
    bonus: int = 0
    damage_bonus: int = 0
    penalties: tuple[tuple[str, int], ...] = ()  # in place of the usual: ("cover", 0)
    on_hit: tuple[Clause, ...] = ()  # for each creature that it hits


class AttackLine(Frozen):
    bonus: int
    defense: Defense
    count: int = 1  # "two attacks": shared out among the targets
    modifiers: tuple[Modifier, ...] = ()  # to this roll alone: "+9 against a bloodied target"


class SecondaryAttack(BaseClause):
    effect: Literal["secondary_attack"] = "secondary_attack"
    attack: AttackLine
    hit: tuple[Clause, ...] = ()
    miss: tuple[Clause, ...] = ()


class Recharge(BaseClause):
    effect: Literal["recharge"] = "recharge"
    power: str | None = None  # None: this one
    unless_hit: bool = False  # "if the power misses every target"


class Sway(BaseClause):
    """Changes the triggering attack: its roll by `amount`, or by rolling it again."""

    effect: Literal["sway"] = "sway"
    amount: int = 0
    reroll: bool = False


class Soften(BaseClause):
    """Takes `amount` off the triggering damage, or halves it."""

    effect: Literal["soften"] = "soften"
    amount: int | Literal["half"]


class Region(Frozen):
    """What a zone or an aura does to those inside. Riders last while a creature stays in it."""

    side: Allegiance = "creature"  # who bears the riders; each watch names its own doer
    riders: tuple[Rider, ...] = ()
    watches: tuple[Watch, ...] = ()
    manual: Names = ()


class MakeZone(BaseClause):
    effect: Literal["zone"] = "zone"
    form: Literal["zone", "wall", "conjuration"] = "zone"
    duration: Duration
    region: Region = Field(default_factory=Region)
    moves: int = 0  # squares, for `move_action`
    move_action: ActionType = "move"
    sole: bool = False  # ends the zone that an earlier use of the power laid


class Either(BaseClause):
    """ "Gains 3 temporary hit points or makes a saving throw": `who` is each option's target."""

    effect: Literal["either"] = "either"
    options: tuple[Clause, ...]


class Manual(BaseClause):
    """Text that is left to the DM."""

    effect: Literal["manual"] = "manual"
    text: str


Clause = Annotated[
    Damage
    | HalfDamage
    | Force
    | Movement
    | Heal
    | DrainSurge
    | Fell
    | TempHp
    | SavingThrow
    | Impose
    | Shrug
    | FurtherAttack
    | SecondaryAttack
    | Recharge
    | Sway
    | Soften
    | MakeZone
    | Either
    | Manual,
    Field(discriminator="effect"),
]
Clauses = tuple[Clause, ...]
