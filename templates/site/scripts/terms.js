/* The terms that the browser can count. Tests hold each equal to its namesake in builder/formulas. */
"use strict";

const Terms = (() => {
  const { QUADRANTS, attackers, attacks, checkers, file, kind, menOf, other, quadrantOf, rank, ring, square } =
    Geometry;
  const { isSafe, loose, value } = Exchange;
  const ENDGAME_MATERIAL = 26;
  const HOME_SQUARES = { N: ["b1", "g1"], B: ["c1", "f1"], n: ["b8", "g8"], b: ["c8", "f8"] };

  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  const MOVE = {
    material: (play) => play.captured + play.promoted - (loose(play.after, play.side)[0]?.gain ?? 0),
    capture: (play) => play.captured,
    check: (play) => play.checkers.length > 0,
    safe_check: (play) => play.checkers.some((at) => isSafe(play.after, at)),
    development: (play) => play.castles || (HOME_SQUARES[play.man] ?? []).includes(Geometry.name(play.from)),
    activity: (play) => attacks(play.after, play.to).length - attacks(play.before, play.from).length,
    king_walk: (play) => kind(play.man) === "k" && !play.castles && !play.survey.endgame,
    centralisation: (play) => (play.castles ? 0 : ring(play.from) - ring(play.to)),
  };

  const QUADRANT = {
    at_stake: (quadrant) => sum(quadrant.loose.map(({ target }) => value(quadrant.survey.men[target]))),
    moves_into: (quadrant) => quadrant.plays.length,
  };

  /* A project's own terms are expressions, as builder/formulas/expression.py describes them. */
  const pieceNumber = (man) => (man ? "pnbrqk".indexOf(kind(man)) + 1 : 0);
  const ownRank = (play, at) => (play.side === "w" ? rank(at) + 1 : 8 - rank(at));
  const bearing = (play, side, piece) =>
    attackers(play.after, side, play.to).filter((at) => !piece || pieceNumber(play.after[at]) === piece).length;
  const FACTS = {
    piece: (play) => pieceNumber(play.man),
    captured: (play) => pieceNumber(play.before[play.to]) || play.captured, // en passant gives 1
    from_rank: (play) => ownRank(play, play.from),
    to_rank: (play) => ownRank(play, play.to),
    from_file: (play) => file(play.from) + 1,
    to_file: (play) => file(play.to) + 1,
  };
  const LEAVES = {
    fact: (play, name) => FACTS[name](play),
    term: (play, name) => play.count(name),
    defenders: (play, piece) => bearing(play, play.side, piece),
    attackers: (play, piece) => bearing(play, other(play.side), piece),
  };
  const OPERATORS = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "==": (a, b) => a === b,
    "!=": (a, b) => a !== b,
    "<": (a, b) => a < b,
    "<=": (a, b) => a <= b,
    ">": (a, b) => a > b,
    ">=": (a, b) => a >= b,
  };

  function evaluate(expression, play) {
    if (typeof expression === "number") return expression;
    const [name, left, right] = expression;
    if (name in LEAVES) return LEAVES[name](play, left);
    if (name === "and") return Number(evaluate(left, play) !== 0 && evaluate(right, play) !== 0);
    if (name === "or") return Number(evaluate(left, play) !== 0 || evaluate(right, play) !== 0);
    // Adding 0 turns −0 into 0.
    return Number(OPERATORS[name](evaluate(left, play), evaluate(right, play))) + 0;
  }

  function named(expression) {
    if (typeof expression === "number") return [];
    const [name, ...operands] = expression;
    return name === "term" ? operands : name in LEAVES ? [] : operands.flatMap(named);
  }

  class Subject {
    #counted = new Map();

    constructor(register, survey) {
      Object.assign(this, { register, survey });
    }

    count(term) {
      if (!this.#counted.has(term)) {
        const own = Book.terms[term].count;
        this.#counted.set(term, own === undefined ? Number(this.register[term](this)) : evaluate(own, this));
      }
      return this.#counted.get(term);
    }
  }

  /** One legal move, with the men before and after it. */
  class Play extends Subject {
    constructor(survey, move) {
      super(MOVE, survey);
      this.uci = move.lan;
      this.san = move.san;
      this.fenAfter = move.after;
      this.side = survey.side;
      this.from = square(move.from);
      this.to = square(move.to);
      this.before = survey.men;
      this.after = menOf(move.after);
      this.man = this.before[this.from];
      this.castles = move.isKingsideCastle() || move.isQueensideCastle();
      this.captured = value(move.captured ?? "");
      this.promoted = move.promotion ? value(move.promotion) - 1 : 0;
      this.quadrant = quadrantOf(this.to, this.side);
    }

    get checkers() {
      return checkers(this.after, other(this.side));
    }
  }

  /** A quarter of the board, seen from the side to move. */
  class Quadrant extends Subject {
    constructor(survey, name) {
      super(QUADRANT, survey);
      this.name = name;
      this.plays = survey.plays.filter((play) => play.quadrant === name);
    }

    get loose() {
      const { men, side } = this.survey;
      const all = [...loose(men, "w"), ...loose(men, "b")];
      return all.filter(({ target }) => quadrantOf(target, side) === this.name);
    }
  }

  /** One legal position, remembering every term counted in it. */
  class Survey {
    constructor(fen) {
      this.fen = fen;
      this.men = menOf(fen);
      this.side = Geometry.turn(fen);
      this.menCount = this.men.filter(Boolean).length;
      this.endgame = sum(this.men.filter((man) => kind(man) !== "p").map(value)) <= ENDGAME_MATERIAL;
      this.plays = new chessJs.Chess(fen, { skipValidation: true })
        .moves({ verbose: true })
        .map((move) => new Play(this, move));
      this.quadrants = QUADRANTS.map((name) => new Quadrant(this, name));
    }

    play(uci) {
      return this.plays.find((play) => play.uci === uci);
    }

    quadrant(name) {
      return this.quadrants[QUADRANTS.indexOf(name)];
    }
  }

  /** The library's terms that this one needs and the browser cannot count. */
  function lacking(term) {
    const own = Book.terms[term].count;
    if (own !== undefined) return named(own).flatMap(lacking);
    return Object.hasOwn(MOVE, term) || Object.hasOwn(QUADRANT, term) ? [] : [term];
  }

  const has = (term) => !lacking(term).length;

  return { MOVE, QUADRANT, Survey, evaluate, has, lacking, sum };
})();
