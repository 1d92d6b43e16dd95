"""A small book with one of everything, as its author would write it."""

import textwrap
from io import BytesIO
from itertools import combinations
from pathlib import Path

import chess
import PIL.Image

from builder.analysis import Analysis, Variation
from builder.commands.build import build
from builder.diagnostics import Report
from builder.project import Project
from builder.request import BuildRequest

CONTENT = Path(__file__).parents[3] / "content"
GAMBIT = "rnbqkbnr/ppp1pppp/8/8/2pP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3"
SCOTCH = "r1bqkbnr/pppp1ppp/2n5/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R b KQkq - 0 3"
BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"
PROMOTION = "8/P6k/8/8/8/8/8/K7 w - - 0 60"
FORK = "r3k2r/ppp2ppp/8/3N4/8/8/PPP2PPP/4K2R w Kkq - 0 15"
PASSING = "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3"


def analysis(fen, rest, **scores):
    """Invented scores: those given by move, and `rest` for every other."""
    board = chess.Board(fen)
    names = {move.uci(): board.san(move).rstrip("+#").replace("=", "") for move in board.legal_moves}
    lines = [Variation((uci,), scores.get(name, rest), 1) for uci, name in sorted(names.items())]
    return Analysis(fen, "invented", tuple(sorted(lines, key=lambda line: -line.score))).dumps()


def picture(kind="PNG"):
    data = BytesIO()
    PIL.Image.new("RGB", (240, 90), "#46688a").save(data, kind)
    return data.getvalue()


