"""What became of creatures: wounds, healing, effects, saves and forced movement.

Routine news is told only while there are fresh words for it. The rows beside the prose have it all.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, get_args

from assistant.presentation.display.effects import conditions_of, is_background, ongoing_types
from assistant.presentation.narration.memory import FALLEN, MOST_USES, StoryMemory
from assistant.presentation.narration.mentions import Writer
from assistant.presentation.narration.movement import shoved
from assistant.presentation.narration.passages import Passage, Result, Strike, subject_of
from assistant.presentation.narration.power_style import style_of
from assistant.presentation.phrasebook import entry, pool
from assistant.wording import listed, with_article
from rules.model.base import Names
from rules.model.effects import Modifier, Resistance, Rider
from rules.model.events import Affected, Checked, Damaged, Healed, Moved, Saved
from rules.model.fight import Fight
from rules.model.status import Lasting
from rules.model.terms import Defense

ROUTINE = 1  # uses of each phrase
NOTABLE = MOST_USES
States = dict[str, list[str]]


class News(NamedTuple):
    """Creatures with the same news share one sentence."""

    pools: tuple[str, ...]
    limit: int | None = None
    what: str = ""
    others: Names = ()
    power: str | None = None


def tell_results(passage: Passage, writer: Writer) -> list[str]:
    """What the deed did comes first, and then the saves that end the turn and what follows them."""
    direct = list(takewhile(lambda one: not isinstance(one, Saved), passage.results))
    told = _avenged(passage, writer) + _tell(direct, passage, writer)
    return told + _tell(passage.results[len(direct) :], passage, writer)


def _tell(results: Sequence[Result], passage: Passage, writer: Writer) -> list[str]:
    subjects: defaultdict[News | Moved, list[str]] = defaultdict(list)
    for result in results:
        for news in _news(result, passage, writer):
            subjects[news].append(subject_of(result))
    struck = {one.attack.target for one in results if isinstance(one, Strike)}
    gained, lost = _states(results, passage, writer)
    revived = {one.target for one in passage.results if isinstance(one, Healed) and one.revived}
    for name, states in gained.items():
        if name in writer.memory.felled_by and name not in revived:
            continue  # it is no news that the dying are slowed
        if power := _unseen_cause(name, states, results, passage):
            subjects[News(("states.by",), NOTABLE, listed(states), power=power)].append(name)
            continue
        own = [f"state.{states[0]}"] if len(states) == 1 and name in struck else []
        cause = ["states.struck"] if name in struck else []
        cause += ["states.so"] if cause and set(map(subject_of, passage.results)) == {name} else []
        subjects[News((*own, *cause, "states.any"), NOTABLE, listed(states))].append(name)
    for name, states in lost.items():
        if name not in writer.memory.felled_by and not _has_fallen(name, passage):
            freed = "back_in_play" if "removed from play" in states else "freed"
            subjects[News((freed,), 2, listed(states, "or"))].append(name)
    return [
        shoved(news, names, passage, writer)
        if isinstance(news, Moved)
        else writer.clause(
            *news.pools,
            about=names,
            named=True,
            limit=news.limit,
            what=news.what,
            others=writer.mention(news.others),
            power=news.power,
        )
        for news, names in subjects.items()
    ]


def _unseen_cause(
    name: str, states: list[str], results: Sequence[Result], passage: Passage
) -> str | None:
    """The power behind some states, unless it is the one just told of: an aura, say."""
    powers = {use.power for use in passage.uses} | {one.attack.power for one in passage.strikes}
    for change in (one for one in results if isinstance(one, Affected) and not one.ended):
        lasting = change.lasting
        if (lasting.target, told_states(lasting)) == (name, states):
            is_plain = lasting.power in powers and results == passage.results_of_power
            return None if is_plain else lasting.power
    return None


def is_news(change: Affected, passage: Passage, fight: Fight) -> bool:
    """Not an effect on the fallen, one that a save has told of, or one that is just renewed."""
    lasting = change.lasting
    if is_background(lasting, fight) or (lasting.while_in and fight.clock.over):
        return False
    if not change.ended:
        return not (_has_fallen(lasting.target, passage) or _is_averted(lasting, passage))
    if not fight.is_present(lasting.target) or fight.clock.over:
        return False
    saved = any(isinstance(one, Saved) and one.lasting == lasting for one in passage.results)
    held = fight.lastings_on(lasting.target)
    return not saved and not any(one.riders == lasting.riders for one in held)


def _is_averted(lasting: Lasting, passage: Passage) -> bool:
    """A fall that a saving throw undid at once never happened."""
    saves = (one for one in passage.results if isinstance(one, Saved) and one.succeeded)
    return conditions_of(lasting) == ["prone"] and any(one.lasting == lasting for one in saves)


def _has_fallen(name: str, passage: Passage) -> bool:
    return any(one.target == name and one.result in FALLEN for one in passage.damages)


def told_states(lasting: Lasting) -> list[str]:
    return [one for one in conditions_of(lasting) if one in entry("told_states")]


def _states(results: Sequence[Result], passage: Passage, writer: Writer) -> tuple[States, States]:
    """Those gained and those lost, by creature."""
    fight = writer.fight
    changed = {
        one.lasting.id for one in results if isinstance(one, Affected | Saved) and one.lasting
    }
    gained: States = defaultdict(list)
    lost: States = defaultdict(list)
    for result in results:
        name = subject_of(result)
        match result.damage if isinstance(result, Strike) else result:
            case Damaged(result="bloodied") if not _has_fallen(name, passage):
                gained[name].append("bloodied")
            case Saved(lasting=Lasting() as lasting, succeeded=True):
                lost[name] += told_states(lasting)
            case Affected() as change if is_news(change, passage, fight):
                (lost if change.ended else gained)[name] += told_states(change.lasting)
    for name in lost:
        unsaid = {"prone", "hidden", *fight.conditions(name), *gained[name]}
        others = (one for one in writer.memory.bearing(name, *lost[name]) if one.id not in changed)
        unsaid.update(state for one in others for state in conditions_of(one))
        lost[name] = [state for state in lost[name] if state not in unsaid]
    return _tidied(gained), _tidied(lost)


def _tidied(states: States) -> States:
    return {name: list(dict.fromkeys(found)) for name, found in states.items() if found}


def _news(result: Result, passage: Passage, writer: Writer) -> Iterator[News | Moved]:
    match result:
        case Damaged():
            yield from _harm(result, passage)
        case Healed():
            yield _healing(result, passage, writer.fight)
        case Moved() if not _has_fallen(result.actor, passage):
            yield result.but(actor="", die=None, needed=None)
        case Affected(ended=False) if is_news(result, passage, writer.fight):
            yield from _gain(result.lasting, passage, writer.memory)
        case Saved(lasting=Lasting()) if result.actor in writer.memory.felled_by or _has_fallen(
            result.actor, passage
        ):
            return
        case Saved(lasting=Lasting() as lasting):
            yield _save(lasting, result.succeeded, passage)
        case Saved() if not any(isinstance(one, Healed) and one.revived for one in passage.results):
            key = "died" if result.died else "holding" if result.succeeded else "slipping"
            yield News((f"death_saves.{key}",), None if result.died else NOTABLE)
        case Checked():
            yield _check(result, writer.memory)


def _check(check: Checked, memory: StoryMemory) -> News:
    """Told by what it is for, where that is plain."""
    key = {True: "made", False: "failed", None: "open"}[check.succeeded]
    is_held = any(one.source in check.targets for one in memory.bearing(check.actor, "grabbed"))
    aim = "escape" if is_held and check.skill in ("athletics", "acrobatics") else check.skill
    own = f"checks.{aim}.{key}"
    pools = (own if check.targets and pool(own) else f"checks.{key}",)
    return News(pools, None, with_article(f"{check.skill.capitalize()} check"), check.targets)


def _harm(damage: Damaged, passage: Passage) -> Iterator[News]:
    element = f"elements.{damage.types[0] if damage.types else 'plain'}"
    powers = {one.power for one in (passage.overture, *passage.uses) if one}
    is_struck = any(one.attack.target == damage.target for one in passage.strikes)
    if not damage.result and is_struck:
        return  # the words for the blow stand for all that came with it
    source = damage.power if damage.cause == "effect" and damage.power not in powers else None
    # An interrupt came between the roll and its damage.
    is_late = damage.cause == "hit" and any(use.actor == damage.target for use in passage.uses)
    if damage.amount == 0:
        what = entry("elements", damage.types[0], "noun") if damage.types else entry("harm")
        yield News(("unharmed",), ROUTINE, what)
    elif damage.result == "dead":
        cause = "hit.late_kill" if is_late else "harmed_by.kill" if source else f"{element}.kill"
        yield News((cause,), power=source)
        return
    elif is_late or (damage.cause == "hit" and not damage.types):
        yield News(("hit.late",), 2)
    elif source:
        what = entry("elements", damage.types[0], "noun") if damage.types else ""
        pools = ("harmed_by.element", "harmed_by.any") if what else ("harmed_by.any",)
        yield News(pools, NOTABLE if damage.result else ROUTINE, what, power=source)
    elif damage.cause == "fall":
        yield News(("elements.plain.fall",))
    elif damage.cause == "ongoing":
        yield News(
            (f"{element}.bleed" if not damage.types else f"{element}.linger",),
            None if damage.result in FALLEN else 2,
        )
    elif damage.types:
        is_sudden = bool(passage.uses) or damage.cause == "dm"
        yield News(
            (f"{element}.{'hit' if is_sudden else 'linger'}", "elements.plain.linger"), NOTABLE
        )
    elif not damage.result:
        yield News(("elements.plain.linger",), NOTABLE)
    if damage.result in FALLEN:
        yield News((f"result.{damage.result}",))


def _healing(healed: Healed, passage: Passage, fight: Fight) -> News:
    if healed.revived:
        return News(("healing.revived",))
    if not healed.amount or (healed.temporary and healed.amount < healed.hp):
        does_more = passage.strikes or (healed.temporary and passage.uses)
        return News(() if does_more else ("healing.none",), ROUTINE)
    if healed.temporary:
        return News(("healing.temporary",), ROUTINE)
    if healed.power == "regeneration":
        return News(("healing.regeneration",), ROUTINE)
    keywords = style_of(passage.uses[0], fight).keywords if passage.uses else set()
    own = (f"healing.{one}" for one in ("divine", "primal", "arcane", "martial") if one in keywords)
    return News((*own, "healing.heal"), 2)


def _gain(lasting: Lasting, passage: Passage, memory: StoryMemory) -> Iterator[News]:
    if (types := ongoing_types(lasting)) is not None:
        yield News((f"elements.{types[0] if types else 'plain'}.starts",), 2)
    effects = (
        one.lasting for one in passage.results if isinstance(one, Affected) and not one.ended
    )
    marks = [
        one for one in effects if one.target == lasting.target and "marked" in conditions_of(one)
    ]
    is_new = memory.marks.get(lasting.target) != lasting.source and marks[-1:] == [lasting]
    if "marked" in conditions_of(lasting) and is_new and lasting.source and passage.strikes:
        yield News(("marked",), ROUTINE, others=(lasting.source,))
    # Where a power does nothing louder to a creature, the first of its numbers gets a word.
    own = [one for one in passage.results if subject_of(one) == lasting.target]
    is_hurt = any(one.target == lasting.target for one in passage.damages)
    gains = [one.lasting for one in own if isinstance(one, Affected) and not one.ended]
    is_louder = (
        is_hurt or any(isinstance(one, Healed) for one in own) or any(map(told_states, gains))
    )
    is_meant = any(
        use.power == lasting.power and not pool(f"maneuvers.{use.power.casefold()}")
        for use in passage.uses
    )
    if is_meant and not is_louder and gains[0] == lasting:
        pools = (f"changes.{_change(rider)}" for rider in lasting.riders)
        yield News(tuple(filter(pool, pools))[:1], 2)


def _change(rider: Rider) -> str:
    """Its key under `changes`."""
    if isinstance(rider, Modifier) and isinstance(rider.amount, int):
        stat = "defenses" if rider.to[0] in get_args(Defense) else rider.to[0]
        return f"{stat} {'up' if rider.amount > 0 else 'down'}"
    if isinstance(rider, Resistance) and (rider.vulnerable or rider.lost):
        return "vulnerable"
    return getattr(rider, "condition", rider.rider)


def _save(lasting: Lasting, succeeded: bool, passage: Passage) -> News:
    states, types = told_states(lasting), ongoing_types(lasting)
    if not succeeded:
        gains = [
            one.lasting for one in passage.results if isinstance(one, Affected) and not one.ended
        ]
        if lasting in gains:  # a save to avoid it
            return News(())
        if any((one.target, one.power) == (lasting.target, lasting.power) for one in gains):
            return News(("worsened",), NOTABLE)
        return News(("still",) if states else (), ROUTINE, listed(states))
    saves = (one for one in passage.results if isinstance(one, Saved) and not one.succeeded)
    kept = [one.lasting for one in saves if one.lasting and one.actor == lasting.target]
    if states or types is None or types in map(ongoing_types, kept):
        return News(())  # told with the other states that end, or only in its row
    return News(("shaken_off",), NOTABLE, entry("elements", types[0] if types else "plain", "noun"))


def _avenged(passage: Passage, writer: Writer) -> list[str]:
    """A hero who is down, when the foe that did it dies at a friend's hand."""
    sheets = writer.fight.sheets
    slain = {one.target for one in passage.damages if one.result == "dead" and one.cause == "hit"}
    friends = [
        name
        for name, feller in writer.memory.felled_by.items()
        if feller in slain and name in sheets and sheets[name].side == "party"
        if not sheets[name].owner and all(one.target != name for one in passage.damages)
    ]
    return [writer.clause("memory.avenged", about=friends, limit=2)] if friends else []
