"""One entry of a stat block as a power, a trait or an aura, in either layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from assistant.content.imports.block_entries import Entry, new_style
from assistant.content.imports.rows import BULLET, split_outside_brackets
from assistant.content.imports.sheets import joined, keywords_in
from assistant.content.imports.usage import USAGE, split_action, usage_fields
from rules.model.sheet import Aura, Power, Trait
from rules.notation.headers import leading_reach, read_reaches

_ROLL = re.compile(r"[+-] ?\d+ vs\.? ?(?:ac|fort|ref|will)", re.I)
_LINE = re.compile(
    r"(attack|hit|miss|effect|trigger|requirements?|special|targets?|sustain \w+)"
    r"(?: ?\(([^()]*)\))? ?: ?(.*)",
    re.I,
)
_FIRST_LINE = re.compile(r"(?:attack|trigger|effect|requirements?)(?: ?\([^()]*\))? ?:", re.I)
_TIMED_HEADING = re.compile(rf"[^(]*\((?:standard|move|minor|free|immediate|{USAGE})", re.I)
_LATER_LINE = re.compile(r"(?<=[.;)] )(?=(?:miss|effect|hit or miss|special) ?:)", re.I)
_RANGE_FIRST = re.compile(r"([^().;]+?) ?(?:\(((?:[^()]|\([^()]*\))*)\))? ?(?:[.;] ?|$)")
_TARGETS = re.compile(r"targets? |(?:(?!makes?|uses?)\S+ ){0,6}(?:targets?|only)$", re.I)
_AIM_AFTER_ROLL = re.compile(r"(?:targets|close|area|burst|blast|ranged|reach) [^.;]+; ", re.I)
_COMMON_OPENING = re.compile(r"^(?:The|This|An?|Any|Each|He|She|Its?|At|If|When(?:ever)?) ")
_REROLLS_ONES = re.compile(r"(?<=damage) \(reroll [a-z ]* 1s?\b[a-z ]*\)")
_OPTION = re.compile(
    r"(?P<number>\d[\d,. ]*)[—.:-] ?(?P<name>[A-Z][\w' -]+?)"
    r"(?: \((?P<keywords>[^()]*)\))?: (?P<text>.+)"
)


@dataclass
class PowerDraft:
    """A power's fields, as its lines are met."""

    fields: dict[str, Any]
    lines: dict[str, list[str]] = field(default_factory=dict)

    def add(self, name: str, *texts: str) -> None:
        self.lines.setdefault(name, []).extend(filter(None, texts))

    def time(self, usage: str) -> None:
        fields, specials = usage_fields(usage)
        is_also = fields == {"usage": "recharge"} and self.fields.get("usage") == "encounter"
        self.fields |= {} if is_also else fields
        self.add("special", *specials)

    def aim(self, text: str) -> str:
        """Takes the range and the targets off the front, and gives the rest."""
        while found := _RANGE_FIRST.match(text):
            reach, _, targets = re.sub(r"(?<=\d) (?=targets )", ", ", found[1]).partition(", ")
            if targets.startswith("or "):
                reach, targets = found[1], ""
            if "range" not in self.fields and _is_range(reach):
                is_remark = bool(found[2] and re.search(r"\b(?:burst|blast) \d|while", found[2]))
                self.fields["range"] = f"{reach} ({found[2]})" if is_remark else reach
                if targets and found[2] and not is_remark:  # a second range, then the targets
                    self.add("special", targets)
                    targets = ""
                targets = targets or ("" if is_remark else found[2] or "")
            elif _TARGETS.match(found[1]) and found[0].endswith("; "):
                targets = found[0].strip("; ")
            elif found[1].casefold() == "automatic hit":
                targets = ""
            else:
                break
            if targets:
                self.add("special", self.fields.get("target", ""))
                self.fields["target"] = re.sub("^targets ", "", targets, flags=re.I)
            text = text[found.end() :]
        return text

    def power(self) -> Power:
        texts = {name: joined(*lines) for name, lines in self.lines.items()}
        if _REROLLS_ONES.search(hit := texts.get("hit") or ""):
            self.fields["brutal"], texts["hit"] = 1, _REROLLS_ONES.sub("", hit)
        return Power.model_validate(self.fields | texts)


