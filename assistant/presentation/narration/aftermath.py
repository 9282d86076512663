"""What became of creatures: wounds, healing, effects, saves and forced movement."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from assistant.presentation.narration.blows import is_kill
from assistant.presentation.narration.lastings import gaining, is_condition, name_lasting
from assistant.presentation.narration.movement import shoved
from assistant.presentation.narration.passages import Passage, Result, Strike, subject_of
from assistant.presentation.narration.phrasebook import fixed
from assistant.presentation.narration.voice import Voice
from rules.model.events import Affected, Checked, Damaged, Healed, Moved, Saved
from rules.model.status import Lasting

FALLEN = ("dying", "dead", "knocked out")
CROWDED = re.compile(", | and ")
DENIAL = re.compile(r"\bnot?\b")
Teller = Callable[[list[str]], str]


class Happening(NamedTuple):
    """Creatures whose happenings are `alike` share one sentence."""

    alike: Hashable
    tell: Teller


def tell_aftermath(passage: Passage, voice: Voice) -> list[str]:
    tellers: dict[Hashable, Teller] = {}
    subjects: defaultdict[Hashable, list[str]] = defaultdict(list)
    for result in passage.results:
        for alike, tell in _happenings(result, passage, voice):
            tellers.setdefault(alike, tell)
            subjects[alike].append(subject_of(result))
    return _run_together(((tell, subjects[alike]) for alike, tell in tellers.items()), voice)


def _run_together(news: Iterable[tuple[Teller, list[str]]], voice: Voice) -> list[str]:
    """Two short sentences about the same creatures become one."""
    sentences: list[str] = []
    open_for, verb = frozenset[str](), ""
    for tell, names in news:
        voice.subject_words = ""
        sentence = tell(names)
        rest = sentence.removeprefix(f"{voice.subject_words} ")
        leads = rest != sentence and voice.subject == frozenset(names)
        if leads and open_for == voice.subject:
            sentences[-1] += f" and {rest.removeprefix(f'{verb} ')}"
            open_for = frozenset()
        else:
            sentences.append(sentence)
            open_for = voice.subject if leads and not CROWDED.search(rest) else frozenset()
            # "Is no longer dazed and rid of it" would deny both.
            verb = "" if DENIAL.search(rest) else rest.partition(" ")[0]
    return sentences


def is_news(change: Affected, passage: Passage, voice: Voice) -> bool:
    """Not an effect about the fallen, one that a save has told of, or one that is just renewed."""
    lasting = change.lasting
    if not change.ended:
        concerned = filter(None, (lasting.target, lasting.against))
        return not any(_has_fallen(name, passage) for name in concerned)
    if not voice.fight.is_present(lasting.target) or voice.fight.clock.over:
        return False
    saved = any(isinstance(one, Saved) and one.lasting == lasting for one in passage.results)
    held = voice.fight.lastings_on(lasting.target)
    return not saved and not any(one.riders == lasting.riders for one in held)


def _damages(passage: Passage) -> list[Damaged]:
    found = (one.damage if isinstance(one, Strike) else one for one in passage.results)
    return [one for one in found if isinstance(one, Damaged)]


def _has_fallen(name: str, passage: Passage) -> bool:
    return any(one.target == name and one.result in FALLEN for one in _damages(passage))


def _is_revived(name: str, passage: Passage) -> bool:
    heals = (one for one in passage.results if isinstance(one, Healed))
    return any(heal.target == name and heal.revived for heal in heals)


def _happenings(result: Result, passage: Passage, voice: Voice) -> Iterator[Happening]:
    match result:
        case Strike(damage=Damaged() as damage):
            on_target = [one for one in passage.strikes if one.attack.target == damage.target]
            if not (is_kill(result) and len(on_target) == 1):
                yield from _turning_point(damage, passage, voice)
        case Damaged():
            yield from _harm(result, passage, voice)
        case Healed():
            yield _stock(voice, "healing", _healing(result))
        case Moved():
            alike = result.but(actor="", die=None, needed=None)
            yield Happening(alike, lambda names: shoved(result, names, voice))
        case Affected() if is_news(result, passage, voice):
            yield _ending(result.lasting, voice) if result.ended else _gain(result.lasting, voice)
        case Saved() if result.lasting or not _is_revived(result.actor, passage):
            yield _save(result, voice)
        case Checked():
            key = {True: "made", False: "failed", None: "open"}[result.succeeded]
            yield _stock(voice, "checks", key, skill=result.skill.capitalize())


def _stock(voice: Voice, *path: str, **parts: str) -> Happening:
    alike = (path, tuple(parts.values()))
    return Happening(alike, lambda names: voice.clause(*path, about=names, named=False, **parts))


def _harm(damage: Damaged, passage: Passage, voice: Voice) -> Iterator[Happening]:
    element = damage.types[0] if damage.types else "plain"
    if damage.amount == 0:
        cause = damage.power or fixed("tally", "damage_alone", types=" and ".join(damage.types))
        yield _stock(voice, "hit", "unharmed", cause=" ".join(cause.split()))
    elif damage.result == "dead" and damage.types:
        yield _stock(voice, "elements", element, "kill")
        return
    elif damage.types:
        yield _stock(voice, "elements", element, "hit" if damage.cause == "hit" else "linger")
    elif damage.result not in FALLEN or damage.cause == "fall":
        key = {"ongoing": "bleed", "fall": "fall"}.get(damage.cause, "linger")
        yield _stock(voice, "elements", element, key)
    yield from _turning_point(damage, passage, voice)


def _turning_point(damage: Damaged, passage: Passage, voice: Voice) -> Iterator[Happening]:
    is_overtaken = damage.result == "bloodied" and _has_fallen(damage.target, passage)
    if damage.result and not is_overtaken:
        yield _stock(voice, "result", damage.result)


def _healing(healed: Healed) -> str:
    if healed.temporary:
        return "temporary" if healed.amount >= healed.hp else "none"
    if healed.revived:
        return "revived"
    return "heal" if healed.amount else "none"


def _gain(lasting: Lasting, voice: Voice) -> Happening:
    def tell(names: list[str]) -> str:
        bearers = voice.mention(names)
        gained = gaining(lasting, voice.fight, plural=bearers.is_plural, their=bearers.their)
        return f"{bearers} {gained}"

    return Happening(gaining(lasting, voice.fight, plural=False, their="their"), tell)


def _ending(lasting: Lasting, voice: Voice) -> Happening:
    key = "condition" if is_condition(lasting) else "other"
    return _stock(voice, "ended", key, what=name_lasting(lasting, voice.fight))


def _save(save: Saved, voice: Voice) -> Happening:
    if save.lasting is None:
        key = "died" if save.died else "holding" if save.succeeded else "slipping"
        return _stock(voice, "saves", key)
    key = "made" if save.succeeded else "failed"
    suffix = "" if is_condition(save.lasting) else "_other"
    return _stock(voice, "saves", key + suffix, what=name_lasting(save.lasting, voice.fight))
