"""Unknown words where a power or a creature is called for are asked about, and can be learned.

To see what they stand for, the line is read again with a name in their place.
"""

import re
from collections.abc import Callable
from itertools import dropwhile, takewhile

from intents.cast import FIELDS
from intents.grounding import Grounder, said_of
from intents.lexicon import Lexicon
from intents.mentions import INITIALS, JOINED, NAME, OTHER_NAME, SORT, Mentions
from intents.readings import Doubt, Interpretation, Lesson, Reading
from intents.spans import NAMES_IT, spans_in
from rules.model.actions import Action, Actions, Use

_SHORT_LINE = 12  # words; a longer line has too many that are only flavour
_MOST_FOES = 40
_SHORTEST = 4  # letters
_SPELLED = [NAME, OTHER_NAME, SORT, INITIALS, JOINED]
_USING, _OWN, _AIMING = ("use", "uses", "cast", "casts"), ("my", "his", "her"), ("on", "at")

Reread = Callable[[str, str], Interpretation]  # with these words taken for that name


def with_lessons(
    heard: Interpretation, mentions: Mentions, grounder: Grounder, lexicon: Lexicon, reread: Reread
) -> Interpretation:
    """Each reading that is offered says what the unknown words would then have meant."""
    phrase = _unknown(mentions, lexicon)
    if not phrase:
        return heard
    said = said_of(heard.readings[0].actions if heard.readings else ())
    named = {span.entity.sort for span in spans_in(mentions, {*said.creatures, *said.powers})}
    scene, doer = grounder.scene, grounder.speaker
    is_open = heard.verdict in ("ask", "unclear") or (heard.verdict == "chat" and bool(named))
    is_repeated = any(said.powers and said.powers == one.powers for one in grounder.context.earlier)
    is_a_guess = heard.verdict == "act" and _guesses_power(heard, mentions, grounder)
    if "power" not in named and (is_open or is_a_guess) and not is_repeated:
        powers = sorted(scene.fight.sheets[doer].powers, key=lambda power: power.basic)
        attacks = [p.name for p in powers if p.attack and not scene.referee.is_spent(doer, p)]
        if readings := _offered(phrase, {name: name for name in attacks}, reread):
            is_all = len(readings) == len(attacks)
            return Interpretation("ask", readings, Doubt("power" if is_all else "reading", phrase))
    is_aimed_at = re.search(rf"(?i)\b(on|at|the) {phrase}\b", grounder.text) and said.creatures
    if "creatures" not in named and (is_open or is_aimed_at):
        foes = [name for name in scene.fight.enemies(doer) if name in grounder.cast.kind_of]
        foes.sort(key=lambda name: scene.referee.squares_between(doer, name))
        kinds = {name: scene.fight.sheets[name].kind for name in foes[:_MOST_FOES]}
        if readings := _offered(phrase, kinds, reread):
            return Interpretation("ask", readings, Doubt("target", phrase))
    return heard


def _unknown(mentions: Mentions, lexicon: Lexicon) -> str:
    """Words like no name that are used on somebody, or else the first that are not English."""
    fits = mentions.fits[1:-1][..., _SPELLED].max((1, 2))
    words = [(word.text, fit > NAMES_IT) for word, fit in zip(mentions.words, fits, strict=True)]
    texts = [text for text, _ in words]
    if len(words) > _SHORT_LINE:
        return ""
    start = next((at + 1 for at, text in enumerate(texts) if text in _USING), len(words))
    start += start < len(texts) and texts[start] in _OWN
    end = next((at for at in range(start, len(words)) if texts[at] in _AIMING), start)
    if start < end and all(text.isalpha() and not is_name for text, is_name in words[start:end]):
        return " ".join(texts[start:end])

    def is_unknown(word: tuple[str, bool]) -> bool:
        text, is_name = word
        return text.isalpha() and len(text) >= _SHORTEST and not (is_name or lexicon.knows(text))

    # What trails after a number or a stop is a remark: "rolled a 1 lmao".
    clause = takewhile(lambda word: word[0].isalpha() or word[0] in "'-", words)
    run = takewhile(is_unknown, dropwhile(lambda word: not is_unknown(word), clause))
    return " ".join(text for text, _ in run)


def _guesses_power(heard: Interpretation, mentions: Mentions, grounder: Grounder) -> bool:
    """No word is like the power's name, or about what it does."""
    use = next((one for one in heard.readings[0].actions if isinstance(one, Use)), Use())
    name = use.power or ""
    power = grounder.scene.fight.sheets[use.actor or grounder.speaker].power(name)
    if power is None or power.basic:
        return False
    places = [at for at, entity in enumerate(mentions.entities) if entity.name == name]
    ways = [*_SPELLED, *range(FIELDS, 2 * FIELDS)]
    return bool(mentions.fits[:, places][..., ways].max(initial=0) <= NAMES_IT)


def _offered(phrase: str, meanings: dict[str, str], reread: Reread) -> tuple[Reading, ...]:
    """The line with each name in the phrase's place, if with the first it is clear."""
    first = next(iter(meanings), "")
    heard = reread(phrase, first) if first else Interpretation("chat")
    is_clear = heard.verdict == "act" or heard.doubt == Doubt("target")
    lines = [one.actions for one in heard.readings if is_clear]
    if not lines or any(line[0].do == "query" or _with(line, first, "") == line for line in lines):
        return ()
    return tuple(
        Reading(_with(line, first, name), Lesson(phrase, meaning))
        for name, meaning in meanings.items()
        for line in lines
    )


def _with(line: Actions, old: str, new: str) -> Actions:
    def swapped(action: Action) -> Action:
        lists = {key: getattr(action, key, ()) for key in ("targets", "to", "away_from")}
        changes: dict[str, object] = {
            key: tuple(new if name == old else name for name in names)
            for key, names in lists.items()
            if isinstance(names, tuple) and old in names
        }
        changes |= {"power": new} if getattr(action, "power", None) == old else {}
        return action.but(**changes)

    return tuple(map(swapped, line))
