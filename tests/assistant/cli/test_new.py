import os

import pytest


def test_a_pipe_goes_on_from_a_file_only_when_told_to(mapless, ford, tmp_path):
    written = (tmp_path / "ford.yaml").read_text("utf-8")

    assert "--edit" in mapless("new ford.yaml", "one more bandit").err
    assert "is as it was" in mapless("new ford.yaml --edit", "show").out
    assert mapless("new ford.yaml --edit", "one more bandit").status == 0
    assert (tmp_path / "ford.yaml").read_text("utf-8") == written.replace("count: 2", "count: 3")


TOLL = """\
title:   Toll   # Ida's
bands: 3
creatures:
- { name: Éowyn,  side: party, band: 1 }
- name: Hag
  side: foes
  band: 3
"""
SAVED_AS = {
    "a stray Windows byte": lambda text: text.encode().replace(b"'", b"\x92"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "another code page": lambda text: text.replace("Éowyn", "Волк").encode("cp1251"),
    "a byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "a word processor": lambda text: text.replace("Toll ", "“Toll”\xa0").encode(),
}
MOVE_THE_HAG = "the hag is in band 2\n"


@pytest.mark.parametrize("way", SAVED_AS)
def test_an_edit_leaves_every_other_byte_as_it_was(mapless, tmp_path, way):
    (file := tmp_path / "toll.yaml").write_bytes(SAVED_AS[way](TOLL))

    mapless("new toll.yaml --edit", MOVE_THE_HAG)

    assert file.read_bytes() == SAVED_AS[way](TOLL.replace("band: 3", "band: 2"))


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_an_edit_keeps_a_link_and_a_mode(mapless, tmp_path, link):
    (file := tmp_path / "real.yaml").write_text(TOLL, "utf-8")
    file.chmod(0o600)
    link(file, tmp_path / "toll.yaml")

    mapless("new toll.yaml --edit", MOVE_THE_HAG)

    assert "band: 2" in file.read_text("utf-8")
    assert (tmp_path / "toll.yaml").samefile(file)
    assert file.stat().st_mode & 0o777 == 0o600
