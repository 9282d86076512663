"""Secondary attacks, put where their line announces them."""

import re
from dataclasses import replace

from rules.model.effects import TARGET, Clause, Clauses, FurtherAttack, Manual, SecondaryAttack, Who
from rules.notation.deeds import SECONDARY
from rules.notation.grammar import parse_targets
from rules.notation.headers import read_attack
from rules.notation.phrases import UnreadableError, require
from rules.notation.sections import Section
from rules.notation.sentences import read_sentences
from rules.notation.stages import STAGES, leave, with_stage
from rules.notation.voice import Cast, Voice, who_is

_SAME_TARGET = re.compile(
    r"^(?:melee|reach|ranged) \d+ \((?:the )?(?:primary|same) target\); ?", re.I
)


def is_announcement(clause: Clause) -> bool:
    return isinstance(clause, FurtherAttack) and SECONDARY in clause.powers


def with_secondary(line: Clauses, sections: list[Section], voice: Voice) -> Clauses:
    """`sections` are the secondary attack's own: its target, roll, hit, miss and stages."""
    at = next((at for at, clause in enumerate(line) if is_announcement(clause)), len(line))
    announced = line[at] if at < len(line) else None
    try:
        require(not any(isinstance(clause, Manual) for clause in line))
        attack = _read(sections, announced, voice)
    except UnreadableError:
        return leave(line[:at] + line[at + 1 :], " ".join(map(str, sections)))
    return (*line[:at], attack, *line[at + 1 :])


def _read(sections: list[Section], announced: Clause | None, voice: Voice) -> SecondaryAttack:
    who = TARGET
    roll = None
    lines: dict[str, Clauses] = {"hit": (), "miss": ()}
    last = "hit"
    inner = replace(voice, target=TARGET, many_attacks=False, hostile=True)
    for section in sections:
        text = section.text
        if section.kind == "secondary_target":
            who = _victims(text, voice)
        elif section.kind == "secondary_attack":
            require(roll is None)
            head, _, text = _SAME_TARGET.sub("", text).partition(";")
            roll, rest = read_attack(head, voice.owner)
            require(roll and not rest)
            lines["hit"] = read_sentences(text.strip(), inner)
        elif section.kind in STAGES:
            lines[last] = with_stage(lines[last], section, inner)
        else:
            last = section.kind
            lines[last] += read_sentences(text, inner)
    # Within these lines, "the target" can only be the secondary one.
    require(who == TARGET or "primary" not in " ".join(one.text for one in sections[1:]))
    require(who != TARGET or getattr(announced, "against", "any") in ("target", "any"))
    require(lines["hit"] and not any(map(is_announcement, lines["hit"])))
    if roll is None:
        raise UnreadableError
    only_if = announced.only_if if announced else ()
    return SecondaryAttack(who=who, only_if=only_if, attack=roll, **lines)  # type: ignore[arg-type]


def _victims(text: str, voice: Voice) -> Who:
    parsed = parse_targets(text.strip(" ."), voice.owner)
    if parsed is None:
        raise UnreadableError
    most, noun = parsed
    require(noun.is_group or not noun.only_if)
    if most in (None, 1) and noun.points == "one" and noun.other and noun.within is None:
        # Any other enemy that the power reaches.
        side = "enemy" if noun.side == "creature" else noun.side
        return who_is(noun, Cast(), voice).but(around="area", side=side)
    require(most in (None, 1) and (not noun.is_group or noun.within is not None))
    return who_is(noun, Cast(), voice)
