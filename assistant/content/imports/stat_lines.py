"""The numbers at the head of a stat block. Whatever is said beside one becomes a trait."""

import re
from dataclasses import dataclass, field
from typing import Any, get_args

from assistant.content.encounters import limits
from assistant.content.imports.rows import ended, split_outside_brackets
from rules.model.sheet import Trait
from rules.model.terms import CONDITIONS, DAMAGE_TYPES, DEFENSES, AttackType, MovementMode, Sense

_LABEL = re.compile(
    r"(?:^|(?<=[;,.\d)] )|(?<=senses )|(?<=senses: )|(?<=[a-z] )(?=(?-i:[A-Z])))"
    r"(?:(initiative|init|perception|hp|hit points|bloodied|healing surges|surges|surge value|ac"
    r"|fortitude|fort|reflex|ref|will|regeneration|saving throws|action points?|xp)"
    r":? ?(?=[+-]? ?\d)"
    r"|((?:^|(?<=[;\d] )|(?=(?-i:[A-Z])))(?:senses|immune|resist|vulnerable|speed)"
    r"|^(?:initiative|regeneration|saving throws|perception))\b:? ?)",
    re.I,
)
_FIELDS = {"init": "initiative", "hit points": "hp", "fort": "fortitude", "ref": "reflex"} | {
    "healing surges": "surges",
    "saving throws": "saves",
    "action point": "action_points",
    "action points": "action_points",
}
_NUMBER = re.compile(r"([+-]? ?\d{1,3}(?:,?\d{3})?\d?)(?!d\d)")
_SENSE = re.compile(
    rf"(?<![\w(])({'|'.join(sorted(get_args(Sense), reverse=True))})(?: (\d+))?"
    r"(?=[,;.]|$| (?-i:[A-Z]))(?![^(]*\))",
    re.I,
)
_MODE = re.compile(rf"(fly|land|{'|'.join(get_args(MovementMode))}|clumsy)(?: (\d+))?", re.I)
# These only point at a power of the same block, or repeat a rule for every minion.
_NOT_RULES = re.compile(
    r"\((?:also |and )?see\b[^()]*\)"
    r"|[;,]? ?\b(?:also )?see (?:also )?(?!through|invisible|in )[^;()]*"
    r"|a missed attack never damages (?:a|this) minion",
    re.I,
)
_IMMUNITIES = {"petrification": "petrified", "knocked prone": "prone", "slow": "slowed"} | {
    "stun": "stunned",
    "stunning": "stunned",
    "domination": "dominated",
}
_KINDS = (*DAMAGE_TYPES, *get_args(AttackType), "all")
_CIRCUMSTANCE = r"((?:against|vs\.?|while|when) .+)"


