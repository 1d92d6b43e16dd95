"""A repertoire's games to the blocks of its chapters: an opening, and a `Game` for each section."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import chess

from builder.compose.edition import EditionContext
from builder.compose.games.running_text import running_text
from builder.compose.repertoire.outline import ComposedRepertoire, RepertoireOutline
from builder.compose.repertoire.references import References
from builder.compose.repertoire.remarks import citation, merged_nags, merged_remarks
from builder.compose.repertoire.section_text import SectionComposer
from builder.compose.repertoire.sections import RepertoirePlan, Section
from builder.diagnostics import AlreadyReported
from builder.document import (
    Block,
    Blocks,
    Diagram,
    Game,
    GameComment,
    GameLine,
    GameNotes,
    Inlines,
    Line,
    Paragraph,
    Text,
    Variation,
)
from builder.notation import spell
from builder.notation.repertoire import Branch, merge, spelt
from builder.source.games import GameSource

_SHORTEST_OPENING, _LONGEST_OPENING = 4, 14
"""Half-moves that a chapter's opening goes on beyond the move that it starts with."""
_MOST_LINES = 16
"""In the index beside a chapter's opening diagram. Deeper headings wait for the index at the back."""


def composed(edition: EditionContext, outline: RepertoireOutline) -> ComposedRepertoire:
    """Empty if a game has errors, since the lines that it should hold would be reported as missing."""
    if outline.composed is None:
        outline.composed, games = ComposedRepertoire(), []
        for name in outline.games:
            with edition.report.catching():
                games.append(edition.sources.games.named(name))
        if len(games) < len(outline.games):
            raise AlreadyReported
        if games:
            outline.composed = _RepertoireComposer(edition, outline, games).result()
    return outline.composed


class _RepertoireComposer:
    def __init__(self, edition: EditionContext, outline: RepertoireOutline, games: list[GameSource]) -> None:
        self.edition, self.games = edition, games
        self.plan = plan = RepertoirePlan(outline, merge([g.score for g in games]), games, edition.report)
        self.nags = {branch: merged_nags(edition, games, branch) for branch in plan.places}
        self.references = References(edition, plan, self.nags)
        self.remarks = merged_remarks(edition, games, plan)
        self.files: dict[Section, set[int]] = {section: set() for section in plan.starting.values()}
        self.generated: dict[Inlines, bool] = {(Text(citation(edition, g)),): False for g in games}
        """Each sentence that is added, and whether it names the next moves."""
        for branch, (section, note) in plan.places.items():
            self.files[section].update(game for game, _ in branch.origins)
            said = self.remarks.get((branch, "after"))
            runs_on = bool(note) and not (said and said.said.paragraphs)
            fork = self.references.choices(section) if branch is section.line[-1] else ()
            transposition = self.references.transposition(branch, runs_on=runs_on)
            for words in filter(None, [transposition, self.references.pointers(branch), fork]):
                self.remarks[branch, "after"].add(words)
                self.generated[words] = words is not transposition
        self.trees: dict[Section, GameLine] = {}

    def result(self) -> ComposedRepertoire:
        # The deepest first, since a section's tree holds those of the sections that follow from it.
        order = sorted(self.files, key=lambda section: -section.start.board.ply())
        blocks = {section: self._section(section) for section in order}
        result = ComposedRepertoire()
        for part, tops in self.plan.tops.items():
            result.blocks[part] = tuple(b for top in tops for each in top.walk() for b in blocks[each])
            moves = _opening(tops[0], self.plan).path()
            lead = [Paragraph((replace(self.references.moves(moves), main=True),))] if moves else []
            result.index[part] = (*lead, *self.references.index(tops))
        return result

    def _section(self, section: Section) -> Blocks:
        games = [self.games[number] for number in sorted(self.files[section])]
        pictured = None if section.level else _opening(section, self.plan)
        # The whole repertoire is seen from one side.
        record = games[0].record.model_copy(update={"orientation": self.games[0].record.orientation})
        composer = SectionComposer(
            self.edition, section, self.plan, self.remarks, self.nags, record, pictured
        )
        whole, start = composer.tree(), section.start
        own = [branch for branch in section.line if branch.move]
        moves = list(whole.moves[len(start.path()) - bool(start.move) :])
        # The stand-in for the fork's moves keeps its variations, and nothing else.
        moves[len(own) :] = [replace(move, notes=()) for move in moves[len(own) :]]
        line = GameLine(tuple(moves), () if start.move else whole.before)
        board = composer.board((start.parent or start).board, f"{section.anchor}--0", section.label)
        opening: Blocks = ()
        if pictured:
            given = section.line.index(pictured) + bool(start.move)
            line, diagram = _without_diagram(line, given, pictured.board.fen())
            opening = self._opening(section, pictured, diagram, board.id)
        else:
            given = int(bool(start.move))
        body = running_text(_after_given(line, given), board.id, self.edition.words)
        body = tuple(
            replace(each, role="choices")
            if isinstance(each, Paragraph) and not each.depth and each.children in self.generated
            else each
            for each in body
        )
        heading = (self.references.moves([start], board.id),) if start.move else ()
        named = (
            spelt([start], lambda san: spell(san, self.edition.sources.book.notation)) if start.move else ""
        )
        name = self.edition.words.title(section.name)
        self.trees[section] = self._whole_tree(section, line, own)
        game = Game(
            id=section.id,
            anchor=section.anchor,
            number=0,
            title=" ".join(filter(None, [f"{section.label})", named, name])) if section.level else "",
            details=None,
            board=board,
            body=_without_stand_in(body) if len(moves) > len(own) else body,
            span=games[0].record.span,
            tree=self.trees[section],
            headed=bool(section.level),
            variation=Variation(section.label, section.level, heading, name, tuple(g.id for g in games)),
        )
        return (*opening, game)

    def _opening(self, section: Section, pictured: Branch, diagram: Diagram, board: str) -> Blocks:
        """The chapter's moves, their position, and beside it the chapter's own index."""
        tops = self.plan.tops[section.part]
        indexes = (self.references.index(tops, deepest) for deepest in (None, 4, 3, 2, 1))
        index = next(
            (lines for lines in indexes if len(lines) <= _MOST_LINES), self.references.index(tops, 1)
        )
        said = self.remarks.get((pictured, "after"))
        if pictured.board == chess.Board() and not (said and said.said.diagram is not None):
            return tuple(index)
        moves = (Paragraph((self.references.moves(pictured.path(), board),), role="opening"),)
        return (*moves * bool(pictured.move), replace(diagram, text=(*index, *diagram.text)))

    def _keeps_secret(self, note: GameComment | Block) -> bool:
        """A rehearsal asks for the moves that a fork announces."""
        return not (isinstance(note, GameComment) and self.generated.get(note.children))

    def _whole_tree(self, section: Section, line: GameLine, own: Sequence[Branch]) -> GameLine:
        """With the sections and chapters that follow from it, for rehearsing."""
        moves = [
            replace(move, notes=tuple(filter(self._keeps_secret, move.notes)))
            for move in line.moves[: len(own)]
        ]
        for place, branch in enumerate(own):
            if branch is not section.start and branch.parent:
                others = tuple(self.trees[each] for each in self.plan.elsewhere(branch.parent))
                moves[place] = replace(moves[place], variations=(*moves[place].variations, *others))
        following = [*section.children, *self.plan.elsewhere(section.line[-1])]
        rivals = [self.trees[each] for each in sorted(following, key=lambda each: -each.start.main_lines)]
        rivals += [note for stand_in in line.moves[len(own) :] for note in stand_in.variations]
        if rivals:
            first, *rest = rivals[0].moves
            moves += [replace(first, variations=(*first.variations, *rivals[1:])), *rest]
        return replace(line, moves=tuple(moves))


