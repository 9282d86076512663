"""Unknown words where a power or a creature is called for are asked about, and can be learned."""

from dataclasses import replace
from itertools import dropwhile, takewhile

from intents.readings import Doubt, Interpretation, Lesson, Reading
from intents.trained.cast import FIELDS
from intents.trained.grounding import Grounder, said_of
from intents.trained.lexicon import Lexicon
from intents.trained.mentions import INITIALS, JOINED, NAME, OTHER_NAME, Mentions
from intents.trained.spans import NAMES_IT
from rules.model.actions import Actions, Use

_SHORT_LINE = 12  # words; a longer line has too many that are only flavour
_SHORTEST = 4  # letters
_SPELLED = [NAME, OTHER_NAME, INITIALS, JOINED]
_SORT = 2  # the field that has "daily" and "burst"


def with_lessons(
    heard: Interpretation, mentions: Mentions, grounder: Grounder, lexicon: Lexicon
) -> Interpretation:
    """Each reading that is offered says what the unknown words would then have meant."""
    phrase = _unknown(mentions, lexicon)
    if not (phrase and heard.readings):
        return heard
    first = heard.readings[0].actions
    for at, action in enumerate(first):
        if isinstance(action, Use) and _is_a_guess(action, heard, mentions, grounder):
            is_aimed_alike = len({said_of(one.actions).creatures for one in heard.readings}) == 1
            lines = [one.actions for one in heard.readings]
            lines += _with_each_attack(first, at, grounder) if is_aimed_alike else ()
            readings = tuple(_taught(one, phrase) for one in dict.fromkeys(lines))
            doubt = Doubt("power", phrase) if is_aimed_alike else heard.doubt
            return replace(heard, verdict="ask", readings=readings, doubt=doubt)
    sheets = grounder.scene.fight.sheets
    targets = [said_of(one.actions).creatures[-1:] for one in heard.readings]
    kinds = [sheets[name].kind for names in targets for name in names]
    if len(kinds) < len(targets) or len(set(kinds)) < 2 or heard.verdict != "ask":
        return heard
    if any(_fit(kind, mentions, _SPELLED) > NAMES_IT for kind in kinds):
        return heard
    pairs = zip(heard.readings, kinds, strict=True)
    readings = tuple(replace(one, lesson=Lesson(phrase, kind)) for one, kind in pairs)
    is_target = heard.doubt is not None and heard.doubt.about == "target"
    return replace(
        heard, readings=readings, doubt=Doubt("target", phrase) if is_target else heard.doubt
    )


def _unknown(mentions: Mentions, lexicon: Lexicon) -> str:
    """The first run of words that are neither English nor like any name."""
    fits = mentions.fits[1:-1][..., [*_SPELLED, _SORT]].max((1, 2))

    def is_unknown(at: int) -> bool:
        text = mentions.words[at].text
        is_a_word = text.isalpha() and len(text) >= _SHORTEST
        return is_a_word and fits[at] <= NAMES_IT and not lexicon.knows(text)

    places = range(len(fits) if len(fits) <= _SHORT_LINE else 0)
    run = takewhile(is_unknown, dropwhile(lambda at: not is_unknown(at), places))
    return " ".join(mentions.words[at].text for at in run)


def _fit(name: str, mentions: Mentions, ways: list[int]) -> float:
    places = [at for at, entity in enumerate(mentions.entities) if entity.name == name]
    return float(mentions.fits[:, places][..., ways].max(initial=0))


def _is_a_guess(use: Use, heard: Interpretation, mentions: Mentions, grounder: Grounder) -> bool:
    """No word names the power. To stand unasked, it must at least be what some word is about."""
    fight = grounder.scene.fight
    power = fight.sheets[use.actor or grounder.speaker].power(use.power or "")
    powers = {said_of(one.actions).powers for one in heard.readings}
    if power is None or (power.basic and len(powers) == 1):
        return False
    ways = [*_SPELLED, _SORT] + [*range(FIELDS, 2 * FIELDS)] * (len(powers) == 1)
    is_repeated = any(power.name in said.powers for said in grounder.context.earlier[:1])
    return not is_repeated and _fit(power.name, mentions, ways) <= NAMES_IT


def _with_each_attack(line: Actions, at: int, grounder: Grounder) -> list[Actions]:
    scene, doer = grounder.scene, line[at].actor or grounder.speaker
    return [
        (*line[:at], line[at].but(power=power.name), *line[at + 1 :])
        for power in sorted(scene.fight.sheets[doer].powers, key=lambda power: power.basic)
        if power.attack and not scene.referee.is_spent(doer, power)
    ]


def _taught(line: Actions, phrase: str) -> Reading:
    powers = said_of(line).powers
    return Reading(line, Lesson(phrase, powers[-1]) if len(powers) == 1 else None)
