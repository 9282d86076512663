"""Healing, surges and temporary hit points (C5, C6)."""

from collections.abc import Sequence

from rules.combat import bonuses, economy, happenings, lasting
from rules.combat.evaluation import ruled, rules_on
from rules.combat.facts import SECOND_WIND
from rules.combat.happenings import Happening
from rules.combat.situation import Act, Situation
from rules.model.effects import Modifier
from rules.model.events import Healed, Noted, Term
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.model.status import Lasting
from rules.model.terms import ActionType
from rules.play import Play

SURGE = "surge"  # how a healing is done
GUARD = Modifier(amount=2, to=("defenses",))


def heal(
    play: Play,
    name: str,
    terms: Sequence[Term],
    by: str | None = None,
    power: str | None = None,
    act: Act | None = None,
) -> None:
    """Healing counts from 0."""
    fight = play.fight
    status = fight.statuses[name]
    if not fight.is_present(name):
        return
    if "unable to heal" in fight.conditions(name):
        play.record(Noted(key="cannot_heal", actor=name))
        return
    act = act or Act(by, name, Power(name=power) if power else None)
    at = Situation(fight, name, act=act, play=play, rulings={})
    if by and power:
        terms = [*terms, *bonuses.modifier_terms(at, by, "healing given")]
        lasting.use_up(play, bonuses.modifiers(at, by, "healing given"))
    if (power and power != "regeneration") or act.how == SURGE:
        terms = [*terms, *bonuses.modifier_terms(at, name, "healing received")]
    for one in rules_on(at, name, "half healing")[:1]:
        whole = bonuses.total(tuple(terms))
        terms = [*terms, Term(why=one.at.label, amount=whole // 2 - whole, halves=True)]
    before = max(status.hp, 0)
    hp = min(fight.sheets[name].max_hp, before + max(0, sum(term.amount for term in terms)))
    if hp > 0:
        play.update(name, hp=hp, stable=False)
    play.record(
        Healed(
            target=name,
            actor=by,
            power=power,
            amount=hp - before,
            terms=tuple(terms),
            hp=hp,
            revived=status.hp <= 0 < hp,
        )
    )
    if hp > before:
        happenings.after(play, Happening("heals", act.but(amount=hp - before)))


def pay_surge(play: Play, name: str) -> bool:
    """A monster whose sheet lists no surges still has one to spend for each power that asks."""
    fight = play.fight
    sheet, surges = fight.sheets[name], fight.statuses[name].surges
    if "unable to spend surges" in fight.conditions(name):
        return False
    if surges > 0:
        play.update(name, surges=surges - 1)
        happenings.tell(play, "spends_surge", name)
    return surges > 0 or (sheet.side == "foes" and sheet.surges == 0)


def surge_term(play: Play, name: str) -> Term:
    more = bonuses.bonus(Situation(play.fight, name, play=play, rulings={}), name, "surge value")
    return Term(why="surge", amount=play.fight.sheets[name].surge_value + more)


def heal_without_surge(play: Play, name: str, by: str | None, power: str | None) -> None:
    """Surge healing on someone with none left does nothing, except wake the dying."""
    if "unable to spend surges" in play.fight.conditions(name):
        play.record(Noted(key="cannot_spend_surges", actor=name))
    elif play.fight.is_dying(name):
        heal(play, name, [Term(why="no surges left", amount=1)], by, power)
    else:
        play.record(Noted(key="out_of_surges", actor=name))


def spend_surge(play: Play, name: str, by: str | None = None, power: str | None = None) -> None:
    if pay_surge(play, name):
        act = Act(by, name, Power(name=power) if power else None, how=SURGE)
        heal(play, name, [surge_term(play, name)], by, power, act)
    else:
        heal_without_surge(play, name, by, power)


def grant_temp_hp(
    play: Play, name: str, amount: int, by: str | None = None, power: str | None = None
) -> None:
    """Of two grants, the higher is kept."""
    if ruled(Situation(play.fight, name), name, "no temporary hit points"):
        play.record(Noted(key="cannot_heal", actor=name))
    elif play.fight.is_present(name):
        held = max(play.fight.statuses[name].temp_hp, amount)
        play.update(name, temp_hp=held)
        report = Healed(target=name, actor=by, power=power, amount=amount, hp=held, temporary=True)
        play.record(report)


def catch_breath(play: Play, name: str, cost: ActionType) -> None:
    fight = play.fight
    status = fight.statuses[name]
    if fight.sheets[name].side == "foes":
        play.forbid(Refusal(key="heroes_only", rule="C6", actor=name))
    if "unable to spend surges" in fight.conditions(name):
        play.forbid(Refusal(key="cannot", rule="C9", actor=name, word="unable to spend surges"))
    if "dominated" in fight.conditions(name) and cost != "none":
        play.forbid(Refusal(key="dominated", rule="C9", actor=name))
    if SECOND_WIND in status.spent:
        play.forbid(
            Refusal(key="power_spent", rule="C6", actor=name, power=SECOND_WIND, word="a short")
        )
    if status.surges == 0:
        play.forbid(Refusal(key="no_surges", rule="C6", actor=name))
    economy.spend(play, name, cost)
    economy.tally(play, name, SECOND_WIND)
    economy.remember(play, name, f"used {SECOND_WIND.casefold()}")
    spend_surge(play, name, name, SECOND_WIND)
    guard(play, name, SECOND_WIND)
    happenings.tell(play, "second_wind", name)


def guard(play: Play, name: str, label: str) -> None:
    if not play.fight.clock.over:
        effect = Lasting(id=0, target=name, riders=(GUARD,), source=name, power=label, whose=name)
        lasting.impose(play, effect.but(until="start of next turn"))
