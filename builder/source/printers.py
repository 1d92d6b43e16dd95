"""A printer's rules, read from templates/printers/. Lengths are in inches unless a name says otherwise."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from builder.diagnostics import Fault, Report, Span, suggest
from builder.files import bundled_root
from builder.inputs import Inputs
from builder.source.located import Value
from builder.source.schema import (
    Flag,
    Key,
    Record,
    Text,
    Whole,
    Wrong,
    as_list,
    as_text,
    choice,
    convert,
    read_number,
)
from builder.source.sizes import Size, read_size, same_size
from builder.source.yaml_reader import read_yaml

FOLDER = "templates/printers"
_EXTRAS = ("transparency", "bookmarks", "annotations", "layers", "metadata", "colour")


def _measure(value: Value) -> float:
    if (number := read_number(as_text(value))) < 0:
        raise Wrong("bad-number", f"'{value}' is below zero", "write a length or limit such as 0.5")
    return float(number)


def _words_from(*known: str) -> PlainValidator:
    def check(value: Value) -> frozenset[str]:
        for word in as_list(value):
            if word not in known:
                message = f"'{word}' is not one of {', '.join(known)}"
                raise Wrong("bad-choice", message, suggest(word, known), word.span)
        return frozenset(map(str, as_list(value)))

    return PlainValidator(check)


Measure = Annotated[float, PlainValidator(_measure)]
OneSize = Annotated[Size, PlainValidator(lambda value: read_size(as_text(value)))]
Sizes = Annotated[tuple[Size, ...], PlainValidator(lambda value: tuple(map(read_size, as_list(value))))]
Spaces = Annotated[frozenset[str], _words_from("grey", "cmyk", "rgb", "icc", "spot")]
Extras = Annotated[frozenset[str], _words_from(*_EXTRAS)]


class PaperRecord(Record):
    """`thickness` is what one page adds to the spine. A trim's own limit overrules the other two."""

    max_pages: Whole
    thickness: Measure
    max_pages_large: Whole | None = None
    max_pages_by_trim: dict[OneSize, Whole] = Field(default_factory=dict)


class CoverRules(Record):
    """`margin` keeps type from the trim, and the clearances keep it from the spine's folds.

    `barcode` is a white box. `barcode_clear` is a larger area at the same corner, which has no type.
    """

    inks: Annotated[Literal["cmyk", "rgb"], choice("cmyk", "rgb")]
    margin: Measure
    spine_text_from: Whole
    spine_clearance: Measure
    barcode: OneSize
    barcode_clear: OneSize | None = None
    spine_allowance: Measure = 0
    spine_is_estimate: Flag = False
    thin_spine: Measure = 0
    thin_spine_clearance: Measure = 0

    def clearance(self, spine: float) -> float:
        return self.thin_spine_clearance if spine < self.thin_spine else self.spine_clearance


class Printer(Record):
    """`gutters` gives the inside margin for books of up to so many pages. A minimum of 0 is no rule.

    Bleed is optional and on the three cut edges, or with `bleed_all_round` required and on all four.
    `custom_trims` is the smallest and largest size that may be asked for beyond `trims`.
    What the printer mends by itself, by `adds_last_page` and `converted_spaces`, is only a warning.
    """

    format: Whole
    name: Text
    trims: Sizes
    min_pages: Whole
    papers: dict[Key, PaperRecord]
    gutters: dict[Whole, Measure]
    margin: Measure
    bleed: Measure
    colour_spaces: Spaces
    cover: CoverRules
    sources: dict[Key, Text] = Field(default_factory=dict)
    custom_trims: Sizes = ()
    large_above: OneSize | None = None
    even_pages: Flag = False
    last_page_blank: Flag = False
    adds_last_page: Flag = False
    converted_spaces: Spaces = frozenset()
    max_blank_run: Whole | None = None
    margin_with_bleed: Measure = 0
    bleed_all_round: Flag = False
    pdfx: Flag = False
    max_ink: Measure = 400
    min_type: Measure = 0
    min_rule: Measure = 0
    min_tint: Measure = 0
    min_resolution: Measure = 0
    forbidden: Extras = frozenset()
    discouraged: Extras = frozenset()

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if self.format != 1:
            raise Wrong("bad-printer", f"this version reads format 1, not {self.format}", "write 'format: 1'")
        if not self.gutters:
            raise Wrong("bad-printer", "'gutters' is empty", "write pages and inches: {150: 0.5, 300: 0.75}")
        if len(self.custom_trims) not in (0, 2):
            raise Wrong("bad-printer", "'custom_trims' needs two sizes", "write the least and the greatest")
        return self

    def gutter(self, pages: int) -> float:
        return self.gutters[min((most for most in self.gutters if pages <= most), default=max(self.gutters))]

    def least_margin(self, bleeds: bool) -> float:
        return max(self.margin, self.margin_with_bleed if bleeds else 0)

    def paper(self, name: str) -> PaperRecord:
        for known, paper in self.papers.items():
            if known == name:
                return paper
        raise Fault("unknown-paper", f"{self.name} has no {name} paper", suggest(name, self.papers))

    def max_pages(self, paper: str, trim: Size) -> int:
        stock, limit = self.paper(paper), self.large_above
        for size, most in stock.max_pages_by_trim.items():
            if same_size(size, trim):
                return most
        large = limit and (trim[0] > limit[0] + 0.01 or trim[1] > limit[1] + 0.01)
        return stock.max_pages_large if large and stock.max_pages_large else stock.max_pages

    def spine(self, pages: int, paper: str) -> float:
        return pages * self.paper(paper).thickness + self.cover.spine_allowance

    def cover_size(self, trim: Size, spine: float) -> Size:
        return 2 * (trim[0] + self.bleed) + spine, trim[1] + 2 * self.bleed


def read_printers(project: Inputs, names: Sequence[str] | None, report: Report) -> dict[str, Printer]:
    """The named printers, or all. A project's file replaces a bundled one, or adds a printer."""
    homes = {
        name.removesuffix(".yaml"): home
        for home in (Inputs(bundled_root()), project)
        for name in home.names(FOLDER, ".yaml")
    }
    printers = {}
    for asked in names or sorted(homes):
        name = asked if asked in homes else asked.lower()
        if name not in homes:
            report.error("unknown-printer", f"there is no printer '{asked}'", suggest(name, homes))
            continue
        file, own = f"{FOLDER}/{name}.yaml", Report()
        with own.catching(Span(file)):
            if (printer := convert(read_yaml(homes[name], file, own), Printer, own)) and not own.failed:
                printers[name] = printer
        report.extend(own)
    return printers
