"""What can be declared. The `do` names and field names are part of the public JSON."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from rules.model.base import Frozen, Names
from rules.model.sheet import Power, Sheet
from rules.model.terms import (
    Condition,
    DamageType,
    Defense,
    DistanceClass,
    Feature,
    Gait,
    Light,
    Outcome,
    Rank,
    Role,
    Side,
    Sight,
    Skill,
    Spot,
    StandingOrder,
    Stat,
    Until,
)


class ToldRoll(Frozen):
    """A real d20 as a player reported it: "rolled a 14", "14 vs AC", a bare "14", or "hit"."""

    number: int | None = None
    means: Literal["die", "total", "unsure"] = "unsure"
    outcome: Outcome | None = None  # for a save or a check, a hit is a success


class Told(Frozen):
    """Real dice, in the order they were said. Damage is a total, bonuses included."""

    d20s: tuple[ToldRoll, ...] = ()
    amounts: tuple[int, ...] = ()


class BaseAction(Frozen):
    actor: str | None = None  # None: whoever's turn it is


class Aimed(BaseAction):
    targets: Names = ()


class Rolled(Aimed):
    told: Told | None = None


class Heading(BaseAction):
    to: Names = ()
    away_from: Names = Field(default=(), serialization_alias="from", validation_alias="from")
    band: int | None = None


class Move(Heading):
    do: Literal["move"] = "move"
    how: Gait = "walk"
    squares: int | None = None
    wade: bool = False  # B11
    altitude: int | None = None
    double: bool = False  # two move actions
    dragging: str | None = None  # a creature that it has grabbed


class Use(Rolled, Heading):
    """`to` and `from` steer any movement that the power gives."""

    do: Literal["use"] = "use"
    power: str | None = None  # None: the basic attack that suits the target
    others: Names = ()
    fallback: Names = ()  # "if it drops, the second arrow at the shaman"
    shove: Literal["far", "near", "none"] | None = None  # B19: out of the band, within it, or not
    shove_band: int | None = None
    shove_zone: str | None = None  # the power whose zone the target goes into, or out of
    knock_out: bool = False
    augment: int = 0  # power points
    option: str | None = None  # which of the card's choices, in a word or two: "prone", "fire"


class Charge(Rolled):
    """`power` may be "Bull Rush"."""

    do: Literal["charge"] = "charge"
    power: str | None = None
    running: bool = False


class Maneuver(Rolled):
    """`mark` with no targets is "mark as many as I can"."""

    do: Literal["grab", "bull_rush", "coup_de_grace", "aid", "aid_defense", "mark", "release"]
    power: str | None = None
    others: Names = ()  # aid: the enemy


class Simple(BaseAction):
    """`act_now` ends a delay or sets off a readied action. `play_turn` lets the actor choose."""

    do: Literal[
        "stand", "drop_prone", "escape", "take_cover", "flee", "second_wind", "total_defense",
        "action_point", "save", "delay", "act_now", "end_turn", "play_turn", "dismount",
    ]  # fmt: skip
    told: Told | None = None
    after: str | None = None  # delay: come back in when this creature's turn ends
    bonus: int = 0  # save: to an extra one that the DM grants


class SpendSurge(BaseAction):
    do: Literal["spend_surge"] = "spend_surge"
    count: int | None = None  # None: one in a fight; after it, as many as are not wasted


class Rest(BaseAction):
    do: Literal["rest"] = "rest"
    length: Literal["short", "extended"] = "short"


class Ready(BaseAction):
    do: Literal["ready"] = "ready"
    trigger: str = ""
    then: Action | None = None
    watching: Names = ()  # creatures named in the trigger


class Tend(Aimed):
    """Looks after a zone or another lasting power. An aura can be dismissed, and activated."""

    do: Literal["sustain", "move_zone", "dismiss", "activate"]
    power: str | None = None
    band: int | None = None
    spare_allies: bool = False


class Position(Aimed):
    do: Literal["position"] = "position"
    spot: Spot


class Check(Rolled):
    """Heal on a target is first aid; Stealth is hiding."""

    do: Literal["check"] = "check"
    skill: Skill
    dc: int | None = None
    aiding: bool = False  # it helps the target's next check


class Improvise(Aimed):
    do: Literal["improvise"] = "improvise"
    text: str = ""


class SmallDeed(BaseAction):
    """Opening a door, say: a minor action, and no check."""

    do: Literal["deed"] = "deed"
    text: str = ""


class Mount(Aimed):
    do: Literal["mount"] = "mount"


class Disable(Rolled):
    do: Literal["disable"] = "disable"


class Roll(BaseAction):
    do: Literal["roll"] = "roll"
    dice: str = "1d20"
    secret: bool = False


class Strike(Rolled):
    """An attack that is on no card. `source` may be a creature, or anything: "a falling beam"."""

    do: Literal["strike"] = "strike"
    source: str = ""
    bonus: int | None = None  # None: by the target's level
    defense: Defense = "ac"
    dice: str | None = None
    amount: int = 0
    types: tuple[DamageType, ...] = ()
    conditions: tuple[Condition, ...] = ()
    until: Until | None = None


class HitPoints(Aimed):
    do: Literal["damage", "heal", "temp_hp"]
    amount: int = 0
    dice: str | None = None  # "2d6+3": rolled in place of `amount`
    types: tuple[DamageType, ...] = ()


class Timed(Aimed):
    until: Until | None = None
    whose: str | None = None  # whose turn `until` means; None: the target's
    limit: str | None = None  # as it was said: "while bloodied", "until it attacks"


class Afflict(Timed):
    do: Literal["condition"] = "condition"
    condition: Condition
    by: str | None = None  # who marks or grabs


class Relieve(Aimed):
    """With no condition, every effect on the targets ends, or every one of that `power`."""

    do: Literal["end_condition"] = "end_condition"
    condition: (
        Condition
        | Literal["ongoing", "modifier", "reminder", "ruling"]
        | Literal["resist", "vulnerable", "regeneration"]
        | None
    ) = None
    power: str | None = None


class Modify(Timed):
    do: Literal["modifier"] = "modifier"
    amount: int
    to: Stat | Literal["resist", "vulnerable", "regeneration"]
    types: tuple[DamageType, ...] = ()
    weapons: bool = False  # only for weapon attacks


class Burn(Timed):
    do: Literal["ongoing"] = "ongoing"
    amount: int
    types: tuple[DamageType, ...] = ()


class Remind(Timed):
    do: Literal["remind"] = "remind"
    text: str


class Ruling(Timed):
    """Anything that a card can say of its owner: "whenever it is hit, the attacker is dazed"."""

    do: Literal["ruling"] = "ruling"
    text: str


class Displace(Aimed):
    """The DM's forced movement, or a fall. The actor, or `by`, does the pushing."""

    do: Literal["push", "pull", "slide", "fall"]
    squares: int = 1
    by: str | None = None
    band: int | None = None
    others: Names = ()  # slide: next to these
    zone: str | None = None  # the power whose zone they go into, or out of


