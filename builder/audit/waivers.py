"""content/waivers/ID.yaml: the findings that an author keeps, each with a reason."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches

from builder.audit.findings import CODES, AuditFinding
from builder.audit.judge import Judgement
from builder.audit.moves import bare_move, id_of
from builder.diagnostics import Fault, Report, Span, suggest
from builder.inputs import Inputs
from builder.source.located import Fields, Scalar, Value
from builder.source.yaml_folder import YamlFolder

FOLDER = "content/waivers"
_SUBJECT = re.compile(r"(\S+)\s+([0-9]{1,4})\s*(\.\s*\.\s*\.|\.?\s*…|\.)\s*(\S+)")
_EXAMPLE = "write a line like 'wrong-sign 6...Nxe4: the reason'"
_FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞", "KQRBN" * 2)


@dataclass(frozen=True, slots=True)
class Waiver:
    subject: str
    reason: str
    span: Span


def subject_of(finding: AuditFinding) -> str:
    """How a waiver names a finding. It holds no line number, so it outlives edits around the move."""
    return f"{finding.code} {finding.move.number}{bare_move(finding.move.san)}"


class Waivers:
    def __init__(self, inputs: Inputs, report: Report) -> None:
        self._report = report
        self._folder = YamlFolder(inputs, FOLDER, "waiver", lambda _, value: self._read(value), report)
        self._matched: set[Waiver] = set()
        self._unwaived: dict[str, list[str]] = {}
        """By id, the subjects of the findings that stand."""

    def apply(self, judgement: Judgement) -> None:
        """Give each waived finding its reason."""
        waivers = {waiver.subject: waiver for waiver in self._of(id_of(judgement.file))}
        for place, finding in enumerate(judgement.findings):
            if waiver := waivers.get(subject_of(finding)):
                self._matched.add(waiver)
                judgement.findings[place] = replace(finding, waived=waiver.reason)
            else:
                self._unwaived.setdefault(id_of(judgement.file), []).append(subject_of(finding))

    def report_unused(self, undecided: set[str]) -> None:
        """`undecided` are the ids whose files were not judged in full."""
        for name in self._folder.files.keys() - undecided:
            for waiver in self._of(name):
                if waiver not in self._matched:
                    message = f"'{name}' has no finding '{waiver.subject}'"
                    self._report.warning("unused-waiver", message, self._advice(name, waiver), waiver.span)

    def _advice(self, name: str, waiver: Waiver) -> str:
        """A waiver that matches nothing may be a slip for one that is needed."""
        if near := get_close_matches(waiver.subject, self._unwaived.get(name, ()), n=1, cutoff=0.8):
            return f"did you mean '{near[0]}'? If not, remove this waiver"
        for other, subjects in self._unwaived.items():
            if waiver.subject in subjects:
                return f"'{other}' has it; to waive that, move this line to {FOLDER}/{other}.yaml"
        return "remove this waiver"

    def _of(self, name: str) -> list[Waiver]:
        return self._folder.get(name, []) if name in self._folder.files else []

    def _read(self, value: Value) -> list[Waiver]:
        if not isinstance(value, Fields):
            raise Fault("bad-waiver", "this is not a finding with its reason", _EXAMPLE, value.span)
        waivers = []
        for subject, reason in value.items():
            with self._report.catching(subject.span):
                waivers.append(_waiver(subject, reason))
        return waivers


def _waiver(subject: Scalar, reason: Value) -> Waiver:
    if not (found := _SUBJECT.fullmatch(subject.strip())):
        raise Fault("bad-waiver", f"'{subject}' is not a code and a numbered move", _EXAMPLE)
    code, number, dots, move = found.groups()
    if code not in CODES.values():
        raise Fault("bad-waiver", f"'{code}' is not a code of the audit", suggest(code, CODES.values()))
    if not isinstance(reason, Scalar) or not reason.strip():
        raise Fault("bad-waiver", "a waiver needs a reason", "say after the colon why the text is right")
    name = f"{code} {int(number)}{'.' if dots == '.' else '...'}{bare_move(move.translate(_FIGURINES))}"
    return Waiver(name, " ".join(reason.split()), subject.span)
