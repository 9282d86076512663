"""The steps that add, change and remove creatures."""

import re
from collections.abc import Sequence
from itertools import cycle, islice

from assistant.builder.draft import Group
from assistant.builder.particulars import told
from assistant.builder.places import bands_named, bands_said, describe_area, swap_bands
from assistant.builder.placing import placed
from assistant.builder.recruiting import RANKS, ROLES, count_in, recruit
from assistant.builder.referring import is_plural, is_pronoun, side_named, those_meant, those_named
from assistant.builder.sources import creatures_from, last_fight
from assistant.builder.words import known, say
from assistant.builder.work import OpenChoice, StepError, Work, flag, number, with_parts, words
from assistant.content.encounters import limits
from assistant.content.nouns import stems
from assistant.wording import capitalized
from intents.steps import Step
from rules.model.setting import Band

SOME, SOME_MINIONS = 3, 6


def add(work: Work, step: Step) -> None:
    text, count = words(step), count_in(step)
    if count == 0:
        raise StepError("how_many")
    if step.all("file"):
        groups = [g for path in step.all("file") for g in creatures_from(work, str(path), text)]
        join(work, [one.but(count=count or one.count) for one in groups], step)
        return
    if there := _already_there(work, step):
        change(work, with_parts(step, text=there.name, called=None, n=None))
        return
    kin = _kin(work, step)
    if kin and _may_be_among_them(work, step, kin):
        options = {
            say("newcomers"): with_parts(step, "more"),
            say("those_there"): Step("change", step.parts),
        }
        raise OpenChoice(say("new_or_not", name=text), options)
    group = kin or recruit(work, step)
    if count is None and is_plural(text) and stems(group.name)[-1:] != (text.casefold(),):
        count = SOME_MINIONS if group.rank == "minion" else SOME
        work.notes.append(say("assumed_count", count=count))
        work.guess = Step("recount"), "n"
    join(work, [group.but(count=count or 1)], step, are_new=not kin)


def _already_there(work: Work, step: Step) -> Group | None:
    """There is one of each hero and of anyone with a name, and "the ogre" is no new ogre."""
    name = words(step, "called") or words(step)
    is_definite = re.search(rf"(?i)\bthe {re.escape(name)}", work.line) and not step.all("n")
    for one in those_named(work.draft, name) if name else ():
        is_single = one.count == 1 and (one.alias or (one.side == "party" and one.model))
        if (is_single and stems(name)[:1] == stems(one.name)[:1]) or (
            is_definite and stems(name) == stems(one.name)
        ):
            return one
    return None


def _may_be_among_them(work: Work, step: Step, kin: Group) -> bool:
    """The model does not see who is there, so "two wolves come late" may be either."""
    is_more = "more" in step.flags or set(stems(work.line)) & set(known("more").split())
    is_unplaced = not (kin.band or kin.distance)
    is_placed = {key for key, _ in step.parts} & {"at", "band", "near_end", "far_end", "middle"}
    is_told = step.all("round") or flag(step, ("hidden", "asleep", "bloodied", "surprised"))
    is_fewer = (number(step, "n") or 1) < kin.count and kin.name not in _names(work.added)
    return bool(
        words(step) and is_fewer and not is_more and (is_told or (is_placed and is_unplaced))
    )


def _kin(work: Work, step: Step) -> Group | None:
    """More of a kind are like the last of it, unless they are said to be of another sort."""
    text, level = words(step), number(step, "level")
    if step.all("called") or (not text and flag(step, ROLES + RANKS)) or side_named(text):
        return None
    side = "party" if "ally" in step.flags else "foes"
    kin = [
        one
        for one in those_named(work.draft, text)
        if (one.side == side and not one.alias and level in (None, one.level))
        and (is_pronoun(text) or stems(text)[-1:] == stems(one.name)[-1:])
        and flag(step, ROLES) in (None, one.role)
        and flag(step, RANKS) in (None, one.rank)
    ]
    if not kin and is_pronoun(text):
        raise StepError("say_who")
    return kin[-1].told(arrives=None) if len({one.name for one in kin}) == 1 else None