def _is_range(text: str) -> bool:
    return leading_reach(text) is not None and len(text.split()) <= 9 and " target" not in text


def read_entry(entry: Entry) -> Iterator[Power | Trait | Aura]:
    is_timed = bool(_TIMED_HEADING.match(entry.heading))
    is_labelled = bool(entry.lines and _FIRST_LINE.match(entry.lines[0]))
    is_styled = entry.section or (not is_timed and (is_labelled or BULLET in entry.heading))
    styled = new_style(entry.heading) if is_styled else None
    if styled and (size := re.match(r"aura (\d+)[ ,;]*(.*)", styled["usage"], re.I)):
        effect, keywords = (
            joined(*entry.lines, size[2] and f"Its size is {size[1]}, {size[2]}") or "",
            keywords_in(styled["keywords"] or ""),
        )
        yield Aura(name=styled["name"], size=int(size[1]), effect=effect, keywords=keywords)
    elif is_timed and is_labelled and entry.section != "trait":
        yield _with_lines(_old_heading(entry)[0], entry)
    elif _is_new_power(entry, styled):
        yield _with_lines(_new_heading(entry, styled), entry)
    else:
        yield from _old_entry(entry)


def _is_new_power(entry: Entry, styled: re.Match[str] | None) -> bool:
    has_labels = any(map(_LINE.match, entry.lines))
    if not entry.section:
        return bool(styled) and has_labels
    return entry.section != "trait" and (bool(styled) or has_labels)


def _new_heading(entry: Entry, styled: re.Match[str] | None) -> PowerDraft:
    title, _, unread_usage = entry.heading.partition(f" {BULLET} ")
    name, _, keywords = title.partition("(")
    draft = PowerDraft({"name": (styled["name"] if styled else name).strip(f" {BULLET}")})
    draft.fields["basic"] = entry.basic
    draft.fields["keywords"] = keywords_in(
        (styled["keywords"] or "") if styled else keywords.partition(")")[0]
    )
    draft.fields["action"] = split_action(entry.section or "standard")[0] or "none"
    draft.time(styled["usage"] if styled else unread_usage)
    return draft


def _with_lines(draft: PowerDraft, entry: Entry) -> Power:
    """The lines of the later layout, each with its label. People put them under either heading."""
    if not any(map(_LINE.match, entry.lines)) and _ROLL.search(" ".join(entry.lines)):
        return with_prose(draft, " ".join(entry.lines))
    last = "effect"
    is_secondary = False
    for line in entry.lines:
        found = _LINE.fullmatch(line)
        label = found[1].casefold().removesuffix("s").replace("mis", "miss") if found else ""
        is_secondary |= line.casefold().startswith("secondary") or (
            label == "attack" and "attack" in draft.fields
        )
        if not found or (is_secondary and label in ("attack", "hit", "miss", "target")):
            draft.add(last, line)
            continue
        action, remark = split_action(found[2] or "")
        if action:
            draft.fields["action"] = action
        if remark and label != "attack":
            draft.add(last := label if label in draft.lines else "effect", line)
            continue
        draft.time(remark.strip(" ,;"))
        last = _add_line(draft, label, found[3]) or last
    return draft.power()


def _add_line(draft: PowerDraft, label: str, text: str) -> str | None:
    """The field that an unlabelled line after this one belongs to."""
    if label == "attack":
        if rest := draft.aim(text):
            draft.fields["attack"] = rest.rstrip(".")
            draft.lines["before"] = draft.lines.pop("effect", [])
        return None
    if label == "target":
        draft.fields["target"] = text
        return None
    if label.startswith("sustain"):
        label, text = "sustain", f"{label.split()[1].title()}: {text}"
    draft.add(label, draft.aim(text) if label == "effect" else text)
    return label


