"""Grounds a line's deeds, with what belongs to no one step: a change of weapon, and stray dice."""

import re
from collections.abc import Iterator
from dataclasses import replace

from intents.dice import D20S, dice_of
from intents.grounding import Grounder, Meaning
from intents.queries import completed
from intents.readings import Doubt
from intents.steps import Step
from rules.called_dice import with_dice
from rules.model.actions import Actions, Afflict, Initiative, Relieve, Wield
from rules.model.changes import SheetChanged
from rules.model.fight import Fight
from rules.model.sheet import Sheet
from rules.referee import Referee

_ATTACKS = ("use", "charge")
_UNTIMED = ("prone", "grabbed", "dying")
_OWNED = re.compile(r"(?i)\b(?:my|his|her|their) (?=(.{1,80}))")
_LONGEST_NAME = 8  # words
_SMALL = ("my", "his", "her", "their", "the", "a", "of", "and")


def meanings_of(steps: tuple[Step, ...], grounder: Grounder) -> list[Meaning]:
    steps = _with_awards_as_one(_with_surges_to_full(steps))
    deeds = tuple(step for step in steps if step.verb not in ("later", "dice"))
    dice = dice_of([step for step in steps if step.verb == "dice"])
    told, faces = (dice.told, [sum(dice.faces)] * bool(dice.faces)) if dice else (None, [])
    fight, speaker = grounder.scene.fight, grounder.speaker
    found = [
        replace(one, actions=_one_count(tuple(completed(a, grounder) for a in swapped)))
        for one in (_armed(deeds, grounder) if deeds else ())
        for swapped in [_as_lasting_as_before(one.actions, fight)]
    ]
    if not (dice or any(step.all("die") for step in deeds)):
        return found
    return [replace(m, actions=with_dice(fight, m.actions, speaker, told, faces)) for m in found]


def _one_count(actions: Actions) -> Actions:
    """Initiatives that are called out together take effect together."""
    called = [one for one in actions if isinstance(one, Initiative) and one.counts]
    if len(called) < max(len(actions), 2):
        return actions
    return (called[0].but(counts={name: n for one in called for name, n in one.counts.items()}),)


def _as_lasting_as_before(actions: Actions, fight: Fight) -> Actions:
    """ "Dazed, not immobilized" is dazed for as long as the other would have lasted."""
    ended = [one for one in actions if isinstance(one, Relieve) and one.condition]
    given = [one for one in actions if isinstance(one, Afflict)]
    if not len(ended) == len(given) == 1 or given[0].until or given[0].limit:
        return actions
    old, new = ended[0], given[0]
    if old.targets != new.targets or len(old.targets) != 1 or new.condition in _UNTIMED:
        return actions
    for lasting in fight.lastings_on(old.targets[0]):
        if any(getattr(rider, "condition", None) == old.condition for rider in lasting.riders):
            timed = new.but(until=lasting.until, whose=lasting.whose, limit=lasting.limit)
            return tuple(timed if one is new else one for one in actions)
    return actions