def join(work: Work, groups: Sequence[Group], step: Step, *, are_new: bool = True) -> None:
    """What was said of a side holds for its newcomers. A hero who is named again stays as is."""
    heroes = {one.name for one in work.draft.side("party") if one.model}
    groups = [one for one in groups if not (are_new and one.model and one.name in heroes)]
    groups = [_as_its_side(work, one, step) if are_new else one for one in groups]
    groups = placed(work, [told(work, one, step) for one in groups], step)
    work.added += groups
    _keep(work, [*work.draft.groups, *groups], latest=groups)


def _as_its_side(work: Work, group: Group, step: Step) -> Group:
    side = work.draft.party if "party" in (group.side, "ally" in step.flags and "party") else None
    side = side or work.draft.foes
    own = group.particulars
    facts = {key: value for key, value in own if value}
    shared = side.told(level=None) if group.file or group.side == "foes" else side
    return group.but(
        particulars=shared.told(**facts).particulars, band=side.band, distance=side.distance
    )


def add_heroes(work: Work, count: int) -> None:
    """Once the bundled heroes run out, their doubles go by their roles."""
    heroes, there = work.bestiary.heroes(), sum(one.count for one in work.draft.side("party"))
    for at, hero in islice(enumerate(cycle(heroes)), there, min(count, limits.CREATURES + 1)):
        name = hero.name if at < len(heroes) else capitalized(hero.role)
        group = _as_its_side(work, Group(name=name, side="party", model=hero), Step("add"))
        _keep(work, [*work.draft.groups, group], latest=[*work.draft.side("party"), group])


def bring_party(work: Work, step: Step) -> None:
    count, paths = number(step, "n"), [str(one) for one in step.all("text")]
    if "last_time" in step.flags:
        paths = [last_fight(words(step))]
    if paths:
        groups = [one for path in paths for one in creatures_from(work, path, "party")]
        join(work, list({one.name: one for one in groups}.values()), Step("add"))
    if count == 0:
        raise StepError("how_many")
    if "sample" in step.flags and count is None:
        heroes = work.bestiary.heroes()
        join(work, [Group(name=one.name, side="party", model=one) for one in heroes], Step("add"))
    elif count and not paths:
        add_heroes(work, count)
    if count not in (None, there := sum(one.count for one in work.draft.side("party"))):
        work.faults.append(say("other_party", count=there))
    rest = with_parts(Step("change", step.parts), text="party", n=None)
    if {key for key, _ in rest.parts} - {"text", "sample", "last_time"}:
        change(work, rest)


