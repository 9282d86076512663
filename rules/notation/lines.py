"""Reads a line sentence by sentence, and leaves a hole for each that is not understood."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from rules.model import effects as fx
from rules.model.effects import Impose, Manual, Narrate
from rules.model.expressions import TARGET, USER, Is, Related, Tests, UnreadTest
from rules.model.sheet import Power
from rules.model.trees import nodes
from rules.notation.combining import chain, without_spans
from rules.notation.context import Context, Place
from rules.notation.doubts import (
    ADDS,
    ENDS_EARLY,
    has_gone_astray,
    is_doubtful,
    is_of_a_later_attack,
    may_be_part_of,
)
from rules.notation.drafts import About, Draft, Span, require
from rules.notation.grammar import class_powers, grammar
from rules.notation.instincts import with_unread_nature
from rules.notation.meanings import read
from rules.notation.phrases import ON_THE_MOVE, ONCE, THERE, THIS, from_level
from rules.notation.replacing import instead
from rules.notation.scopes import as_options, provided
from rules.notation.words import PEACE_WORD, Owner, Word, nicknamed, split, tidy

LONGEST_LINE = 2000  # characters; a longer one is left to the DM unread

_LABEL = (
    r"(?:(?:primary|secondary|tertiary) )?(?:targets?|attack|hit|miss|effect)|aftereffect|trigger"
    r"|special|requirements?|sustain \w+|level \d+(?:(?:, \d+)*,? or \d+| swap)?"
    r"|(?:(?:first|second|third|each) )?failed sav(?:e|ing throws?)"
    r"|(?-i:[A-Z][\w'-]+(?: (?:of|the|or|[A-Z][\w'-]+)){0,5})"
)
_UNSTOPPED = (
    r"(?-i:(?<=[a-z0-9] )(?<!ary )(?<!ive )(?=(?:Miss|Effect|Aftereffect|Secondary Attack):))"
)
_LABELLED = re.compile(
    rf"(?:^|(?<=[.;)] )|(?<=\n)|{_UNSTOPPED})({_LABEL})( \([^()]*\))? ?:\s?", re.I
)
_NTH_LEVEL = re.compile(r"\b(\d\d?)(?:st|th) level:", re.I)
_SWAP = re.compile(r"(?m)^Level (\d\d)(?:\n(?=\w+:)| Swap: ?)")  # a version that takes a later slot
_GIVES_A_DURATION = re.compile(
    r"th\w+ (?:\w+ ){1,4}?(?:last|persist)s? (?:until|for)|\w+ (?:are|remains?) invisible until",
    re.I,
)
_TIMES_THEM_ALL = re.compile(r"These (?:effects|benefits) last ")
_IF_WIELDING = re.compile(r"If you(?:'re| are) wielding (?:[^,]|,(?= an? | or ))*, ")
_GOES_ON = re.compile(
    r"That (?:ally|enemy|creature|character) |(?:You|It|He or she|The \w+) must (?:end|use|keep) "
    r"|This (?:move|shift|damage)|Doing so |On a (?:hit|miss), |If (?:you|it|he or she) do(?:es)?\b"
    r"|If (?:th\w+|your) (?:[\w']+ ){0,2}attack (?:hits|misses), "
)
_ONLY_OUT_OF_A_FIGHT = ("disguise", "ruse", "appearance", "language", "message", "ritual")
_OF_A_RUSE = ("bonus", "check", "armor", "adjacent", "ally", "class", "feature")
_OF_ANY_POWER = ("power", "turn", "move", "moves")
_STOP = re.compile(r"(?<!\bvs)[.;](?: (?!\*)|$)(?![^(]*\))", re.I)
_CHANGES_WHAT_CAME_BEFORE = re.compile(r"\binstead\b(?! of)|^(?:otherwise|if (?:you|it) do)", re.I)

_OWN_PARAGRAPH = re.compile(r"(?m)(\b(?:Hit|Miss):.*\n)(?![^\n]*(?::|secondary attack))(?=\w)")
_PREREQUISITE = re.compile(r"Prerequisites?:[^.\n]*\.?")  # for choosing a power, not for using it

Close = Callable[[Draft, str], Draft]  # finishes the line with its newest sentence, or refuses


class Section(NamedTuple):
    label: str  # in lower case; empty for the words that open a field
    text: str
    whole: str  # with its label, as printed


def sections_of(field: str | None) -> Iterator[Section]:
    text = "\n".join(map(tidy, (field or "").splitlines()))
    text = _SWAP.sub(r"Level \1 swap:\n", _NTH_LEVEL.sub(r"Level \1:", text))
    first, *rest = _LABELLED.split(text)
    parts = ["", "", first, *rest]
    for label, remark, text in zip(parts[::3], parts[1::3], map(tidy, parts[2::3]), strict=True):
        if remark and read("keywords", remark, Context(Owner())) is None:
            label += remark
        if label or text:
            yield Section(label.casefold(), text, f"{label}: {text}" if label else text)


def sentences_of(text: str) -> list[str]:
    """Each without its full stop."""
    return [one.strip() for one in _STOP.split(re.sub("[•✦]", "*", text)) if one.strip()]


def tests_of(label: str, context: Context) -> Tests | None:
    """When a labelled line applies; None if the label is not known."""
    if not label or label in ("weapon", "special", "benefit", "property"):
        return ()
    if level := re.fullmatch(r"level (\d\d?)(?:(?:, \d+)*,? or \d+)?", label):
        return from_level(int(level[1]), context.is_item)
    if level := re.fullmatch(r"level (\d\d) swap", label):
        taken = UnreadTest(text=f"you have the level {level[1]} version of this power")
        return (*from_level(int(level[1])), taken)
    return read("label", label, context)


def read_sentences(section: Section, done: Draft, context: Context, close: Close) -> Draft:
    """The line so far, with the section's sentences after it."""
    tests = tests_of(section.label, context)
    who = TARGET if context.is_in("hit", "miss") else USER
    if len(section.text) > LONGEST_LINE:
        return (*done, Manual(who=who, text=section.whole))
    if tests is None:
        whole = section.whole.rstrip(".")
        found = with_sentence(
            whole, section._replace(label=""), (), done, context, close, "labelled"
        )
        note = Manual(who=who, text=section.whole)
        return with_unread_nature(done, note) if found is None else found
    before, last, now = done, "", dict(vars(context))
    sentences = sentences_of(section.text)
    if section.label == "weapon" and (gear := _IF_WIELDING.match(section.text)):
        sentences[1:] = [
            one if re.match("If|The bonus", one) else gear[0] + one for one in sentences[1:]
        ]
    while sentences:
        sentence, *sentences = sentences
        earlier, now = now, dict(vars(context))
        if sentences and _GIVES_A_DURATION.match(sentences[0]):
            both = f"{sentence}. {sentences[0]}"
            if longer := with_sentence(both, section, tests, done, context, close, "timed_later"):
                before, done, last, sentences = done, longer, both, sentences[1:]
                continue
        shared = next(filter(_TIMES_THEM_ALL.match, sentences[1:3]), None)
        if (longer := with_sentence(sentence, section, tests, done, context, close)) is None:
            if shared and (
                longer := with_sentence(
                    f"{sentence}. {shared}", section, tests, done, context, close, "timed_later"
                )
            ):
                before, done, last = done, longer, sentence
                continue
            if last and _GOES_ON.match(sentence):
                joined = _joined(last, sentence)
                vars(context).update(earlier)
                if longer := with_sentence(
                    joined, section, tests, before, context, close, "joined"
                ):
                    done, last = longer, joined
                    continue
                vars(context).update(now)
            context.lost = True
            if _CHANGES_WHAT_CAME_BEFORE.search(sentence) and last and not section.label:
                done, sentence = before, f"{last}. {sentence}"
            text = (
                f"{section.whole.partition(':')[0]}: {sentence}."
                if section.label
                else f"{sentence}."
            )
            longer = (*done, Manual(who=who, text=text, only_if=tests))
        before, done, last = done, longer, sentence
    return (*done, *_early_end(section.text, done, context))


