"""Reads the lines of one power into a `Card`."""

import re
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from rules.model import effects as fx
from rules.model.card import Card, Sustain, Targeting, Variant
from rules.model.effects import Impose, Manual
from rules.model.expressions import (
    ANY_NUMBER,
    AREA_SHAPES,
    BEARER,
    IT,
    MELEE_1,
    OPPONENT,
    TARGET,
    USER,
    Compare,
    Deed,
    Depends,
    DiceSum,
    Reach,
    Trigger,
    Who,
)
from rules.model.sheet import Power
from rules.model.trees import nodes, rewritten
from rules.notation import headers
from rules.notation.amending import staged
from rules.notation.combining import (
    ENCOUNTER,
    answering,
    bound,
    chain,
    is_extra_damage,
    is_open,
    lasting,
    merged,
    needs_duration,
    settled,
    standing,
)
from rules.notation.context import Context, Place
from rules.notation.drafts import (
    UNFINISHED,
    Costs,
    Options,
    About,
    Amend,
    Announced,
    Draft,
    Party,
    Several,
    Span,
    ThisAttack,
    UnreadableError,
    require,
    swapped,
)
from rules.notation.lines import Section, read_sentences, sections_of, sentences_of
from rules.notation.meanings import read
from rules.notation.phrases import none_of, restricted
from rules.notation.regions import speaks_of_region, zoned
from rules.notation.words import Owner

NO_CARD = "Its card is missing: range, targets and riders are unknown."

_LINES: tuple[Place, ...] = ("before", "hit", "miss", "effect")
_FIELDS = ("requirement", "trigger", "range", "target", "before", "attack", *_LINES[1:], "special")
_ANSWERS = ("immediate interrupt", "immediate reaction", "opportunity", "free", "none")
_SECOND_PERSON = re.compile(r"\byour?\b|modifier|\[W\]", re.I)
_STAGE = re.compile(r"aftereffect|(?:(\w+) )?failed sav")
_ANOTHER_ATTACK = re.compile(r"(secondary|tertiary) (?:targets?|attack)")
_PERSONAL = Reach(shape="personal")


def is_third_person(*texts: str | None) -> bool:
    return not any(_SECOND_PERSON.search(text) for text in texts if text)


