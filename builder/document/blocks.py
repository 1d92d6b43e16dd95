"""What a chapter is made of."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from builder.analysis import Analysis
from builder.diagnostics import Span
from builder.document.figures import Board, Chart, Equation, Image, ScoreTable, Table
from builder.document.prose import Inlines, Ply


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`depth` is how many variations deep it stands in an annotated game.

    In a repertoire, its `role` may be a chapter's `opening` moves, the `choices` at a fork or another
    added sentence, or a line or a head of an index.
    """

    children: Inlines
    depth: int = 0
    span: Span | None = field(default=None, compare=False)
    role: Literal["", "opening", "choices", "index", "index-head"] = ""


@dataclass(frozen=True, slots=True)
class Heading:
    """Level 2 is a section and 3 a subsection; the chapter's title is level 1."""

    level: int
    children: Inlines
    span: Span | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Listing:
    """`start` is the first number, or None for bullets."""

    items: tuple[Blocks, ...]
    start: int | None = None


@dataclass(frozen=True, slots=True)
class Quotation:
    body: Blocks


@dataclass(frozen=True, slots=True)
class Tip:
    """Advice set apart from the text."""

    title: str
    body: Blocks


@dataclass(frozen=True, slots=True)
class Diagram:
    """A small board in running text, with any prose and tables that belong beside it.

    `depth` is how many variations deep it stands in an annotated game. Above 0 it shows analysis.
    """

    board: Board
    span: Span
    caption: Inlines = ()
    text: Blocks = ()
    tables: tuple[ScoreTable, ...] = ()
    analysis: Analysis | None = field(default=None, compare=False, repr=False)
    depth: int = 0


@dataclass(frozen=True, slots=True)
class GameDetails:
    """`players` and `occasion` are ready to print: `Tal – Smyslov`, `Candidates, Bled 1959`.

    So is what a game's heading may add: `round 4`, White's and Black's `ratings`, `B10 Caro-Kann Defence`
    and `Notes by Tal`. `filed_under` is the ECO code and the opening for the index, printed or not.
    """

    white: str = ""
    black: str = ""
    players: str = ""
    occasion: str = ""
    result: str = ""
    round: str = ""
    ratings: tuple[str, str] = ("", "")
    opening: str = ""
    annotator: str = ""
    filed_under: tuple[str, str] = field(default=("", ""), compare=False)


@dataclass(frozen=True, slots=True)
class Note:
    """What an author says about one formula's view of a position."""

    formula: str
    symbol: str
    body: Blocks


@dataclass(frozen=True, slots=True)
class Question:
    """What a reader sees before a position's title, arrows, text and tables: a clean board and a task."""

    board: Board
    task: Inlines


QuestionKind = Literal["loose", "quadrant", "scores", "choice"]


@dataclass(frozen=True, slots=True)
class MethodQuestion:
    """A step of the method that an exercise asks for, with the `answer` that `formula` gives.

    That is the squares of the `loose` pieces; the first `quadrant`; the `scores` of `moves`, in their order
    and with a decimal point; or the `choice` among `moves` in UCI, with any that tie.
    """

    kind: QuestionKind
    formula: str
    moves: tuple[Ply, ...]
    answer: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Position:
    """A worked position. `turn` is such as `White to move`; `legend` explains the arrows' roles."""

    id: str
    anchor: str
    number: int
    title: str
    board: Board
    turn: str
    span: Span
    game: GameDetails | None = None
    themes: tuple[str, ...] = ()
    text: Blocks = ()
    tables: tuple[ScoreTable, ...] = ()
    notes: tuple[Note, ...] = ()
    legend: tuple[tuple[str, str], ...] = ()
    analysis: Analysis | None = None
    question: Question | None = None
    last_move: str = field(default="", compare=False, repr=False)
    """The opponent's, in UCI, if the source gives it."""


@dataclass(frozen=True, slots=True)
class Exercise:
    """The question gives nothing away: a bare board, the side to move and an optional task.

    The title, game, arrows, text and tables are in `solution`, whose number is the exercise's.
    `stars` grade it from 1 to 5. What it `asks` is spelt out in `task` and answered in the solution's text.
    """

    anchor: str
    board: Board
    task: Inlines
    solution: Position
    stars: int = 0
    asks: tuple[MethodQuestion, ...] = ()


@dataclass(frozen=True, slots=True)
class Exercises:
    items: tuple[Exercise, ...]
    title: str


@dataclass(frozen=True, slots=True)
class GameComment:
    """One paragraph of a comment in a game's moves."""

    children: Inlines


@dataclass(frozen=True, slots=True)
class GameMove:
    """`notes` follow the move. `variations` are what could have been played in its place."""

    ply: Ply
    notes: GameNotes = ()
    variations: tuple[GameLine, ...] = ()


@dataclass(frozen=True, slots=True)
class GameLine:
    """The main line, or a variation. Every move has its number, and only the main line has a `result`.

    `before` comes ahead of the first move, and `after` behind a variation's closing bracket. `label` is such
    as `b2`, where a move has several variations. An `inline` one is short enough to run on in brackets.
    """

    moves: tuple[GameMove, ...] = ()
    before: GameNotes = ()
    after: GameNotes = ()
    label: str = ""
    inline: bool = False
    result: str = ""


@dataclass(frozen=True, slots=True)
class Variation:
    """Of a section of a repertoire: its `label`, such as B21, how deep that is, and the move that heads it.

    At level 0 it has no heading. `games` are the ids of those that its moves come from.
    """

    label: str
    level: int
    moves: Inlines
    name: str
    games: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Game:
    """An annotated game, set in two columns: paragraphs of moves and comments, and diagrams.

    `board` is the starting position, to which the game's lines refer; it is printed only if in `body`.
    `body` is made from `tree` and holds the same nodes, so `find_all` passes over the tree.
    A game that its chapter is named after is not `headed`. A section of a repertoire is a game with a
    `variation` and no number, whose `tree` goes on into the sections under it.
    """

    id: str
    anchor: str
    number: int
    title: str
    details: GameDetails | None
    board: Board
    body: Blocks
    span: Span
    themes: tuple[str, ...] = ()
    tree: GameLine = field(default=GameLine(), compare=False, repr=False)
    headed: bool = True
    variation: Variation | None = None

    @property
    def sources(self) -> tuple[str, ...]:
        """The ids of its game files."""
        return self.variation.games if self.variation else (self.id,)


Block = (
    Paragraph | Heading | Listing | Quotation | Tip | Table | Image | Equation | Chart | Diagram
    | Position | Exercises | Game
)  # fmt: skip
Blocks = tuple[Block, ...]
GameNotes = tuple[GameComment | Block, ...]
"""Comments, diagrams and the author's annotations, in the order in which they print."""
