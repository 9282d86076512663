"""Completes a question: the model gives its topic, and the line's own terms narrow that."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import yaml

from intents.cast import name_words
from intents.grounding import Grounder
from intents.model import FOLDER
from rules.model.actions import Action, Move, Query
from rules.model.base import Names
from rules.model.terms import DAMAGE_TYPES, SKILLS

_GLOSSARY = ("ailments", "deeds", "costs", "other")
_OF_A_DEED = ("reach", "charge", "odds", "catch", "provoke", "advantage")
_OF_A_ROLL = ("why", "past_advantage")
_RULE = re.compile(r"(?i)\b([bcd]) ?(\d{1,2})\b")
_DID = re.compile(r"(?i)(did|was|has)\b")
_LONGEST_TERM = 3  # words


@cache
def terms_file() -> Any:
    return yaml.load((FOLDER / "terms.yaml").read_text("utf-8"), yaml.CBaseLoader)


def completed(action: Action, grounder: Grounder) -> Action:
    if not isinstance(action, Query):
        return action
    action = _about_the_flanked(action, grounder)
    names = [*action.targets, *action.others, action.power or ""]
    kept = set(name_words(*action.terms))
    terms = _terms_in(grounder.text, action.topic, set(name_words(*names)) - kept)
    if action.topic in ("rule", "hindrance"):
        return _of_the_rules(action, terms, grounder)
    if action.topic == "saves" and action.terms:  # what the save is against, as it was typed
        return action
    terms = [term for term in terms if action.topic != "saves"]
    query = action.but(terms=tuple(terms))
    if query.topic == "numbers" and {"resistance", "vulnerability", "immunity"} & {*terms}:
        query = query.but(topic="defenses")
    if query.topic in ("healing", "harm") and query.yes_if is None and _DID.match(grounder.text):
        query = query.but(yes_if=True)
    if query.topic == "health" and query.yes_if and _is_the_party(query.targets, grounder):
        query = query.but(targets=())  # "does anybody need healing?" is answered with who does
    if query.topic == "why" and query.targets and not (terms or query.yes_if):
        query = query.but(terms=("caught",))
    return _with_doer(query, grounder)


def _is_the_party(names: Names, grounder: Grounder) -> bool:
    sheets = grounder.scene.fight.sheets
    return bool(names[1:]) and {*names} == {one for one in sheets if sheets[one].side == "party"}


def _about_the_flanked(query: Query, grounder: Grounder) -> Query:
    words = {*re.findall(r"\w+", grounder.text.lower())}
    is_of_the_victim = "flanked" in words or ("flanking" in words and words.isdisjoint(("i", "we")))
    if query.topic in ("flank", "advantage") and is_of_the_victim and query.yes_if is not None:
        return query.but(topic="adjacent", targets=query.targets or (grounder.speaker,))
    return query


def _stems(text: str) -> tuple[str, ...]:
    words = re.findall(r"[a-z]+|\d+", text.casefold())
    roots = (re.sub(r"(?<=..[^s])s$|(?<=...)(ing|ed)$", "", word) for word in words)
    return tuple(re.sub(r"(?<=...)e$|(?<=(.))\1$", "", root) for root in roots)


@cache
def _phrases(topic: str) -> dict[tuple[str, ...], list[tuple[str, str]]]:
    """By their stems, each phrase with its term. A topic's own come first."""
    known = terms_file()
    plain = dict.fromkeys((*SKILLS, *DAMAGE_TYPES) if topic in ("numbers", "defenses") else (), "")
    found: dict[tuple[str, ...], list[tuple[str, str]]] = {}
    for section in (known["topics"].get(topic, {}), plain, *(known[name] for name in _GLOSSARY)):
        for term, others in section.items():
            for phrase in filter(None, (term, *others.split(", "))):
                found.setdefault(_stems(phrase), []).append((phrase, term))
    return found


def _terms_in(text: str, topic: str, names: Iterable[str] = ()) -> list[str]:
    """In the order said. No word of a name is one: a Guard Drake does no guarding."""
    stems, taken = _stems(text), set(_stems(" ".join(names)))
    terms, at = [], 0
    while at < len(stems):
        ends = range(min(at + _LONGEST_TERM, len(stems)), at, -1)
        end = next((end for end in ends if stems[at:end] in _phrases(topic)), None)
        if end and not taken.issuperset(stems[at:end]):
            fitting = _phrases(topic)[stems[at:end]]
            as_typed = (t for phrase, t in fitting if re.search(rf"(?i)\b{phrase}\b", text))
            terms.append(next(as_typed, fitting[0][1]))  # "grab" is a deed, and "grabbed" none
        at = end or at + 1
    return list(dict.fromkeys(terms))


def _of_the_rules(query: Query, terms: list[str], grounder: Grounder) -> Query:
    """Whether a deed can be done, if the line has one and what might hinder it; or else a gist."""
    known = terms_file()
    supposed = [one.how if isinstance(one, Move) else one.do for one in query.about]
    deeds = [term for term in (*terms, *supposed) if term in known["deeds"]]
    hindrances = [term for term in terms if term in known["ailments"] | known["costs"]]
    hindrances += ["charge"] * ("charge" in deeds[1:])
    words = _stems(grounder.text)
    is_yes_or_no = query.yes_if is not None or query.topic == "hindrance" or words[:1] == ("can",)
    if deeds and hindrances and is_yes_or_no:
        yes_if = {"stop", "prevent"}.isdisjoint(words)
        return query.but(topic="hindrance", terms=(deeds[0], hindrances[0]), yes_if=yes_if)
    query, pointed = query.but(topic="rule", yes_if=None, about=()), " ".join(query.terms)
    if number := _RULE.search(pointed or grounder.text):
        return query.but(terms=(f"{number[1].upper()}{int(number[2])}",))
    # Beside another term, "attack" and "range" are only words of the sentence.
    telling = [term for term in terms if term not in ("attack", "range")] or terms
    found = _terms_in(pointed, "rule") or telling[:2] or query.terms
    return query.but(terms=tuple(found)) if found else query.but(topic="actions")


def _with_doer(query: Query, grounder: Grounder) -> Query:
    """Who would act, or who rolled, where that is not the speaker."""
    fight, between = grounder.scene.fight, grounder.scene.referee.squares_between
    # "Did Osk hit?" is about his roll, and "did that hit Osk?" ends on its victim.
    is_victim = {*re.findall(r"[^\W\d]+", grounder.text.lower())[-1:]} <= {
        *name_words(*query.targets),
        "me",
    }
    if query.topic in _OF_A_ROLL and query.targets and not (is_victim or "caught" in query.terms):
        return query.but(targets=query.others, others=query.targets)
    if query.topic == "order" and {"before", "after"} & {*query.terms} and not query.targets:
        return query.but(targets=(grounder.speaker,))
    if query.topic not in _OF_A_DEED:
        return query
    if query.targets and query.others:  # of a squad, the one that is best placed answers for all
        doer = min(query.targets, key=lambda name: between(name, query.others[0]))
        return query.but(actor=doer, targets=query.others, others=())
    owners = [name for name in grounder.cast.kind_of if fight.sheets[name].power(query.power or "")]
    heroes = [name for name in owners if fight.sheets[name].side == "party"]
    return query.but(actor=heroes[0]) if heroes and query.actor not in owners else query
