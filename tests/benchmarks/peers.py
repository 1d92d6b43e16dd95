"""The benchmark's book as input for plain WeasyPrint, LaTeX and Typst.

Each gets the same words, moves, boards and tables, with contents, running heads and indexes. All are handed
scored and checked, so their times are for typesetting alone.
"""

import json
import re
import shutil
import unicodedata
from pathlib import Path

import chess
import chess.svg

from builder.document import Board, Book, Line, Paragraph, Position, Text
from builder.publish.pdf.part import LayoutPlan

FIGURINES = str.maketrans("KQRBN", "♔♕♖♗♘")
_MEN = {"K": "king", "Q": "queen", "R": "rook", "B": "bishop", "N": "knight"}
_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {"Φ": r"$\Phi$", "−": "$-$", "–": "--", "’": "'", "●": r"$\bullet$", "☆": r"$\star$", "\xa0": "~"}
)


def write_weasyprint(folder: Path, book: Book, plan: LayoutPlan, folios: dict[str, str]) -> None:
    """This tool's own HTML and CSS in one document, with a `chess.svg` picture for each board."""
    pages = []
    for part in plan.parts:
        html = part.html(folios) if callable(part.html) else part.html
        for key, figure in part.figures.items():
            if isinstance(figure, Board):
                arrows = [(chess.parse_square(a.tail), chess.parse_square(a.head)) for a in figure.arrows]
                svg = chess.svg.board(chess.Board(figure.fen), arrows=arrows)
                (folder / f"{figure.id}.svg").write_text(svg, "utf-8")
                html = html.replace(f'"figure:{key}"', f'"{figure.id}.svg"')
        html = re.sub('<img [^>]*src="figure:[^>]*>', "", html)
        pages.append(f'<div style="break-before: {part.start.replace("spread", "page")}">{html}</div>')
    faces = "".join(
        f"@font-face {{ font-family: '{face.family}'; src: url({face.path.as_uri()});"
        f"font-weight: {face.weight}; font-style: {'italic' if face.italic else 'normal'} }}"
        for face in plan.faces
    )
    page = plan.geometry
    sheet = f"""@page {{ size: {page.width}pt {page.height}pt;
        margin: {page.top}pt {page.outer}pt {page.bottom}pt {page.inner}pt;
        font-family: '{plan.faces[0].family}';
        @top-center {{ content: string(chapter) }} @top-right {{ content: counter(page) }} }}
        h1 {{ string-set: chapter content() }}"""
    settings = [
        part.settings[0] for part in plan.parts if any(isinstance(f, Board) for f in part.figures.values())
    ]
    (folder / "book.html").write_text(
        f'<!DOCTYPE html><html lang="en" class="{max(settings, key=settings.count)}"><meta charset="utf-8">'
        f"<title>{book.title}</title><style>{faces}{plan.stylesheet}{sheet}</style><body>{''.join(pages)}",
        "utf-8",
    )


def write_latex(folder: Path, book: Book) -> None:
    """With xskak's boards and figurines. Moves are printed and not replayed, which would be slower."""

    def text(words: str) -> str:
        return unicodedata.normalize("NFKD", words.translate(_LATEX)).encode("ascii", "ignore").decode()

    def move(ply) -> str:
        return ply.number + re.sub("[KQRBN]", lambda piece: rf"\sym{_MEN[piece[0]]}{{}}", text(ply.san))

    def prose(inlines) -> str:
        return _prose(inlines, text, move)

    def position(node: Position) -> str:
        arrows = ",".join(f"{arrow.tail}-{arrow.head}" for arrow in node.board.arrows)
        out = rf"""\clearpage\section*{{{node.number} {text(node.title)}}}\label{{{node.anchor}}}
            \pdfbookmark[1]{{{text(node.title)}}}{{{node.anchor}}}\textsc{{{text(_details(node))}}}\par
            \noindent\parbox{{215pt}}{{\chessboard[setfen={node.board.fen},boardfontsize=20pt,
            pgfstyle=straightmove,markmoves={{{arrows}}}]}}\parbox{{170pt}}{{"""
        out += "\n\n".join(prose(block.children) for block in node.text) + "}"
        for table in node.tables:
            head, *rows = (" & ".join(row) + r"\\" for row in _rows(table, text, move))
            out += rf"""\par\medskip\noindent{{\footnotesize
                \begin{{tabular}}{{l*{{{len(table.columns) - 1}}}r}}
                \toprule {head}\midrule {"".join(rows)}\bottomrule\end{{tabular}}}}\par"""
            out += rf"{{\small\emph{{{prose(table.verdict)}}} {text(' '.join(table.remarks))} "
            out += "".join(map(prose, _notes(node, table))) + "\\par}\n"
        return out

    out = rf"""\documentclass{{book}}\usepackage[paperwidth=7in,paperheight=10in,margin=0.8in]{{geometry}}
        \usepackage{{xskak,booktabs,multicol}}\usepackage[hidelinks]{{hyperref}}
        \begin{{document}}\title{{{book.title}}}\author{{}}\date{{}}
        \frontmatter\maketitle\tableofcontents\mainmatter"""
    for chapter in book.chapters:
        out += f"\\chapter{{{text(chapter.title)}}}\n"
        out += "\n\n".join(
            prose(b.children) if isinstance(b, Paragraph) else position(b) for b in chapter.body
        )
    for title, index in (("Players", book.players), ("Themes", book.themes)):
        lines = (text(e.heading) + " " + ", ".join(rf"\pageref{{{a}}}" for a in e.anchors) for e in index)
        out += rf"\chapter{{{title}}}\begin{{multicols}}{{2}}" + "\n\n".join(lines) + r"\end{multicols}"
    (folder / "book.tex").write_text(out + r"\end{document}", "ascii")