class Spawn(BaseAction):
    do: Literal["spawn"] = "spawn"
    like: str  # a kind, or one creature of it
    count: int = 1
    band: int | None = None
    distance: DistanceClass | None = None
    beside: str | None = None
    sheet: Sheet | None = None  # a kind that is new to the fight
    round: int | None = None  # they are not here until then


class Join(BaseAction):
    """Someone new: the library's creature that `words` name, or else one by level and role."""

    do: Literal["join"] = "join"
    words: str = ""
    count: int = 1
    side: Side = "foes"
    called: str | None = None
    level: int | None = None
    role: Role | None = None
    rank: Rank | None = None
    hp: int | None = None
    band: int | None = None
    beside: str | None = None
    round: int | None = None
    sheet: Sheet | None = None  # the table fills it in


class Arrive(Aimed):
    """They are not here until that round."""

    do: Literal["arrive"] = "arrive"
    round: int


class Return(Aimed):
    do: Literal["return"] = "return"
    band: int | None = None
    beside: str | None = None


class Rise(Aimed):
    do: Literal["rise"] = "rise"
    amount: int | None = None  # hit points; None: a quarter of them


class Rename(Aimed):
    do: Literal["rename"] = "rename"
    name: str


class Award(Aimed):
    """To each of the targets. With none, the heroes share the XP, and the party keeps the rest."""

    do: Literal["award"] = "award"
    xp: int = 0
    gp: int = 0
    items: Names = ()


class Wield(BaseAction):
    do: Literal["wield"] = "wield"
    weapon: str


class Revise(BaseAction):
    """Gives a power the card that it lacked."""

    do: Literal["revise"] = "revise"
    power: str
    card: Power


class Decree(Aimed):
    """The DM's word on who is in the fight, and in what state."""

    do: Literal["remove", "kill", "knock_out", "surrender", "reveal", "conceal", "surprise"]


class Place(Aimed):
    do: Literal["place"] = "place"
    band: int | None = None
    altitude: int | None = None


class Relate(Aimed):
    """How the targets stand to `others` (none: the actor, or for a distance the other side).

    `opposite_sides`: the targets flank `others` from two sides. `hard_corner`: one is between.
    """

    do: Literal["adjacent", "distance", "hard_corner", "opposite_sides", "in_line"]
    others: Names = ()
    holds: bool = True  # False: "is not next to"
    squares: int | None = None
    distance: DistanceClass | None = None


class Terrain(BaseAction):
    """The DM describes the place. `penalty` makes a band, or the zone of `power`, harder."""

    do: Literal["terrain"] = "terrain"
    band: int | None = None
    difficult: bool | None = None
    cover: bool | None = None
    penalty: int | None = None
    power: str | None = None
    width: int | None = None
    feature: Feature | None = None
    light: Light | None = None
    underwater: bool | None = None
    sight: Sight | None = None


