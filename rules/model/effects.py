"""What a card does, as data. `rules.notation` writes these and `rules.combat.cards` runs them.

A clause happens once. A rider stays on a creature: an effect's, a trait's, or a region's.
The parts that hold one another are here, and the others in `riders.py` and `clauses.py`.
"""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from rules.model.base import Frozen, Names
from rules.model.clauses import (
    BaseClause,
    Boost,
    Damage,
    Dismiss,
    DrainSurge,
    Expend,
    Fell,
    Force,
    Grant,
    Grow,
    HalfDamage,
    Halt,
    Hasten,
    Heal,
    Hide,
    Manual,
    Narrate,
    Recharge,
    Redirect,
    SavingThrow,
    Shrug,
    SkillCheck,
    Soften,
    Spread,
    Survive,
    Swap,
    Sway,
    TempHp,
    Worsen,
)
from rules.model.expressions import (
    Allegiance,
    Frequency,
    Reach,
    Tests,
    Trigger,
    Value,
    Who,
)
from rules.model.riders import (
    Afflicted,
    BaseRider,
    Duration,
    ExtraDamage,
    Immunity,
    Modifier,
    Ongoing,
    Regeneration,
    Remark,
    Reminder,
    Resistance,
    Rule,
    Token,
)
from rules.model.riders import Number as Number
from rules.model.riders import Types as Types
from rules.model.terms import (
    ActionType,
    Defense,
    Form,
    Gait,
    Size,
)


class Watch(BaseRider):
    """Whenever a trigger happens, `then` does. Its "target" stays that of the effect or region.

    With an `action` it costs the user that, and is offered like a triggered power. It comes before
    its trigger if that action is an interrupt or an opportunity action, or if it changes that.
    """

    rider: Literal["watch"] = "watch"
    triggers: tuple[Trigger, ...]
    then: Clauses
    action: ActionType = "none"
    once_per: Frequency | None = None  # for each creature, in a region
    once: bool = False  # "the next time": the watch is then gone
    later: bool = False  # "at the end of your next turn": not in the turn that imposed it


class Option(BaseRider):
    """Something that the bearer can do by naming the power again, or by commanding a `Summon`.

    On a summon, one with the action "opportunity" is its opportunity attack, and one with "none"
    is what it does as its owner's turn ends, if it has had no command.
    """

    rider: Literal["option"] = "option"
    action: ActionType
    then: Clauses
    once_per: Frequency | None = None


class Emanation(BaseRider):
    """An aura around the bearer."""

    rider: Literal["aura"] = "aura"
    size: int
    region: Region


class ExtraTurn(BaseRider):
    """A trait's second place in the order: a whole turn, or only `then`."""

    rider: Literal["extra_turn"] = "extra_turn"
    offset: int | None = None  # from its own initiative; None: a second roll
    then: Clauses = ()


# Each union starts with a member that holds both, whose schema then serves for all the others.
Rider = Annotated[
    Watch
    | Afflicted
    | Ongoing
    | Modifier
    | Resistance
    | Immunity
    | Regeneration
    | ExtraDamage
    | Rule
    | Token
    | Option
    | Emanation
    | ExtraTurn
    | Remark
    | Reminder,
    Field(discriminator="rider"),
]
Riders = tuple[Rider, ...]


class Region(Frozen):
    """What a zone or an aura does. Each creature inside on `side` is the riders' bearer and target.

    So "an enemy that starts its turn in the aura" is a watch whose doer is the bearer. An aura's
    owner is not in it. A zone that gives concealment or cover is an `Afflicted` rider.
    """

    side: Allegiance = "creature"
    or_user: bool = False
    riders: Riders = ()


class Movement(BaseClause):
    """A move of its own. An offer, unless it is all that the power does or has `away_from`."""

    effect: Literal["movement"] = "movement"
    how: Gait
    squares: Value  # "its speed" is the speed of `it`
    when: Literal["before", "after", "either"] = "after"  # the attack
    provokes: bool = True
    spares_target: bool = False  # it provokes nothing from those that the power attacked
    to: Who | None = None  # it ends adjacent to this creature, or as near as it gets
    away_from: Who | None = None
    riders: Riders = ()  # on the mover, for this move only
    through: Clauses = ()  # it goes from one enemy to the next, and each is the target of these


class Provoke(BaseClause):
    """Gives an opportunity attack to each of `by` that could make one; or to all who could."""

    effect: Literal["provoke"] = "provoke"
    by: Who | None = None
    riders: Riders = ()  # on the attacker, for that attack only


class Impose(BaseClause):
    """Riders that end together. With no duration (prone, grabbed) they last until undone.

    Dice, holes and the trigger's numbers in their amounts are settled now.
    """

    effect: Literal["impose"] = "impose"
    riders: Riders
    duration: Duration | None = None
    ends_on: tuple[Trigger, ...] = ()  # "or until it attacks"
    only_while: Tests = ()  # it ends as soon as these do not hold
    by: Who | None = None  # "marked by an ally": who counts as having imposed it
    aftereffect: Clauses = ()
    failed_saves: tuple[Clauses, ...] = ()  # first, second; each replaces the effect
    each_failed_save: Clauses = ()
    sole: bool = False  # ends what an earlier use of the power imposed on others


