"""Reads a line of `mapless new`. There is no scene yet, so steps name things by their words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import prod

from intents.cast import Cast
from intents.mentions import MOST_WORDS, Context, Said, find_mentions
from intents.model import shipped
from intents.steps import Step, Value
from intents.words import words_of

Steps = tuple[Step, ...]

WORD_LEFT_OUT = 0.1  # what a reading's chance is multiplied by
_KEPT = 6  # readings of a line
_SURE_ALONE = 0.6  # that a clause says something
_OF_CREATURES = (
    "minion elite solo artillery brute controller lurker skirmisher soldier large huge hidden "
    "asleep bloodied flying surprised invisible prone immune"
).split()
_OF_PLACES = ["cover", "difficult", "middle"]
_TERMS = {"add": _OF_CREATURES, "change": _OF_CREATURES, "area": _OF_PLACES}
_PATH = re.compile(
    r"""(?<!\S)(?:"[^"]*(?:[/\\]|\.\w)[^"]*"|'[^']*(?:[/\\]|\.\w)[^']*')"""
    r"""|(?!w/o?\s)(?<![^\s(:=,;])[^\s(),;"]*(?:[/\\]|\w\.[a-z]\w)(?:[^\s(),;"]*[\w/\\*])?""",
    re.IGNORECASE,
)
# Unlike "fire/cold" and "St.John", which are paths only where the model says so.
_SURELY_A_PATH = re.compile(
    r"""^["']?(?:[~.]*|[a-z]:)[/\\]\S|\S[/\\]["']?$"""
    r"|\.(?:dnd4e|monster|ya?ml|json|txt|xml|html?|mapless)\b",
    re.IGNORECASE,
)
_JOINT = re.compile(r"[\s,]*(?:(?:and|&|\+)\s+)?")
_CHARACTERS = "pcs/"  # what the model is shown of a character file, whose name says nothing
_BRINGING = ("add", "change", "recount")  # of a file, these all bring in whoever it holds
_SENTENCE_END = re.compile(r";|(?<=\w{3})[.!?] |(?<=\d)[.!?] ")
_CLAUSE_END = re.compile(r"[,;!?()]|\.(?!\S)| and | but | with ")


@dataclass(frozen=True)
class Reading:
    chance: float
    steps: Steps  # none: talk


def readings_of(line: str, earlier: Steps = ()) -> list[Reading]:
    """The likeliest first. A line is read whole, or else by sentences if that is surer."""
    whole = _readings(line, earlier)
    sentences = [one.strip() for one in _SENTENCE_END.split(line) if one.strip()]
    if len(sentences) < 2 or any(step.verb == "describe" for step in whole[0].steps):
        return whole
    joined = [Reading(1, ())]
    for sentence in sentences:
        pairs = product(joined, _readings(sentence, joined[0].steps or earlier))
        longer = (Reading(one.chance * then.chance, one.steps + then.steps) for one, then in pairs)
        joined = sorted(longer, key=lambda one: -one.chance)[:_KEPT]
    is_short = len(words_of(line)) <= MOST_WORDS and not _words_left_out(line, whole[0].steps)
    if is_short and _may_be_a_heading(joined[0].steps, whole[0].steps):
        # Alone, a heading such as "Spider lair." looks like a creature. Neither reading is sure.
        both = [Reading(one.chance / 2, one.steps) for one in (*whole, *joined)]
        return sorted(both, key=lambda one: -one.chance)
    is_as_full = _size(whole[0].steps) >= _size(joined[0].steps)
    return whole if is_short and is_as_full and whole[0].chance > joined[0].chance else joined


