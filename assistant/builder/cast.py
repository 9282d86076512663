"""Wishes about creatures: adding, changing and removing them."""

from collections.abc import Sequence
from pathlib import Path

from assistant.builder.bestiary import Bestiary
from assistant.builder.draft import Draft, Group
from assistant.builder.places import Change, find_bands
from assistant.builder.placing import placed
from assistant.builder.recruiting import recruit
from assistant.builder.sources import fetched
from assistant.builder.summary import group_text
from assistant.builder.words import WishError, say
from assistant.wording import listed
from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import Creatures, Particulars, Where
from rules.model.sheet import Sheet

Faults = list[str]  # a message for each file of a folder that could not be read


def cast(draft: Draft, wish: Creatures, bestiary: Bestiary, folder: Path) -> tuple[Change, Faults]:
    if wish.count is not None and wish.count < 1:
        raise WishError("how_many")
    if wish.replaces:
        return _swap(draft, wish, bestiary, folder)
    if wish.sources or wish.as_last_time:
        groups, notes, faults = fetched(wish, folder)
        if wish.verb == "remove":
            names = {group.name for group in groups}
            return _remove(draft, wish, [one for one in draft.groups if one.name in names]), faults
        draft, echo = _add(draft, wish, [_as_its_side(draft, group) for group in groups])
        return (draft, echo + notes), faults
    meant = [] if wish.bundled else _meant(draft, wish)
    is_whole_side = bool(wish.side and not (wish.words or wish.count or wish.called))
    if wish.verb in ("change", "either") and (meant or is_whole_side):
        return _change(draft, wish, meant, is_whole_side=is_whole_side), []
    if wish.verb == "remove":
        return _remove(draft, wish, meant), []
    if wish.verb == "recount" and meant and wish.count:
        others = tuple(group for group in draft.groups if group != meant[-1])
        return _add(
            draft.but(groups=others), wish, [meant[-1].but(count=wish.count)], "changed"
        ), []
    if wish.more and meant and (wish.words or not wish.side) and not wish.called:
        return _add(draft, wish, [meant[-1].but(count=wish.count or 1)]), []
    if wish.verb == "change":
        raise WishError("nobody_like_that")
    recruits = [_as_its_side(draft, group) for group in recruit(draft, wish, bestiary)]
    return _add(draft, wish, recruits), []


def welcome(draft: Draft, sheets: Sequence[Sheet]) -> Change:
    """One of each of these ready-made creatures."""
    groups = (Group(name=sheet.kind, side=sheet.side, model=sheet) for sheet in sheets)
    return _add(draft, Creatures(text=""), [_as_its_side(draft, group) for group in groups])


def _swap(draft: Draft, wish: Creatures, bestiary: Bestiary, folder: Path) -> tuple[Change, Faults]:
    """The newcomers take over the number, the level and the place that are not said of them."""
    leaving = Creatures(text=wish.text, verb="remove", words=wish.replaces)
    gone = _meant(draft, leaving)
    draft, echo = _remove(draft, leaving, gone)
    first = gone[0]
    where = Where(bands=(first.band,)) if first.band else None
    where = where or (None if first.distance is None else Where(distance=first.distance))
    coming = wish.but(
        replaces=(),
        count=wish.count or sum(group.count for group in gone),
        side=wish.side or first.side,
        usual_level=first.level,
        where=wish.where or where,
    )
    (draft, added), faults = cast(draft, coming, bestiary, folder)
    return (draft, echo + added), faults


def _add(draft: Draft, wish: Creatures, groups: list[Group], shown_as: str = "added") -> Change:
    # There is one of each hero, however often the party is named.
    heroes = {one.name for one in groups if one.side == "party" and one.model}
    if (wish.sources or not wish.words) and not wish.more:
        draft = draft.but(groups=tuple(one for one in draft.groups if one.name not in heroes))
    draft, groups, echo = placed(draft, [_told(group, wish) for group in groups], wish)
    echo += [say(shown_as, group=group_text(group, draft)) for group in groups]
    return _with(draft, [*draft.groups, *groups], latest=groups), echo


