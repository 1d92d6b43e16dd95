"""Games that ChessBase cites in a comment, respelt as a book cites them."""

from __future__ import annotations

import re

from builder.notation.symbols import spell_result

_RESULT = r"(?:1-0|0-1|1/2-1/2|½-½|1/2)"
_WORD = r"[^\W\d][\w.'’]*"
_SURNAME = rf"{_WORD}(?:[ -]{_WORD}){{0,4}}"
_INITIALS = r", ?[^\W\d_]{1,3}\.?(?: ?\(\d{3,4}\))?"
_BARE = rf"{_WORD}(?: \w[\w.'’]*){{0,5}}"
_YEAR = r"(?P<year>1[4-9]\d\d|20\d\d)(?!\d)"
_LENGTH = r"(?: ?\((?P<{}>\d{{1,3}})\))?"
_ANNOTATOR = r"(?:[/ ]\[(?P<annotator>[^\[\],]{1,40})(?:,[^\[\]]{0,20})?\])?"
# Without a result before it, a surname of several words cannot be told from the sentence that it ends.
_OPENING = rf"(?:(?<![\w/-])(?P<result>{_RESULT}){_LENGTH.format('length')} |(?<![\w/,-]))"
_WHITE = rf"(?P<white>(?(result){_SURNAME}|{_WORD}(?:-{_WORD})?))"

_FORMS = [
    re.compile(form)
    for form in (
        # 1-0 Puskas,M-Priehoda,V/Presov 1978/MCD (31)
        rf"""{_OPENING}(?:{_WHITE}{_INITIALS}|(?P<bare>(?(result){_BARE}|{_WORD})))-"""
        rf"""(?P<black>{_SURNAME}(?={_INITIALS}/)|[^/,-]{{1,40}})(?:(?: \+)?{_INITIALS})?/"""
        rf"""(?P<place>.{{1,60}}?)[ /]+{_YEAR}"""
        # A database's code is in capitals, or else is closed by another slash.
        rf"""(?:/(?!{_RESULT})(?P<source>[^/\[\]()]{{1,16}}(?=/)|[A-Z]{{2}}\w*(?: \d\w*)?|Inf \d+))?"""
        rf"""{_ANNOTATOR}(?:/(?P<late>{_RESULT}))?/?{_LENGTH.format("late_length")}""",
        # 1-0 (34) Carlsen,M (2863)-So,W (2770) Wijk aan Zee 2020
        rf"""{_OPENING}{_WHITE}{_INITIALS}-(?P<black>{_SURNAME}){_INITIALS} """
        rf"""(?P<place>[A-Z][^,;]{{0,40}}?) {_YEAR}(?: (?P<source>CBM \d+(?: Extra)?))?{_ANNOTATOR}""",
    )
]
_HAS_YEAR = re.compile(_YEAR)
CITED_RESULT = re.compile(r"(1–0|0–1|½–½)(?=(?: \(\d+\))? [^,.]{1,60} – )")
"""The result that opens a tidy citation."""
_NAMED = re.compile(r", ?[^\W\d_]{1,3}[-/]")


def with_tidy_citations(text: str) -> str:
    """`1-0 Puskas,M-Priehoda,V/Presov 1978/MCD (31)` becomes `1–0 (31) Puskas – Priehoda, Presov 1978`."""
    for form in _FORMS if _HAS_YEAR.search(text) else ():
        text = form.sub(_cited, text)
    return text


def database_codes(text: str) -> list[str]:
    """Such as `EXT 98`, which a tidy citation leaves out."""
    found = (each for form in _FORMS if _HAS_YEAR.search(text) for each in form.finditer(text))
    return [each["source"] for each in found if each["source"] and _cited(each) != each[0]]


def _cited(found: re.Match[str]) -> str:
    parts = {name: value or "" for name, value in found.groupdict().items()}
    result = parts["result"] or parts.get("late", "")
    # "Caro-Kann/Slav structures in 1990" has neither a result nor an initial.
    if not (result or parts["white"] or _NAMED.search(found[0])):
        return found[0]
    length = parts["length"] or parts.get("late_length", "")
    game = f"{parts['white'] or parts['bare']} – {parts['black'].strip()}"
    place = f"{parts['place'].strip(' /(')} {parts['year']}"
    outcome = [spell_result("½-½" if result == "1/2" else result), length and f"({length})"]
    annotator = parts["annotator"] and f"({parts['annotator']})"
    if result and not parts["result"] and found.start():
        return " ".join(filter(None, [f"{game}, {place},", *outcome, annotator]))
    return " ".join(filter(None, [*outcome, f"{game}, {place}", annotator]))
