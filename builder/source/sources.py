"""A project's files, as located records."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import chess

from builder.analysis import Analysis
from builder.diagnostics import AlreadyReported, Fault, Report, Span
from builder.formulas import Formula, find_formula
from builder.inputs import Inputs
from builder.source.boards import Setup, read_board, read_setup
from builder.source.formula_files import make_formula
from builder.source.games import GameSource, read_game
from builder.source.located import Fields, Scalar, Value, span_of
from builder.source.markdown_chapters import read_markdown_chapter
from builder.source.records import (
    FORMAT,
    BookRecord,
    ChapterRecord,
    EditionRecord,
    FormulaRecord,
    OverrideRecord,
    PositionRecord,
)
from builder.source.schema import convert
from builder.source.scores import ScoreStore
from builder.source.solutions import taken_from_game
from builder.source.term_files import TermFolder
from builder.source.words import read_words
from builder.source.yaml_folder import ID, YamlFolder
from builder.source.yaml_reader import read_yaml

BOOK_FILE = "content/book.yaml"


def analysis_file(position_id: str) -> str:
    return f"positions/analysis/{position_id}.json"


@dataclass(frozen=True)
class PositionSource:
    """`analysis` is None when there is none, or when it is damaged or for another position."""

    id: str
    record: PositionRecord
    setup: Setup
    analysis: Analysis | None

    @property
    def board(self) -> chess.Board:
        return self.setup.board

    @property
    def teaching(self) -> bool:
        return self.record.teaching

    def in_edition(self, lineage: Sequence[str], report: Report) -> PositionSource:
        """With the keys under `editions` in place. Notes stay apart, as they are replaced one by one."""
        record = self.record
        for override in self.overrides(lineage):
            given = override.model_fields_set - {"notes", "span"}
            record = record.model_copy(
                update={key: value for key in given if (value := getattr(override, key))}
            )
        return replace(self, record=record, setup=read_setup(record, self.board, report))

    def overrides(self, lineage: Sequence[str]) -> list[OverrideRecord]:
        """The oldest edition's first."""
        return [found for name in reversed(lineage) if (found := self.record.editions.get(Scalar(name)))]


