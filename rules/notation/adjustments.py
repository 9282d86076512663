"""Fits "against a prone target", "before the attack" and the like to the clause they qualify."""

from dataclasses import replace

from rules.model import effects as fx
from rules.model.effects import TARGET, USER, Clause, Proviso, Rider, Who
from rules.notation.phrases import Deed, Frame, Noun, Phrase, UnreadableError, require
from rules.notation.voice import Cast, Voice

_ALWAYS_USED = {"facts", "ongoing_facts", "instead"}
_RIDERS_USE = _ALWAYS_USED | {"span", "inside", "until_attack", "until_reused"}
_FOLLOWING = ("to target", USER, TARGET)


def as_extra_damage(phrase: Phrase, frame: Frame, cast: Cast, voice: Voice) -> tuple[Phrase, Cast]:
    """ "You deal 1d6 extra damage" is a rider if it lasts, and otherwise part of this blow."""
    deed = phrase.deed
    if not (deed.dealt and deed.extra and (voice.standing or frame.span or frame.once_per)):
        return phrase, cast
    (damage,) = deed.clauses
    assert isinstance(damage, fx.Damage)
    only_if = _of_opponent(deed.on, voice) if deed.on else ()
    rider = fx.ExtraDamage(amount=damage.amount, types=damage.types, only_if=only_if)
    dealer = cast.subject or USER
    return replace(phrase, deed=Deed(riders=(rider,))), Cast(dealer, dealer)


def adjust_clause(clause: Clause, deed: Deed, frame: Frame, who: Who, voice: Voice) -> Clause:
    said = frame.said() - _ALWAYS_USED
    is_compelled = voice.hostile and who.role in ("target", "triggering") and who.side != "ally"
    if isinstance(clause, fx.Damage):
        require(not (who.side == "ally" and who.around == "target"))  # whose allies?
        require(said <= {"against", "attack_provisos"})
        victim = frame.against or (deed.on if deed.on and who == TARGET else None)
        victim = victim if frame.against or (victim and victim.only_if) else None
        require(victim or not (deed.on and deed.on.only_if) or who.only_if)
        require(victim is None or voice.target == TARGET)
        return clause.but(only_if=_of_victim(victim) + frame.attack_provisos)
    if isinstance(clause, fx.Movement):
        require(said <= {"timing", "unprovoking"})
        moved = clause.but(when=frame.timing or "after", provokes=not frame.unprovoking)
        if is_compelled:
            return _driven(moved)
        require(not moved.heading or (moved.heading, who, voice.target) == _FOLLOWING)
        return moved
    if isinstance(clause, fx.FurtherAttack):
        require(who.role == "user" or all("basic" in power for power in clause.powers))
        if is_compelled:
            require(said <= {"against", "adjustment", "at_nearest_ally"})
            return _turned(_adjusted(clause, frame), frame)
        require(said <= {"against", "adjustment", "each_different", "spread"})
        return _aimed(_adjusted(clause, frame), frame, who, voice)
    if isinstance(clause, fx.SavingThrow) and frame.adjustment:
        require(said == {"adjustment"} and not frame.adjustment[1])
        return clause.but(bonus=frame.adjustment[0])
    require(not said and (who in (TARGET, USER) or not isinstance(clause, fx.HalfDamage)))
    require(
        voice.triggered
        or not isinstance(clause, fx.Sway | fx.Soften)
        or getattr(clause, "reroll", False)
    )
    return clause


