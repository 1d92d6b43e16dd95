"""Text to an `Expression`. Python's parser reads it, only listed nodes are accepted, and nothing is run."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, reduce
from itertools import pairwise
from typing import Literal

import chess

from builder.diagnostics import Fault, Span, suggest
from builder.formulas.expression import LEAVES, Expression, ProjectTerm
from builder.formulas.library import FACTS, MOVE_TERMS, QUADRANT_TERMS

MAX_LETTERS = 2_000
MAX_PARTS = 300
"""Numbers, names and operators, with those of the project's terms that it names."""
MAX_VALUE = 1_000_000_000
"""Below this, Python, numpy and JavaScript all count exactly."""
_LARGEST_TERM, _LARGEST_FACT = 250, 16

FUNCTIONS = ("defenders", "attackers")
_TRUTH = {"true": 1, "false": 0}
RESERVED_NAMES = (*FACTS, *FUNCTIONS, *_TRUTH)

Kind = Literal["number", "piece", "file"]
_WORDS: dict[Kind, dict[str, int]] = {
    "piece": {chess.piece_name(kind): kind for kind in chess.PIECE_TYPES} | {"": 0},
    "file": {name: number for number, name in enumerate(chess.FILE_NAMES, 1)},
}
_SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=",
    ast.Gt: ">", ast.GtE: ">=", ast.And: "and", ast.Or: "or",
}  # fmt: skip
# What word processors put in. Each is replaced by one character, so that columns stay as they are.
_TYPOGRAPHY = str.maketrans("‘’“”−–×·", "''\"\"--**")
_SLIPS = {
    r"#": "put a comment on a line of its own, outside the expression",
    r"=>|=<|<>|[≥≤≠]": "compare with ==, !=, <, <=, > or >=",
    r"(?<![=!<>])=(?!=)": "write == to compare",
    r"[&|]+|!(?!=)|\b(?:AND|OR|NOT)\b": "write 'and', 'or' or 'not', in small letters",
    r"[^ -~\w]": "remove it",
}
_ALLOWED = "an expression has whole numbers, names, + - *, comparisons, 'in', 'and', 'or' and 'not'"

Locator = Callable[[int, int], Span | None]


def parse_expression(
    text: str, terms: Mapping[str, ProjectTerm] | None = None, locate: Locator = lambda *_: None
) -> Expression:
    """Raises `Fault`, at the place that `locate` gives for an offset and a length in `text`.

    `terms` are the project's own, by the names that an expression uses. Only those named are looked up.
    """
    return _Parser(text, {} if terms is None else terms, locate).parse()


@dataclass(frozen=True, slots=True)
class _Operand:
    expression: Expression
    kind: Kind = "number"


