"""An editor's decisions about a repertoire: which branches get lettered headings, and which stay notes."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from builder.compose.repertoire.finding import find_branch
from builder.compose.repertoire.outline import RepertoireOutline, RepertoirePart
from builder.diagnostics import Fault, Report
from builder.notation.repertoire import Branch, shared_name, spelt
from builder.source.games import GameSource
from builder.source.located import Scalar
from builder.source.sources import slugify

_DEEPEST = 6
"""Levels of headings that are made unasked. A longer label is no help."""
_SHORTEST_MAIN_LINE = 4
_DEEPEST_NOTE = 200


@dataclass(eq=False)
class Section:
    """What stands under one heading, or at level 0 under none. `line` is in bold, and ends at the fork.

    It is `under` its own name or else the nearest above it.
    One that `follows_fork` is printed straight after the position from which it starts.
    """

    part: RepertoirePart
    line: list[Branch]
    level: int = 0
    label: str = ""
    name: str = ""
    children: list[Section] = field(default_factory=list)
    under: str = ""
    id: str = ""
    follows_fork: bool = False

    @property
    def start(self) -> Branch:
        return self.line[0]

    @property
    def anchor(self) -> str:
        return f"game-{self.id}"

    def walk(self) -> Iterator[Section]:
        waiting = [self]
        while waiting:
            yield (section := waiting.pop())
            waiting += reversed(section.children)


class RepertoirePlan:
    """`tops` has each part's sections that are under no other, and `starting` each section by its start.

    `places` gives every branch its section, and the first move of the note that it is in, if it is in one.
    """

    def __init__(
        self, outline: RepertoireOutline, roots: list[Branch], games: Sequence[GameSource], report: Report
    ) -> None:
        self._games, self._report = games, report
        self.starting: dict[Branch, Section] = {}
        self.places: dict[Branch, tuple[Section, Branch | None]] = {}
        self.tops: dict[RepertoirePart, list[Section]] = {}
        self._letters: Counter[str] = Counter()
        self._wanted: set[Branch] = set()
        self._unwanted: set[Branch] = set()
        self._names: dict[Branch, str] = {}
        for part in outline.parts:
            with report.catching(part.span):
                self._open(part, roots)
        # What leads to a heading or to another chapter cannot be a note.
        self._leading = {step for branch in (*self._wanted, *self.starting) for step in branch.path()}
        for part, tops in self.tops.items():
            for top in tops:
                if top.level:
                    top.label, top.name = self._next_letter(part), self._name(top.start, "")
                    top.under = top.name
                for section in top.walk():
                    self._fill(section)
                    section.id = _id(outline.games[0], section.start)

    def elsewhere(self, branch: Branch) -> list[Section]:
        """The other parts that start with a move from this position."""
        sections = (self.starting.get(child) for child in branch.children)
        return [section for section in sections if section and not section.level]

    def notes(self, branch: Branch) -> list[Branch]:
        """The moves from here that start no section, with the one that continues the line first."""
        children = (child for child in branch.children if child not in self.starting)
        return sorted(children, key=lambda child: (self.places[child][1] is not None, -child.main_lines))

    def opens_note(self, branch: Branch) -> bool:
        """Whether a bracket opens before it."""
        first = self.places[branch][1]
        return first is branch or bool(first and branch.parent and self.notes(branch.parent)[0] is not branch)

    def _open(self, part: RepertoirePart, roots: list[Branch]) -> None:
        starts = [find_branch(part.moves, roots)] if part.moves else roots
        if starts[0] in self.starting:
            raise Fault("placed-twice", f"two blocks print {part.moves}", "remove one")
        self.tops[part] = [Section(part, [start], min(place, 1)) for place, start in enumerate(starts)]
        self.starting |= {section.start: section for section in self.tops[part]}

        def found(lines: Sequence[Scalar]) -> Iterator[tuple[Scalar, Branch]]:
            for moves in lines:
                with self._report.catching(moves.span):
                    yield moves, find_branch(moves, starts)

        choices = part.choices
        self._names |= {branch: choices.names[moves] for moves, branch in found([*choices.names])}
        self._wanted |= {branch for _, branch in found(choices.headings)} | self._names.keys()
        self._unwanted |= {branch for _, branch in found(choices.notes)}

    def _fill(self, section: Section) -> None:
        headings: list[Branch] = []
        while following := self._main_moves(section):
            if len(following) > 1 or following[0] in self._wanted:
                headings = following
                break
            section.line += following
        for place, branch in enumerate(headings, 1):
            # Without the brackets, the tenth under B would read as the one before the first under B1.
            own = f"{section.label}{place if place < 10 else f'({place})'}"
            label = own if section.level else self._next_letter(section.part)
            name = self._name(branch, section.under)
            self.starting[branch] = Section(section.part, [branch], section.level + 1, label, name)
            self.starting[branch].under = name or section.under
            section.children.append(self.starting[branch])
        if headings and len(headings) == len(section.line[-1].children):
            section.children[0].follows_fork = len(section.line) > 2 or not section.follows_fork
        self.places |= dict.fromkeys(section.line, (section, None))
        for first in (child for branch in section.line for child in branch.children):
            if first not in self.starting and first not in self.places:
                self.places |= dict.fromkeys(first.walk(), (section, first))
                self._refuse_depth(first, section)

    def _main_moves(self, section: Section) -> list[Branch]:
        """The moves that deserve bold type at the end of its line so far. Several make a fork."""
        branch, least = section.line[-1], section.part.choices.heading_size
        here = [child for child in branch.children if child not in self.starting]
        free = [child for child in here if child not in self._unwanted]
        main = max(free, key=lambda child: child.main_lines, default=None)
        chosen = {child for child in here if child in self._leading}
        if section.level < _DEEPEST:
            # A long sideline with no choices in it, such as a quoted game, reads well as a note.
            chosen |= {c for c in free if c.size * (2 if c.main_lines else c.forks) >= max(1, least)}
        alone = len(here) == len(branch.children)
        if main and alone and (not chosen or main.size >= _SHORTEST_MAIN_LINE):
            chosen.add(main)
        return [child for child in here if child in chosen]

    def _next_letter(self, part: RepertoirePart) -> str:
        rounds, letter = divmod(self._letters[part.chapter], len(ascii_uppercase))
        self._letters[part.chapter] += 1
        return ascii_uppercase[letter] * (rounds + 1)

    def _name(self, branch: Branch, above: str) -> str:
        if branch in self._names:
            return self._names[branch]
        games = [(self._games[game], index) for game, index in branch.origins]
        main = [game.record for game, index in games if index < 0 or not game.score.move_at(index).depth]
        name = shared_name([(each.title or "", each.tags.get(Scalar("StudyName"), "")) for each in main])
        return name if name != above else ""

    def _refuse_depth(self, first: Branch, section: Section) -> None:
        depths = {first: 1}
        for branch in first.walk():
            depths |= {child: depths[branch] + bool(at) for at, child in enumerate(self.notes(branch))}
        if max(depths.values()) > _DEEPEST_NOTE:
            message = f"merged, the variations after {spelt([first])} are over {_DEEPEST_NOTE} deep"
            raise Fault("too-large", message, "give some of them a chapter", section.part.span)


def _id(repertoire: str, start: Branch) -> str:
    """From its moves and not its label, so that an address outlasts a new heading before it."""
    path = start.path()
    digest = hashlib.sha256(f"{repertoire} {start.board.epd()} {spelt(path)}".encode()).hexdigest()
    return f"{slugify(spelt(path[-1:])) or 'start'}--{digest[:10]}"
