"""Format 1 stored effects in a model of closed lists. This says each in today's card language."""

from typing import Any

from assistant.content.encounters.sheets import with_printed_range

Json = dict[str, Any]
Roles = dict[str, str]  # what the old "user" and "target" are called now

ON_A_CARD: Roles = {"user": "user", "target": "target"}
IN_A_WATCH: Roles = {"user": "user", "target": "bearer"}
IN_A_MODIFIER: Roles = {"user": "bearer", "target": "opponent"}
IN_A_SELECTOR: Roles = {"user": "user", "target": "it"}
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
STAGES = ("aftereffect", "each_failed_save")


def with_new_effects(record: Any) -> Any:
    """Any record, with every effect and zone in it translated."""
    if isinstance(record, list):
        return [with_new_effects(item) for item in record]
    if not isinstance(record, dict):
        return record
    if isinstance(record.get("riders"), list) and "target" in record:
        return _with_stages(record | {"riders": _riders(record["riders"])})
    if record.get("effect") == "zone" and "region" in record:
        return _clause(record, ON_A_CARD)
    return {key: with_new_effects(value) for key, value in with_printed_range(record).items()}


def _with_stages(effect: Json) -> Json:
    stages = {key: _clauses(effect[key], ON_A_CARD) for key in STAGES}
    return (
        effect
        | stages
        | {"failed_saves": [_clauses(one, ON_A_CARD) for one in effect["failed_saves"]]}
    )


def _role(role: str) -> Json:
    return {"role": role}


def _dice(amount: Json) -> Json | int:
    return amount | {"value": "dice"} if amount["dice"] else int(amount["bonus"])


def _tests(provisos: list[Json], roles: Roles) -> list[Json]:
    return [
        {"test": "not", "tests": [_test(one, roles)]} if one["negated"] else _test(one, roles)
        for one in provisos
    ]


def _test(old: Json, roles: Roles) -> Json:
    check, who = old["check"], _role(roles[old["who"]])
    user, target = _role(roles["user"]), _role(roles["target"])

    def related(one: Json, how: str, other: Json) -> Json:
        return {"test": "related", "who": one, "how": how, "other": other}

    def compare(left: Json, op: str, right: int) -> Json:
        return {"test": "compare", "left": left, "op": op, "right": right}

    def held_by(holder: Json) -> Json:
        held = {"test": "has", "who": _role("it"), "conditions": ["grabbed"], "by": holder}
        return {"value": "count", "who": {"role": "each", "only_if": [held]}}

    has = {"test": "has", "who": who, "conditions": old["conditions"]}
    fact = {"test": "is", "who": who}
    under = {"test": "is", "who": _role("each"), "what": "under"}
    tests: dict[str, Json] = {
        **{kind: fact | {"what": kind} for kind in ("bloodied", "dropped", "flying")},
        **{
            kind: fact | {"what": "kind", "words": [kind]}
            for kind in ("living", "undead", "humanoid")
        },
        **{kind: {"test": "deed", "what": kind} for kind in ("charge", "opportunity")},
        "condition": has,
        "condition_from_user": has | {"by": user},
        "ongoing": fact | {"what": "ongoing", "words": old["types"]},
        "adjacent": related(user, "within", target),
        "beside_ally": related(who, "within", {"role": "each", "side": "ally"}),
        "advantage": related(user, "advantage", target),
        "flanking": related(user, "flanks", target),
        "outflanking": related(who, "flanks", user),
        "unseen": {"test": "not", "tests": [related(who, "sees", user)]},
        "all_hit": related(user, "always hit", target),
        "shape": {"test": "deed", "what": "shape", "words": old["shapes"]},
        "size": compare(
            {"value": "quantity", "what": "size", "who": who}, "<=", SIZES.index(old["size"])
        ),
        "grabbing": compare(held_by(who), ">=", old["count"]),
        "affecting": under | {"words": [(old["power"] or "").casefold()]},
        "held_if_any": {
            "test": "any",
            "options": [
                [compare(held_by(user), "==", 0)],
                [has | {"conditions": ["grabbed"], "by": user}],
            ],
        },
    }
    return tests[check]


def _who(old: Json, roles: Roles) -> Json:
    if old["role"] not in ("one", "each"):
        return {"role": roles.get(old["role"], old["role"]), "side": old["side"]}
    centres = {"target": ["target"], "either": ["user", "target"]}.get(old["around"], [])
    return old | {
        "around": [_role(roles[one]) for one in centres],
        "in_area": old["around"] == "area",
        "only_if": _tests(old["only_if"], IN_A_SELECTOR),
    }


def _party(old: Json) -> Json | None:
    if old["side"] in IN_A_WATCH:
        who = _role(IN_A_WATCH[old["side"]])
    else:
        who = {
            "role": "each",
            "side": old["side"],
            "or_user": old["or_user"],
            "within": old["within"],
        }
    tests = [
        {"test": "has", "who": _role("it"), "conditions": [condition], "by": _role("user")}
        for condition in ("marked", "grabbed")
        if old[condition]
    ]
    is_anyone = old["side"] == "creature" and old["within"] is None and not tests
    return None if is_anyone else who | {"only_if": tests}


