"""The lines at the head of a card: range, target and attack."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.model.card import Targeting
from rules.model.effects import AttackLine, Manual
from rules.model.expressions import (
    ANY_NUMBER,
    AREA_SHAPES,
    COMPANION,
    IT,
    MELEE_1,
    OPPONENT,
    TARGET,
    USER,
    Has,
    Reach,
    Related,
    Trigger,
    UnreadTest,
    Who,
)
from rules.model.trees import nodes
from rules.notation.amending import about
from rules.notation.context import Context
from rules.notation.doubts import NTH_TIME
from rules.notation.drafts import Party, Several, require
from rules.notation.lines import CardDraft, Section, sentences_of
from rules.notation.meanings import read
from rules.notation.phrases import grabbing
from rules.notation.waiting import bound
from rules.notation.words import Owner, tidy

AS_NAMED = "as named"  # a target line that leaves it all to the player
LONGEST_HEAD = 24  # words

_BARE_PLURAL = re.compile(
    r"(?!.*\bonly\b|(?:one|an?|the|you|targets|affects)\b)"
    r"(?:[\w-]+,? ){0,2}(?:creatures|enemies|allies)\b",
    re.I,
)
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4}


def read_reaches(text: str) -> tuple[Reach, ...] | None:
    """ "Melee 1 or ranged 10" is two. None if the text is no range."""
    return read("range_line", tidy(text).strip(" .;"), Context(Owner()))


def leading_reach(text: str) -> Reach | None:
    """The range that the text starts with, before a remark: "close burst 2 (5 if bloodied)"."""
    if not re.match(
        r"\W*(?:melee|reach|range|close|area|burst|blast|wall|personal|self|touch)", text, re.I
    ):
        return None
    reaches = (read("reach", start, Context(Owner())) for start, _ in _starts(tidy(text), 7))
    return next(filter(None, reaches), None)


def read_attack(text: str, context: Context | None = None) -> tuple[AttackLine | None, str]:
    """The attack roll, and the words of the line that follow it."""
    for start, rest in _starts(tidy(text), LONGEST_HEAD):
        if attack := read("attack_line", start, context or Context(Owner())):
            return attack, rest.lstrip(" .,;")
    return None, text


def _starts(text: str, most: int) -> Iterator[tuple[str, str]]:
    """The text cut in two after each of its first words, the last cut first."""
    ends = [word.end() for word in re.finditer(r"\w+\)?", text[: most * 30])][:most]
    return ((text[:end], text[end:]) for end in reversed(ends))


def usual_targeting(reach: Reach) -> Targeting:
    return Targeting(most=None if reach.shape in AREA_SHAPES else 1)


def targeting_of(who: Who, reach: Reach) -> Targeting:
    if who == USER:
        require(reach.shape == "personal")
        return Targeting(side="ally", or_user=True)
    if isinstance(who, Party):
        return Targeting(side=who.side, triggering=True)
    require(who.role in ("one", "each") and not (who.other or who.around[1:]))
    require(not isinstance(who, Several))
    tests = who.only_if
    if who.nearest:
        tests = (Related(who=IT, how="same", other=who.but(role="each", in_area=False)),)
    if who.within is not None:
        centre = (*who.around, USER)[0]
        tests += (Related(who=IT, how="within", other=centre, squares=who.within),)
    is_area = reach.shape in AREA_SHAPES
    most = who.most if who.role == "one" else None if is_area else ANY_NUMBER if who.within else 1
    return Targeting(side=who.side, most=most, or_user=who.or_user, only_if=tests)


def guess_targeting(text: str, reach: Reach) -> Targeting:
    """The plain part of a target line that is shown to the DM for the rest."""
    words = re.findall(r"\w+", text.casefold())
    enemy, ally = {"enemy", "enemies"} & {*words}, {"ally", "allies"} & {*words}
    side = "enemy" if enemy and not ally else "ally" if ally and not enemy else "creature"
    usual = usual_targeting(reach)
    most = max((_NUMBERS.get(word, 0) for word in words[:4]), default=0) or usual.most
    return usual.but(
        side=side, most=most, or_user=words[:1] == ["you"], triggering="triggering" in words
    )


_REROLLS = re.compile(
    r"(?:(?!target|all[iy]|enem|attacker|creature|must|force)[\w-]+ ){0,5}reroll", re.I
)
_PERSONAL = Reach(shape="personal")
_SHOOTS = re.compile(
    r"\b(?:(?:long|short|great|cross)?bow|sling|wand|blowgun|shuriken|javelin|dart)s?(?: of .+)?$"
    r"|^(?:throw(?:n|ing)?|hurl(?:ed)?) (?!down|aside|back|off|away)",
    re.I,
)


def is_shot(name: str) -> bool:
    """An attack of this name is ranged, even if no range is printed."""
    return bool(_SHOOTS.search(name))


def read_range(draft: CardDraft) -> None:
    reach = MELEE_1 if draft.power.attack else _PERSONAL
    if draft.power.attack and not draft.heads["range"] and is_shot(draft.power.name):
        reach = Reach(shape="ranged", squares=10)
        draft.cautions.append("Range: none is printed, so ranged 10 is assumed")
    for section in draft.heads["range"]:
        text = section.text.strip(" .;")
        reaches = read_reaches(text)
        if section.label.startswith("level") and reaches:
            draft.growth.append((int(section.label.split()[1]), {"reach": reaches[0]}))
        elif reaches and len({one.shape for one in reaches} - {"melee", "ranged"}) < 3 - len(
            reaches
        ):
            reach, *others = sorted(reaches, key=lambda one: one.shape)
            draft.fields["other_reach"] = next(iter(others), None)
        elif growing := read("growing_range", text, draft.context):
            reach, steps = growing
            for step in steps:
                size = step.then if reach.size else 0
                squares = reach.squares if reach.shape == "area burst" else step.then
                grown = reach.but(size=size, squares=squares)
                draft.growth.append((step.only_if[0].right, {"reach": grown}))
        elif beside := read("beast_range", text, draft.context):
            reach, *others = beside
            draft.fields["other_reach"] = next(iter(others), None)
            draft.fields["requires"] = (Related(who=TARGET, how="within", other=COMPANION),)
        elif proxy := read("proxy_range", text, draft.context):
            reach, draft.fields["from_companion"] = proxy, True
        elif text.casefold() != "special" or draft.power.attack:
            draft.cautions.append(f"Range: {text}")
            reach = leading_reach(text) or reach
    draft.fields["reach"] = reach
    if reach.shape == "personal":
        draft.context.target = OPPONENT


def read_triggers(draft: CardDraft) -> None:
    context = draft.context
    triggers: tuple[Trigger, ...] = ()
    for section in draft.heads["trigger"][:1]:
        text = section.text.strip(" .;")
        first, *rest = sentences_of(text) or [""]
        if rest and not draft.power.trigger:
            text = first
            draft.body.insert(0, ("effect", Section("", *[". ".join(rest)] * 2)))
        if not NTH_TIME.search(text):
            triggers = (
                read("trigger_line", text, context)
                or read("trigger_line", text, context, holes=True)
                or ()
            )
        if not triggers:
            draft.cautions.append(f"Trigger: {section.text}")
    draft.cautions += [f"Trigger: {section.text}" for section in draft.heads["trigger"][1:]]
    if not draft.heads["trigger"] and _REROLLS.match(draft.power.effect or ""):
        triggers = context.triggered((Trigger(event="misses", doer=USER),))
    context.own_triggers = len(context.triggers)
    draft.fields["triggers"] = triggers


def read_target(draft: CardDraft) -> None:
    context, reach = draft.context, draft.fields["reach"]
    targeting = usual_targeting(reach)
    for section in draft.heads["target"]:
        text = section.text.strip(" .;")
        scratch = replace(context, target=TARGET, place="special")
        if section.label.startswith("level"):
            wider = read("target_line", text, scratch, lambda who: targeting_of(who, reach))
            if wider:
                draft.growth.append((int(section.label.split()[1]), {"targeting": wider}))
            else:
                draft.body.append(("special", section))
        elif section is not draft.heads["target"][0]:  # it is that of some later part
            draft.cautions.append(f"Target: {section.text}")
        elif text.casefold() == AS_NAMED:
            targeting = Targeting(most=ANY_NUMBER, as_named=True)
        elif (
            text.casefold().startswith("the triggering")
            and not context.own_triggers
            and draft.cautions
        ):
            targeting = guess_targeting(text, reach)
        elif found := read("target_line", text, scratch, partial(_aimed_at, draft)):
            targeting, context.target = found
            if targeting.most == 1 and _BARE_PLURAL.match(text):  # all of them, or any one?
                draft.cautions.append(f"Target: {section.text}")
        else:
            draft.cautions.append(f"Target: {section.text}")
            targeting = guess_targeting(text, reach)
    draft.fields["targeting"], context.target_side = targeting, targeting.side
    if targeting.triggering and context.target == TARGET:
        context.mention(TARGET)


def _aimed_at(draft: CardDraft, who: Who) -> tuple[Targeting, Who]:
    """And whom the lines then mean by "the target"."""
    reach = draft.fields["reach"]
    if isinstance(who, Several) and who.members[0] == USER and len(who.members) == 2:
        require(not draft.power.attack)
        if who.members[1] == COMPANION:
            draft.fields["reach"] = _PERSONAL
            return Targeting(), who
        require(reach.shape != "personal")
        return targeting_of(who.members[1], reach), Several(members=(USER, TARGET))
    if who == COMPANION:
        require(not draft.power.attack)
        draft.fields["reach"] = _PERSONAL
        return Targeting(), who
    if reach.shape == "personal" and who.only_if == (
        Has(who=IT, conditions=("grabbed",), by=USER),
    ):
        require(not draft.heads["range"] and who.within is None)
        draft.fields["requires"] = grabbing(USER, 1)
        return Targeting(), who
    if reach.shape == "personal" and isinstance(who.within, int) and not who.around:
        reach = draft.fields["reach"] = Reach(
            shape="close burst", size=who.within, squares=who.within
        )
    targeting = targeting_of(who, reach)
    require(not any(nodes(targeting, Party)) or draft.fields["triggers"])
    if isinstance(who, Party):
        side = next((side for side, one in draft.context.named if one == who), who.side)
        targeting = targeting.but(side=side)
    if reach.shape != "personal":
        return bound(targeting, 1), TARGET
    require(who == USER or isinstance(who, Party))
    return Targeting(), who


def read_roll(draft: CardDraft) -> None:
    for section in draft.heads["attack"][:1]:
        attack, rest = read_attack(section.text, replace(draft.context, place="special"))
        draft.fields["attack"] = attack
        if attack is None:
            told = [
                one.whole if one.label else f"{place.title()}: {one.text}"
                for place, one in draft.body
                if place in ("hit", "miss")
            ]
            draft.body = [pair for pair in draft.body if pair[0] not in ("hit", "miss")]
            draft.lines["hit"] = (Manual(text=" ".join((f"Attack: {section.text}", *told))),)
        elif rest:
            draft.body.insert(0, ("special", Section("", rest, rest)))
    draft.cautions += [one.whole for one in draft.heads["attack"][1:]]


def read_requirements(draft: CardDraft) -> None:
    for section in draft.heads["requirement"]:
        for sentence in sentences_of(section.text):
            context = replace(draft.context, place="special")
            found = read("requirement_line", sentence, context, holes=True)
            unread = about(requires=(UnreadTest(text=sentence),))
            draft.lines["special"] += unread if found is None else found
