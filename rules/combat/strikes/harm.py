"""Damage: resisting it, taking it, and dropping (C5, C6)."""

from dataclasses import dataclass, field
from math import inf
from typing import Literal

from rules.combat import bonuses, economy, lasting
from rules.combat.cards import triggers
from rules.combat.cards.happenings import Happening
from rules.combat.kit import kit_of
from rules.combat.strikes.swing import Softener, Swing
from rules.house_rules import battlefield
from rules.model.changes import LastingChanged, ZoneChanged
from rules.model.effects import Afflicted, Resistance
from rules.model.events import Damaged, Noted, Term
from rules.model.fight import Fight
from rules.model.status import Fate, Lasting
from rules.model.terms import AttackType, DamageType
from rules.play import Play

Types = tuple[DamageType, ...]
Cause = Literal["hit", "miss", "effect", "ongoing", "fall", "dm"]
Result = Literal["bloodied", "dying", "dead", "knocked out"]
PETRIFIED_RESISTANCE = 20


@dataclass
class Blow:
    """Damage on its way. Each of its parts is resisted on its own."""

    target: str
    cause: Cause
    actor: str | None = None
    power: str | None = None
    dice: str = ""
    rolled: int = 0
    parts: dict[Types, int] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)
    halvings: list[str] = field(default_factory=list)
    softeners: list[Softener] = field(default_factory=list)
    knock_out: bool = False
    swing: Swing | None = None
    attack_type: AttackType | None = None

    @property
    def types(self) -> Types:
        return tuple(dict.fromkeys(kind for types in self.parts for kind in types))

    def add(self, amount: int, types: Types, why: str | None = None) -> None:
        """Add to the roll, or with `why` as an item of its own that joins the main part."""
        if why and not types:
            types = next(iter(self.parts), ())
        self.parts[types] = self.parts.get(types, 0) + amount
        if why:
            self.terms.append(Term(why=why, amount=amount))
        else:
            self.rolled += amount


def hurt(play: Play, target: str, amount: int, types: Types, cause: Cause, dice: str = "") -> None:
    """Damage that nobody deals."""
    blow = Blow(target, cause, dice=dice)
    blow.add(amount, types)
    deal(play, blow)


def deal(play: Play, blow: Blow) -> int:
    """Gives the damage that was taken."""
    fight, target = play.fight, blow.target
    if not fight.is_present(target):
        return 0
    if blow.cause == "miss" and fight.sheets[target].rank == "minion":
        return 0

    def happening(event: str) -> Happening:
        return Happening(event, blow.actor, target, blow.swing, blow, blow.types)

    if _taken(fight, blow)[0] > 0:
        triggers.before(play, happening("damages"))
        if fight.is_present(target) and _result(fight, blow) in ("dying", "dead", "knocked out"):
            triggers.before(play, happening("drops"))
    if not fight.is_present(target):
        return 0
    was_up, was_bloodied = fight.is_up(target), fight.is_bloodied(target)
    if (taken := _suffer(play, blow)) == 0:
        return 0
    triggers.after(play, happening("damages"))
    if not was_bloodied and fight.is_up(target) and fight.is_bloodied(target):
        _recharge_when_bloodied(play, target)
        triggers.after(play, happening("bloodies"))
    if was_up and not fight.is_up(target):
        triggers.after(play, happening("drops"))
    return taken


def take_out(play: Play, name: str, fate: Fate) -> None:
    """A creature dies or leaves. Its place in the order stays, to time its effects (C8)."""
    play.update(name, fate=fate, delayed=None, paused=None, readied=None)
    for effect in play.fight.lastings_on(name):
        lasting.end(play, effect, told=False)
    for zone in list(play.fight.zones.values()) if fate == "dead" else ():
        if zone.owner == name and zone.made.form == "conjuration":
            play.record(ZoneChanged(zone=zone, ended=True))
            play.record(Noted(key="zone_ended", actor=name, power=zone.power))
    battlefield(play.fight).withdraw(play, name)


def fell(play: Play, name: str, *, dies: bool = False) -> None:
    """Bring a creature to 0 hit points without damage."""
    fight = play.fight
    sheet = fight.sheets[name]
    if dies or sheet.side == "foes" or sheet.rank == "minion":
        play.update(name, hp=0)
        play.record(Noted(key="killed", targets=(name,)))
        take_out(play, name, "dead")
    elif fight.is_up(name):
        play.update(name, hp=0)
        play.record(Noted(key="felled", actor=name))
        collapse(play, name)
        lasting.pass_out(play, name)


def collapse(play: Play, name: str) -> None:
    """A dying creature falls prone; the blow that felled it says enough about that."""
    if "prone" not in play.fight.conditions(name):
        prone = Afflicted(condition="prone")
        fall = Lasting(id=play.fight.last_id + 1, target=name, riders=(prone,))
        play.record(LastingChanged(lasting=fall))


