"""What a table of contents says of games, in print and in the ebook."""

from __future__ import annotations

from builder.document import MOST_GAMES_IN_CONTENTS, Book, Chapter, Game


def games_of(chapter: Chapter) -> list[Game]:
    return [block for block in chapter.body if isinstance(block, Game) and block.number]


def lists_games(book: Book) -> bool:
    """Too many would bury the chapters. The index of games has them instead."""
    return sum(len(games_of(chapter)) for chapter in book.chapters) <= MOST_GAMES_IN_CONTENTS
