import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant import BadInputError, Reply, Table, View
from assistant.dialogue import resolution
from assistant.presentation import rendering
from intents.readings import LONGEST_LINE
from tests.helpers import creature


def test_a_declaration_is_echoed_rolled_and_reported(mill):
    table = mill()
    reply = table.say("I hammer gnoll 1, 19 vs AC, 9 damage")

    assert reply.status == "done"
    assert reply.lines[0].text == "Hammer on Gnoll 1 (19 in total, 9 damage)"
    attack = next(one for one in reply.model_dump(mode="json")["events"] if one["kind"] == "attack")
    assert attack.items() >= {
        "actor": "Hedda", "target": "Gnoll 1", "power": "Hammer", "outcome": "hit",
        "opportunity": False, "combat_advantage": False,
    }.items()  # fmt: skip
    assert creature(table, "Gnoll 1").hp == 28


def test_the_example_in_the_docs_runs(capsys):
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])

    assert "Vesna" in capsys.readouterr().out


def test_the_docs_name_every_public_verb_event_and_field():
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    schemas = [model.model_json_schema(mode="serialization") for model in (Reply, View)]
    models = [*schemas, *(one for schema in schemas for one in schema["$defs"].values())]
    names = set()
    for model in models:
        fields = model.get("properties", {})
        if "do" in fields or "kind" in fields or model["title"].endswith(("View", "Reply")):
            tag = fields.get("do") or (fields.get("kind") if "Event" in model["title"] else None)
            if model["title"] != "Sheet":
                names |= {*fields, *((tag.get("enum") or [tag["const"]]) if tag else ())}

    assert len(names) > 150
    assert [name for name in sorted(names) if f"`{name}`" not in page] == []


def test_replies_and_views_survive_json(mill):
    table = mill()
    replies = [table.opening, table.say("shift away from gnoll 1"), table.say("hit the gnoll")]

    assert replies[1].model_dump(mode="json")["actions"][0]["from"] == ["Gnoll 1"]
    assert [Reply.model_validate_json(one.model_dump_json()) for one in replies] == replies
    assert View.model_validate_json(table.view().model_dump_json()) == table.view()


def test_the_view_has_the_documented_shape(mill):
    view = mill().view().model_dump(mode="json")
    hedda = view["creatures"][0]

    assert (view["round"], view["turn"], view["over"], view["zones"]) == (1, "Hedda", False, [])
    assert (hedda["hp"], hedda["band"], hedda["adjacent"]) == (40, 2, ["Gnoll 1", "Gnoll 2"])
    assert hedda["powers"][1] == {
        "name": "Anvil Drop", "usage": "daily", "action": "standard", "range": "melee 1",
        "attack_bonus": 7, "defense": "ac", "damage": "3d10+4", "manual": [], "uses_left": 1,
        "keywords": [],
        "card": [
            {"label": "Attack", "text": "+7 vs AC"}, {"label": "Hit", "text": "3d10+4 damage"},
            {"label": "Miss", "text": "Half damage."},
        ],
    }  # fmt: skip


def test_the_opening_sets_the_scene_and_suggests_three_lines_that_work(mill):
    opening = mill().opening

    assert opening.text.startswith("The old mill\nThe wheel still turns.")
    assert "Hedda ⚔ Gnoll 1, 2" in opening.text
    assert [mill().say(line.text).status for line in opening.lines[-3:]] == ["done"] * 3


def test_reading_changes_nothing_and_leaves_no_question(mill):
    table, untouched = mill(), mill()

    assert table.read("hammer the gnoll").status == "ask"
    assert table.read("frost dart him", actor="Osk", focus="Gnoll 2").actions[0].targets == (
        "Gnoll 2",
    )
    assert not table.prompt().asking
    assert table.say("hammer gnoll 1") == untouched.say("hammer gnoll 1")


