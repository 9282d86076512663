"""Who is meant by a wish for new creatures."""

from itertools import cycle, islice
from statistics import mean

from assistant.builder.bestiary import Bestiary
from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.words import WishError
from assistant.content.encounters import limits
from assistant.wording import capitalized, listed
from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import Creatures, Particulars
from rules.model.sheet import Sheet
from rules.model.terms import Side

MOST_NAMES_OFFERED = 6
NEAR_LEVELS = 4
FITTING_LEVELS = 2
_RANK_WORDS = ("standard", "elite", "solo")


def recruit(draft: EncounterDraft, wish: Creatures, bestiary: Bestiary) -> list[Group]:
    if wish.side == "party" and not wish.words and not wish.called:
        there = sum(group.count for group in draft.side("party")) if wish.more else 0
        return _party(wish, bestiary, there)
    if not (wish.words or wish.called or wish.side):
        raise WishError("nobody_like_that")
    if wish.count is None and (wish.is_plural or not (wish.words or wish.called)):
        raise WishError("how_many")
    model = _model(draft, wish, bestiary)
    if model is None and (own := _own_by_nickname(wish, bestiary, usual_level(draft, "foes"))):
        return [Group(name=wish.called or own.name, side="foes", count=wish.count or 1, model=own)]
    is_stray = not (model or wish.count or wish.called) and wish.particulars == Particulars()
    if wish.side == "party" and is_stray and not wish.words[0][0].isupper():
        raise WishError("which_party")
    side = wish.side or (model.side if model else "foes")
    name = wish.called or (model.name if model and not wish.is_plain else _name(wish, side))
    group = Group(name=name, side=side, count=wish.count or 1, model=model)
    if wish.called and wish.words:
        group = group.but(alias=_name(wish, side).lower())
    if model is None or wish.is_plain:
        group = group.told(Particulars(level=wish.usual_level or usual_level(draft, side)))
    if model is None and side == "foes":
        roles = (lexicon().usual_roles.get(stem) for stem in lexicon().stems(" ".join(wish.words)))
        role = next(filter(None, roles), None)
        group = group.told(Particulars.model_validate({"role": role}))
        group = group.but(follows_party=not (wish.usual_level or draft.foes.particulars.level))
    return [group]


def in_step(draft: EncounterDraft) -> EncounterDraft:
    """Foes who were given no level keep to the party's, whenever that is said."""
    if not _has_party(draft):
        return draft
    level = Particulars(level=usual_level(draft, "party"))
    return draft.with_each(
        lambda one: one.told(level).but(follows_party=True) if one.follows_party else one
    )


def _has_party(draft: EncounterDraft) -> bool:
    return bool(draft.side("party") or draft.party.particulars.level)


def _party(wish: Creatures, bestiary: Bestiary, there: int) -> list[Group]:
    if not wish.bundled and wish.count is None:
        raise WishError("which_party")
    heroes = bestiary.heroes()
    count = min(wish.count or len(heroes), limits.CREATURES + 1)
    groups: dict[str, Group] = {}
    for index, hero in islice(enumerate(cycle(heroes)), there, there + count):
        # Once the bundled heroes run out, their doubles go by their roles.
        name = hero.name if index < len(heroes) else capitalized(hero.role)
        already = groups[name].count if name in groups else 0
        groups[name] = Group(name=name, side="party", count=already + 1, model=hero)
    return list(groups.values())


def _model(draft: EncounterDraft, wish: Creatures, bestiary: Bestiary) -> Sheet | None:
    said = wish.particulars
    if named := bestiary.named(wish.words):
        return named
    if wish.side == "party" and len(heroes := bestiary.own_heroes(wish.words)) == 1:
        return heroes[0]
    if wish.is_plain:
        # A hero needs more than a basic attack, so a role borrows the bundled one's powers.
        heroes = bestiary.heroes() if wish.side == "party" else []
        hero = next((hero for hero in heroes if hero.role == said.role), None)
        return hero and hero.but(aliases=(), pronouns="they")
    if said.level is not None or said.role or said.rank:
        return None
    alike = bestiary.like(wish.words)
    if own := [sheet for sheet in alike if bestiary.is_own(sheet)]:
        if len(own) > 1:
            names = [sheet.name for sheet in own[:MOST_NAMES_OFFERED]]
            raise WishError("which_monster", names=listed(names, "or"))
        return own[0]
    if _has_party(draft):
        level = usual_level(draft, "foes")
        alike = [sheet for sheet in alike if abs(sheet.level - level) <= FITTING_LEVELS]
    # "A goblin" is no minion or solo just because the only ready-made one is.
    return alike[0] if len(alike) == 1 and alike[0].rank == "standard" else None


def _own_by_nickname(wish: Creatures, bestiary: Bestiary, level: int) -> Sheet | None:
    """ "The hexer" is the user's own Goblin Hexer, if that is the only one near the right level."""
    said = wish.particulars
    is_role = {word.lower() for word in wish.words} <= {said.role, said.rank}
    if not wish.is_plain or is_role or said.level or said.rank or wish.side == "party":
        return None
    alike = [sheet for sheet in bestiary.like(wish.words) if bestiary.is_own(sheet)]
    near = [sheet for sheet in alike if abs(sheet.level - level) <= NEAR_LEVELS]
    return near[0] if len(near) == 1 else None


def _name(wish: Creatures, side: Side) -> str:
    words = [word for word in wish.words if wish.is_plain or word.lower() not in _RANK_WORDS]
    words = [word.lower() if word.isupper() else word for word in words]
    name = " ".join(word if word == "of" else capitalized(word) for word in words)
    return name or ("Hero" if side == "party" else "Monster")


def usual_level(draft: EncounterDraft, side: Side) -> int:
    """What was said of the side, else the party's level, else that of the foes so far."""
    for said in (draft.party if side == "party" else draft.foes, draft.party):
        if said.particulars.level is not None:
            return said.particulars.level
    levels = [group.level for group in draft.side("party") or draft.groups[-1:]]
    return round(mean(levels)) if levels else 1
