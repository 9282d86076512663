"""The clauses that hold no other part of a card. `effects.py` has the rest, and offers all."""

from typing import Literal

from rules.model.base import Frozen, Names
from rules.model.expressions import (
    TARGET,
    USER,
    Hole,
    Reach,
    Tests,
    Value,
    Who,
)
from rules.model.riders import Types
from rules.model.terms import (
    Shove,
    Skill,
)


class BaseClause(Frozen):
    """It falls on each of `who` for whom `only_if` holds.

    In one line, "bloodied" and "dropped" are judged after the damage, except by the damage itself.
    Every other test is judged before any of the line happens.
    """

    who: Who = TARGET
    only_if: Tests = ()


class Damage(BaseClause):
    """A line's damage clauses on its target make one blow; each part is resisted on its own.

    In a hit or miss line, a blow with dice is a damage roll, and takes enhancement and bonuses.
    """

    effect: Literal["damage"] = "damage"
    amount: Value
    types: Types = ()
    irreducible: bool = False


class HalfDamage(BaseClause):
    """In a miss line: half of the hit line's damage."""

    effect: Literal["half_damage"] = "half_damage"


class Worsen(BaseClause):
    """Raises the highest ongoing damage that it takes: of these types, or else untyped."""

    effect: Literal["worsen"] = "worsen"
    amount: int
    types: Types = ()
    most: int | None = None


class Grow(BaseClause):
    """Makes what this power has imposed greater, up to `most`. `who` is ignored."""

    effect: Literal["grow"] = "grow"
    what: Literal["bonus", "penalty", "resistance", "ongoing"]
    amount: Value
    most: int | None = None


class Force(BaseClause):
    effect: Literal["force"] = "force"
    how: Shove
    squares: Value
    next_to: Who | None = None  # "to a square adjacent to you"
    by: Who | None = None  # who does the pushing, if not the user
    teleports: bool = False  # a slide that nothing holds back


class Halt(BaseClause):
    """Stops the move that it is making."""

    effect: Literal["halt"] = "halt"


class Hide(BaseClause):
    """May make a Stealth check to hide. It is offered only with something to hide behind."""

    effect: Literal["hide"] = "hide"
    bonus: Value = 0


class SkillCheck(BaseClause):
    """Its result is then the `Quantity` "check". With no skill, it is an attempt to escape."""

    effect: Literal["skill_check"] = "skill_check"
    skill: Skill | None = None
    bonus: Value = 0
    dc: Value | None = None


class Hasten(BaseClause):
    """Changes the initiative that has just been rolled."""

    effect: Literal["hasten"] = "hasten"
    amount: Value


class Dismiss(BaseClause):
    """A spirit or a summoned creature leaves the field, at no cost to its owner."""

    effect: Literal["dismiss"] = "dismiss"


class Spread(BaseClause):
    """Marks out an area on `who`, or a blast toward it. It is "the area" from then on."""

    effect: Literal["spread"] = "spread"
    reach: Reach


class Swap(BaseClause):
    """`who` and `other` change places."""

    effect: Literal["swap"] = "swap"
    other: Who = USER


class Heal(BaseClause):
    """It also raises one who has just dropped, or lies waiting by a `Survive`."""

    effect: Literal["heal"] = "heal"
    surge_from: Literal["recipient", "user"] | None = None  # who spends one
    surge_value: bool = False  # the recipient regains its surge value, besides `amount`
    amount: Value = 0
    second_wind: bool = False  # it is the recipient's second wind, and nothing else


class DrainSurge(BaseClause):
    """Loses surges, or spends them for nothing. A negative count gives them back."""

    effect: Literal["drain_surge"] = "drain_surge"
    count: int = 1


class Fell(BaseClause):
    """Drops to 0 hit points, if it has more."""

    effect: Literal["fell"] = "fell"
    dies: bool = False


class Survive(BaseClause):
    """Answers "drops": the victim is left with `hp` instead.

    With `rises`, it lies unconscious at 0 until its next turn starts, and has `hp` then. Any damage
    meanwhile for which `killed_by` holds kills it; with no tests, none does.
    """

    effect: Literal["survive"] = "survive"
    hp: Value = 1
    rises: bool = False
    killed_by: Tests = ()


class TempHp(BaseClause):
    effect: Literal["temp_hp"] = "temp_hp"
    amount: Value
    on_top: bool = False  # added to those that the triggering power has given


class SavingThrow(BaseClause):
    """Against the trigger's effect if there is one; else against one that a save ends, or `every`.

    With `against` (as `Shrug.what`), only such effects count, even those that no save ends.
    """

    effect: Literal["saving_throw"] = "saving_throw"
    bonus: Value = 0
    every: bool = False
    against: Names = ()
    caused_by: Who | None = None


class Shrug(BaseClause):
    """Ends effects on `who`: all that fit, or `one`. Ending "prone" is standing up.

    `what` holds conditions, "ongoing", "save ends", "triggering", the name of a token or a power,
    or "this": what this power imposed, or the zone or summon that it made.
    """

    effect: Literal["shrug"] = "shrug"
    what: Names
    one: bool = False


class Recharge(BaseClause):
    """`who` regains a use: of a power by name, "second wind", any "encounter" power, or this."""

    effect: Literal["recharge"] = "recharge"
    power: str | None = None


class Expend(BaseClause):
    """The user gives up an unused power that has this keyword, or cannot use this one."""

    effect: Literal["expend"] = "expend"
    keyword: str


class Grant(BaseClause):
    """An action for this turn, if it is the creature's own; or points."""

    effect: Literal["grant"] = "grant"
    what: Literal["standard", "move", "minor", "action point", "power point"]
    count: int = 1


class Sway(BaseClause):
    """Changes the triggering attack roll, saving throw or check. `who` is ignored."""

    effect: Literal["sway"] = "sway"
    amount: Value = 0
    reroll: bool = False  # the second roll stands, and takes `amount`
    keeps_better: bool = False  # unless the first was higher
    skill: Skill | None = None  # the check is made with this skill instead
    outcome: Literal["hit", "miss", "critical"] | None = None  # for a save, "hit" is a success


class Soften(BaseClause):
    """Takes `amount` off the triggering damage or forced movement. `who` is ignored."""

    effect: Literal["soften"] = "soften"
    amount: Value | Literal["half", "all"]


class Boost(BaseClause):
    """Extra damage, as part of the triggering hit's own: power strike. `who` is ignored."""

    effect: Literal["boost"] = "boost"
    amount: Value
    types: Types = ()


class Redirect(BaseClause):
    """The triggering attack, or damage, falls on `who` instead."""

    effect: Literal["redirect"] = "redirect"


class Narrate(BaseClause):
    """Words that were read and cannot bear on a fight. They are told as the power is used."""

    effect: Literal["narrate"] = "narrate"
    text: str


class Manual(Hole, BaseClause):
    """Shown to the DM when it would have happened."""

    effect: Literal["manual"] = "manual"