class _Parser:
    def __init__(self, text: str, terms: Mapping[str, ProjectTerm], locate: Locator) -> None:
        line = re.sub(r"\s", " ", text).translate(_TYPOGRAPHY)
        self._text, self._indent = line.strip(), len(line) - len(line.lstrip())
        self._terms, self._locate = terms, locate
        self._operand = cache(self._convert)  # in `a < b < c`, b is asked for twice

    def parse(self) -> Expression:
        root = self._syntax_tree()
        nodes = [node for node in ast.walk(root) if isinstance(node, ast.expr)]
        if len(nodes) > MAX_PARTS:
            raise self._too_large()
        expression = self._number(root)
        if _size(expression, MAX_PARTS) > MAX_PARTS:
            raise self._too_large()
        if _bound(expression) > MAX_VALUE:
            message = f"this expression could pass {MAX_VALUE:,}"
            raise Fault("too-large", message, "multiply less, and use the formula's weight", self._whole)
        return expression

    @property
    def _whole(self) -> Span | None:
        return self._locate(self._indent, len(self._text))

    def _too_large(self) -> Fault:
        message = f"an expression has at most {MAX_LETTERS:,} letters and {MAX_PARTS} parts"
        return Fault("too-large", message + ", counting the terms that it names", "shorten it", self._whole)

    def _syntax_tree(self) -> ast.expr:
        if len(self._text) > MAX_LETTERS:
            raise self._too_large()
        for pattern, hint in _SLIPS.items():
            if found := re.search(pattern, self._text):
                span = self._locate(self._indent + found.start(), len(found[0]))
                raise Fault("bad-expression", f"{found[0]!r} has no meaning in an expression", hint, span)
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self._text, mode="eval").body
        except (RecursionError, MemoryError):
            raise self._too_large() from None
        except SyntaxError as error:
            at = min(error.offset or len(self._text), len(self._text)) - 1
            message = "this expression cannot be read from here on" if self._text else "this is empty"
            hint = "look for a missing operator, operand, quote or bracket; " + _ALLOWED
            raise Fault("bad-expression", message, hint, self._locate(self._indent + max(at, 0), 1)) from None

    def _fault(self, node: ast.expr, message: str, hint: str, code: str = "bad-expression") -> Fault:
        """`{}` in the message stands for the node's own text."""
        start, end = (len(self._text.encode()[:n].decode()) for n in (node.col_offset, node.end_col_offset))
        span = self._locate(self._indent + start, end - start)
        return Fault(code, message.replace("{}", self._text[start:end]), hint, span)

    def _number(self, node: ast.expr) -> Expression:
        operand = self._operand(node)
        if operand.kind == "piece":
            raise self._fault(node, "'{}' is a piece, not a number", "compare it, as in piece == 'knight'")
        return operand.expression

    def _convert(self, node: ast.expr) -> _Operand:
        match node:
            case ast.Constant(value=int() as number):
                return _Operand(int(number))
            case ast.Constant(value=float()):
                hint = "a term counts in whole numbers; give the fraction to its weight in the formula"
                raise self._fault(node, "{} is not a whole number", hint)
            case ast.Constant(value=str()):
                raise self._fault(
                    node, "{} is compared with nothing", "write piece == 'knight' or to_file == 'e'"
                )
            case ast.Name():
                return self._name(node)
            case ast.Call(func=ast.Name()):
                return _Operand(self._call(node))
            case ast.UnaryOp(op=ast.Not()):
                return _Operand(("==", self._operand(node.operand).expression, 0))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                return _Operand(
                    ("-" if isinstance(node.op, ast.USub) else "+", 0, self._number(node.operand))
                )
            case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult()):
                return _Operand((_SIGNS[type(node.op)], self._number(node.left), self._number(node.right)))
            case ast.BoolOp():
                # In `to_rank == 5 or 6`, the 6 would make every move count.
                for value in node.values:
                    if isinstance(value, ast.Constant) and type(value.value) is int:
                        hint = "compare on both sides of 'and' and 'or', or write such as to_rank in (5, 6)"
                        raise self._fault(value, "{} is compared with nothing", hint)
                values = [self._operand(value).expression for value in node.values]
                return _Operand(_joined(_SIGNS[type(node.op)], values))
            case ast.Compare():
                pairs = zip(node.ops, pairwise([node.left, *node.comparators]), strict=True)
                return _Operand(_joined("and", [self._comparison(sign, *pair) for sign, pair in pairs]))
        raise self._fault(node, "'{}' is not allowed in an expression", _ALLOWED)

    def _name(self, node: ast.Name) -> _Operand:
        name = node.id
        if name in FACTS:
            kind: Kind = "piece" if name in ("piece", "captured") else "file" if "file" in name else "number"
            return _Operand(("fact", name), kind)
        if name in _TRUTH:
            return _Operand(_TRUTH[name])
        if name in MOVE_TERMS:
            return _Operand(("term", name))
        try:
            return _Operand(("term", self._terms[name]))
        except KeyError:
            pass
        except Fault as fault:
            raise self._fault(node, fault.message, fault.hint, fault.code) from None
        if name in QUADRANT_TERMS:
            raise self._fault(node, "'{}' counts quadrants", "an expression is about a move", "mixed-terms")
        hint = suggest(name, [*FACTS, *FUNCTIONS, *MOVE_TERMS, *self._terms])
        if name in FUNCTIONS:
            hint = f"write {name}('pawn'), or {name}() for every kind"
        elif any(name in words for words in _WORDS.values()):
            hint = f"put it in quotes: '{name}'"
        raise self._fault(node, "there is no term or fact '{}'", hint, "unknown-term")

    def _call(self, node: ast.Call) -> Expression:
        assert isinstance(node.func, ast.Name)
        if (name := node.func.id) not in FUNCTIONS:
            raise self._fault(
                node.func, "there is no function '{}'", suggest(name, FUNCTIONS), "unknown-term"
            )
        if node.keywords or len(node.args) > 1 or not all(map(_is_word, node.args)):
            raise self._fault(node, f"{name} takes one kind of piece, in quotes", f"write {name}('pawn')")
        return name, self._word(node.args[0], "piece") if node.args else 0

    def _word(self, node: ast.expr, kind: Kind) -> int:
        assert isinstance(node, ast.Constant)
        if kind == "number":
            hint = "only piece, captured, from_file and to_file are compared with words"
            raise self._fault(node, "{} is compared with a number", hint)
        if (word := str(node.value)) not in _WORDS[kind]:
            raise self._fault(node, f"{{}} is not a {kind}", suggest(word, filter(None, _WORDS[kind])))
        return _WORDS[kind][word]

    def _comparison(self, sign: ast.cmpop, left: ast.expr, right: ast.expr) -> Expression:
        if isinstance(sign, ast.In | ast.NotIn):
            choices = right.elts if isinstance(right, ast.Tuple | ast.List) else [right]
            found = _joined("or", [self._comparison(ast.Eq(), left, each) for each in choices] or [0])
            return found if isinstance(sign, ast.In) else ("==", found, 0)
        if type(sign) not in _SIGNS:
            raise self._fault(right, "'is' has no meaning in an expression", "write == or !=")
        word = left if _is_word(left) else right
        first = self._operand(right if word is left else left)
        second = _Operand(self._word(word, first.kind), first.kind) if _is_word(word) else self._operand(word)
        if "piece" in (first.kind, second.kind) and (
            first.kind != second.kind or not isinstance(sign, ast.Eq | ast.NotEq)
        ):
            hint = "write piece == 'knight' or captured != ''; the term 'capture' is a value in pawns"
            raise self._fault(right, "a piece can only be equal or unequal to another", hint)
        operands = (second, first) if word is left else (first, second)
        return _SIGNS[type(sign)], *(each.expression for each in operands)


def _is_word(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _joined(name: str, operands: list[Expression]) -> Expression:
    return reduce(lambda left, right: (name, left, right), operands)


def _size(expression: Expression, limit: int) -> int:
    """Counting stops past the limit, since chained comparisons share their operands."""
    waiting, size = [expression], 0
    while waiting and size <= limit:
        node, size = waiting.pop(), size + 1
        if isinstance(node, tuple) and isinstance(node[1], ProjectTerm):
            waiting.append(node[1].expression)
        elif isinstance(node, tuple) and node[0] not in LEAVES:
            waiting += node[1:]
    return size


def _bound(expression: Expression) -> int:
    """How far from 0 it could be; beyond the limit if any part of it could be."""
    if isinstance(expression, int):
        return expression
    if expression[0] in LEAVES:
        named = expression[1]
        small = _LARGEST_TERM if expression[0] == "term" else _LARGEST_FACT
        return _bound(named.expression) if isinstance(named, ProjectTerm) else small
    left, right = _bound(expression[1]), _bound(expression[2])
    if max(left, right) > MAX_VALUE:
        return MAX_VALUE + 1
    return left * right if expression[0] == "*" else left + right if expression[0] in "+-" else 1
