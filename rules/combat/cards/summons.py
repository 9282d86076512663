"""Summoned creatures, conjurations, spirits and beasts: creatures with fewer rights (C13)."""

from rules.combat import facts, lasting, movement, regions
from rules.combat.cards import imposing
from rules.combat.cards.clauses import Now, apply, befall
from rules.combat.evaluation import meets, number
from rules.combat.strikes import harm
from rules.house_rules import battlefield
from rules.model.actions import Relate, Spawn
from rules.model.changes import FootingChanged, SheetChanged, StatusChanged
from rules.model.effects import Dismiss, Impose, Option, Summon, Token
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.footing import Footing
from rules.model.sheet import Power, Sheet
from rules.model.status import Status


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


@befall.register
def _dismiss(clause: Dismiss, now: Now) -> None:
    now.play.record(Noted(key="vanished", actor=now.recipient))
    harm.take_out(now.play, now.recipient, "removed")


def _sheet(clause: Summon, now: Now) -> Sheet:
    casting, fight = now.casting, now.play.fight
    owner = fight.sheets[casting.user]
    hp = owner.bloodied_value if clause.hp is None else number(now.at, clause.hp)
    commands = [rider for rider in clause.riders if isinstance(rider, Option)]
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
