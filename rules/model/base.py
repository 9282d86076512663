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
        copy = object.__new__(type(self))  # `model_copy` takes three times as long
        for slot, value in (
            ("__dict__", self.__dict__ | changes),
            ("__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes)),
            ("__pydantic_extra__", None),
            ("__pydantic_private__", self.__pydantic_private__),
        ):
            object.__setattr__(copy, slot, value)
        return copy
