"""Turns keys and facts into sentences, from the files in `data/wording/`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import takewhile
from typing import Literal, TypeVar

from inflection import pluralize
from jinja2 import Environment, StrictUndefined, Template

from assistant.bundled import bundled_yaml, yaml_files
from rules.model.fight import Fight
from rules.model.questions import Facts

Section = Literal["refusals", "questions", "notes"]
Trait = TypeVar("Trait")

NUMBERED = re.compile(r"(.+) (\d{1,9})")
LINKING_WORDS = {"of", "the", "in", "with"}
SHORTEST_ADJECTIVE = 6  # Fred and Ming are none
SHORTEST_RUN = 4  # "1–4" reads better than "1, 2, 3 and 4"

_JINJA = Environment(
    variable_start_string="{",
    variable_end_string="}",
    undefined=StrictUndefined,
    finalize=lambda value: "" if value is None else value,
    keep_trailing_newline=True,
)
_JINJA.filters |= {"signed": "{:+}".format, "thousands": "{:,}".format}
# After a possessive, "an unknown power" loses its article. A title's is a capital, and stays.
_JINJA.filters["owned"] = lambda name: (name or "").removeprefix("an ")


@cache
def section_of(section: str) -> Mapping[str, str]:
    """One section, merged over every wording file."""
    return {
        key: text for file in yaml_files("wording") for key, text in file.get(section, {}).items()
    }


def word(section: Section, facts: Facts, fight: Fight) -> str:
    """The sentence for a refusal, a question or a note. A refusal ends with its rule."""
    # A save may hold a key that has since been retired.
    template = section_of(section).get(facts.key) or re.sub(r"[_-]", " ", facts.key) + "."
    parts = {
        "actor": name_list([facts.actor] if facts.actor else [], fight),
        "targets": name_list(facts.targets, fight),
        "others": name_list(facts.others, fight),
        "power": facts.power,
        "band": None if facts.band is None else band_name(facts.band, fight),
        "number": facts.number or 0,
        "limit": facts.limit or 0,
        "word": facts.word,
    }
    text = capitalized(filled(template, parts).strip())
    return f"{text} ({facts.rule})" if section == "refusals" and facts.rule else text


def phrase(name: str, /, **parts: object) -> str:
    """One of the table's own sentences, or a piece of one."""
    return filled(section_of("table")[name], parts)


def filled(template: str, parts: Mapping[str, object]) -> str:
    """Fills in a Jinja template with single braces. A part that is None prints nothing."""
    return _compiled(template).render(parts)


@cache
def _compiled(template: str) -> Template:
    return _JINJA.from_string(template)


def option_label(option: str) -> str:
    return section_of("options").get(option, option)


def band_name(band: int, fight: Fight) -> str:
    """As in "band 3 (burnt farmhouse)", or "band 3" if it has no name."""
    bands = fight.setting.bands
    name = bands[band - 1].name if 1 <= band <= len(bands) else None
    return f"band {band} ({name})" if name else f"band {band}"


def name_list(names: Iterable[str], fight: Fight) -> str:
    """Names as a sentence says them: "Mira, the Orc Shaman and Orc Raider 1 and 2"."""
    groups = [
        f"{stem} {listed(_runs(numbers, {}))}" if numbers else _with_article(stem, fight)
        for stem, numbers in _grouped(names)
    ]
    return listed(groups)


def head_noun(name: str, fight: Fight) -> str | None:
    """ "raider" for Orc Raider 2. A proper name has none."""
    sheet = fight.sheets.get(name)
    numbered = NUMBERED.fullmatch(name)
    if sheet and sheet.form in ("trap", "mishap") and not numbered:
        return None if name == "Something" else name.split()[-1].casefold()
    if sheet is None or (sheet.side == "party" and not (numbered or sheet.owner)):
        return None
    if sheet.owner and "'s " not in name:  # whatever is summoned is a thing of some kind
        return (
            _head_noun(sheet.kind, is_common=True)
            or sheet.kind.casefold().split(" of ")[0].split()[-1]
        )
    return _head_noun(numbered[1] if numbered else name, is_common=bool(numbered))


def given_name(name: str) -> str:
    """ "Ida" for Ida Vale, and "Grak" for Grak the Bold. Old Tom and Sir Bors stay whole."""
    first, _, rest = name.partition(" ")
    first = first.rstrip(",")
    is_name = first.isalpha() and first.istitle() and len(first) > 1
    is_word = first.casefold() in _name_words("titles", "epithets", "common_nouns")
    return first if is_name and not is_word and not rest.isdecimal() else name


