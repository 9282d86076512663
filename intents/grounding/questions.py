"""Finds the questions in a line. One may span clauses: "if I run, do they get a swing?"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from intents.language.english import short_forms
from intents.language.files import language_file, listed
from intents.language.patterns import Subject
from intents.language.vocabulary import expand
from intents.parsing.parts import Clause, Line, Piece, Word, piece_at, tagged
from intents.parsing.roster import name_words

_RULE = re.compile(r"(?<!\w)([bcd]) ?(\d{1,2})(?!\w)", re.I)
_ANYONE = ("anyone", "anybody")
_SUBJECTS = ("CREATURE", "THAT", "OF", "MY", "POWER", "OTHERS_POWER")
_DOERS = ("i", "you", "he", "she", "we", "they")
_NAMES = ("NAMED", "POWER", "OTHERS_POWER")
_LONGEST = 18  # pieces: words that are further apart than this have little to do with each other
_LONGEST_PLAIN = 11
_SHORTEST_POWER_WORD = 4

Sense = tuple[str, str]  # a tag of question_words.yaml, and its value


@dataclass(frozen=True)
class Question:
    clauses: Sequence[Clause]
    asking: Clause  # the one that opens like a question
    pieces: Sequence[Piece]
    keys: Sequence[set[str]]  # of each piece, with the senses that only a question gives it
    flags: set[str]
    terms: Sequence[str]  # of the glossary, in the order said
    powers: Sequence[str]  # named in full, or else by one word

    def has(self, *keys: str) -> bool:
        return any(not own.isdisjoint(keys) for own in self.keys)

    def is_a(self, term: str, *tags: str) -> bool:
        return any(term in language_file("question_words")[tag] for tag in tags)

    @property
    def kind(self) -> str | None:
        """Its name in `patterns/questions.yaml`."""
        return Subject(self.keys, self.flags).first("questions")


def questions_in(line: Line) -> Iterator[Question]:
    """Each question with the rest of its sentence, and then alone."""
    spoken = [clause for clause in line.clauses if clause.core]
    for _, clauses in groupby(spoken, lambda clause: clause.sentence):
        sentence = list(clauses)
        is_short = sum(len(clause.core) for clause in sentence) <= _LONGEST
        if is_short and (flags := _after_an_if(sentence)):
            yield _question(sentence, sentence[-1], line, flags)
        for index, clause in enumerate(sentence):
            if _is_lookup(clause):
                yield _question([clause], clause, line, {"lookup"})
            elif flags := _opening(clause):
                if is_short and sentence[index + 1 :]:
                    yield _question(sentence[index:], clause, line, flags)
                yield _question([clause], clause, line, flags)


def rule_asked(line: Line) -> str | None:
    """The number of a rule, in a line that says little else: "what's (C2)?"."""
    found = _RULE.search(line.text)
    if not found:
        return None
    rest = {word.text for word in line.words if not found.start() <= word.start < found.end()}
    rest = set(filter(str.isalnum, rest))
    if not all(("CUE", "rule number") in _senses().get((word,), ()) for word in rest):
        return None
    # "d6" is a die, and "d2" may be short for Drake 2.
    is_other = found[1] == "d" or tagged(line.pieces, "NAMED")
    if is_other and found[1].islower() and rest.isdisjoint(("rule", "mean", "means", "say")):
        return None
    return found[1].upper() + str(int(found[2]))


def _is_lookup(clause: Clause) -> bool:
    """A bare request: "status", "ogre hp", "explain dazed"."""
    if clause.mood != "declared" or "alone" not in clause.flags:
        return False
    return clause.core[0].has("explain", "define") or clause.matching().shows("lookup")


def _after_an_if(sentence: list[Clause]) -> set[str]:
    """The flags of "if I run do they get a swing", where no comma shows the question's start."""
    pieces = [*_from_its_start(sentence[0]), *(one for it in sentence[1:] for one in it.core)]
    at = _inversion(pieces) if pieces[0].has("IF") else None
    if at is None:
        return set()
    return {"open"} if pieces[at - 1].has("WH", "many") else {"yes_no"}


def supposition(clause: Clause) -> Clause:
    """An "if" without the question that runs on from it, whose creatures are no part of it."""
    at = _inversion(clause.core)
    if at is None or clause.core[0].has("AUX", "WH"):
        return clause
    pieces = [piece for piece in clause.pieces if piece.start < clause.core[at].start]
    return replace(clause, core=clause.core[:at], pieces=pieces)


