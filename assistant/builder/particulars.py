"""What a step says of some creatures, but for who they are and where."""

from typing import Any, get_args

from assistant.builder.draft import Group
from assistant.builder.words import known, say
from assistant.builder.work import StepError, Work, flag, number, words
from assistant.content.imports.fitting import as_power
from assistant.content.imports.library import Library
from assistant.content.nouns import singular, stems
from assistant.wording import capitalized
from intents.steps import Step
from intents.words import words_of
from rules.model.sheet import Power, Trait
from rules.model.terms import CONDITIONS, DAMAGE_TYPES, Rank, Role, Size
from rules.rescaling import at_rank

_NUMBERS = {"level": "level", "hp": "hp", "speed": "speed", "up": "altitude", "round": "arrives"}
_DEFENSES = ("ac", "fortitude", "reflex", "will")
_SWITCHES = ("hidden", "surprised", "flying", "bloodied")


def told(work: Work, group: Group, step: Step) -> Group:
    """With "not", its flags are taken away."""
    was, is_so, flags = group.particulars, "not" not in step.flags, step.flags
    said: dict[str, Any] = {_NUMBERS[key]: n for key in _NUMBERS for n in step.numbers(key)}
    said |= {one: is_so for one in _SWITCHES if one in flags}
    said["defenses"] = was.defenses | {key: n for key in _DEFENSES for n in step.numbers(key)}
    conditions = [one for one in CONDITIONS if flag(step, [one]) and one not in _SWITCHES]
    for key, terms in (("role", Role), ("rank", Rank), ("size", Size)):
        if term := flag(step, get_args(terms)):
            said[key] = term if is_so else "standard" if key == "rank" else None
    if way := flag(step, ("harder", "easier")):
        said["level"] = max(1, group.level + (1 if way == "harder" else -1))
    if plays := flag(step, ("auto", "manual")):
        said["plays"] = "auto" if (plays == "auto") == is_so else "dm"
    if "own_dice" in flags:
        said["dice"] = "own" if is_so else None
    if "regeneration" in flags:
        said["regeneration"] = number(step, "amount") if is_so else None
    types: list[str] = [one for one in DAMAGE_TYPES if one in flags]
    for kind in ("resist", "vulnerable"):
        if amounts := step.numbers(kind):
            pairs = zip(types or ["all"], amounts + amounts[-1:] * len(types), strict=False)
            said[kind] = getattr(was, kind) | dict(pairs)
    if "immune" in flags:
        if not (things := [*types, *step.all("opt"), *conditions]):
            raise StepError("immune_to_what")
        said["immune"] = _toggled(was.immune, things, is_so)
    else:
        said["conditions"] = _toggled(was.conditions, conditions, is_so)
    if group.model:
        group = _as_ready_made(work, group, said)
    side = "party" if "ally" in flags else "foes" if "foe" in flags else group.side
    follows_party = group.follows_party and "level" not in said
    group = group.told(**said).but(side=side, follows_party=follows_party)
    for item in step.all("with"):
        group = _carrying(group, str(item))
    return renamed(group, words(step, "called")) if step.all("called") else group


def _toggled(old: tuple[Any, ...], said: list[Any], is_so: bool) -> tuple[Any, ...]:
    return tuple(one for one in dict.fromkeys((*old, *said)) if is_so or one not in said)


def _as_ready_made(work: Work, group: Group, said: dict[str, Any]) -> Group:
    """Its role is its own, and another rank makes another creature of it."""
    assert group.model
    if said.pop("role", None) not in (None, group.role):
        work.notes.append(say("own_role", name=group.name, role=group.role))
    if (rank := said.pop("rank", group.rank)) == group.rank:
        return group
    if "minion" not in (rank, group.rank):
        return group.but(model=at_rank(group.model, rank), file=None)
    if group.entry is not None:
        raise StepError("other_rank", name=group.name, rank=group.rank)
    work.notes.append(say("own_powers_lost", name=group.name))
    return group.told(level=group.level, role=group.role, rank=rank).but(model=None, file=None)


def title_of(text: str, *, are_several: bool) -> str:
    """ "Knight of Ash" for "knights of ash"."""
    head, of, tail = text.partition(" of ")
    *first, last = head.split()
    name = " ".join((*first, singular(last) if are_several else last)) + of + tail
    return " ".join(word if word in ("of", "the") else capitalized(word) for word in name.split())


def renamed(group: Group, name: str) -> Group:
    """It still answers to what it was."""
    name = capitalized(title_of(name, are_several=group.count > 1))
    alias = group.alias or group.name.lower()
    return group.but(name=name, alias=None if stems(alias) == stems(name) else alias)


def _carrying(group: Group, text: str) -> Group:
    """A potion or an item of the library gives its power. Anything else is only noted."""
    for item in filter(None, map(str.strip, text.replace(",", " and ").split(" and "))):
        first = words_of(item)[0]
        count = first.number if item[0] != "+" and item[first.end :].strip() else None
        name = item[first.end :].strip() if count or first.text in ("a", "an") else item
        powers = _powers_of(title_of(name or item, are_several=True))
        powers = [one.but(uses=count) if one.is_consumable and count else one for one in powers]
        was, names = group.particulars, {one.name for one in powers}
        if powers:
            group = group.told(powers=(*(p for p in was.powers if p.name not in names), *powers))
        else:
            trait = Trait(name=capitalized(item), source="item")
            group = group.told(traits=_toggled(was.traits, [trait], True))
    return group


def _powers_of(item: str) -> list[Power]:
    potion = Power.model_validate(known("potion"))
    is_potion = "potion" in stems(item) and set(stems(item)) <= {"health", *stems(potion.name)}
    card = Library().card(potion.name if is_potion else item, "item")
    if card and card.cards:
        return [as_power(card.cards[0].but(name=card.name))]
    return [potion] * is_potion
