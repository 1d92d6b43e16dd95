"""A draft's false claims, each in the sentence that has to be rewritten."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from builder.document import Book, Claim, Inlines, find_all, plain
from builder.editions.changes import anchor_of
from builder.editions.passages import is_prose, numbered_nodes, own_passages, spelt

# A stop after an initial, a move's number or a common abbreviation ends no sentence.
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b(?:Mr|Dr|St|No|vs|cf))(?<!\.\w)(?<!\.)[.?!][”’»)]*\s+(?=\S)")


@dataclass(frozen=True, slots=True)
class FalseClaim:
    """`anchor` is that of its position, chapter or game. Its sentence is `opening`, `words` and `ending`."""

    anchor: str
    claim: Claim
    opening: str
    words: str
    ending: str

    @property
    def sentence(self) -> str:
        return self.opening + self.words + self.ending

    def as_json(self) -> dict[str, Any]:
        claim, span = self.claim, self.claim.span
        return {
            "file": span.file,
            "line": span.line,
            "column": span.column,
            "claim": claim.statement,
            "words": plain(claim.children),
            "now": claim.finding,
            "source": span.source_line.strip(),
            "sentence": self.sentence,
        }


def false_claims(book: Book) -> list[FalseClaim]:
    found: dict[Claim, FalseClaim] = {}
    for node in (book, *numbered_nodes(book).values()):
        for passage in own_passages(node):
            for claim in find_all(passage.node, Claim):
                if not claim.holds and claim not in found:
                    found[claim] = FalseClaim(anchor_of(node), claim, *_sentence(passage.node, claim))
    return list(found.values())


def _sentence(node: object, claim: Claim) -> tuple[str, str, str]:
    """A claim in a table has its whole row for a sentence."""
    if not isinstance(node, tuple):
        node = getattr(node, "caption", (claim,))
    cells = [node] if is_prose(node) else list(node)
    text = " | ".join("".join(_marked(cell, claim)) for cell in cells)
    before, words, after = text.split("\0") if text.count("\0") == 2 else ("", plain(claim.children), "")
    if len(cells) == 1:
        whole = before + words + after
        # A move's ! or ? ends no sentence if a small letter follows.
        ends = [end.end() for end in _SENTENCE_END.finditer(whole) if not whole[end.end()].islower()]
        start = max((end for end in ends if end <= len(before)), default=0)
        stop = min((end for end in ends if end > len(before + words)), default=len(whole))
        before, after = before[start:], whole[len(before + words) : stop].rstrip()
    return before, words, after


def _marked(inlines: Inlines, claim: Claim) -> Iterator[str]:
    for inline in inlines:
        if inline is claim:
            yield f"\0{spelt(claim.children, 'en')}\0"
        elif children := getattr(inline, "children", ()):
            yield from _marked(children, claim)
        else:
            yield spelt((inline,), "en")
