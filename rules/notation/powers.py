"""Reads the lines of one power into a `Card`."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import ValidationError

from rules.model import effects as fx
from rules.model.card import Card, Targeting, Variant
from rules.model.effects import Impose, Manual
from rules.model.expressions import (
    ANY_NUMBER,
    AREA_SHAPES,
    CHOSEN,
    IT,
    PRIMARY,
    TARGET,
    USER,
    Who,
)
from rules.model.sheet import Power
from rules.model.trees import holes, nodes
from rules.notation import headers
from rules.notation.assembly import assembled, roll_riders, with_extra_damage
from rules.notation.closing import closed_line
from rules.notation.combining import ENCOUNTER, merged, settled
from rules.notation.drafts import (
    UNFINISHED,
    Announced,
    Draft,
    Several,
    ThisAttack,
    UnreadableError,
    require,
    swapped,
)
from rules.notation.headers import (
    read_range,
    read_requirements,
    read_roll,
    read_target,
    read_triggers,
)
from rules.notation.lines import (
    ANOTHER_ATTACK,
    FIELDS,
    LINES,
    CardDraft,
    Section,
    is_idle,
    read_sentences,
    sections_of,
    sentences_of,
)
from rules.notation.meanings import read
from rules.notation.phrases import burst_of, fits, none_of
from rules.notation.stages import staged
from rules.notation.words import tidy

NO_CARD = "Its card is missing: range, targets and riders are unknown."

_ROLL_FOLLOWS = re.compile(r"^[^;]*; \+ ?\d+ vs")
_THINGS = re.compile(r"One (?:object|unoccupied square)(?: or (?:object|unoccupied square))?")
_RULES = re.compile(
    r"\d|bonus|penalt|damage|zone|terrain|attack|conjur|cover|conceal|obscur|teleport|block|light"
)
_NTH = {"first": 1, "second": 2, "third": 3}
_STAGE = re.compile(r"aftereffect|(?:(\w+) )?failed sav")


def read_power(draft: CardDraft) -> Card:
    read_range(draft)
    read_triggers(draft)
    read_target(draft)
    read_roll(draft)
    read_requirements(draft)
    _read_body(draft, draft.body)
    _if_idle(draft)
    _crit(draft)
    if draft.power.needs_card:
        draft.cautions.append(NO_CARD)
    if draft.power.uses:
        draft.fields["uses"] = draft.power.uses
    card = assembled(draft)
    grown = [Variant(card=card)]
    for level, fields in sorted(draft.growth, key=lambda step: step[0]):
        grown.append(Variant(card=grown[-1].card.but(**fields), from_level=level))
    return card.but(variants=(*grown[1:], *_augments(draft)))


def _read_body(draft: CardDraft, body: list[tuple[str, Section]]) -> None:
    place, field = "", ""
    while body:
        (within, section), *body = body
        if within != field:
            place = field = within
            _enter(draft, place)
        if section.label in (*LINES, "special") or section.label.startswith("sustain"):
            place, _, action = section.label.partition(" ")
            _enter(draft, place)
            if action:
                draft.fields["sustain"] = (
                    action if action in ("standard", "move", "free") else "minor"
                )
            section = Section("", section.text, section.text)
        if section.label.startswith("rune of"):
            runes = [section, *(one for _, one in body if one.label.startswith("rune of"))]
            body = [pair for pair in body if pair[1] not in runes]
            _runes(draft, place, runes)
        elif ANOTHER_ATTACK.match(section.label):
            body = _secondary(draft, place, [(within, section), *body])
        elif stage := _STAGE.match(section.label):
            kind = "each" if stage[1] == "each" else "failed" if "failed" in stage[0] else stage[0]
            _stage(draft, place, kind, section)
        else:
            line = read_sentences(
                section, draft.lines[place], draft.context, partial(closed_line, draft)
            )
            draft.lines[place] = line


def _enter(draft: CardDraft, place: Any) -> None:
    context = draft.context
    context.place, context.has_attacked, context.above = place, False, draft.above.get(place, ())
    context.lost = bool(draft.heads["trigger"]) and not context.own_triggers
    context.picked += tuple(side for side, who in dict.fromkeys(context.named) if who == CHOSEN)
    context.named = tuple(
        pair
        for pair in context.named
        if pair[1] == TARGET or getattr(pair[1], "depth", 9) <= context.own_triggers
    )
    context.triggers = context.triggers[: context.own_triggers]
    context.last_subject = None
    context.span = context.span if place == "special" else None
    if place in ("hit", "miss") and context.target == TARGET:
        context.mention(TARGET)


def _runes(draft: CardDraft, place: str, runes: list[Section]) -> None:
    """The user picks a rune, which gives its own line and leaves the user in its state."""
    labels, options = tuple(one.label for one in runes), []
    for rune in runes:
        draft.context.lost = False
        line = read_sentences(
            rune._replace(label=""), (), draft.context, partial(closed_line, draft)
        )
        line = with_extra_damage(line)
        options.append(line if not any(nodes(line, UNFINISHED)) else (Manual(text=rune.whole),))
    tokens = (fx.Token(name=label, group="rune state") for label in labels)
    states = tuple((Impose(who=USER, riders=(one,), duration=ENCOUNTER),) for one in tokens)
    draft.lines["before"] += (fx.Either(who=USER, options=states, labels=labels),)
    draft.lines[place] += (fx.Either(options=tuple(options), labels=labels),)


def _stage(draft: CardDraft, place: str, kind: str, section: Section) -> None:
    context, before = draft.context, draft.lines[place]
    context.place, context.lost = "hit", False
    context.mention(TARGET)
    context.next_sentence()
    rule = {"failed": "worsening", "each": "each_failure"}.get(kind, "sentence")
    kind = "replaced" if kind == "failed" and "instead" in section.text else kind
    nth = _NTH.get(section.label.split()[0], 0)
    first, *rest = sentences_of(section.text) or [""]
    if rest and rest[-1].endswith("at a time"):  # a limit on the whole power
        text, limit = ". ".join((first, *rest[:-1])), rest[-1]
        context.place = place  # type: ignore[assignment]
        _stage(draft, place, kind, Section(section.label, text, section.whole.partition(limit)[0]))
        close = partial(closed_line, draft)
        last = Section("", limit, limit)
        draft.lines[place] = read_sentences(last, draft.lines[place], context, close)
        return
    found = None if rest else read(rule, first, context, partial(staged, before, kind, nth=nth))
    if found is None and rest:
        then = read_sentences(
            Section("", section.text, section.text), (), context, lambda new, _: settled(new)
        )
    else:
        then = (Manual(text=section.whole),)
    try:
        require(kind != "aftereffect" or not _has_aftereffect(before))  # one after the other?
        draft.lines[place] = found or staged(before, kind, then, nth)
    except (UnreadableError, ValidationError):
        draft.lines[place] += (Manual(text=section.whole),)
    context.place = place  # type: ignore[assignment]


def _has_aftereffect(line: Draft) -> bool:
    return any(one.aftereffect for one in nodes(line[-1:], fx.Impose))


def _secondary(
    draft: CardDraft, place: str, body: list[tuple[str, Section]]
) -> list[tuple[str, Section]]:
    """Reads another attack's lines, and gives back those that follow them."""
    field, rank = body[0][0], body[0][1].label.split()[0]
    ends = (
        within != field or one.label.startswith(("effect", "special", "sustain"))
        for within, one in body
    )
    hits = (within == field and one.label.endswith("hit") for within, one in body)
    hit = next((at for at, is_hit in enumerate(hits) if is_hit), 0)
    count = next((at for at, is_end in enumerate(ends) if is_end and at > hit), len(body))
    own = [section for _, section in body[:count]]
    host = next((name for name in LINES if any(nodes(draft.lines[name], Announced))), place)
    announced = next(nodes(draft.lines[host], Announced), None)
    try:
        attack: Any = _another_attack(draft, rank, own, announced)
        require(announced or not any(nodes(draft.lines[host][-1:], Manual)))
        require(announced or not draft.context.is_secondary)
        require(announced or host != "miss")  # an older stat block only prints it last
    except (UnreadableError, ValidationError):
        attack = Manual(text=" ".join(section.whole for section in own))
    if announced:
        attack = attack.but(only_if=announced.only_if)
        draft.lines[host] = tuple(attack if one is announced else one for one in draft.lines[host])
    else:
        draft.lines[host] += (attack,)
    return body[count:]