def roster(names: Iterable[str], tags: Mapping[str, str] | None = None) -> str:
    """Names as a table shows them, each with its tag: "Mira, Orc Raider 1*, 2, Orc Drudge 1–8"."""
    tag_of = tags or {}
    groups = []
    for stem, numbers in _grouped(names):
        tagged = {number: tag for number in numbers if (tag := tag_of.get(f"{stem} {number}"))}
        shared = {tagged.get(number, "") for number in numbers}
        if len(numbers) > 1 and len(shared) == 1 and (note := shared.pop()).startswith(" ("):
            groups.append(f"{stem} {', '.join(_runs(numbers, {}))}{note.replace('(', '(each ', 1)}")
        elif numbers:
            groups.append(f"{stem} {', '.join(_runs(numbers, tagged))}")
        else:
            groups.append(stem + tag_of.get(stem, ""))
    return ", ".join(groups)


def sharing(names: Iterable[str], trait: Callable[[str], Trait]) -> dict[Trait, list[str]]:
    """The names that have each value of a trait, so that they can share a line."""
    groups: dict[Trait, list[str]] = {}
    for name in names:
        groups.setdefault(trait(name), []).append(name)
    return groups


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) <= 1:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else pluralize(noun)}"


def number_word(number: int, *, ordinal: bool = False) -> str:
    from num2words import num2words  # it loads fifty languages, so not before it is needed

    return str(num2words(number, ordinal=ordinal))


def with_article(noun: str) -> str:
    """ "An axe". A name that starts with a possessive takes none."""
    if re.match(r"\S+['’]s ", noun):
        return noun
    return f"{'an' if noun[:1].casefold() in 'aeiou' else 'a'} {noun}"


def defense_name(defense: str) -> str:
    return section_of("terms")[f"stat {defense}"]


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def _grouped(names: Iterable[str]) -> list[tuple[str, list[int]]]:
    groups: dict[tuple[str, bool], list[int]] = {}
    for name in dict.fromkeys(names):
        match = NUMBERED.fullmatch(name)
        if match and str(int(match[2])) == match[2]:
            groups.setdefault((match[1], True), []).append(int(match[2]))
        else:
            groups[name, False] = []
    return [(stem, sorted(numbers)) for (stem, _), numbers in groups.items()]


def _runs(numbers: Sequence[int], tags: Mapping[int, str]) -> list[str]:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1 and number not in tags and number - 1 not in tags:
            runs[-1].append(number)
        else:
            runs.append([number])
    pieces: list[str] = []
    for run in runs:
        if len(run) >= SHORTEST_RUN:
            pieces.append(f"{run[0]}–{run[-1]}")
        else:
            pieces += (f"{number}{tags.get(number, '')}" for number in run)
    return pieces


def _with_article(name: str, fight: Fight) -> str:
    return f"the {name}" if head_noun(name, fight) else name


@cache
def _head_noun(name: str, *, is_common: bool) -> str | None:
    """A missing "the" jars less than "the Irontooth", so an unknown name counts as proper."""
    words = re.sub(r"\(.*\)", "", name).casefold().split()
    if not words or "," in name or words[0] in _name_words("titles") or "'s " in name:
        return None
    head = list(takewhile(lambda one: one not in LINKING_WORDS, words))
    nouns = [one for one in head if one.split("-")[-1] in _name_words("common_nouns")]
    if not head or words[len(head) :][:1] == ["the"]:
        return None
    if not is_common and head[0] in _name_words("offices") and nouns[-1:] != head[-1:]:
        return None
    first, last = head[0], head[-1]
    is_doer = last.endswith("er") and last not in nouns
    if last == "one" or (is_doer and len(head) > 2 and not head[-2].endswith("er")):
        return " ".join(head[-2:]) if is_common or is_doer else None  # "the storm caller"
    if (is_common or len(words) > 1) and last.endswith(tuple(_name_words("noun_endings"))):
        return last
    adjectives = tuple(_name_words("adjective_endings"))
    is_described = len(first) >= SHORTEST_ADJECTIVE and first.endswith(adjectives)
    is_described = is_described and not first.endswith("thing")  # "something unseen"
    is_last_its_head = len(head) == len(words) > 1 and last.isalpha() and len(last) > 3
    guess = last if is_last_its_head and (is_common or is_described) else None
    return nouns[-1] if nouns else guess


@cache
def _name_words(*lists: str) -> frozenset[str]:
    found = bundled_yaml("wording", "names.yaml")
    return frozenset(word for name in lists for word in found[name].split())
