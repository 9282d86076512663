"""The records that change as a fight goes on."""

from typing import Literal

from rules.model.actions import Ready
from rules.model.base import Frozen, Names
from rules.model.effects import Clauses, MakeZone, Rider
from rules.model.expressions import Tests, Trigger
from rules.model.terms import ActionType, DistanceClass, Side, StandingOrder, Until

Fate = Literal[
    "fighting", "dead", "knocked out", "fled", "surrendered", "removed", "yet to arrive", "disabled"
]


class Turn(Frozen):
    actor: str
    tick: int
    actions: tuple[ActionType, ...] = ("standard", "move", "minor")  # those left
    taken: int = 0  # actions that count against a dazed creature's one
    extra: int = 0  # actions bought with an action point
    charged: bool = False
    just_moved: bool = False  # its last deed was a move
    saved: bool = False  # its saving throws were made early


class Absence(Frozen):
    """How a creature that is off the field will come onto it."""

    round: int | None = None
    band: int | None = None
    distance: DistanceClass | None = None
    beside: str | None = None
    secret: bool = False
    effects: tuple["Lasting", ...] = ()


class Share(Frozen):
    """What one hero has won, or with no `holder` the party."""

    holder: str | None = None
    xp: int = 0
    gp: int = 0
    items: Names = ()


class Status(Frozen):
    hp: int
    temp_hp: int = 0
    surges: int = 0
    fate: Fate = "fighting"
    failed_death_saves: int = 0
    stable: bool = False
    action_points: int = 0
    fights_since_rest: int = 0  # every second one is a milestone
    spent: dict[str, int] = {}  # uses gone, by power
    last_used: dict[str, int] = {}  # the tick, for whatever is limited to once a turn or round
    turn_began: int = 0  # the tick of its latest turn
    upkeep_done: bool = False  # starting this turn changed its hit points, which must not recur
    standing_orders: dict[str, StandingOrder] = {}
    automatic: bool = False
    own_dice: bool = False
    secret: bool = False  # the players do not know of it yet
    delayed: Turn | None = None
    paused: Turn | None = None  # begun, while a squadmate or a delayer acts
    readied: Ready | None = None
    engaged: dict[str, int] = {}  # whom it attacked or chose to stand by, and the tick
    auras_off: Names = ()
    stealth: int = 0  # the check with which it last hid
    last_power: str | None = None
    last_targets: Names = ()
    last_attacker: str | None = None
    absence: Absence | None = None
    tampered: int = 0  # successes toward disabling it


class Lasting(Frozen):
    """Riders on one creature that end together."""

    id: int
    target: str
    riders: tuple[Rider, ...]
    source: str | None = None
    power: str | None = None
    until: Until | None = None
    whose: str | None = None  # whose turn ends it
    since: int = 0  # the tick when it began, or was last sustained
    against: str | None = None  # the "target" of its riders, if that is not their bearer
    chosen: str | None = None  # and their "chosen"
    ends_on: tuple[Trigger, ...] = ()
    only_while: Tests = ()
    while_in: str | None = None  # the zone or aura that keeps it on
    aftereffect: Clauses = ()
    failed_saves: tuple[Clauses, ...] = ()
    each_failed_save: Clauses = ()
    dormant: tuple[Rider, ...] = ()  # a form's riders, while a newer form suppresses them
    limit: str | None = None  # a ruling's, in the DM's words
    ruling: str | None = None  # the DM's words, which its riders were read from


class Zone(Frozen):
    id: int
    owner: str
    power: str
    made: MakeZone
    size: int
    band: int | None = None
    inside: Names = ()
    since: int = 0
    penalty: int = 0  # the DM's, on the roll to leave
    moved: int = 0  # squares, in the turn `moved_tick`
    moved_tick: int = 0


class Slot(Frozen):
    """A place in the initiative order. The dead keep theirs, to time their effects (C8)."""

    name: str
    count: int
    trait: str | None = None  # it is no whole turn, only what this trait does
    due: int = 0  # the round of its next turn, so that reordering never gives or takes one


class Clock(Frozen):
    round: int = 1
    order: tuple[Slot, ...] = ()
    index: int = 0
    tick: int = 0  # goes up by one for every slot reached
    surprise: bool = False
    over: bool = False
    winner: Side | None = None
    plain_rolls: int = 0  # these are rolled aside, so that they shift no other roll