FILES = {
    "content/book.yaml": """
        format: 1
        title: The Specimen
        subtitle: One of everything
        author: Viveka Press
        year: 2026
        slug: specimen
        site: https://example.org/book/
        cover: {position: scotch, back: A few positions and a game.}
        copyright: Free to copy.
        bibliography: ["*Laws of Chess*, FIDE."]
        """,
    "content/editions/v1.yaml": "title: First edition\nformulas: V\nchapters: method, practice\n",
    "content/editions/v3.yaml": """
        title: Third edition
        formulas: Phi, S
        beside: V
        supersedes: v1
        chapters: method, practice
        """,
    "content/chapters/method.yaml": """
        title: The method
        subtitle: Where to look, and what to play
        body:
          - text: |
              A game may open `1. e4 e5 2. Nf3`, far from any diagram.
              See {position scotch} and {exercise back-rank}.

              ## Counting

              Réti would have counted like this:

              | Piece | Value |
              |---|--:|
              | Rook | {value(rook)} |

              ![A blue field](content/images/field.png "A picture")
          - equation: S
          - terms: S
          - tip: {title: Habit, text: Look before you count.}
          - chart: {axis: Loss, caption: Published, rows: {Random: published.heldout.random.mean_loss}}
          - diagram: {after: 1. e4, caption: The first move, text: "Black may answer `1... c5`.", scores: V}
          - position: gambit
          - position: scotch
          - position: passing
          - position: promotion
        """,
    "content/chapters/practice.yaml": """
        title: Practice
        body:
          - exercises: [back-rank, fork]
          - text: And now a whole game.
          - game: opera
        """,
    "content/images/field.png": picture(),
    "positions/gambit.yaml": f"""
        title: A check that wins back the pawn
        fen: {GAMBIT}
        candidates: Nf3, e3, Qa4+
        themes: check
        text: |
          Black has taken on c4. After `3. Qa4+ Nc6 4. Nf3 +=` White will soon have the pawn back,
          and `4... Bg4` does not stop it. Were White to pass, `3. -- e5` would free Black's game.
        notes:
          S: The check scores {{S(Qa4+)}}.
        """,
    "positions/analysis/gambit.json": analysis(GAMBIT, -60, Nf3=40, e4=35, e3=30, Nc3=20, Qa4=-10),
    "positions/scotch.yaml": f"""
        title: Tension in the centre
        fen: {SCOTCH}
        orientation: black
        themes: exchange
        game: {{white: "Réti, Richard", black: "Euwe, Max", event: A specimen, year: 1920}}
        text: The pawn on e5 is attacked twice, and `exd4` is the usual answer.
        """,
    "positions/analysis/scotch.json": analysis(SCOTCH, -150, exd4=-20, d6=-60, Nxd4=-70, Nf6=-100),
    "positions/passing.yaml": f"""
        title: In passing
        fen: {PASSING}
        candidates: exd6, e6, Bxa6
        text: Try `exd6`.
        """,
    "positions/promotion.yaml": f"title: A new queen\nfen: {PROMOTION}\ntext: Not `a8=B` but `a8=Q`.\n",
    "positions/analysis/promotion.json": analysis(PROMOTION, 0, a8Q=900, a8R=500),
    "positions/back-rank.yaml": f"""
        title: The telltale corridor
        fen: {BACK_RANK}
        task: Finish the game.
        solution: Ra8#
        themes: mate
        """,
    "positions/analysis/back-rank.json": analysis(BACK_RANK, 500, Ra8=9999),
    "positions/fork.yaml": f"title: Two at once\nfen: {FORK}\nsolution: 15. Nxc7+ Kd7 16. Nxa8\n",
    "positions/analysis/fork.json": analysis(FORK, -200, Nxc7=100, Ne3=-150, Nc3=-160),
    "games/opera.yaml": """
        title: A night at the opera
        game: {white: "Morphy, Paul", black: Allies, event: Paris, year: 1858, result: 1-0}
        moves: |
          1. e4 e5 2. Nf3 d6 3. d4 Bg4?! {A concession.} (3... exd4 4. Nxd4 Nf6) 4. dxe5 Bxf3 5. Qxf3 dxe5
          6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 {[#]} 10. Nxb5! cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8
          13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+!! Nxb8 17. Rd8# 1-0
        annotations:
          - {after: 12... Rd8, scores: V}
        """,
}
_PAIRINGS = {
    f"{white}-{black}".lower(): (white, black)
    for white, black in combinations(["Ann", "Ben", "Cat", "Dan"], 2)
}
COLLECTION = {
    "content/editions/v1.yaml": None,
    "content/editions/v3.yaml": "chapters: part, club, lines\n",
    "content/chapters/method.yaml": None,
    "content/chapters/practice.yaml": None,
    "content/chapters/part.yaml": "kind: part\ntitle: Play\nsubtitle: Games and lines\n",
    "content/chapters/club.yaml": """
        title: The club
        body:
          - text: |
              Four played.[^four]

              [^four]: Each began `1. e4`.
          - crosstable: {caption: The final table}
          - results: true
        """.rstrip()
    + "".join(f"\n          - game: {name}" for name in _PAIRINGS),
    "content/chapters/lines.yaml": """
        title: A gambit
        variations: {headings: [4... dxc6, 4... bxc6]}
        body:
          - repertoire: [main, other]
        """,
    "games/main.yaml": """
        moves: |
          1. e4 e5 2. Nf3 (2. Bc4 Nf6 3. d3 Bc5 4. Nf3 d6 5. O-O)
          2... Nf6 3. Nxe5 (3. Bc4 Bc5 4. d3) 3... Nc6?! (3... d6 4. Nf3)
          4. Nxc6 {Now dxc6 frees the bishop.} dxc6 5. e5 Ng4? 6. d4 Qh4 *
        """,
    "games/other.yaml": "moves: 1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nc6 4. Nxc6 bxc6 5. e5 Qe7 *\n",
} | {
    f"games/{name}.yaml": f"game: {{white: {white}, black: {black}, result: 1-0}}\nmoves: 1. e4 e5 1-0\n"
    for name, (white, black) in _PAIRINGS.items()
}
SHIPPED = ("formulas/V.yaml", "formulas/Phi.yaml", "formulas/S.yaml", "data/published.yaml")


def write(root, changes=None):
    """The specimen in `root`, opened. In `changes`, None leaves a file out."""
    shipped = {f"content/{name}": (CONTENT / name).read_bytes() for name in SHIPPED}
    for name, text in (shipped | FILES | (changes or {})).items():
        if text is not None:
            path = root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
    return Project.open(root, Report())


def built(root, changes=None, editions=None, formats=("html",)):
    """The output folder of a build that must succeed."""
    project = write(root, changes)
    build(project, BuildRequest.parse(editions, formats), processes=1)
    assert [str(error) for error in project.report.errors] == []
    return project.output