def _inversion(pieces: Sequence[Piece]) -> int | None:
    for at in range(2, len(pieces) - 1):
        is_inverted = pieces[at].has("AUX") and pieces[at + 1].has("CREATURE", "THAT")
        if pieces[at].has("ASK") or (is_inverted and pieces[at - 1].text not in _DOERS):
            return at
    return None


def _opening(clause: Clause) -> set[str]:
    """Whether it wants a yes or a no, or is open, if it is a question at all."""
    first, second, third = (piece_at(_from_its_start(clause), at) for at in range(3))
    is_asked = clause.mood in ("question", "polite")
    if clause.pieces[0].text == "any" and "alone" in clause.flags:  # "any cover here"
        return {"yes_no", "any"}
    if first.has("WH") and first is not clause.core[0]:  # "remind me what dazed does"
        return {"open"}
    if not first.has("AUX", "ASK", *_ANYONE):
        is_state = second.has("STATE", "CONDITION", "FATE") and third.has("END")
        if first.has("NAMED") and is_state and clause.ending == "?":  # "ogre bloodied?"
            return {"yes_no"}
        return {"open"} if is_asked else set()
    is_order = first.has("have", "will") or (first.text == "do" and second.has("NOT"))
    is_inverted = (third if second.has("NOT") else second).has(*_SUBJECTS, "minion")
    is_inverted = is_inverted and not is_order
    is_alone = first.has(*_ANYONE) and "alone" in clause.flags
    is_question = is_asked or is_alone or (is_inverted and clause.opener != "RUN_ON")
    return {"yes_no"} if is_question or clause.ending == "?" else set()


def _from_its_start(clause: Clause) -> list[Piece]:
    """As it was said: the core of "shouldn't Osk get a swing" is recast as an order."""
    said = [piece for piece in clause.pieces if not piece.has("A", "THE", "FILLER")]
    is_recast = said and said[0].has("AUX", "WH") and said[0] not in clause.core
    core = said if is_recast else clause.core
    for length in (2, 1):
        opening = tuple(word.text for piece in core[:length] for word in piece.words)
        if core[length:] and ("CUE", "idle") in _senses().get(opening, ()):
            return core[length:]
    return core


def _question(clauses: list[Clause], asking: Clause, line: Line, flags: set[str]) -> Question:
    pieces = [piece for clause in clauses for piece in _from_its_start(clause)]
    keys = {piece: set(piece.keys) for clause in clauses for piece in clause.pieces}
    keys |= {piece: set(piece.keys) for piece in pieces}
    terms = _mark_words([piece for one in clauses for piece in one.pieces], keys, line)
    powers = [*_mark_traits(pieces, keys, line), *_mark_powers(pieces, keys, asking, line)]
    flags = flags | asking.flags
    sheet = line.roster.sheets.get(asking.speaker or "")
    if sheet and any(power.trigger for power in sheet.powers):
        flags.add("can_interrupt")
        flags |= {"out_of_turn"} if asking.speaker != line.scene.fight.actor else set()
    if _is_plain(pieces, keys, line):
        flags.add("plain")
    own = [keys[piece] for piece in pieces]
    return Question(clauses, asking, pieces, own, flags, list(dict.fromkeys(terms)), powers)


def _is_plain(pieces: list[Piece], keys: dict[Piece, set[str]], line: Line) -> bool:
    """Short, alone in its line and in the game's words, so that any one of them tells its topic."""
    rest = [one for clause in line.clauses for one in clause.core if one not in keys]
    strange = [
        one
        for one in tagged(pieces, "PLAIN", "UNKNOWN", "PROP")
        if keys[one].isdisjoint(("CUE", "TERM", "LOOSE", "much", "many"))
    ]
    is_chatter = tagged(pieces, "MUNDANE", "YOUR", "LATER", "you", "want")
    return len(pieces) <= _LONGEST_PLAIN and len(rest) + len(strange) <= 1 and not is_chatter


def _mark_words(pieces: list[Piece], keys: dict[Piece, set[str]], line: Line) -> list[str]:
    """Gives the terms found. No word of a name is one: a Guard Drake does no guarding."""
    words = [(word, piece) for piece in pieces for word in piece.words]
    terms, taken_until = [], 0
    for start, (word, piece) in enumerate(words):
        if piece.has(*_NAMES) and _is_of_a_name(word, piece, line):
            continue
        for length, senses in _phrases_at([word for word, _ in words[start:]]):
            for tag, value in senses:
                if tag != "CUE" and start < taken_until:
                    continue
                kinds = ["CUE"] if tag == "CUE" else ["TERM", tag]
                for _, covered in words[start : start + length]:
                    keys[covered] |= {*kinds, f"{kinds[0]}:{value.replace(' ', '_')}"}
                if tag != "CUE":
                    terms.append(value)
                    taken_until = start + length
    return terms