@dataclass
class StatLines:
    """Fields of the encounter format, and traits for what has no field."""

    fields: dict[str, Any] = field(default_factory=dict)
    traits: list[Trait] = field(default_factory=list)

    def read_line(self, line: str) -> None:
        for sense, radius in _SENSE.findall(line):
            self._put("senses", sense.casefold(), int(radius or 0))
        line = _SENSE.sub("", line)
        labels = [
            found
            for found in _LABEL.finditer(line)
            if line.count("(", 0, found.start()) <= line.count(")", 0, found.start())
        ]
        self.remark("Note", line[: labels[0].start() if labels else None])
        for label, following in zip(labels, [*labels[1:], None], strict=False):
            text = line[label.end() : following.start() if following else None]
            self.read(label[1] or label[2], text)

    def read(self, label: str, text: str) -> None:
        name = _FIELDS.get(label.casefold(), label.casefold())
        text = _NOT_RULES.sub("", text).strip(" ;,")
        if name in ("resist", "vulnerable"):
            self._amounts(name, text)
        elif name == "immune":
            self._immunities(text)
        elif name == "speed":
            self._speeds(text)
        elif name == "saves":
            self._saves(text)
        else:
            self._number(name, label.upper() if name in ("ac", "hp") else label.title(), text)

    def remark(self, label: str, text: str) -> None:
        if re.search(r"\w", text):
            self.traits.append(Trait(name=label, effect=f"{label}: {text.strip(' ;,')}"))

    def _put(self, name: str, key: str, value: int) -> None:
        self.fields.setdefault(name, {})[key] = value

    def _number(self, name: str, label: str, text: str) -> None:
        found = _NUMBER.match(text)
        if not found or name in self.fields:
            self.remark(label, text)
            return
        number = self.fields[name] = int(re.sub("[ ,]", "", found[1]))
        rest = _unbracketed(text[found.end() :])
        if name == "hp" and number == 0:  # nothing starts a fight dead
            self.fields[name] = limits.NUMBER
            self.remark(label, f"printed as 0, and taken as endless. {rest}")
        elif name == "regeneration" and re.fullmatch("(?:only )?while bloodied(?: only)?", rest):
            effect = f"While bloodied, it has regeneration {self.fields.pop(name)}."
            self.traits.append(Trait(name=label, effect=effect))
        elif name in DEFENSES and (other := re.fullmatch(rf"(?:AC )?(\d+) {_CIRCUMSTANCE}", rest)):
            self._bonus(f"{label} {other[1]}", int(other[1]) - number, label, other[2])
        elif every := re.fullmatch(rf"([+-]\d+) to all defenses {_CIRCUMSTANCE}", rest):
            self._bonus("Defenses", int(every[1]), "all defenses", every[2])
        else:
            self.remark(label, rest)

    def _bonus(self, name: str, amount: int, to: str, circumstance: str) -> None:
        change = f"gains a +{amount} bonus" if amount >= 0 else f"takes a {amount} penalty"
        self.traits.append(Trait(name=name, effect=ended(f"It {change} to {to} {circumstance}")))

    def _saves(self, text: str) -> None:
        """In "+2; +7 against charm effects" the second number includes the first."""
        usual = re.match(r"\+?(\d+)\b(?! (?:against|vs|to)\b)", text)
        base = self.fields["saves"] = int(usual[1]) if usual else 0
        for part in split_outside_brackets(text[usual.end() if usual else 0 :], ";"):
            if other := re.fullmatch(rf"\+?(\d+) {_CIRCUMSTANCE}", _unbracketed(part)):
                more = int(other[1]) - base if int(other[1]) > base else int(other[1])
                self._bonus(f"Saving Throws +{other[1]}", more, "saving throws", other[2])
            else:
                self.remark("Saving Throws", _unbracketed(part))

    def _speeds(self, text: str) -> None:
        self.fields.setdefault("speed", 0 if re.search(r"\d", text) else None)
        for part in split_outside_brackets(text, ",;"):
            part = re.sub(r"^(?=\d)", "land ", part.rstrip("."))
            main, _, bracketed = part.partition(" (")
            mode = _MODE.match(main)
            notes = split_outside_brackets(bracketed.removesuffix(")"), ",;")
            others = [note for note in notes if not _MODE.fullmatch(note)]
            # A speed that holds only in some form or place is the DM's to allow.
            is_plain = mode and not others and mode.end() == len(main) and main != "fly"
            if not is_plain:
                self._other_speed(part.removeprefix("land "))
            if mode and (is_plain or mode[1] == "land"):
                for one in (mode, *filter(None, map(_MODE.fullmatch, notes))):
                    self._mode(one[1].casefold(), int(one[2] or 0), mode[1].casefold())

    def _other_speed(self, text: str) -> None:
        if other := re.fullmatch(rf"(\d+) \((\d+) {_CIRCUMSTANCE}\)", text):
            self._bonus(f"Speed {other[2]}", int(other[2]) - int(other[1]), "speed", other[3])
        else:
            self.remark("Speed", text)

    def _mode(self, word: str, squares: int, beside: str) -> None:
        if word in ("land", "fly"):
            self.fields["speed" if word == "land" else word] = squares
        elif word == "clumsy":
            self._put("movement", "clumsy grounded" if beside == "land" else "clumsy flying", 0)
        else:
            self._put("movement", word, squares)

    def _amounts(self, name: str, text: str) -> None:
        """As in "10 cold, insubstantial" or "5 against close and area attacks"."""
        text, _, remark = text.partition(". ")
        text = re.sub(r"(?<=[a-z]) and (?=\d)", ", ", text)
        parts = split_outside_brackets(text, ",;")
        unread = []
        for part in parts:
            plain, _, bracketed = part.casefold().strip(" .").partition(" (")
            words = re.findall(r"\w+", plain)
            kinds = [word for word in words if word in _KINDS]
            rest = set(words) - {*kinds, "to", "against", "from", "and", "damage", "takes"}
            rest -= {"attack", "attacks"}
            # "10 cold (if it takes cold damage...)" holds always, and "10 cold (while...)" doesn't.
            holds = not re.match("only|while|when |in |except|unless", bracketed)
            if plain == "insubstantial" and not bracketed:
                self.traits.append(Trait(name="Insubstantial", effect="It is insubstantial."))
            elif rest == {"half"} and kinds and set(kinds) <= set(get_args(AttackType)):
                self.fields["half_damage_from"] = kinds
            elif kinds and len(rest) == 1 and (amount := rest.pop()).isdigit() and holds:
                for kind in kinds:
                    self._put(name, kind, int(amount))
                unread += [part] if bracketed else []
            else:
                unread.append(part)
        self.remark(name.title(), ". ".join(filter(None, [", ".join(unread), remark])))

    def _immunities(self, text: str) -> None:
        unread = []
        for part in split_outside_brackets(re.sub(r"(?<=[a-z])/(?=[a-z])", ", ", text), ",;"):
            word = re.sub(r"^and | effects?$", "", part.casefold().strip(" ."))
            word = _IMMUNITIES.get(word, word)
            if word.isalpha() or word in (*CONDITIONS, "forced movement", "ongoing damage"):
                self.fields.setdefault("immune", []).append(word)
            else:
                unread.append(part)
        self.remark("Immune", ", ".join(unread))

    def creature_fields(self) -> dict[str, Any]:
        fields = dict(self.fields)
        for derived in ("bloodied", "xp"):
            fields.pop(derived, None)
        if (surge := fields.pop("surge value", None)) and "hp" in fields:
            fields["surge_bonus"] = surge - fields["hp"] // 4
        if (perception := fields.pop("perception", None)) is not None:
            fields["skills"] = {"perception": perception}
        fields["defenses"] = {name: fields.pop(name, None) for name in DEFENSES}
        return fields


def _unbracketed(text: str) -> str:
    text = text.strip(" ;,.")
    return text[1:-1] if re.fullmatch(r"\([^()]*\)", text) else text
