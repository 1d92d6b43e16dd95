/* The terms that V2 adds to those of V and S. Tests hold each equal to its namesake in builder/formulas. */
"use strict";

(() => {
  const { attacks, file, kind, other, rank, ring, sideOf, squaresOf } = Geometry;
  const { MATE, Line, resolve, safeMoves, targets, winsByForce } = Lookahead;
  const CENTRE_FILES = [2, 3, 4];
  const REFUTING_PAWNS = 2;

  const pawnsOf = (men, side) => squaresOf(men, side).filter((at) => kind(men[at]) === "p");
  const worstLoss = (men, side) => Exchange.loose(men, side)[0]?.gain ?? 0;
  const lossThere = (play) => Exchange.on(play.after, play.to).gain;
  const won = (play) => play.captured + play.promoted;
  const line = (play) => (play.line ??= new Line(play.fenAfter));
  const safeReplies = (play) => (play.safeReplies ??= safeMoves(line(play)));

  /** The square that each move of the side's pieces reaches. */
  function reach(men, side) {
    const guarded = new Set(pawnsOf(men, other(side)).flatMap((from) => attacks(men, from)));
    return squaresOf(men, side)
      .filter((from) => "nbrq".includes(kind(men[from])))
      .flatMap((from) => attacks(men, from))
      .filter((at) => sideOf(men[at]) !== side && !guarded.has(at));
  }

  function isPassed({ before, from, side }) {
    const isAhead = (at) => (side === "w" ? rank(at) > rank(from) : rank(at) < rank(from));
    return !pawnsOf(before, other(side)).some((at) => Math.abs(file(at) - file(from)) <= 1 && isAhead(at));
  }

  const threatened = (play) =>
    targets(play.before, { from: play.from, to: play.to, man: play.after[play.to] }).filter(
      (at) => kind(play.before[at]) !== "k",
    );

  /** What lies behind the figures, for showing them on the board. */
  Terms.behind = {
    reach,
    threatened,
    safeReplies,
    safeChecks: (play) => safeReplies(play).filter((reply) => line(play).givesCheck(reply)),
    resolution: (play) => Lookahead.resolution(line(play), won(play) - MATE, won(play) + MATE),
    refutation: (play) => Lookahead.winningMove(line(play), won(play) + REFUTING_PAWNS),
  };

  Object.assign(Terms.MOVE, {
    castling: (play) => play.castles,
    trade: (play) => play.captured > 0 && lossThere(play) === play.captured,
    threat: (play) => !lossThere(play) && threatened(play).length > 0,
    rescue: (play) => worstLoss(play.after, play.side) < worstLoss(play.before, play.side),
    centre_pawn: (play) => kind(play.man) === "p" && !play.captured && CENTRE_FILES.includes(file(play.to)),
    passed_push: (play) => kind(play.man) === "p" && isPassed(play),
    active_king: (play) => kind(play.man) === "k" && ring(play.to) < ring(play.from) && play.survey.endgame,
    mobility: (play) => reach(play.after, play.side).length - reach(play.before, play.side).length,
    resolved_material: (play) => won(play) - resolve(line(play), won(play) - MATE, won(play) + MATE),
    safe_replies: (play) => safeReplies(play).length,
    allows_check: (play) => safeReplies(play).some((reply) => line(play).givesCheck(reply)),
    refuted: (play) => winsByForce(line(play), won(play) + REFUTING_PAWNS),
  });
})();
