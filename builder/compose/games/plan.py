"""An editor's decisions about a game: where diagrams go, and which variations run on in brackets."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from string import ascii_lowercase

from builder.compose.games.diagram_places import DiagramPlaces
from builder.notation.citations import with_tidy_citations
from builder.notation.comments import DIAGRAM_NAGS, ArrowOrMark, FenDiagram, Subheading, read_remark
from builder.notation.score import START, Bracket, Comment, Move, Score
from builder.source.games import AnnotationRecord, GameSource

_LONGEST_INLINE_MOVES, _LONGEST_INLINE_WORDS = 12, 160
_LONGEST_LABEL = 6


@dataclass(slots=True)
class Commentary:
    """All that is said in one place about the position after the move with index `about`.

    `diagram` is how many paragraphs come before the diagram, if there is one, and `marked` whether the
    annotator asked for it in so many words.
    """

    about: int
    paragraphs: list[str] = field(default_factory=list)
    shapes: list[ArrowOrMark] = field(default_factory=list)
    annotations: list[AnnotationRecord] = field(default_factory=list)
    diagram: int | None = None
    marked: bool = False

    def ask_for_diagram(self) -> None:
        self.diagram = self.diagram or 0


def commentary_of(source: GameSource, language: str, *, arrow_diagrams: bool = True) -> dict[int, Commentary]:
    """Keyed by the index of the move or bracket that each follows. Neighbouring comments make one stop."""
    commentary: dict[int, Commentary] = {}
    place = START
    for index, item in enumerate(source.score.items):
        if isinstance(item, Comment):
            remark = read_remark(item.text, language, source.score.board_after(item.about))
            if remark.paragraphs or remark.shapes or remark.diagram is not None:
                said = commentary.setdefault(place, Commentary(item.about))
                if remark.diagram is not None and not said.marked:
                    said.diagram, said.marked = len(said.paragraphs) + remark.diagram, True
                said.paragraphs += (
                    with_tidy_citations(t) if type(t) is str else t for t in remark.paragraphs
                )
                said.shapes += remark.shapes
        else:
            place = index
            if isinstance(item, Move) and DIAGRAM_NAGS.intersection(item.nags):
                commentary[index] = Commentary(index, diagram=0, marked=True)
    for index, notes in source.annotations.items():
        commentary.setdefault(index, Commentary(index)).annotations = notes
    for said in commentary.values():
        if (said.shapes and arrow_diagrams) or any(annotation.has_diagram for annotation in said.annotations):
            said.ask_for_diagram()
    return commentary


def choose_diagrams(source: GameSource, commentary: dict[int, Commentary]) -> None:
    """Add the diagram that a set-up game needs and, unless some are marked, others to follow it by."""
    score, main = source.score, source.score.main_line()
    if score.is_set_up:
        commentary.setdefault(START, Commentary(START)).ask_for_diagram()
    if not main or source.record.diagrams == "marked" or any(said.marked for said in commentary.values()):
        return
    shown = {place for place, said in commentary.items() if said.diagram is not None}
    places = DiagramPlaces(score, set(commentary), shown)
    for place in (*places.in_main_line(), *places.in_analysis(inline_variations(score, commentary))):
        commentary.setdefault(place, Commentary(place)).ask_for_diagram()


def inline_variations(score: Score, commentary: dict[int, Commentary]) -> set[int]:
    """The brackets of short, plain variations of variations. All others get paragraphs of their own.

    So does one whose rival has a paragraph, since its bracket would have no move to follow.
    """
    inline: set[int] = set()
    depth, opening = 0, None
    for index, item in enumerate(score.items):
        if isinstance(item, Bracket):
            if (
                not item.opens
                and opening is not None
                and depth > 1
                and _is_slight(score, opening, index, commentary)
            ):
                inline |= {opening, index}
            depth, opening = (depth + 1, index) if item.opens else (depth - 1, None)
    apart = {index for run in _rivals(score) if not inline.issuperset(run) for index in run}
    kept = sorted(inline)
    return {
        index for pair in zip(kept[::2], kept[1::2], strict=True) if pair[0] not in apart for index in pair
    }


def _rivals(score: Score) -> list[list[int]]:
    """The opening brackets of each move's variations."""
    rivals: dict[int, list[int]] = defaultdict(list)
    latest = [START]
    for index, item in enumerate(score.items):
        if isinstance(item, Move):
            latest[-1] = index
        elif isinstance(item, Bracket) and item.opens:
            rivals[latest[-1]].append(index)
            latest.append(index)
        elif isinstance(item, Bracket):
            latest.pop()
    return list(rivals.values())


def _is_slight(score: Score, first: int, last: int, commentary: dict[int, Commentary]) -> bool:
    within = [commentary[index] for index in range(first, last) if index in commentary]
    moves = sum(isinstance(item, Move) for item in score.items[first:last])
    return (
        0 < moves <= _LONGEST_INLINE_MOVES
        and not any(said.diagram is not None or said.annotations or _has_blocks(said) for said in within)
        and sum(len(words) for said in within for words in said.paragraphs) <= _LONGEST_INLINE_WORDS
    )


def _has_blocks(said: Commentary) -> bool:
    return len(said.paragraphs) > 1 or any(
        isinstance(text, Subheading | FenDiagram) for text in said.paragraphs
    )


def variation_labels(score: Score, inline: set[int]) -> dict[int, str]:
    """a), b) and within them a1), a2), by opening bracket, where a move has several variations set apart."""
    runs = (run for run in _rivals(score) if len(run) > 1 and run[0] not in inline)
    places = {index: place for run in runs for place, index in enumerate(run)}
    labels, enclosing = {}, [""]
    for index, item in enumerate(score.items):
        if isinstance(item, Bracket) and item.opens:
            if index in places:
                labels[index] = _label(enclosing[-1], places[index])
            enclosing.append(labels.get(index, enclosing[-1]))
        elif isinstance(item, Bracket):
            enclosing.pop()
    return labels


def _label(parent: str, place: int) -> str:
    """Letters and digits take turns, and start afresh before a label grows too long to help."""
    if parent[-1:].isalpha():
        return f"{parent}{place + 1}"
    letters = ascii_lowercase[place // 26 % 26 - 1] * (place > 25) + ascii_lowercase[place % 26]
    return (parent if len(parent) < _LONGEST_LABEL else "") + letters
