"""What the model writes: steps, each a verb with parts. `training/NOTATION.md` explains them all.

A step says what the words say. Grounding then turns steps into actions, with the scene.
"""

from dataclasses import dataclass
from typing import Literal, get_args

from rules.model.terms import CONDITIONS, DAMAGE_TYPES, SKILLS, DistanceClass, Gait, Spot

Holds = Literal["creatures", "power", "band", "number", "dice", "words"]


def _words(*groups: object) -> frozenset[str]:
    """Each group is a sentence of words, or a tuple of terms."""
    terms = (g if isinstance(g, tuple) else str(g).split() for g in groups)
    return frozenset(term.replace(" ", "_") for group in terms for term in group)


KEYS: dict[str, Holds] = {
    **dict.fromkeys(["actor", "who", "to", "from", "on", "else", "by", "whose"], "creatures"),
    **dict.fromkeys(["after", "before"], "creatures"),
    "power": "power",
    "place": "band",
    **dict.fromkeys(["amount", "n", "sq", "ft", "up", "aug", "dc", "bonus", "round"], "number"),
    **dict.fromkeys(["die", "total", "roll", "dmg", "dmgdie", "level", "hp", "ac"], "number"),
    **dict.fromkeys(["fortitude", "reflex", "will", "speed", "band", "last", "width"], "number"),
    **dict.fromkeys(["bands", "xp", "gp", "resist", "vulnerable"], "number"),
    "dice": "dice",
    **dict.fromkeys(["text", "if", "opt", "called", "at", "with", "file"], "words"),
}

_DICE = "die total roll dmg dmgdie hit miss crit"
_UNTIL = "whose se eont sont eot eoe if"
_HEADING = "to from place back ahead"
_SHOVES = "push_far push_near no_push"
_FEATURES = "corner wall doorway"
_SIGHT = "dark dim fog blocked"
_ENDS = "near_end far_end middle both_ends"
_DEFENSES = "ac fortitude reflex will"
_STATS = "attack damage ac fortitude reflex will defenses saves speed checks"
_LASTING = "resist vulnerable regeneration"
_FIXED = "who power amount sq n on aug opt ko instead"
_EFFECTS = (*DAMAGE_TYPES, *CONDITIONS)
_DISTANCES = get_args(DistanceClass)
_NEWCOMER = (
    "text n called level hp speed place band at to round ally foe hidden asleep bloodied flying "
    "minion elite solo artillery brute controller lurker skirmisher soldier defender leader "
    "striker small large huge near_end far_end middle behind ahead sq ft ac fortitude reflex will "
    "resist vulnerable immune surprised auto with rest half file opt last both_ends up amount "
    "regeneration not manual own_dice standard harder easier"
)
TOPICS = _words(
    "status sheet standing health defenses numbers surges conditions saves order turn actions "
    "powers card uses field terrain adjacent distance reach charge odds catch provoke advantage "
    "flank offer why harm healing reaction past_advantage recap rule hindrance help loot difficulty"
)

