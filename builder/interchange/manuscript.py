"""A Markdown manuscript as chapters: split at its headings, with diagrams for FENs and its moves marked."""

from __future__ import annotations

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from urllib.parse import unquote

import chess

from builder.diagnostics import Fault, Report, Span, suggest
from builder.files import inside
from builder.interchange.lines import read_rows
from builder.interchange.manuscript_outline import ManuscriptChapter, chapters_among, link_targets
from builder.interchange.manuscript_pictures import PICTURE, typed_picture
from builder.interchange.prose import mark_runs
from builder.interchange.yaml_editing import load
from builder.notation import read_fen
from builder.source.footnotes import MARK
from builder.source.games import read_game
from builder.source.lines import Variations
from builder.source.located import Scalar, SourceFile
from builder.source.markdown_chapters import (
    FENCE,
    FRONT_MATTER,
    block_names,
    closing_fence,
    read_markdown_chapter,
    with_plain_headings,
)
from builder.source.sizes import read_width
from builder.source.sources import slugify
from builder.yaml_writer import write_yaml

SUFFIXES = (".md", ".markdown")
_MOST_TEXT = 20_000_000
_HEADING = re.compile(r"(#{1,6}) +(\S.*?)(?: +#+)?(?: *\{#([^{} ]*)[^{}]*\})? *")
_UNDERLINED = re.compile(r"(?P<title>[^\s#>|*-][^\n]*)\n(?P<line>={3,}|-{3,}) *")
_RULE = re.compile(r"([-*_])(?: *\1){2,} *")
_PLACEMENT = r"(?:[1-8pnbrqkPNBRQK]{1,8}/){7}[1-8pnbrqkPNBRQK]{1,8}"
_FEN = re.compile(
    r"(?:\\?\[FEN \\?[\"“]|\bFEN:? *)?[`<]?"
    r"(?:https?://lichess\.org/(?:analysis|editor)/(?:\w{8,12}/(?=(?:\w+/){7}))?)?"
    rf"(?<![A-Za-z0-9])(?P<fen>{_PLACEMENT}"
    r"(?:\s?[\s_][wb](?:[\s_](?:[KQkq]{1,4}|\\?[-–])[\s_](?:[a-h][36]|\\?[-–])(?:[\s_]\d+[\s_]\d+)?)?(?!\w))?)"
    r"[`>]?(?:\\?[\"”]\\?\])?\.?"
)
_FOOTNOTE = re.compile(rf"(?m)^ {{0,3}}{MARK.pattern}:")
_KEPT = re.compile(
    rf"(?P<picture>{PICTURE})"
    r"|\{(?P<kind>[Pp]age|[Cc]hapter|[Pp]art) (?P<name>[\w-]+)\}"
    r"|\[\^(?P<footnote>[\w.-]+)\](?![({])"
    r"|\[(?P<words>[^\[\]]*)\]\((?P<link>[^()]*)\)|<?https?://\S+"
)
_HTML = re.compile(r"(?<!\\)<(table|div|span|p|br|u|b|i|em|strong|sup|sub|mark|a|center)(?:\s[^<>]*)?/?>")


@dataclass
class ConvertedManuscript:
    """`book` has keys for book.yaml, and `pictures` are by their path in the project."""

    book: dict[str, str] = field(default_factory=dict)
    chapters: list[ManuscriptChapter] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    moves: int = 0


def read_manuscript(path: Path, title: str, report: Report, encoding: str | None) -> ConvertedManuscript:
    """`title` is the book's if the manuscript names none."""
    try:
        if path.stat().st_size > _MOST_TEXT:
            raise Fault("too-large", "this manuscript is over 20 MB", "split it")
        text = "".join(row.text + "\n" for row in read_rows(path, str(path), report, encoding))
    except OSError as error:
        raise Fault("file-access", error.strerror or "unreadable", "check the path") from None
    if not text.strip():
        raise Fault("empty-file", "this file is empty", "give a manuscript with some text")
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]", " ", text)
    return _Converter(path, SourceFile(str(path), with_plain_headings(text)), report).convert(title)


