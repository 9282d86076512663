"""The step `budget`: "a hard fight", "make it easier"."""

from assistant.builder.creatures import add_heroes
from assistant.builder.draft import Group
from assistant.builder.recruiting import usual_level
from assistant.builder.work import StepError, Work, flag, number
from assistant.wording import capitalized
from intents.steps import Step
from rules import by_level
from rules.model.terms import Role
from rules.xp import LEVELS_ABOVE_THE_PARTY, xp_budget

MOST_CHANGES = 200
_MIXED_FOES: tuple[Role, ...] = ("soldier", "skirmisher", "artillery")


def balance(work: Work, step: Step) -> None:
    """Its `n` and `level` are the heroes'. They make a party if there is none."""
    count, level = number(step, "n"), number(step, "level")
    if not work.draft.side("party"):
        work.set(party=work.draft.party.told(level=level) if level else work.draft.party)
        add_heroes(work, count or 0)
    draft, foes = work.draft, work.draft.side("foes")
    if way := flag(step, ("harder", "easier")):
        if not foes:
            raise StepError("no_foes_yet")
        foes = _by_a_level(foes, 1 if way == "harder" else -1)
    else:
        above = LEVELS_ABOVE_THE_PARTY[flag(step, LEVELS_ABOVE_THE_PARTY) or "standard"]
        level = level or usual_level(draft.but(groups=tuple(draft.side("party"))), "party")
        mixed = [
            draft.foes.but(name=capitalized(role)).told(level=level + max(0, above // 2), role=role)
            for role in _MIXED_FOES
        ]
        heroes = count or sum(group.count for group in draft.side("party"))
        foes = _to_budget(foes or mixed, xp_budget(level + above, heroes))
    if foes == draft.side("foes"):
        raise StepError("as_near_as_it_gets")
    work.set(groups=(*draft.side("party"), *foes), latest=tuple(foes))


def _by_a_level(foes: list[Group], step: int) -> list[Group]:
    """Where no level can go lower, one of the largest group leaves."""
    levels = [max(1, group.level + step) for group in foes]
    if levels != [group.level for group in foes]:
        return [
            group if level == group.level else group.told(level=level).but(follows_party=False)
            for group, level in zip(foes, levels, strict=True)
        ]
    most = max(foes, key=lambda group: group.count)
    return [one.but(count=max(1, one.count - 1)) if one is most else one for one in foes]


def _to_budget(foes: list[Group], budget: float) -> list[Group]:
    """Numbers change evenly, for as long as that brings it nearer; after that, levels."""

    def miss(groups: list[Group]) -> float:
        return abs(_xp(groups) - budget)

    for _ in range(MOST_CHANGES):
        step = 1 if _xp(foes) < budget else -1
        plain = (one for one in foes if one.rank in ("standard", "minion") and not one.alias)
        by_share = sorted(plain, key=lambda group: step * _xp([group]))
        options = [
            [one.but(count=one.count + step) if one is group else one for one in foes]
            for group in by_share
            if group.count + step
        ]
        options += [] if options else [_by_a_level(foes, step)]
        better = next((option for option in options if miss(option) < miss(foes)), None)
        if better is None:
            break
        foes = better
    return foes


def _xp(groups: list[Group]) -> int:
    return sum(group.count * by_level.xp(group.level, group.rank) for group in groups)