def _early_end(text: str, done: Draft, context: Context) -> Draft:
    """ "Until you end it as a minor action" lasts the encounter, so the way out is told."""
    said = ENDS_EARLY.search(text)
    is_shown = any(ENDS_EARLY.search(one.text) for one in nodes(done, Manual))
    if not said or is_shown or context.is_in("trait", "aura"):
        return ()
    return (Narrate(who=USER, text=f"This can be ended early as a {said[1] or said[2]} action."),)


def _joined(last: str, sentence: str) -> str:
    """ "..., choose an ally. That ally gains ...": the second waits as the first does."""
    return f"{last}, and {sentence[0].lower()}{sentence[1:]}"


def with_sentence(
    sentence: str,
    section: Section,
    tests: Tests,
    done: Draft,
    context: Context,
    close: Close,
    rule: str = "sentence",
) -> Draft | None:
    def accept(items: Draft) -> Draft:
        items = without_spans(items)
        require(not any(isinstance(one, Span) for one in items) and context.awaited is None)
        if context.has_region and any(one.what == "in region" for one in nodes(items, Is)):
            items = as_options(items)
        if any(one.what == "build" for one in nodes(tests, Is)) and not ADDS.search(sentence):
            items = tuple(part for one in items for part in _for_a_build(one, done))
        require(not is_doubtful(items, done, sentence, context))
        if is_of_a_later_attack(items, done, sentence, context):  # which provokes nothing anyway
            items = tuple(one for one in items if one != About(fields={"provokes": False}))
        line = close(chain(provided(tests, items) if tests else items, done), sentence)
        require(not has_gone_astray(line, done, sentence, context))
        require(not any(one in (THIS, ONCE, THERE, ON_THE_MOVE) for one in nodes(line, UnreadTest)))
        require(not any(one.who == one.other and one.how != "same" for one in nodes(line, Related)))
        return line

    rule = "level_line" if section.label.startswith("level") else rule
    if may_be_part_of(done, sentence) and not context.is_in("trait"):
        return None
    context.next_sentence()
    found = read(rule, sentence, context, accept)
    if found is not None or rule in ("timed_later", "joined"):
        return found
    return read(rule, sentence, context, accept, holes=True)


