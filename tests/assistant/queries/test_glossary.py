import re
from pathlib import Path

import pytest

from assistant.wording import section_of
from intents.queries import terms_file
from rules.explanations import PROVOKES, RULED_OUT_BY

RULES = Path(__file__).parents[3] / "rules"


def test_every_word_that_can_be_asked_about_has_an_entry():
    terms = {term for kind, terms in terms_file().items() if kind != "topics" for term in terms}

    assert terms | set(RULED_OUT_BY) | set(section_of("costs")) <= section_of("glossary").keys()
    assert {f"deed {deed}" for deed in PROVOKES} <= section_of("table").keys()


def test_every_rule_that_a_refusal_cites_has_a_gist():
    sources = "".join(path.read_text("utf-8") for path in RULES.rglob("*.py"))
    cited = set(re.findall(r'"([BCD]\d+)"', sources))

    assert cited
    assert cited <= section_of("glossary").keys()


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("what does dazed do again", "A dazed creature takes one action"),
        ("whats bloodied mean", "Bloodied is half"),
        ("explain second wind", "Second wind is a standard action"),
        ("wait whats a band", "A band is a strip"),
        ("how does flanking work", "You flank an adjacent enemy"),
        ("what does guarding mean", "That is a rule of Distances, which this fight does not use."),
        ("C2", "A turn has a standard"),
        ("what's (B3)?", "Melee needs you next to the target"),
        ("what does b7 say", "Walking or running away"),
        ("what is C40", "There is no rule C40."),
        ("does slowed stop me charging", "No. A slowed creature's speed"),
        ("does prone stop me from shifting?", "Yes. A prone creature"),
        ("can i attack while grabbed", "Yes. "),
        ("can i move after i charge", "No. "),
        ("is standing up a minor", "No. Standing up is a move action"),
        ("do minions die on a miss", "A minion has 1 hit point, and takes no damage from a miss."),
    ],
)
def test_a_word_or_a_rule_is_explained(mill, question, start):
    assert mill().say(question).text.startswith(start)


def test_a_word_means_what_this_rule_set_makes_of_it(mill, mill_file):
    table = mill(file=mill_file(ruleset="distances"))

    assert table.say("how does flanking work").text.endswith("(D8)")
    assert "short-mid 7–10" in table.say("what is short-mid").text


@pytest.mark.parametrize("condition", ["slowed", "dazed", "prone", "immobilized", "blinded"])
@pytest.mark.parametrize(
    ("deed", "line"),
    [
        ("shift", "I shift away from gnoll 1"),
        ("move", "I walk away from the gnolls"),
        ("charge", "I charge the slinger"),
        ("attack", "hammer gnoll 1"),
    ],
)
def test_what_a_condition_is_said_to_allow_is_what_the_rules_allow(mill, condition, deed, line):
    table = mill(
        "the slinger is in the yard",
        "the slinger is not adjacent to Hedda",
        f"Hedda is {condition}",
    )
    is_said_to_be_allowed = table.say(f"can you {deed} while {condition}").text.startswith("Yes")

    assert is_said_to_be_allowed == (table.say(line).status != "refused")
