"""Wishes about creatures: adding, changing and removing them."""

from collections.abc import Sequence
from pathlib import Path

from assistant.builder.bestiary import Bestiary
from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.places import Change, find_bands
from assistant.builder.placing import placed
from assistant.builder.recruiting import recruit
from assistant.builder.referring import is_namesake, not_yet_chosen, those_meant
from assistant.builder.sources import fetched
from assistant.builder.summary import group_text
from assistant.builder.words import WishError, say
from assistant.wording import capitalized
from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import Creatures, Particulars, Where
from rules.model.sheet import Sheet
from rules.rescaling import at_rank

SOME, SOME_MINIONS = 3, 6

Faults = list[str]  # a message for each file of a folder that could not be read


def cast(
    draft: EncounterDraft, wish: Creatures, bestiary: Bestiary, folder: Path
) -> tuple[Change, Faults]:
    if wish.count is not None and wish.count < 1:
        raise WishError("how_many")
    if wish.replaces or (wish.instead and wish.verb == "add" and draft.latest_names):
        return _swap(draft, wish, bestiary, folder)
    if wish.sources or wish.as_last_time:
        groups, notes, faults = fetched(wish, folder)
        if wish.verb == "remove":
            names = {group.name for group in groups}
            return _remove(draft, wish, [one for one in draft.groups if one.name in names]), faults
        draft, echo = _add(draft, wish, [_as_its_side(draft, group) for group in groups])
        return (draft, echo + notes), faults
    meant = [] if wish.bundled else those_meant(draft, wish)
    if wish.half:
        wish = wish.but(count=max(1, sum(group.count for group in meant) // 2))
    if wish.verb == "either" and (wish.count or 0) > sum(group.count for group in meant):
        wish = wish.but(verb="add")
    if wish.the_rest or (wish.verb in ("change", "either") and wish.count):
        meant = not_yet_chosen(draft, wish, meant)
    if not (draft.groups or wish.words or wish.side or wish.called) and wish.particulars.level:
        wish = wish.but(side="party", verb="either")  # a first "level 5, four of them"
    is_whole_side = bool(wish.side and not (wish.words or wish.count or wish.called))
    if wish.verb in ("change", "either") and (meant or is_whole_side):
        return _change(draft, wish, meant, is_whole_side=is_whole_side), []
    if wish.verb == "remove":
        return _remove(draft, wish, meant), []
    if wish.verb == "recount" and meant and wish.count:
        return _recount(draft, wish, meant, wish.count), []
    is_more = wish.more or (wish.count and meant and is_namesake(wish, meant[-1]))
    if is_more and meant and (wish.words or not wish.side) and not wish.called:
        return _add(draft, wish, [meant[-1].but(count=wish.count or 1)]), []
    if wish.verb == "change":
        raise WishError("nobody_like_that")
    return _recruited(draft, wish, bestiary), []


def _recruited(draft: EncounterDraft, wish: Creatures, bestiary: Bestiary) -> Change:
    """Whatever had to be assumed of them is said."""
    said, notes = wish.particulars, []
    if wish.is_vague:
        wish = wish.but(count=SOME_MINIONS if said.rank == "minion" else SOME)
        notes.append(say("assumed_count", count=wish.count))
    recruits = [_as_its_side(draft, group) for group in recruit(draft, wish, bestiary)]
    if recruits[0].follows_party and not said.level:
        is_sorted = said.role or said.rank == "minion"
        notes.append(say("assumed_level" if is_sorted else "assumed_sort", role=recruits[0].role))
    draft, echo = _add(draft, wish, recruits)
    return draft, echo + notes


def welcome(draft: EncounterDraft, sheets: Sequence[Sheet]) -> Change:
    """One of each of these ready-made creatures."""
    groups = (Group(name=sheet.kind, side=sheet.side, model=sheet) for sheet in sheets)
    return _add(draft, Creatures(text=""), [_as_its_side(draft, group) for group in groups])


def _swap(
    draft: EncounterDraft, wish: Creatures, bestiary: Bestiary, folder: Path
) -> tuple[Change, Faults]:
    """The newcomers take over the number, the level and the place that are not said of them."""
    leaving = Creatures(text=wish.text, verb="remove", words=wish.replaces)
    gone = those_meant(draft, leaving)
    draft, echo = _remove(draft, leaving, gone)
    first = gone[0]
    where = Where(bands=(first.band,)) if first.band else None
    where = where or (None if first.distance is None else Where(distance=first.distance))
    coming = wish.but(
        replaces=(),
        instead=False,
        count=wish.count or sum(group.count for group in gone),
        side=wish.side or first.side,
        usual_level=first.level,
        where=wish.where or where,
    )
    (draft, added), faults = cast(draft, coming, bestiary, folder)
    return (draft, echo + added), faults


def _recount(draft: EncounterDraft, wish: Creatures, meant: list[Group], count: int) -> Change:
    """A kind that stands in several places is shared out between them again."""
    kind = [group for group in meant if group.name == meant[-1].name]
    each, extra = divmod(count, len(kind))
    groups = [group.but(count=each + (at < extra)) for at, group in enumerate(kind)]
    others = tuple(group for group in draft.groups if group not in kind)
    return _add(draft.but(groups=others), wish, [one for one in groups if one.count], "changed")


def _add(
    draft: EncounterDraft, wish: Creatures, groups: list[Group], shown_as: str = "added"
) -> Change:
    # There is one of each hero, however often the party is named.
    heroes = {one.name for one in groups if one.side == "party" and one.model}
    if (wish.sources or not wish.words) and not wish.more:
        written = {one.name: one for one in draft.side("party") if one.entry is not None}
        groups = [written.get(group.name, group) for group in groups]
        draft = draft.but(groups=tuple(one for one in draft.groups if one.name not in heroes))
    draft, groups, echo = placed(draft, [_told(draft, group, wish) for group in groups], wish)
    echo += [say(shown_as, group=group_text(group, draft)) for group in groups]
    return _with(draft, [*draft.groups, *groups], latest=groups), echo


def _as_its_side(draft: EncounterDraft, group: Group) -> Group:
    side = draft.party if group.side == "party" else draft.foes
    shared = side.particulars.but(level=None) if group.file else side.particulars
    particulars = group.but(particulars=shared).told(group.particulars).particulars
    return group.but(
        particulars=particulars, band=side.band, distance=side.distance, awaits=side.awaits
    )


def _told(draft: EncounterDraft, group: Group, wish: Creatures) -> Group:
    said = wish.particulars
    if wish.levels_up:
        said = said.but(level=max(1, group.level + wish.levels_up))
    if said.spot == "guard" and draft.ruleset == "bands":
        said = said.but(spot=None)
    if group.model and said.rank and said.rank != group.model.rank:
        if "minion" in (said.rank, group.model.rank):
            raise WishError("other_rank", name=group.name, rank=group.model.rank)
        group = group.but(model=at_rank(group.model, said.rank), file=None)
    # The role of a ready-made creature is its own, whatever its name suggests.
    return group.told(said.but(role=None, rank=None) if group.model else said)


def _change(
    draft: EncounterDraft, wish: Creatures, meant: list[Group], *, is_whole_side: bool
) -> Change:
    is_whole_side = is_whole_side and not wish.levels_up
    if is_whole_side and wish.particulars == Particulars() and wish.where is None:
        raise WishError("which_party" if wish.side == "party" and not meant else "no_change")
    staying, chosen = _split(draft, meant, wish.count)
    are_several = sum(group.count for group in chosen) > 1
    name = lexicon().singular(wish.called) if wish.called and are_several else wish.called
    told = [_renamed(_told(draft, group, wish), name) for group in chosen]
    draft, changed, echo = placed(draft, told, wish)
    if is_whole_side and wish.side:
        draft, (side, *_), _ = placed(draft, [getattr(draft, wish.side)], wish)
        side = side.told(wish.particulars)
        echo.append(say("changed", group=group_text(side, draft)))
        draft = draft.but(**{wish.side: side})
    elif changed == chosen and not wish.where and wish.particulars == Particulars():
        raise WishError("no_change")
    else:
        echo += [say("changed", group=group_text(group, draft)) for group in changed]
    untouched = [group for group in draft.groups if group not in meant]
    the_rest = tuple(group for group in staying if group not in untouched)
    return _with(draft, [*staying, *changed], latest=changed).but(the_rest=the_rest), echo


def _renamed(group: Group, name: str | None) -> Group:
    """It still answers to what it was."""
    if not name:
        return group
    name = " ".join(map(capitalized, name.split())) if name.islower() else name
    return group.but(name=name, alias=group.alias or group.name.lower())


def _remove(draft: EncounterDraft, wish: Creatures, meant: list[Group]) -> Change:
    if not meant:
        raise WishError("nobody_like_that")
    if wish.where and wish.where.distance is None and draft.ruleset == "bands":
        _, bands, _ = find_bands(draft, wish.where)
        meant = [group for group in meant if group.band in bands]
    meant = [group for group in meant if wish.particulars.level in (None, group.level)]
    if not meant:
        raise WishError("nobody_like_that")
    staying, gone = _split(draft, meant, wish.count)
    echo = [say("removed", group=group_text(group, draft)) for group in gone]
    return _with(draft, staying, latest=[]), echo


def _split(
    draft: EncounterDraft, meant: list[Group], count: int | None
) -> tuple[list[Group], list[Group]]:
    """Everyone else, and `count` of those meant, last first. None is all of them."""
    there = sum(group.count for group in meant)
    wanted = there if count is None else count
    if wanted > there:
        raise WishError("too_many", count=there)
    staying, chosen = [], []
    for group in reversed(draft.groups):
        taken = min(wanted, group.count) if group in meant else 0
        wanted -= taken
        chosen += [group.but(count=taken)] if taken else []
        staying += [group.but(count=group.count - taken)] if taken < group.count else []
    return staying[::-1], chosen[::-1]


def _with(
    draft: EncounterDraft, groups: Sequence[Group], latest: Sequence[Group]
) -> EncounterDraft:
    """Groups that differ in nothing but their count become one."""
    merged: list[Group] = []
    for group in groups:
        twin = next((other for other in merged if other.but(count=group.count) == group), None)
        if twin is None:
            merged.append(group)
        else:
            merged[merged.index(twin)] = twin.but(count=twin.count + group.count)
    return draft.but(groups=tuple(merged), latest_names=tuple(group.name for group in latest))
