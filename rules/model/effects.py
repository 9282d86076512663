"""What a card does, as data. `rules.notation` writes these and `rules.cards` runs them.

A clause happens once. A rider stays on a creature: an effect's, a trait's, or a region's.
"""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from rules.model.base import Frozen, Names
from rules.model.expressions import (
    TARGET,
    USER,
    Allegiance,
    Frequency,
    Hole,
    Reach,
    Tests,
    Trigger,
    Value,
    Who,
)
from rules.model.terms import (
    ActionType,
    Condition,
    DamageType,
    Defense,
    Form,
    Gait,
    Shove,
    Size,
    Skill,
    Stat,
    Until,
)

Types = tuple[DamageType, ...]
Number = Stat | Skill | Literal[
    "attacks against",  # on the rolls of whoever attacks the bearer
    "critical range",  # 1 makes 19 a critical hit
    "death saves", "initiative", "surge value",
    "healing given", "healing received",  # hit points regained, not temporary ones
    "shift", "teleport", "reach",  # squares
    "fly",  # the bearer has this fly speed
    "forcing", "being forced",  # squares of a push, pull or slide by the bearer; of the bearer
]  # fmt: skip


class Duration(Frozen):
    """A stance, rage or form lasts to the "end of encounter": its keyword ends it sooner."""

    until: Until
    whose: Literal["user", "target"] = "user"  # "target" is whoever bears the effect


class BaseRider(Frozen):
    """`only_if` is judged each time that the rider could matter, and so are its values."""

    only_if: Tests = ()


class Afflicted(BaseRider):
    """Combat advantage, cover, concealment and invisibility can be toward some attackers only."""

    rider: Literal["condition"] = "condition"
    condition: Condition
    escape_dc: int | None = None


class Ongoing(BaseRider):
    rider: Literal["ongoing"] = "ongoing"
    amount: Value
    types: Types = ()


class Modifier(BaseRider):
    """Changes one of the bearer's numbers. A penalty is negative."""

    rider: Literal["modifier"] = "modifier"
    amount: Value
    to: tuple[Number, ...]
    bonus_type: str | None = None  # "power": two bonuses of one type do not stack
    once: bool = False  # "its next attack roll": gone after the first roll that it changes


class Resistance(BaseRider):
    """The type "triggering" becomes that of the trigger's damage as the effect is imposed."""

    rider: Literal["resistance"] = "resistance"
    amount: Value
    type: DamageType | Literal["all", "triggering"] = "all"
    vulnerable: bool = False
    lost: bool = False  # takes away its resistance to that type, or to every type for "all"


class Immunity(BaseRider):
    rider: Literal["immunity"] = "immunity"
    to: Names  # as `Sheet.immune`


class Regeneration(BaseRider):
    rider: Literal["regeneration"] = "regeneration"
    amount: Value


class ExtraDamage(BaseRider):
    """Added to the bearer's hits that deal damage: sneak attack, quarry, curse."""

    rider: Literal["extra_damage"] = "extra_damage"
    amount: Value
    types: Types = ()
    once_per: Frequency | None = None
    once: bool = False  # "its next hit"


class Rule(BaseRider):
    """A rule that is changed for the bearer.

    | rule | the bearer |
    | --- | --- |
    | has advantage, denies advantage | has combat advantage; grants none. |
    | cannot be flanked | grants none by being flanked. |
    | rolls twice, rolls twice and takes the lower | does so for attack rolls. |
    | saves twice | rolls twice for a saving throw, and takes the higher. |
    | ignores | takes no penalty for `words`: those of `Attacked.terms`, such as "cover", "marked", "prone". |
    | ignores resistance | deals damage that is not resisted; of the types in `words`, if any. |
    | deals | deals damage of the types in `words`, in place of its own. |
    | half damage | takes half damage. |
    | no provoking | provokes no opportunity attack from the `opponent`. |
    | threatening reach | has it. |
    | no regeneration | does not regenerate. |
    | stays hidden | is not revealed by its attack. |
    | ignores difficult terrain | does. |
    | quick second wind | takes its second wind as the action in `words`. |
    | no action | cannot take the actions in `words`: `ActionType`s, "charge", or "daily" or "encounter" powers. |
    | no powers | cannot use a power for which `only_if` holds. |
    | in difficult terrain | loses 2 squares of a walk, and half of a shift. |
    | no advantage, no temporary hit points | cannot gain it, or them. |
    | may target | attacks the defense in `words` instead, if that is lower. |
    | maximum damage | deals it on a hit, without rolling. |
    | suppressed | loses its traits and auras that are named in `words`. |
    """  # noqa: E501

    rider: Literal["rule"] = "rule"
    rule: Literal[
        "has advantage", "denies advantage", "cannot be flanked", "rolls twice",
        "rolls twice and takes the lower", "saves twice", "ignores", "ignores resistance", "deals",
        "half damage", "no provoking", "threatening reach", "no regeneration", "stays hidden",
        "ignores difficult terrain", "quick second wind", "no action", "no powers", "suppressed",
        "in difficult terrain", "no advantage", "no temporary hit points", "may target",
        "maximum damage",
    ]  # fmt: skip
    words: Names = ()
    once: bool = False  # gone after the first attack roll that it bears on


