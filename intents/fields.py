"""The action that a step stands for, apart from its creatures, as the fields of its model."""

from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from intents.steps import TOPICS, Step
from rules.model.actions import Action
from rules.model.terms import (
    CONDITIONS,
    DAMAGE_TYPES,
    DEFENSES,
    SKILLS,
    DistanceClass,
    Gait,
    Role,
    Spot,
)

Fields = dict[str, Any]

FEET = 5  # in a square
DO = {
    "ap": "action_point", "end": "end_turn", "surge": "spend_surge", "stunt": "improvise",
    "temp": "temp_hp", "cond": "condition", "uncond": "end_condition", "mod": "modifier",
    "put": "place", "init": "initiative", "order": "standing_order", "q": "query", "add": "join",
}  # fmt: skip
# Where a key's value goes, unless the verb has another name for it.
_NAMES = {
    "who": "targets", "on": "others", "else": "fallback", "place": "band", "sq": "squares",
    "n": "count", "up": "altitude", "aug": "augment", "opt": "option", "if": "limit",
}  # fmt: skip
_OWN_NAMES = {
    "move": {"on": "dragging"},
    "ready": {"if": "trigger", "who": "watching"},
    "wield": {"text": "weapon"},
    "strike": {"text": "source"},
    "rename": {"called": "name"},
    "terrain": {"amount": "penalty"},
    "amend": {"by": "attacker"},
    "add": {"text": "words", "to": "beside"},
    **{verb: {"to": "beside"} for verb in ("spawn", "return")},
    **{verb: {"to": "others", "power": "zone"} for verb in ("push", "pull", "slide", "fall")},
}
_UNTIL = {
    "se": "save ends", "eont": "end of next turn", "sont": "start of next turn",
    "eot": "end of this turn", "eoe": "end of encounter",
}  # fmt: skip
_OUTCOMES = {"hit": "hit", "miss": "miss", "crit": "critical"}
_MEANS = {"die": "die", "total": "total", "roll": "unsure"}
_AMOUNTS = ("dmg", "dmgdie")


def _each(field: str, words: object) -> dict[str, Fields]:
    terms = words.split() if isinstance(words, str) else words
    assert isinstance(terms, list | tuple)
    return {term.replace(" ", "_"): {field: term} for term in terms}


_FLAGS: dict[str, Fields] = {
    **_each("how", get_args(Gait)),
    **_each("skill", SKILLS),
    **_each("spot", get_args(Spot)),
    **_each("condition", CONDITIONS),
    **_each("distance", get_args(DistanceClass)),
    **{flag: {"until": until} for flag, until in _UNTIL.items()},
    "ko": {"knock_out": True}, "land": {"altitude": 0},
    "push_far": {"shove": "far"}, "push_near": {"shove": "near"}, "no_push": {"shove": "none"},
    "extended": {"length": "extended"}, "not": {"holds": False},
    "defense": {"do": "aid_defense"}, "second_wind": {"power": "Second Wind"},
}  # fmt: skip
_OWN_FLAGS: dict[str, dict[str, Fields]] = {
    "charge": {"run": {"running": True}},
    "uncond": _each("condition", "ongoing modifier resist vulnerable regeneration"),
    "mod": _each("to", "attack damage ac fortitude reflex will defenses saves speed checks")
    | _each("to", "resist vulnerable regeneration"),
    "set": _each("stat", "hp max_hp temp_hp surges action_points speed ac fortitude reflex will"),
    "order": _each("order", "always never ask"),
    "control": {"auto": {"plays": "auto"}, "manual": {"plays": "dm"}}
    | {"own_dice": {"dice": "own"}, "auto_dice": {"dice": "auto"}},
    "amend": _each("circumstance", ("cover", "superior cover", "concealment"))
    | {"advantage": {"circumstance": "combat advantage"}}
    | {flag: {"outcome": outcome} for flag, outcome in _OUTCOMES.items()},
    "overrule": _each("what", "regeneration ongoing opening")
    | {"hit": {"what": "success"}, "miss": {"what": "failure"}},
    "strike": _each("defense", DEFENSES)
    | {name.replace(" ", "_"): {"conditions": [name]} for name in CONDITIONS},
    "add": _each("role", get_args(Role))
    | _each("rank", "minion elite solo")
    | {"ally": {"side": "party"}, "foe": {"side": "foes"}},
    "q": {topic: {"topic": "power" if topic == "card" else topic} for topic in TOPICS}
    | {"yes_no": {"yes_if": True}, "about": {}, "negated": {}},
    "terrain": _each("feature", "corner wall doorway")
    | _each("sight", "dark dim fog blocked")
    | {"difficult": {"difficult": True}, "cover": {"cover": True}, "not": {}},
}  # fmt: skip
# These are for whoever finds the creatures, or are seen to below.
_SILENT = {
    "melee",
    "ranged",
    "back",
    "ahead",
    "minus",
    "full",
    "instead",
    *DAMAGE_TYPES,
    *_OUTCOMES,
}


