"""Set phrases of the special, requirement and critical lines."""

import re
from contextlib import suppress
from typing import Any

from rules.model.effects import Clauses, Damage, DiceSum, Party, Proviso, Trigger
from rules.model.sheet import Power
from rules.notation.dice import read_dice
from rules.notation.grammar import parse_requirement, parse_trigger
from rules.notation.phrases import UnreadableError, require
from rules.notation.vocabulary import NUMBERS
from rules.notation.watches import for_user
from rules.notation.words import DICE, SELF, Owner

_TIMES = {"once": 1, "twice": 2, "thrice": 3} | {f"{w} times": int(n) for w, n in NUMBERS.items()}
_MAY_USE = rf"(?:{SELF} can use this power |this power can be used |usable )?(?:only )?"
_USES = re.compile(
    rf"{_MAY_USE}(?:({'|'.join(_TIMES)})|([1-9])(?: times)?)(?: per | an? | each |/)"
    r"(encounter|day|round|turn)(?:,? but (?:only|no more than) once per (round|turn))?",
    re.I,
)
_CHARGE = re.compile(
    rf"(?:when charging, )?{SELF} can use this power in place of a melee basic attack"
    r"(?: when charging| as part of a charge)?",
    re.I,
)
_RECHARGES = re.compile(r"(?:this power )?recharges? (?:when|if|after) (.*)", re.I)
_MISSED = re.compile(r"recharges? (?:when|if) (?:the|this) (?:power|attack) misses", re.I)
_IDLE = re.compile(
    r"no (?:creature|enemy|target|one) is (?:affected|\w+ed) by (?:this|the) (?:power|attack)", re.I
)
_EMPTY_HANDED = re.compile(rf"{SELF} has no creatures? grabbed", re.I)
_USES_OTHER = re.compile(rf"{SELF} uses? (?:its |his |her |your )?(.*)", re.I)
_OWN_TURN = Trigger(event="starts_turn", doer=Party(side="user"))
_OR_WHEN = re.compile(r",? (?:or|and(?: again)?) (?=when )", re.I)
_COUNTS_AS_BASIC = re.compile(
    r"(?:this power counts|you can use this power|this power can be used) as a "
    r"(?:melee|ranged) basic attack",
    re.I,
)
_REQUIRES = re.compile(
    r"(?:requires? |(?:usable |can be used )?(?:only )?(?:while|when|if) )", re.I
)
_CRIT_EXTRA = re.compile(
    rf"(?<=damage),? \(?plus (?:an )?((?:extra )?(?:{DICE}|\d+)(?: \w+){{0,4}}? damage) "
    r"on a critical hit\)?",
    re.I,
)
_ON_A_CRIT = rf"(?:on a crit(?:ical hit)?|if {SELF} scores? a critical hit(?: with this attack)?)"
_CRIT_OPENS = re.compile(rf"(?:(?<=\.) |,? and ){_ON_A_CRIT},? ([^.]+)\.?$", re.I)
_CRIT_CLOSES = re.compile(rf", and (the target (?:(?! and )[^.,])+) {_ON_A_CRIT}\.?$", re.I)
_CRIT_DICE = re.compile(rf"\s*\((?:crit|critical):? \+ ?({DICE})(?: damage)?\s*\)", re.I)
_BLOW = re.compile(rf"({DICE}|\d+)(?: [a-z]+)*? ?", re.I)
_CRIT = re.compile(
    rf"\s*(?:\((?:crit|critical(?: hit)?):? ({DICE}|\d+)(?: \w+)?(?: damage)?\s*\)"
    rf"|(?:,? or| \(|\(or) ?({DICE}|\d+)(?: \w+)?(?: damage)? (?:on a crit(?:ical hit)?"
    r"|if [\w' -]+? scores a critical hit)\)?)",
    re.I,
)


def read_special(sentence: str, power: Power, owner: Owner | None) -> dict[str, Any] | None:
    """The fields of `Card` that a special line sets, or None if it is not understood."""
    plain = sentence.strip(" .")
    if uses := _USES.fullmatch(plain):
        count, period = _TIMES.get((uses[1] or "").casefold()) or int(uses[2]), uses[3].casefold()
        if period in ("round", "turn"):
            return {"once_per": period} if count == 1 else None
        return {"uses": count} | ({"once_per": uses[4].casefold()} if uses[4] else {})
    if _MISSED.fullmatch(plain):
        return {
            "recharged_by": (Trigger(event="misses", doer=Party(side="user"), power=power.name),)
        }
    if recharge := _RECHARGES.fullmatch(plain):
        return _recharging(recharge[1], power, owner)
    if _CHARGE.fullmatch(plain) and "charg" in plain:
        return {"on_charge": True}
    return {} if power.basic and _COUNTS_AS_BASIC.fullmatch(plain) else None


