"""The keys of each kind of file that an author writes. The JSON Schemas come from these."""

from __future__ import annotations

from decimal import Decimal
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    Field,
    ModelWrapValidatorHandler,
    PlainValidator,
    PrivateAttr,
    WithJsonSchema,
    model_validator,
)

from builder.document import QuestionKind, SolutionsPlace
from builder.notation import PIECE_LETTERS
from builder.source import sizes
from builder.source.located import Fields, Scalar, Value
from builder.source.schema import (
    Day,
    Flag,
    Key,
    LongText,
    Number,
    Record,
    Text,
    Texts,
    Whole,
    Wrong,
    as_list,
    as_text,
    choice,
    choices,
)

FORMAT = 1
INDEXES = ("players", "opponents", "games", "openings", "themes")
GAME_HEADING = ("round", "ratings", "eco", "opening", "annotator")


def _trim(value: Value) -> sizes.Size:
    width, height = (round(side, 4) for side in sizes.read_size(as_text(value)))
    if 5 <= width <= 12 and 8 <= height <= 17:
        return width, height
    raise Wrong("bad-trim", f"'{value}' is not a page size from 5×8 to 12×17 inches", sizes.HINT)


class CoverRecord(Record):
    position: Text | None = None
    back: Text | None = None
    artwork: Text | None = None
    colour: Text | None = None
    paper: Annotated[Literal["white", "cream"], choice("white", "cream")] = "white"
    spine: Number | None = None


class FontsRecord(Record):
    text: Text | None = None
    headings: Text | None = None


_LIST = WithJsonSchema({"type": ["string", "array"]})
Asks = Annotated[tuple[QuestionKind, ...], choices(*get_args(QuestionKind)), _LIST]
Orientation = Annotated[Literal["white", "black", "to-move"], choice("white", "black", "to-move")]


def _stars(value: Value) -> int:
    if (text := as_text(value).strip()) not in tuple("12345"):
        raise Wrong("bad-number", f"'{text}' is not a number of stars", "write 1 (easy) to 5 (hard)")
    return int(text)


class SharedSettings(Record):
    """Keys of book.yaml that an edition can replace. Its `glossary` adds to the book's."""

    ask_first: Flag = False
    compact_solutions: Flag = False
    indexes: Annotated[tuple[str, ...], choices(*INDEXES), _LIST] = ("players", "themes")
    game_heading: Annotated[tuple[str, ...], choices(*GAME_HEADING), _LIST] = GAME_HEADING
    arrow_diagrams: Flag = True
    variation_index: Flag = True
    comments: Annotated[Literal["plain", "markdown"], choice("plain", "markdown")] = "plain"
    glossary: dict[Key, Text] = Field(default_factory=dict)
    trim: Annotated[tuple[float, float], PlainValidator(_trim), WithJsonSchema({"type": "string"})] = (7, 10)
    layout: Annotated[Literal["book", "booklet", "worksheet"], choice("book", "booklet", "worksheet")] = (
        "book"
    )
    solutions: Annotated[SolutionsPlace, choice(*get_args(SolutionsPlace))] = "overleaf"


class BookRecord(SharedSettings):
    """content/book.yaml"""

    guesses_optional_keys = False
    format: Whole
    title: Text
    slug: Text | None = None
    subtitle: Text | None = None
    author: Text | None = None
    publisher: Text | None = None
    isbn: Text | None = None
    year: Text | None = None
    revised: Day | None = None
    language: Text | None = None
    site: Text | None = None
    qr_codes: Flag = False
    board: Annotated[
        Literal["colour", "grey", "hatched"], choice("colour", "grey", "hatched", color="colour", gray="grey")
    ] = "colour"
    notation: Annotated[str, choice("figurines", *PIECE_LETTERS)] = "figurines"
    orientation: Orientation = "white"
    fonts: FontsRecord | None = None
    extra_fonts: Texts = ()
    copyright: Text | None = None
    colophon: Text | None = None
    bibliography: tuple[Text, ...] = ()
    aliases: dict[Key, Text] = Field(default_factory=dict)
    cover: CoverRecord | None = None


class EditionRecord(SharedSettings):
    """content/editions/ID.yaml"""

    chapters: Texts
    title: Text | None = None
    subtitle: Text | None = None
    isbn: Text | None = None
    revised: Day | None = None
    formulas: Texts = ()
    beside: Texts = ()
    taught_in: dict[Key, Text] = Field(default_factory=dict)
    use: dict[Key, Text] = Field(default_factory=dict)
    weights: dict[Key, Text] = Field(default_factory=dict)
    supersedes: Text | None = None
    based_on: Text | None = None
    cover: CoverRecord | None = None


class TermRecord(Record):
    term: Text
    weight: Number = Decimal(1)
    constant: Text | None = None
    transform: Annotated[Literal["linear", "log"], choice("linear", "log", ln="log")] = "linear"


class FormulaRecord(Record):
    """content/formulas/ID.yaml"""

    terms: dict[Key, TermRecord]
    symbol: Text | None = None
    name: Text | None = None
    note: Text | None = None
    shortlist: Annotated[Literal["own", "engine"], choice("own", "engine")] = "own"
    within: Text | None = None
    top_quadrants: Whole = 2
    min_men: Whole = 0
    scan: Texts = ()
    safety: Text | None = None
    on_request: Flag = False


class GameRecord(Record):
    white: Text | None = None
    black: Text | None = None
    event: Text | None = None
    site: Text | None = None
    year: Text | None = None
    result: Text | None = None


