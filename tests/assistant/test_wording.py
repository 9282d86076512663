import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from assistant.bundled import bundled, bundled_yaml
from assistant.wording import filled, name_list, roster, section_of, word
from rules.model.actions import Action
from rules.model.fight import Fight
from rules.model.questions import Facts
from rules.model.sheet import Defenses, Sheet

ROOT = Path(__file__).parents[2]
SECTIONS = ("refusals", "questions", "notes")


def literals(package, pattern):
    sources = (path.read_text("utf-8") for path in (ROOT / package).rglob("*.py"))
    return {found for source in sources for found in re.findall(pattern, source)}


def with_foes(*names):
    defenses = Defenses(ac=1, fortitude=1, reflex=1, will=1)
    sheets = (Sheet(name=one, kind=one, side="foes", max_hp=1, defenses=defenses) for one in names)
    return Fight(sheets={sheet.name: sheet for sheet in sheets})


@pytest.mark.parametrize(
    ("kind", "section"),
    [("Refusal", "refusals"), ("Choice|RollRequest", "questions"), ("Noted", "notes")],
)
def test_every_key_in_the_rules_has_its_sentence(kind, section):
    keys = literals("rules", rf'\b(?:{kind})\(\s*key="(\w+)"')

    assert keys
    assert keys - section_of(section).keys() == set()


def test_every_phrase_of_the_table_has_its_sentence():
    packages = (
        "assistant/dialogue",
        "assistant/presentation/display",
        "assistant/presentation/queries",
    )
    names = {name for one in packages for name in literals(one, r'\bphrase\(\s*"(\w+)"')}

    assert names - section_of("table").keys() == set()


@pytest.mark.parametrize("section", [*SECTIONS, "table", "deeds", "rulings", "terms", "help"])
def test_an_optional_stretch_is_written_in_jinja(section):
    texts = section_of(section).items()

    assert [key for key, text in texts if re.search(r"\[[^]]*\{\w|\{\w+:", text)] == []


def test_no_key_is_in_two_files():
    files = [bundled_yaml("wording", file.name) for file in bundled("wording").iterdir()]
    keys = Counter((one, key) for file in files for one in SECTIONS for key in file.get(one, {}))

    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("section", SECTIONS)
def test_every_sentence_can_be_filled_in(section):
    assert all(word(section, Facts(key=key), Fight()) for key in section_of(section))


def test_every_verb_has_an_echo():
    models = get_args(get_args(Action)[0])
    verbs = {verb for model in models for verb in get_args(model.model_fields["do"].annotation)}

    assert verbs == {*section_of("deeds"), *section_of("rulings")}


@pytest.mark.parametrize(
    ("names", "said"),
    [
        (["Orc Shaman"], "the Orc Shaman"),
        (["Skarn"], "Skarn"),
        (["Captain Or'vath"], "Captain Or'vath"),
        (["Captain of the Watch"], "the Captain of the Watch"),
        (["Chief Cultist"], "the Chief Cultist"),
        (["Grak the Orc"], "Grak the Orc"),
        (["Orc 2", "Orc 1"], "Orc 1 and 2"),
        (["Orc 1", "Orc 2", "Orc 3", "Orc 4", "Orc 10"], "Orc 1–4 and 10"),
    ],
)
def test_names_are_said_as_in_a_sentence(names, said):
    assert name_list(names, with_foes(*names)) == said


def test_a_tagged_name_stands_apart_from_its_run():
    assert roster([f"Rat {n}" for n in range(1, 8)], {"Rat 2": "*"}) == "Rat 1, 2*, 3–7"
    assert roster(["Bat 1", "Bat 2"], {"Bat 1": " (↑3)", "Bat 2": " (↑3)"}) == "Bat 1, 2 (each ↑3)"


def test_users_text_stays_text_in_a_template():
    template = (
        "{name}{% if hp is not none %} has {hp} hp{% endif %}{% if is_hurt %}, hurt{% endif %}"
    )

    assert (
        filled(template, {"name": "{% if %}{x}", "hp": 0, "is_hurt": False})
        == "{% if %}{x} has 0 hp"
    )
    assert filled(template, {"name": "Osk", "hp": None, "is_hurt": True}) == "Osk, hurt"
