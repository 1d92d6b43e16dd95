"""One edition's site, as files in memory."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from urllib.parse import quote

from markupsafe import Markup

from builder.decoding import decode
from builder.diagnostics import Span
from builder.document import Blocks, Book, Chapter, Diagram, Game, Heading
from builder.files import bundled_root
from builder.publish.fonts import Fonts
from builder.publish.hypertext import (
    LinkedRenderer,
    LinkTarget,
    back_matter,
    listed_title,
    numbered,
    places_in,
)
from builder.publish.job import Job
from builder.publish.site import data
from builder.publish.site.addresses import position_page
from builder.publish.site.figures import Figures
from builder.publish.site.pool import drill_pool
from builder.publish.site.quizzes import headed_moves, rehearsal, solving
from builder.publish.site.search import passages, section_anchors, spelt
from builder.publish.stylesheets import screen_css
from builder.publish.templating.book import Medium
from builder.publish.web_fonts import letters_in, trimmed

_COPIED = ("scripts", "styles", "vendor")


@dataclass(frozen=True, slots=True)
class SitePage:
    """A page in reading order: a chapter, or one of the back matter, which `macro` renders."""

    file: str
    title: str
    chapter: Chapter | None = None
    macro: str = ""

    @property
    def href(self) -> str:
        return quote(self.file)


def _opening_diagram(game: Game) -> Diagram | None:
    """The diagram of the starting position, if the game prints one."""
    diagrams = (each for each in game.body if isinstance(each, Diagram))
    return next((each for each in islice(diagrams, 1) if each.board.fen == game.board.fen), None)


class Site:
    def __init__(
        self,
        book: Book,
        job: Job,
        editions: Sequence[tuple[str, str]],
        downloads: Mapping[str, str],
        successor: str = "",
        library: str = "",
    ) -> None:
        self._book, self._job = book, job
        self._figures = Figures(job.inputs, inline=job.compact)
        self._entries = list(data.entries(book))
        # A solution is closed and lies at the foot of its exercise, so a link to it means the exercise.
        self._exercises = {entry.position.anchor: entry.anchor for entry in self._entries}
        self._pool = drill_pool(job.inputs, job.store)
        self._games = [each for each in numbered(book.chapters) if isinstance(each, Game)]
        self._pages = [
            SitePage(f"chapter-{chapter.id}.html", chapter.title, chapter) for chapter in book.chapters
        ]
        self._renderer = LinkedRenderer(book, job, dict(self._places()), self._medium)
        self._templates = self._renderer.templates
        for name, key in back_matter(book).items():
            self._pages.append(SitePage(f"{name}.html", self._templates.word(key), macro=name))
        beside = [(name, title, f"../../{quote(name)}/html/index.html") for name, title in editions]
        self._shell: dict[str, object] = {
            "editions": beside,
            "successor": next((each for each in beside if each[0] == successor), None),
            "library": library,
            "downloads": {kind: quote(address, "/%") for kind, address in downloads.items()},
            "icon": self._figures.icon(),
            "has_calculator": bool(book.formulas),
            "has_drills": bool(self._pool) or any(entry.position.analysis for entry in self._entries),
        }

    def files(self) -> dict[str, bytes]:
        """Every file, by its path in the site."""
        files = {name: text.encode() for name, text in (*self._reading(), *self._tools(), *self._redirects())}
        files |= self._data()
        for folder in _COPIED:
            for path in sorted((bundled_root() / "templates/site" / folder).iterdir()):
                files[f"{folder}/{path.name}"] = self._copied(f"site/{folder}/{path.name}")
        letters = letters_in(files.values()) if self._job.compact else ""
        return files | self._fonts(self._renderer.fonts, letters) | self._figures.files

    def _copied(self, template: str) -> bytes:
        data = self._job.inputs.template(template) or b""
        if not template.endswith(".css"):
            return data
        css = decode(data, f"templates/{template}", self._job.report)
        return screen_css(
            css, template, self._job, lambda *file: f"../{self._figures.authors(*file)}"
        ).encode()

    def _places(self) -> Iterator[tuple[str, LinkTarget]]:
        for page, chapter in zip(self._pages, self._book.chapters, strict=True):
            for anchor in (chapter.anchor, *section_anchors(chapter).values()):
                yield anchor, LinkTarget(page.file)
            yield from places_in(chapter.body, page.file).items()

    def _medium(self, renderer: LinkedRenderer) -> Medium:
        tools = {
            "sample": lambda role: self._figures.arrow(role),
            "set_apart": lambda macro, node, span: renderer.macro(macro, span, node),
            "solving": solving,
            "opening_diagram": _opening_diagram,
            "listed_title": listed_title,
            "permalink": lambda node: quote(position_page(node.id)),
        }
        macros = ("site/matter.html", "site/nodes.html")

        def href(anchor: str) -> str:
            return renderer.href(self._exercises.get(anchor, anchor))

        return Medium("site", self._figures.element, href, macros, tools)

    def _render(self, template: str, **context: object) -> str:
        return self._templates.render(f"site/{template}.html", **self._shell, **context)

    def _reading(self) -> Iterator[tuple[str, str]]:
        book, pages = self._book, self._pages
        title = self._renderer.macro("title_page", book.span)
        blurb = self._set(book.cover.back, book.span)
        board = self._figures.element(book.cover.board) if book.cover.board else ""
        title += self._figures.definitions()
        yield "index.html", self._render("index", pages=pages, title_page=title, board=board, blurb=blurb)
        for index, page in enumerate(pages):
            self._job.progress("Writing the site", index, len(pages))
            if page.chapter:
                body = self._chapter(page.chapter)
            else:
                body = self._renderer.macro(f"{page.macro}_page", book.span)
            body += self._figures.definitions()
            before, after = pages[max(0, index - 1) : index], pages[index + 1 : index + 2]
            yield page.file, self._render("chapter", page=page, body=body, before=before, after=after)

    def _set(self, blocks: Blocks, span: Span) -> Markup:
        return Markup("\n").join(self._renderer.block(block, span) for block in blocks)

    def _chapter(self, chapter: Chapter) -> Markup:
        anchors, renderer = section_anchors(chapter), self._renderer
        parts = [renderer.macro("chapter_head", chapter.span, chapter, list(numbered(chapter.body)))]
        for index, block in enumerate(chapter.body):
            if isinstance(block, Heading):
                parts.append(renderer.macro("section_heading", chapter.span, block, anchors[index]))
            else:
                parts.append(renderer.block(block, chapter.span))
        return Markup("\n").join(parts) + renderer.footnotes()

    def _tools(self) -> Iterator[tuple[str, str]]:
        for name in ("calculator", "drills", "search"):
            yield f"{name}.html", self._render(name)

    def _redirects(self) -> Iterator[tuple[str, str]]:
        """A page for each id, which leads on to it. A position has first call on an id shared with a game."""
        anchors = {game.id: game.anchor for game in self._games}
        anchors |= {entry.position.id: entry.anchor for entry in self._entries}
        for identifier, anchor in anchors.items():
            yield position_page(identifier), self._render("signpost", anchor=anchor)

    def _data(self) -> dict[str, bytes]:
        renderer = self._renderer
        found = [each.as_json() for chapter in self._book.chapters for each in passages(chapter, renderer)]
        places = {page.file: page.href for page in self._pages}
        places |= {game.anchor: renderer.href(game.anchor) for game in self._games}
        places |= {f"position-{each.position.id}": renderer.href(each.anchor) for each in self._entries}
        pieces = [data.piece("places", list(places.items()))]
        pieces += [data.piece(f"pool/{name}", positions) for name, positions in self._pool.items()]
        headed = headed_moves(self._games)
        for game in self._games:
            tree = rehearsal(game, lambda inlines: spelt(inlines, renderer), headed)
            pieces.append(data.piece(f"games/{game.anchor}", tree))
        return dict(pieces) | {
            "data/book.js": data.script("Book", data.book_data(self._book)),
            "data/positions.js": data.script(
                "Positions", [data.position_data(e, renderer) for e in self._entries]
            )
            + data.script("Diagrams", list(data.diagram_data(self._book)))
            + data.script("PoolSizes", {name: len(positions) for name, positions in self._pool.items()}),
            "data/passages.js": data.script("Passages", found),
        }

    def _fonts(self, fonts: Fonts, letters: str) -> dict[str, bytes]:
        """Given `letters`, the bundled fonts are cut down to them."""
        files = {"licences/pieces.txt": (bundled_root() / "templates/pieces/LICENSE-pieces.txt").read_bytes()}
        faces = []
        for number, font in enumerate(fonts.files):
            name = font.woff2.name if font.woff2 else f"extra-{number}{font.path.suffix.lower()}"
            if letters and font.woff2:
                files[f"fonts/{name}"] = trimmed(font.path, letters, woff2=True)
            else:
                files[f"fonts/{name}"] = (
                    font.woff2.read_bytes() if font.woff2 else font.read(self._job.inputs)
                )
            if font.licence:
                files[f"licences/{font.licence.name}"] = font.licence.read_bytes()
            faces.append((font.family, quote(name), font.weight, font.italic))
        css = self._templates.render("site/fonts.css", faces=faces, **fonts.for_css())
        return files | {"fonts/fonts.css": css.encode()}