class PowerReader:
    def __init__(self, power: Power, owner: Owner, above: dict[str, Draft] | None = None) -> None:
        self.power, self.above = power, above or {}
        texts = {name: getattr(power, name) for name in (*_FIELDS, "sustain")}
        if power.name not in owner.powers:
            owner = replace(owner, powers=(*owner.powers, power.name))
        is_item = bool(power.origin and power.level and "item" in power.keywords)
        self.context = Context(owner, power, third_person=is_third_person(*texts.values()), is_item=is_item)
        self.fields: dict[str, Any] = {}
        self.cautions: list[str] = []
        self.lines: dict[str, Draft] = dict.fromkeys((*_LINES, "special", "sustain"), ())
        self.heads: dict[str, list[Section]] = {name: [] for name in _FIELDS}
        self.body: list[tuple[str, Section]] = []
        self.growth: list[tuple[int, Reach]] = []
        for name in _FIELDS:
            self._sort(name, texts[name])
        if power.sustain:
            named = re.match(r"(?:sustain )?(minor|move|standard|free)(?: action)? ?[:;.] ?", power.sustain, re.I)
            text = power.sustain[named.end() :] if named else power.sustain
            self._sort("effect", f"Sustain {named[1] if named else 'minor'}: {text}")

    def _sort(self, name: str, text: str | None) -> None:
        """A head line may stand inside any other, and any other after a head line."""
        is_secondary = any(_ANOTHER_ATTACK.match(one.label) for _, one in self.body)
        for section in sections_of(text):
            label = section.label.removeprefix("primary ").removesuffix("s") or name
            label = "miss" if label == "mis" else label
            is_head = label in ("requirement", "trigger", "range", "target", "attack")
            if label == "prerequisite":
                continue  # for choosing the power, and not for using it
            if is_head and not (is_secondary and section.label in ("target", "attack")):
                self.heads[label].append(section)
            elif name == "range" and label.startswith("level"):
                self.heads[name].append(section)
            else:
                is_secondary |= bool(_ANOTHER_ATTACK.match(label))
                place = name if name in _LINES else "special"
                self.body.append((place, section._replace(label=section.label and label)))

    def card(self) -> Card:
        self._reach()
        self._triggers()
        self._targeting()
        self._attack()
        self._requirements()
        self._read_body(self.body)
        self._crit()
        if self.power.needs_card:
            self.cautions.append(NO_CARD)
        if self.power.uses:
            self.fields["uses"] = self.power.uses
        card = self._assembled()
        grown = (Variant(card=card.but(reach=reach), from_level=at) for at, reach in self.growth)
        return card.but(variants=(*grown, *self._augments()))

    # The head.

    def _reach(self) -> None:
        reach = MELEE_1 if self.power.attack else _PERSONAL
        for section in self.heads["range"]:
            text = section.text.strip(" .;")
            reaches = headers.read_reaches(text)
            if section.label.startswith("level") and reaches:
                self.growth.append((int(section.label.split()[1]), reaches[0]))
            elif reaches and len({one.shape for one in reaches} - {"melee", "ranged"}) < 3 - len(reaches):
                reach, *others = sorted(reaches, key=lambda one: one.shape)
                self.fields["other_reach"] = next(iter(others), None)
            elif growing := read("growing_range", text, self.context):
                reach, steps = growing
                for step in steps:
                    size = step.then if reach.size else 0
                    squares = reach.squares if reach.shape == "area burst" else step.then
                    self.growth.append((step.only_if[0].right, reach.but(size=size, squares=squares)))
            elif proxy := read("proxy_range", text, self.context):
                reach, self.fields["from_companion"] = proxy, True
            elif text.casefold() != "special" or self.power.attack:
                self.cautions.append(f"Range: {text}")
                reach = headers.leading_reach(text) or reach
        self.fields["reach"] = reach
        if reach.shape == "personal":
            self.context.target = OPPONENT

    def _triggers(self) -> None:
        context, triggers = self.context, ()
        for section in self.heads["trigger"][:1]:
            text = section.text.strip(" .;")
            first, *rest = sentences_of(text) or [""]
            if rest and not self.power.trigger:
                text = first
                self.body.insert(0, ("effect", Section("", *[". ".join(rest)] * 2)))
            triggers = (
                read("trigger_line", text, context) or read("trigger_line", text, context, holes=True) or ()
            )
            if not triggers:
                self.cautions.append(f"Trigger: {section.text}")
        self.cautions += [f"Trigger: {section.text}" for section in self.heads["trigger"][1:]]
        if not self.heads["trigger"] and re.match(r"(?:you )?reroll", self.power.effect or "", re.I):
            triggers = context.triggered((Trigger(event="misses", doer=USER),))
        context.own_triggers = len(context.triggers)
        self.fields["triggers"] = triggers

    def _targeting(self) -> None:
        context, reach = self.context, self.fields["reach"]
        targeting = headers.usual_targeting(reach)
        for section in self.heads["target"]:
            text = section.text.strip(" .;")
            scratch = replace(context, target=TARGET, place="special")
            if text.casefold() == headers.AS_NAMED:
                targeting = Targeting(most=ANY_NUMBER, as_named=True)
            elif text.casefold().startswith("the triggering") and not context.own_triggers and self.cautions:
                targeting = headers.guess_targeting(text, reach)
            elif found := read("target_line", text, scratch, self._aimed_at):
                targeting, context.target = found
            else:
                self.cautions.append(f"Target: {section.text}")
                targeting = headers.guess_targeting(text, reach)
        self.fields["targeting"], context.target_side = targeting, targeting.side
        if targeting.triggering and context.target == TARGET:
            context.mention(TARGET)

    def _aimed_at(self, who: Who) -> tuple[Targeting, Who]:
        """And whom the lines then mean by "the target"."""
        reach = self.fields["reach"]
        if isinstance(who, Several) and who.members[0] == USER and len(who.members) == 2:
            require(not self.power.attack and reach.shape != "personal")
            return headers.targeting_of(who.members[1], reach), Several(members=(USER, TARGET))
        targeting = headers.targeting_of(who, reach)
        require(not any(nodes(targeting, Party)) or self.fields["triggers"])
        if isinstance(who, Party):
            side = next((side for side, one in self.context.named if one == who), who.side)
            targeting = targeting.but(side=side)
        if reach.shape != "personal":
            return bound(targeting, 1), TARGET  # type: ignore[arg-type, return-value]
        require(who == USER or isinstance(who, Party))
        return Targeting(), who

    def _attack(self) -> None:
        for section in self.heads["attack"][:1]:
            attack, rest = headers.read_attack(section.text, replace(self.context, place="special"))
            self.fields["attack"] = attack
            if attack is None:
                told = [one.whole if one.label else f"{place.title()}: {one.text}" for place, one in self.body if place in ("hit", "miss")]
                self.body = [pair for pair in self.body if pair[0] not in ("hit", "miss")]
                self.lines["hit"] = (Manual(text=" ".join((f"Attack: {section.text}", *told))),)
            elif rest:
                self.body.insert(0, ("special", Section("", rest, rest)))
        self.cautions += [one.whole for one in self.heads["attack"][1:]]

    def _requirements(self) -> None:
        for section in self.heads["requirement"]:
            for sentence in sentences_of(section.text):
                context = replace(self.context, place="special")
                found = read("requirement_line", sentence, context, holes=True)
                if found is None:
                    self.cautions.append(f"Requirement: {sentence}.")
                self.lines["special"] += found or ()

    # The body.

    def _read_body(self, body: list[tuple[str, Section]]) -> None:
        place, field = "", ""
        while body:
            (within, section), *body = body
            if within != field:
                place = field = within
                self._enter(place)
            if section.label in (*_LINES, "special") or section.label.startswith("sustain"):
                place, _, action = section.label.partition(" ")
                self._enter(place)
                if action:
                    self.fields["sustain"] = action
                section = Section("", section.text, section.text)
            if section.label.startswith("rune of"):
                runes = [section, *(one for _, one in body if one.label.startswith("rune of"))]
                body = [pair for pair in body if pair[1] not in runes]
                self._runes(place, runes)
            elif _ANOTHER_ATTACK.match(section.label):
                body = self._secondary(place, [(within, section), *body])
            elif stage := _STAGE.match(section.label):
                kind = "each" if stage[1] == "each" else "failed" if "failed" in stage[0] else stage[0]
                self._stage(place, kind, section)
            else:
                line = read_sentences(section, self.lines[place], self.context, self._close)
                self.lines[place] = line

    def _enter(self, place: Any) -> None:
        context = self.context
        context.place, context.has_attacked, context.above = place, False, self.above.get(place, ())
        context.lost = bool(self.heads["trigger"]) and not context.own_triggers
        context.named = tuple(pair for pair in context.named if pair[1] == TARGET or getattr(pair[1], "depth", 9) <= context.own_triggers)
        context.triggers = context.triggers[: context.own_triggers]
        context.last_subject = None
        context.span = context.span if place == "special" else None
        if place in ("hit", "miss") and context.target == TARGET:
            context.mention(TARGET)

    def _close(self, line: Draft, sentence: str) -> Draft:
        """Settles what the newest sentence left open, or refuses it."""
        context, triggers = self.context, self.fields["triggers"]
        has_attack = self.fields.get("attack") is not None
        if not self.heads["trigger"] and self.power.action in _ANSWERS:
            line = _as_triggered(line)
        line = tuple(one for one in line if not (isinstance(one, Costs) and one.action == self.power.action))
        is_stance = context.has_keyword("stance") or context.has_keyword("rage")
        if is_stance and any(isinstance(one, Costs) for one in line):
            start = max((at + 1 for at, one in enumerate(line) if isinstance(one, Impose) and one.duration), default=0)
            line = line[:start] + lasting(Span(until="end of encounter"), line[start:])
        if triggers and not is_stance and (not has_attack or "triggering" in sentence):
            line = answering(line, triggers)
        done: Draft = ()
        elsewhere: dict[str, Draft] = {}
        if context.place != "effect" and any(needs_duration(one) for one in line):
            opened = tuple(filter(needs_duration, line))
            if len(effect := zoned(self.lines["effect"] + opened)) == len(self.lines["effect"]):
                elsewhere["effect"], line = effect, tuple(one for one in line if one not in opened)
        for clause in zoned(line):
            if clause.who == OPPONENT and self.heads["range"] and not self.heads["trigger"]:
                clause = swapped(clause, OPPONENT, USER)
            if isinstance(clause, Amend):
                elsewhere |= self._amended_elsewhere(clause, self.lines | elsewhere)
            elif is_extra_damage(clause) and clause.who == USER and has_attack and not is_stance:
                done += (ThisAttack(riders=clause.riders, only_if=clause.only_if),)
            elif isinstance(clause, About):
                done += (clause.but(text=clause.text or sentence),)
            elif needs_duration(clause):
                done = self._kept(done, clause, is_stance)
            else:
                done += (clause,)
        extras = tuple(one for one in done if isinstance(one, About | ThisAttack | Announced))
        require(has_attack or not any(isinstance(one, ThisAttack) for one in extras))
        require(context.place != "miss" or not any(isinstance(one, ThisAttack) for one in extras))
        done = tuple(one if one in extras else settled((one,))[0] for one in done)
        require(not any(who.depth > context.own_triggers for who in nodes(done, Party)))
        require(not any(_has_no_opponent(one) for one in done if one not in extras))
        bound(done, 1)
        context.triggers = context.triggers[: context.own_triggers]
        self.lines |= elsewhere
        return done

    def _amended_elsewhere(self, amend: Amend, lines: dict[str, Draft]) -> dict[str, Draft]:
        for place in ("hit", "effect", "before"):
            if place != self.context.place and not self.context.is_in("miss", "sustain"):
                changed = chain((amend,), lines[place])
                if amend not in changed:
                    return {place: changed}
        raise UnreadableError

    def _kept(self, done: Draft, impose: Impose, is_stance: bool) -> Draft:
        """A rider that names no duration may take a stance's, or a mark's."""
        if isinstance(impose.riders[0], fx.Remark) and not isinstance(impose.riders[0], Options) and done:
            spans = [one.duration for one in done if getattr(one, "duration", None)]
            return (*done, impose.but(duration=spans[-1] if spans else None))
        if self.context.is_in("special", "before") and self.fields.get("attack") and _is_for_the_roll(impose):
            return (*done, ThisAttack(riders=impose.riders, only_if=impose.only_if))
        if is_stance:
            require(impose.who != TARGET)
            return (*done, standing(impose).but(duration=ENCOUNTER))
        last = next((one for one in reversed(done) if isinstance(one, Impose)), None)
        is_watch = isinstance(impose.riders[0], fx.Watch) and TARGET in nodes(impose, Who)
        impose = impose.but(only_if=tuple(t for t in impose.only_if if not _restates(t, last)))
        if last and is_watch and last.who == TARGET and is_open(last) and last.riders[0] != fx.Afflicted(condition="prone"):
            riders = last.riders + standing(impose).riders
            return tuple(one.but(riders=riders) if one is last else one for one in done)
        return (*done, impose)

    def _runes(self, place: str, runes: list[Section]) -> None:
        """The user picks a rune, which gives its own line and leaves the user in its state."""
        labels, options = tuple(one.label for one in runes), []
        for rune in runes:
            self.context.lost = False
            line = read_sentences(rune._replace(label=""), (), self.context, self._close)
            line = self._with_extra_damage(line, ())
            options.append(line if not any(nodes(line, UNFINISHED)) else (Manual(text=rune.whole),))
        tokens = (fx.Token(name=label, group="rune state") for label in labels)
        states = tuple((Impose(who=USER, riders=(one,), duration=ENCOUNTER),) for one in tokens)
        self.lines["before"] += (fx.Either(who=USER, options=states, labels=labels),)
        self.lines[place] += (fx.Either(options=tuple(options), labels=labels),)

    def _stage(self, place: str, kind: str, section: Section) -> None:
        context, before = self.context, self.lines[place]
        context.place, context.lost = "hit", False
        context.mention(TARGET)
        context.next_sentence()
        rule = "worsening" if kind == "failed" else "sentence"
        line = before
        first, *rest = sentences_of(section.text) or [""]
        found = None if rest else read(rule, first, context, lambda then: staged(line, kind, then))
        if found is None and rest:
            then = read_sentences(Section("", section.text, section.text), (), context, lambda new, _: settled(new))
        else:
            then = (Manual(text=section.whole),)
        try:
            self.lines[place] = found or staged(before, kind, then)
        except (UnreadableError, ValidationError):
            self.lines[place] += (Manual(text=section.whole),)
        context.place = place  # type: ignore[assignment]

    def _secondary(self, place: str, body: list[tuple[str, Section]]) -> list[tuple[str, Section]]:
        """Reads another attack's lines, and gives back those that follow them."""
        field, rank = body[0][0], body[0][1].label.split()[0]
        count = next(
            (at for at, (within, one) in enumerate(body)
             if within != field or one.label in ("effect", "special") or one.label.startswith("sustain")),
            len(body),
        )  # fmt: skip
        own = [section for _, section in body[:count]]
        host = next((name for name in _LINES if any(nodes(self.lines[name], Announced))), place)
        announced = next(nodes(self.lines[host], Announced), None)
        try:
            attack: Any = self._another_attack(rank, own, announced)
            require(announced or not any(nodes(self.lines[host][-1:], Manual)))
        except (UnreadableError, ValidationError):
            attack = Manual(text=" ".join(section.whole for section in own))
        if announced:
            attack = attack.but(only_if=announced.only_if)
            self.lines[host] = tuple(attack if one is announced else one for one in self.lines[host])
        else:
            self.lines[host] += (attack,)
        return body[count:]

    def _another_attack(self, rank: str, own: list[Section], announced: Announced | None) -> fx.SecondaryAttack:
        context, reach = replace(self.context, place="special", lost=False), announced and announced.reach
        who, attack = announced.who if announced else TARGET, None
        while own and own[0].label.removeprefix(f"{rank} ").removesuffix("s") in ("target", "attack") and not attack:
            section, *own = own
            if "target" in section.label:
                found = read("secondary_target", section.text.strip(" ."), context)
                require(found)
                who = found or who
                continue
            text = section.text
            if (start := headers.leading_reach(text)) and ";" in text:
                reach, text = start, text.partition(";")[2].strip()
            attack, rest = headers.read_attack(text, context)
            own = [Section("", rest, rest), *own] if rest else own
        require(attack and who.role != "each" or who.within or who.in_area)
        require(attack and not isinstance(who, Several))
        if reach and reach.shape in AREA_SHAPES:
            who = who if who.in_area else Who(role="each", in_area=True)
        outer = self.lines, self.context
        self.lines = dict.fromkeys(self.lines, ())
        self.context = replace(context, target=TARGET, named=(), is_secondary=True)
        try:
            self._read_body([("hit", one._replace(label=one.label.removeprefix(f"{rank} "))) for one in own])
            lines = self.lines
        finally:
            self.lines, self.context = outer
        hit = self._with_extra_damage(lines["hit"], ())
        return fx.SecondaryAttack(who=who, attack=attack, reach=reach, hit=merged(hit), miss=merged(lines["miss"]))

    def _crit(self) -> None:
        if not self.power.crit:
            return
        self._enter("hit")
        text = self.power.crit.strip().removeprefix("+")
        crit = read_sentences(Section("", text, text), (), self.context, lambda line, _: settled(line))
        if crit and isinstance(crit[0], fx.Damage) and crit[0] == fx.Damage(amount=crit[0].amount):
            self.fields["crit_dice"], crit = crit[0].amount, crit[1:]
        self.fields["crit"] = crit

    def _augments(self) -> list[Variant]:
        _, *parts = re.split(r"(?:^|(?<=[.\n]))\s*Augment (\d)\b(?: \(.*?\))?:?", self.power.augments or "")
        variants = []
        for points, text in zip(parts[::2], parts[1::2], strict=True):
            lines: dict[str, str] = {}
            name = "range"
            for section in sections_of(text.strip()):
                label = section.label.removeprefix("primary ").replace("targets", "target")
                is_secondary = any("secondary attack:" in one.casefold() for one in lines.values())
                if label in _FIELDS and label not in lines and not is_secondary:
                    name, section = label, section._replace(whole=section.text)
                lines[name] = f"{lines[name]}\n{section.whole}" if name in lines else section.whole
            if "effect" in lines and self.power.before and not self.power.effect:
                lines["before"] = lines.pop("effect")
            power = self.power.but(augments=None, **lines)
            card = PowerReader(power, self.context.owner, self.lines).card()
            variants.append(Variant(card=card, points=int(points)))
        return variants

    # The whole.

    def _with_extra_damage(self, hit: Draft, others: Draft) -> Draft:
        """Extra damage on the card's own attack is part of its hit."""
        done = [one for one in hit if not isinstance(one, ThisAttack)]
        for extra in (one for one in hit + others if isinstance(one, ThisAttack)):
            for rider in filter(_adds_damage, extra.riders):
                tests = swapped(swapped(extra.only_if + rider.only_if, OPPONENT, TARGET), BEARER, USER)
                damage = fx.Damage(amount=rider.amount, types=getattr(rider, "types", ()), only_if=tests)
                at = max((at + 1 for at, one in enumerate(done) if isinstance(one, fx.Damage) and one.who == TARGET), default=0)
                done.insert(at, damage)
        return tuple(done)

    def _assembled(self) -> Card:
        lines, fields = dict(self.lines), self.fields
        everything = tuple(one for line in lines.values() for one in line)
        riders = tuple(
            rider
            for one in everything
            if isinstance(one, ThisAttack)
            for rider in restricted(one.riders, swapped(one.only_if, IT, BEARER))
            if not _adds_damage(rider)
        )
        if riders:
            fields["attack"] = fields["attack"].but(riders=fields["attack"].riders + riders)
        lines["hit"] = self._with_extra_damage(lines["hit"], tuple(one for one in everything if one not in lines["hit"]))
        for about in (one for one in everything if isinstance(one, About)):
            try:
                self._take(about, lines["hit"])
            except UnreadableError:
                self.cautions.append(f"{about.text}.")
        for place, line in lines.items():
            kept = (one for one in line if not isinstance(one, About | ThisAttack))
            lines[place] = merged(tuple(_UNANNOUNCED if isinstance(one, Announced) else one for one in kept))
        special = lines.pop("special")
        self.cautions += [f"Special: {one.text}" for one in special if isinstance(one, Manual) and not one.only_if]
        lines["effect"] += tuple(one for one in special if not isinstance(one, Manual) or one.only_if)
        if fields["reach"].shape in AREA_SHAPES:
            # Older stat blocks put what befalls the whole area in the hit line, but it happens once.
            once = [one for one in lines["hit"] if not one.only_if and (one.who.in_area or isinstance(one, fx.MakeZone))]
            lines["hit"] = tuple(one for one in lines["hit"] if one not in once)
            lines["effect"] += tuple(once)
        if fields["targeting"].most != 1:
            lines["effect"] = tuple(map(_for_each_target, lines["effect"]))
        then = lines.pop("sustain")
        if "sustain" in fields:
            lines = {place: tuple(map(_kept_up, line)) for place, line in lines.items()}
            action = fields["sustain"] if fields["sustain"] in ("standard", "move", "free") else "minor"
            fields["sustain"] = Sustain(action=action, then=then)
            spans = nodes(tuple(lines.values()), fx.Duration)
            if not any(span.until == "end of next turn" for span in spans) and not any(nodes(tuple(lines.values()), Manual)):
                self.cautions.append(f"Sustain {action}: {self.power.sustain or 'see the card'}")
        card = Card(cautions=tuple(self.cautions), **lines, **fields)
        return bound(card, 1)  # type: ignore[arg-type, return-value]

    def _take(self, about: About, hit: Draft) -> None:
        fields = self.fields
        for name, value in about.fields.items():
            if name == "uses" and about.only_if and all(isinstance(t, Compare) for t in about.only_if):
                fields[name] = Depends(only_if=about.only_if, then=value, otherwise=fields.get(name, 1))
                continue
            require(not about.only_if or (name in ("once_per", "pool") and fields.get(name) == value))
            if name == "recharged_by":
                own = Deed(what="power", words=(self.context.own_name,))
                value = rewritten(value, lambda one: own if one == own.but(words=("this",)) else one)
            if name in ("requires", "recharged_by"):
                fields[name] = fields.get(name, ()) + value
            elif name == "count":
                require(fields.get("attack") and value <= 10)
                fields["attack"] = fields["attack"].but(count=value)
            elif name == "hands":
                fields["attack"] = fields["attack"].but(hands=value)
            elif name == "only":
                require(value.within is None)
                fields["targeting"] = fields["targeting"].but(side=value.side, only_if=value.only_if)
            elif name == "spares":
                targeting = fields["targeting"]
                fields["targeting"] = targeting.but(only_if=targeting.only_if + none_of(value))
            elif name == "crit_total":
                fields["crit_dice"] = _crit_dice(value, hit)
            else:
                require(name != "charges" or (fields["reach"].shape == "melee" and fields.get("attack")))
                fields[name] = value


