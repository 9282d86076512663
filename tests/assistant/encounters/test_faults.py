import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.bundled import bundled
from assistant.content.encounters import limits
from assistant.content.loading import load_encounter, parse_encounter
from assistant.errors import BadInputError

MILL = """\
bands: [lane, mill, weir]
creatures:
  - name: Ida
    side: party
    band: 1
    powers:
      - name: Jab
        range: melee 1
        attack: +5 vs AC
        hit: 1d6+2 damage
  - {name: Rat, side: foes, count: 2, band: 3}
start:
  order: [Ida, Rat 1]
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("band: 1", "sped: 5", '5: Ida has no field "sped". Did you mean "speed"?'),
        ("hit:", "hti:", '10: Ida\'s Jab has no field "hti". Did you mean "hit"?'),
        ("start:", "strat:", '12: the file has no field "strat". Did you mean "start"?'),
        ("order:", "odrer:", '13: "start" has no field "odrer". Did you mean "order"?'),
        ("side: party", "side: prty", '4: "side" of Ida cannot be "prty". Did you mean "party"?'),
        ("    side: party\n", "", '3: Ida needs "side": party or foes.'),
        ("name: Jab", "usage: daily", '7: Ida\'s power 1 needs "name".'),
        ("band: 1", "hp: lots", '5: "hp" of Ida should be a whole number, not "lots".'),
        ("band: 1", "hp: 0", '5: "hp" of Ida is 0, but can be from 1 to 100,000.'),
        ("band: 1", "band: 4", "5: Ida is in band 4, but the bands go from 1 to 3."),
        ("band: 1", "band: wier", '5: there is no band called "wier". Did you mean "weir"?'),
        ("band: 1", "Side: foes", '5: "Side" was already given on line 4.'),
        (
            "band: 1",
            "resist: {fier: 5}",
            '5: "resist" of Ida cannot be "fier". Did you mean "fire"',
        ),
        ("Rat, side: foes, count: 2", "IDA, side: foes", '11: two creatures are called "IDA".'),
        ("Rat 1]", "Rat 3]", '13: there is no creature called "Rat 3".'),
        ("Rat 1]", "Ida]", '13: "Ida" is in the order twice.'),
        ("order: [Ida, Rat 1]", "adjacent: [[Ida, Rat 1]]", "13: Ida (band 1) cannot be adjacent"),
        (
            "order: [Ida, Rat 1]",
            "adjacent: [Ida, Rat 1]",
            '13: "adjacent" should be a list of rows',
        ),
        ("1d6+2", "101d6", '10: "hit" of Ida\'s Jab rolls "101d6". The limit is 100 dice'),
        ("melee 1", "close burts 2", '8: "range" of Ida\'s Jab cannot be read: "close burts 2".'),
        ("vs AC", "vs Luck", '9: "attack" of Ida\'s Jab cannot be read: "+5 vs Luck".'),
        ("1d6+2", "1d0", '10: "hit" of Ida\'s Jab rolls "1d0".'),
        ("hit: 1d6+2", "hit: Hit: 1d6+2", "10: a colon is out of place."),
        ("band: 3}", "band: 3", '11: a "{" is not closed'),
        ("name: Ida", 'name: "Ida', "3: a quote is never closed."),
        ("    band: 1", "\tband: 1", "5: it is indented with a tab."),
        ("    band: 1", "   band: 1", "5: this line does not fit the list above it."),
        ("band: 1", "<<: *hero", '5: no anchor "hero" is complete above this.'),
        ("band: 3}", "pronouns: it, or else}", '11: Rat has no field "or else". Between { and }'),
        ("start:", "---\nstart:", "13: a second document starts here."),
        ("count: 2", "count: 2000", "11: this is over the limit of 2,000 creatures."),
    ],
)
def test_a_fault_is_one_message_with_file_line_and_cause(fault, old, new, message):
    assert fault(MILL.replace(old, new)).startswith(f"mill.yaml, line {message}")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"Dear diary, today we fought rats.", "this is not an encounter"),
        (b"title: Rats", 'needs "creatures"'),
        (b"creatures: []", "there are no creatures"),
        (b"<?xml version='1.0'?><Monster/>", "mapless import"),
        (b"SQLite format 3\0rest", "saved fight"),
        (b"Rat\nHP 9\nAC 12; Fortitude 11\nHit: 1: 2", "a stat block"),
        (b"version: 2\nweather: rain", "line 1: this mapless reads version 1"),
        (b"%PDF-1.7", "a PDF"),
        (bytes(range(256)), "binary"),
    ],
)
def test_a_foreign_file_is_named_for_what_it_seems_to_be(fault, content, cause):
    assert cause in fault(content)


def test_a_missing_file_offers_the_bundled_fights(tmp_path):
    with pytest.raises(BadInputError, match=r"gone.yaml: there is no such file.*farm"):
        load_encounter(tmp_path / "gone.yaml")
    with pytest.raises(BadInputError, match="a folder"):
        load_encounter(tmp_path)


def test_input_past_a_limit_is_refused(fault):
    doubling = "".join(f"  - &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))

    assert "500,000 values" in fault(f"templates:\n  - &a0 [x]\n{doubling}")
    assert "nests deeper" in fault("title: " + "[" * 100_000)
    assert "5 MB" in fault(b"#" * (limits.FILE_BYTES + 1))
    assert "5,000 letters" in fault(f"title: {'x' * 5_001}")
    assert "no anchor" in fault("creatures: &loop [*loop]")


FARM = bundled("encounters", "farm.yaml").read_text("utf-8")
JUNK = ["", "[]", "{}", "~", "-1", "[[a]]", "{a: b}", "[~]", "9" * 30, "²", "!!set x", "[{a: [b]}]"]


@settings(max_examples=60)
@given(st.integers(0, FARM.count("\n") - 1), st.sampled_from(JUNK), st.booleans())
def test_a_damaged_file_loads_or_gets_a_message_with_its_line(tmp_path_factory, row, junk, cut):
    lines = FARM.split("\n")
    lines[row] = f"{lines[row].partition(':')[0]}: {junk}"
    text = "\n".join(lines[: row + 1] if cut else lines)

    try:
        outcome = parse_encounter(text, tmp_path_factory.getbasetemp() / "farm.yaml").creatures
    except BadInputError as error:
        outcome = "farm.yaml, line " in str(error) and "{owner}" not in str(error)
    assert outcome