LINES: tuple[Place, ...] = ("before", "hit", "miss", "effect")


FIELDS = ("requirement", "trigger", "range", "target", "before", "attack", *LINES[1:], "special")


_SECOND_PERSON = re.compile(r"\byour?\b|modifier|\[W\]", re.I)


ANOTHER_ATTACK = re.compile(r"(secondary|tertiary) (?:targets?|attack)")


def is_third_person(*texts: str | None) -> bool:
    return not any(_SECOND_PERSON.search(text) for text in texts if text)


def with_class_powers(owner: Owner, text: str) -> Owner:
    """A hero's card may name a class's or a race's power that its sheet does not list."""
    said = tidy(text).casefold()
    own = {tidy(name).casefold(): name for name in owner.powers if name[:3].casefold() in said}
    others = (name for key, name in class_powers().items() if key in said and key not in own)
    return replace(owner, powers=(*own.values(), *others))


class CardDraft:
    """A power's lines, sorted by what they are, and what has been made of them so far."""

    def __init__(self, power: Power, owner: Owner, above: dict[str, Draft] | None = None) -> None:
        self.power, self.owner, self.above = power, owner, above or {}
        texts = {name: getattr(power, name) for name in (*FIELDS, "sustain")}
        said = " ".join(filter(None, texts.values())).casefold()
        named = [name for name in (*owner.powers, power.name) if name[:4].casefold() in said]
        third_person = not (power.level and power.origin) and is_third_person(*texts.values())
        others = tuple(name for name in owner.attacks if name != power.name)
        nicknames = others if is_third_person(said) and any(nicknamed(said, others)) else ()
        # With only the names that it can need, like cards parse once.
        owner = replace(owner, powers=tuple(dict.fromkeys(named)), attacks=nicknames)
        if not third_person:
            owner = with_class_powers(owner, said)
        is_item = bool(power.origin and power.level and "item" in power.keywords)
        self.context = Context(owner, power, third_person=third_person, is_item=is_item)
        self.fields: dict[str, Any] = {}
        self.cautions: list[str] = []
        self.lines: dict[str, Draft] = dict.fromkeys((*LINES, "special", "sustain"), ())
        self.heads: dict[str, list[Section]] = {name: [] for name in FIELDS}
        self.body: list[tuple[str, Section]] = []
        self.growth: list[tuple[int, dict[str, Any]]] = []  # from a level on, these fields
        for name in FIELDS:
            self._sort(name, texts[name])
        if power.sustain:
            cost = re.match(
                r"(?:sustain )?(minor|move|standard|free)(?: action)? ?[:;.] ?", power.sustain, re.I
            )
            text = power.sustain[cost.end() :] if cost else power.sustain
            self._sort("effect", f"Sustain {cost[1] if cost else 'minor'}: {text}")

    def _sort(self, name: str, text: str | None) -> None:
        """A head line may stand inside any other, and any other after a head line."""
        is_secondary = any(ANOTHER_ATTACK.match(one.label) for _, one in self.body)
        level = ""
        if name == "effect" and text:  # a paragraph of its own is no part of the hit above it
            above, label, rest = text.partition("Secondary Attack:")
            text = above + label + _OWN_PARAGRAPH.sub(r"\1Effect: ", rest)
        for section in sections_of(_PREREQUISITE.sub("", text or "")):
            if level and section.label in LINES:
                self.body.append((section.label, section._replace(label=level)))
                continue
            if level := section.label * (section.label.startswith("level") and not section.text):
                continue
            label = section.label.removeprefix("primary ").removesuffix("s") or name
            label = "miss" if label == "mis" else label
            if label in ("close", "area", "ranged", "melee"):
                label, section = "range", section._replace(text=f"{label} {section.text}")
            is_head = label in ("requirement", "trigger", "range", "target", "attack")
            if is_head and not (is_secondary and section.label in ("target", "attack")):
                self.heads[label].append(section)
            elif name in ("range", "target") and label.startswith("level"):
                self.heads[name].append(section)
            else:
                is_secondary |= bool(ANOTHER_ATTACK.match(label))
                place = name if name in LINES else "special"
                self.body.append((place, section._replace(label=section.label and label)))