_UNANNOUNCED = Manual(text="Make a secondary attack.")


def _adds_damage(rider: Any) -> bool:
    return isinstance(rider, fx.ExtraDamage) or getattr(rider, "to", ()) == ("damage",)


def _has_no_opponent(clause: Any) -> bool:
    """Only a rider can speak of whoever is on the other end of a roll."""
    if isinstance(clause, Impose | fx.FurtherAttack | fx.MakeZone | fx.Summon):
        return OPPONENT in nodes((clause.who, clause.only_if), Who)
    inner = (*getattr(clause, "then", ()), *(one for option in getattr(clause, "options", ()) for one in option))
    return any(map(_has_no_opponent, inner)) if inner else OPPONENT in nodes(clause, Who)


def _as_triggered(line: Draft) -> Draft:
    """An answer whose effect is "Whenever ..., ..." has that as its trigger."""
    match line:
        case (Impose(duration=None, riders=(fx.Watch(once=False) as watch,), only_if=()),):
            if TARGET not in nodes(watch.triggers, Who):
                return (About(fields={"triggers": watch.triggers, "once_per": watch.once_per}), *watch.then)
    return line


def _kept_up(clause: Any) -> Any:
    """A grab that can be sustained ends when it is not, and so does a zone."""
    is_grab = is_open(clause) and getattr(clause.riders[0], "condition", "") == "grabbed"
    is_zone = isinstance(clause, fx.MakeZone | fx.Summon) and clause.duration == ENCOUNTER
    return clause.but(duration=fx.Duration(until="end of next turn")) if is_grab or is_zone else clause