def _opening(section: Section, plan: RepertoirePlan) -> Branch:
    """Where a chapter's lines part: at its first main fork, or failing that at its first note."""
    line = section.line[: _LONGEST_OPENING + 1]
    forks = [each for each in line if plan.elsewhere(each) or (section.children and each is section.line[-1])]
    return next(
        iter(forks or [each for each in line[_SHORTEST_OPENING:] if len(each.children) > 1]), line[-1]
    )


def _without_diagram(line: GameLine, given: int, fen: str) -> tuple[GameLine, Diagram]:
    """The diagram after the first `given` moves goes to the chapter's opening."""
    notes = line.moves[given - 1].notes if given else line.before
    diagrams = [note for note in notes if isinstance(note, Diagram)]
    diagram = next((each for each in diagrams if each.board.fen == fen), diagrams[0])
    rest: GameNotes = tuple(note for note in notes if note is not diagram)
    if not given:
        return replace(line, before=rest), diagram
    moves = (*line.moves[: given - 1], replace(line.moves[given - 1], notes=rest), *line.moves[given:])
    return replace(line, moves=moves), diagram


def _after_given(line: GameLine, given: int) -> GameLine:
    """A heading or an opening has the first `given` moves. They are repeated only from the first remark."""
    first = next((at for at, move in enumerate(line.moves[:given]) if move.variations or move.notes), given)
    if given and first >= given - 1 and not line.moves[given - 1].variations:
        return GameLine(line.moves[given:], (*line.before, *line.moves[given - 1].notes))
    return replace(line, moves=line.moves[first:])


def _without_stand_in(body: Blocks) -> Blocks:
    """It is the last move in bold."""

    def is_main(block: Block) -> bool:
        line = block.children[0] if isinstance(block, Paragraph) and block.children else None
        return isinstance(line, Line) and line.main and bool(line.branch)

    place = max(at for at, block in enumerate(body) if is_main(block))
    paragraph = body[place]
    assert isinstance(paragraph, Paragraph) and isinstance(paragraph.children[0], Line)
    line = paragraph.children[0]
    rest = (Paragraph((replace(line, plies=line.plies[:-1]),)),) if len(line.plies) > 1 else ()
    return (*body[:place], *rest, *body[place + 1 :])