_TYPST = """
#set page(width: 7in, height: 10in, margin: 0.8in, header: context {
  let before = query(heading.where(level: 1).before(here()))
  [#if before.len() > 0 { smallcaps(before.last().body) } #h(1fr) #counter(page).display()]
})
#set text(font: FONTS, size: 11pt, lang: "en")
#set par(justify: true)
#let at(square) = ((square.at(0).to-unicode() - 96.5) * 23pt, (8.5 - int(square.at(1))) * 23pt)
#let board(men, arrows, alt) = figure(alt: alt, box(width: 184pt, height: 184pt, {
  place(image("squares.svg", width: 184pt))
  for (square, man) in men {
    place(dx: at(square).at(0) - 11.5pt, dy: at(square).at(1) - 11.5pt, image(man + ".svg", width: 23pt))
  }
  for (tail, head) in arrows { place(line(start: at(tail), end: at(head), stroke: 3pt + maroon)) }
}))
#let scores(head, ..cells) = text(8.5pt, table(
  columns: head.len(), align: right, stroke: none, inset: 3pt,
  table.header(..head), table.hline(), ..cells, table.hline(),
))
#let folio(name) = context link(label(name), str(counter(page).at(label(name)).first()))
"""


def write_typst(folder: Path, book: Book, plan: LayoutPlan) -> None:
    """With this tool's fonts. A board is a shared picture of its squares, and one of each piece."""

    def text(words: str) -> str:
        return f"#{json.dumps(words, ensure_ascii=False)};"

    def move(ply) -> str:
        return f"#box[{text(ply.number + ply.san.translate(FIGURINES))}]"

    def prose(inlines) -> str:
        return _prose(inlines, text, move)

    def position(node: Position) -> str:
        men = "".join(
            f'("{chess.square_name(square)}", "{man.color:d}{man.piece_type:d}"),'
            for square, man in chess.Board(node.board.fen).piece_map().items()
        )
        arrows = "".join(f'("{arrow.tail}", "{arrow.head}"),' for arrow in node.board.arrows)
        words = "\n\n".join(prose(block.children) for block in node.text)
        out = f"#pagebreak()\n== {text(f'{node.number} {node.title}')} <{node.anchor}>\n"
        out += f"#smallcaps[{text(_details(node))}]\n#grid(columns: (184pt, 1fr), gutter: 12pt, "
        out += f"board(({men}), ({arrows}), {json.dumps(node.board.alt, ensure_ascii=False)}), [{words}])\n"
        for table in node.tables:
            head, *rows = ("".join(f"[{cell}]," for cell in row) for row in _rows(table, text, move))
            out += f"#grid(columns: (184pt, 1fr), gutter: 12pt, scores(({head}), {''.join(rows)}), "
            out += f"[#emph[{prose(table.verdict)}] {text(' '.join(table.remarks))}])\n"
            out += "".join(map(prose, _notes(node, table))) + "\n"
        return out

    for face in plan.faces:
        shutil.copy(face.path, folder)
    (folder / "squares.svg").write_text(chess.svg.board(None, coordinates=False))
    for man in map(chess.PdfObject.from_symbol, "KQRBNPkqrbnp"):
        (folder / f"{man.color:d}{man.piece_type:d}.svg").write_text(chess.svg.piece(man))
    families = "".join(f'"{family}",' for family in dict.fromkeys(face.family for face in plan.faces))
    out = (
        _TYPST.replace("FONTS", f"({families})") + f"#title[{book.title}]\n#pagebreak()\n#outline(depth: 1)\n"
    )
    for chapter in book.chapters:
        out += f'#pagebreak(to: "odd")\n= {text(chapter.title)}\n'
        out += "\n\n".join(
            prose(b.children) if isinstance(b, Paragraph) else position(b) for b in chapter.body
        )
    for title, index in (("Players", book.players), ("Themes", book.themes)):
        lines = (text(e.heading) + " " + ", ".join(f'#folio("{a}")' for a in e.anchors) for e in index)
        out += f"#pagebreak()\n= {title}\n#columns(2)[" + "\n\n".join(lines) + "]\n"
    (folder / "book.typ").write_text(out, "utf-8")


def _prose(inlines, text, move) -> str:
    return "".join(
        " ".join(map(move, each.plies))
        if isinstance(each, Line)
        else text(each.text)
        if isinstance(each, Text)
        else _prose(each.children, text, move)
        for each in inlines
    )


def _rows(table, text, move) -> list[list[str]]:
    rows = [[text(column.head) for column in table.columns]]
    for row in table.rows:
        subject = text(row.subject) if isinstance(row.subject, str) else move(row.subject)
        rows.append([subject + text("●" * row.pick + "☆" * row.engine), *map(text, row.cells)])
    return rows


def _notes(position: Position, table) -> list:
    return [
        block.children for note in position.notes if note.formula == table.formula.id for block in note.body
    ]


def _details(position: Position) -> str:
    return f"{position.game.players}, {position.game.occasion}" if position.game else ""