def left_out(line: str, steps: Steps) -> tuple[list[str], list[str]]:
    """What plays no part though it says something; and the clauses that were taken for talk."""
    said = [value for step in steps for _, value in step.parts if isinstance(value, str)]
    paths = filter(_SURELY_A_PATH.search, _paths(line))
    missed = [path for path in paths if not any(path in one for one in said)]
    missed += _words_left_out(line, steps)
    talk: list[str] = []
    rest = _pathless(_without(line, said, "\0"))
    clauses = [one.strip() for one in _CLAUSE_END.split(rest) if re.search(r"[\w\0]", one)]
    marks = _marks(steps)
    for clause in clauses if clauses[1:] else ():
        if "\0" in clause or any((word.number or 0) > 1 for word in words_of(clause)):
            continue
        # With no names or numbers, a clause shows only in flags, or in a verb.
        if marks - _marks(_readings(line.replace(clause, "", 1), ())[0].steps):
            continue
        alone = _readings(clause, steps)[0]
        is_named = any(isinstance(it, str) for step in alone.steps for _, it in step.parts)
        flags = {flag for step in alone.steps for flag in step.flags}
        if not alone.steps:
            talk += [clause] * (len(clause.split()) > 2)
        elif alone.chance > _SURE_ALONE and (flags or is_named) and flags.isdisjoint(marks):
            missed += [] if clause in missed else [clause]
    return missed, talk


def is_less(steps: Steps, whole: Steps) -> bool:
    """Whether they lack some words of the line that the whole quotes, and differ in no more."""

    def lacks_words(step: Step, other: Step) -> bool:
        lacking = set(other.parts) - set(step.parts)
        is_within = step.verb == other.verb and set(step.parts) <= set(other.parts)
        return is_within and all(isinstance(value, str) for _, value in lacking)

    return len(steps) == len(whole) and all(map(lacks_words, steps, whole))


def _may_be_a_heading(steps: Steps, whole: Steps) -> bool:
    """They begin by adding a creature with no number, which the whole line does not add."""
    added = [step.all("text") for step in whole if step.verb == "add"]
    first = steps[0] if steps else Step("")
    return first.verb == "add" and not first.all("n") and first.all("text") not in added


def _marks(steps: Steps) -> set[str]:
    return {mark for step in steps for mark in (step.verb, *step.flags)}


@cache
def _no_cast() -> Cast:
    return Cast([], ["here"], shipped().lexicon)


def _readings(line: str, earlier: Steps) -> list[Reading]:
    shown = _lists(line)[0]
    context = Context(earlier=(Said(tuple(step.verb for step in earlier)),) if earlier else ())
    guesses = shipped().guesses(find_mentions(shown, _no_cast(), context, shipped().lexicon))
    found = [
        Reading(one.chance, _with_characters(line, tuple(_as_typed(line, one.steps))))
        for one in guesses
    ]
    weights = [
        one.chance
        * prod(WORD_LEFT_OUT for _ in _words_left_out(line, one.steps)[:2])
        * (WORD_LEFT_OUT if _miscounts(one.steps) else 1)
        for one in found
    ]
    scale = sum(one.chance for one in found) / (sum(weights) or 1)
    weighed = (
        Reading(weight * scale, one.steps) for weight, one in zip(weights, found, strict=True)
    )
    return sorted(weighed, key=lambda one: -one.chance) or [Reading(1, (Step("unclear"),))]


def _miscounts(steps: Steps) -> bool:
    """It gives a number of bands, and lists more places than that, or fewer."""
    counts = [count for step in steps for count in step.numbers("bands")]
    areas = [step for step in steps if step.verb == "area"]
    return bool(counts and areas[2:]) and len(areas) != counts[0]


def _paths(line: str) -> list[str]:
    return [path.strip("\"'") for path in _PATH.findall(line)]


def _pathless(line: str) -> str:
    return _PATH.sub(lambda path: "" if _SURELY_A_PATH.search(path[0]) else path[0], line)


def _as_shown(path: str) -> str:
    """Its folders would be taken for names and numbers, so the model sees only its end."""
    bare = path.strip("\"'")
    if _is_a_character(bare):
        return _CHARACTERS
    last = re.search(r"[^/\\]+[/\\]?$", bare)
    if not (last and _SURELY_A_PATH.search(bare)):
        return bare
    return last[0] if re.search(r"[./\\]", last[0]) else f"{last[0]}/"