def _with_awards_as_one(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Gold and things for the same takers are one award."""
    found: list[Step] = []
    for step in steps:
        last = found[-1] if found and step.verb == found[-1].verb == "award" else None
        if last and last.all("who") == step.all("who") and not (step.all("gp") or step.all("xp")):
            things = (part for part in step.parts if part[0] == "text")
            step = Step("award", (*found.pop().parts, *things))
        found.append(step)
    return tuple(found)


def _with_saves_as_one(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """ "Saves: 14 and 5" are the dice of one creature's saving throws."""
    found: list[Step] = []
    for step in steps:
        are_saves = bool(found) and step.verb == found[-1].verb == "save"
        if are_saves and step.parts and all(key in D20S for key, _ in step.parts):
            step = Step("save", found.pop().parts + step.parts)
        found.append(step)
    return tuple(found)


def with_saves_in_time(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """The roll of "done, 14 on the save" is for the turn that it ends, if that has a save."""
    steps = _with_saves_as_one(steps)
    verbs = [step.verb for step in steps]
    if verbs == ["save", "end"] and {key for key, _ in steps[0].parts} in ({"roll"}, {"die"}):
        return steps[1], replace(steps[0], verb="dice")
    for ending in (["end", "save"], ["end", "save", "end"]):
        at = len(steps) - len(ending)
        if verbs[max(at, 0) :] == ending and not steps[at + 1].all("actor"):
            return (*steps[: at + 1], replace(steps[at + 1], verb="dice"))
    return steps


def _with_surges_to_full(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """ "Spends surges to full" is written as the surges, and then a `heal` that is their aim."""
    if [step.verb for step in steps[-2:]] != ["surge", "heal"] or "full" not in steps[-1].flags:
        return steps
    return (*steps[:-2], Step("surge", (*steps[-2].parts, ("full", None))))


def _armed(steps: tuple[Step, ...], grounder: Grounder) -> Iterator[Meaning]:
    """What follows a change of weapon is grounded with that weapon in hand."""
    fight = grounder.scene.fight
    at = next((at for at, step in enumerate(steps) if step.verb in ("wield", *_ATTACKS)), None)
    doers = [pick.base for pick in steps[at].picks("actor")] if at is not None else []
    sheet = fight.sheets.get(doers[0] if doers and doers != ["me"] else grounder.speaker)
    if at is None or sheet is None or not (steps[at].verb == "wield" or _spare_weapons(sheet)):
        yield from grounder.meanings(steps)
        return
    step, is_said = steps[at], steps[at].verb == "wield"
    before, after = steps[:at], steps[at + is_said :]
    # The model may quote only the first words of a weapon's name.
    quoted = (grounder.text[grounder.text.find(str(words)) :] for words in step.all("text"))
    named = quoted if is_said else _OWNED.findall(grounder.text)
    weapons = next(filter(None, (_weapons_at(words, sheet) for words in named)), [])
    if weapons and weapons[0] in _spare_weapons(sheet) and not is_said:
        step = _as_named(step, grounder.text)
        after = (step, *after[1:])
    if not (weapons and weapons[0] in _spare_weapons(sheet) and _takes(step, sheet, weapons[0])):
        if is_said and weapons and not (before or after):  # the rules say that it is in hand
            yield Meaning((Wield(actor=sheet.name, weapon=weapons[0]),))
        else:  # "draws her bow and shoots" needs no change, unless the bow is a spare
            yield from grounder.meanings(before + after or steps)
        return
    for weapon in weapons:
        change = Meaning((Wield(actor=sheet.name, weapon=weapon),))
        change = replace(change, doubt=Doubt("reading") if weapons[1:] else None)
        armed = fight.after([SheetChanged(sheet=sheet.wielding(weapon))])
        scene = replace(grounder.scene, fight=armed, referee=Referee(armed))
        for first in grounder.meanings(before):
            rest = replace(grounder, scene=scene).meanings(after, first.actions)
            yield from (first.then(change).then(one) for one in rest)


def _as_named(step: Step, text: str) -> Step:
    """The model cannot see spare weapons, so it may take one for a power that no word names."""
    said = _parts(text)
    names = [_parts(str(name)) for name in step.all("power")]
    hints = {word[:3] for name in names for word in name if word not in _SMALL}
    hints |= {"".join(word[0] for word in name)[:3] for name in names}
    is_named = any(word[:3] in hints for word in said)
    return step if is_named else Step(step.verb, tuple(p for p in step.parts if p[0] != "power"))


def _takes(step: Step, sheet: Sheet, weapon: str) -> bool:
    """Whether the step's power, if it has one, can be used with that weapon."""
    powers = (sheet.power(str(name)) for name in step.all("power"))
    return all(power is not None and power.wielding(weapon) != power for power in powers)


def _spare_weapons(sheet: Sheet) -> list[str]:
    spares = (arms.weapon for power in sheet.powers for arms in power.other_weapons)
    return list(dict.fromkeys(spares))


def _parts(name: str) -> list[str]:
    return re.findall(r"\+?\w+", re.sub("['’]", "", name.casefold()))


def _weapons_at(text: str, sheet: Sheet) -> list[str]:
    """Those that the longest beginning of the text could name."""
    words = [word for word in _parts(text)[:_LONGEST_NAME] if word not in _SMALL]
    found = (_weapons(words[:end], sheet) for end in range(len(words), 0, -1))
    return next(filter(None, found), [])


def _weapons(words: list[str], sheet: Sheet) -> list[str]:
    """ "Bow" is the greatbow. A word that fits a weapon in hand means that one."""

    def fits(weapon: str) -> bool:
        parts = _parts(weapon)
        return all(any(p == w or (len(w) > 2 and p.endswith(w)) for p in parts) for w in words)

    spare = list(filter(fits, _spare_weapons(sheet)))
    held = [power.weapon for power in sheet.powers if power.weapon and fits(power.weapon)]
    exact = [weapon for weapon in (*spare, *held) if _parts(weapon) == words]
    return (exact or held)[:1] or spare
