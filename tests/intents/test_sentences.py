import pytest

from tests.intents.tables import ROWS, Setting, is_read_as


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row.kind}: {row.sentence}")
def test_a_sentence_is_read_as_its_table_says(read, row):
    reply = read(row.setting, row.sentence)

    assert is_read_as(row.wanted, reply.model_dump(mode="json"), row.setting.actor), (
        f"wanted {row.wanted}, got {reply.status}: {reply.text.strip()}"
    )


@pytest.mark.parametrize(
    "misreading",
    [
        "Hoarfrost on Bandit 2",
        "Hoarfrost on Bandit 1 & Bandit 2",
        "Hoarfrost on Bandit 1; end_turn",
        "Hoarfrost (targets=)",
        "Hoarfrost on Bandit 1 (told.amounts=7)",
        "Hedda: Hoarfrost on Bandit 1",
        "MAYBE Spark Dart on Bandit 1",
        "ASK Hoarfrost on Bandit 1",
        "TALK OR NOTHING OR DOUBT",
    ],
)
def test_the_notation_tells_a_reading_from_its_neighbours(read, misreading):
    reply = read(Setting(), "Hoarfrost on Bandit 1").model_dump(mode="json")

    assert is_read_as("Hoarfrost on Bandit 1", reply, "Šakal")
    assert not is_read_as(misreading, reply, "Šakal")
