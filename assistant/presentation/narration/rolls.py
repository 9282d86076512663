"""The arithmetic of a passage, as aligned rows."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from assistant.presentation.blanks import is_blank
from assistant.presentation.display.effects import (
    describe_lasting,
    name_ended,
    name_lasting,
    signed,
)
from assistant.presentation.narration.passages import Passage, Result, Strike, subject_of
from assistant.presentation.narration.rows import WIDTH, Row, aligned, footnote
from assistant.presentation.phrasebook import entry, fixed
from assistant.wording import listed, roster
from rules.model.events import Affected, Attacked, Checked, Damaged, Healed, Moved, Saved, Term
from rules.model.fight import Fight

SURE_ROLL = 6


@dataclass(frozen=True)
class RollRows:
    fight: Fight
    terse: bool  # there is no prose, so the rows also say what it would have

    def lines(self, passage: Passage, results: Sequence[Result]) -> list[str]:
        moves = [row for move in passage.moves for row in self._move(move)]
        effects = [one for one in results if isinstance(one, Affected)]
        rows = [row for one in results if one not in effects for row in self._rows(one, passage)]
        rows += dict.fromkeys(row for one in effects for row in self._rows(one, passage))
        reasons = footnote(" · ".join(self._reasons(results, passage)))
        if not self.terse:
            return [*aligned(moves + rows), *reasons]
        return [*aligned(moves), *_captions(passage), *aligned(rows), *reasons]

    def _is_blank(self, name: str) -> bool:
        return is_blank(name, self.fight)

    def _rows(self, result: Result, passage: Passage) -> Iterator[Row]:
        match result:
            case Strike():
                yield self._strike(result, passage)
            case Damaged():
                cause = entry("rolls", "causes", result.cause) or result.power or ""
                yield Row(result.target, cause, result=self._damage(result))
            case Healed():
                cause = result.power if result.power == "regeneration" else ""
                yield Row(result.target, cause, result=self._healing(result))
            case Moved():
                yield from self._move(result)
            case Saved():
                yield self._save(result)
            case Checked():
                yield self._check(result)
            case Affected():
                ends = fixed("rolls", "ends", what=name_ended(result.lasting, self.fight))
                text = ends if result.ended else describe_lasting(result.lasting, self.fight)
                yield Row(result.lasting.target, result=text)

    def _strike(self, strike: Strike, passage: Passage) -> Row:
        attack = strike.attack
        who = attack.target
        if len(passage.actors) > 1:
            who = f"{_badge(attack.actor, self.fight)} → {attack.target}"
        verdict = entry("rolls", "outcomes", attack.outcome)
        damage = self._damage(strike.damage) if strike.damage else ""
        return Row(who, self._attack_roll(attack), verdict, damage)

    def _attack_roll(self, attack: Attacked) -> str:
        versus = fixed("rolls", "versus", defense=entry("stats", attack.defense))
        if not self._is_blank(attack.target):
            versus += f" {attack.defense_value}"
        if attack.total is None:
            return f"{entry('rolls', 'told')} {versus}"
        if attack.die is None or attack.told == "total":
            return f"{attack.total} {versus}"
        extra = sum(term.amount for term in attack.terms)
        bonuses = [attack.total - attack.die - extra, *([extra] if extra else [])]
        return f"{attack.die}{''.join(map(signed, bonuses))} = {attack.total:>2} {versus}"

    def _damage(self, damage: Damaged) -> str:
        types = listed(damage.types) or entry("rolls", "untyped")
        parts = [fixed("rolls", "damage", amount=damage.amount, types=types)]
        if damage.shares:
            shares = " + ".join(f"{one.amount} {one.why}".strip() for one in damage.shares)
            is_whole = sum(one.amount for one in damage.shares) == damage.amount
            key = "mixed" if is_whole else "mixed_and_changed"
            parts = [fixed("rolls", key, amount=damage.amount, shares=shares)]
        if damage.absorbed:
            parts = [fixed("rolls", "absorbed", damage=parts[0], number=damage.absorbed)]
        if damage.result in (None, "bloodied", "dying") and not self._is_blank(damage.target):
            parts.append(self._hit_points(damage.target, damage.hp))
        if damage.result:
            parts.append(entry("rolls", "results", damage.result))
        return ", ".join(parts)

    def _healing(self, healed: Healed) -> str:
        is_withheld = self._is_blank(healed.target)
        if healed.temporary:
            key = "temporary_unknown" if is_withheld else "temporary"
            return fixed("rolls", key, amount=healed.hp)
        if is_withheld:
            return fixed("rolls", "healed_unknown")
        regained = fixed("rolls", "healed", amount=healed.amount)
        return f"{regained}, {self._hit_points(healed.target, healed.hp)}"

    def _hit_points(self, name: str, hp: int) -> str:
        hp_text = str(hp).replace("-", "−")
        return fixed("rolls", "hp", hp=hp_text, max_hp=self.fight.sheets[name].max_hp)

    def _move(self, move: Moved) -> Iterator[Row]:
        where = _route(move) if self.terse else ""
        if move.die is not None and move.needed is not None and move.needed < SURE_ROLL:
            roll = fixed("rolls", "band_roll", die=move.die, needed=move.needed)
            yield Row(move.actor, roll, entry("rolls", "arrived", move.succeeded), where)
        elif self.terse:
            failed = "" if move.succeeded else f", {entry('rolls', 'arrived', False)}"
            yield Row(move.actor, result=where + failed)

    def _save(self, save: Saved) -> Row:
        label = entry("rolls", "save" if save.lasting else "death_save")
        result = name_lasting(save.lasting, self.fight) if save.lasting else ""
        if save.died:
            result = entry("rolls", "results", "dead")
        elif save.lasting is None and save.failures:
            result = fixed("rolls", "failures", number=save.failures)
        roll = f"{label} {_sum(save.die, save.bonus)}"
        return Row(save.actor, roll, entry("rolls", "saved", save.succeeded), result)

    def _check(self, check: Checked) -> Row:
        roll = f"{check.skill.capitalize()} {_sum(check.die, check.bonus)}"
        if check.dc is not None:
            roll += " " + fixed("rolls", "dc", number=check.dc)
        passed = "" if check.succeeded is None else entry("rolls", "passed", check.succeeded)
        return Row(check.actor, roll, passed)

    def _reasons(self, results: Sequence[Result], passage: Passage) -> Iterator[str]:
        """What went into the sums, each said once, and for whom unless it was for every row."""
        rows = [result for result in results if isinstance(result, Strike | Damaged | Healed)]
        found: defaultdict[str, list[str]] = defaultdict(list)
        for result in rows:
            who = subject_of(result)
            if isinstance(result, Strike) and len(passage.actors) > 1:
                who = _badge(result.attack.actor, self.fight)
            for reason in self._behind(result):
                found[reason].append(who)
        everyone = len(passage.strikes) or len(rows)
        for reason, names in found.items():
            plain = len(names) >= everyone
            yield reason if plain else fixed("rolls", "only", reason=reason, who=roster(names))

    def _behind(self, result: Strike | Damaged | Healed) -> Iterator[str]:
        if isinstance(result, Healed):
            if len(result.terms) > 1:
                yield " + ".join(f"{term.amount} ({term.why})" for term in result.terms)
            return
        if isinstance(result, Strike):
            yield from _terms(result.attack.terms)
            defense = entry("stats", result.attack.defense)
            guards = result.attack.defense_terms
            yield from (f"{defense} {term}" for term in _terms(guards))
        damage = result.damage if isinstance(result, Strike) else result
        if damage and damage.terms:
            yield _worked_out(damage)


def _worked_out(damage: Damaged) -> str:
    """Halving comes last (C5), and is told as that."""
    text = f"{damage.dice} → {damage.rolled}" if "d" in damage.dice else str(damage.rolled)
    added = [term for term in damage.terms if not term.halves]
    amount = damage.rolled + sum(term.amount for term in added)
    if added:
        text = f"{' '.join([text, *_terms(added)])} = {amount}"
    for term in damage.terms:
        if term.halves:
            amount += term.amount
            key = "halved" if term.why == "half" else "halved_by"
            text = fixed("rolls", key, sum=text, amount=amount, why=term.why)
    return text


def _terms(terms: Iterable[Term]) -> list[str]:
    return [f"{signed(term.amount)} {term.why}" for term in terms]


def _sum(die: int | None, bonus: int) -> str:
    if die is None:
        return str(entry("rolls", "told"))
    return f"{die}{signed(bonus)} = {die + bonus}" if bonus else str(die)


def _badge(name: str, fight: Fight) -> str:
    """In a squad's rows, "Raider 2" is enough for Orc Raider 2."""
    kind = fight.sheets[name].kind
    return name.replace(kind, kind.split()[-1], 1) if kind.split() else name