def _suffer(play: Play, blow: Blow) -> int:
    fight, target = play.fight, blow.target
    status = fight.statuses[target]
    amount, terms = _taken(fight, blow)
    result = _result(fight, blow)
    absorbed = min(amount, status.temp_hp)
    hp = status.hp - amount + absorbed
    if result in ("dead", "knocked out"):
        hp = 0
    play.update(
        target, hp=hp, temp_hp=status.temp_hp - absorbed, stable=status.stable and not amount
    )
    play.record(
        Damaged(
            target=target,
            actor=blow.actor,
            power=blow.power,
            cause=blow.cause,
            dice=blow.dice,
            rolled=blow.rolled,
            terms=tuple(terms),
            amount=amount,
            types=blow.types,
            absorbed=absorbed,
            hp=hp,
            result=result,
        )
    )
    if result == "dead" or result == "knocked out":
        take_out(play, target, result)
    if result == "dying":
        collapse(play, target)
        lasting.pass_out(play, target)
    return amount


def _result(fight: Fight, blow: Blow) -> Result | None:
    sheet, status = fight.sheets[blow.target], fight.statuses[blow.target]
    amount = _taken(fight, blow)[0]
    hp = status.hp - max(0, amount - status.temp_hp)
    if blow.swing and blow.swing.coup_de_grace and amount >= max(sheet.bloodied_value, 1):
        return "dead"
    if hp > 0:
        return "bloodied" if hp <= sheet.bloodied_value < status.hp else None
    if sheet.side == "foes" or sheet.rank == "minion":
        return "knocked out" if blow.knock_out else "dead"
    if hp <= -sheet.bloodied_value:
        return "dead"
    return "dying" if status.hp > 0 else None


def _taken(fight: Fight, blow: Blow) -> tuple[int, list[Term]]:
    """What gets through, and each step of the sum. Halving comes last."""
    terms = blow.terms + _resisted(fight, blow)
    amount = blow.rolled + bonuses.total(terms)
    halvings = list(blow.halvings)
    if blow.attack_type in fight.sheets[blow.target].half_damage_from:
        halvings.append(f"half from {blow.attack_type} attacks")
    for power, relief in blow.softeners:
        if relief == "half":
            halvings.append(power)
        else:
            terms.append(Term(why=power, amount=-min(amount, relief)))
            amount += terms[-1].amount
    insubstantial = "insubstantial" in fight.conditions(blow.target) or any(
        isinstance(rider, Afflicted) and rider.condition == "insubstantial"
        for _, rider in kit_of(fight, blow.target).standing
    )
    for why in halvings + ["insubstantial"] * insubstantial:
        terms.append(Term(why=why, amount=amount // 2 - amount, halves=True))
        amount //= 2
    return amount, terms


def _resisted(fight: Fight, blow: Blow) -> list[Term]:
    """Two types in one part meet the weaker resistance, and the worse vulnerability.

    What covers every type counts once for the whole blow.
    """
    resist, vulnerable = _tolerances(fight, blow.target)
    blanket = max(resist.get(kind, 0) for kind in ("all", blow.attack_type or "all"))
    any_type = vulnerable.get("all", 0)
    by_attack = vulnerable.get(blow.attack_type, 0) if blow.attack_type else 0
    terms = []
    for types, part in blow.parts.items():
        resisted = max(blanket, min((resist.get(kind, 0) for kind in types), default=0))
        if part < 0:
            terms.append(Term(why="never below 0", amount=-part))
        elif part > 0 and resisted == inf:
            terms.append(Term(why="immune", amount=-part))
        elif part > 0:
            extra = int(max([any_type, *(vulnerable.get(kind, 0) for kind in types)]) + by_attack)
            stopped = min(int(resisted), part + extra)
            terms += [Term(why="vulnerable", amount=extra), Term(why="resisted", amount=-stopped)]
            blanket, any_type, by_attack = max(0, blanket - stopped), 0, 0
    return [term for term in terms if term.amount]


def minds_type(fight: Fight, name: str, types: Types) -> bool:
    """Whether it resists, or is immune or vulnerable to, any of these."""
    return any(kind in table for table in _tolerances(fight, name) for kind in types)


def _tolerances(fight: Fight, name: str) -> tuple[dict[str, float], dict[str, float]]:
    """Its resistances, in which an immunity is infinite, and its vulnerabilities."""
    sheet = fight.sheets[name]
    resist: dict[str, float] = {**sheet.resist, **dict.fromkeys(sheet.immune, inf)}
    vulnerable: dict[str, float] = dict(sheet.vulnerable)
    riders = [one for _, _, one in bonuses.borne_riders(fight, name) if isinstance(one, Resistance)]
    for rider in riders:
        table = vulnerable if rider.vulnerable else resist
        table[rider.type] = max(table.get(rider.type, 0), rider.amount)
    lost = {rider.type for rider in riders if rider.lost}
    resist = {kind: n for kind, n in resist.items() if n == inf or not lost & {kind, "all"}}
    if "petrified" in fight.conditions(name):
        resist["all"] = max(resist.get("all", 0), PETRIFIED_RESISTANCE)
    return resist, vulnerable


def _recharge_when_bloodied(play: Play, name: str) -> None:
    fight = play.fight
    if economy.was_used(fight, name, "first bloodied", "encounter"):
        return
    for power, card in kit_of(fight, name).cards:
        if card.recharges_when_bloodied:
            economy.mark_used(play, name, "first bloodied")
            if economy.uses_left(fight, name, power) == 0:
                economy.tally(play, name, power.name, -1)
                play.record(Noted(key="regained", actor=name, power=power.name))
