import codecs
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
    "UTF-16 without a mark": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "Mac Roman": CLEAN.encode("mac_roman"),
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
    [("Šakal", "cp1252"), ("Kal’thas", "cp1252"), ("Éowyn", "latin-1"), ("Волк", "cp1251")],
)
def test_one_name_is_enough_to_tell_an_old_encoding(load, name, encoding):
    encounter = load(f"creatures: [{{name: {name}, side: foes}}]".encode(encoding))

    assert encounter.creatures[0].sheet.name == name