def test_reading_does_not_refuse_what_is_out_of_range(mill):
    assert mill().read("hammer the slinger").status == "done"
    assert mill().say("hammer the slinger").status == "refused"


def test_the_prompt_knows_who_speaks_and_what_is_left(mill):
    table = mill("hammer gnoll 1")
    prompt = table.prompt()

    assert (prompt.speaker, prompt.actions_left, prompt.upcoming) == (
        "Hedda",
        ("move", "minor"),
        "Osk",
    )
    assert mill("done", "done").prompt().speaker == "DM"
    assert [name.text for name in table.names()][:2] == ["Hammer", "Anvil Drop"]


def test_a_preview_shows_the_reading_or_the_answer(mill):
    table = mill()
    line = "anvil drop gnoll 2"
    preview = table.preview(line)

    assert preview.text == "Anvil Drop on Gnoll 2"
    assert [line[span.start : span.end] for span in preview.highlights] == ["anvil drop", "gnoll 2"]
    table.say("hammer the gnoll")
    assert table.preview("2").text == "Gnoll 2"


def test_the_same_seed_and_lines_give_the_same_fight_in_any_process(mill):
    script = (
        "import json, sys; from assistant import Table\n"
        "print(json.dumps([Table.open('farm', seed=5).opening.text, 'spacy' in sys.modules]))\n"
        "table = Table.open('farm', seed=5)\n"
        "print(json.dumps([table.say(line).text for line in ['done', ''] * 6]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    table = mill(file="farm", seed=5)

    assert list(map(json.loads, output.splitlines())) == [
        [table.opening.text, False],
        [table.say(line).text for line in ["done", ""] * 6],
    ]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.characters(exclude_categories=()), max_size=40))
def test_no_line_can_crash_it(mill, line):
    reply = mill().say(line)

    assert reply.model_dump_json()
    assert "\x1b" not in reply.text


def test_control_characters_and_lone_surrogates_are_harmless(mill, tmp_path):
    table = mill(save=tmp_path / "fight.mapless")

    assert table.say("\x1b[31mhammer\x00 gnoll 1 \udc80\x07").status == "done"


def test_a_line_over_the_limit_is_refused(mill):
    table = mill()
    before = table.view()

    assert "over the limit" in table.say("hammer gnoll 1 " * LONGEST_LINE).text
    assert table.view() == before


def test_a_bug_in_a_declaration_rolls_it_back_and_play_goes_on(mill, monkeypatch):
    table, untouched = mill(), mill()
    real = resolution.resolve

    def faulty(*arguments):
        real(*arguments)
        raise KeyError("oops")

    with monkeypatch.context() as patch:
        patch.delenv("MAPLESS_DEBUG")
        patch.setattr(resolution, "resolve", faulty)
        reply = table.say("hammer gnoll 1")

    assert reply.status == "refused"
    assert "KeyError" in reply.text
    assert table.say("hammer gnoll 1") == untouched.say("hammer gnoll 1")


def test_a_bug_in_narration_does_not_block_the_line(mill, monkeypatch):
    table = mill()
    monkeypatch.delenv("MAPLESS_DEBUG")
    monkeypatch.setattr(rendering.Narrator, "narrate", lambda *_, **__: 1 / 0)

    assert table.say("done").status == "done"
    assert table.view().turn == "Osk"


def test_a_switch_with_a_wrong_value_is_bad_input(mill_file):
    with pytest.raises(BadInputError, match='"dm" or "auto"'):
        Table.open(mill_file(), monsters="sometimes")


def test_the_party_goes_on_to_the_next_fight_as_it_was(mill, mill_file, tmp_path):
    save = tmp_path / "first.mapless"
    mill("anvil drop gnoll 1", "Osk takes 6 damage", "end the fight", save=save)
    second = mill(file=mill_file(ruleset="distances"), party=save)

    assert creature(second, "Hedda").powers[1].uses_left == 0
    assert creature(second, "Osk").hp == 18
