import codecs
import os
import re
import unicodedata

import pytest

CLEAN = """\
title: Café on the weir
creatures:
  - name: Zoë
    side: party
    initiative: -1
    damage_taken: 3
    powers:
      - {name: Jab, usage: at-will, attack: +5 vs AC, hit: "1d6-1 damage, and you shift 1 square"}
  - name: Señor Rat
    side: foes
    role: brute
"""


def shouted_keys(text):
    return re.sub(r"\w+:", lambda key: key[0].upper().replace("_", " "), text)


SAVED_AS = {
    "a byte order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-8 with a stray Windows byte": CLEAN.encode() + b"# Ida\x92s\n",
    "Windows-1252": CLEAN.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "no-break spaces": CLEAN.replace(" ", "\xa0").encode(),
    "en dashes": CLEAN.replace("-", "–").encode(),
    "em dashes": CLEAN.replace("-", "—").encode(),
    "minus signs": CLEAN.replace("-", "−").encode(),
    "curly quotes": re.sub('"(.*)"', r"“\1”", CLEAN).encode(),
    "capital keys": shouted_keys(CLEAN).encode(),
    "capital values": re.sub("party|foes|brute|at-will", lambda m: m[0].upper(), CLEAN).encode(),
    "an end-of-file mark": CLEAN.encode() + b"\x1a",
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(load, way):
    assert load(SAVED_AS[way]) == load(CLEAN)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Šakal", "cp1252"), ("Kal’thas", "cp1252"), ("Éowyn", "latin-1")],
)
def test_one_name_is_enough_to_tell_an_old_encoding(load, name, encoding):
    encounter = load(f"creatures: [{{name: {name}, side: foes}}]".encode(encoding))

    assert encounter.creatures[0].sheet.name == name


def test_a_stray_byte_spoils_no_name_on_its_line(load):
    text = "creatures: [{name: Éowyn, side: party}]  # Ida".encode() + b"\x92s"

    assert load(text).creatures[0].sheet.name == "Éowyn"


@pytest.mark.parametrize("raw", [CLEAN.encode("utf-32"), CLEAN.encode("utf-16")[:-1]])
def test_other_encodings_are_told_the_cure(fault, raw):
    assert re.fullmatch(r"mill\.yaml: .* Save it as UTF-8\.", fault(raw))


@pytest.mark.parametrize(
    "entry", ["name: Goblin #1\n  side: foes", "{name: Goblin #1, side: foes}"]
)
def test_a_number_sign_in_a_name_is_not_dropped_in_silence(fault, entry):
    assert fault(f"creatures:\n- {entry}\n") == (
        'mill.yaml, line 2: a "#" after a space starts a comment, so "Goblin #1" is cut short. '
        "Put it in quotes."
    )


def test_comments_and_quoted_number_signs_are_fine(load):
    text = 'creatures:\n- name: "Goblin #1" #2 is dead\n  side: foes #for now\n  hp: 9 #1 hit\n'

    assert load(text).creatures[0].sheet.name == "Goblin #1"


@pytest.mark.parametrize(
    "path", [r"C:\Users\dm\ida.dnd4e", r"party\ida.dnd4e", r"party\ava.dnd4e", r"D:\new\ba.txt"]
)
def test_a_windows_path_in_double_quotes_is_told_of_its_backslashes(fault, path):
    said = fault(f'creatures:\n- {{name: Ida, file: "{path}"}}')

    assert said.startswith("mill.yaml, line 2: between double quotes, a backslash")


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes")
def test_a_file_that_names_a_pipe_is_refused(fault, tmp_path):
    os.mkfifo(tmp_path / "ida.dnd4e")

    assert "a pipe or a device" in fault("creatures: [{name: Ida, file: ida.dnd4e}]")
