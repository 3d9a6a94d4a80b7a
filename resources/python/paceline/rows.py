"""Sorts what a script logs into numbers and media."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from paceline.faults import say
from paceline.images import Image, Images, is_picture
from paceline.media import Histogram, Media, Table, Text
from paceline.unkept import Unkept
from paceline.values import DEEPEST, number


def sorted_out(data: Mapping[Any, Any]) -> tuple[dict[str, Any], dict[str, Media]]:
    """Copies of the values by their full names. What cannot be logged is left out with a notice."""
    numbers: dict[str, Any] = {}
    media: dict[str, Media] = {}
    _sort(data, "", numbers, media, 0)
    return numbers, media


def _sort(data: Mapping[Any, Any], prefix: str, numbers: dict[str, Any], media: dict[str, Media], depth: int) -> None:
    for key, value in data.items():
        name = f"{prefix}{key}"
        try:
            if isinstance(value, (float, int)):
                numbers[name] = float(value)
            elif _is_number(value):
                numbers[name] = number(value)
            elif isinstance(value, Mapping) and depth < DEEPEST:
                _sort(value, f"{name}/", numbers, media, depth + 1)
            elif value is not None and not isinstance(value, Unkept):
                media[name] = _as_media(value)
        except Exception as error:
            say(f"{name!r} is not logged: {error}")


def _is_number(value: Any) -> bool:
    return not isinstance(value, str) and hasattr(value, "__float__") and math.prod(getattr(value, "shape", ())) == 1


def _as_media(value: Any) -> Media:
    if isinstance(value, Media):
        return value
    if is_picture(value):
        image = Image(value)
        if getattr(value, "__name__", "") == "matplotlib.pyplot":
            value.close()  # As W&B does, so that the script's next plot starts empty.
        return image
    if hasattr(value, "itertuples"):
        value = Table(dataframe=value)
    elif isinstance(value, (list, tuple)) and value:
        if all(isinstance(item, Image) or is_picture(item) for item in value):
            return Images([item if isinstance(item, Image) else Image(item) for item in value])
        if all(map(_is_number, value)):
            return Histogram(value)
    elif hasattr(value, "shape") and not isinstance(value, str):
        return Histogram(value)
    return Text(str(value))
