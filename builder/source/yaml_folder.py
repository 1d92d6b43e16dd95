"""A folder of YAML files, each named by its id and read when first wanted."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from builder.diagnostics import AlreadyReported, Fault, Report, Span, suggest
from builder.inputs import Inputs, Reads
from builder.source.located import Value, span_of
from builder.source.yaml_reader import read_yaml

MAX_FILES = 20_000
ID = re.compile(r"\w[\w-]{0,119}")
Content = TypeVar("Content")


def natural_order(name: str) -> list[str]:
    """Puts v2 before v10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


class YamlFolder(Mapping[str, Content], Generic[Content]):
    """As a mapping it holds the sound files. `files` has the broken ones too.

    `used` holds the ids asked for through `named` or `use`. Reading it as a mapping only looks at them.
    """

    def __init__(
        self,
        inputs: Inputs,
        folder: str,
        kind: str,
        read: Callable[[str, Value], Content | None],
        report: Report,
    ) -> None:
        self._inputs, self._folder, self._kind, self._read, self._report = inputs, folder, kind, read, report
        self._entries: dict[str, Content | None] = {}
        self._sound: set[str] = set()
        self._reads: dict[str, Reads] = {}
        self._given: dict[str, Value | None] = {}
        self.used: set[str] = set()
        self.files = self._list()

    def _list(self) -> dict[str, str]:
        names = self._inputs.names(self._folder, ".yaml", ".yml")
        if len(names) > MAX_FILES:
            raise Fault("too-large", f"over {MAX_FILES:,} files", "split the book", Span(self._folder))
        files: dict[str, str] = {}
        taken: dict[str, str] = {}
        for name in names:
            stem = unicodedata.normalize("NFC", name).rpartition(".")[0]
            span = Span(f"{self._folder}/{name}")
            if not ID.fullmatch(stem):
                hint = "name the file with letters, digits and hyphens only"
                self._report.error("bad-id", f"'{stem}' cannot be an id", hint, span)
            elif taken.setdefault(stem.casefold(), name) != name:
                message = f"'{name}' and '{taken[stem.casefold()]}' have the same id"
                self._report.error("duplicate-id", message, "rename one of them", span)
            else:
                files[stem] = span.file
        return {stem: files[stem] for stem in sorted(files, key=natural_order)}

    def add(self, name: str, file: str, value: Value | None) -> None:
        """An entry that a Markdown file holds. None stands for one whose faults are reported."""
        span = span_of(name) or Span(file)
        if not ID.fullmatch(name):
            self._report.error("bad-id", f"'{name}' cannot be an id", "use letters, digits and hyphens", span)
        elif name in self.files:
            message = f"there is a {self._kind} '{name}' in {self.files[name]} already"
            self._report.error("duplicate-id", message, "give one of them another id", span)
        else:
            self.files[str(name)], self._given[str(name)] = file, value

    def _load(self, name: str) -> Content | None:
        if name not in self._entries:
            self._entries[name] = None
            with self._report.catching(Span(self.files[name])), self._inputs.watching() as self._reads[name]:
                file = self.files[name]
                self._inputs.digest(file)
                value = (
                    self._given[name] if name in self._given else read_yaml(self._inputs, file, self._report)
                )
                self._entries[name] = None if value is None else self._read(name, value)
        return self._entries[name]

    def __getitem__(self, name: str) -> Content:
        if (entry := self._load(name)) is None:
            raise KeyError(name)
        return entry

    def __iter__(self) -> Iterator[str]:
        self._inputs.names(self._folder)  # whoever goes through every file depends on there being no more
        return (name for name in self.files if self._load(name) is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def vouch_for(self, name: str) -> None:
        """This file is unchanged since a run that found nothing to report in it."""
        self._sound.add(name)

    def read_all(self) -> None:
        for name in self.files:
            if name not in self._sound:
                self._load(name)

    def check_named(self, name: str) -> None:
        """Fault a name that no file has."""
        if name not in self.files:
            hint = suggest(name, self.files) if self.files else f"write it as {self._folder}/{name}.yaml"
            inner = (f"{self._folder}/{each}" for each in self._inputs.names(self._folder) if "." not in each)
            if any({f"{name}.yaml", f"{name}.yml"} & {*self._inputs.names(folder)} for folder in inner):
                hint = f"folders inside {self._folder}/ are not read; move the file up"
            raise Fault("unknown-id", f"there is no {self._kind} '{name}'", hint, span_of(name))

    def use(self, name: str) -> None:
        """Note that the book holds this entry, without reading it."""
        self.check_named(name)
        self.used.add(str(name))

    def named(self, name: str) -> Content:
        """The entry that an author asks for."""
        self.use(name)
        entry = self._load(str(name))
        self._inputs.matches(self._reads.get(name, {}))  # whoever is watching depends on earlier reads too
        if entry is None:
            raise AlreadyReported
        return entry