class Sources:
    """Files are read when first wanted, and their faults go to the report.

    A `printing` holds one edition's files only, so it may name editions, chapters and formulas that it lacks.
    """

    def __init__(self, inputs: Inputs, report: Report, *, printing: bool = False) -> None:
        self.inputs, self.report, self.printing = inputs, report, printing
        self.on_request: set[str] = set()
        self.scores = ScoreStore(inputs, report)
        self.editions: YamlFolder[EditionRecord] = YamlFolder(
            inputs,
            "content/editions",
            "edition",
            lambda _, value: convert(value, EditionRecord, report),
            report,
        )
        self.chapters: YamlFolder[ChapterRecord] = YamlFolder(
            inputs,
            "content/chapters",
            "chapter",
            lambda _, value: convert(value, ChapterRecord, report),
            report,
        )
        self.terms = TermFolder(inputs, report)
        self.formulas: YamlFolder[Formula] = YamlFolder(
            inputs, "content/formulas", "formula", self._formula, report
        )
        self.positions: YamlFolder[PositionSource] = YamlFolder(
            inputs, "positions", "position", self._position, report
        )
        self.games: YamlFolder[GameSource] = YamlFolder(
            inputs, "games", "game", lambda name, value: read_game(name, value, report), report
        )
        self._add_markdown_chapters()

    def _add_markdown_chapters(self) -> None:
        """They are read at once, since they may hold games and positions.

        Only those that an edition lists count, so that notes and a README can lie beside the chapters.
        """
        if not (names := self.inputs.names("content/chapters", ".md")):
            return
        listed = {chapter for edition in self.editions.values() for chapter in edition.chapters}
        for name in names:
            stem, file = unicodedata.normalize("NFC", name[:-3]), f"content/chapters/{name}"
            if stem in self.chapters.files:
                message = f"this is not read, since {self.chapters.files[stem]} has the same id"
                self.report.warning("duplicate-id", message, "rename or delete one of them", Span(file))
            elif stem not in listed:
                hint = "add it to an edition's 'chapters'"
                self.report.notice(
                    "unused-file", "no edition includes this, so it is not read", hint, Span(file)
                )
            else:
                chapter = None
                with self.report.catching(Span(file)):
                    chapter = read_markdown_chapter(
                        stem, self.inputs.text(file, self.report), file, self.report
                    )
                self.chapters.add(stem, file, chapter.fields if chapter else None)
                for folder, own, fields in chapter.written if chapter else ():
                    (self.games if folder == "games" else self.positions).add(own, file, fields)

    @cached_property
    def book(self) -> BookRecord:
        """If book.yaml is broken, a stand-in, so that one run still finds the other files' errors."""
        with self.report.catching(Span(BOOK_FILE)):
            value = read_yaml(self.inputs, BOOK_FILE, self.report)
            version = value.get(Scalar("format")) if isinstance(value, Fields) else None
            if isinstance(version, Scalar) and version.strip() not in ("", str(FORMAT)):
                message = f"this book is in format {version}, and this program reads format {FORMAT}"
                raise Fault("newer-format", message, "upgrade viveka-press", version.span)
            if record := convert(value, BookRecord, self.report):
                return record
        return BookRecord.model_construct(format=FORMAT, title=Scalar("Untitled"))

    @cached_property
    def slug(self) -> str:
        """The stem of the output files' names."""
        if (slug := self.book.slug) is not None:
            if ID.fullmatch(slug):
                return str(slug)
            hint = "use letters, digits and hyphens only"
            self.report.error("bad-id", f"'{slug}' cannot be part of a file name", hint, slug.span)
        return slugify(self.book.title) or "book"

    @cached_property
    def language(self) -> str:
        code, *region = re.split("[-_]", self.book.language or "en")
        return "-".join([code.lower(), *region])

    @cached_property
    def words(self) -> dict[str, str]:
        span = self.book.language.span if self.book.language else Span(BOOK_FILE)
        return read_words(self.inputs, self.language, span, self.report)

    def read_all(self) -> None:
        """Report the faults of files that no edition uses, too."""
        for folder in self._folders:
            folder.read_all()

    @property
    def _folders(self) -> tuple[YamlFolder[Any], ...]:
        return self.editions, self.chapters, self.terms, self.formulas, self.positions, self.games

    def unused_files(self) -> set[str]:
        """The files that nothing composed so far needs, even if they were read in a search."""
        unused = {
            folder.files[name] for folder in self._folders for name in folder.files.keys() - folder.used
        }
        unused -= {folder.files[name] for folder in self._folders for name in folder.used}
        return unused | {analysis_file(name) for name in self.positions.files.keys() - self.positions.used}

    def check_reference(self, folder: YamlFolder[Any], name: str) -> None:
        """Report a name that no file has, where an edition mentions a file and does not need it."""
        if not self.printing:
            with self.report.catching():
                folder.check_named(name)

    def formula_id(self, name: str) -> str:
        """The id of the formula that an author calls by id or symbol. The formula counts as used."""
        formula = self.formulas.named(self.find_formula(name).id)
        if formula.within:
            self.formulas.use(formula.within)
        for term in formula.project_terms:
            self.terms.named(term)
        return formula.id

    def find_formula(self, name: str) -> Formula:
        try:
            return find_formula(self.formulas, name)
        except Fault as fault:
            if len(self.formulas) < len(self.formulas.files):
                raise AlreadyReported from None
            raise fault.at(span_of(name)) from None

    def _formula(self, name: str, value: Value) -> Formula | None:
        record = convert(value, FormulaRecord, self.report)
        if record and record.on_request:
            self.on_request.add(name)
        if record and record.within:
            self.formulas.check_named(record.within)
            outer = self.formulas.get(record.within)
            if record.within == name or (outer and not outer.ranks_quadrants):
                message = f"'{record.within}' does not rank quadrants"
                raise Fault("mixed-terms", message, "name a quadrant formula", record.within.span)
        return make_formula(name, record, self.terms, self.report) if record else None

    def _position(self, name: str, value: Value) -> PositionSource | None:
        if (record := convert(value, PositionRecord, self.report)) is None:
            return None
        if record.from_game:
            record = taken_from_game(record, self.games.named(record.from_game))
        board = read_board(record, self.report)
        return PositionSource(
            name, record, read_setup(record, board, self.report), self._analysis(name, board)
        )

    def _analysis(self, name: str, board: chess.Board) -> Analysis | None:
        file = analysis_file(name)
        with self.report.catching(Span(file)):
            if self.inputs.find(file) is None:
                return None
            analysis = Analysis.loads(self.inputs.text(file, self.report))
            # The halfmove clock changes an engine's scores; the move number does not.
            if analysis.fen.split()[:5] == board.fen().split()[:5]:
                return analysis
            message = "this analysis is of another position, so it is not used"
            self.report.warning("stale-analysis", message, "run 'viveka analyse'", Span(file))
        return None


def slugify(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower().replace("'", "")))[:60].strip("-")
