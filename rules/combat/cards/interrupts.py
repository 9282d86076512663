"""Clauses that change their own trigger, while it is still under way."""

from dataclasses import replace

from rules.combat import bonuses
from rules.combat.cards import attacks, clauses
from rules.combat.cards.clauses import Now, apply, befall
from rules.combat.evaluation import amount, applying, meets, number
from rules.combat.happenings import Happening, Throw
from rules.combat.situation import Act
from rules.combat.strikes.real_dice import D20, beat
from rules.model.effects import (
    Afterwards,
    Boost,
    ExtraDamage,
    Redirect,
    Soften,
    Survive,
    Sway,
    Types,
)
from rules.model.events import LeftToDm, Noted, Term
from rules.model.expressions import Deed, DiceSum
from rules.model.questions import RollRequest
from rules.notation import in_english


@apply.register
def _sway(clause: Sway, now: Now) -> None:
    play, casting, happening = now.play, now.casting, now.casting.happening
    if not meets(now.at, clause.only_if):
        return
    power, change = casting.power.name, number(now.at, clause.amount)
    own = now.at.but(act=casting.act(play.fight, now.target))
    further = bonuses.modifier_terms(own, casting.user, "swayed rolls")
    if happening and (throw := happening.throw):
        roller, first = happening.act.doer or casting.user, replace(throw)
        if clause.skill:
            throw.bonus = bonuses.skill_bonus(play.fight, roller, clause.skill)
        throw.bonus += change + bonuses.total(further)
        if clause.reroll:
            if throw.die is not None:
                play.record(Noted(key="rerolled", actor=roller, power=power, number=throw.die))
            request = RollRequest(
                key="roll_again", actor=roller, power=power, word=f"d{D20}", d20s=1
            )
            throw.die, succeeds = beat(play, request, casting.cup, throw.bonus, throw.needed)
            throw.decreed = succeeds if throw.die is None else None
            if clause.keeps_better and _total(first) > _total(throw) and not throw.decreed:
                throw.die, throw.bonus, throw.decreed = first.die, first.bonus, first.decreed
        throw.decreed = clause.outcome != "miss" if clause.outcome else throw.decreed
    elif happening and (swing := happening.swing) and not swing.settled:
        if change:
            swing.terms.append(Term(why=power, amount=change))
        swing.terms += further
        if clause.reroll:
            die = swing.die
            attacks.reroll(play, swing, casting.cup, power)
            if clause.keeps_better and die and swing.die:
                swing.die = max(die, swing.die)
        swing.decreed = clause.outcome or swing.decreed
    else:
        _too_late(now)


def _total(throw: Throw) -> int:
    return (throw.die or 0) + throw.bonus


@apply.register
def _afterwards(clause: Afterwards, now: Now) -> None:
    """Used by hand, it has no attack to wait for, so the DM has it."""
    play, casting, happening = now.play, now.casting, now.casting.happening
    if not meets(now.at, clause.only_if):
        return
    if happening is None or happening.swing is None:
        text = in_english(clause)
        play.record(LeftToDm(actor=casting.user, power=casting.power.name, text=text))
        return

    def sequel(attack: Act) -> None:
        later = replace(casting, happening=Happening("attacks", attack))
        with play.nested():
            play.attempt(lambda: clauses.run(play, later, clause.then, now.target))

    happening.swing.sequels.append(sequel)


@apply.register
def _soften(clause: Soften, now: Now) -> None:
    happening = now.casting.happening
    if not meets(now.at, clause.only_if):
        return
    if happening is None:
        _too_late(now)
        return
    relief = clause.amount if isinstance(clause.amount, str) else number(now.at, clause.amount)
    (happening.blow or happening.swing or happening).softeners.append(
        (now.casting.power.name, relief)
    )


@apply.register
def _boost(clause: Boost, now: Now) -> None:
    happening, power = now.casting.happening, now.casting.power.name
    if not meets(now.at, clause.only_if):
        return
    if happening and happening.blow:
        happening.blow.add(number(now.at, clause.amount, "damage"), clause.types, power)
    elif happening and happening.swing and not happening.swing.settled:
        dice = amount(now.at, clause.amount)
        if happening.event == "crits":  # what only a critical hit deals is rolled (C3)
            dice = DiceSum(bonus=number(now.at, dice, "damage"))
        happening.swing.boosts += [(power, dice, clause.types), *_on_top(now)]
    else:
        _too_late(now)


def _on_top(now: Now) -> list[tuple[str, DiceSum, Types]]:
    """What a feat adds to this power by its name."""
    casting = now.casting
    own = now.at.but(act=casting.act(now.play.fight, now.target))
    named = Deed(what="power", words=(casting.power.name.casefold(),))
    return [
        (one.at.label, amount(one.at, one.rider.amount), one.rider.types)
        for one in applying(own, casting.user, ExtraDamage)
        if named in one.rider.only_if
    ]


@befall.register
def _redirect(clause: Redirect, now: Now) -> None:
    happening, name = now.casting.happening, now.recipient
    if happening and happening.blow:
        happening.blow.target = name
    elif happening and happening.swing and not happening.swing.settled:
        happening.swing.turn_on(name)
    else:
        _too_late(now)
        return
    _note_redirection(now, happening)


def _note_redirection(now: Now, happening: Happening) -> None:
    spared = (happening.act.victim,) if happening.act.victim else ()
    now.play.record(
        Noted(key="redirected", actor=now.recipient, targets=spared, power=now.casting.power.name)
    )


@apply.register
def _survive(clause: Survive, now: Now) -> None:
    happening = now.casting.happening
    if not meets(now.at, clause.only_if):
        return
    if happening and happening.blow:
        happening.blow.survival = now.casting.power.name, clause.but(hp=number(now.at, clause.hp))
    else:
        _too_late(now)


def _too_late(now: Now) -> None:
    casting = now.casting
    now.play.record(Noted(key="nothing_to_change", actor=casting.user, power=casting.power.name))