def _is_a_character(path: str) -> bool:
    return path.casefold().endswith(".dnd4e")


def _lists(line: str) -> tuple[str, list[list[str]]]:
    """The line as the model sees it, in which the first of a list of paths stands for them all."""
    shown, at = "", 0
    lists: list[list[str]] = []
    for found in _PATH.finditer(line):
        gap, path, at = line[at : found.start()], found[0].strip("\"'"), found.end()
        are_paths = lists and all(map(_SURELY_A_PATH.search, (lists[-1][-1], path)))
        if are_paths and _JOINT.fullmatch(gap):
            lists[-1].append(path)
        else:
            shown += gap + _as_shown(path)
            lists.append([path])
    return shown + line[at:], lists


def _as_typed(line: str, steps: Steps) -> Iterator[Step]:
    """With each path whole, and a description that follows a colon to the end of the line."""
    lists, rest = _lists(line)[1], _pathless(line)
    numbers = {1, *(word.number for word in words_of(rest))}

    def whole(step: Step, key: str, value: Value) -> list[tuple[str, Value]]:
        if not isinstance(value, str):
            is_of_a_path = rest != line and isinstance(value, int) and value not in numbers
            return [] if is_of_a_path else [(key, value)]
        if step.verb == "describe" and step is steps[-1]:
            _, colon, text = line.partition(":")
            return [(key, text.strip() if colon and value.split()[0] in text else value)]
        is_source = key == "file" or (step.verb, key) == ("party", "text")
        is_newcomer = step.verb in _BRINGING and key == "text" and value not in rest
        for paths in lists:
            shown = _as_shown(paths[0])
            if (is_source or is_newcomer) and (value in shown or shown in value):
                lists.append(lists.pop(lists.index(paths)))  # another may end alike
                return [(key if is_source else "file", path) for path in paths]
            if shown in value and paths[0] not in value:
                return [(key, value.replace(shown, paths[0]))]
        name = is_source and re.search(rf"[\w-]*{re.escape(value)}[\w-]*", line)
        return [(key, name[0] if name else value)]

    for step in steps:
        parts = tuple(dict.fromkeys(one for part in step.parts for one in whole(step, *part)))
        is_brought = step.verb in _BRINGING and "file" in dict(parts)
        yield Step("add" if is_brought else step.verb, parts)


def _with_characters(line: str, steps: Steps) -> Steps:
    """A character file that plays no other part joins the party, whatever the words around it."""
    said = [value for step in steps for _, value in step.parts if isinstance(value, str)]
    files = filter(_is_a_character, _paths(line))
    spare = tuple(("text", path) for path in files if not any(path in one for one in said))
    if not spare or any(step.verb in ("drop", "swap", "undo") for step in steps):
        return steps
    return (Step("party", spare), *(step for step in steps if step.verb != "unclear"))


def _words_left_out(line: str, steps: Steps) -> list[str]:
    """Numbers, and terms of the game, that are in no part."""
    values = [value for step in steps for _, value in step.parts]
    spans = [one for one in values if isinstance(one, str)]
    rest, said = _pathless(_without(line, spans, " ")), " ".join((*spans, *_marks(steps))).lower()
    terms = {term for step in steps for term in _TERMS.get(step.verb, ()) if term not in said}
    return [
        rest[word.start : word.end]
        for word in words_of(rest)
        if word.is_dice
        or word.text.removesuffix("s") in terms
        or (word.number not in (None, 1, *values) and word.text != "both")
    ]


def _without(line: str, spans: Sequence[str], mark: str) -> str:
    for span in sorted(spans, key=len, reverse=True):
        line = line.replace(span, mark)
    return line


def _size(steps: Steps) -> int:
    return sum(len(step.parts) for step in steps)
