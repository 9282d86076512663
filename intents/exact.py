"""Lines that need no model: control words, numbers and sums, initiative, an option's words."""

import re
from itertools import takewhile

from intents.cast import Cast
from intents.dice import numbers_in
from intents.scene import OpenQuestion
from intents.steps import Pick, Step
from intents.words import NUMBERS, SPELLED, Word, words_of

_CONTROLS = {
    "yes": "yes, y, yeah, yep, yup, ok, okay, sure",
    "no": "no, n, nope, nah",
    "always": "always",
    "never": "never",
    "cancel": "cancel, never mind",
    "end": "done, end turn, end my turn",
    "ap": "ap, action point",
    "undo": "undo",
    "redo": "redo",
    "anyway": "do it anyway",
}
_VERB_OF = {words: verb for verb, ways in _CONTROLS.items() for words in ways.split(", ")}
_OUTCOMES = {"hit": "hit", "saved": "hit", "miss": "miss", "failed": "miss", "crit": "crit"}
_JOINTS = (",", "and", "&", "/")
_UNSPOKEN = (".", "!", "#", "(", ")")
_SMALL = frozenset("the a an one my on of to".split())
_SHORTEST_STUB = 4  # letters of a longer word: "flash" for Flashpan
_INITIATIVE = re.compile(r"(?i)(initiative|inits?)\b[ :-]*")
_RULE = re.compile(r"(?i)[bcd]\d{1,2}")


def exact_steps(text: str, question: OpenQuestion | None) -> tuple[Step, ...] | None:
    """None if the line is for the model. No steps are talk."""
    words = [word for word in words_of(text) if word.text not in _UNSPOKEN]
    said = " ".join(word.text for word in words)
    if verb := _VERB_OF.get(said):
        return (Step(verb),)
    if said in ("status", "help", "recap"):
        return (Step("q", ((said, None),)),)
    if question and question.kind == "roll" and said in ("roll", "roll for me"):
        return (Step("roll_for_me"),)
    if said.upper() != "D20" and not question and _RULE.fullmatch(rule := text.strip(" ?.")):
        return (Step("q", (("rule", None), ("text", rule))),) if rule[0].isupper() else None
    words = [word for word in words if word.text not in _JOINTS]
    if question and question.kind == "roll" and said.endswith((" damage", " dmg")):
        *rolls, (_, amount) = _bare_dice(words[:-1]) or [("", None)]
        return None if amount is None else (Step("dice", (*rolls, ("dmg", amount))),)
    parts = _bare_dice(words)
    if parts is None or (question is None and any(value is None for _, value in parts)):
        return None
    if question is None or not parts:
        return ()
    are_numbers = len(parts) == len(words) and all(value is not None for _, value in parts)
    are_options = all(value in range(1, len(question.names) + 1) for _, value in parts)
    if are_numbers and (are_options or not question.wants_dice):
        return (Step("pick", tuple(("amount", number) for _, number in parts)),)
    return (Step("dice", parts),) if question.wants_dice else ()


def initiative_steps(text: str, cast: Cast) -> tuple[Step, ...] | None:
    """ "Initiative: Pip 24, kobolds 14, orc 2 9". The model loses its way in so long a list."""
    heading = _INITIATIVE.match(text)
    steps = []
    for item in re.split(r"[,;\n]", text[heading.end() :].strip(" .")) if heading else ():
        words = [word for word in words_of(item) if word.text not in (*_UNSPOKEN, ":", "=", "the")]
        numbers = list(numbers_in(words))
        name = [word.text for word in takewhile(lambda word: word.number is None, words)]
        if not (name and numbers) or len(name) + sum(len(n.words) for n in numbers) < len(words):
            return None
        if not (who := _named(name, [one.value for one in numbers[:-1]], cast)):
            return None
        steps.append(Step("init", (("who", who), ("amount", numbers[-1].value))))
    return tuple(steps) or None


def _named(words: list[str], numbers: list[int], cast: Cast) -> Pick | None:
    """The one kind that has all these words in its names, or its member of that number."""
    kinds = [
        kind.members
        for kind in cast.entities
        if (known := {*kind.fields[0], *kind.fields[1]})
        and kind.members
        and all({word, word.removesuffix("s"), word.removesuffix("es")} & known for word in words)
    ]
    if len(kinds) != 1 or numbers[1:]:
        return None
    if numbers:
        return Pick(kinds[0][numbers[0]]) if numbers[0] in kinds[0] else None
    return Pick(next(iter(kinds[0].values())), "*")


def _bare_dice(words: list[Word]) -> tuple[tuple[str, int | None], ...] | None:
    """None unless they are all numbers, sums and outcomes."""
    numbers = {one.words[0]: one for one in numbers_in(words)}
    inside = {word for one in numbers.values() for word in one.words}
    if not all(word in inside or word.text in _OUTCOMES for word in words):
        return None
    if any(word.text in NUMBERS.keys() - SPELLED.keys() for word in words):  # "both", "third"
        return None
    return tuple(
        ("roll", numbers[word].terms[0]) if word in numbers else (_OUTCOMES[word.text], None)
        for word in words
        if word in numbers or word not in inside
    )


def named_options(text: str, question: OpenQuestion) -> list[tuple[int, ...]] | None:
    """For each item of a list, the options that have all its words. None if an item fits none."""
    labels = [name.casefold() for name in question.names]
    if (whole := text.casefold().strip(" .!")) in labels:
        return [(labels.index(whole),)]
    if "?" in text or exact_steps(text, question) is not None:
        return None
    items = re.split(r",|&|\band\b", whole) if question.most > 1 else [whole]
    found = [_fitting(item, question) for item in items if item.strip()]
    return found if found and all(found) else None


def _fitting(text: str, question: OpenQuestion) -> tuple[int, ...]:
    said = _terms(text) - _SMALL
    named = [_terms(name) for name in question.names]
    notes = question.notes or [""] * len(named)
    noted = [terms | _terms(note) for terms, note in zip(named, notes, strict=True)]
    stubs = [
        terms | {term[:end] for term in own if term.isalpha() for end in range(_SHORTEST_STUB, 20)}
        for terms, own in zip(noted, named, strict=True)
    ]
    fits = (
        [at for at, terms in enumerate(named) if said == terms - _SMALL],
        *([at for at, terms in enumerate(each) if said <= terms] for each in (named, noted, stubs)),
    )
    return tuple(next(filter(None, fits), ())) if said else ()


def _terms(text: str) -> set[str]:
    """A number goes with the word before it, so that "orc 2" is not in "Orc 1, band 2"."""
    words = re.findall(r"[^\W\d_]+|\d+", re.sub("['’]", "", text.casefold()))
    return {
        f"{before} {word}" if word.isdigit() else word
        for before, word in zip(["", *words], words, strict=False)
    }
