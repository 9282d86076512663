"""The clauses that call for a roll of the core's own: a skill check, an escape, initiative."""

from rules.combat.cards import imposing
from rules.combat.cards.clauses import Now, befall
from rules.combat.evaluation import number
from rules.combat.rounds import initiative
from rules.combat.verbs import checks, grabs, wiles
from rules.model.actions import Check
from rules.model.effects import Hasten, Modifier, SkillCheck
from rules.model.events import Checked, Noted


@befall.register
def _check(clause: SkillCheck, now: Now) -> None:
    play, casting, name, skill = now.play, now.casting, now.recipient, clause.skill
    told = None if casting.card.attack or name != casting.user else casting.wishes.told
    bonus, start = number(now.at, clause.bonus), len(play.events)
    dc = None if clause.dc is None or casting.targets[1:] else number(now.at, clause.dc)
    help_given = (Modifier(amount=bonus, to=("checks",)),) if bonus else ()
    with imposing.for_now(now, name, help_given), play.nested(gratis=name):
        if skill is None:
            if grabs.holds_on(play.fight, name):
                play.attempt(lambda: grabs.escape(play, name, told))
        elif skill != "perception" or not wiles.attempt(
            play, name, Check(actor=name, skill=skill, told=told)
        ):
            checks.roll_check(play, name, skill, dc, (), told)
    for check in (one for one in play.events[start:] if isinstance(one, Checked)):
        called = (check.dc or 0) * bool(check.succeeded)
        casting.check = called if check.die is None else check.die + check.bonus


@befall.register
def _hasten(clause: Hasten, now: Now) -> None:
    play, name = now.play, now.recipient
    slot = next((one for one in play.fight.clock.order if one.name == name), None)
    if slot:
        count = slot.count + number(now.at, clause.amount)
        initiative.recount(play, {name: count})
        power = now.casting.power.name
        play.record(Noted(key="initiative_changed", actor=name, power=power, number=count))
