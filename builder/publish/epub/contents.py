"""One edition's ebook, as files in memory."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from uuid import NAMESPACE_URL, uuid5
from xml.etree import ElementTree

from markupsafe import Markup, escape

from builder.diagnostics import Fault, Span
from builder.document import Book, Chapter, Exercise, Exercises, Game, Image, find_all
from builder.figures.svg import NOT_XML
from builder.files import bundled_root
from builder.publish.contents import lists_games
from builder.publish.dates import revision_time
from builder.publish.epub.container import MEDIA_TYPES, PACKAGE
from builder.publish.epub.documents import EpubDocument, divide, places
from builder.publish.epub.pictures import Pictures
from builder.publish.fonts import FIGURINES, SIGNS
from builder.publish.hypertext import LinkedRenderer, back_matter, listed_title, numbered
from builder.publish.job import Job
from builder.publish.press import front_cover
from builder.publish.stylesheets import screen_css
from builder.publish.templating.book import Medium
from builder.publish.web_fonts import letters_in, trimmed

_PARTS = {"front": "frontmatter", "appendix": "backmatter"}


@dataclass(slots=True)
class NavigationLink:
    """A line of the table of contents."""

    title: str
    href: str
    children: list[NavigationLink] = field(default_factory=list)


def signs(text: str) -> Markup:
    """Escaped text, with its figurines and symbols marked for the embedded font."""
    return Markup(SIGNS.sub(r'<span class="figurine">\g<0></span>', str(escape(text))))


def _following(book: Book) -> Iterator[tuple[str, Exercise | Chapter]]:
    """Each exercise's anchor, with the next exercise of its set, or after the last with its chapter."""
    for chapter in book.chapters:
        for block in numbered(chapter.body):
            if isinstance(block, Exercises):
                after: list[Exercise | Chapter] = [*block.items[1:], chapter]
                yield from zip((each.anchor for each in block.items), after, strict=False)


