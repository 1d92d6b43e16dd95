/* Applying a formula to a position, as builder/formulas/ranking.py does. */
"use strict";

const Ranking = (() => {
  const { QUADRANTS } = Geometry;
  const STRONG_SHORTLIST = 3;

  const points = ({ weight, log }, value) =>
    weight * (log ? Math.sign(value) * Math.log1p(Math.abs(value)) : value);

  function score(formula, subject) {
    const values = formula.summands.map(({ term }) => subject.count(term));
    const total = Terms.sum(formula.summands.map((summand, index) => points(summand, values[index])));
    // The press adds exact decimals; without rounding, 0.1 + 0.2 would not tie with 0.3.
    return { subject, values, total: Math.round(total * 1e9) / 1e9 + 0, bar: "" };
  }

  /** The formula's terms that the browser cannot count. */
  function lacking(formula) {
    const used = [...formula.summands.map(({ term }) => term), ...formula.scan, formula.safety];
    return [...new Set(used.filter(Boolean).flatMap(Terms.lacking))];
  }

  /** Quadrants in order of attention: one with no moves comes last, and a tie goes to the lower number. */
  function quadrants(formula, survey) {
    const empty = (row) => !row.subject.plays.length;
    const rows = survey.quadrants.map((quadrant) => score(formula, quadrant));
    rows.sort((a, b) => empty(a) - empty(b) || b.total - a.total);
    const top = rows.slice(0, formula.topQuadrants).filter((row) => !empty(row));
    return { rows, top: top.map((row) => row.subject.name) };
  }

  /** The moves that the scan keeps: all of them when there is no scan or it finds nothing. */
  function scanned(formula, survey) {
    const kept = survey.plays.filter((play) => formula.scan.some((term) => play.count(term) > 0));
    return kept.length ? kept : survey.plays;
  }

  /** The safety check runs from the top down until a move passes; if none does, the top score stands. */
  function choose(formula, eligible) {
    const safe = (row) => !formula.safety || row.subject.count(formula.safety) <= 0;
    const first = eligible.find(safe);
    if (!first) return eligible.filter((row) => row.total === eligible[0].total);
    for (const row of eligible) if (row.total >= first.total && !safe(row)) row.bar = "unsafe";
    return eligible.filter((row) => row.total === first.total && !row.bar);
  }

  /** Rank `plays`. Only a move into `within` can be the pick, and `picks` holds every move that ties. */
  function moves(formula, survey, plays = survey.plays, within = QUADRANTS) {
    const kept = scanned(formula, survey);
    const rows = plays.map((play) => score(formula, play));
    for (const row of rows) {
      if (!within.includes(row.subject.quadrant)) row.bar = "outside";
      else if (!kept.includes(row.subject)) row.bar = "unscanned";
    }
    rows.sort((a, b) => b.total - a.total || (a.subject.uci < b.subject.uci ? -1 : 1));
    return {
      rows,
      picks: choose(
        formula,
        rows.filter((row) => !row.bar),
      ).map((row) => row.subject),
    };
  }

  /** Where a move formula may choose, among `formulas` that are taught together. */
  function field(formula, formulas, survey) {
    const confining = formulas.find(({ id }) => id === formula.within);
    return confining ? quadrants(confining, survey).top : QUADRANTS;
  }

  /** The engine's best three moves into `within`. `losses` pairs each move with its loss, best first. */
  const strongShortlist = (survey, losses, within) =>
    losses
      .map(([uci]) => survey.play(uci))
      .filter((play) => within.includes(play.quadrant))
      .slice(0, STRONG_SHORTLIST);

  /** What the book's table picks: the quadrants' order, or among the author's candidates, a shortlist or all moves. */
  function bookPicks(formula, formulas, survey, { losses, tables }) {
    if (formula.ranksQuadrants) return quadrants(formula, survey).rows.map(({ subject }) => subject.name);
    const within = field(formula, formulas, survey);
    const { named } = tables.find((table) => table.formula === formula.id);
    let plays = scanned(formula, survey);
    if (named.length) plays = named.map((uci) => survey.play(uci));
    else if (formula.shortlist === "engine" && losses) plays = strongShortlist(survey, losses, within);
    return moves(formula, survey, plays, within).picks;
  }

  /** The mean over tied moves, in centipawns. */
  function meanLoss(plays, losses) {
    const byMove = new Map(losses);
    return Terms.sum(plays.map(({ uci }) => byMove.get(uci))) / plays.length;
  }

  /** Places for a formula's totals: exact where it is linear, else enough that only ties look alike. */
  function decimals(formula, totals) {
    const exact = (places) =>
      formula.summands.every(({ weight }) => Number(weight.toFixed(places)) === weight);
    const apart = (places) =>
      new Set(totals.map((total) => total.toFixed(places))).size === new Set(totals).size;
    return (
      (formula.summands.some(({ log }) => log) ? [2, 3, 4, 5].find(apart) : [0, 1, 2, 3, 4, 5].find(exact)) ??
      6
    );
  }

  /** Whether the browser can apply the formula, and any that confines it. */
  const portable = (formula, formulas) =>
    [formula, ...formulas.filter(({ id }) => id === formula.within)].every((each) => !lacking(each).length);

  return {
    score,
    lacking,
    portable,
    quadrants,
    moves,
    field,
    strongShortlist,
    bookPicks,
    meanLoss,
    decimals,
  };
})();
