"""What is on no card: plain dice, attacks from nowhere, small deeds, favours and treasure."""

import re

from rules import hindsight, xp
from rules.combat import economy, lasting
from rules.combat.cards import attacks, clauses
from rules.combat.cards.casting import Casting
from rules.combat.rounds import arrivals
from rules.combat.strikes import harm
from rules.combat.strikes.real_dice import Cup
from rules.combat.verbs import rulings
from rules.dice import ASIDE
from rules.house_rules import battlefield
from rules.kit import card_of
from rules.model import actions
from rules.model.card import Card, Targeting
from rules.model.changes import ClockChanged, LootChanged
from rules.model.effects import Afflicted, AttackLine, Clauses, Damage, Duration, Impose, Watch
from rules.model.encounter import Entrant
from rules.model.events import Noted
from rules.model.expressions import TARGET, Reach
from rules.model.questions import Refusal
from rules.model.sheet import Power, Sheet
from rules.model.status import Share
from rules.play import Play, RefusedError

NOTHING_NAMED = "Something"
MOST_FACES_SHOWN = 12
LARGEST_AWARD = 10**8
# It catches whom the DM names, wherever they are, with one damage roll.
FROM_NOWHERE = Card(reach=Reach(shape="close burst"), targeting=Targeting(most=None))


def roll(play: Play, action: actions.Roll) -> None:
    dice, clock = rulings.dice_of(action.dice), play.fight.clock
    play.record(ClockChanged(clock=clock.but(plain_rolls=clock.plain_rolls + 1)))
    aside = f"{ASIDE} {clock.plain_rolls}"
    faces = [play.roll(sides, "plain", aside) for count, sides in dice.dice for _ in range(count)]
    is_a_sum = 1 < len(faces) + bool(dice.bonus) <= MOST_FACES_SHOWN
    working = "+".join(map(str, faces)) + (f"{dice.bonus:+}" if dice.bonus else "")
    note = Noted(key="rolled_in_secret") if action.secret else Noted(key="rolled")
    words = f"{dice} → {working}" if is_a_sum else str(dice)
    play.record(note.but(word=words, number=sum(faces) + dice.bonus))


def small_deed(play: Play, name: str, action: actions.SmallDeed) -> None:
    economy.spend(play, name, "minor")
    play.record(Noted(key="small_deed", actor=name))


def strike(play: Play, action: actions.Strike) -> None:
    """Unless the source is a creature in the fight, it stands in as one for this attack."""
    fight = play.fight
    if not action.targets:
        raise RefusedError(Refusal(key="nobody_named", final=True))
    targets = rulings.subjects(fight, action)
    victim = fight.sheets[targets[0]]
    usual = victim.level + (5 if action.defense == "ac" else 3)
    line = AttackLine(bonus=usual if action.bonus is None else action.bonus, defense=action.defense)
    rulings.sane(abs(line.bonus))
    hit = _hit_line(action)
    called = re.sub(r"(?i)^(?:an?|the) ", "", " ".join(action.source.split())) or NOTHING_NAMED
    own = next((one for one in fight.present() if one.casefold() == called.casefold()), None)
    source = own or _stand_in(play, called, victim)
    card = FROM_NOWHERE.but(attack=line, hit=hit)
    casting = Casting(source, Power(name=""), card, cup=Cup.holding(action.told), targets=targets)
    with play.nested():
        attacks.attack_all(play, casting, line, targets, hit, ())
    if not own:
        harm.take_out(play, source, "removed")


def _hit_line(action: actions.Strike) -> Clauses:
    dice = rulings.dice_of(action.dice, action.amount)
    hit: Clauses = (Damage(amount=dice, types=action.types),) if dice.most else ()
    timed = tuple(one for one in action.conditions if one not in rulings.UNTIL_UNDONE)
    if timed:
        duration = Duration(until=action.until or "save ends", whose="target")
        hit += (Impose(riders=tuple(Afflicted(condition=one) for one in timed), duration=duration),)
    untimed = (one for one in action.conditions if one not in timed)
    return hit + tuple(Impose(riders=(Afflicted(condition=one),)) for one in untimed)


def _stand_in(play: Play, called: str, victim: Sheet) -> str:
    fight, kind = play.fight, arrivals.titled(called)
    names = (kind, *(f"{kind} {number}" for number in range(2, len(fight.sheets) + 3)))
    name = next(one for one in names if one not in fight.cast())
    sheet = Sheet(
        name=name,
        kind=kind,
        side="party" if victim.side == "foes" else "foes",
        pronouns="it",
        level=victim.level,
        max_hp=1,
        defenses=victim.defenses,
        senses={"blindsight": 0},
        form="mishap",
    )
    arrivals.enter(play, Entrant(sheet=sheet))
    near = actions.Spawn(like=name, band=fight.footings[victim.name].band, distance="close")
    battlefield(fight).admit(play, name, near)
    return name


def add_damage(play: Play, action: actions.Extra) -> None:
    """The hit that it goes with, earlier in its line, has taken it up already."""
    rulings.dice_of(action.dice, action.amount)


def bestow(play: Play, action: actions.Bestow) -> None:
    """What a power holds out to allies for later, such as to the next who hits, is given now."""
    fight, user = play.fight, action.by or ""
    power = fight.sheets[user].power(action.power or "") if user else None
    benefits = hindsight.benefits(card_of(fight, power)) if power else ()
    if not (power and benefits):
        raise RefusedError(Refusal(key="nothing_to_grant", power=action.power, final=True))
    targets = rulings.subjects(fight, action)
    line = tuple(one.but(who=TARGET, only_if=()) for one in benefits)
    for target in targets:
        clauses.run(play, Casting(user, power, targets=targets), line, target)
    for effect in fight.all_lastings():
        if (effect.source, effect.power) == (user, power.name):
            offers = (one for one in effect.riders if isinstance(one, Watch) and one.once)
            lasting.strip(play, effect, [one for one in offers if hindsight.benefits(one)])


def award(play: Play, action: actions.Award) -> None:
    fight, heroes = play.fight, play.fight.heroes()
    if max(abs(action.xp), abs(action.gp)) > LARGEST_AWARD:
        raise RefusedError(Refusal(key="absurd_number", limit=LARGEST_AWARD, final=True))
    if not (action.xp or action.gp or action.items):
        raise RefusedError(Refusal(key="nothing_to_award", final=True))
    if action.targets:
        won = [Share(holder=name, xp=action.xp, gp=action.gp) for name in action.targets]
    else:
        won = [Share(holder=name, xp=int(action.xp / len(heroes))) for name in heroes]
        won.append(Share(gp=action.gp))
    holder = action.targets[0] if len(action.targets) == 1 else None
    kept = [_without(one, action.items) if holder and not one.holder else one for one in fight.loot]
    play.record(
        LootChanged(loot=xp.pooled((*kept, *won, Share(holder=holder, items=action.items))))
    )
    amounts = [f"{n:,} {unit}" for n, unit in ((action.xp, "XP"), (action.gp, "gp")) if n]
    word = ", ".join((*amounts, *action.items))
    play.record(Noted(key="awarded", targets=action.targets, word=word))


def _without(share: Share, handed_out: tuple[str, ...]) -> Share:
    items = list(share.items)
    for item in handed_out:
        if same := next((one for one in items if one.casefold() == item.casefold()), None):
            items.remove(same)
    return share.but(items=tuple(items))
