"""Damage: resisting it, taking it, and dropping (C5, C6)."""

from math import inf
from typing import Literal

from rules.combat import bonuses, economy, facts, happenings, lasting
from rules.combat.evaluation import applying, conditions_toward, number, ruled, rules_on
from rules.combat.happenings import Blow, Cause, Happening
from rules.combat.situation import Act, Situation
from rules.house_rules import battlefield
from rules.kit import roster_of
from rules.model.changes import LastingChanged, ZoneChanged
from rules.model.effects import (
    ELEMENTS,
    Afflicted,
    Fell,
    Heal,
    Immunity,
    Resistance,
    Shrug,
    Survive,
    Token,
    Types,
    Watch,
)
from rules.model.events import Damaged, Noted, Term
from rules.model.expressions import BEARER, Moment, Trigger
from rules.model.fight import Fight
from rules.model.status import Fate, Lasting
from rules.model.terms import ATTACK_TYPES
from rules.play import Play

Result = Literal["bloodied", "dying", "dead", "knocked out"]
Table = dict[str, float]
OBJECT_IMMUNITIES = ("necrotic", "poison", "psychic")
PETRIFIED_RESISTANCE = 20
RISING = "rising again"  # the token of one who lies at 0 hit points, and is not done for
SPIRIT_STANDS, SPIRIT_BACKLASH = 10, 5  # damage, with half the level on top of each
LARGEST_FIGHT_REMEMBERED = 100  # creatures; in a greater crowd, a copy for each death is too slow


def hurt(play: Play, target: str, amount: int, types: Types, cause: Cause, dice: str = "") -> None:
    """Damage that nobody deals."""
    blow = Blow(target, cause, Act(is_ongoing=cause == "ongoing"), dice=dice)
    blow.add(amount, types)
    deal(play, blow)


def deal(play: Play, blow: Blow) -> int:
    """Gives the damage that was taken."""
    fight = play.fight
    if not fight.is_present(blow.target):
        return 0
    if blow.cause == "miss" and fight.sheets[blow.target].rank == "minion":
        return 0
    if not (fight.is_creature(blow.target) or fight.sheets[blow.target].trap):
        return _disperse(play, blow)
    since = blow.since if blow.since is not None else fight.last_id

    def happening(event: Moment, amount: int) -> Happening:
        act = blow.act.but(victim=blow.target, types=blow.types, amount=amount)
        return Happening(event, act, blow.swing, blow, since=since)

    if amount := _taken(play, blow)[0]:
        happenings.before(play, happening("damages", amount))
        amount = _taken(play, blow)[0] if fight.is_present(blow.target) else 0
        if fight.is_up(blow.target) and _result(fight, blow, amount) not in (None, "bloodied"):
            happenings.before(play, happening("drops", amount))
    target = blow.target
    if not fight.is_present(target):
        return 0
    was_up, was_bloodied = fight.is_up(target), fight.is_bloodied(target)
    if (taken := _suffer(play, blow)) == 0:
        return 0
    lasting.relieve(play, target, "asleep")
    happenings.after(play, happening("damages", taken))
    if not was_bloodied and fight.is_up(target) and fight.is_bloodied(target):
        happenings.after(play, happening("bloodies", taken))
    if was_up and not fight.is_up(target):
        if blow.act.doer and fight.are_enemies(blow.act.doer, target):
            economy.remember(play, blow.act.doer, "felled an enemy")
        happenings.after(play, happening("drops", taken))
        _hurt_its_owner(play, target)
    return taken


def is_rising(fight: Fight, name: str) -> bool:
    return fight.is_dying(name) and bool(facts.tokens(fight, name, RISING))


def dismiss_the_unbound(play: Play) -> None:
    """What was summoned goes when its power ends, or its owner does."""
    fight = play.fight
    for name in roster_of(fight).owned:
        sheet = fight.sheets[name]
        is_bound = facts.tokens(fight, name, lasting.BOND) and fight.is_present(sheet.owner or name)
        is_bound = is_bound and (sheet.form != "spirit" or fight.is_up(sheet.owner or name))
        if fight.is_present(name) and sheet.form != "beast" and not is_bound:
            play.record(Noted(key="vanished", actor=name))
            take_out(play, name, "removed")


