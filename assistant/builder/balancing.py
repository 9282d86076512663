"""Wishes about difficulty: "a hard fight", "make it easier"."""

from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.places import Change
from assistant.builder.recruiting import usual_level
from assistant.builder.summary import group_text
from assistant.builder.words import WishError, say
from assistant.wording import capitalized
from intents.descriptions.wishes import Budget, Particulars
from rules import by_level
from rules.model.terms import Role
from rules.xp import LEVELS_ABOVE_THE_PARTY, xp_budget

MOST_CHANGES = 200
_MIXED_FOES: tuple[Role, ...] = ("soldier", "skirmisher", "artillery")


def balance(draft: EncounterDraft, wish: Budget) -> Change:
    before = draft.side("foes")
    if wish.difficulty in ("harder", "easier"):
        if not before:
            raise WishError("no_foes_yet")
        foes = _by_a_level(before, 1 if wish.difficulty == "harder" else -1)
    else:
        foes = _to_budget(before or _mixed(draft, wish), _budget(draft, wish))
    if foes == before:
        raise WishError("as_near_as_it_gets")
    draft = draft.but(groups=(*draft.side("party"), *foes))
    shown_as = "changed" if before else "added"
    return draft, [say(shown_as, group=group_text(one, draft)) for one in foes if one not in before]


def _budget(draft: EncounterDraft, wish: Budget) -> float:
    heroes = sum(group.count for group in draft.side("party"))
    party = usual_level(draft.but(groups=tuple(draft.side("party"))), "party")
    level = wish.level or party + LEVELS_ABOVE_THE_PARTY[wish.difficulty]
    return xp_budget(level, heroes)


def _mixed(draft: EncounterDraft, wish: Budget) -> list[Group]:
    level = usual_level(draft, "party") + max(0, LEVELS_ABOVE_THE_PARTY[wish.difficulty] // 2)
    level = wish.level or level
    return [
        draft.foes.but(name=capitalized(role)).told(Particulars(level=level, role=role))
        for role in _MIXED_FOES
    ]


def _by_a_level(foes: list[Group], step: int) -> list[Group]:
    """Where no level can go lower, one of the largest group leaves."""
    levels = [max(1, group.level + step) for group in foes]
    if levels != [group.level for group in foes]:
        return [
            group if level == group.level else group.told(Particulars(level=level))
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