def _is_of_a_name(word: Word, piece: Piece, line: Line) -> bool:
    sheets = [line.roster.sheets[name] for one in piece.references for name in one.names]
    names = [*piece.powers, *(name for one in sheets for name in (one.name, *one.aliases))]
    return any({word.text, word.lemma} & set(name_words(name)) for name in names)


def _phrases_at(words: Sequence[Word]) -> list[tuple[int, list[Sense]]]:
    """Longest first. A word counts as typed too, since a rare one may be taken for a typo."""
    found = []
    phrases: list[tuple[str, ...]] = [()]
    for length, word in enumerate(words, 1):
        forms = dict.fromkeys((word.text, word.written.casefold(), word.lemma))
        longer = ((*phrase, form) for phrase in phrases for form in forms)
        phrases = [phrase for phrase in longer if phrase in _senses()]
        if not phrases:
            break
        found.append((length, [sense for phrase in phrases for sense in _senses()[phrase]]))
    return found[::-1]


@cache
def _senses() -> dict[tuple[str, ...], list[Sense]]:
    """By phrase. The start of a phrase is listed too, with no sense."""
    senses: dict[tuple[str, ...], list[Sense]] = {}
    for tag, entries in language_file("question_words").items():
        for value, phrases in entries.items():
            for wording in (one for phrase in listed(phrases) for one in expand(phrase)):
                words = [
                    full for word in wording.split() for full in short_forms().get(word, (word,))
                ]
                for end in range(1, len(words)):
                    senses.setdefault(tuple(words[:end]), [])
                senses.setdefault(tuple(words), []).append((tag, value))
    return senses


def _mark_powers(
    pieces: list[Piece], keys: dict[Piece, set[str]], asking: Clause, line: Line
) -> list[str]:
    """Gives the powers named, those of the creatures named and of the speaker first."""
    named = [name for one in tagged(pieces, "NAMED") for it in one.references for name in it.names]
    owners = dict.fromkeys([*named, asking.speaker or "", *line.roster.names])
    powers = [
        one
        for name in owners
        if name in line.roster.sheets
        for one in line.roster.sheets[name].powers
    ]
    theirs = [one for name in named for one in line.roster.sheets[name].powers]
    is_possessed = named and tagged(pieces, "his", "her", "its", "their", "'s")
    exact, loose = [], []
    for piece in pieces:
        if piece.has("POWER", "OTHERS_POWER"):
            fitting = [power for power in powers if power.name in piece.powers]
            exact += fitting
        elif _may_name_a_power(piece, keys[piece]):
            fitting = [
                power
                for power in (theirs if is_possessed else powers)
                if piece.words[-1].lemma in name_words(f"{power.name} {power.weapon or ''}")
                or (piece.has("HINT") and power.name in piece.powers)
            ]
            keys[piece] |= {"LOOSE"} if fitting else set()
            loose += fitting
        else:
            keys[piece].discard("HINT")
            continue
        if fitting and line.scene.referee.card(fitting[0]).is_area:
            keys[piece].add("AREA")
    return list(dict.fromkeys(power.name for power in exact or loose))


def _mark_traits(pieces: list[Piece], keys: dict[Piece, set[str]], line: Line) -> list[str]:
    """Gives the party's traits that are named in full. A foe's would confirm a guess."""
    said = [(word.text, piece) for piece in pieces for word in piece.words]
    sheets = (line.roster.sheets[name] for name in line.roster.names)
    found = []
    for name in dict.fromkeys(one.name for it in sheets if it.side == "party" for one in it.traits):
        wanted = name.casefold().split()
        for start, (_, piece) in enumerate(said):
            if [word for word, _ in said[start : start + len(wanted)]] == wanted:
                keys[piece].add("TRAIT")
                found.append(name)
    return found


def _may_name_a_power(piece: Piece, keys: set[str]) -> bool:
    is_noun = piece.has("HINT", "PLAIN", "UNKNOWN", "PROP", "WEAPON", "BREATH", "TYPE")
    is_taken = not keys.isdisjoint(("TERM", "CUE", "AUX", "CREATURE", "much", "many"))
    return is_noun and not is_taken and len(piece.text) >= _SHORTEST_POWER_WORD