def _another_attack(
    draft: CardDraft, rank: str, own: list[Section], announced: Announced | None
) -> fx.SecondaryAttack:
    context, reach = (
        replace(draft.context, place="special", lost=False),
        announced.reach if announced else None,
    )
    who, attack = announced.who if announced else TARGET, None
    centred = bool(announced and announced.centred)
    while (
        own
        and own[0].label.removeprefix(f"{rank} ").removesuffix("s") in ("target", "attack")
        and not attack
    ):
        section, *own = own
        text = section.text
        if "target" in section.label and not _ROLL_FOLLOWS.search(text):
            found = read("secondary_target", text.strip(" ."), context)
            require(found)
            who = found or who
            continue
        if start := read("secondary_range", text.partition(";")[0], context):
            is_settled = announced and announced.is_aimed and start[1] == Who(role="one")
            who = who if is_settled else start[1] or who
            reach, centred, text = start[0], start[2], text.partition(";")[2].strip()
        aim, _, rest = text.partition("; ")
        if _ROLL_FOLLOWS.search(text) and (found := read("secondary_aim", aim, context)):
            is_area = reach and reach.shape in AREA_SHAPES and found.role == "each"
            who, text = found.but(in_area=True) if is_area else found, rest
        attack, rest = headers.read_attack(text, context)
        own = [Section("", rest, rest), *own] if rest else own
    if isinstance(who, Several) and who.members[0] == TARGET and not (reach or who.members[2:]):
        near = who.members[1]  # the primary target, and those around it
        require(near.around == (TARGET,) and near.role == "each" and not near.only_if)
        reach, centred = burst_of(near.within), True
        who = Who(role="each", side=near.side, in_area=True)
    require((attack and who.role != "each") or who.within or who.in_area)
    require(attack and not isinstance(who, Several))
    if reach and reach.shape in AREA_SHAPES:
        require(who.in_area or who == TARGET)
        who = swapped(who, TARGET, PRIMARY) if who.in_area else Who(role="each", in_area=True)
        who = who.but(only_if=who.only_if + none_of(fits(IT, PRIMARY))) if who.other else who
    outer = draft.lines, draft.context
    draft.lines = dict.fromkeys(draft.lines, ())
    draft.context = replace(context, target=TARGET, named=(), is_secondary=True)
    try:
        _read_body(
            draft, [("hit", one._replace(label=one.label.removeprefix(f"{rank} "))) for one in own]
        )
        lines = draft.lines
    finally:
        draft.lines, draft.context = outer
    for_the_roll = tuple(one for one in lines["special"] if isinstance(one, ThisAttack))
    others = (line for name, line in lines.items() if name not in ("hit", "miss"))
    require(all(one in for_the_roll for line in others for one in line) and attack)
    assert attack
    attack = attack.but(riders=attack.riders + roll_riders(lines["hit"] + for_the_roll))
    hit = with_extra_damage(lines["hit"], for_the_roll)
    hit = tuple(one for one in hit if not isinstance(one, ThisAttack))
    require(not any(nodes(hit, UNFINISHED)))
    require(not any(nodes(lines["miss"], fx.SecondaryAttack)))  # it may follow a hit as well
    return fx.SecondaryAttack(
        who=who,
        attack=attack,
        reach=reach,
        centred=centred,
        hit=merged(hit),
        miss=merged(lines["miss"]),
    )


