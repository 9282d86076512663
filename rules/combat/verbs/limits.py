"""The limit on a ruling, read as a card would be. What cannot be read never widens the ruling."""

import re
from typing import Any

from rules.model.effects import Afflicted, Emanation, Impose, Modifier, Reminder
from rules.model.events import Noted
from rules.model.expressions import CHOSEN, USER, UnreadTest
from rules.model.fight import Fight
from rules.model.status import Lasting
from rules.model.trees import holes, rewritten
from rules.notation import read_line
from rules.play import Play

# Sentences of a card in which a limit can stand. Only what the limit adds to them is kept.
FRAMES = (
    "Until the end of the encounter, the target gains a +1 bonus to {stat} {limit}.",
    "The target gains a +1 bonus to {stat} {limit}.",
)
ROLLED = ("attack", "damage")


def limited(play: Play, effect: Lasting, limit: str) -> Lasting:
    """A limit that is not read is put to the DM whenever it matters."""
    limit = limit.strip(" ,.")
    words, named = _with_you(play.fight, limit)
    first = effect.riders[0]
    is_a_roll = isinstance(first, Modifier) and first.to[0] in ROLLED
    read = _read(words, "attack rolls" if is_a_roll else "all defenses")
    effect = effect.but(limit=limit, chosen=named or effect.chosen)
    if read is None:
        note = Noted(key="ruling_limit_unread") if effect.ruling else Noted(key="limit_left_to_dm")
        play.record(note.but(actor=effect.target, word=limit))
        if isinstance(first, Afflicted | Emanation):  # it has no one moment at which to ask
            what = effect.ruling or getattr(first, "condition", "")
            return effect.but(riders=(Reminder(text=f"{what} {limit}"),), limit=None)
        doubt = UnreadTest(text=limit)
        return effect.but(riders=tuple(r.but(only_if=(*r.only_if, doubt)) for r in effect.riders))

    def as_named(node: Any) -> Any:
        return CHOSEN if named and node == USER else node

    read = rewritten(read, as_named)
    tests = (*read.only_if, *read.riders[0].only_if)
    if read.duration and read.duration.until != "end of encounter":
        is_timed = "next turn" in read.duration.until
        whose = named if named and read.duration.whose == "user" else effect.target
        effect = effect.but(until=read.duration.until, whose=whose if is_timed else None)
    riders = tuple(one.but(only_if=(*one.only_if, *tests)) for one in effect.riders)
    ends_on, only_while = effect.ends_on + read.ends_on, effect.only_while + read.only_while
    return effect.but(riders=riders, ends_on=ends_on, only_while=only_while)


def is_a_limit(words: str) -> bool:
    return _read(words, "all defenses") is not None


def _read(limit: str, stat: str) -> Impose | None:
    """None unless every word went into the one effect's tests, end or duration."""
    for frame in FRAMES:
        match read_line(frame.format(stat=stat, limit=limit)):
            case (Impose(riders=(Modifier(amount=1, to=(_,), once=False),)) as read,):
                if not (holes(read) or read.aftereffect or read.failed_saves):
                    return read
    return None


def _with_you(fight: Fight, limit: str) -> tuple[str, str | None]:
    """A card names nobody, so the creature that the limit names is read as "you"."""
    for name in sorted(fight.cast(), key=len, reverse=True):
        words, count = re.subn(rf"(?i)\b(?:the )?{re.escape(name)}(?![\w'])", "you", limit)
        if count:
            return words, name
    return limit, None
