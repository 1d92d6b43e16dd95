/* Playing out captures and trying forcing moves, as builder/formulas/terms/lookahead.py does. */
"use strict";

const Lookahead = (() => {
  const { SQUARES, attackers, attacks, kind, other, sideOf } = Geometry;
  const { value } = Exchange;
  const MATE = 20;
  const MOST_PLIES = 6;

  const fromOx88 = (at) => 8 * (7 - (at >> 4)) + (at & 7);
  const toOx88 = (at) => 16 * (7 - (at >> 3)) + (at & 7);
  const lettered = (type, side) => (side === "w" ? type.toUpperCase() : type);

  /** A board to search on. It uses chess.js's private moves: the public ones each spell a SAN and two FENs. */
  class Line {
    #game;
    #men = [undefined];

    constructor(fen) {
      this.#game = new chessJs.Chess(fen, { skipValidation: true });
    }

    get inCheck() {
      return this.#game.inCheck();
    }

    get men() {
      return (this.#men[this.#men.length - 1] ??= SQUARES.map((at) => {
        const man = this.#game._board[toOx88(at)];
        return man ? lettered(man.type, man.color) : "";
      }));
    }

    /** Some may leave the king in check. `man` is what arrives, and `gain` what is captured and promoted. */
    moves() {
      return this.#game._moves({ legal: false }).map((own) => ({
        own,
        from: fromOx88(own.from),
        to: fromOx88(own.to),
        man: lettered(own.promotion ?? own.piece, own.color),
        gain: value(own.captured ?? "") + (own.promotion ? value(own.promotion) - 1 : 0),
      }));
    }

    /** What `look` finds after the move, or undefined if the move is illegal. */
    after({ own }, look) {
      this.#game._makeMove(own);
      this.#men.push(undefined);
      const found = this.#game._isKingAttacked(own.color) ? undefined : look();
      this.#men.pop();
      this.#game._undoMove();
      return found;
    }

    isLegal(move) {
      return this.after(move, () => true) ?? false;
    }

    givesCheck(move) {
      return this.after(move, () => this.inCheck) ?? false;
    }
  }

  /** The men with only this one moved: a castling rook, or a pawn taken in passing, stays. */
  function arrived(men, { from, to, man }) {
    const moved = men.slice();
    [moved[from], moved[to]] = ["", man];
    return moved;
  }

  const lossOnArrival = (men, move) => Exchange.on(arrived(men, move), move.to).gain;

  /** The men that the piece would attack after the move and that are the king, undefended or worth more. */
  function targets(men, move) {
    const [after, enemy] = [arrived(men, move), other(sideOf(move.man))];
    const dearer = (at) => kind(move.man) !== "k" && value(men[at]) > value(move.man);
    return attacks(after, move.to)
      .filter((at) => sideOf(after[at]) === enemy)
      .filter((at) => kind(men[at]) === "k" || dearer(at) || !attackers(after, enemy, at).length);
  }

  /** Captures and promotions that do not lose their own exchange, best first. */
  const soundCaptures = (line) =>
    line
      .moves()
      .filter(({ gain, own }) => gain && (own.promotion ?? "q") === "q")
      .map((move) => ({ ...move, net: move.gain - lossOnArrival(line.men, move) }))
      .filter(({ net }) => net >= 0)
      .sort((a, b) => b.net - a.net || b.gain - a.gain);

  /** What the side to move gains once both sides have made every capture that pays, kept within the limits. */
  function resolve(line, floor, ceiling, plies = MOST_PLIES) {
    let moves;
    if (line.inCheck) {
      moves = line.moves().sort((a, b) => b.gain - a.gain);
      if (plies <= 0)
        return moves.some((move) => line.isLegal(move)) ? Math.max(floor, Math.min(ceiling, 0)) : floor;
    } else {
      floor = Math.max(floor, 0);
      moves = floor < ceiling && plies > 0 ? soundCaptures(line) : [];
    }
    for (const move of moves) {
      if (floor >= ceiling) break;
      const { gain } = move;
      floor = line.after(move, () => gain - resolve(line, gain - ceiling, gain - floor, plies - 1)) ?? floor;
    }
    return Math.min(floor, ceiling);
  }

  /** The moves by which `resolve` comes to its figure. */
  function resolution(line, floor, ceiling, plies = MOST_PLIES) {
    const gained = resolve(line, floor, ceiling, plies);
    if (plies <= 0 || (!line.inCheck && gained <= 0)) return [];
    for (const move of line.inCheck ? line.moves() : soundCaptures(line)) {
      const limits = [move.gain - ceiling, move.gain - floor, plies - 1];
      const rest = line.after(
        move,
        () => move.gain - resolve(line, ...limits) >= gained && resolution(line, ...limits),
      );
      if (rest) return [move, ...rest];
    }
    return [];
  }

  const wins = (line, pawns) => resolve(line, pawns - 1, pawns) >= pawns;

  /** Whether the side to move has an answer that loses less than `pawns`, or is stalemated. */
  function canHold(line, pawns, intruder, attacked) {
    const promise = ({ from, to }) => 2 * (to === intruder) + attacked.includes(from);
    let answered = false;
    for (const move of line.moves().sort((a, b) => promise(b) - promise(a))) {
      const holds = line.after(move, () => !wins(line, pawns + move.gain));
      if (holds) return true;
      answered ||= holds === false;
    }
    return !answered && !line.inCheck;
  }

  /** A check, capture or threat that mates or wins `pawns` against any answer, if there is one. */
  function winningMove(line, pawns) {
    const { men } = line;
    const forces = (move) => {
      const pieces = targets(men, move).filter((at) => kind(men[at]) !== "p");
      const attacked = pieces.length && !lossOnArrival(men, move) ? pieces : [];
      const isForcing = () => move.gain || attacked.length || line.inCheck;
      return line.after(move, () => isForcing() && !canHold(line, pawns - move.gain, move.to, attacked));
    };
    return wins(line, pawns) ? resolution(line, pawns - 1, pawns)[0] : line.moves().find(forces);
  }

  const winsByForce = (line, pawns) => Boolean(winningMove(line, pawns));

  /** The legal moves that do not lose material by an exchange on the square they go to. */
  const safeMoves = (line) =>
    line.moves().filter((move) => lossOnArrival(line.men, move) <= move.gain && line.isLegal(move));

  return { MATE, Line, resolve, resolution, safeMoves, targets, winningMove, winsByForce };
})();
