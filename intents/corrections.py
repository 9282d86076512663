"""Steps about the line before: "no, the troll", "it got orc 2 as well", "not Bo"."""

from collections.abc import Iterator
from dataclasses import replace

from intents.cast import name_words
from intents.deeds import meanings_of
from intents.dice import AMOUNTS, D20S, dice_of
from intents.fields import action_of, fields_of
from intents.grounding import Grounder, Meaning, said_of
from intents.readings import Doubt
from intents.scene import OpenQuestion, Scene
from intents.steps import Pick, Step
from intents.words import words_of
from rules.called_dice import Rolling, told_of, with_dice
from rules.model.actions import (
    Action,
    Actions,
    Aimed,
    Amend,
    Charge,
    HitPoints,
    Join,
    Move,
    Rewind,
    Rolled,
    Told,
    Use,
)
from rules.model.base import Names

CORRECTIONS = ("fix", "also", "except", "change")
_STANDARD = ("use", "charge", "grab", "bull_rush", "second_wind", "total_defense")
_COUNTS = {"count", "squares", "xp", "gp"}  # what a bare number may put right, besides an amount
_DOUBTS = {"target": Doubt("target"), "power": Doubt("power"), "actor": Doubt("actor")}
_UNDO = Meaning((Rewind(do="undo"),))


def as_mending(steps: tuple[Step, ...], scene: Scene) -> tuple[Step, ...]:
    """What answers no question is about the line that is held up: a target not offered, or dice."""
    first, rest = steps[0], steps[1:]
    keys = {key for key, _ in first.parts}
    if first.verb == "extra":
        return (_as_more(first, scene), *rest)
    if first.verb == "amend" and keys == {"roll"} and not scene.question:
        return (_as_renumbered(first, scene), *rest)
    if not scene.waiting:
        return steps
    if first.verb == "overrule" and keys == {"hit"} and not scene.question:
        return (Step("anyway"), *rest)  # what is allowed after a refusal is the refused line
    if first.verb == "pick" and keys == {"amount"} and scene.question:
        first = _as_members(first, scene.question, scene)
        keys = {key for key, _ in first.parts}
    if first.verb in ("no", "cancel") and rest:
        return rest if rest[0].verb == "fix" else (Step("fix", (("instead", None),)), *rest)
    if first.verb == "pick" and keys == {"who"} and first.parts[1:] and _is_an_area_waiting(scene):
        return (Step("also", (*first.parts, ("instead", None))), *rest)
    is_unplayed = not (scene.question and scene.question.of_rules)
    is_a_roll = first.verb == "dice" or (first.verb == "amend" and is_unplayed)
    names = first.verb == "pick" and keys <= {"who", "power", "place"}
    is_a_part = keys and (names or (is_a_roll and keys <= {*D20S, *AMOUNTS}))
    return (Step("fix", first.parts), *rest) if is_a_part else steps


def _is_an_area_waiting(scene: Scene) -> bool:
    """If so, several creatures that were not offered are those that the DM says it catches."""
    asked = scene.question.of_rules if scene.question else None
    sheet = scene.fight.sheets.get(asked.actor or "") if asked else None
    power = sheet.power(asked.power or "") if asked and sheet else None
    return power is not None and scene.referee.card(power).is_area


def _as_more(extra: Step, scene: Scene) -> Step:
    """ "And another 4" after a ruling of damage or healing, where there is no hit to add to."""
    last = scene.earlier[0][-1] if scene.earlier and scene.earlier[0] else None
    if not (isinstance(last, HitPoints) and last.do in ("damage", "heal")):
        return extra
    who = () if extra.all("who") else (("who", Pick(name)) for name in last.targets)
    return Step(last.do, (*extra.parts, *who))


def _as_renumbered(amend: Step, scene: Scene) -> Step:
    """The last line's one real d20 stays a die or a total when its number is put right."""
    told = filter(None, map(told_of, scene.earlier[0] if scene.earlier else ()))
    given = [(len(one.d20s), len(one.amounts)) for one in told]
    is_plain = given == [(1, 0)] and len(amend.parts) == 1 and (scene.waiting or scene.latest())
    return Step("fix", (("amount", amend.parts[0][1]),)) if is_plain else amend


def _as_members(pick: Step, question: OpenQuestion, scene: Scene) -> Step:
    """The number of a creature that was not offered, of the one kind that was."""
    kinds = {name.rpartition(" ")[0] for name in question.names}
    names = [f"{kind} {number}" for kind in kinds for number in pick.numbers("amount")]
    are_there = all(name in scene.fight.sheets and name not in scene.unseen for name in names)
    is_clear = question.about == "target" and len(kinds) == 1 and are_there
    return Step("pick", tuple(("who", Pick(name)) for name in names)) if is_clear else pick