def _old_heading(entry: Entry) -> tuple[PowerDraft, str, bool]:
    """The power so far, what its brackets hold, and whether that makes it a power."""
    # "Spider Form ✦ Bite (standard, at-will)" is one name.
    heading = re.sub(
        rf"^([^({BULLET}]+) {BULLET} (?=[^(]+\((?:standard|move|minor))", r"\1 - ", entry.heading
    )
    found = re.match(rf"([^({BULLET}]*)(?:\((.*)\)|\((.*))? ?{BULLET}? ?(.*)", heading)
    assert found
    name, brackets = found[1].strip() or entry.heading, (found[2] or found[3] or "").strip()
    is_usage = re.match(USAGE, found[4], re.I)
    keywords = () if is_usage else keywords_in(found[4])
    draft = PowerDraft({"name": name, "basic": entry.basic, "keywords": keywords})
    timing = [brackets, found[4] if is_usage else ""]
    if split_action(entry.section)[0] and not split_action(brackets)[0]:
        timing.insert(0, entry.section)
    return draft, brackets, _read_brackets(draft, "; ".join(timing))


def _old_entry(entry: Entry) -> Iterator[Power | Trait]:
    draft, brackets, is_power = _old_heading(entry)
    options = [option for line in entry.lines if (option := _OPTION.fullmatch(line))]
    options = [option for option in options if _ROLL.search(option["text"])]
    text = " ".join(line for line in entry.lines if line not in [one[0] for one in options])
    if not is_power and _ROLL.match(text) and re.match(USAGE, brackets, re.I):
        draft.fields["action"], is_power = "standard", True
    if entry.section == "trait" or not is_power:
        is_bare = entry.section and not is_power and not draft.fields["keywords"]
        are_keywords = is_bare and re.fullmatch(r"\w+(?: \w+)?(?:, \w+)*", brackets)
        trait = _trait(
            draft.fields["name"], "" if are_keywords else brackets, " ".join(entry.lines)
        )
        yield trait.but(
            keywords=keywords_in(brackets) if are_keywords else draft.fields["keywords"]
        )
        return
    for option in options:
        fields = {"name": option["name"], "keywords": keywords_in(option["keywords"] or "")}
        fields["aliases"] = (f"{draft.fields['name']} {option['number'].strip(' .')}",)
        yield with_prose(PowerDraft(draft.fields | fields), option["text"])
    yield with_prose(draft, text)


def _trait(name: str, brackets: str, text: str) -> Trait:
    proviso = re.sub(r"^(?:usable )?only |[;,] ?at-will$", "", brackets, flags=re.I)
    sentences = re.split(r"(?<=\.) (?=[A-Z])", text)
    if proviso.casefold().startswith("while"):
        text = " ".join(_only(proviso, sentence) for sentence in sentences)
    elif proviso and proviso.casefold() not in text.casefold():
        text = f"({proviso}) - {text}"
    return Trait(name=name, effect=text)


def _only(proviso: str, sentence: str) -> str:
    """A heading's "while bloodied" holds for every sentence under it."""
    if proviso.casefold() in sentence.casefold():
        return sentence
    lead = re.sub(_COMMON_OPENING, lambda word: word[0].lower(), sentence)
    return f"W{proviso[1:]}, {lead}"


