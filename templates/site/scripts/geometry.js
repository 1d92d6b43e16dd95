/* Squares, quadrants and attacks. A square is 0 (a1) to 63 (h8); `men` holds a FEN letter or "" for each. */
"use strict";

const Geometry = (() => {
  const QUADRANTS = ["Q1", "Q2", "Q3", "Q4"];
  const SQUARES = [...Array(64).keys()];
  const STRAIGHT = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ];
  const DIAGONAL = [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ];
  const STEPS = {
    P: [
      [-1, 1],
      [1, 1],
    ],
    p: [
      [-1, -1],
      [1, -1],
    ],
    n: [
      [1, 2],
      [2, 1],
      [2, -1],
      [1, -2],
      [-1, -2],
      [-2, -1],
      [-2, 1],
      [-1, 2],
    ],
    b: DIAGONAL,
    r: STRAIGHT,
    q: [...STRAIGHT, ...DIAGONAL],
    k: [...STRAIGHT, ...DIAGONAL],
  };

  const file = (square) => square & 7;
  const rank = (square) => square >> 3;
  const name = (square) => "abcdefgh"[file(square)] + (rank(square) + 1);
  const square = (text) => text.charCodeAt(0) - 97 + 8 * (text[1] - 1);
  const kind = (man) => man.toLowerCase();
  const sideOf = (man) => man && (man === kind(man) ? "b" : "w");
  const other = (side) => (side === "w" ? "b" : "w");
  const turn = (fen) => fen.split(" ")[1] || "w";

  function menOf(fen) {
    const ranks = fen.split(" ")[0].split("/").reverse().join("");
    return [...ranks].flatMap((letter) => (letter <= "8" ? Array(Number(letter)).fill("") : [letter]));
  }

  function placement(men) {
    const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((row) => men.slice(8 * row, 8 * row + 8));
    const text = ranks.map((row) => row.map((man) => man || "1").join("")).join("/");
    return text.replace(/1+/g, (run) => run.length);
  }

  /** The squares that the man on `from` attacks, occupied ones included. */
  function attacks(men, from) {
    const man = men[from];
    const slides = "brq".includes(kind(man));
    const reached = [];
    for (const [across, up] of STEPS[man] || STEPS[kind(man)]) {
      let [x, y] = [file(from) + across, rank(from) + up];
      for (; x >= 0 && x < 8 && y >= 0 && y < 8; x += across, y += up) {
        reached.push(8 * y + x);
        if (!slides || men[8 * y + x]) break;
      }
    }
    return reached;
  }

  const squaresOf = (men, side) => SQUARES.filter((each) => sideOf(men[each]) === side);

  /** For each square, every man and place that would attack it on an empty board, with the squares between. */
  const APPROACHES = SQUARES.map(() => ({ w: [], b: [] }));
  for (const from of SQUARES) {
    for (const man of "PNBRQKpnbrqk") {
      for (const target of attacks({ [from]: man }, from)) {
        const steps = Math.max(Math.abs(file(target) - file(from)), Math.abs(rank(target) - rank(from)));
        const length = kind(man) === "n" ? 0 : steps - 1;
        const between = Array.from({ length }, (_, step) => from + ((step + 1) * (target - from)) / steps);
        APPROACHES[target][sideOf(man)].push({ man, from, between });
      }
    }
  }

  function attackers(men, side, target) {
    const found = [];
    for (const { man, from, between } of APPROACHES[target]?.[side] ?? [])
      if (men[from] === man && between.every((at) => !men[at])) found.push(from);
    return found;
  }

  const king = (men, side) => men.indexOf(side === "w" ? "K" : "k");
  const checkers = (men, side) => attackers(men, other(side), king(men, side));

  /** Q1 and Q2 are the side's own half, queenside then kingside; Q3 and Q4 the other half. */
  function quadrantOf(target, side) {
    const theirHalf = rank(target) >= 4 === (side === "w");
    return QUADRANTS[2 * theirHalf + (file(target) >= 4)];
  }

  /** 0 for the four central squares, 3 for the edge. */
  const ring = (at) => Math.max(Math.abs(2 * file(at) - 7), Math.abs(2 * rank(at) - 7)) >> 1;

  return {
    QUADRANTS,
    SQUARES,
    file,
    rank,
    name,
    square,
    kind,
    sideOf,
    other,
    turn,
    menOf,
    placement,
    attacks,
    squaresOf,
    attackers,
    king,
    checkers,
    quadrantOf,
    ring,
  };
})();
