"""Each test is a whole sitting, because starting the real command takes a second or two."""

CTRL_C, CTRL_D, TAB, UP, ENTER = "\x03", "\x04", "\t", "\x1b[A", "\r"
OPENING_LINE = "I shift away from the two orcs and throw a close burst 2"


def colours(screen):
    cells = (cell for row in screen.buffer.values() for cell in row.values())
    return {colour for cell in cells for colour in (cell.fg, cell.bg)}


def test_a_sitting_at_the_sample_fight(terminal, data_folder):
    dm = terminal("play farm --seed 1").shows("›").type("I shift away")

    # What is typed while the fight opens is kept.
    dm.is_at("Vesna › I shift away").shows("standard, move, minor left")
    dm.type(OPENING_LINE.removeprefix("I shift away")).shows("Cinder Wheel")
    dm.until(lambda: "orcs" in dm.line and dm.cell_of("orcs").bold)
    assert not dm.cell_of("away").bold

    dm.type(ENTER).shows("vs Reflex").shows("· minor left")
    dm.type(UP).is_at(f"Vesna › {OPENING_LINE}")

    dm.type(CTRL_C).is_at("Vesna ›")
    dm.type(f"sleet{TAB} the hew{TAB}{TAB}").is_at("Vesna › Sleet Needle the Orc Hewer 2")
    dm.type(CTRL_C).is_at("Vesna ›")
    dm.type(f"pass the crisps{ENTER}").shows("taken as table talk").is_at("Vesna ›")
    assert not colours(dm.screen) & {"black", "white", "brown"}

    dm.type(CTRL_D).shows("mapless resume farm-1")
    assert dm.status() == 0
    assert OPENING_LINE in (data_folder / "history").read_text("utf-8")


def test_without_colour_it_leaves_on_quit_even_if_typed_at_once(terminal):
    dm = terminal("play farm --players", NO_COLOR="1").shows("›").type(f"quit{ENTER}")

    dm.shows("Vesna › quit").shows("mapless resume farm-1")
    assert colours(dm.screen) == {"default"}
    assert dm.status() == 0


def test_a_bad_file_leaves_only_its_message_on_the_screen(terminal):
    dm = terminal("play gone.yaml").shows("no such file")

    assert dm.text.startswith("gone.yaml")
    assert dm.status() == 2


def test_new_asks_before_replacing_and_shows_the_xp_as_it_grows(terminal, tmp_path):
    (tmp_path / "den.yaml").write_text("precious")
    dm = terminal("new den.yaml").shows("den.yaml exists").type(f"2{ENTER}").is_at("Describe ›")

    dm.type(f"two hea{TAB}").is_at("Describe › two Heath Wolf").type(ENTER).shows("250 XP")
    assert (tmp_path / "den.yaml").read_text() == "precious"
    dm.is_at("Describe ›").type(CTRL_D).shows("mapless play den.yaml")
    assert "Heath Wolf" in (tmp_path / "den.yaml").read_text("utf-8")
