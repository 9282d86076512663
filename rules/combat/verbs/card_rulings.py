"""A ruling in the words of a card: a trait, an aura or an effect that the DM gives a creature."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from rules.binding import card_for, region_for, riders_for
from rules.combat import lasting
from rules.combat.cards import clauses
from rules.combat.cards.casting import Casting
from rules.combat.verbs import rulings
from rules.combat.verbs.limits import is_a_limit, limited
from rules.model import actions
from rules.model.effects import Clauses, Emanation, Impose, Manual, Remark, Reminder, Watch
from rules.model.events import Noted
from rules.model.expressions import USER
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.sheet import Aura, Power, Sheet, Trait
from rules.model.status import Lasting
from rules.model.trees import holes, nodes, rewritten
from rules.notation import in_english
from rules.play import Play, RefusedError

RULING = "Ruling"
LONGEST_RULING = 500  # characters
_AURA = re.compile(r"(?i)(?:\w+ (?:has|gains|gets) )?(?:an )?aura (\d{1,2})\b[ :;,.]*(.+)")
_SPANS = (
    re.compile(r"(?i)(?P<span>until [^,]+), (?P<rest>.+)"),
    re.compile(r"(?i)(?P<rest>.+?),? (?P<span>until .+|\(save ends\))"),
)
SUBJECTS = ("", "it is ", "it ", "it has ")  # which the DM may have left out


class Reading(NamedTuple):
    line: Clauses
    span: str | None = None  # how long it lasts, which a trait cannot say of itself


def rule(play: Play, action: actions.Ruling) -> None:
    text = " ".join(action.text.split()).strip(" .")
    if not 0 < len(text) <= LONGEST_RULING:
        raise RefusedError(Refusal(key="no_ruling", limit=LONGEST_RULING, final=True))
    for target in rulings.subjects(play.fight, action):
        label = _free_label(play.fight, target)
        line, span = _read(text, play.fight.sheets[target], label)
        note = Noted(key="ruling_in_part") if holes(line) else Noted(key="ruling_read")
        if any(nodes(line, Reminder)):
            note = Noted(key="ruling_unread")
        parts = map(_bare, line)
        play.record(note.but(actor=target, word=in_english(tuple(parts)).rstrip(".")))
        for clause in line:
            if isinstance(clause, Impose):
                effect = _effect(action, target, clause).but(power=label, ruling=text)
                for limit in filter(None, (span, action.limit)):
                    effect = limited(play, effect, limit)
                lasting.impose(play, effect)
            else:
                casting = Casting(target, Power(name=label), targets=(target,))
                clauses.run(play, casting, (clause,), target)


def _bare(clause: Any) -> object:
    is_a_trait = isinstance(clause, Impose) and not (clause.duration or clause.ends_on)
    return clause.riders if is_a_trait else clause


def _effect(action: actions.Ruling, target: str, clause: Impose) -> Lasting:
    own = clause.duration.until if clause.duration else None
    is_undone = all(getattr(one, "condition", "") in rulings.UNTIL_UNDONE for one in clause.riders)
    effect = rulings.timed(
        action, target, clause.riders, own or (None if is_undone else "end of encounter")
    )
    later = ("ends_on", "only_while", "aftereffect", "failed_saves", "each_failed_save")
    return effect.but(**{field: getattr(clause, field) for field in later})


def _free_label(fight: Fight, target: str) -> str:
    """Each has its own, which keeps apart their auras and their uses of "once per round"."""
    taken = {one.power for one in fight.lastings_on(target)} | set(fight.statuses[target].auras_off)
    used = fight.statuses[target].last_used
    labels = (RULING if number == 1 else f"{RULING} {number}" for number in count(1))
    return next(one for one in labels if one not in taken and f"{one} watch" not in used)


def _read(text: str, sheet: Sheet, label: str) -> Reading:
    """The reading with the least unread. Any sentence may limit the rest, so none is left out."""
    if sheet.name != sheet.kind:
        own_name = rf"(?i)\b(?:the )?{re.escape(sheet.name)}\b"
        text = re.sub(own_name, lambda _: f"the {sheet.kind}", text)
    best = Reading((Impose(who=USER, riders=(Reminder(text=text),)),)), len(text) + 1
    for line, span in _readings(text, sheet, label):
        unread = sum(map(len, holes(line)))
        if line and not any(nodes(line, Reminder)) and not any(nodes(line, Remark)):
            if not unread:
                return Reading(line, span)
            found = Reading(rewritten(line, lambda node: _whole(node, text)), span)
            best = min(best, (found, min(unread, len(text))), key=lambda one: one[1])
    return best[0]


def _readings(text: str, sheet: Sheet, label: str) -> Iterator[Reading]:
    spans = filter(None, (pattern.fullmatch(text) for pattern in _SPANS))
    parts = [(one["rest"], one["span"]) for one in spans if is_a_limit(one["span"])]
    for subject in SUBJECTS:
        yield Reading(_as_trait(subject + text, sheet, label))
        yield Reading(_as_effect(subject + text, sheet, label))
        yield from (Reading(_as_trait(subject + rest, sheet, label), span) for rest, span in parts)


def _as_trait(text: str, sheet: Sheet, label: str) -> Clauses:
    riders = riders_for(Trait(name=label, effect=text), sheet)
    if aura := _AURA.fullmatch(text):
        region = region_for(Aura(name=label, size=int(aura[1]), effect=aura[2]), sheet)
        riders = (Emanation(size=int(aura[1]), region=region),)
    return (Impose(who=USER, riders=riders),) if riders else ()


def _as_effect(text: str, sheet: Sheet, label: str) -> Clauses:
    """What a power would do to its user. It runs at once, so it can have no hole."""
    card = card_for(Power(name=label, range="personal", effect=text), sheet)
    imposed = [one for one in card.effect if isinstance(one, Impose)]
    is_plain = all(one.who == USER and not (one.only_if or one.by) for one in imposed)
    return card.effect if is_plain and not (card.manual or card.triggers or card.requires) else ()


def _whole(node: Any, text: str) -> Any:
    """Unread words may limit what stands beside them, so the DM gets the whole at its moment."""
    if isinstance(node, Watch) and any(nodes(node.then, Manual)):
        return node.but(then=(Manual(who=USER, text=text),))
    return node