class BoardRecord(Record):
    """The keys that set up and decorate a board."""

    fen: Text | None = None
    after: LongText | None = None
    teaching: Flag = False
    orientation: Orientation | None = None
    arrows: Texts = ()
    marks: Texts = ()
    candidates: Texts = ()
    text: Text | None = None


class OverrideRecord(Record):
    title: Text | None = None
    candidates: Texts = ()
    text: Text | None = None
    task: Text | None = None
    ask: Asks = ()
    notes: dict[Key, Text] = Field(default_factory=dict)


class PositionRecord(BoardRecord):
    """positions/ID.yaml"""

    title: Text | None = None
    game: GameRecord | None = None
    from_game: Text | None = None
    last_move: Text | None = None
    played: Text | None = None
    continued: LongText | None = None
    themes: Texts = ()
    task: Text | None = None
    ask: Asks = ()
    ask_first: Flag | None = None
    stars: Annotated[int, PlainValidator(_stars), WithJsonSchema({"enum": [1, 2, 3, 4, 5]})] = 0
    solution: LongText | None = None
    tables: Flag = True
    imported: Text | None = None
    tags: dict[Key, LongText] = Field(default_factory=dict)
    notes: dict[Key, Text] = Field(default_factory=dict)
    editions: dict[Key, OverrideRecord] = Field(default_factory=dict)


class DiagramRecord(BoardRecord):
    position: Text | None = None
    caption: Text | None = None
    quadrants: Flag = False
    scores: Texts = ()


class TipRecord(Record):
    text: Text
    title: Text | None = None


class TableRecord(Record):
    text: Text
    caption: Text | None = None


class CrosstableRecord(Record):
    """It counts the edition's games that have this event, site and year, as far as those are given."""

    event: Text | None = None
    site: Text | None = None
    year: Text | None = None
    caption: Text | None = None


class ChartRecord(Record):
    rows: dict[Key, Texts]
    series: Texts = ()
    kind: Annotated[Literal["bar", "line"], choice("bar", "line")] = "bar"
    axis: Text | None = None
    caption: Text | None = None


class ShadedBoardRecord(Record):
    """`key` is a data key that the name of a square completes, such as engine.lands."""

    key: Text
    axis: Text | None = None
    caption: Text | None = None


def _selection(value: Value) -> tuple[Scalar, ...] | dict[str, Scalar]:
    if not isinstance(value, Fields):
        return as_list(value)
    if list(value) != ["theme"]:
        raise Wrong("unknown-key", "positions are selected by id or by theme", "write [a, b] or {theme: pin}")
    return {"theme": as_text(value[Scalar("theme")])}


Selection = Annotated[
    tuple[Scalar, ...] | dict[str, Scalar],
    PlainValidator(_selection),
    WithJsonSchema({"type": ["string", "array", "object"], "properties": {"theme": {"type": "string"}}}),
]


def _override(value: Value) -> Fields:
    if isinstance(value, Fields):
        return value
    raise Wrong("wrong-type", "keys and values are needed here", "write such as {text: New words.}")


BLOCK_OPTIONS = {"span", "only_with", "omit", "editions"}


class BlockRecord(Record):
    """One item of a chapter's body. With `only_with`, it appears only in editions that teach that formula.

    `editions` holds the keys that an edition changes, as typed. They are checked once merged with the item's.
    """

    text: Text | None = None
    tip: TipRecord | None = None
    equation: Text | None = None
    terms: Text | None = None
    diagram: DiagramRecord | None = None
    table: TableRecord | None = None
    chart: ChartRecord | None = None
    shaded_board: ShadedBoardRecord | None = None
    position: Text | None = None
    positions: Selection | None = None
    exercises: Selection | None = None
    game: Text | None = None
    prose: Text | None = None
    repertoire: Texts = ()
    variation: Text | None = None
    crosstable: CrosstableRecord | None = None
    results: Flag = False
    only_with: Text | None = None
    omit: Flag = False
    editions: dict[Key, Annotated[Fields, PlainValidator(_override), WithJsonSchema({"type": "object"})]] = (
        Field(default_factory=dict)
    )
    _typed: Fields = PrivateAttr()

    @property
    def typed(self) -> Fields:
        return self._typed

    @model_validator(mode="wrap")
    @classmethod
    def _keep_typed(cls, value: Any, convert: ModelWrapValidatorHandler[Self]) -> Self:
        # In a printing's sources, an item that only another edition had is left empty.
        record = convert(value if value != "" else {})
        record._typed = value
        return record

    @property
    def kinds(self) -> list[str]:
        """The key that says what the item is. An empty item has none."""
        return sorted(self.model_fields_set - BLOCK_OPTIONS)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = self.kinds
        if len(kinds) > 1:
            message = f"one item holds both '{kinds[0]}' and '{kinds[1]}'"
            raise Wrong("mixed-block", message, "start each with its own '- '", self.span)
        return self


class VariationsRecord(Record):
    """Which of a chapter's lines get headings. Each is named by its moves, and sizes are in half-moves."""

    headings: Texts = ()
    notes: Texts = ()
    names: dict[Key, Text] = Field(default_factory=dict)
    heading_size: Whole = 30


class ChapterRecord(Record):
    """content/chapters/ID.yaml"""

    title: Text
    subtitle: Text | None = None
    kind: Annotated[
        Literal["chapter", "front", "appendix", "card", "part"],
        choice("chapter", "front", "appendix", "card", "part"),
    ] = "chapter"
    numbered: Flag = True
    replaces: Text | None = None
    variations: VariationsRecord | None = None
    body: tuple[BlockRecord, ...] = ()