class Ebook:
    def __init__(self, book: Book, job: Job) -> None:
        self._book, self._job = book, job
        self._documents = divide(book)
        self._following = dict(_following(book))
        self._pictures = Pictures(job, book.design.board)
        self._renderer = LinkedRenderer(book, job, places(self._documents), self._medium)
        self._templates = self._renderer.templates
        self._matter = {name: self._templates.word(key) for name, key in back_matter(book).items()}

    def files(self) -> dict[str, bytes]:
        """Every file, by its name in the package."""
        pages = dict(self._pages())
        files = pages | self._styles(pages.values()) | {"cover.jpg": self._cover()} | self._pictures.files
        year = self._book.year if re.fullmatch("[1-9][0-9]{3}", self._book.year) else ""
        # An ISBN names one format, and the book's is the printed one's.
        identity = "/".join(["viveka-press", self._book.author, self._book.slug, self._book.edition])
        package = partial(
            self._xml,
            "epub/package.xml",
            items=[(name, MEDIA_TYPES[name.rpartition(".")[2]]) for name in files],
            spine=list(pages),
            identifier=uuid5(NAMESPACE_URL, identity).urn,
            year=year,
            all_described=all(image.alt for image in find_all(self._book.chapters, Image)),
        )
        # The package is hashed too, since it alone holds some of the book's details.
        contents = [package(modified=""), *(files[name] for name in sorted(files))]
        modified = revision_time(self._book, contents).strftime("%Y-%m-%dT%H:%M:%SZ")
        return files | {PACKAGE: package(modified=modified)}

    def _medium(self, renderer: LinkedRenderer) -> Medium:
        tools = {"sample": self._pictures.arrow, "marked": signs, "after_solution": self._after_solution}
        return Medium(
            "epub", self._pictures.element, renderer.href, ("site/matter.html", "epub/nodes.html"), tools
        )

    def _after_solution(self, exercise: Exercise) -> NavigationLink:
        """Never the exercise itself: Kindle takes two places that link to each other for a footnote."""
        after = self._following[exercise.anchor]
        title = after.title if isinstance(after, Chapter) else self._renderer.label(after.anchor)
        return NavigationLink(title, self._renderer.href(after.anchor))

    def _pages(self) -> Iterator[tuple[str, bytes]]:
        book, renderer, word = self._book, self._renderer, self._templates.word
        # Kindle would show a cover page after the cover image, so only a project's own macros get one.
        if re.search(rb"macro cover\(|cover\.xhtml", self._job.inputs.override("epub/nodes.html") or b""):
            cover = renderer.macro("cover", book.span)
            yield "cover.xhtml", self._page(word("site_cover"), cover, "frontmatter")
        yield "title.xhtml", self._page(book.title, renderer.macro("title_leaf", book.span), "frontmatter")
        start = next((document.file for document in self._documents), "title.xhtml")
        contents = renderer.macro("navigation", book.span, list(self._contents()), start)
        yield "nav.xhtml", self._page(word("page_contents"), contents, "frontmatter")
        for done, document in enumerate(self._documents):
            self._job.progress("Writing the ebook", done, len(self._documents))
            yield document.file, self._document(document)
        for name, title in self._matter.items():
            body = renderer.macro("matter_head", book.span, title) + renderer.macro(f"{name}_page", book.span)
            yield f"{name}.xhtml", self._page(title, body, "backmatter")

    def _document(self, document: EpubDocument) -> bytes:
        renderer, chapter = self._renderer, document.chapter
        span = chapter.span if chapter else self._book.span
        parts = []
        if document.kind == "opening":
            parts.append(renderer.macro("chapter_head", span, chapter))
        elif document.kind == "solutions":
            parts.append(renderer.macro("solutions_head", span))
        parts += [renderer.block(block, span) for block in document.blocks]
        parts += [renderer.macro("answer", each.solution.span, each) for each in document.solved]
        parts += filter(None, [renderer.footnotes()])
        if chapter is None:
            return self._page(self._templates.word("page_solutions"), Markup("\n").join(parts), "backmatter")
        return self._page(chapter.title, Markup("\n").join(parts), _PARTS.get(chapter.kind, "bodymatter"))

    def _contents(self) -> Iterator[NavigationLink]:
        word, href = self._templates.word, self._renderer.href
        chapters: list[NavigationLink] = []
        outer: list[NavigationLink] = []
        with_games = lists_games(self._book)
        for document in self._documents:
            if document.chapter and document.kind == "opening":
                number = f"{document.chapter.number}. " if document.chapter.number else ""
                label = f"{document.chapter.label}: " if document.chapter.label else number
                chapters.append(NavigationLink(label + document.chapter.title, document.file))
                (outer[-1].children if document.chapter.part else outer).append(chapters[-1])
            elif document.chapter and document.kind == "solutions":
                chapters[-1].children.append(NavigationLink(word("page_solutions"), document.file))
            for block in numbered(document.blocks):
                if isinstance(block, Game) and (not with_games if block.number else not block.headed):
                    continue
                if not isinstance(block, Exercises):
                    title = f"{self._renderer.label(block.anchor)}: {listed_title(block)}".removesuffix(": ")
                    title = title.removeprefix(": ")
                    chapters[-1].children.append(NavigationLink(title, href(block.anchor)))
                elif block.items:
                    chapters[-1].children.append(NavigationLink(block.title, href(block.items[0].anchor)))
        yield from outer
        yield from [
            NavigationLink(word("page_solutions"), document.file)
            for document in self._documents
            if not document.chapter
        ][:1]
        yield from (NavigationLink(title, f"{name}.xhtml") for name, title in self._matter.items())

    def _page(self, title: str, body: Markup, part: str) -> bytes:
        return self._xml("epub/page.html", title=title, body=body, part=part)

    def _xml(self, template: str, **context: object) -> bytes:
        """A reader refuses a whole book for one page that is not well formed, so each is parsed here."""
        data = NOT_XML.sub(" ", self._templates.render(template, **context)).encode()
        try:
            ElementTree.fromstring(data)
        except ElementTree.ParseError as error:
            line = data.decode().split("\n")[error.position[0] - 1 :][:1]
            message = f"a page of the ebook is not well-formed XML, near {''.join(line).strip()[:80]!r}"
            hint = "in the project's templates, close every tag and write &#160; for &nbsp;"
            raise Fault("bad-xhtml", message, hint, Span("templates")) from None
        return data

    def _styles(self, pages: Iterable[bytes]) -> dict[str, bytes]:
        """The text is in the reader's font: only the figurines and an author's extra fonts are embedded."""
        files = {"licences/pieces.txt": (bundled_root() / "templates/pieces/LICENSE-pieces.txt").read_bytes()}
        faces, letters = [], letters_in(pages) if self._job.compact else ""
        for number, font in enumerate(self._renderer.fonts.files):
            if font.family == FIGURINES.name or font.licence is None:
                data = (
                    trimmed(font.path, letters, woff2=False)
                    if letters and font.licence
                    else font.read(self._job.inputs)
                )
                name = f"fonts/font-{number}.{'otf' if data.startswith(b'OTTO') else 'ttf'}"
                files[name] = data
                faces.append((font.family, name, font.weight))
                if font.licence:
                    files[f"licences/{font.licence.name}"] = font.licence.read_bytes()
        extras = [family for family, _, _ in faces if family != FIGURINES.name]
        css = self._templates.render("epub/book.css", faces=faces, extras=extras)
        return files | {
            "book.css": screen_css(css, "epub/book.css", self._job, self._pictures.authors).encode()
        }

    def _cover(self) -> bytes:
        data = BytesIO()
        # A book with errors is not kept, and its cover would only report some of them again.
        if not self._job.report.failed:
            front_cover(self._book, self._job).save(data, "JPEG", quality=88)
        return data.getvalue()
