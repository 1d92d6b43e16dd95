"""Converting located values by schema: the field types, and pydantic's errors as diagnostics."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from decimal import Decimal
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from builder.diagnostics import Fault, Report, Span, suggest
from builder.formulas import weights
from builder.source.located import Fields, Items, Scalar, Value
from builder.source.yaml_reader import quoting_hint

_PLACE = "\0span"  # no YAML key can spell this
MAX_WORD = 2_000
# Markdown's emphasis does not print, and Chinese, Japanese and Korean break between any two characters.
_UNBREAKABLE = r"[^ \t\n*_\u2e80-\ud7ff]"
_LONG_WORD = re.compile(rf"(?<!{_UNBREAKABLE}){_UNBREAKABLE}{{{MAX_WORD + 1},}}")
_SCALAR = {"type": ["string", "number", "boolean"]}


class Wrong(Fault, ValueError):
    """A `Fault` that pydantic collects instead of stopping at."""


def read_number(text: str) -> Decimal:
    try:
        return weights.read_number(text)
    except Fault as fault:
        raise Wrong(fault.code, fault.message, fault.hint) from None


def long_word(text: str) -> re.Match[str] | None:
    """A stretch in which no line can break. Laying one out takes time by the square of its length."""
    return _LONG_WORD.search(text) if len(text) > MAX_WORD else None


def word_too_long(length: int, span: Span) -> Wrong:
    message = f"this word has {length:,} letters, and at most {MAX_WORD:,} can be set"
    return Wrong("too-large", message, "put spaces in it, or remove it", span)


def as_text(value: Value) -> Scalar:
    if found := long_word(text := _as_scalar(value)):
        raise word_too_long(len(found[0]), text.span_at(found.start(), len(found[0])))
    return text


def _as_scalar(value: Value) -> Scalar:
    if isinstance(value, Scalar):
        return value
    message = f"YAML reads this as {'a list' if isinstance(value, Items) else 'keys and values'}, not as text"
    raise Wrong("wrong-type", message, quoting_hint(value.span), value.span)


def as_list(value: Value) -> tuple[Scalar, ...]:
    """A YAML list, or text with commas or semicolons between the items."""
    if isinstance(value, Items):
        return tuple(as_text(item) for item in value)
    text = _as_scalar(value)
    return tuple(
        as_text(text.slice(*found.span())) for found in re.finditer(r"[^,;\s](?:[^,;\n]*[^,;\s])?", text)
    )


def _whole(value: Value) -> int:
    if not re.fullmatch(r"\d{1,9}", text := as_text(value).strip(), re.ASCII):
        raise Wrong("bad-number", f"'{text}' is not a whole number", "write digits only")
    return int(text)


def _day(value: Value) -> str:
    text = as_text(value).strip()
    with suppress(ValueError):
        if re.fullmatch(r"[12]\d{3}-\d\d-\d\d", text, re.ASCII):
            return date.fromisoformat(text).isoformat()
    raise Wrong("bad-date", f"'{text}' is not a day", "write the year, month and day, as in 2027-03-01")


def _flag(value: Value) -> bool:
    return _chooser("true", "false", yes="true", no="false", on="true", off="false")(value) == "true"


def _chooser(*names: str, **synonyms: str) -> Callable[[Value], str]:
    known = {name.lower(): name for name in names} | synonyms

    def choose(value: Value) -> str:
        if (text := as_text(value)).lower() not in known:
            raise Wrong("bad-choice", f"'{text}' is not one of {', '.join(names)}", suggest(text, names))
        return known[text.lower()]

    return choose


def choice(*names: str, **synonyms: str) -> BeforeValidator:
    """One of `names`, in any letter case."""
    return BeforeValidator(_chooser(*names, **synonyms))


def choices(*names: str) -> PlainValidator:
    """A list of `names`, each kept once."""
    return PlainValidator(lambda value: tuple(dict.fromkeys(map(_chooser(*names), as_list(value)))))


Text = Annotated[Scalar, PlainValidator(as_text), WithJsonSchema(_SCALAR)]
LongText = Annotated[Scalar, PlainValidator(_as_scalar), WithJsonSchema(_SCALAR)]
"""For text that is not printed as it stands, whose words may have any length."""
Key = Annotated[Scalar, PlainValidator(as_text), WithJsonSchema({"type": "string"})]
Texts = Annotated[
    tuple[Scalar, ...],
    PlainValidator(as_list),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}),
]
Number = Annotated[
    Decimal, PlainValidator(lambda v: read_number(as_text(v))), WithJsonSchema({"type": ["number", "string"]})
]
Whole = Annotated[int, PlainValidator(_whole), WithJsonSchema({"type": "integer", "minimum": 0})]
Day = Annotated[str, PlainValidator(_day), WithJsonSchema({"type": "string", "format": "date"})]
Flag = Annotated[bool, PlainValidator(_flag), WithJsonSchema({"type": "boolean"})]


class Record(BaseModel):
    """A mapping with known keys. A key left empty counts as absent."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        arbitrary_types_allowed=True,
        defer_build=True,
    )
    span: SkipJsonSchema[Annotated[Span, PlainValidator(lambda span: span)]] = Field(Span(""), alias="\0span")
    guesses_optional_keys: ClassVar[bool] = True
    """Whether a misspelt key is read as the nearest one. That helps where other files depend on its value."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, Fields):
            return value
        known = _keys(cls)
        data: dict[str, Any] = {_PLACE: value.span}
        for key, item in value.items():
            name: str | None = str(key)
            if key not in known:
                assert isinstance(info.context, Report)
                name = _report_unknown(key, item, known, info.context)
                if name and not (cls.guesses_optional_keys or cls.model_fields[name].is_required()):
                    continue
            if name and item != "" and (name == key or name not in value):
                data[name] = item
        return data


@cache
def _keys(model: type[Record]) -> frozenset[str]:
    return frozenset(field.alias or name for name, field in model.model_fields.items()) - {_PLACE}


def _report_unknown(key: Scalar, item: Value, known: frozenset[str], report: Report) -> str | None:
    """Returns the key that was probably meant, so that one slip gives one error."""
    hint, near = suggest(key, known), get_close_matches(key.lower(), sorted(known), n=1)
    if item == "" and key.file.text[: key.start].rstrip().endswith(","):
        hint, near = 'inside { } a comma starts a new key, so put text with a comma in "quotes"', []
    report.error("unknown-key", f"'{key}' is not a key here", hint, key.span)
    return near[0] if near else None


Model = TypeVar("Model", bound=Record)


def convert(value: Value, model: type[Model], report: Report) -> Model | None:
    """The record, or None with every fault in the report."""
    try:
        return model.model_validate(value, context=report)
    except ValidationError as failure:
        for error in failure.errors():
            reached, steps = _walk(value, error["loc"])
            span = reached.span
            if isinstance(reached, Fields) and len(error["loc"]) - steps > (error["type"] == "missing"):
                continue  # the key was a guess at a misspelt one, which has its own error
            if isinstance(fault := error.get("ctx", {}).get("error"), Fault):
                report.record(fault, span)
            elif error["type"] == "missing":
                key = error["loc"][-1]
                report.error("missing-key", f"'{key}' is missing or empty", f"add a line '{key}: …'", span)
            elif error["type"] in ("tuple_type", "list_type"):
                report.error("wrong-type", "a list is needed here", "start each item's line with '- '", span)
            else:
                hint = "write one 'key: value' on each line, with a space after the colon"
                report.error("wrong-type", "keys and values are needed here", hint, span)
        return None


def _walk(value: Value, path: tuple[int | str, ...]) -> tuple[Value, int]:
    """The last value on the path that the file has, and the number of steps to it."""
    for taken, step in enumerate(path):
        if isinstance(value, Items) and isinstance(step, int):
            value = value[step]
        elif isinstance(value, Fields) and step in value:
            value = value[Scalar(str(step))]
        else:
            return value, taken
    return value, len(path)
