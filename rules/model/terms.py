"""The game's closed vocabularies."""

from typing import Literal, get_args

Side = Literal["party", "foes"]
Role = Literal[
    "artillery", "brute", "controller", "lurker", "skirmisher", "soldier",
    "defender", "leader", "striker",
]  # fmt: skip
Rank = Literal["minion", "standard", "elite", "solo"]
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Form = Literal["summoned", "conjuration", "spirit", "beast", "trap", "mishap", "former name"]
Pronouns = Literal["he", "she", "they", "it"]
Defense = Literal["ac", "fortitude", "reflex", "will"]
Usage = Literal["at-will", "encounter", "daily", "recharge"]
ActionType = Literal[
    "standard", "move", "minor", "free",
    "immediate interrupt", "immediate reaction", "opportunity", "none",
]  # fmt: skip
Shape = Literal["melee", "ranged", "close burst", "close blast", "area burst", "wall", "personal"]
Gait = Literal["walk", "run", "shift", "crawl", "teleport", "fly"]
Shove = Literal["push", "pull", "slide"]
Outcome = Literal["hit", "miss", "critical"]
StandingOrder = Literal["always", "never", "ask"]
Spot = Literal["corner", "wall", "doorway", "line", "guard", "encircle"]
Feature = Literal["corner", "wall", "doorway", "double door", "cover"]
DistanceClass = Literal[
    "adjacent", "close", "short", "short-mid", "mid", "mid-long", "long", "very-long"
]
DamageType = Literal[
    "acid", "cold", "fire", "force", "lightning", "necrotic", "poison", "psychic", "radiant",
    "thunder",
]  # fmt: skip
Condition = Literal[
    # C9
    "blinded", "dazed", "deafened", "dominated", "dying", "grabbed", "helpless", "hidden",
    "immobilized", "invisible", "marked", "petrified", "prone", "removed from play", "restrained",
    "slowed", "stunned", "surprised", "unconscious", "weakened",
    # Not conditions in the books, but gained, lost and shown in the same way.
    "granting combat advantage", "insubstantial", "concealed", "totally concealed", "in cover",
    "in superior cover", "unable to shift", "unable to heal", "unable to attack",
    "unable to take opportunity actions", "unable to take immediate actions", "running",
    "unable to spend surges", "unable to stand", "unable to teleport", "quarry", "cursed",
    "asleep",
    # The foe is whoever imposed it.
    "granting combat advantage to one foe", "unable to see one foe",
]  # fmt: skip
Stat = Literal[
    "attack", "damage", "ac", "fortitude", "reflex", "will", "defenses", "saves", "speed", "checks"
]
Skill = Literal[
    "acrobatics", "arcana", "athletics", "bluff", "diplomacy", "dungeoneering", "endurance", "heal",
    "history", "insight", "intimidate", "nature", "perception", "religion", "stealth",
    "streetwise", "thievery",
]  # fmt: skip
Ability = Literal["strength", "constitution", "dexterity", "intelligence", "wisdom", "charisma"]
Sense = Literal[
    "all-around vision", "blind", "blindsight", "darkvision", "low-light vision", "tremorsense",
    "truesight",
]  # fmt: skip
MovementMode = Literal[
    "burrow", "climb", "swim", "teleport", "overland flight",
    "hover", "altitude limit", "clumsy flying", "clumsy grounded",
    "phasing", "spider climb", "tunneling", "earth walk", "forest walk", "ice walk", "swamp walk",
]  # fmt: skip
AttackType = Literal["melee", "ranged", "close", "area"]
Light = Literal["bright", "dim", "dark"]
Murk = Literal["clear", "fog", "blocked"]
Sight = Literal["clear", "dim", "dark", "fog", "blocked"]
Until = Literal[
    "save ends", "start of next turn", "end of next turn", "end of this turn", "end of encounter"
]

DEFENSES: tuple[Defense, ...] = get_args(Defense)
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
ABILITIES: tuple[Ability, ...] = get_args(Ability)
SIZES: tuple[Size, ...] = get_args(Size)
SKILLS: tuple[Skill, ...] = get_args(Skill)
ATTACK_TYPES: dict[Shape | None, AttackType] = {
    "melee": "melee", "ranged": "ranged", "close burst": "close", "close blast": "close",
    "area burst": "area", "wall": "area",
}  # fmt: skip
