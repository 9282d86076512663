"""Reads the lines of one power into a `Card`."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from rules.model import effects as fx
from rules.model.card import AREA_SHAPES, MELEE_1, Card, Reach, Targeting
from rules.model.effects import TARGET, USER, Clauses, Manual, Party, Trigger
from rules.model.sheet import Power
from rules.model.terms import ActionType
from rules.notation import headers, remarks, sustaining
from rules.notation.basic_attacks import read_basic_attack
from rules.notation.grammar import parse_trigger
from rules.notation.leftovers import manual_in
from rules.notation.limits import Limit, read_limit
from rules.notation.phrases import UnreadableError
from rules.notation.regions import read_line
from rules.notation.rewording import reworded
from rules.notation.secondary import is_announcement, with_secondary
from rules.notation.sections import Section, sections_of
from rules.notation.sentences import read_sentences, sentences_of
from rules.notation.stages import STAGES, leave, with_stage
from rules.notation.voice import TRIGGERING, Voice
from rules.notation.words import Owner, tidy

LONGEST_LINE = 2000  # characters; a longer one is left to the DM unread

NO_CARD = "Its card is missing: range, targets and riders are unknown."

_LINES = ("hit", "miss", "effect")
_ANSWERS: tuple[ActionType, ...] = (
    "immediate interrupt", "immediate reaction", "opportunity", "free", "none",
)  # fmt: skip
_STANCE = re.compile(
    r"^[\w' -]+? (?:assumes?|enters?|adopts?|takes?) (?:an?|the) [\w', -]*?\bstance\b[\w', -]*\.\s*"
    r"(?=until the stance ends)",
    re.I,
)
_DEMANDS = re.compile(r"\b(?:must|requires?|only wh\w+)\b", re.I)
_CHARGES = re.compile(r"(?:Special|Requirement): .*\bcharges?\b")
_WHENEVER = re.compile(r"when(?:ever)? ", re.I)
_BY_PROXY = re.compile(r"melee (?:spirit|beast)\b", re.I)
_SECOND_WIND = re.compile(r"(?:you )?use your second wind\.?", re.I)
_OWN_MISS = Trigger(event="misses", doer=Party(side="user"))


class Draft:
    def __init__(self, power: Power, owner: Owner | None) -> None:
        self.power, self.owner = power, owner
        self.fields: dict[str, Any] = {}
        self.cautions: list[str] = []
        self.limits: list[tuple[str, Limit]] = []
        self.lines: dict[str, Clauses] = dict.fromkeys(_LINES, ())
        self.crit_text = tidy(power.crit or "")[:LONGEST_LINE]
        self.sections = {
            kind: self._sections(kind)
            for kind in ("requirement", "trigger", *_LINES, "sustain", "special")
        }

    def card(self) -> Card:
        attack = self._attack()
        reach = self._reach()
        targeting = self._targeting(reach)
        triggers = self._triggers()
        voice = self._voice(reach, attack, triggers)
        for kind in _LINES:
            self._read_sections(self.sections[kind], voice)
        if reach.shape in AREA_SHAPES:
            self._lift_area_effects()
        self._remarks()
        if attack and any(map(_CHARGES.match, self.cautions)):
            self.fields["on_charge"] = True
        if self.power.needs_card:
            self.cautions.append(NO_CARD)
        sustain = next((sustaining.read(one, voice) for one in self._all("sustain")), None)
        crit = self._crit(voice)
        if self.power.attack and attack is None:
            self._leave_whole_attack()
        if not triggers and not self._all("trigger") and self._rerolls():
            triggers = (_OWN_MISS,)
        hit, miss, effect = (self._finished(kind, voice) for kind in _LINES)
        if self.power.uses:
            self.fields["uses"] = self.power.uses
        card = Card(
            reach=reach,
            targeting=targeting,
            attack=attack,
            hit=hit,
            miss=miss,
            effect=effect,
            crit=crit,
            triggers=triggers,
            sustain=sustain,
            **self.fields,
        )
        card = self._limited(card)
        everything = hit + miss + effect + crit + (sustain.then if sustain else ())
        manual = tuple(dict.fromkeys((*self.cautions, *manual_in(everything))))
        return card.but(cautions=tuple(self.cautions), manual=manual)

    def _limited(self, card: Card) -> Card:
        if card.sustain:
            self.limits.append((f"Sustain: {self._all('sustain')[0]}", sustaining.kept_up))
        for text, limit in self.limits:
            try:
                card = limit(card)
            except UnreadableError:
                self.cautions.append(text)
        return card

    def _note(self, sentence: str, label: str = "") -> bool:
        """Takes note of a sentence about the whole power. A `label` is that of a head line."""
        if limit := read_limit(sentence, self.power, in_head=bool(label)):
            self.limits.append((f"{label} {sentence}".strip(), limit))
            return True
        special = remarks.read_special(sentence, self.power, self.owner)
        self.fields |= special or {}
        return special is not None

    def _sections(self, kind: str) -> list[Section]:
        text = tidy(getattr(self.power, kind) or "")
        if len(text) > LONGEST_LINE:
            self.cautions.append(text)
            return []
        if kind == "effect" and self._opens_with_trigger(text):
            return self._lift_trigger(text)
        return sections_of(kind, text)

    def _opens_with_trigger(self, text: str) -> bool:
        answers = self.power.action in _ANSWERS and not self.power.trigger
        return answers and bool(_WHENEVER.match(text))

    def _lift_trigger(self, text: str) -> list[Section]:
        """A reaction that starts "Whenever ..., " is giving its trigger."""
        for comma in re.finditer(", ", text):
            if parse_trigger(trigger := text[: comma.start()], self.owner):
                return [Section("trigger", trigger), *sections_of("effect", text[comma.end() :])]
        return sections_of("effect", text)

    def _all(self, kind: str) -> list[Section]:
        return [one for line in self.sections.values() for one in line if one.kind == kind]

    def _attack(self) -> fx.AttackLine | None:
        if not self.power.attack:
            return None
        roll, *remarks_after = sentences_of(tidy(self.power.attack)) or [""]
        unnoted = [one for one in remarks_after if not self._note(one, "Attack:")]
        attack, rest = headers.read_attack(" ".join([roll, *unnoted]), self.owner)
        if attack and rest and not self._note(rest, "Attack:"):
            self.cautions.append(f"Attack: {tidy(self.power.attack)}")
        return attack

    def _leave_whole_attack(self) -> None:
        """With no roll to make, its hit and miss cannot run."""
        told = (
            f"{kind.title()}: {text}"
            for kind in ("attack", "hit", "miss")
            if (text := getattr(self.power, kind))
        )
        self.lines["hit"], self.lines["miss"] = (Manual(text=tidy(" ".join(told))),), ()

    def _reach(self) -> Reach:
        text = tidy(self.power.range or "")
        usual = MELEE_1 if self.power.attack else Reach(shape="personal")
        if not text:
            return usual
        reaches = headers.read_reaches(text)
        if reaches and len(reaches) == 1:
            return reaches[0]
        if reaches and sorted(reach.shape for reach in reaches) == ["melee", "ranged"]:
            first, self.fields["other_reach"] = sorted(reaches, key=lambda reach: reach.shape)
            return first
        self.cautions.append(f"Range: {text}")
        if _BY_PROXY.match(text):
            self.fields["by_proxy"] = True
        return headers.leading_reach(text) or usual

    def _targeting(self, reach: Reach) -> Targeting:
        text = tidy(self.power.target or "")[:LONGEST_LINE]
        if not text:
            return headers.usual_targeting(reach)
        if targeting := headers.read_targeting(text, reach, self.owner):
            return targeting
        self.cautions.append(f"Target: {text}")
        return headers.guess_targeting(text, reach)

    def _triggers(self) -> tuple[Trigger, ...]:
        triggers: tuple[Trigger, ...] = ()
        for section in self._all("trigger"):
            if read := remarks.read_triggers(section.text, self.owner):
                triggers += read
            else:
                self.cautions.append(f"Trigger: {section.text}")
        return triggers

    def _voice(
        self, reach: Reach, attack: fx.AttackLine | None, triggers: tuple[Trigger, ...]
    ) -> Voice:
        # With an unread trigger, nobody knows who set it off, unless that is the target.
        triggered = bool(triggers or (self._all("trigger") and reach.shape != "personal"))
        many = attack is not None and attack.count > 1
        voice = Voice(self.owner, triggered=triggered, many_attacks=many, hostile=bool(attack))
        if reach.shape != "personal":
            return voice
        stated = self.power.range and not self.cautions
        target = TRIGGERING if triggered else USER if stated else None
        return replace(voice, target=target, it=None if triggered else USER)

    def _read_sections(self, sections: list[Section], voice: Voice) -> None:
        kind = "effect"
        waiting = [one for one in sections if one.kind not in ("trigger", "requirement")]
        while waiting:
            section = waiting.pop(0)
            if section.kind in _LINES:
                kind = section.kind
                self.lines[kind] += self._read_line(section, voice)
            elif section.kind in STAGES:
                self.lines[kind] = with_stage(self.lines[kind], section, voice)
            elif section.kind.startswith("secondary"):
                own = [section]
                while waiting and waiting[0].kind not in ("effect", "sustain", "special"):
                    own.append(waiting.pop(0))
                self.lines[kind] = with_secondary(self.lines[kind], own, voice)

    def _read_line(self, section: Section, voice: Voice) -> Clauses:
        kept = [one for one in sentences_of(_STANCE.sub("", section.text)) if not self._note(one)]
        text = " ".join(kept)
        if _SECOND_WIND.fullmatch(text):
            return (fx.Heal(who=USER, second_wind=True),)
        if section.kind == "hit":
            text, self.fields["crit_dice"] = remarks.without_crit(text)
            if not any(self._all(stage) for stage in STAGES):
                text, extra = remarks.without_crit_extra(text)
                self.crit_text = f"{self.crit_text} {extra}".strip()
        read = partial(self._read_any_wording, section.kind, voice)
        clauses = read(text)
        is_whole_power = not (self.power.attack or self._all("trigger") or any(self.lines.values()))
        if section.kind == "effect" and is_whole_power and any(manual_in(clauses)):
            clauses = read_basic_attack(text, read) or clauses
        if "stance" in self.power.keywords and len(kept) == 1 and any(manual_in(clauses)):
            # Older stances leave their duration to the keyword.
            lasting = read_line(f"Until the stance ends, {text}", voice)
            return clauses if any(manual_in(lasting)) else lasting
        return clauses

    def _read_any_wording(self, kind: str, voice: Voice, text: str) -> Clauses:
        clauses = read_line(text, voice)
        if not any(manual_in(clauses)):
            return clauses
        plainer = read_line(reworded(text, kind, self.power.name), voice)
        return clauses if any(manual_in(plainer)) else plainer

    def _lift_area_effects(self) -> None:
        """Old stat blocks put what befalls the whole area in the hit line, but it happens once."""
        hit = self.lines["hit"]
        once = [
            one
            for one in hit
            if not one.only_if and (one.who.around == "area" or isinstance(one, fx.MakeZone))
        ]
        self.lines["hit"] = tuple(clause for clause in hit if clause not in once)
        self.lines["effect"] += tuple(once)

    def _finished(self, kind: str, voice: Voice) -> Clauses:
        line: Clauses = ()
        for clause in self.lines[kind]:
            if is_announcement(clause):
                line = leave(line, "Make a secondary attack.")
            elif kind == "effect" and clause == fx.HalfDamage(who=clause.who):
                softens = voice.triggered and clause.who == USER
                line += (
                    fx.Soften(who=USER, amount="half") if softens else Manual(text="Half damage."),
                )
            else:
                line += (clause,)
        return line

    def _rerolls(self) -> bool:
        return any(isinstance(one, fx.Sway) and one.reroll for one in self.lines["effect"])

    def _remarks(self) -> None:
        for section in (*self._all("special"), *self._all("requirement")):
            label = f"{section.kind.title()}:"
            for sentence in sentences_of(section.text):
                if self._note(sentence, label):
                    continue
                demands = section.kind == "requirement" or _DEMANDS.search(sentence)
                if demands and (proviso := remarks.read_requirement(sentence, self.owner)):
                    self.fields["requires"] = (*self.fields.get("requires", ()), proviso)
                else:
                    self.cautions.append(f"{label} {sentence}")

    def _crit(self, voice: Voice) -> Clauses:
        clauses = read_sentences(self.crit_text.removeprefix("+"), replace(voice, target=TARGET))
        if dice := remarks.crit_dice_in(clauses):
            self.fields["crit_dice"] = dice
            return clauses[1:]
        return clauses