def adjust_rider(rider: Rider, frame: Frame, borne: tuple[Proviso, ...], voice: Voice) -> Rider:
    said = frame.said() - _RIDERS_USE
    if isinstance(rider, fx.Modifier):
        require(said <= {"against", "attack_provisos"})
        only_if = rider.only_if + borne + frame.attack_provisos
        if frame.against and not frame.against.is_group and frame.against.is_bare:
            require(not voice.standing and (frame.against.points != "it" or not voice.it))
            is_user = frame.against.points == "user"
            return rider.but(only_if=only_if, against_target=True, against_user=is_user)
        opponent = _of_opponent(frame.against, voice) if frame.against else ()
        return rider.but(only_if=only_if + opponent)
    if isinstance(rider, fx.ExtraDamage):
        require(said <= {"against", "attack_provisos", "once_per"})
        opponent = _of_opponent(frame.against, voice) if frame.against else ()
        only_if = rider.only_if + borne + opponent + frame.attack_provisos
        return rider.but(only_if=only_if, once_per=frame.once_per)
    if isinstance(rider, fx.Regeneration) and borne:
        require(not said and borne == (Proviso(check="bloodied", who="user"),))
        return rider.but(while_bloodied=True)
    require(not borne)
    if isinstance(rider, fx.Afflicted) and rider.condition == "grabbed":
        require(said <= {"escape_dc"})
        return rider.but(escape_dc=frame.escape_dc)
    require(not said)
    return rider


def _of_victim(noun: Noun | None) -> tuple[Proviso, ...]:
    if noun is None:
        return ()
    require(replace(noun, only_if=()).is_bare and noun.points != "user" and noun.side != "ally")
    require(noun.only_if or not noun.is_group)
    return noun.only_if


def _of_opponent(noun: Noun, voice: Voice) -> tuple[Proviso, ...]:
    """Whoever the bearer may face. "The target", of a power, is one creature in particular."""
    require(noun.only_if or noun.is_group or voice.standing)
    require(noun.points != "user" and noun.side != "ally" and not (noun.or_user or noun.other))
    if noun.around:
        require(noun.around in ("user", "it") and noun.within == 1)
        return (*noun.only_if, Proviso(check="adjacent"))
    return noun.only_if


def _driven(move: fx.Movement) -> Clause:
    """A foe moves only as its attacker has it move."""
    if move.how == "teleport" and isinstance(move.squares, int) and not move.heading:
        return fx.Force(how="slide", squares=move.squares, teleports=True)
    require(move.heading == "from user")
    return move


def _turned(attack: fx.FurtherAttack, frame: Frame) -> Clause:
    """A foe is only ever made to attack its own side."""
    require(attack.powers in (("basic",), ("melee basic",), ("ranged basic",)))
    if frame.at_nearest_ally:
        return attack.but(against="nearest ally")
    noun = frame.against
    if noun is None:
        raise UnreadableError
    require(noun.points == "one" and not noun.only_if and noun.within in (None, 1))
    require(noun.around in (None, "user", "it"))
    return attack.but(against="ally", powers=("melee basic",) if noun.within else attack.powers)


def _adjusted(attack: fx.FurtherAttack, frame: Frame) -> fx.FurtherAttack:
    if not frame.adjustment:
        return attack
    amount, stats = frame.adjustment
    require(set(stats) <= {"attack", "damage"})
    return attack.but(
        bonus=amount if "attack" in stats or not stats else 0,
        damage_bonus=amount if "damage" in stats else 0,
    )


def _aimed(attack: fx.FurtherAttack, frame: Frame, who: Who, voice: Voice) -> Clause:
    noun = frame.against
    if frame.spread:
        require(len(attack.powers) in (1, frame.spread))
        attack = attack.but(powers=(attack.powers * frame.spread)[: frame.spread])
    if frame.each_different or frame.spread:
        require(noun is None and len(attack.powers) > 1)
        return attack.but(against="different")
    if noun is None:
        return attack
    if noun.points == "each" and who == USER and noun.side == "enemy" and not noun.only_if:
        is_near = noun.within == 1 and noun.around in ("user", "it")
        require(len(attack.powers) == 1 and not noun.other and (is_near or noun.is_bare))
        return attack.but(against="each adjacent" if is_near else "each")
    require(replace(noun, other=False).is_bare and noun.side != "ally")
    require(noun.points not in ("user", "each"))
    if noun.other:
        return attack.but(against="other" if len(attack.powers) == 1 else "different")
    if noun.points == "one":
        require(len(attack.powers) == 1)
        return attack
    if voice.triggered and (noun.points == "triggering" or voice.target != TARGET):
        return attack.but(against="triggering")
    require(voice.target == TARGET or (who == USER and len(attack.powers) > 1))
    return attack.but(against="target")