# The keys and flags that each verb takes. Any may have an actor.
VERBS: dict[str, frozenset[str]] = {
    "use": _words("power who on else aug opt ko melee ranged", _SHOVES, _HEADING, _DICE),
    "charge": _words("who power run", _DICE),
    "move": _words(_HEADING, get_args(Gait), "sq ft up wade land double on"),
    **dict.fromkeys(["grab", "bull_rush", "coup_de_grace"], _words("who power", _DICE)),
    **dict.fromkeys(["mark", "release"], _words("who power", _DICE)),
    "aid": _words("who on defense", _DICE),
    **dict.fromkeys(["stand", "drop_prone", "take_cover", "flee", "second_wind"], _words()),
    **dict.fromkeys(["total_defense", "ap", "act_now", "end", "play_turn", "dismount"], _words()),
    "escape": _words(_DICE),
    "save": _words("bonus", _DICE),
    "delay": _words("after"),
    "surge": _words("n"),
    "rest": _words("extended"),
    "ready": _words("if who"),
    **dict.fromkeys(["sustain", "move_zone", "dismiss", "activate"], _words("power who place")),
    "position": _words("who", get_args(Spot)),
    "check": _words("who dc aiding", SKILLS, _DICE),
    **dict.fromkeys(["stunt", "deed"], _words("who")),
    "wield": _words("text"),
    "mount": _words("who"),
    "disable": _words("who", _DICE),
    "again": _words("who", _DICE),
    **dict.fromkeys(["later", "unclear"], _words()),
    # The DM's rulings
    **dict.fromkeys(["damage", "heal", "temp"], _words("who amount dice full", DAMAGE_TYPES)),
    "cond": _words("who by", CONDITIONS, _UNTIL),
    "uncond": _words("who power ongoing modifier", CONDITIONS, _LASTING),
    "mod": _words("who amount minus weapons", _STATS, _LASTING, DAMAGE_TYPES, _UNTIL),
    "ongoing": _words("who amount", DAMAGE_TYPES, _UNTIL),
    **dict.fromkeys(["remind", "ruling"], _words("who text", _UNTIL)),
    **dict.fromkeys(["push", "pull", "slide", "fall"], _words("who by to place power sq ft")),
    "spawn": _words("who n place to round", _DISTANCES),
    **dict.fromkeys(["remove", "kill", "knock_out", "surrender", "reveal"], _words("who")),
    **dict.fromkeys(["conceal", "surprise"], _words("who")),
    "return": _words("who place to"),
    "rise": _words("who amount"),
    "rename": _words("who text called"),
    "arrive": _words("who text round"),
    "put": _words("who place up"),
    **dict.fromkeys(["adjacent", "opposite_sides", "in_line", "hard_corner"], _words("who on not")),
    "distance": _words("who on sq ft", _DISTANCES),
    "terrain": _words("place power amount width not difficult cover underwater", _SIGHT, _FEATURES),
    "init": _words("who amount after before"),
    "set": _words("who amount hp max_hp temp_hp surges action_points speed", _DEFENSES),
    **dict.fromkeys(["restore", "expend"], _words("who power second_wind")),
    "order": _words("power always never ask"),
    "control": _words("who auto manual own_dice auto_dice"),
    "end_fight": _words(),
    "roll": _words("dice secret"),
    "strike": _words("who text bonus dice amount se", _DEFENSES, _EFFECTS, _DICE),
    "award": _words("who xp gp text"),
    # About what was just said or done
    "fix": _words(_FIXED, _SHOVES, _HEADING, get_args(Gait), _EFFECTS, _UNTIL),
    "amend": _words("who by power bonus minus cover superior_cover concealment advantage", _DICE),
    "extra": _words("who amount dice", DAMAGE_TYPES),
    **dict.fromkeys(["also", "except", "grant"], _words("who power")),
    "overrule": _words("who hit miss regeneration ongoing opening"),
    **dict.fromkeys(["undo", "redo"], _words("n")),
    **dict.fromkeys(["anyway", "cancel", "yes", "no", "always", "never", "roll_for_me"], _words()),
    "pick": _words("who power place amount text first second third fourth final all none any"),
    "dice": _words("as_die as_total", _DICE),
    "q": _words("who on power place text about yes_no negated", tuple(TOPICS)),
    # Preparing an encounter. `add` also works in a fight.
    **dict.fromkeys(["add", "change"], _words(_NEWCOMER, _DISTANCES, _EFFECTS, get_args(Spot))),
    "drop": _words("text n band at level"),
    "recount": _words("text n"),
    "swap": _words("text with n level"),
    "area": _words(
        "text called band last n rest all at behind ahead cover difficult dark fog not ft",
        _ENDS, _FEATURES,
    ),
    "ground": _words("bands width ft use_bands use_distances no_flanking not"),
    "budget": _words("easy standard hard deadly harder easier level n"),
    "party": _words("text sample last_time level n band at surprised own_dice auto", _ENDS),
    **dict.fromkeys(["title", "describe"], _words("text")),
}  # fmt: skip

QUESTIONS = (
    "target", "power", "option", "reading", "offer", "yesno", "d20", "damage", "die_or_total",
)  # fmt: skip

# Which of a kind are meant: all, one that the words leave open, or those last spoken of.
QUANTITIES = ("*", "?", "same", "those")
GROUPS = ("foe", "ally", "hero", "monster", "minion", "creature")
# Filters, with what each is followed by.
FILTERS: dict[str, Holds | None] = {
    **dict.fromkeys(["near", "far", "bloodied", "hurt", "unhurt", "weakest", "toughest"]),
    **dict.fromkeys(["other", "rest", "any", "down", "flying", "prone", "marked", "dazed"]),
    **dict.fromkeys(["slowed", "immobilized", "stunned", "grabbed", "cursed", "flanked"]),
    **dict.fromkeys(["adj", "hit", "hitby", "not"], "creatures"),
    "in": "band",
    "n": "number",
}


@dataclass(frozen=True)
class Pick:
    """Some creatures: a name, a kind or a group, narrowed by filters."""

    base: str  # a creature's name (with a quantity, it stands for its kind), "me", or a group
    quantity: str = ""
    filters: tuple[tuple[str, str | int | None], ...] = ()


Value = Pick | str | int | None


@dataclass(frozen=True)
class Step:
    verb: str
    parts: tuple[tuple[str, Value], ...] = ()  # a flag's value is None

    def all(self, key: str) -> list[Value]:
        return [value for name, value in self.parts if name == key and value is not None]

    def picks(self, key: str) -> list[Pick]:
        return [value for value in self.all(key) if isinstance(value, Pick)]

    def numbers(self, key: str) -> list[int]:
        return [value for value in self.all(key) if isinstance(value, int)]

    @property
    def power(self) -> str:
        """Empty if it names none."""
        return str(next(iter(self.all("power")), ""))

    @property
    def flags(self) -> list[str]:
        return [name for name, value in self.parts if value is None]