def read_triggers(text: str, owner: Owner | None) -> tuple[Trigger, ...] | None:
    events = [parse_trigger(part, owner) for part in _OR_WHEN.split(text.strip(" ."))]
    with suppress(UnreadableError):
        require(all(events))
        return tuple(trigger for event in events if event for trigger in for_user(event))
    return None


def _recharging(when: str, power: Power, owner: Owner | None) -> dict[str, Any] | None:
    if _IDLE.fullmatch(when) or _EMPTY_HANDED.fullmatch(when):
        busy = Proviso(check="affecting", power=power.name)
        busy = busy if _IDLE.fullmatch(when) else Proviso(check="grabbing")
        return {"recharged_by": (_OWN_TURN,), "recharges_if": (busy.but(who="user", negated=True),)}
    if (uses := _USES_OTHER.fullmatch(when)) and owner:
        named = tuple(name for name in owner.powers if name.casefold() == uses[1].casefold())
        if named:
            return {"recharged_by_using": named}
    if (triggers := read_triggers(when, owner)) is None:
        return None
    is_usual = triggers == (Trigger(event="bloodies", victim=Party(side="user")),)
    return {"recharges_when_bloodied": True} if is_usual else {"recharged_by": triggers}


def read_requirement(sentence: str, owner: Owner | None) -> Proviso | None:
    plain = sentence.strip(" .")
    plain = re.sub(rf"^{SELF} can use this power (?=only )", "", plain, flags=re.I)
    plain = re.sub(r"^(\w+ed) only$", r"\1", plain)
    if found := _REQUIRES.match(plain):
        plain = plain[found.end() :]
    plain = re.sub(r"^combat advantage", "you have combat advantage", plain, flags=re.I)
    plain = re.sub(r" to have (?:an?|the) (\w+ grabbed)$", r" has a \1", plain)
    plain = re.sub(r"^an? (\w+) target$", r"the target is \1", plain)
    plain = re.sub(r"^must ", "you must ", plain, flags=re.I)
    plain = re.sub(r"\bmust not be\b", "is not", plain)
    if (fact := parse_requirement(re.sub(r"\bmust ", "", plain), owner)) is None:
        return None
    points = fact.about.points if fact.about else "user"
    if points not in ("user", "it", "target") or fact.proviso.check in ("all_hit", "charge"):
        return None
    about_target = points == "target" or fact.proviso.check in ("advantage", "flanking")
    return fact.proviso.but(who="target" if about_target else "user")


def without_crit(hit: str) -> tuple[str, DiceSum | None]:
    """Takes out "(crit 2d6+17)", which gives the whole damage of a critical hit."""
    if (found := _CRIT_DICE.search(hit)) and (extra := read_dice(found[1])):
        return hit[: found.start()] + hit[found.end() :], extra
    if (found := _CRIT.search(hit)) and (total := read_dice(found[1] or found[2])):
        parts = [_BLOW.fullmatch(part) for part in re.split(",? plus ", hit[: found.start()])]
        dice = [usual for part in parts if part and (usual := read_dice(part[1]))]
        most = sum(usual.most for usual in dice)
        is_whole = total.most > most if len(parts) == 1 else total.bonus >= most
        if len(dice) == len(parts) and is_whole:
            return hit[: found.start()] + hit[found.end() :], total.but(bonus=total.bonus - most)
    return hit, None


def without_crit_extra(hit: str) -> tuple[str, str]:
    """Takes out "plus 2d6 fire damage on a critical hit", which is a critical line."""
    found = _CRIT_EXTRA.search(hit) or _CRIT_OPENS.search(hit) or _CRIT_CLOSES.search(hit)
    if found is None or re.search(r"\binstead\b|\bincreases?\b", found[1]):
        return hit, ""
    is_own_blow = re.match(rf"(?:the target takes )?(?:{DICE}|\d+) (?!extra)", found[1], re.I)
    if is_own_blow and found.re is not _CRIT_EXTRA:  # more damage, or the whole of it?
        return hit, ""
    return hit[: found.start()] + hit[found.end() :], found[1]


def crit_dice_in(clauses: Clauses) -> DiceSum | None:
    """Untyped extra damage on a critical line is rolled, where other dice give their maximum."""
    first = clauses[0] if clauses else None
    plain = isinstance(first, Damage) and first == Damage(amount=first.amount)
    return first.amount if plain and isinstance(first, Damage) else None
