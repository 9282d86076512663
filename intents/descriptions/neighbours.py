"""Settles the marks whose meaning depends on those beside them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from intents.descriptions.mark import NOUNS, Mark
from rules.model.terms import DAMAGE_TYPES

FEET_PER_SQUARE = 5
_IN_SQUARES = {"feet_wide": "width", "feet_away": "squares"}
_TYPE = rf"(?:{'|'.join(DAMAGE_TYPES)}|all)(?: damage)?"
_AMOUNT = re.compile(rf" (?:(\d{{1,3}}) (?:to )?({_TYPE})|({_TYPE}) (\d{{1,3}}))\b", re.I)
_IMMUNITY = rf"(?:{_TYPE}|fear|charm|sleep|disease|illusion)\b"
_IMMUNITIES = re.compile(rf" {_IMMUNITY}(?:(?:,| and|, and) {_IMMUNITY})*", re.I)
_BREAKS = ("stop", "comma", "joint", "with")
_BEFORE_A_BUDGET = ("amount", "verb", "them", "filler", "is", "some")
_AFTER_A_MERE_NO = ("verb", "comma", "chatter")
_BEFORE_OUT = ("take", "leave", "cut")
_BEFORE_A_PATH = ("the", "amount", "at", "from")


def refined(marks: list[Mark], line: str) -> Iterator[Mark]:
    done: list[Mark] = []
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        if done and mark.start < done[-1].end:
            continue
        if mark.kind in ("budget", "budget_level"):
            while done and done[-1].kind in _BEFORE_A_BUDGET:
                done.pop()
            end = following.end if following and following.text.lower() == "for" else mark.end
            done += [_stop(mark.start), replace(mark, kind="budget"), _stop(end)]
        elif mark.kind == "ambush":
            # In "the orcs ambush us" the orcs are only mentioned; "six orcs" would be added.
            clause = list(takewhile(lambda one: one.kind not in _BREAKS, reversed(done)))
            if not any(one.kind in ("number", "amount") for one in clause):
                del done[len(done) - len(clause) :]
            surprised = replace(mark, kind="flag", value="surprised")
            done += [_stop(mark.start), replace(mark, kind="side"), surprised]
        elif mark.kind == "folder":
            done = _with_folder(done, mark, following)
        else:
            done += _settled(mark, following, done, line)
    yield from done


def in_squares(feet: int) -> int:
    return max(1, round(feet / FEET_PER_SQUARE))


def _with_folder(before: list[Mark], mark: Mark, following: Mark | None) -> list[Mark]:
    """ "In the party folder" and "in the folder party" are a path."""
    is_named_before = bool(before) and before[-1].kind not in (*_BEFORE_A_PATH, *_BREAKS, "is")
    named = before[-1] if is_named_before else following
    if named is None or named.kind in _BREAKS:
        return [*before, replace(mark, kind="aside")]
    kept = before[:-1] if is_named_before else list(before)
    while kept and kept[-1].kind in _BEFORE_A_PATH:
        kept.pop()
    start, end = min(named.start, mark.start), max(named.end, mark.end)
    return [*kept, Mark("path", named.text, start, end, named.text.strip('"“”'))]


def _stop(at: int) -> Mark:
    return Mark("stop", "", at, at)


def _settled(mark: Mark, following: Mark | None, before: list[Mark], line: str) -> list[Mark]:
    is_before_noun = following is not None and following.kind in NOUNS
    if mark.kind in _IN_SQUARES:
        return [replace(mark, kind=_IN_SQUARES[mark.kind], numbers=(in_squares(mark.numbers[0]),))]
    if mark.kind == "first_bands" and not is_before_noun:
        return [replace(mark, kind="band_run", numbers=(1, mark.numbers[-1]))]
    if mark.kind in ("first_bands", "last_bands", "ordinal") and is_before_noun:
        # "The first two bandits" are two of them.
        count = 1 if mark.kind == "ordinal" else mark.numbers[-1]
        if before and before[-1].kind == "the":
            return [replace(mark, kind="number", numbers=(count,)), replace(mark, kind="of")]
    if mark.kind == "ordinal" and before and before[-1].kind == "the":
        is_one = following and following.text.lower() == "one"
        return [replace(mark, kind="band", end=following.end if following and is_one else mark.end)]
    last = before[-1].kind if before else ""
    if mark.text.lower() == "well" and last not in ("", "stop"):  # the one with water in it
        return [replace(mark, kind="word")]
    if mark.kind == "chatter" or (mark.text.lower() == "so" and not before):
        return [] if _starts_clause(before) else [replace(mark, kind="filler")]
    if mark.text.lower() == "so" and following and following.kind in ("difficult", "cover"):
        return [replace(mark, kind="comma", text=",")]
    if mark.text.lower() == "inside" and following and following.kind in ("the", "amount"):
        return [replace(mark, kind="at")]
    if mark.text.lower() == "out" and any(one.text.lower() in _BEFORE_OUT for one in before):
        return [replace(mark, kind="verb", value="remove")]
    if mark.text.lower() == "wait" and not before:
        return []
    if mark.kind == "over" and last in ("flag", "condition", "is"):
        return [replace(mark, kind="near", value="beside")]
    if mark.kind in ("resist", "vulnerable", "immune"):
        return [_with_damage_types(mark, line)]
    if mark.kind == "not" and mark.text.lower() in ("no", "not") and _starts_clause(before):
        if mark.text.lower() == "no" and following and following.kind in _AFTER_A_MERE_NO:
            is_recount = re.match(r",? (?:\d|two|three|four|five|six)", line[mark.end :])
            return [replace(mark, kind="verb", value="recount")] if is_recount else []
        is_of_someone = is_before_noun or (following and following.kind == "the")
        return [replace(mark, kind="verb", value="remove") if is_of_someone else mark]
    if mark.kind == "verb" and mark.text.lower() in ("without", "except", "minus"):
        return [_stop(mark.start), mark]
    return [mark]


def _starts_clause(before: list[Mark]) -> bool:
    return not before or before[-1].kind in _BREAKS


def _with_damage_types(mark: Mark, line: str) -> Mark:
    """ "Resist 5 fire" and "immune to fear and poison" become one mark."""
    found = (_IMMUNITIES if mark.kind == "immune" else _AMOUNT).match(line, mark.end)
    if not found:
        return replace(mark, kind="aside")
    words = re.findall(r"[a-z]+", found[0].lower())
    return replace(
        mark,
        end=found.end(),
        text=line[mark.start : found.end()],
        value=" ".join(word for word in words if word not in ("and", "to", "damage")),
        numbers=tuple(map(int, re.findall(r"\d+", found[0]))),
    )
