"""Healing, surges and temporary hit points (C5, C6)."""

from collections.abc import Sequence

from rules.model.events import Healed, Noted, Term
from rules.play import Play


def heal(
    play: Play, name: str, terms: Sequence[Term], by: str | None = None, power: str | None = None
) -> None:
    """Healing counts from 0."""
    fight = play.fight
    status = fight.statuses[name]
    if not fight.is_present(name):
        return
    if "unable to heal" in fight.conditions(name):
        play.record(Noted(key="cannot_heal", actor=name))
        return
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


def pay_surge(play: Play, name: str) -> bool:
    """A monster whose sheet lists no surges still has one to spend for each power that asks."""
    fight = play.fight
    sheet, surges = fight.sheets[name], fight.statuses[name].surges
    if "unable to spend surges" in fight.conditions(name):
        return False
    if surges > 0:
        play.update(name, surges=surges - 1)
    return surges > 0 or (sheet.side == "foes" and sheet.surges == 0)


def surge_term(play: Play, name: str) -> Term:
    return Term(why="surge", amount=play.fight.sheets[name].surge_value)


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
        heal(play, name, [surge_term(play, name)], by, power)
    else:
        heal_without_surge(play, name, by, power)


def grant_temp_hp(
    play: Play, name: str, amount: int, by: str | None = None, power: str | None = None
) -> None:
    """Of two grants, the higher is kept."""
    if play.fight.is_present(name):
        held = max(play.fight.statuses[name].temp_hp, amount)
        play.update(name, temp_hp=held)
        report = Healed(target=name, actor=by, power=power, amount=amount, hp=held, temporary=True)
        play.record(report)
