"""Between fights: surges and rests (C6)."""

from rules.combat import facts, lasting
from rules.combat.strikes import healing
from rules.model.actions import Rest, SpendSurge
from rules.model.events import Noted
from rules.model.questions import Refusal
from rules.play import Play, RefusedError


def spend_surges(play: Play, name: str, action: SpendSurge) -> None:
    """In a fight this is the DM's word that some power allows it."""
    fight = play.fight
    sheet, status = fight.sheets[name], fight.statuses[name]
    if not fight.is_present(name):
        raise RefusedError(Refusal(key="gone", actor=name, word=status.fate, final=True))
    unwasted = int(fight.surges_to_full(name))
    # "Everyone spends surges" means those who need to.
    if play.declares_another(action) and fight.clock.over and not (action.count or unwasted):
        play.record(Noted(key="surges_left", actor=name, number=status.surges))
        return
    if status.surges == 0 and not fight.is_dying(name):
        raise RefusedError(Refusal(key="no_surges", rule="C6", actor=name, final=True))
    if status.hp >= sheet.max_hp:
        raise RefusedError(Refusal(key="full_health", rule="C6", actor=name, final=True))
    count = action.count or (unwasted if fight.clock.over else 1)
    for _ in range(max(1, min(count, status.surges))):
        if fight.statuses[name].hp < sheet.max_hp:
            healing.spend_surge(play, name)
    play.record(Noted(key="surges_left", actor=name, number=fight.statuses[name].surges))


def rest(play: Play, action: Rest) -> None:
    fight = play.fight
    if not fight.clock.over:
        play.forbid(Refusal(key="rest_in_a_fight", rule="C6"))
    is_short = action.length == "short"
    play.record(Noted(key="short_rest") if is_short else Noted(key="extended_rest"))
    for name, sheet in fight.sheets.items():
        status = fight.statuses[name]
        if (
            sheet.side == "foes"
            or status.fate in ("dead", "removed")
            or sheet.form not in (None, "beast")
        ):
            continue
        if is_short and fight.is_dying(name):
            healing.spend_surge(play, name)
        for effect in fight.lastings_on(name):
            if effect.until or "prone" in facts.conditions_in(effect.riders) or not is_short:
                lasting.end(play, effect, told=False)
        # A potion does not come back, however long the rest.
        kept = {
            power.name: status.spent[power.name]
            for power in sheet.powers
            if power.name in status.spent
            if power.is_consumable or (is_short and power.usage == "daily")
        }
        play.update(name, spent=kept, temp_hp=0, failed_death_saves=0)
        if not is_short:
            play.update(name, hp=sheet.max_hp, surges=sheet.surges, stable=False)
            play.update(name, action_points=1, fights_since_rest=0)