class Initiative(Aimed):
    """Either `counts` for some creatures, or the targets go `after` or `before` someone."""

    do: Literal["initiative"] = "initiative"
    counts: dict[str, int] = {}
    after: str | None = None
    before: str | None = None


class SetNumber(Aimed):
    do: Literal["set"] = "set"
    stat: Literal[
        "hp", "max_hp", "temp_hp", "surges", "action_points", "speed",
        "ac", "fortitude", "reflex", "will",
    ]  # fmt: skip
    amount: int


class Bookkeep(Aimed):
    """Gives a power back, or marks it spent. "Second Wind" counts as one."""

    do: Literal["restore", "expend"]
    power: str


class Order(BaseAction):
    do: Literal["standing_order"] = "standing_order"
    power: str
    order: StandingOrder


class Control(Aimed):
    """Who decides (no targets: all foes) or who rolls (no targets: the party)."""

    do: Literal["control"] = "control"
    plays: Literal["auto", "dm"] | None = None
    dice: Literal["auto", "own"] | None = None


class EndFight(BaseAction):
    do: Literal["end_fight"] = "end_fight"


class Amend(Aimed):
    """Corrects the latest attack that fits: by `attacker`, on the targets, if they are given.

    `power` is an interrupt of the actor's; `catches` is who the area really got.
    """

    do: Literal["amend"] = "amend"
    attacker: str | None = None
    outcome: Outcome | None = None
    circumstance: Literal["cover", "superior cover", "concealment", "combat advantage"] | None = (
        None
    )
    bonus: int = 0
    amount: int | None = None  # the damage
    power: str | None = None
    catches: Names = ()
    also: bool = False  # `catches` adds to those that it caught
    told: Told | None = None  # the attack roll as it really was


class Extra(Aimed):
    """More damage on the latest hit: on the targets, if they are given."""

    do: Literal["extra"] = "extra"
    amount: int = 0
    dice: str | None = None
    types: tuple[DamageType, ...] = ()
    by: str | None = None  # whose hit it was


class Bestow(Aimed):
    """The targets get what the latest power, or this `power`, offered to an ally."""

    do: Literal["grant"] = "grant"
    power: str | None = None
    by: str | None = None  # whose power it was


class Overrule(Aimed):
    """The latest save, check or band roll went the other way; or the rest did not happen.

    The table fills in whose `roll` it was, and how many of that kind came `earlier` in its line.
    """

    do: Literal["overrule"] = "overrule"
    what: Literal["success", "failure", "regeneration", "ongoing", "opening"]
    roll: Literal["save", "check", "move"] | None = None
    earlier: int = 0


Afterthought = Extra | Bestow | Overrule


class Rewind(BaseAction):
    """About the conversation, not the fight: the table carries these out itself."""

    do: Literal["undo", "redo", "anyway"]
    count: int = 1


class Query(Aimed):
    """`about` is what the asker thinks of doing. Of a past attack, `others` may have made it.

    `terms` narrow the topic: a condition, a skill, a rule. A question that wants a yes or a no
    has `yes_if`, which is False where it is put the other way round: "is it spent?".
    """

    do: Literal["query"] = "query"
    topic: Literal[
        "status", "sheet", "standing", "health", "defenses", "numbers", "surges",
        "conditions", "saves", "order", "turn", "actions", "powers", "power", "uses",
        "field", "terrain", "adjacent", "distance", "reach", "charge", "odds", "catch",
        "provoke", "advantage", "flank", "offer",
        "why", "harm", "healing", "reaction", "past_advantage", "recap",
        "rule", "hindrance", "help", "loot", "difficulty",
    ]  # fmt: skip
    power: str | None = None
    others: Names = ()
    about: tuple[Action, ...] = ()
    band: int | None = None
    terms: Names = ()
    yes_if: bool | None = None


Action = Annotated[
    Move
    | Use
    | Charge
    | Maneuver
    | Simple
    | SpendSurge
    | Rest
    | Ready
    | Tend
    | Position
    | Check
    | Improvise
    | SmallDeed
    | Mount
    | Disable
    | Roll
    | Strike
    | HitPoints
    | Afflict
    | Relieve
    | Modify
    | Burn
    | Remind
    | Ruling
    | Displace
    | Spawn
    | Join
    | Arrive
    | Return
    | Rise
    | Rename
    | Award
    | Wield
    | Revise
    | Decree
    | Place
    | Relate
    | Terrain
    | Initiative
    | SetNumber
    | Bookkeep
    | Order
    | Control
    | EndFight
    | Amend
    | Extra
    | Bestow
    | Overrule
    | Rewind
    | Query,
    Field(discriminator="do"),
]
Actions = tuple[Action, ...]
