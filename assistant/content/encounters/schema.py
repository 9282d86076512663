"""The JSON Schema of encounter files, for editors.

To renew it: python -m assistant.content.encounters.schema > data/encounter.schema.json
"""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import CoreSchema

from assistant.content.encounters import limits
from assistant.content.encounters.encounter_entry import EncounterEntry


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: CoreSchema | Any) -> bool:
        return False


def encounter_schema() -> JsonSchemaValue:
    """The tidy spellings only: the loader also takes other letter cases and synonyms."""
    schema = EncounterEntry.model_json_schema(schema_generator=_WithoutTitles)
    parts = schema["$defs"]
    for part in parts.values():
        del part["title"]
    for bare in ("BandEntry", "PowerEntry", "TraitEntry"):
        parts[bare]["type"] = ["object", "string"]
    parts["CreatureEntry"]["anyOf"] = [{"required": ["name", "side"]}, {"required": ["file"]}]
    schema["properties"]["bands"] |= {
        "type": ["array", "integer"],
        "minimum": 1,
        "maximum": limits.BANDS,
    }
    return {"$schema": _WithoutTitles.schema_dialect, **schema, "title": "mapless encounter"}


def schema_text() -> str:
    return json.dumps(encounter_schema(), indent=1) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
