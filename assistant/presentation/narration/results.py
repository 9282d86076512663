"""What became of creatures: wounds, healing, effects, saves and forced movement.

Routine news is told only while there are fresh words for it. The rows beside the prose have it all.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from assistant.presentation.display.effects import conditions_of, ongoing_types
from assistant.presentation.narration.memory import FALLEN, MOST_USES, StoryMemory
from assistant.presentation.narration.mentions import Writer
from assistant.presentation.narration.movement import shoved
from assistant.presentation.narration.passages import Passage, Result, Strike, subject_of
from assistant.presentation.narration.power_style import style_of
from assistant.presentation.phrasebook import entry
from assistant.wording import listed, with_article
from rules.model.events import Affected, Checked, Damaged, Healed, Moved, Saved
from rules.model.fight import Fight
from rules.model.status import Lasting

ROUTINE = 1  # uses of each phrase
NOTABLE = MOST_USES
States = dict[str, list[str]]


class News(NamedTuple):
    """Creatures with the same news share one sentence."""

    pools: tuple[str, ...]
    limit: int | None = None
    what: str = ""
    others: str | None = None


def tell_results(passage: Passage, writer: Writer) -> list[str]:
    """What the deed did comes first, and then the saves that end the turn and what follows them."""
    direct = list(takewhile(lambda one: not isinstance(one, Saved), passage.results))
    told = _tell(direct, passage, writer) + _avenged(passage, writer)
    return told + _tell(passage.results[len(direct) :], passage, writer)


def _tell(results: Sequence[Result], passage: Passage, writer: Writer) -> list[str]:
    subjects: defaultdict[News | Moved, list[str]] = defaultdict(list)
    for result in results:
        for news in _news(result, passage, writer):
            subjects[news].append(subject_of(result))
    struck = {one.attack.target for one in results if isinstance(one, Strike)}
    gained, lost = _states(results, passage, writer.fight)
    for name, states in gained.items():
        own = [f"state.{states[0]}"] if len(states) == 1 and name in struck else []
        cause = ["states.struck"] if name in struck else []
        cause += ["states.so"] if cause and set(map(subject_of, passage.results)) == {name} else []
        subjects[News((*own, *cause, "states.any"), NOTABLE, listed(states))].append(name)
    for name, states in lost.items():
        if name not in writer.memory.felled_by:
            subjects[News(("freed",), 2, listed(states, "or"))].append(name)
    return [
        shoved(news, names, writer)
        if isinstance(news, Moved)
        else writer.clause(
            *news.pools,
            about=names,
            named=True,
            limit=news.limit,
            what=news.what,
            others=writer.mention(filter(None, [news.others])),
        )
        for news, names in subjects.items()
    ]


def is_news(change: Affected, passage: Passage, fight: Fight) -> bool:
    """Not an effect on the fallen, one that a save has told of, or one that is just renewed."""
    lasting = change.lasting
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


def _told_states(lasting: Lasting) -> list[str]:
    return [one for one in conditions_of(lasting) if one in entry("told_states")]


def _states(results: Sequence[Result], passage: Passage, fight: Fight) -> tuple[States, States]:
    """Those gained and those lost, by creature."""
    gained: States = defaultdict(list)
    lost: States = defaultdict(list)
    for result in results:
        name = subject_of(result)
        match result.damage if isinstance(result, Strike) else result:
            case Damaged(result="bloodied") if not _has_fallen(name, passage):
                gained[name].append("bloodied")
            case Saved(lasting=Lasting() as lasting, succeeded=True):
                lost[name] += _told_states(lasting)
            case Affected() as change if is_news(change, passage, fight):
                (lost if change.ended else gained)[name] += _told_states(change.lasting)
    for name in lost:
        unsaid = {"prone", "hidden", *fight.conditions(name), *gained[name]}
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
        case Saved(lasting=Lasting()) if result.actor in writer.memory.felled_by:
            return
        case Saved(lasting=Lasting() as lasting):
            yield _save(lasting, result.succeeded, passage)
        case Saved() if not any(isinstance(one, Healed) and one.revived for one in passage.results):
            key = "died" if result.died else "holding" if result.succeeded else "slipping"
            yield News((f"death_saves.{key}",), None if result.died else NOTABLE)
        case Checked():
            key = {True: "made", False: "failed", None: "open"}[result.succeeded]
            yield News((f"checks.{key}",), None, with_article(f"{result.skill.capitalize()} check"))


def _harm(damage: Damaged, passage: Passage) -> Iterator[News]:
    element = f"elements.{damage.types[0] if damage.types else 'plain'}"
    if not damage.result and any(one.attack.target == damage.target for one in passage.strikes):
        return  # the words for the blow stand for all that came with it
    if damage.amount == 0:
        what = entry("elements", damage.types[0], "noun") if damage.types else entry("harm")
        yield News(("unharmed",), ROUTINE, what)
    elif damage.result == "dead":
        yield News((f"{element}.kill", "result.dead"))
        return
    elif damage.cause == "hit" and not damage.types:  # told apart from its roll, by an interrupt
        yield News(("hit.late",), ROUTINE)
    elif damage.cause == "fall":
        yield News(("elements.plain.fall",))
    elif damage.cause == "ongoing":
        yield News((f"{element}.bleed" if not damage.types else f"{element}.linger",), 2)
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
        return News(() if passage.strikes else ("healing.none",), ROUTINE)
    if healed.temporary:
        return News(("healing.temporary",), ROUTINE if passage.strikes else 2)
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
        yield News(("marked",), ROUTINE, others=lasting.source)


def _save(lasting: Lasting, succeeded: bool, passage: Passage) -> News:
    states, types = _told_states(lasting), ongoing_types(lasting)
    if not succeeded:
        gains = (one for one in passage.results if isinstance(one, Affected) and not one.ended)
        has_worsened = any(one.lasting.target == lasting.target for one in gains)
        if has_worsened:
            return News(("worsened",), NOTABLE)
        return News(("still",) if states else (), ROUTINE, listed(states))
    if states or types is None:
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
