"""The options that every game has, and the types that games share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, field_validator

from cardtable.fields import Choice, Offer, plain_key, tidied

_REDEAL_WORDS: dict[str, int | str] = {
    "none": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "no_limit": "unlimited", "nolimit": "unlimited",
}  # fmt: skip
REDEAL_CHOICES = (
    Choice(0, "None"), Choice(1, "One"), Choice(2, "Two"), Choice(3, "Three"), Choice("unlimited", "No limit"),
)  # fmt: skip


def _redeal_word(value: Any) -> Any:
    return _REDEAL_WORDS.get(plain_key(value), value) if isinstance(value, str) else value


Redeals = Annotated[
    Annotated[int, Field(ge=0)] | Literal["unlimited"],
    BeforeValidator(_redeal_word),
    Offer(REDEAL_CHOICES, 'a whole number from 0, "none" or "unlimited"'),
    Field(description="How many times the stock may be turned over."),
]


@dataclass(frozen=True)
class Preference:
    """Field metadata for an option that is no rule: it takes effect at once, and statistics ignore it."""


class LenientModel(BaseModel):
    """A model that takes values as people type them, and no key that it does not know."""

    # Building validators only on first use keeps start-up flat however many games are installed.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _tidy(cls, value: Any, info: ValidationInfo) -> Any:
        return tidied(cls.model_fields[info.field_name or ""].annotation, value)


class Options(LenientModel):
    """A game's options. Subclass it to add your own; each needs a default."""

    tutor: Annotated[bool, Preference()] = Field(False, description="Show how many moves are open.")
    messages: Annotated[bool, Preference()] = Field(True, description="Say which rule a refused move broke.")
    undo: Annotated[Literal["unlimited", "single", "off"], Preference()] = Field(
        "unlimited", description="How far back moves can be taken."
    )
    scoring: str = Field("standard", description="The scoring scheme.")
    deals: Literal["random", "winnable"] = Field("random", description="Deal any game, or only those proved winnable.")


class BuildingOptions(Options):
    """Options for a game that is won by building up foundations."""

    autoplay: Annotated[bool, Preference()] = Field(
        False, description="Send cards that are no longer needed to the foundations."
    )


def is_preference(model: type[Options], key: str) -> bool:
    return any(isinstance(item, Preference) for item in model.model_fields[key].metadata)


def rule_options(options: Options) -> dict[str, Any]:
    """The options that a game is dealt with and keeps to its end, as JSON."""
    values = options.model_dump(mode="json")
    return {key: value for key, value in values.items() if not is_preference(type(options), key)}


def preferences(options: Options) -> dict[str, Any]:
    values = options.model_dump(mode="json")
    return {key: value for key, value in values.items() if is_preference(type(options), key)}