def _read_brackets(draft: PowerDraft, brackets: str) -> bool:
    """ "Immediate reaction, when hit; at-will". False if that makes it no power."""
    last = ""
    for part in split_outside_brackets(brackets, ",;"):
        action, rest = split_action(part)
        if action and "action" not in draft.fields:
            draft.fields["action"], part, last = action, rest, ""
        if re.match(rf"{USAGE}|\(?1 ?/ ?(?:round|turn)", part, re.I):
            last = "usage"
            draft.add(last, part)
        elif re.match(r"sustain \w+$", part, re.I):
            draft.add("sustain", f"{part.split()[1].title()}: The effect persists")
        elif re.match("(?:usable |triggers )?when|if |after ", part, re.I) and (
            last != "usage" or not part.casefold().startswith(("when", "if", "after"))
        ):
            is_own_turn = draft.fields.get("action") in ("standard", "move", "minor")
            part = part if is_own_turn else re.sub("^(?:usable|triggers) ", "", part, flags=re.I)
            draft.add(last := "requirement" if is_own_turn else "trigger", part)
        elif last and not re.match("requires|(?:not )?usable|only|while|must", part, re.I):
            draft.lines[last][-1] += f", {part}"
        elif part:
            draft.add(last := "requirement", part)
    for usage in draft.lines.pop("usage", []):
        draft.time(usage)
    if "action" in draft.fields:
        return True
    draft.fields["action"] = "none"
    return "trigger" in draft.lines or draft.fields.get("usage", "at-will") != "at-will"


def with_prose(draft: PowerDraft, text: str) -> Power:
    """The body of the earlier layout: "Ranged 5; +6 vs Reflex; 2d6 damage"."""
    text = re.sub(r"\b(Secondary Attack|Secondary Target) (?=[+A-Z])", r"\1: ", text)
    text = re.sub(r"^([\w /]+\d), (?=[+-]\d+ vs)", r"\1; ", text)
    text = re.sub(r"^(?=(?:[5-9]|\d\d)(?:/\d\d)?; [+-]\d+ vs)", "Ranged ", text)
    text = draft.aim(re.sub(r"[;.] ?\(?[Ss]ee also [\w' ,-]+\)?\.?$", ".", text))
    ending = re.search(r"[.;]+ ([^.;]+)\.?$", text)
    if ending and "range" not in draft.fields and read_reaches(ending[1]):
        draft.fields["range"], text = ending[1], text[: ending.start()]
    roll = next((found for found in _ROLL.finditer(text) if _leads_part(text, found.start())), None)
    if roll is None or "Secondary Attack:" in text[: roll.start()]:
        draft.add("effect", text)
        return draft.power()
    for part in split_outside_brackets(text[: roll.start()].rstrip(" :,"), ";"):
        if rest := draft.aim(f"{part}; ").strip("; "):
            moves = re.search(r"\b(?:before|after) (?:the|this) attack$", rest)
            is_required = rest.casefold().startswith("requires ")
            draft.add("effect" if moves else "requirement" if is_required else "special", rest)
    attack, *rest_parts = re.split(
        r"; ?|(?<=[a-zA-Z])[.:,] (?=\d+(?:d\d| (?:\w+ )?damage)|the target (?:is|falls))",
        text[roll.start() :],
        maxsplit=1,
    )
    hit = "".join(rest_parts)
    if remark := re.match(r"\([^()]*\)", hit):
        attack, hit = f"{attack} {remark[0]}", hit[remark.end() :]
    draft.fields["attack"] = attack
    if _AIM_AFTER_ROLL.match(hit := hit.lstrip(". ")):
        hit = draft.aim(hit)
    if aimed := re.search(r"(?<=\. )Targets (?!take|are|gain|can|that|hit)([^.]+)\.$", hit):
        draft.fields["target"], hit = aimed[1], hit[: aimed.start()]
    main, marker, secondary = hit.strip().partition("Secondary ")
    if "attack" not in main:  # or the miss may be another attack's
        main = main.replace(". On a miss, ", ". Miss: ")
    first, *later = _LATER_LINE.split(main)
    last = "hit"
    draft.add(last, first)
    for line in later:
        label, _, words = line.partition(":")
        last = {"hit or miss": "effect"}.get(label.casefold().strip(), label.casefold().strip())
        draft.add(last, words)
    draft.add(last, marker + secondary)
    return draft.power()


def _leads_part(text: str, at: int) -> bool:
    return not text[:at].strip() or text[:at].rstrip().endswith((";", ":", ",", "."))
