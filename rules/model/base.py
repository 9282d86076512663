"""The base of every model."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

Names = tuple[str, ...]


class Frozen(BaseModel):
    # Validators are built on first use, which keeps start-up short.
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        validate_by_name=True,
        serialize_by_alias=True,
    )

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)
