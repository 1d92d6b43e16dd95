"""What the games say at each move of the merged tree. A remark that several make is kept once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from builder.compose.edition import EditionContext
from builder.compose.games.game import GameComposer
from builder.compose.games.plan import Commentary
from builder.compose.repertoire.sections import RepertoirePlan
from builder.document import Inlines, Text, plain
from builder.notation import SYMBOLS, spell_result
from builder.notation.comments import FenDiagram, Subheading
from builder.notation.repertoire import Branch, Origin, spelt
from builder.notation.score import START, Bracket, Move, Score
from builder.source.games import GameSource

Where = Literal["before", "after", "behind"]
"""Before a note's first move, after any move, or behind the bracket of the note that the move starts."""

_JUDGEMENTS = (range(1, 7), range(10, 22))
"""The NAGs for a move, and those for a position. A move has room for one of each."""


@dataclass
class Remarks:
    """`said` is a `Commentary` whose `about` is still to be set. `read` has each paragraph as it prints."""

    said: Commentary = field(default_factory=lambda: Commentary(START))
    read: dict[str, Inlines] = field(default_factory=dict)

    def add(self, inlines: Inlines, text: str = "") -> None:
        if (text := text or plain(inlines)) not in self.read:
            self.said.paragraphs.append(text)
            self.read[text] = inlines


def merged_remarks(
    edition: EditionContext, games: Sequence[GameSource], plan: RepertoirePlan
) -> defaultdict[tuple[Branch, Where], Remarks]:
    """Each comment is read in its own game, so that a warning about it names its own file and line."""
    branches = {origin: branch for branch in plan.places for origin in branch.origins}
    merged: defaultdict[tuple[Branch, Where], Remarks] = defaultdict(Remarks)
    endings = []
    for number, game in enumerate(games):
        composer = GameComposer(edition, game, "", shown=plan.places[branches[number, START]][0].anchor)
        firsts, line = _first_moves(game.score), game.score.main_line()
        if not line and (title := edition.words.title(game.record.title)):
            merged[branches[number, START], "after"].add((Text(title),), Subheading(title))
        for place, said in sorted(composer.commentary.items()):
            key: tuple[Branch, Where] = branches[number, said.about], "after"
            if place in firsts:
                key = _beside_bracket(game.score, place, branches[number, firsts[place]], plan) or key
            words = ["" if isinstance(text, FenDiagram) else text for text in said.paragraphs]
            _add(merged[key], said, composer.read(words, said.about))
        if line and (cited := citation(edition, game)):
            endings.append((branches[number, line[-1][0]], cited))
    for branch, cited in endings:
        merged[branch, "after"].add((Text(cited),))
    return merged


def _first_moves(score: Score) -> dict[int, int]:
    """For both brackets of each variation, its first move."""
    firsts, opened = dict[int, int](), list[int]()
    for index, item in enumerate(score.items):
        if isinstance(item, Move) and opened:
            firsts.setdefault(opened[-1], index)
        elif isinstance(item, Bracket) and item.opens:
            opened.append(index)
        elif isinstance(item, Bracket) and (opening := opened.pop()) in firsts:
            firsts[index] = firsts[opening]
    return firsts


def _beside_bracket(
    score: Score, place: int, first: Branch, plan: RepertoirePlan
) -> tuple[Branch, Where] | None:
    """A variation that is no longer a note has lost its brackets."""
    opens = score.items[place] == Bracket(opens=True)
    if plan.opens_note(first):
        return first, "before" if opens else "behind"
    if opens:
        return first.parent if first.parent and first not in plan.starting else first, "after"
    return None


def _add(remarks: Remarks, said: Commentary, read: Sequence[Inlines]) -> None:
    own = remarks.said
    if said.diagram is not None and own.diagram is None:
        own.diagram = len(own.paragraphs) + said.diagram if said.diagram else 0
    own.marked |= said.marked
    own.shapes += [shape for shape in said.shapes if shape not in own.shapes]
    own.annotations = [*own.annotations, *said.annotations]
    for text, inlines in zip(said.paragraphs, read, strict=True):
        remarks.add(inlines, text)
    if own.diagram:
        own.diagram = min(own.diagram, len(own.paragraphs))


def citation(edition: EditionContext, game: GameSource) -> str:
    """A game that was really played is named where it ends."""
    details, result = game.record.game, game.score.result.strip("*")
    if not result:
        return ""
    if not (details and details.white and details.black):
        return spell_result(result)
    players = " – ".join(name.partition(",")[0] for name in (details.white, details.black))
    place, year = details.site or details.event or "", details.year or ""
    occasion = f"{place} {year * (year not in place)}".strip()
    return edition.words.title(f"{spell_result(result)} {players}{', ' * bool(occasion)}{occasion}.")


def merged_nags(edition: EditionContext, games: Sequence[GameSource], branch: Branch) -> list[int]:
    """Where games judge a move differently, the first one's sign is printed."""
    nags: list[int] = []
    moves: list[Origin] = [origin for origin in branch.origins if origin[1] != START]
    for game, index in moves:
        move, earlier = games[game].score.move_at(index), list(nags)
        for nag in move.nags:
            rivals = [each for kind in _JUDGEMENTS if nag in kind for each in earlier if each in kind]
            if not rivals:
                nags += [nag] * (nag not in nags)
            elif nag in SYMBOLS and SYMBOLS[nag] not in (signs := [SYMBOLS.get(n, "") for n in rivals]):
                text = games[game].record.moves
                message = (
                    f"{spelt([branch])} has {SYMBOLS[nag]} here, but prints with {signs[0]} from earlier"
                )
                span = text.span_at(move.offset, len(move.san)) if text else None
                edition.report.warning("two-signs", message, "give it the same sign in each game", span)
    return nags