def corrections(steps: tuple[Step, ...], grounder: Grounder) -> list[Meaning]:
    """The first step is one of CORRECTIONS."""
    scene, first = grounder.scene, steps[0]
    if first.verb == "change":
        return [] if steps[1:] else _rejoined(first, grounder)
    if scene.waiting and first.verb == "fix":
        return _mended(steps, grounder)
    if scene.waiting:
        found = [] if steps[1:] else _recounted(first, scene.waiting, grounder)
        return [one for one in found if one.actions[0].do == "amend"]
    latest = scene.latest()
    if latest is None or not latest.scene.fight.sheets.keys() <= scene.fight.sheets.keys():
        return _plainly(steps, grounder)
    if first.verb != "fix":
        return [] if steps[1:] else list(_recounted(first, latest.actions, grounder, latest.caught))
    doer = next((one.actor for one in reversed(latest.actions) if one.do != "end_turn"), None)
    # Whoever that line brought in, such as a summon, was not there to be meant.
    newcomers = scene.fight.sheets.keys() - latest.scene.fight.sheets.keys()
    named = (value.base for step in steps for _, value in step.parts if isinstance(value, Pick))
    if newcomers.intersection((*named, doer or grounder.speaker)):
        return _plainly(steps, grounder)
    cast = grounder.cast.without(newcomers)
    earlier = replace(grounder, scene=latest.scene, cast=cast, speaker=doer or grounder.speaker)
    fixed = _fixed(steps, latest.actions, earlier)
    is_anothers = earlier.speaker != grounder.speaker and first.all("power")
    return [_UNDO.then(one) for one in fixed] or (_plainly(steps, grounder) if is_anothers else [])


def _rejoined(change: Step, grounder: Grounder) -> list[Meaning]:
    """ "No, Tam is on our side": the newcomer of the last line comes in as is now said."""
    latest = grounder.scene.latest()
    old = latest.actions if latest else ()
    words = set(name_words(*map(str, change.all("text"))))
    meant = [
        one
        for one in old
        if isinstance(one, Join) and words <= set(name_words(one.words, one.called))
    ]
    if len(meant) != 1:
        return []
    told = Step("add", tuple(part for part in change.parts if part[0] != "text"))
    new = action_of(dict(meant[0]) | fields_of(told, grounder.text))
    if new is None or new == meant[0]:
        return []
    return [_UNDO.then(Meaning(tuple(new if one is meant[0] else one for one in old)))]


def _plainly(steps: tuple[Step, ...], grounder: Grounder) -> list[Meaning]:
    """With nothing to put right, a deed or a power that is given is simply declared."""
    fix, rest = steps[0], steps[1:]
    if fix.verb == "fix" and fix.all("power"):
        return meanings_of((Step("use", fix.parts), *rest), grounder)
    return meanings_of(rest, grounder) if "instead" in fix.flags else []


def _mended(steps: tuple[Step, ...], grounder: Grounder) -> list[Meaning]:
    """Each reading of the line that is held up. A doubt that the fix does not settle stays."""
    scene = grounder.scene
    found = [one for old in (scene.waiting, *scene.rivals) for one in _fixed(steps, old, grounder)]
    distinct = list({one.actions: one for one in found}.values())
    doubt = _DOUBTS.get(scene.question.about if scene.question else "", Doubt("reading"))
    is_open = scene.rivals and distinct[1:]
    return [replace(one, doubt=one.doubt or doubt) for one in distinct] if is_open else distinct


def _recounted(
    step: Step, old: Actions, grounder: Grounder, caught: Names = ()
) -> Iterator[Meaning]:
    """The last ruling or area, with more or fewer creatures."""
    ties, is_guess = grounder.picker(grounder.speaker, ()).everyone(step.picks("who"))
    aimed = [one for one in old if isinstance(one, Aimed) and one.do != "query"]
    doubt = Doubt("target") if ties[1:] or is_guess else None
    for names in filter(None, ties if aimed else ()):
        if step.verb == "also" and isinstance(aimed[-1], Use):
            amend = Amend(catches=names, also="instead" not in step.flags)
            yield Meaning((amend,), doubt, is_guess)
        elif step.verb == "also" and not any(isinstance(one, Rolled) for one in aimed):
            yield Meaning(tuple(one.but(targets=names) for one in aimed), doubt, is_guess)
        elif step.verb == "except" and set(names) < set(caught):
            rest = tuple(name for name in caught if name not in names)
            yield Meaning((Amend(catches=rest),), doubt, is_guess)
        elif step.verb == "except" and all(set(names) < set(one.targets) for one in aimed):
            kept = tuple(
                one.but(targets=tuple(name for name in one.targets if name not in names))
                if isinstance(one, Aimed)
                else one
                for one in old
            )
            yield _UNDO.then(Meaning(kept, doubt, is_guess))


def _fixed(steps: tuple[Step, ...], old: Actions, grounder: Grounder) -> list[Meaning]:
    """The old actions as they should have been."""
    fix, rest = steps[0], steps[1:]
    if "instead" in fix.flags or not fix.parts:
        found = meanings_of(rest, grounder) if rest else []
        return [replace(one, actions=_swapped(old, one.actions)) for one in found]
    for at in reversed(range(len(old))):
        edits = list(_edited(old[at], fix, grounder))
        if not grounder.scene.rivals:  # among rivals, the fix may be what one of them says
            edits = [edit for edit in edits if edit != old[at]]
        lines = [_with_its_squad(old, at, edit) for edit in edits]
        if lines:
            return [
                Meaning(line, Doubt("target") if lines[1:] else None).then(more)
                for line in lines
                for more in grounder.meanings(rest, line)
            ]
    return []


