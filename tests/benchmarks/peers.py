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

from builder.document import Board, Book, Line, Paragraph, plain
from builder.publish.pdf.part import LayoutPlan
from tests.benchmarks.matter import Title, matter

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
        html = part.html_with(folios)
        for key, figure in part.figures.items():
            if isinstance(figure, Board):
                arrows = [(chess.parse_square(a.tail), chess.parse_square(a.head)) for a in figure.arrows]
                svg = chess.svg.board(chess.Board(figure.fen), arrows=arrows)
                (folder / f"{figure.id}.svg").write_text(svg, "utf-8")
                html = html.replace(f'"figure:{key}"', f'"{figure.id}.svg"')
        html = re.sub('<img [^>]*src="figure:[^>]*>', "", html)
        start = part.start.replace("spread", "page")
        pages.append(f'<div class="{part.settings[0]}" style="break-before: {start}">{html}</div>')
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
    (folder / "book.html").write_text(
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8">'
        f"<title>{book.title}</title><style>{faces}{plan.stylesheet}{sheet}</style><body>{''.join(pages)}",
        "utf-8",
    )


def write_latex(folder: Path, book: Book) -> None:
    """With xskak's boards and figurines. Moves are printed and not replayed, which would be slower."""

    def text(words: str) -> str:
        return unicodedata.normalize("NFKD", words.translate(_LATEX)).encode("ascii", "ignore").decode()

    def move(ply) -> str:
        return ply.number + re.sub("[KQRBN]", lambda piece: rf"\sym{_MEN[piece[0]]}{{}}", text(ply.san))

    def item(node) -> str:
        match node:
            case Title():
                command = (r"\chapter", r"\clearpage\section*", r"\subsection*")[node.level]
                return f"{command}{{{text(node.text)}}}" + rf"\label{{{node.anchor}}}" * bool(node.anchor)
            case Paragraph():
                return _prose(node.children, text, move)
            case Board():
                arrows = ",".join(f"{arrow.tail}-{arrow.head}" for arrow in node.arrows)
                marks = f",pgfstyle=straightmove,markmoves={{{arrows}}}" * bool(arrows)
                return rf"\noindent\chessboard[setfen={node.fen},boardfontsize=15pt{marks}]"
        head, *rows = (" & ".join(map(text, row)) + r"\tabularnewline " for row in node)
        return rf"""\noindent{{\footnotesize\begin{{tabular}}{{l*{{{len(node[0]) - 1}}}r}}
            \toprule {head}\midrule {"".join(rows)}\bottomrule\end{{tabular}}}}"""

    out = rf"""\documentclass{{book}}\usepackage[paperwidth=7in,paperheight=10in,margin=0.8in]{{geometry}}
        \usepackage{{xskak,booktabs,multicol}}\usepackage[hidelinks]{{hyperref}}
        \begin{{document}}\title{{{book.title}}}\author{{}}\date{{}}
        \frontmatter\maketitle\tableofcontents\mainmatter"""
    out += "\n\n".join(map(item, matter(book)))
    labels = {each.anchor for each in matter(book) if isinstance(each, Title)}
    for title, index in _indexes(book):
        lines = (
            text(e.heading) + " " + ", ".join(rf"\pageref{{{a}}}" for a in e.anchors if a in labels)
            for e in index
        )
        out += rf"\chapter{{{title}}}\begin{{multicols}}{{2}}" + "\n\n".join(lines) + r"\end{multicols}"
    (folder / "book.tex").write_text(out + r"\end{document}", "ascii")


_TYPST = """
#set page(width: 7in, height: 10in, margin: 0.8in, header: context {
  let before = query(heading.where(level: 1).before(here()))
  [#if before.len() > 0 { smallcaps(before.last().body) } #h(1fr) #counter(page).display()]
})
#set text(font: FONTS, size: 11pt, lang: "en")
#set par(justify: true)
#let at(square) = ((square.at(0).to-unicode() - 96.5) * 17pt, (8.5 - int(square.at(1))) * 17pt)
#let board(men, arrows, alt) = figure(alt: alt, box(width: 136pt, height: 136pt, {
  place(image("squares.svg", width: 136pt))
  for (square, man) in men {
    place(dx: at(square).at(0) - 8.5pt, dy: at(square).at(1) - 8.5pt, image(man + ".svg", width: 17pt))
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

    def item(node) -> str:
        match node:
            case Title():
                start = ('#pagebreak(to: "odd")\n=', "#pagebreak()\n==", "===")[node.level]
                return f"{start} {text(node.text)}" + f" <{node.anchor}>" * bool(node.anchor)
            case Paragraph():
                return _prose(node.children, text, move)
            case Board():
                men = "".join(
                    f'("{chess.square_name(square)}", "{man.color:d}{man.piece_type:d}"),'
                    for square, man in chess.Board(node.fen).piece_map().items()
                )
                arrows = "".join(f'("{arrow.tail}", "{arrow.head}"),' for arrow in node.arrows)
                return f"#board(({men}), ({arrows}), {json.dumps(node.alt, ensure_ascii=False)})"
        head, *rows = ("".join(f"[{text(cell)}]," for cell in row) for row in node)
        return f"#scores(({head}), {''.join(rows)})"

    for face in plan.faces:
        shutil.copy(face.path, folder)
    (folder / "squares.svg").write_text(chess.svg.board(None, coordinates=False))
    for man in map(chess.Piece.from_symbol, "KQRBNPkqrbnp"):
        (folder / f"{man.color:d}{man.piece_type:d}.svg").write_text(chess.svg.piece(man))
    families = "".join(f'"{family}",' for family in dict.fromkeys(face.family for face in plan.faces))
    out = (
        _TYPST.replace("FONTS", f"({families})") + f"#title[{book.title}]\n#pagebreak()\n#outline(depth: 1)\n"
    )
    out += "\n\n".join(map(item, matter(book))) + "\n"
    labels = {each.anchor for each in matter(book) if isinstance(each, Title)}
    for title, index in _indexes(book):
        lines = (
            text(e.heading) + " " + ", ".join(f'#folio("{a}")' for a in e.anchors if a in labels)
            for e in index
        )
        out += f"#pagebreak()\n= {title}\n#columns(2)[" + "\n\n".join(lines) + "]\n"
    (folder / "book.typ").write_text(out, "utf-8")


def _indexes(book: Book) -> list:
    return [("Players", book.players), ("Games", book.games), ("Themes", book.themes)]


def _prose(inlines, text, move) -> str:
    return "".join(
        " ".join(map(move, each.plies))
        if isinstance(each, Line)
        else _prose(each.children, text, move)
        if hasattr(each, "children")
        else text(plain([each]))
        for each in inlines
    )