def _crit_dice(total: Any, hit: Draft) -> DiceSum | None:
    """A printed critical hit is the greatest damage, and perhaps dice on top."""
    parts = [one.amount for one in hit if isinstance(one, fx.Damage) and not one.only_if]
    require(parts and all(isinstance(part, int | DiceSum) for part in (*parts, total)))
    most = sum(getattr(part, "most", part) for part in parts)
    total = DiceSum(bonus=total) if isinstance(total, int) else total
    require(total.bonus == most or (len(parts) == 1 and total.bonus > most))
    extra = total.but(bonus=total.bonus - most)
    return extra if extra.dice or extra.bonus else None


def _restates(test: Any, impose: Impose | None) -> bool:
    """ "A grabbed target", right after the grab."""
    conditions = {getattr(rider, "condition", None) for rider in impose.riders} if impose else set()
    return getattr(test, "who", None) == TARGET and set(getattr(test, "conditions", "-")) <= conditions


def _is_for_the_roll(impose: Impose) -> bool:
    rider = impose.riders[0]
    is_rule = isinstance(rider, fx.Rule) and rider.rule in ("rolls twice", "has advantage", "ignores")
    return impose.who == USER and (is_rule or getattr(rider, "to", ()) in (("attack",), ("critical range",)))


def _for_each_target(clause: Any) -> Any:
    """What the user gains against "the target", it gains against each."""
    is_shared = isinstance(clause, Impose) and clause.who != TARGET and TARGET in nodes(clause, Who)
    is_shared = is_shared or (clause.who.role == "each" and TARGET in clause.who.around)
    return fx.ForEach(then=(clause,)) if is_shared else clause
