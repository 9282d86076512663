"""The start and the end of a turn (C7, C8)."""

from collections.abc import Callable

from rules.combat import economy, facts, hands, happenings, lasting, regions
from rules.combat.cards import reminders, summons
from rules.combat.evaluation import applying, number, ruled
from rules.combat.rounds import sustaining
from rules.combat.situation import Situation
from rules.combat.strikes import falling, harm, healing, saves
from rules.house_rules import battlefield
from rules.kit import kit_of
from rules.model.effects import Ongoing, Regeneration, Types
from rules.model.events import Noted, Term
from rules.model.fight import Fight
from rules.model.status import Lasting, Turn
from rules.model.terms import Until
from rules.play import Play

STARTING: tuple[Until, ...] = ("start of next turn",)
ENDING: tuple[Until, ...] = ("end of next turn", "end of this turn")


def start_of_turn(play: Play, turn: Turn) -> None:
    fight, name = play.fight, turn.actor
    before = fight.statuses[name]
    play.update(name, turn_began=turn.tick, readied=None)
    if not before.turn_began:
        economy.remember(play, name, "first acted")
    expire(play, name, turn.tick, STARTING)
    steps: list[Callable[[Play, str], None]] = [
        _burn,
        _regenerate,
        lambda play, name: happenings.tell(play, "starts_turn", name),
        _recharge,  # after whatever may kill it
        reminders.remind,
        _remind,
    ]
    # The fight's first turn starts twice when the DM then gives another order, or a surprise.
    for step in [*([] if before.upkeep_done else steps), battlefield(fight).start_turn]:
        if fight.is_present(name):
            step(play, name)
    for owned in [] if before.upkeep_done else facts.owned_by(fight, name):
        _burn(play, owned)
    if fight.clock.round <= 1 and fight.statuses[name].hp != before.hp:
        play.update(name, upkeep_done=True)
    lasting.let_go(play)
    harm.dismiss_the_unbound(play)
    regions.refresh(play)


def end_of_turn(play: Play, turn: Turn) -> None:
    fight, name = play.fight, turn.actor
    play.update(name, upkeep_done=False)
    sustaining.offer(play, turn)
    if fight.is_present(name):
        happenings.tell(play, "ends_turn", name)
    summons.follow_instincts(play, name)
    hands.reload(play, name, if_able=True)
    falling.enforce_altitude_limit(play, name)
    if not turn.saved:
        saves.save_against_all(play, name)
    for owned in facts.owned_by(fight, name):  # its owner's turn is its own
        saves.save_against_all(play, owned)
    if fight.is_dying(name) and not (fight.statuses[name].stable or harm.is_rising(fight, name)):
        saves.death_save(play, name)
    expire(play, name, turn.tick, ENDING)
    lasting.let_go(play)
    harm.dismiss_the_unbound(play)
    regions.refresh(play)


def expire(
    play: Play,
    name: str,
    tick: int,
    moments: tuple[Until, ...],
    only: Callable[[Lasting], bool] = lambda _: True,
) -> None:
    """End what this creature's turn was timing. A turn is "next" if it began after the effect."""
    fight = play.fight
    for effect in fight.all_lastings():
        ends_now = effect.until == "end of this turn" or (
            effect.whose is not None
            and economy.payer_of(fight, effect.whose) == name
            and effect.since < tick
        )
        if effect.until in moments and ends_now and only(effect):
            lasting.end(play, effect, told="running" not in facts.conditions_in(effect.riders))
            saves.follow_up(play, effect, effect.aftereffect)
    for zone in list(fight.zones.values()):
        if zone.owner == name and zone.made.duration.until in moments and zone.since < tick:
            regions.dispel(play, zone)


def is_timing_anything(fight: Fight, name: str) -> bool:
    return any(effect.whose == name for effect in fight.all_lastings()) or any(
        zone.owner == name for zone in fight.zones.values()
    )


def _burn(play: Play, name: str) -> None:
    """Only the highest ongoing damage of each type applies."""
    worst: dict[Types, int] = {}
    for rider, at, _, _ in applying(Situation(play.fight, name, play=play), name, Ongoing):
        types = tuple(sorted(rider.types))
        worst[types] = max(worst.get(types, 0), number(at, rider.amount))
    for types, amount in () if play.waives("ongoing", name) else worst.items():
        harm.hurt(play, name, amount, types, "ongoing")


def _regenerate(play: Play, name: str) -> None:
    fight = play.fight
    if not 0 < fight.statuses[name].hp < fight.sheets[name].max_hp:
        return
    at = Situation(fight, name, play=play)
    rates = [number(one.at, one.rider.amount) for one in applying(at, name, Regeneration)]
    rate = max([fight.sheets[name].regeneration, *rates])
    if rate and (ruled(at, name, "no regeneration") or play.waives("regeneration", name)):
        play.record(Noted(key="no_regeneration", actor=name))
    elif rate:
        healing.heal(play, name, [Term(why="regeneration", amount=rate)], power="regeneration")


def _recharge(play: Play, name: str) -> None:
    if ruled(Situation(play.fight, name), name, "no recharge"):
        return
    for power, _ in kit_of(play.fight, name).cards:
        if power.recharge and economy.uses_left(play.fight, name, power) == 0:
            die = play.roll(6, "recharge", name)
            if die >= power.recharge:
                economy.tally(play, name, power.name, -1)
                play.record(Noted(key="recharged", actor=name, power=power.name, number=die))
            else:
                failed = Noted(key="recharge_failed", actor=name, power=power.name, number=die)
                play.record(failed.but(limit=power.recharge))


def _remind(play: Play, name: str) -> None:
    if "dominated" in play.fight.conditions(name):
        play.record(Noted(key="turn_dominated", actor=name))