def _disperse(play: Play, blow: Blow) -> int:
    """Only one great blow harms a spirit, and nothing harms a conjuration."""
    sheet = play.fight.sheets[blow.target]
    amount = _taken(play, blow)[0]
    if sheet.form != "spirit" or amount < SPIRIT_STANDS + sheet.level // 2:
        play.record(Noted(key="unharmed", actor=blow.target, number=amount))
        return 0
    play.record(Noted(key="vanished", actor=blow.target))
    take_out(play, blow.target, "removed")
    hurt(play, sheet.owner or blow.target, SPIRIT_BACKLASH + sheet.level // 2, (), "effect")
    return amount


def _hurt_its_owner(play: Play, name: str) -> None:
    """A summoned creature that drops costs a surge, or failing that half the bloodied value."""
    sheet = play.fight.sheets[name]
    if sheet.form != "summoned" or sheet.owner is None:
        return
    if surges := play.fight.statuses[sheet.owner].surges:
        play.update(sheet.owner, surges=surges - 1)
        play.record(Noted(key="surges_lost", actor=sheet.owner, number=1))
    else:
        hurt(play, sheet.owner, play.fight.sheets[sheet.owner].bloodied_value // 2, (), "effect")


def take_out(play: Play, name: str, fate: Fate) -> None:
    """A creature dies or leaves. Its place in the order stays, to time its effects (C8)."""
    if len(play.fight.sheets) <= LARGEST_FIGHT_REMEMBERED:
        play.last_seen[name] = play.fight.copy()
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
    if dies or _dies_at_zero(fight, name):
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
    amount, terms = _taken(play, blow)
    result = _result(fight, blow, amount)
    absorbed = min(amount, status.temp_hp)
    shares = tuple(Term(why=" and ".join(types), amount=n) for types, n in blow.parts.items() if n)
    hp = status.hp - amount + absorbed
    if result in ("dead", "knocked out") or is_rising(fight, target):
        hp = 0
    survival = blow.survival if result not in (None, "bloodied") else None
    if survival:
        hp = 0 if survival[1].rises else number(Situation(fight, target), survival[1].hp)
        result = "dying" if survival[1].rises else None
    play.update(
        target, hp=hp, temp_hp=status.temp_hp - absorbed, stable=status.stable and not amount
    )
    play.record(
        Damaged(
            target=target,
            actor=blow.act.doer,
            power=blow.act.power.name if blow.act.power else None,
            cause=blow.cause,
            dice=blow.dice,
            rolled=blow.rolled,
            terms=tuple(terms),
            amount=amount,
            types=blow.types,
            shares=shares if len(shares) > 1 else (),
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
    if survival:
        _survive(play, target, *survival)
    return amount


def _survive(play: Play, name: str, power: str, terms: Survive) -> None:
    if not terms.rises:
        play.record(
            Noted(key="survives", actor=name, power=power, number=play.fight.statuses[name].hp)
        )
        return
    wakes = Watch(
        triggers=(Trigger(event="starts_turn", doer=BEARER),),
        then=(Shrug(who=BEARER, what=(RISING,)), Heal(who=BEARER, amount=terms.hp)),
    )
    killed = Trigger(event="damages", victim=BEARER, only_if=terms.killed_by)
    dies = Watch(triggers=(killed,), then=(Fell(who=BEARER, dies=True),))
    riders = (Token(name=RISING), wakes, dies) if terms.killed_by else (Token(name=RISING), wakes)
    waiting = Lasting(
        id=play.fight.last_id + 1, target=name, riders=riders, source=name, power=power
    )
    play.record(LastingChanged(lasting=waiting))
    play.record(Noted(key="will_rise", actor=name, power=power))


def _dies_at_zero(fight: Fight, name: str) -> bool:
    sheet = fight.sheets[name]
    return sheet.side == "foes" or sheet.rank == "minion" or sheet.form == "summoned"


def _result(fight: Fight, blow: Blow, amount: int) -> Result | None:
    sheet, status = fight.sheets[blow.target], fight.statuses[blow.target]
    if is_rising(fight, blow.target):
        return None
    hp = status.hp - max(0, amount - status.temp_hp)
    if blow.swing and blow.swing.coup_de_grace and amount >= max(sheet.bloodied_value, 1):
        return "dead"
    if hp > 0:
        return "bloodied" if hp <= sheet.bloodied_value < status.hp else None
    if _dies_at_zero(fight, blow.target):
        return "knocked out" if blow.knock_out else "dead"
    if hp <= -sheet.bloodied_value:
        return "dead"
    return "dying" if status.hp > 0 else None


def _taken(play: Play, blow: Blow) -> tuple[int, list[Term]]:
    """What gets through, and each step of the sum. Halving comes last."""
    fight, target = play.fight, blow.target
    act = blow.act.but(victim=target, types=blow.types)
    at = Situation(fight, target, act.doer, act, play=play, rulings=blow.rulings)
    terms = blow.terms + _resisted(at, blow)
    if blow.irreducible:
        terms = [term for term in terms if term.amount > 0]
        return blow.rolled + bonuses.total(terms), terms
    amount = blow.rolled + bonuses.total(terms)
    halvings = [*blow.halvings, *(one.at.label for one in rules_on(at, target, "half damage"))]
    if act.is_attack and act.doer in fight.lastings:
        halvings += [one.at.label for one in rules_on(at, act.doer, "deals half damage")]
    if (attack_type := ATTACK_TYPES.get(act.shape)) in fight.sheets[target].half_damage_from:
        halvings.append(f"half from {attack_type} attacks")
    for power, relief in blow.softeners:
        if relief == "half":
            halvings.append(power)
        else:
            terms.append(
                Term(why=power, amount=-(amount if relief == "all" else min(amount, relief)))
            )
            amount += terms[-1].amount
    insubstantial = bool(conditions_toward(at, target, ("insubstantial",)))
    if insubstantial and act.doer:
        insubstantial = "insubstantial" not in ruled(at, act.doer, "ignores")
    for why in halvings + ["insubstantial"] * insubstantial:
        terms.append(Term(why=why, amount=amount // 2 - amount, halves=True))
        amount //= 2
    return amount, terms


def _resisted(at: Situation, blow: Blow) -> list[Term]:
    """Two types in one part meet the weaker resistance, and the worse vulnerability.

    What covers every type counts once for the whole blow.
    """
    resist, vulnerable = _tolerances(at)
    attack_type = ATTACK_TYPES.get(at.act.shape)
    blanket = max(resist.get(kind, 0) for kind in ("all", attack_type or "all"))
    any_type = vulnerable.get("all", 0)
    by_attack = vulnerable.get(attack_type, 0) if attack_type else 0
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
    return any(kind in table for table in _tolerances(Situation(fight, name)) for kind in types)


def adaptable(fight: Fight, name: str, types: Types) -> Types:
    """Those of these that its variable resistance can pick."""
    _, vulnerable = _tolerances(Situation(fight, name))
    return tuple(kind for kind in types if kind in ELEMENTS and not vulnerable.get(kind))


def _tolerances(at: Situation) -> tuple[Table, Table]:
    """The user's resistances, in which an immunity is infinite, and its vulnerabilities."""
    fight, name = at.fight, at.user
    sheet = fight.sheets[name]
    immune = (
        *sheet.immune,
        *(OBJECT_IMMUNITIES if sheet.trap else ()),
        *(kind for one in applying(at, name, Immunity) for kind in one.rider.to),
    )
    stripped = ruled(at, name, "no immunity") if immune else set()
    stripped |= ruled(at, at.act.doer, "ignores immunity") if immune and at.act.doer else set()
    resist: Table = {**sheet.resist, **{kind: inf for kind in immune if kind not in stripped}}
    vulnerable: Table = dict(sheet.vulnerable)
    lost = set()
    for rider, its_own, _, _ in applying(at, name, Resistance):
        table = vulnerable if rider.vulnerable else resist
        table[rider.type] = max(table.get(rider.type, 0), number(its_own, rider.amount))
        lost |= {rider.type} if rider.lost else set()
    if resist and at.act.doer and (ignored := ruled(at, at.act.doer, "ignores resistance")):
        lost |= ignored - {""} or {"all"}
    resist = {kind: n for kind, n in resist.items() if n == inf or not lost & {kind, "all"}}
    if "petrified" in fight.conditions(name):
        resist["all"] = max(resist.get("all", 0), PETRIFIED_RESISTANCE)
    return resist, vulnerable