def _trigger(old: Json, *, in_region: bool) -> Json:
    power = [old["power"].casefold()] if old["power"] else []
    facts = {
        "shape": old["shapes"],
        "defense": old["defenses"],
        "type": old["types"],
        "power": power,
    }
    tests: list[Json] = [
        {"test": "deed", "what": what, "words": words} for what, words in facts.items() if words
    ]
    if old["leaves_out_user"]:
        tests.append({"test": "not", "tests": [{"test": "deed", "what": "includes"}]})
    if old["flanking"]:
        tests.append(
            {"test": "related", "who": _role("doer"), "how": "flanks", "other": _role("victim")}
        )
    if old["event"] == "afflicts":
        tests.append({"test": "deed", "what": "condition", "words": ["save ends"]})
    doer = _party(old["doer"])
    if in_region:  # the doer was always the one inside
        tests += (
            [{"test": "related", "who": _role("doer"), "how": "same", "other": doer}]
            if doer
            else []
        )
        doer = _role("bearer")
    return {"event": old["event"], "doer": doer, "victim": _party(old["victim"]), "only_if": tests}


def _riders(riders: list[Json], *, in_region: bool = False) -> list[Json]:
    return [_rider(dict(one), in_region=in_region) for one in riders]


def _rider(old: Json, *, in_region: bool) -> Json:
    tests = _tests(old.pop("only_if", []), IN_A_MODIFIER)
    is_against = old.pop("against_target", False)
    other = "user" if old.pop("against_user", False) else "target"
    if is_against:
        tests.append(
            {"test": "related", "who": _role("opponent"), "how": "same", "other": _role(other)}
        )
    if old.pop("while_bloodied", False):
        tests.append({"test": "is", "who": _role("bearer"), "what": "bloodied"})
    if old["rider"] == "extra_damage":
        old["amount"] = _dice(old["amount"])
    if old["rider"] == "watch":
        del old["text"]
        old["triggers"] = [_trigger(one, in_region=in_region) for one in old["triggers"]]
        old["then"] = _clauses(old["then"], IN_A_WATCH)
    return old | {"only_if": tests}


def _clauses(line: list[Json], roles: Roles) -> list[Json]:
    return [_clause(one, roles) for one in line]


def _clause(old: Json, roles: Roles) -> Json:
    new: Json = old | {"who": _who(old["who"], roles), "only_if": _tests(old["only_if"], roles)}
    match old["effect"]:
        case "damage" | "heal" | "temp_hp":
            new["amount"] = _dice(old["amount"])
        case "force":
            new["next_to"] = _role("user") if new.pop("to_adjacent") else None
        case "movement":
            _translate_movement(new, roles)
        case "impose":
            new = _with_stages(new | {"riders": _riders(old["riders"])})
        case "shrug":
            new["what"] = new.pop("conditions")
        case "further_attack":
            _translate_further_attack(new)
        case "secondary_attack":
            line = dict(old["attack"])
            line["riders"] = _riders(line.pop("modifiers"))
            new |= {
                "attack": line,
                "hit": _clauses(old["hit"], ON_A_CARD),
                "miss": _clauses(old["miss"], ON_A_CARD),
            }
        case "recharge" if new.pop("unless_hit"):
            hits = {"value": "quantity", "what": "hits"}
            new["only_if"] = [
                *new["only_if"],
                {"test": "compare", "left": hits, "op": "==", "right": 0},
            ]
        case "zone":
            new["region"] = _region(old["region"])
        case "either":
            new["options"] = [[_clause(one, ON_A_CARD)] for one in old["options"]]
    return new


def _translate_movement(move: Json, roles: Roles) -> None:
    speed = {"value": "quantity", "what": "speed", "who": _role("it")}
    lengths = {"speed": speed, "half speed": {"value": "times", "amount": speed, "over": 2}}
    move["squares"] = lengths.get(move["squares"], move["squares"])
    heading = move.pop("heading")
    move["to"] = _role(roles["target"]) if heading == "to target" else None
    move["away_from"] = _role("user") if heading == "from user" else None


def _translate_further_attack(attack: Json) -> None:
    bonuses = {"attack": attack.pop("bonus"), "damage": attack.pop("damage_bonus")}
    riders = [
        {"rider": "modifier", "amount": amount, "to": [to]}
        for to, amount in bonuses.items()
        if amount
    ]
    if ignored := [why for why, penalty in attack.pop("penalties") if not penalty]:
        riders.append({"rider": "rule", "rule": "ignores", "words": ignored})
    attack |= {"riders": riders, "on_hit": _clauses(attack["on_hit"], ON_A_CARD)}


def _region(old: Json) -> Json:
    """Its side was only that of its plain riders: each watch named its own."""
    riders, side = _riders(old["riders"]), old["side"]
    if old["watches"] and side != "creature":
        test = {"test": "related", "who": _role("bearer"), "how": side, "other": _role("user")}
        riders, side = [one | {"only_if": [*one["only_if"], test]} for one in riders], "creature"
    notes = [{"rider": "reminder", "text": text} for text in old["manual"]]
    return {"side": side, "riders": [*riders, *_riders(old["watches"], in_region=True), *notes]}
