"""The steps `ground` and `area`: the rule set, the extent of the field and its terrain."""

from collections.abc import Sequence

from assistant.builder.draft import EncounterDraft, Ruleset
from assistant.builder.words import say
from assistant.builder.work import StepError, Work, flag, number, words
from assistant.content.encounters import limits
from assistant.content.nouns import stems
from assistant.wording import capitalized
from intents.steps import Step
from rules.model.setting import Band
from rules.model.terms import Feature

USUAL_BANDS = 7
FEET_IN_A_SQUARE = 5
FEATURES: tuple[Feature, ...] = ("corner", "wall", "doorway")


def need(work: Work, ruleset: Ruleset) -> None:
    """The first thing that only one rule set has decides which it is."""
    if work.draft.ruleset not in (None, ruleset):
        raise StepError(f"{ruleset}_only")
    work.set(ruleset=ruleset)


def lay_ground(work: Work, step: Step) -> None:
    count, feet = number(step, "bands"), number(step, "ft")
    width = max(1, feet // FEET_IN_A_SQUARE) if feet else number(step, "width")
    if "use_distances" in step.flags:
        work.set(ruleset="distances")
    elif count is not None or "use_bands" in step.flags:
        work.set(ruleset="bands")
        _resize(work, len(work.draft.bands) or USUAL_BANDS if count is None else count)
    if width is not None and work.draft.ruleset == "bands":
        work.faults.append(say("no_width"))
    elif width is not None:
        need(work, "distances")
        work.set(width=width or None)
    if "no_flanking" in step.flags:
        work.set(flanking="not" in step.flags)


def lay_bands(work: Work, fewest: int = 0) -> int:
    """How many there are. A field of unsaid length is given the usual one."""
    need(work, "bands")
    if not work.draft.bands:
        _resize(work, max(USUAL_BANDS, fewest))
    return len(work.draft.bands)


def bands_said(work: Work, step: Step) -> list[int]:
    """By their numbers, or by where they lie."""
    numbers, last = step.numbers("band"), number(step, "last")
    end = flag(step, ("both_ends", "near_end", "far_end", "middle"))
    if not (numbers or end):
        return []
    count = lay_bands(work, max([*numbers, last or 0]))
    if not all(1 <= one <= count for one in (*numbers, last or 1)):
        raise StepError("no_such_band", count=count)
    if numbers:
        first, last = sorted((numbers[-1], last or numbers[-1]))
        return sorted({*numbers, *range(first, last + 1)})
    size = min(number(step, "n") or 1, count) if step.verb == "area" else 1
    near, far, middle = 1, count - size + 1, (count - size) // 2 + 1
    starts = {"near_end": [near], "far_end": [far], "middle": [middle], "both_ends": [near, far]}
    return sorted({start + at for start in starts[end] for at in range(size)})


def bands_named(draft: EncounterDraft, name: str) -> list[int]:
    """Those of that very name, or with those words in it, or else of a name within those words."""
    wanted = set(stems(name))
    named = {at: set(stems(band.name)) for at, band in enumerate(draft.bands, 1) if band.name}
    return (
        [at for at, own in named.items() if wanted == own]
        or [at for at, own in named.items() if wanted and wanted <= own]
        or [at for at, own in named.items() if own and own <= wanted and stems(name)[-1] in own]
    )


def plain_bands(bands: Sequence[Band]) -> list[int]:
    return [at for at, band in enumerate(bands, 1) if band == Band()]


def describe_area(work: Work, step: Step) -> None:
    name, is_so = words(step), "not" not in step.flags
    named, numbers = bands_named(work.draft, name), bands_said(work, step)
    features = [one for one in FEATURES if one in step.flags]
    murk = flag(step, ("dark", "fog"))
    if features and not numbers and work.draft.ruleset is None:
        need(work, "distances")
    is_everywhere = "all" in step.flags or not (name or numbers or work.draft.latest_bands)
    if murk and (is_everywhere or work.draft.ruleset == "distances"):
        work.set(**{"light" if murk == "dark" else "sight": murk if is_so else None})
        if not flag(step, ("cover", "difficult", *FEATURES)):
            return
    if work.draft.ruleset == "distances":
        _describe_for_distances(work, step, features)
        return
    if features:
        work.notes.append(say("no_features", feature=features[0]))
    if numbers and name:
        named = _moved(work, named, numbers)
    numbers = numbers or _bands_for(work, step, named)
    if name and not named and not numbers:
        numbers = [_guess_band(work, step)]
    if not numbers:
        raise StepError("where_is_it")
    said: dict[str, object] = {one: is_so for one in ("cover", "difficult") if one in step.flags}
    said |= {"sight": murk if is_so else None} if murk else {}
    said |= {"cover_height": None} if said.get("cover") is False else {}
    said |= {"cover": True, "cover_height": feet} if (feet := number(step, "ft")) else {}
    bands = list(work.draft.bands)
    for at in numbers:
        old = bands[at - 1].name
        is_kept = at in named or (old and "all" in step.flags)
        new = _bare(words(step, "called") or ("" if is_kept else name))
        bands[at - 1] = bands[at - 1].but(name=new or old, **said)
    work.set(bands=tuple(bands), latest_bands=tuple(numbers))
    work.last_band = numbers[-1]


def _bare(name: str) -> str:
    article, _, rest = name.partition(" ")
    return rest if rest and article.casefold() in ("a", "an", "the") else name


def _bands_for(work: Work, step: Step, named: list[int]) -> list[int]:
    """Of a place that is given no band of its own."""
    if some := flag(step, ("all", "rest")):
        count = lay_bands(work)
        return plain_bands(work.draft.bands) if some == "rest" else list(range(1, count + 1))
    if not (beside := bands_named(work.draft, words(step, "at"))):
        return named or ([] if words(step) else list(work.draft.latest_bands))
    if not (way := flag(step, ("ahead", "behind"))):
        return beside
    there = beside[0] - 1 if way == "ahead" else beside[-1] + 1
    if not named and there not in plain_bands(work.draft.bands):
        return [_insert(work, there + (way == "ahead"))]
    return _moved(work, named, [min(max(there, 1), len(work.draft.bands))]) or [there]


def _moved(work: Work, named: list[int], numbers: list[int]) -> list[int]:
    """Where the place now is. It takes along whoever is in it, and a guessed one makes way."""
    if len(named) == len(numbers) == 1:
        swap_bands(work, named[0], numbers[0])
        named = numbers
    for taken in set(numbers).intersection(work.draft.guessed_bands).difference(named):
        free = [(abs(at - taken), at) for at in plain_bands(work.draft.bands) if at not in numbers]
        if free:
            swap_bands(work, taken, min(free)[1])
    work.set(guessed_bands=tuple(at for at in work.draft.guessed_bands if at not in numbers))
    return named


def _guess_band(work: Work, step: Step) -> int:
    """Places in a list go side by side in the middle, or on from the one before."""
    later = work.steps[work.steps.index(step) :] if step in work.steps else (step,)
    listed = [one for one in later if one.verb == "area" and words(one) and not one.all("band")]
    count = lay_bands(work, len(listed))
    plain = plain_bands(work.draft.bands)
    if not plain:
        return _insert(work, count + 1)
    at = (work.last_band or -1) + 1
    at = at if at in plain else plain[max(0, len(plain) - len(listed)) // 2]
    if len(listed) < len(plain):
        note_guess(work, words(step), at)
    return at


def note_guess(work: Work, name: str, band: int) -> None:
    work.set(guessed_bands=(*work.draft.guessed_bands, band))
    if work.guess is None or work.guess[1] != "band":
        work.notes.append(say("guessed_band", name=_bare(name)))
        work.guess = Step("area", (("text", name),)), "band"


def _describe_for_distances(work: Work, step: Step, features: list[Feature]) -> None:
    if "cover" in step.flags or step.all("ft"):
        features = [*features, "cover"]
    every = dict.fromkeys((*work.draft.features, *features))
    work.set(features=tuple(one for one in every if "not" not in step.flags or one not in features))
    if "difficult" in step.flags:
        work.faults.append(say("no_terrain"))
    if words(step).casefold() not in (work.draft.description or "").casefold() and not features:
        set_scene(work, words(step))


def set_scene(work: Work, text: str) -> None:
    sentence = capitalized(text) + "." * text[-1].isalnum()
    work.set(description=" ".join(filter(None, (work.draft.description, sentence))))


def swap_bands(work: Work, one: int, other: int) -> None:
    numbers, old = {one: other, other: one}, work.draft.bands
    _renumber(work, [old[numbers.get(at, at) - 1] for at in range(1, len(old) + 1)], numbers)


def _insert(work: Work, at: int) -> int:
    """A plain band. Those from there on move up."""
    old = work.draft.bands
    later = {one: one + 1 for one in range(at, len(old) + 1)}
    _renumber(work, [*old[: at - 1], Band(), *old[at - 1 :]], later)
    return at


def _resize(work: Work, count: int) -> None:
    """Guessed places make way. Whatever was given its band has to fit."""
    if not 1 <= count <= limits.BANDS:
        raise StepError("band_limit", limit=limits.BANDS)
    draft, guessed = work.draft, sorted(work.draft.guessed_bands)
    bands = [Band() if at in guessed else band for at, band in enumerate(draft.bands, 1)]
    used = [at for at, band in enumerate(bands, 1) if band != Band()]
    used += [one.band for one in draft.everyone if one.band and one.band not in guessed]
    bands = [*bands, *[Band()] * count][:count]
    plain = plain_bands(bands)
    if max(used, default=0) > count or len(plain) < len(guessed):
        raise StepError("too_few_bands", band=max(used + guessed))
    numbers = dict(zip(guessed, plain[(len(plain) - len(guessed)) // 2 :], strict=False))
    for old, new in numbers.items():
        bands[new - 1] = draft.bands[old - 1]
    _renumber(work, bands, numbers)


def _renumber(work: Work, bands: list[Band], numbers: dict[int, int]) -> None:
    """Creatures go with their bands."""
    guessed = tuple(numbers.get(at, at) for at in work.draft.guessed_bands)
    work.set(bands=tuple(bands), guessed_bands=guessed, latest_bands=())
    work.draft = work.draft.with_each(
        lambda one: one.but(band=numbers.get(one.band or 0, one.band))
    )
