"""Who is meant by the words for a new creature."""

import re
from statistics import mean
from typing import get_args

from assistant.builder.bestiary import in_full
from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.particulars import title_of
from assistant.builder.referring import side_named
from assistant.builder.summary import sheet_sort
from assistant.builder.words import meaning, say
from assistant.builder.work import OpenChoice, Work, flag, number, with_parts, words
from assistant.content.nouns import stems
from intents.steps import Step
from rules.model.sheet import Sheet
from rules.model.terms import Rank, Role, Side

MOST_OFFERED = 5
NEAR_LEVELS = 4  # of the user's own creatures
FITTING_LEVELS = 2  # of the bundled ones
ROLES, RANKS = get_args(Role), get_args(Rank)


def recruit(work: Work, step: Step) -> Group:
    """A ready-made creature if its words fit one, and otherwise one by level and role."""
    text = words(step) or words(step, "called") or flag(step, ROLES + RANKS) or "monster"
    nouns = stems(text)
    if model := _ready_made(work, step, text):
        return Group(name=model.kind, side=model.side, model=model)
    role = flag(step, ROLES) or next((noun for noun in reversed(nouns) if noun in ROLES), None)
    rank = flag(step, RANKS) or next((noun for noun in nouns if noun in RANKS), None)
    is_hero = "ally" in step.flags or role in ("defender", "striker")
    side: Side = "party" if is_hero and "foe" not in step.flags else "foes"
    calling = meaning("classes", nouns)
    usual = meaning("usual_roles", nouns[-1:]) or meaning("usual_roles", nouns)
    is_sorted = role or rank or usual or calling or step.all("level") or step.all("hp")
    if not (is_sorted or side_named(text) or work.bestiary.knows(text)):
        work.doubts.append(say("unknown_creature", name=text))
    plain = [word for word in text.split() if word.casefold() not in ("a", "an", "the")]
    plain = [word for word in plain if word.casefold() not in ("elite", "solo")] or text.split()
    group = Group(name=title_of(" ".join(plain), are_several=bool(words(step))), side=side)
    level = usual_level(work.draft, side)
    # A hero needs more than a basic attack, so a class borrows the bundled one's powers.
    heroes = (one for one in work.bestiary.heroes() if one.role == (role or calling))
    if side == "party" and not rank and (hero := next(heroes, None)):
        return group.but(model=hero.but(aliases=(), pronouns="they")).told(level=level)
    before = [one for one in work.added[-1:] if one.side == side and not one.follows_party]
    if before and before[0].rank not in ("elite", "solo"):
        level = before[0].level
    elif side == "foes" and not (step.all("level") or work.draft.foes.particulars.level):
        group = group.but(follows_party=True)
        work.notes.append(say("assumed_level"))
    return group.told(level=level, role=role or usual, rank=rank)


def _ready_made(work: Work, step: Step, text: str) -> Sheet | None:
    bestiary, draft = work.bestiary, work.draft
    if set(stems(text)) <= {*ROLES, *RANKS}:
        return None
    alike = bestiary.like(text)
    # The model knows no library, and may take the end of "Hobgoblin Soldier" for a role.
    line = work.line.casefold()
    for other in (one for one in work.steps if one is not step and words(one) != text):
        line = line.replace(words(other).casefold() or "\0", ";", 1)
    clauses = [f" {' '.join(stems(clause))} " for clause in re.split("[,;.()]", line)]
    said = [
        one.name for one in alike if any(f" {' '.join(stems(one.name))} " in c for c in clauses)
    ]
    if named := bestiary.named(max((text, *said), key=lambda name: len(stems(name)))):
        return named
    own = list(filter(bestiary.is_own, alike))
    first_name = [word for word in stems(text)[:1] if word not in bestiary.nouns]
    heroes = [one for one in own if one.side == "party" and [stems(one.name)[0]] == first_name]
    if len(heroes) == 1:
        return in_full(heroes[0])
    if step.all("level") or flag(step, ROLES + RANKS) or "ally" in step.flags:
        return None
    level = usual_level(draft, "foes")
    own = [one for one in own if one.side == "foes"]
    # Beside goblins, "a hexer" is likeliest to be the goblins' own.
    kin = {stem for group in draft.side("foes") for stem in stems(group.name)} - {*stems(text)}
    own.sort(
        key=lambda one: (
            kin.isdisjoint(stems(one.name)),
            abs(one.level - level),
            len(one.name.split()),
        )
    )
    if has_party(draft) or meaning("usual_roles", stems(text)) == "artillery":
        own = [one for one in own if abs(one.level - level) <= NEAR_LEVELS]
    if len(own) > 1:
        options = {
            f"{one.name} ({sheet_sort(one)})": with_parts(step, text=one.name)
            for one in own[:MOST_OFFERED]
        }
        options[say("by_level", level=level)] = with_parts(step, level=level)
        raise OpenChoice(say("which_monster", name=text), options)
    near = [
        one
        for one in alike
        if one.side == "foes" and (not has_party(draft) or abs(one.level - level) <= FITTING_LEVELS)
    ]
    # "A goblin" is no minion or solo just because the only bundled one is.
    found = own or [one for one in near if len(near) == 1 and one.rank == "standard"]
    return in_full(found[0]) if found else None


def has_party(draft: EncounterDraft) -> bool:
    return bool(draft.side("party") or draft.party.particulars.level)


def usual_level(draft: EncounterDraft, side: Side) -> int:
    """What was said of the side, else the party's level, else that of the latest foe."""
    for said in (getattr(draft, side), draft.party):
        if said.particulars.level is not None:
            return int(said.particulars.level)
    levels = [group.level for group in draft.side("party") or draft.groups[-1:]]
    return round(mean(levels)) if levels else 1


def count_in(step: Step) -> int | None:
    """With "half", of a dozen."""
    count = number(step, "n")
    return count // 2 if count and "half" in step.flags else count
