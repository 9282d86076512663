import io
import json
import shutil

import pytest

from assistant.content.imports.library import Library
from assistant.content.loading import load_encounter
from assistant.errors import BadInputError
from assistant.frontends.cli import run

FORMATS = ["hero.dnd4e", "builder.monster", "page.html", "old-layout.txt", "new-layout.txt"]
SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows": lambda text: text.replace("'s", "’s").replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" damage", "\xa0damage"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "  \n\n"),
}


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
def test_how_a_file_was_saved_makes_no_difference(imported, from_text, sample_text, name, saved):
    assert from_text(saved(sample_text(name))).sheets == [imported(name)]


@pytest.mark.parametrize(
    ("name", "length", "seems"),
    [
        ("hero.dnd4e", 2000, "a Character Builder file that is cut off"),
        ("builder.monster", 900, "a Monster Builder file that is cut off"),
        ("page.html", 700, "a web page that is cut off"),
        ("old-layout.txt", 260, "a stat block that is cut off: Kiln Warden lacks a defense"),
        ("new-layout.txt", 160, "Reed Stalker lacks its powers"),
    ],
)
def test_a_truncated_file_is_called_what_it_is(from_text, sample_text, name, length, seems):
    with pytest.raises(BadInputError, match=seems):
        from_text(sample_text(name)[:length])


@pytest.mark.parametrize("name", FORMATS)
def test_no_truncation_gives_anything_but_a_creature_or_a_message(from_text, sample_text, name):
    text = sample_text(name)
    for length in range(1, len(text), len(text) // 40):
        try:
            outcome = from_text(text[:length]).sheets[0].name
        except BadInputError as fault:
            outcome = str(fault)
        assert outcome


@pytest.mark.parametrize(
    ("text", "seems"),
    [
        ("", "empty"),
        ("<recipes><soup/></recipes>", "XML about <recipes>"),
        ("<html><body><p>Hello</p></body></html>", "a web page with no"),
        ("creatures:\n  - {name: Orc, side: foes}", "an encounter file"),
        ("Owl\nArmor Class 11\nHit Points 1", "another edition"),
        ("Dear diary", "plain text with no"),
        ('<!DOCTYPE m [<!ENTITY a "b">]><Monster><Name>&a;</Name></Monster>', "entities"),
        ("<Monster><Name></Monster>", "broken at line 1"),
    ],
)
def test_a_foreign_file_is_called_what_it_is(from_text, text, seems):
    with pytest.raises(BadInputError, match=f"saved.dat: .*{seems}"):
        from_text(text)


def test_a_file_that_fails_is_named_and_the_others_are_printed(samples, tmp_path, capsys):
    status = run(["import", str(tmp_path / "gone.xml"), str(samples / "page.html"), "--json"])
    printed, report = capsys.readouterr()

    assert status == 2
    assert [creature["name"] for creature in json.loads(printed)] == ["Soot Mite"]
    assert "gone.xml: there is no such file" in report


def test_what_is_printed_is_an_encounter_and_goes_in_the_library(samples, tmp_path, imported):
    output = tmp_path / "all.yaml"

    assert run(["import", *(str(samples / name) for name in FORMATS), "-o", str(output)]) == 0
    sheets = [entrant.sheet for entrant in load_encounter(output).creatures]
    assert sheets[0].power("Needle and Thread") == imported("hero.dnd4e").power("Needle and Thread")
    assert {sheet.name for sheet in Library().listings()} == {sheet.name for sheet in sheets}


def test_importing_never_overwrites_unasked(samples, tmp_path):
    output = tmp_path / "mine.yaml"
    output.write_text("precious")
    command = ["import", str(samples / "page.html"), "-o", str(output)]

    assert (run(command), output.read_text()) == (2, "precious")
    assert run([*command, "--force"]) == 0
    assert "Soot Mite" in output.read_text()


def test_a_later_file_completes_an_earlier_one(samples, capsys):
    run(["import", str(samples / "hero.dnd4e"), str(samples / "card.txt")])

    assert "range: Close blast 3" in capsys.readouterr().out


def test_missing_cards_can_be_asked_for_beforehand(samples, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("dunno\n\nclose blast 3, enemies\n"))
    run(["import", str(samples / "hero.dnd4e"), "--ask"])
    printed, report = capsys.readouterr()

    assert report.count("Pocket Sparks: range or area?") == 2
    assert "target: enemies" in printed
    assert Library().card("Pocket Sparks").range == "close blast 3"


def test_an_encounter_lays_its_own_fields_over_the_file(samples, tmp_path):
    file = tmp_path / "fight.yaml"
    hero = {"file": str(samples / "hero.dnd4e"), "hp": 40, "defenses": {"ac": 25}}
    hero["powers"] = [{"name": "pocket sparks", "range": "ranged 5"}]
    file.write_text(
        json.dumps({"creatures": [hero, {"file": str(samples / "page.html"), "count": 2}]})
    )

    odile, *mites = (entrant.sheet for entrant in load_encounter(file).creatures)
    sparks = odile.power("Pocket Sparks")
    assert (odile.max_hp, odile.defenses.ac, odile.defenses.will) == (40, 25, 15)
    assert (sparks.range, sparks.attack, sparks.needs_card) == ("ranged 5", "+6 vs Reflex", False)
    assert odile.power("Second Wind") is None
    assert [mite.name for mite in mites] == ["Soot Mite 1", "Soot Mite 2"]


def test_a_bad_file_in_an_encounter_is_named_with_its_line(tmp_path):
    file = tmp_path / "fight.yaml"
    file.write_text("creatures:\n  - {file: gone.dnd4e}\n")

    with pytest.raises(BadInputError, match=r"line 2: .*gone.dnd4e: there is no such file"):
        load_encounter(file)


@pytest.mark.parametrize("given", ["party", "party/*/*.html"])
def test_a_folder_is_searched_and_its_pictures_are_passed_over(samples, tmp_path, capsys, given):
    (tmp_path / "party/pets/mite_files").mkdir(parents=True)
    shutil.copy(samples / "page.html", tmp_path / "party/pets/mite.html")
    for junk in ("portrait.PNG", ".DS_Store", "pets/mite_files/frame.html"):
        (tmp_path / "party" / junk).write_bytes(b"\0\1")

    assert run(["import", str(tmp_path / given), "--json"]) == 0
    assert [one["name"] for one in json.loads(capsys.readouterr().out)] == ["Soot Mite"]


def test_an_empty_folder_is_called_that(tmp_path, capsys):
    (tmp_path / "party").mkdir()

    assert run(["import", str(tmp_path / "party")]) == 2
    assert "party: this folder has no character" in capsys.readouterr().err