@cache
def _actions() -> TypeAdapter[Action]:
    return TypeAdapter(Action)


def action_of(fields: Fields) -> Action | None:
    """None if no action takes all of these fields: nothing is ever left out to make it fit."""
    try:
        return _actions().validate_python(fields)
    except ValidationError:
        return None


def field_of(verb: str, key: str) -> str:
    return _OWN_NAMES.get(verb, {}).get(key) or _NAMES.get(key, key)


def told_of(step: Step) -> Fields | None:
    """Real dice. An outcome counts only where no number is given: the rules judge the number."""
    d20s: list[Fields] = [
        {"number": n, "means": _MEANS[key]} for key, n in step.parts if key in _MEANS
    ]
    if len(d20s) == 2 and {"die", "total"} == {one["means"] for one in d20s}:
        d20s = [one for one in d20s if one["means"] == "total" or one["number"] in (1, 20)][:1]
    outcomes = [{"outcome": _OUTCOMES[flag]} for flag in step.flags if flag in _OUTCOMES]
    amounts = step.all("dmg")
    if not (d20s or outcomes or amounts):
        return None
    return {"d20s": d20s or outcomes, "amounts": amounts}


def fields_of(step: Step, text: str) -> Fields:
    """Any other flag sets the field of its own name, which the action's model may refuse."""
    verb, flags = step.verb, step.flags
    fields: Fields = {"do": DO.get(verb, verb)}
    for key, value in step.parts:
        if value is None:
            meaning = _OWN_FLAGS.get(verb, {}).get(key, _FLAGS.get(key))
            fields |= meaning if meaning is not None else {} if key in _SILENT else {key: True}
        elif key == "ft" and isinstance(value, int):
            fields["squares"] = max(value // FEET, 1)
        elif isinstance(value, str | int) and key not in (*_MEANS, *_AMOUNTS):
            fields[field_of(verb, key)] = value
    if types := [flag for flag in flags if flag in DAMAGE_TYPES]:
        fields["types"] = types
    if "minus" in flags:
        fields |= {key: -fields[key] for key in ("amount", "bonus") if key in fields}
    if told := told_of(step):
        fields["told"] = told
    return _adjusted(step, fields, text)


def _adjusted(step: Step, fields: Fields, text: str) -> Fields:
    match step.verb:
        case "stunt" | "deed":
            fields["text"] = text
        case "overrule":
            fields.pop("told", None)  # its hit or miss is no roll
        case "ongoing":
            fields.setdefault("until", "save ends")
        case "amend" if told := fields.pop("told", None):
            fields |= {"amount": told["amounts"][0]} if told["amounts"] else {}
            if numbered := [one for one in told["d20s"] if "number" in one]:
                fields["told"] = {"d20s": numbered}
        case "terrain" if "not" in step.flags:
            fields |= {key: False for key in ("difficult", "cover", "underwater") if key in fields}
            fields |= {"sight": "clear"} if "sight" in fields else {}
        case "award" if "text" in fields:
            del fields["text"]
            fields["items"] = step.all("text")
        case "q":
            fields |= {"terms": [fields.pop("text").lower()]} if "text" in fields else {}
            fields |= {"yes_if": False} if "negated" in step.flags else {}
    if isinstance(dice := fields.get("dice"), str) and dice[:1] == "d" and dice[1:2].isdigit():
        fields["dice"] = f"1{dice}"
    return fields