def _as_its_side(draft: Draft, group: Group) -> Group:
    side = draft.party if group.side == "party" else draft.foes
    shared = side.particulars.but(level=None) if group.file else side.particulars
    particulars = group.but(particulars=shared).told(group.particulars).particulars
    return group.but(
        particulars=particulars, band=side.band, distance=side.distance, awaits=side.awaits
    )


def _told(group: Group, wish: Creatures) -> Group:
    said = wish.particulars
    if group.model and said.rank not in (None, group.model.rank):
        raise WishError("other_rank", name=group.name, rank=group.model.rank)
    # The role of a ready-made creature is its own, whatever its name suggests.
    return group.told(said.but(role=None, rank=None) if group.model else said)


def _meant(draft: Draft, wish: Creatures) -> list[Group]:
    """The groups that the longest beginning of the noun phrase fits."""
    groups = [group for group in draft.groups if wish.side in (None, group.side)]
    if not wish.words:
        return [group for group in groups if wish.side or group.name in draft.latest_names]
    stems = lexicon().stems(" ".join(wish.words))
    # "The leader" is the foe of that name before it is the party's cleric.
    if wish.is_plain and wish.count is None:
        named = [group for group in draft.groups if lexicon().stems(group.name) == stems]
        groups = groups if any(group in groups for group in named) else named or groups
    ranks = len(
        [stem for stem in stems[1:] if stem in (wish.particulars.role, wish.particulars.rank)]
    )
    for length in range(len(stems), len(stems) - (ranks if wish.verb == "change" else 0) - 1, -1):
        if fitting := [group for group in groups if set(stems[:length]) <= group.stems]:
            return _the_one(fitting, wish, stems[:length])
    # "The wizard" is whoever has a wizard's role.
    is_by_role = wish.is_plain and wish.side == "party" and wish.verb in ("change", "remove")
    return [group for group in groups if is_by_role and group.role == wish.particulars.role]


def _the_one(fitting: list[Group], wish: Creatures, stems: tuple[str, ...]) -> list[Group]:
    """A word in the singular means whoever has it as their name, and never two kinds."""
    if wish.is_plural or wish.count or wish.more:
        return fitting
    by_name = [group for group in fitting if set(stems) <= set(lexicon().stems(group.name))]
    fitting = [one for one in by_name if lexicon().stems(one.name) == stems] or by_name or fitting
    names = list(dict.fromkeys(group.name for group in fitting))
    is_narrowed = wish.verb == "remove" and (wish.where or wish.particulars.level)
    if len(names) > 1 and wish.verb != "add" and not is_narrowed:
        raise WishError("which_of_them", names=listed(names, "or"))
    return fitting


def _change(draft: Draft, wish: Creatures, meant: list[Group], *, is_whole_side: bool) -> Change:
    if is_whole_side and wish.particulars == Particulars() and wish.where is None:
        raise WishError("which_party" if wish.side == "party" and not meant else "no_change")
    staying, chosen = _split(draft, meant, wish.count)
    told = [_told(group, wish).but(name=wish.called or group.name) for group in chosen]
    draft, changed, echo = placed(draft, told, wish)
    if is_whole_side and wish.side:
        draft, (side, *_), _ = placed(draft, [getattr(draft, wish.side)], wish)
        side = side.told(wish.particulars)
        echo.append(say("changed", group=group_text(side, draft)))
        draft = draft.but(**{wish.side: side})
    elif changed == chosen and not wish.where:
        raise WishError("no_change")
    else:
        echo += [say("changed", group=group_text(group, draft)) for group in changed]
    return _with(draft, [*staying, *changed], latest=changed), echo


def _remove(draft: Draft, wish: Creatures, meant: list[Group]) -> Change:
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


def _split(draft: Draft, meant: list[Group], count: int | None) -> tuple[list[Group], list[Group]]:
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


def _with(draft: Draft, groups: Sequence[Group], latest: Sequence[Group]) -> Draft:
    """Groups that differ in nothing but their count become one."""
    merged: list[Group] = []
    for group in groups:
        twin = next((other for other in merged if other.but(count=group.count) == group), None)
        if twin is None:
            merged.append(group)
        else:
            merged[merged.index(twin)] = twin.but(count=twin.count + group.count)
    return draft.but(groups=tuple(merged), latest_names=tuple(group.name for group in latest))