class Token(BaseRider):
    """A named state that does nothing itself: "oath of enmity", "shroud", "beast form".

    Imposed again by the same user, it adds up to `most`. It ends the bearer's other tokens of its
    `group` ("rune state"), with all that came with them.
    """

    rider: Literal["token"] = "token"
    name: str
    most: int = 1
    count: int = 1
    group: str | None = None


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


class Option(BaseRider):
    """Something that the bearer can do by naming the power again, or by commanding a `Summon`.

    On a summon, one with the action "opportunity" is its opportunity attack.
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


class Remark(BaseRider):
    """Words that were read and cannot bear on a fight: "can breathe underwater"."""

    rider: Literal["remark"] = "remark"
    text: str


class Reminder(Hole, BaseRider):
    """Unread words with no known moment: shown at the bearer's next turn, and then no more.

    If their moment is known, they are a `Manual` clause in a `Watch` instead.
    """

    rider: Literal["reminder"] = "reminder"


Rider = Annotated[
    Afflicted
    | Ongoing
    | Modifier
    | Resistance
    | Immunity
    | Regeneration
    | ExtraDamage
    | Rule
    | Token
    | Watch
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


class HalfDamage(BaseClause):
    """In a miss line: half of the hit line's damage."""

    effect: Literal["half_damage"] = "half_damage"


class Force(BaseClause):
    effect: Literal["force"] = "force"
    how: Shove
    squares: Value
    next_to: Who | None = None  # "to a square adjacent to you"
    by: Who | None = None  # who does the pushing, if not the user
    teleports: bool = False  # a slide that nothing holds back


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


class Halt(BaseClause):
    """Stops the move that it is making."""

    effect: Literal["halt"] = "halt"


class Hide(BaseClause):
    """May make a Stealth check to hide. It is offered only with something to hide behind."""

    effect: Literal["hide"] = "hide"
    bonus: Value = 0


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


class SavingThrow(BaseClause):
    """Against the trigger's effect if there is one; else against one that a save ends, or `every`.

    With `against` (as `Shrug.what`), only such effects count, even those that no save ends.
    """

    effect: Literal["saving_throw"] = "saving_throw"
    bonus: Value = 0
    every: bool = False
    against: Names = ()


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


class Shrug(BaseClause):
    """Ends effects on `who`: all that fit, or `one`. Ending "prone" is standing up.

    `what` holds conditions, "ongoing", "save ends", "triggering", the name of a token or a power,
    or "this": what this power imposed, or the zone or summon that it made.
    """

    effect: Literal["shrug"] = "shrug"
    what: Names
    one: bool = False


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
    hit: Clauses = ()
    miss: Clauses = ()


class Recharge(BaseClause):
    """`who` regains a use: of a power by name, "second wind", any "encounter" power, or this."""

    effect: Literal["recharge"] = "recharge"
    power: str | None = None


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
    duration: Duration = Duration(until="end of encounter")
    riders: Riders = ()


class Either(BaseClause):
    """The user picks one of the options; or with `by_lot`, a die does. `who` is their target."""

    effect: Literal["either"] = "either"
    options: tuple[Clauses, ...]
    labels: Names = ()  # as the card names them, if it does
    by_lot: bool = False


class When(BaseClause):
    """`then` if `only_if` holds, judged as its turn comes, and else `otherwise`. `who` is ignored.

    With `optional`, the user is asked as well: for "you can ..." where there is a cost or a risk.
    """

    effect: Literal["when"] = "when"
    then: Clauses
    otherwise: Clauses = ()
    optional: bool = False


class ForEach(BaseClause):
    """`then`, with each of `who` as the target and as `it`. With none, it only picks: "choose"."""

    effect: Literal["for_each"] = "for_each"
    then: Clauses = ()


class Narrate(BaseClause):
    """Words that were read and cannot bear on a fight. They are told as the power is used."""

    effect: Literal["narrate"] = "narrate"
    text: str


class Manual(Hole, BaseClause):
    """Shown to the DM when it would have happened."""

    effect: Literal["manual"] = "manual"


Clause = Annotated[
    Damage
    | HalfDamage
    | Force
    | Movement
    | Halt
    | Hide
    | Swap
    | Heal
    | DrainSurge
    | Fell
    | Survive
    | TempHp
    | SavingThrow
    | Impose
    | Shrug
    | FurtherAttack
    | SecondaryAttack
    | Recharge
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
