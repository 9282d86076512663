"""Summoned creatures, conjurations, spirits and beasts: creatures with fewer rights (C13)."""

from functools import partial

from rules.capacity import can_act
from rules.combat import economy, facts, lasting, movement, regions
from rules.combat.bearing import Borne, borne
from rules.combat.cards import imposing, using
from rules.combat.cards.casting import Casting
from rules.combat.cards.clauses import Now, apply, befall, run
from rules.combat.cards.using import COMMANDED
from rules.combat.evaluation import meets, number
from rules.combat.situation import Situation
from rules.combat.strikes import harm
from rules.house_rules import battlefield
from rules.model.actions import Relate, Spawn
from rules.model.changes import FootingChanged, SheetChanged, StatusChanged
from rules.model.effects import Clauses, Dismiss, Impose, Option, Summon, Token
from rules.model.events import Noted, Used
from rules.model.fight import Fight
from rules.model.footing import Footing
from rules.model.sheet import Power, Sheet
from rules.model.status import Status
from rules.play import Play


@apply.register
def _summon(clause: Summon, now: Now) -> None:
    play, casting = now.play, now.casting
    fight, user, power = play.fight, casting.user, casting.power.name
    if not (fight.is_present(user) and meets(now.at, clause.only_if)):
        return
    for earlier in facts.owned_by(fight, user):
        is_one_of_a_kind = (
            clause.form in ("spirit", "beast") and fight.sheets[earlier].form == clause.form
        )
        if is_one_of_a_kind or (
            casting.power.usage == "at-will" and earlier in facts.made_by(fight, user, power)
        ):
            harm.take_out(play, earlier, "removed")
    sheet = _sheet(clause, now)
    name, owner = sheet.name, fight.statuses[user]
    play.record(SheetChanged(sheet=sheet))
    status = Status(hp=sheet.max_hp, automatic=owner.automatic, own_dice=owner.own_dice)
    play.record(StatusChanged(name=name, status=status))
    play.record(FootingChanged(name=name, footing=Footing()))
    beside = next(filter(fight.is_present, (*casting.wishes.to, *casting.targets)), user)
    band = casting.wishes.band or fight.footings[beside].band
    battlefield(fight).admit(play, name, Spawn(like=sheet.kind, band=band, beside=beside))
    if band == fight.footings[beside].band:
        movement.place(play, Relate(do="adjacent", actor=user, targets=(name,), others=(beside,)))
    play.record(Noted(key="summoned", actor=user, targets=(name,), others=(beside,), power=power))
    bond = Impose(riders=(Token(name=lasting.BOND), *clause.riders), duration=clause.duration)
    imposing.impose(bond, Now(play, casting, name, recipient=name))
    casting.origin = name
    regions.refresh(play)
    commands = [one for one in _options(fight, name) if one.rider.action in economy.LADDER]
    if clause.strikes_at_once and commands and fight.enemies(user):
        with play.nested(gratis=user):
            play.attempt(partial(using.take_option, play, user, commands[0], casting.wishes))


def follow_instincts(play: Play, owner: str) -> None:
    """A summoned creature that was given no command in this turn may act by itself."""
    fight = play.fight
    for name in facts.owned_by(fight, owner):
        was_told = any(
            economy.was_used(fight, name, one, "turn") for one in (COMMANDED, facts.MOVED)
        )
        for rider, at, effect, _ in () if was_told else _options(fight, name):
            if rider.action == "none" and can_act(fight, name) and fight.enemies(name):
                casting = Casting.of_effect(at)
                casting.effect, casting.targets = effect, ()
                with play.nested():
                    play.attempt(partial(_follow, play, casting, rider.then))


def _follow(play: Play, casting: Casting, line: Clauses) -> None:
    start = len(play.events)
    run(play, casting, line, None)
    attacks = [
        (at, one) for at, one in enumerate(play.events[start:], start) if one.kind == "attack"
    ]
    for at, attack in attacks[:1]:  # it is told as a command would be
        used = Used(actor=casting.user, power=casting.power.name, targets=(attack.target,))
        play.events.insert(at, used.but(shape="melee", occasion="trigger", through=casting.origin))


def _options(fight: Fight, name: str) -> list[Borne]:
    return list(borne(Situation(fight, name), name, Option))


@befall.register
def _dismiss(clause: Dismiss, now: Now) -> None:
    now.play.record(Noted(key="vanished", actor=now.recipient))
    harm.take_out(now.play, now.recipient, "removed")


def _sheet(clause: Summon, now: Now) -> Sheet:
    casting, fight = now.casting, now.play.fight
    owner = fight.sheets[casting.user]
    hp = owner.bloodied_value if clause.hp is None else number(now.at, clause.hp)
    commands = [
        rider for rider in clause.riders if isinstance(rider, Option) and rider.action != "none"
    ]
    # It has its owner's power by name, so that "the sphere attacks" has something to mean.
    powers = [Power(name=casting.power.name, action=one.action, basic=True) for one in commands[:1]]
    return Sheet(
        name=_free_name(fight, clause.name, owner.name),
        kind=_titled(clause.name),
        side=owner.side,
        pronouns="it",
        level=owner.level,
        size=clause.size,
        max_hp=max(hp, 1),
        defenses=owner.defenses,
        speed=number(now.at, clause.speed)
        or clause.fly
        or (owner.speed if clause.form != "conjuration" else 0),
        fly=clause.fly,
        powers=tuple(powers),
        owner=owner.name,
        form=clause.form,
    )


def _titled(name: str) -> str:
    return " ".join(word if word in ("of", "the") else word.capitalize() for word in name.split())


def _free_name(fight: Fight, called: str, owner: str) -> str:
    """One that has gone gives its name to the next."""
    plain = _titled(called)
    names = (plain, *(f"{plain} {number}" for number in range(2, len(fight.sheets) + 3)))
    return next(
        name
        for name in names
        if name not in fight.sheets
        or (fight.sheets[name].owner == owner and not fight.is_present(name))
    )