class _Converter:
    """Moves are tried just as composing will play them: from the latest diagram, or a line after it."""

    def __init__(self, path: Path, file: SourceFile, report: Report) -> None:
        self.path, self.file, self.report = path, file, report
        self.result = ConvertedManuscript()
        self.variations = Variations(chess.Board())
        self.footnotes: dict[str, dict[int, str]] = {}
        """By label, each text by its place in the file."""
        self.noted: dict[int, str] = {}
        """The converted footnotes of the block in hand."""
        self.targets: dict[str, ManuscriptChapter] = {}

    def convert(self, title: str) -> ConvertedManuscript:
        book, chapters, start = self.result.book, self.result.chapters, 0
        if (front := FRONT_MATTER.match(self.file.text)) and isinstance(keys := load(front[1] or ""), dict):
            named = {key: keys.get(key, "") for key in ("title", "subtitle", "author")}
            book |= {
                key: ", ".join(map(str, v)) if isinstance(v, list) else str(v)
                for key, v in named.items()
                if v
            }
            start = front.end()
        blocks = list(self._without_footnotes(self._blocks(start)))
        headings = [
            ManuscriptChapter(_plain(found[2]), level=len(found[1]), place=place, anchor=found[3] or "")
            for place, text in blocks
            if (found := _HEADING.fullmatch(text))
        ]
        # A heading that stands alone above all the others is the book's title.
        if headings and (first := headings[0]).place == blocks[0][0]:
            alone = all(each.level > first.level for each in headings[1:])
            if alone and book.setdefault("title", first.title) == first.title and headings[1:]:
                blocks, headings = blocks[1:], headings[1:]
        book.setdefault("title", title)
        opened = {each.place: each for each in chapters_among(headings)}
        if blocks and blocks[0][0] not in opened:
            top = min((each.level for each in headings), default=1)
            chapters.append(ManuscriptChapter(book["title"], "front" * bool(opened), top))
        self.targets = link_targets([*chapters, *opened.values()])
        unplaced = {
            at: (label, text) for label, texts in self.footnotes.items() for at, text in texts.items()
        }
        for place, text in blocks:
            if place in opened:
                self._open(opened[place])
                continue
            if heading := _HEADING.fullmatch(text):
                words = self._marked(heading[2], place + heading.start(2))
                chapters[-1].blocks.append(
                    f"{'#' * max(2, len(heading[1]) - chapters[-1].level + 1)} {words}"
                )
            else:
                chapters[-1].blocks += filter(
                    None, (each.strip("\n") for each in self._converted(text, place))
                )
            chapters[-1].blocks += self.noted.values()
            for at in self.noted:
                unplaced.pop(at, None)
            self.noted = {}
        if unplaced and not chapters:
            chapters.append(ManuscriptChapter(book["title"]))
        for at, (label, text) in unplaced.items():
            chapters[-1].blocks.append(f"[^{label}]:{self._words(text, at)}")
        return self.result

    def _open(self, chapter: ManuscriptChapter) -> None:
        self.result.chapters.append(chapter)
        self.variations = Variations(chess.Board())
        if chapter.kind == "part" and chapter.title == chapter.heading:
            message = f"'{chapter.title}' has no title of its own, so its number prints twice"
            hint = "give the part a title in its file in content/chapters"
            self.report.warning("untitled-part", message, hint, self.file.span(chapter.place))

    def _without_footnotes(self, blocks: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        """A manuscript often has them all at its end, and each must go to the chapter of its mark."""
        latest = None
        for place, text in blocks:
            if latest and text.startswith(("  ", "\t")):
                self.footnotes[latest[0]][latest[1]] += f"\n\n{text}"
                continue
            openings = [] if FENCE.match(text) else list(_FOOTNOTE.finditer(text))
            if before := text[: openings[0].start()].rstrip() if openings else text:
                yield place, before
            latest = None
            for opening, following in zip_longest(openings, openings[1:]):
                latest = opening[1], place + opening.end()
                own = text[opening.end() : following.start() if following else None].rstrip()
                self.footnotes.setdefault(latest[0], {})[latest[1]] = own

    def _footnote(self, label: str, mark: int) -> None:
        """Its moves are tried from the lines before its mark."""
        if texts := self.footnotes.get(label):
            place = next((at for at in texts if at > mark), max(texts))
            if place not in self.noted:
                self.noted[place], outer = "", self.variations
                self.variations = outer.aside()
                self.noted[place] = f"[^{label}]:{self._marked(texts[place], place)}"
                self.variations = outer

    def _blocks(self, place: int) -> Iterator[tuple[int, str]]:
        """Each fenced block, heading and paragraph, with its offset. A game's tags and moves are one."""
        text = self.file.text
        paragraph = re.compile(
            r'(?:\[\w+ "[^\n]*\]\s*){2,}(?=1\.|\d+\.\.\.|\{|\d+\. )(?:.+\n)+'
            r"|.+\n(?:(?!#{1,6} | {0,3}(?:```|~~~))[ \t]*\S.*\n)*"
        )
        while ink := re.compile(r"(?m)^[ \t]*\S").search(text, place):
            place = ink.start()
            if (opening := FENCE.match(text, place)) and (closing := closing_fence(text, opening)):
                block = text[place : closing.end()]
            elif underlined := _UNDERLINED.match(text, place):
                yield place, f"{'#' if underlined['line'][0] == '=' else '##'} {underlined['title']}"
                place = underlined.end()
                continue
            elif re.match("#{1,6} ", text[place : place + 7]):
                block = text[place : text.index("\n", place)]
            else:
                found = paragraph.match(text, place)
                assert found
                block = found[0].rstrip()
            yield place, block
            place += len(block)

    def _converted(self, text: str, place: int) -> list[str]:
        if not text.strip("# "):
            return []
        if text.startswith("<!--") and text.endswith("-->"):
            return [text]
        if _RULE.fullmatch(text):
            return [r"\* \* \*"]
        if opening := FENCE.match(text):
            inner = (
                text[opening.end() :].rpartition("\n")[0]
                if closing_fence(text, opening)
                else text[opening.end() :]
            )
            if opening[2].lower() in block_names() - {"fen", "pgn", "text"} and closing_fence(text, opening):
                self._follow(load(inner) if opening[2].lower() != "game" else False)
                return [text]
            text, place = inner.strip(), place + opening.end() + len(inner) - len(inner.lstrip())
        if (opening or re.match(r'\[\w+ "', text)) and self._is_game(text, place):
            return [f"```game\n{text}\n```"]
        blocks, done = [], 0
        for found in _FEN.finditer(text) if not text.lstrip().startswith("|") else ():
            if board := self._board(found["fen"], place + found.start("fen")):
                before = re.sub(r'(?m)^\[SetUp "1"\]$', "", text[done : found.start()])
                blocks += [self._marked(before, place + done).rstrip(" \n("), self._diagram(board)]
                done = found.end() + text.startswith(")", found.end())
        last = self._marked(text[done:], place + done)
        return [
            block.strip() if done else block
            for block in (*blocks, last)
            if block.strip(" \n*-.,>") or not done
        ]

    def _follow(self, value: object) -> None:
        """Go on from the board of a block that the author has written already, if it can be told."""
        fen = value.get("fen") if isinstance(value, dict) else value
        with suppress(Fault):
            if value is not False and (
                isinstance(value, str) or (isinstance(value, dict) and ("fen" in value or "after" in value))
            ):
                board = read_fen(str(fen), Report(), teaching=True) if fen else chess.Board()
                if isinstance(value, dict) and value.get("after"):
                    board = Variations(board).play_out(Scalar(str(value["after"])))[1]
                self.variations = Variations(board)

    def _is_game(self, text: str, place: int) -> bool:
        if not re.match(r'\[\w+ "|\{|\d+ ?\.', text):
            return False
        doubts = Report()
        with doubts.catching():
            chapter = read_markdown_chapter("", f"# T\n```game\n{text}\n```\n", "", doubts)
            game = read_game("", chapter.written[0][2], doubts) if chapter.written else None
            if game and game.score.main_line() and not doubts.failed:
                self.result.counts["game"] += 1
                self.result.moves += sum(1 for _ in game.score.moves())
                return True
        return False

    def _board(self, fen: str, place: int) -> chess.Board | None:
        span = self.file.span(place, len(fen))
        try:
            return read_fen(fen.replace("\\", ""), self.report, span, teaching=True)
        except Fault as fault:
            self.report.warning(fault.code, f"{fault.message}; it stays as text", fault.hint, span)
            return None

    def _diagram(self, board: chess.Board) -> str:
        self.result.counts["diagram"] += 1
        self.variations = Variations(board)
        return f"```diagram\n{write_yaml({'fen': board.fen(), 'teaching': not board.is_valid() or None})}```"

    def _marked(self, text: str, place: int) -> str:
        """Pictures, links and addresses are passed over."""
        pieces, done = [], 0
        for found in _KEPT.finditer(text):
            pieces += [self._words(text[done : found.start()], place + done), self._kept(found, place)]
            done = found.end()
        return "".join(pieces) + self._words(text[done:], place + done)

    def _words(self, text: str, place: int) -> str:
        cursor = place

        def legal(run: str) -> bool:
            try:
                self.result.moves += len(self.variations.play(Scalar(run)).plies)
            except Fault as fault:
                doubts.setdefault(run, fault)
                return False
            # A shorter reading has played, so the longer one is no cause for a warning.
            for longer in [each for each in doubts if each.startswith(run) and len(each) <= len(run) + 3]:
                del doubts[longer]
            return True

        if tag := _HTML.search(text):
            hint = "write it in Markdown in the chapter's file, or take the tags out"
            span = self.file.span(place + tag.start(), len(tag[0]))
            self.report.warning("html-as-text", f"<{tag[1]}> is HTML, which prints as typed", hint, span)
        doubts: dict[str, Fault] = {}
        marked = mark_runs(re.sub(r"\\?`", "", text), legal, _escaped)
        for run, fault in doubts.items():
            if not any(other != run and other.startswith(run) for other in doubts):
                cursor = max(cursor, self.file.text.find(run.split("\n")[0], cursor, place + len(text)))
                message = f"'{' '.join(run.split())[:60]}' stays unchecked text: {fault.message}"
                hint = "correct it or put its diagram before it, and then put it in backticks"
                self.report.warning("unmarked-move", message, hint, self.file.span(cursor, len(run)))
        return marked

    def _kept(self, found: re.Match[str], place: int) -> str:
        span = self.file.span(place + found.start(), len(found[0]))
        if found["picture"]:
            return self._picture(found, span)
        if found["footnote"]:
            self._footnote(found["footnote"], place + found.start())
        if found["kind"]:
            return self._reference(found, span)
        if (found["link"] or "").startswith("#") and (name := self._target(unquote(found["link"]))):
            return f"[{_escaped(found['words'])}](#{name})"
        if found["link"] is not None and not re.match(r"(?i)https?://|mailto:", found["link"]):
            message = f"the link to '{found['link']}' leads nowhere in a book, so only its words are kept"
            self.report.warning("bad-link", message, "link to a chapter as [words](#id)", span)
            return _escaped(found["words"])
        return _escaped(found[0])

    def _target(self, name: str, kind: str = "") -> str:
        """The id of the chapter that a link names, or nothing."""
        chapter = self.targets.get(slugify(name))
        if not chapter or (kind == "part" and chapter.kind != kind):
            return ""
        chapter.linked = True
        return chapter.id

    def _reference(self, found: re.Match[str], span: Span) -> str:
        if name := self._target(found["name"], found["kind"].lower()):
            return f"{{{found['kind']} {name}}}"
        message = f"no one chapter or part is called '{found['name']}', so this prints as typed"
        self.report.warning("bad-link", message, suggest(found["name"], self.targets), span)
        return _escaped(found[0])

    def _picture(self, found: re.Match[str], span: Span) -> str:
        """It is copied into the project, if it lies in the manuscript's folder."""
        picture = typed_picture(found)
        with suppress(Fault, OSError, ValueError):
            source = inside(self.path.parent, unquote(picture.path))
            if source.suffix.lower() in (".png", ".jpg", ".jpeg", ".svg") and source.is_file():
                data = source.read_bytes()
                stem = f"{slugify(source.stem) or 'picture'}-{zlib.crc32(data):08x}"
                name = f"content/images/{stem}{source.suffix.lower()}"
                self.result.pictures[name] = data
                alt = _escaped(picture.alt) or source.stem
                return f"\n\n![{alt}]({name}{picture.caption}){self._width(picture.width, span)}\n\n"
        hint = "put a PNG, JPEG or SVG file in the manuscript's folder; pandoc does so with --extract-media=."
        self.report.warning(
            "missing-image", f"there is no picture '{picture.path}', so its name is printed", hint, span
        )
        return re.sub(r"[\[\](]", r"\\\g<0>", _escaped(found[0]))

    def _width(self, typed: str, span: Span) -> str:
        try:
            return "{{width={:g}{}}}".format(*read_width(typed)) if typed else ""
        except Fault as fault:
            self.report.warning(fault.code, f"{fault.message}, so it is left out", fault.hint, span)
            return ""


def _escaped(text: str) -> str:
    """In a chapter, braces hold values and claims."""
    return re.sub(r"(?<!\\)[{}`]|(?<!\\)~(?=~~)", r"\\\g<0>", text)


def _plain(title: str) -> str:
    """A title is plain text."""
    return re.sub(r"\\(\W)|[*`]+|\b_|_\b", lambda found: found[1] or "", title).strip() or title