def _with_its_squad(old: Actions, at: int, edit: Action) -> Actions:
    """A new target or power is for all who made the same attack."""
    was, line = old[at], (*old[:at], edit, *old[at + 1 :])
    if not (isinstance(was, Use | Charge) and isinstance(edit, Use | Charge)):
        return line
    new = {"targets": edit.targets, "power": edit.power}
    if was.but(**new) != edit:
        return line
    return tuple(
        one.but(**new)
        if isinstance(one, Use | Charge)
        and one.actor != was.actor
        and (one.do, one.targets, one.power) == (was.do, was.targets, was.power)
        else one
        for one in line
    )


def _swapped(old: Actions, new: Actions) -> Actions:
    """The new deeds take the place of their like, or else of the last thing done."""

    def kind(action: Action) -> str:
        return "use" if action.do in _STANDARD else action.do

    deeds = [at for at, one in enumerate(old) if one.do != "end_turn"] or [0]
    at = next((at for at in reversed(deeds) if kind(old[at]) == kind(new[0])), deeds[-1])
    kinds = set(map(kind, new))
    return (*old[:at], *new, *(one for one in old[at + 1 :] if kind(one) not in kinds))


def _edited(action: Action, fix: Step, grounder: Grounder) -> Iterator[Action]:
    fight, doer = grounder.scene.fight, action.actor or grounder.speaker
    if isinstance(action, Rolling) and (retold := _retold(action, fix, grounder)):
        yield retold
        return
    fields = action.model_dump(exclude_defaults=True)
    ways = [fields_of(fix, grounder.text) | {"do": action.do}]
    if "amount" in ways[0] and len(counts := fields.keys() & _COUNTS) == 1:
        ways[0][counts.pop()] = ways[0].pop("amount")
    if "power" in ways[0] and not fight.sheets[doer].power(ways[0]["power"]):
        return
    if isinstance(action, Move) and {"who", "to", "from", "place"} & dict(fix.parts).keys():
        fields = {key: value for key, value in fields.items() if key not in ("to", "from", "band")}
    for key in dict.fromkeys(key for key, value in fix.parts if isinstance(value, Pick)):
        field = "targets" if key == "who" else key
        if key == "who" and isinstance(action, Move):
            field = "from" if action.away_from else "to"
        elif key == "who" and isinstance(action, Use) and action.to and not action.targets:
            field = "to"
        picks = [_another(pick, action, grounder) for pick in fix.picks(key)]
        ties, _ = grounder.picker(doer, (action,)).everyone(picks)
        aimed_at = action.targets if isinstance(action, Rolled) and key == "who" else ()
        if any(fight.are_enemies(doer, name) for name in aimed_at):  # "Sorry, Bo" is an apology
            ties = [names for names in ties if fight.are_enemies(doer, names[0])]
        is_single = key in ("actor", "whose")
        ways = [way | {field: names[0] if is_single else names} for way in ways for names in ties]
    yield from filter(None, (action_of(fields | way) for way in ways))


def _another(pick: Pick, action: Action, grounder: Grounder) -> Pick:
    """ "No, the wolf", of a blow at one wolf, is another of them."""
    kinds = grounder.cast.kind_of
    is_alike = any(
        kinds.get(name) == kinds.get(pick.base, -1) for name in said_of((action,)).creatures
    )
    is_open = pick.quantity == "?" and not (pick.filters or grounder.scene.rivals)
    return replace(pick, filters=(("other", None),)) if is_open and is_alike else pick


def _retold(action: Rolling, fix: Step, grounder: Grounder) -> Action | None:
    """With the dice that the fix gives, or with the number that it puts right: "13, not 3"."""
    told = action.told or Told()
    if dice := dice_of([fix]):
        told = Told(d20s=dice.told.d20s or told.d20s, amounts=dice.told.amounts or told.amounts)
        faces = [sum(dice.faces)] * bool(dice.faces)
        retold = action.but(told=told.but(amounts=()) if faces else told)
        return with_dice(grounder.scene.fight, (retold,), grounder.speaker, None, faces)[0]
    if [key for key, _ in fix.parts] != ["amount"]:
        return None
    right, given = fix.numbers("amount")[0], {*(one.number for one in told.d20s), *told.amounts}
    wrong = given & {word.number or 0 for word in words_of(grounder.text)} - {right} or given
    if len(wrong) != 1:
        return None
    d20s = tuple(one.but(number=right) if one.number in wrong else one for one in told.d20s)
    amounts = tuple(right if one in wrong else one for one in told.amounts)
    return action.but(told=Told(d20s=d20s, amounts=amounts))
