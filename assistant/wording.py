"""Turns keys and facts into sentences, from the files in `data/wording/`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Literal

from assistant.bundled import bundled, bundled_yaml
from rules.model.fight import Fight
from rules.model.questions import Facts

Section = Literal["refusals", "questions", "notes"]

NUMBERED = re.compile(r"(.+) (\d{1,9})")
OPTIONAL = re.compile(r"\[([^\]]*)\]")
PART = re.compile(r"\{(\w+)")
SHORTEST_RUN = 4  # "1–4" reads better than "1, 2, 3 and 4"


@cache
def section_of(section: str) -> Mapping[str, str]:
    """One section, merged over every wording file."""
    merged: dict[str, str] = {}
    for name in sorted(file.name for file in bundled("wording").iterdir()):
        if name.endswith(".yaml"):
            merged |= (bundled_yaml("wording", name) or {}).get(section) or {}
    return merged


def word(section: Section, facts: Facts, fight: Fight) -> str:
    """The sentence for a refusal, a question or a note. A refusal ends with its rule."""
    # A save may hold a key that has since been retired.
    template = section_of(section).get(facts.key) or re.sub(r"[_-]", " ", facts.key) + "."
    text = capitalized(
        template.format(
            actor=name_list([facts.actor] if facts.actor else [], fight),
            targets=name_list(facts.targets, fight),
            others=name_list(facts.others, fight),
            power=facts.power or "",
            band="" if facts.band is None else band_name(facts.band, fight),
            number=0 if facts.number is None else facts.number,
            limit=0 if facts.limit is None else facts.limit,
            word=facts.word or "",
        ).strip()
    )
    return f"{text} ({facts.rule})" if section == "refusals" and facts.rule else text


def phrase(name: str, /, **parts: object) -> str:
    """One of the table's own sentences, or a piece of one."""
    return filled(section_of("table")[name], parts)


def filled(template: str, parts: Mapping[str, object]) -> str:
    """Fills in a template. A [bracketed] stretch is kept only if all of its parts are given.

    A part that is True keeps its stretch and prints nothing.
    """

    def is_given(name: str) -> bool:
        part = parts[name]
        return part is not None and part is not False and part != ""

    kept = OPTIONAL.sub(
        lambda it: it[1] if all(map(is_given, PART.findall(it[1]))) else "", template
    )
    return kept.format_map({name: "" if part is True else part for name, part in parts.items()})


def option_label(option: str) -> str:
    return section_of("options").get(option, option)


def band_name(band: int, fight: Fight) -> str:
    """As in "band 3 (burnt farmhouse)", or "band 3" if it has no name."""
    bands = fight.setting.bands
    name = bands[band - 1].name if 1 <= band <= len(bands) else None
    return f"band {band} ({name})" if name else f"band {band}"


def name_list(names: Iterable[str], fight: Fight, conjunction: str = "and") -> str:
    """Names as a sentence says them: "Mira, the Orc Shaman and Orc Raider 1 and 2"."""
    groups = [
        f"{stem} {listed(_runs(numbers, {}), conjunction)}"
        if numbers
        else _with_article(stem, fight)
        for stem, numbers in _grouped(names)
    ]
    return listed(groups, conjunction)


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


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) <= 1:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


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
    sheet = fight.sheets.get(name)
    return f"the {name}" if sheet and sheet.side == "foes" and _is_common_noun(name) else name


@cache
def _is_common_noun(name: str) -> bool:
    """A missing "the" jars less than "the Irontooth", so an unknown name goes without."""
    lists = bundled_yaml("wording", "names.yaml")
    words = re.split(r"[\s-]+", name.casefold())
    if "the" in words or "," in name or words[0] in lists["titles"].split():
        return False
    return not set(lists["common_nouns"].split()).isdisjoint(words)