def change(work: Work, step: Step) -> None:
    text, count = words(step), number(step, "n")
    meant, side = those_meant(work.draft, step), side_named(text)
    if count is None and re.search(r" #?\d+$", text) and len(meant) == 1:
        count = 1  # "brute 2"
    if "half" in step.flags:
        count = max(1, sum(one.count for one in meant) // 2)
    elif count and (rest := [one for one in work.draft.the_rest if one.name in _names(meant)]):
        # After "two are in the mill", "one is in the yard" is another.
        meant = rest if sum(one.count for one in rest) >= count else meant
    elif count and is_pronoun(text) and count > sum(one.count for one in meant):
        meant = [one for one in work.draft.groups if one.name in _names(meant)]
    if not (meant or side):
        _change_of_nobody(work, step)
        return
    _, chosen = _split(work.draft.groups, meant, count)
    staying, _ = _split(meant, meant, count)
    places = [work.draft.groups.index(one) for one in meant]
    changed = [told(work, one, step) for one in chosen]
    # Placing them can move the others, so they are out of the draft by then.
    _keep(work, _split(work.draft.groups, meant, count)[0], latest=work.draft.latest)
    changed = placed(work, changed, step)
    if side and count is None:
        whole = placed(work, [told(work, getattr(work.draft, side), step)], step)
        work.set(**{side: whole[0].but(side=side)})
    others, at = work.draft.groups, min(places, default=0) + len(staying)
    _keep(work, [*others[:at], *changed, *others[at:]], latest=changed)
    work.set(the_rest=tuple(staying))


def _names(groups: Sequence[Group]) -> set[str]:
    return {group.name for group in groups}


def _change_of_nobody(work: Work, step: Step) -> None:
    """It may be of a place, or of someone who has not been added yet."""
    text = words(step)
    if bands_named(work.draft, text):
        describe_area(work, Step("area", step.parts))
        return
    if is_pronoun(text) or "rest" in step.flags or "half" in step.flags:
        raise StepError("say_who")
    work.doubts.append(say("not_there_yet", name=text))
    add(work, Step("add", step.parts))


def drop(work: Work, step: Step) -> None:
    meant, named = those_meant(work.draft, step), bands_named(work.draft, words(step))
    if named and not meant:
        bands = (Band() if at in named else one for at, one in enumerate(work.draft.bands, 1))
        guessed = tuple(at for at in work.draft.guessed_bands if at not in named)
        work.set(bands=tuple(bands), guessed_bands=guessed)
        return
    if step.all("band") or step.all("at"):
        where = bands_said(work, step) or bands_named(work.draft, words(step, "at"))
        meant = [one for one in meant if one.band in where]
    if not meant:
        raise StepError("nobody_like_that")
    text, there = words(step), sum(one.count for one in meant)
    is_one = not (is_plural(text) or is_pronoun(text) or side_named(text) or step.all("n"))
    if is_one and there > 1:
        options = {say("one"): with_parts(step, n=1), say("all"): with_parts(step, n=there)}
        raise OpenChoice(say("drop_how_many", count=there), options)
    _keep(work, _split(work.draft.groups, meant, number(step, "n"))[0], latest=meant)


def recount(work: Work, step: Step) -> None:
    """A kind that stands in several places is shared out between them again."""
    meant, count = those_meant(work.draft, step), number(step, "n")
    if not meant:
        _change_of_nobody(work, step)
        return
    if count is None:
        raise StepError("how_many")
    kind = [one for one in meant if one.name == meant[-1].name]
    each, extra = divmod(count, len(kind))
    counts = iter(each + (at < extra) for at in range(len(kind)))
    groups = [one.but(count=next(counts)) if one in kind else one for one in work.draft.groups]
    _keep(work, [one for one in groups if one.count], latest=kind)


def swap(work: Work, step: Step) -> None:
    """The newcomers take over the number, level, rank and place that are not said of them."""
    gone, new = those_meant(work.draft, step), words(step, "with")
    if not gone and (old := bands_named(work.draft, words(step))):
        if other := bands_named(work.draft, new):
            swap_bands(work, old[0], other[0])
            return
        describe_area(work, with_parts(Step("area"), text=words(step), called=new))
        return
    if not (gone and new):
        raise StepError("nobody_like_that")
    _keep(work, [one for one in work.draft.groups if one not in gone], latest=[])
    work.added.append(gone[0].but(follows_party=False) if gone[0].model else gone[0])
    coming = with_parts(Step("add"), text=new, level=number(step, "level"))
    group = told(work, recruit(work, coming), coming).told(arrives=gone[0].particulars.arrives)
    if not (group.model or group.particulars.rank or set(stems(new)) & set(ROLES)):
        group = group.told(rank=gone[0].particulars.rank)
    count = number(step, "n") or (None if is_plural(new) or len(gone) == 1 else 1)
    groups = [
        _as_its_side(work, group, coming).but(
            side=one.side, count=count or one.count, band=one.band, distance=one.distance
        )
        for one in (gone[:1] if count else gone)
    ]
    _keep(work, [*work.draft.groups, *groups], latest=groups)


def _split(
    groups: Sequence[Group], meant: list[Group], count: int | None
) -> tuple[list[Group], list[Group]]:
    """Everyone else, and `count` of those meant, last first. None is all of them."""
    there = sum(group.count for group in meant)
    wanted = there if count is None else count
    if wanted > there:
        raise StepError("too_many", count=there)
    staying, chosen = [], []
    for group in reversed(groups):
        taken = min(wanted, group.count) if group in meant else 0
        wanted -= taken
        chosen += [group.but(count=taken)] if taken else []
        staying += [group.but(count=group.count - taken)] if taken < group.count else []
    return staying[::-1], chosen[::-1]


def _keep(work: Work, groups: Sequence[Group], latest: Sequence[Group]) -> None:
    """Groups that differ in nothing but their count become one."""
    merged: list[Group] = []
    for group in groups:
        twin = next((other for other in merged if other.but(count=group.count) == group), None)
        if twin is None:
            merged.append(group)
        else:
            merged[merged.index(twin)] = twin.but(count=twin.count + group.count)
    work.set(groups=tuple(merged), latest=tuple(latest), the_rest=())