def _route(move: Moved) -> str:
    parts: list[str] = [move.how]
    parts += [fixed("rolls", "away", names=roster(move.away_from))] if move.away_from else []
    parts += [fixed("rolls", "to", names=roster(move.to))] if move.to else []
    parts += [f"→ {fixed('unnamed_place', number=move.band)}"] if move.band is not None else []
    parts += [f"→ {move.distance}"] if move.distance else []
    if move.altitude is not None:
        parts.append(f"→ {fixed('rolls', 'altitude', number=move.altitude)}")
    beside = [name for name in move.adjacent if name not in move.to]
    tail = f", {fixed('rolls', 'beside', names=roster(beside))}" if beside else ""
    return " ".join(parts) + tail


def _captions(passage: Passage) -> Iterator[str]:
    if passage.uses:
        use = passage.uses[0]
        power = " → ".join(one.power for one in (passage.overture, use) if one)
        actors = roster(one.actor for one in passage.uses)
        caption = fixed("rolls", "caption", actor=actors, power=power)
        yield from textwrap.wrap(caption + entry("rolls", "occasions", use.occasion), WIDTH)
    elif passage.strikes:
        attack = passage.strikes[0].attack
        yield fixed("rolls", "caption", actor=attack.actor, power=attack.power).rstrip(": ")