def is_idle(text: str, context: Context) -> bool:
    """It speaks of something from outside a fight, and has no word that could bear on one."""
    words = split(tidy(text), context.owner)
    said = [word for word in words if "WORD" in word.forms]
    if context.power and any(word.text in _ONLY_OUT_OF_A_FIGHT for word in said):
        said = [word for word in said if word.text not in _OF_A_RUSE]
    is_calm = all(
        "CALM" in word.forms or (context.power and word.text in _OF_ANY_POWER) for word in said
    )
    is_calm = is_calm and (all("CALM" in word.forms for word in said) or not _is_for_a_fight(said))
    return is_calm and any(PEACE_WORD in grammar().synonyms.get(word.text, ()) for word in words)


def _is_for_a_fight(words: list[Word]) -> bool:
    return any(
        word.text in ("ally", "allies", "adjacent", "check", "darkvision", "secondary")
        for word in words
    )


def _for_a_build(clause: Any, done: Draft) -> Draft:
    """A build's line that says again what the card has said takes its place."""
    alike = [one for one in done if type(one) is type(clause)]
    if isinstance(clause, Impose):
        kinds = [_kind(rider) for one in alike if one.who == clause.who for rider in one.riders]
        require(not any(_kind(rider) in kinds for rider in clause.riders))
    elif alike and isinstance(clause, fx.Force | fx.Movement | fx.Heal | fx.TempHp):
        return instead((clause,))
    return (clause,)


def _kind(rider: Any) -> object:
    return rider.rider, getattr(rider, "to", None), getattr(rider, "condition", None)
