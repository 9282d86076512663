"""Which of the draft's creatures a wish speaks of."""

from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.words import WishError
from assistant.wording import listed
from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import Creatures


def those_meant(draft: EncounterDraft, wish: Creatures) -> list[Group]:
    """The groups that the longest beginning of the noun phrase fits."""
    groups = [group for group in draft.groups if wish.side in (None, group.side)]
    if not wish.words:
        return [group for group in groups if wish.side or group.name in draft.latest_names]
    stems = lexicon().stems(" ".join(wish.words))
    # "Wizard, elite artillery" is a foe, though the party has a wizard too.
    if wish.verb == "either" and not (wish.is_definite or wish.side):
        groups = [one for one in groups if one.side == "foes" or _is_called(one, stems)]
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
    is_for_short = len(stems) == 1 and wish.verb != "add" and not wish.is_plain
    if is_for_short and (fitting := [one for one in groups if stems[0] in one.short_names]):
        return _the_one(fitting, wish, stems)
    # "The wizard" is whoever has a wizard's role, and "the archers" are the artillery.
    is_by_role = wish.is_plain and wish.verb in ("change", "remove") and not wish.count
    is_by_role = is_by_role and (wish.side == "party" or wish.is_definite)
    side = [group for group in groups if group.side == (wish.side or "foes")]
    return [group for group in side if is_by_role and group.role == wish.particulars.role]


def _is_called(group: Group, stems: tuple[str, ...]) -> bool:
    return set(stems) <= set(lexicon().stems(group.name))


def not_yet_chosen(draft: EncounterDraft, wish: Creatures, meant: list[Group]) -> list[Group]:
    """After "two ogres are in the mill", "one is in the yard" and "the rest" are other ogres."""
    rest = [group for group in draft.the_rest if group in meant]
    if not wish.the_rest:
        return rest if sum(group.count for group in rest) >= (wish.count or 1) else meant
    foes = meant if wish.words else draft.side("foes")
    unplaced = [one for one in foes if not (one.band or one.distance or one.awaits)]
    return rest or (unplaced if unplaced != foes else [])


def is_namesake(wish: Creatures, group: Group) -> bool:
    """A second "two ogres", with nothing else said of their sort, is more of the same."""
    said = wish.particulars
    is_same = not said.level and said.role in (None, group.role) and said.rank in (None, group.rank)
    is_named = lexicon().stems(" ".join(wish.words)) == lexicon().stems(group.name)
    return is_same and is_named and group.side == "foes" and not group.band


def _the_one(fitting: list[Group], wish: Creatures, stems: tuple[str, ...]) -> list[Group]:
    """A word in the singular means whoever has it as their name, and never two kinds."""
    if wish.is_plural or wish.count or wish.more:
        return fitting
    by_name = [group for group in fitting if _is_called(group, stems)]
    fitting = [one for one in by_name if lexicon().stems(one.name) == stems] or by_name or fitting
    names = list(dict.fromkeys(group.name for group in fitting))
    is_narrowed = wish.verb == "remove" and (wish.where or wish.particulars.level)
    if len(names) > 1 and wish.verb != "add" and not is_narrowed:
        raise WishError("which_of_them", names=listed(names, "or"))
    return fitting