def _crit(draft: CardDraft) -> None:
    if not draft.power.crit:
        return
    _enter(draft, "hit")
    text = draft.power.crit.strip().removeprefix("+")
    crit = read_sentences(Section("", text, text), (), draft.context, lambda line, _: settled(line))
    if crit and isinstance(crit[0], fx.Damage) and crit[0] == fx.Damage(amount=crit[0].amount):
        draft.fields["crit_dice"], crit = crit[0].amount, crit[1:]
    draft.fields["crit"] = crit


def _augments(draft: CardDraft) -> list[Variant]:
    _, *parts = re.split(
        r"(?:^|(?<=[.\n]))\s*Augment (\d)\b(?: \(.*?\))?:?", draft.power.augments or ""
    )
    variants = []
    for points, text in zip(parts[::2], parts[1::2], strict=True):
        lines: dict[str, str] = {}
        name = "range"
        for section in sections_of(text.strip()):
            label = section.label.removeprefix("primary ").replace("targets", "target")
            is_secondary = any("secondary attack:" in one.casefold() for one in lines.values())
            if label in FIELDS and label not in lines and not is_secondary:
                name, section = label, section._replace(whole=section.text)
            lines[name] = f"{lines[name]}\n{section.whole}" if name in lines else section.whole
        if "effect" in lines and draft.power.before and not draft.power.effect:
            lines["before"] = lines.pop("effect")
        power = draft.power.but(augments=None, **lines)
        card = read_power(CardDraft(power, draft.owner, draft.lines))
        variants.append(Variant(card=card, points=int(points)))
    return variants


def _if_idle(draft: CardDraft) -> None:
    """A card with no word that could bear on a fight is only told."""
    power, effect = draft.power, draft.lines["effect"]
    texts = [
        text for name in (*FIELDS, "sustain") if name != "range" and (text := getattr(power, name))
    ]
    if (
        not power.attack
        and not power.augments
        and holes(effect)
        and (is_idle(" ".join(texts), draft.context) or _is_not_for_a_fight(power))
    ):
        said = (power.trigger, power.requirement, power.effect, power.special)
        told = " ".join(tidy(text).rstrip(".") + "." for text in said if text)
        draft.lines = dict.fromkeys(draft.lines, ()) | {
            "effect": (fx.Narrate(who=USER, text=told),)
        }
        draft.cautions = [text for text in draft.cautions if text.startswith("Range")]
        draft.fields.pop("sustain", None)
        if draft.heads["target"]:
            draft.fields["targeting"] = Targeting(most=ANY_NUMBER, as_named=True)


def _is_not_for_a_fight(power: Power) -> bool:
    """By its own word; or it falls on no creature, and has none of the words of a rule."""
    is_for_things = _THINGS.fullmatch(power.target or "") and not _RULES.search(power.effect or "")
    return bool(is_for_things or "outside a combat encounter" in (power.requirement or ""))
