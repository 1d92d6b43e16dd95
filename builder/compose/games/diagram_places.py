"""Where a game gets the diagrams that its annotator did not ask for."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import pairwise

from builder.notation.score import START, Bracket, Move, Score

# In plies. A reader can follow a dozen moves or so from a diagram without a board.
_CLOSEST, _USUAL, _FARTHEST = 14, 28, 40
_LEEWAY, _FINISH, _EARLIEST = 4, 8, 6
_ANALYSIS_FOR_ONE, _FAR_FROM_THE_GAME = 64, 4
_INTEREST = {3: 5, 4: 4, 1: 3, 2: 2}


class DiagramPlaces:
    """A place is the index of the move that a diagram follows.

    `discussed` are the places with a comment, and `shown` those that have a diagram already.
    """

    def __init__(self, score: Score, discussed: Collection[int], shown: Collection[int]) -> None:
        self.score, self.discussed, self.shown = score, discussed, shown
        self._next: dict[int, int] = {}
        for index, move in score.moves():
            self._next.setdefault(move.parent, index)

    def in_main_line(self) -> list[int]:
        places = [START, *(index for index, _ in self.score.main_line())]
        end = len(places) - 1
        shown = {ply for ply, place in enumerate(places) if place in self.shown}
        taken = shown | {0}

        def clear(ply: int) -> bool:
            return taken.isdisjoint(range(ply - _CLOSEST + 1, ply + _CLOSEST))

        def best(first: int, last: int, aim: int) -> list[int]:
            plies = [p for p in range(max(1, first), min(last, end - 1) + 1) if self._suits(places[p])]
            # Sidelines under a diagram would start from a position before the one that it shows.
            plies = [ply for ply in plies if not self._has_variations(places[ply])] or plies
            return sorted(plies, key=lambda ply: (-self._interest(places[ply]), abs(ply - aim)))[:1]

        # The position to show is the one in which the remarkable move had to be found.
        for ply in sorted(range(end), key=lambda ply: -self._interest(places[ply])):
            if self._interest(places[ply]) >= 3:
                taken.update(filter(clear, best(ply, ply, ply) or best(ply - _LEEWAY, ply, ply)))
        # A line is shown where it ends, but a game before its finish, since nothing follows the result.
        finished = self.score.result.strip("*") or self.score.board_after(places[end]).is_checkmate()
        for ply in (
            best(max(end - _FINISH, _EARLIEST), end, end - 3)
            if finished
            else [end] * self._suits(places[end])
        ):
            if clear(ply) or not (shown or len(taken) > 1):
                taken.add(ply)
        for first, last in pairwise(sorted(taken | {end})):
            parts = round((last - first) / _USUAL + 0.1) if last - first > _FARTHEST else 1
            for middle in (first + (last - first) * part // parts for part in range(1, parts)):
                taken.update(best(middle - _LEEWAY, middle + _LEEWAY, middle))
        return [places[ply] for ply in taken - {0}]

    def in_analysis(self, inline: Collection[int]) -> Iterator[int]:
        """Evenly through each long note, but in no variation whose bracket is among `inline`."""
        for moves in self._notes(inline):
            parts = round(len(moves) / _ANALYSIS_FOR_ONE)
            for part in range(parts):
                middle, reach = len(moves) * (2 * part + 1) // (2 * parts), len(moves) // (4 * parts)
                near = [at for at in range(middle - reach, middle + reach + 1) if moves[at][1]]
                near.sort(key=lambda at: (-self._interest(moves[at][0]), abs(at - middle)))
                yield from (moves[at][0] for at in near[:1])

    def _notes(self, inline: Collection[int]) -> Iterator[list[tuple[int, bool]]]:
        """Runs of sidelines that nothing interrupts: each move, and whether a diagram may follow it."""
        moves: list[tuple[int, bool]] = []
        distances: dict[int, int] = {}
        in_brackets = False
        for index, item in enumerate(self.score.items):
            if isinstance(item, Bracket):
                in_brackets = item.opens and index in inline
            elif isinstance(item, Move) and item.depth:
                distances[index] = distances.get(item.parent, 0) + 1
                midway = distances[index] >= _FAR_FROM_THE_GAME and index in self._next
                free = midway and not in_brackets and not self._has_variations(index)
                moves.append((index, free and self._suits(index)))
            if index in self.shown or (isinstance(item, Move) and not item.depth):
                yield moves
                moves = []
        yield moves

    def _suits(self, place: int) -> bool:
        """Not after a null move, on which a repertoire hangs its branches, nor between two captures."""
        move = self.score.move_at(place)
        reply = self.score.move_at(self._next[place]).san if place in self._next else ""
        return bool(move.move) and not ("x" in move.san and "x" in reply)

    def _interest(self, place: int) -> int:
        """That of the move which comes next."""
        index = self._next[place]
        discussed = index in self.discussed or self._has_variations(index)
        return max((_INTEREST.get(nag, 0) for nag in self.score.move_at(index).nags), default=0) + discussed

    def _has_variations(self, index: int) -> bool:
        items = self.score.items
        while (index := index + 1) < len(items) and not isinstance(items[index], Move):
            if isinstance(item := items[index], Bracket):
                return item.opens
        return False