class FurtherAttack(BaseClause):
    """`who` uses other powers: "uses claw twice" is ("claw", "claw"), by the user.

    A name is one of the creature's powers, in any case, or "melee basic", "ranged basic", "basic",
    "at-will" (any such attack) or "charge". Against "different" creatures, each picks another.
    "Each" is one attack on every enemy in reach, "each named" on every target, and an "ally" is one
    of the attacker's own side, picked by the user.
    """

    effect: Literal["further_attack"] = "further_attack"
    powers: Names
    against: Literal[
        "target", "triggering", "other", "any", "different",
        "each", "each adjacent", "each named", "ally", "nearest ally",
    ] = "any"  # fmt: skip
    most_on_one: int | None = None  # of these attacks, on any one creature
    riders: Riders = ()  # on the attacker, for these attacks only: bonuses, "ignores cover"
    on_hit: Clauses = ()  # for each creature that it hits, as the target
    on_miss: Clauses = ()


class AttackLine(Frozen):
    """ "+7 vs AC" has only a `bonus`. "Strength + 2 vs. AC" has an `ability` too, and so takes half
    the level, and by its keywords the weapon's proficiency and enhancement.
    """

    bonus: int = 0
    ability: Value | None = None
    defense: Defense
    count: int = 1  # "two attacks": shared out among the targets
    hands: tuple[Literal["main", "off"], ...] = ()  # for each of them, in melee
    riders: Riders = ()  # on the user, for this attack only: "+9 against a bloodied target"


class SecondaryAttack(BaseClause):
    """An attack on each of `who`, who is the target of its lines.

    With no `attack`, it repeats the card's own attack, hit and miss. With an area for `reach`, it
    catches creatures afresh, and `who` is `each`, `in_area`.
    """

    effect: Literal["secondary_attack"] = "secondary_attack"
    attack: AttackLine | None = None
    reach: Reach | None = None  # None: the card's own shape, and `who` says how far
    centred: bool = False  # on the primary target
    hit: Clauses = ()
    miss: Clauses = ()


class MakeZone(BaseClause):
    effect: Literal["zone"] = "zone"
    form: Literal["zone", "wall", "conjuration"] = "zone"
    duration: Duration
    region: Region = Field(default_factory=Region)
    moves: int = 0  # squares, for `move_action`
    move_action: ActionType = "move"
    sole: bool = False  # ends the zone that an earlier use of the power laid


class Summon(BaseClause):
    """Puts a creature on the field, which has no turn and acts on its owner's actions.

    It has the user's defenses. A summoned creature has the user's bloodied value in hit points, and
    costs a surge if it drops. A spirit goes when one blow deals 10 + half the user's level, and the
    user takes 5 + half the level. A conjuration cannot be attacked. A beast has hit points of its
    own. It bears `riders`, in which "user" stays its owner: `Option`s are its commands, and an
    `Emanation` is what it does to those next to it.
    """

    effect: Literal["summon"] = "summon"
    form: Form
    name: str  # as the card calls it: "flaming sphere"
    size: Size = "medium"
    speed: Value = 0  # for the owner's move action
    fly: int = 0
    hp: Value | None = None
    strikes_at_once: bool = False  # its command is given as part of the summoning
    duration: Duration = Duration(until="end of encounter")
    riders: Riders = ()


class Either(BaseClause):
    """The user picks one of the options; or with `by_lot`, a die does. `who` is their target."""

    effect: Literal["either"] = "either"
    options: tuple[Clauses, ...]
    labels: Names = ()  # as the card names them, if it does
    by_lot: bool = False
    by_target: bool = False  # whoever it falls on picks


class When(BaseClause):
    """`then` if `only_if` holds, judged as its turn comes, and else `otherwise`. `who` is ignored.

    With `optional`, the user is asked as well: for "you can ..." where there is a cost or a risk.
    """

    effect: Literal["when"] = "when"
    then: Clauses
    otherwise: Clauses = ()
    optional: bool = False


class Afterwards(BaseClause):
    """`then` waits until the triggering attack is over, and its outcome is known."""

    effect: Literal["afterwards"] = "afterwards"
    then: Clauses


class ForEach(BaseClause):
    """`then`, with each of `who` as the target and as `it`. With none, it only picks: "choose"."""

    effect: Literal["for_each"] = "for_each"
    then: Clauses = ()


Clause = Annotated[
    Impose
    | Damage
    | HalfDamage
    | Worsen
    | Grow
    | Force
    | Movement
    | Halt
    | Hide
    | SkillCheck
    | Hasten
    | Provoke
    | Dismiss
    | Spread
    | Afterwards
    | Swap
    | Heal
    | DrainSurge
    | Fell
    | Survive
    | TempHp
    | SavingThrow
    | Shrug
    | FurtherAttack
    | SecondaryAttack
    | Recharge
    | Expend
    | Grant
    | Sway
    | Soften
    | Boost
    | Redirect
    | MakeZone
    | Summon
    | Either
    | When
    | ForEach
    | Narrate
    | Manual,
    Field(discriminator="effect"),
]
Clauses = tuple[Clause, ...]


VARIABLE_RESISTANCE = Token(name="variable resistance")
ELEMENTS = ("acid", "cold", "fire", "lightning", "thunder")  # of which it picks one
