/* Counting an exchange on one square, by geometry: pins and checks are ignored. */
"use strict";

const Exchange = (() => {
  const { attackers, attacks, kind, other, sideOf, squaresOf } = Geometry;
  // The king is never at stake, so it is worth nothing as a target.
  const VALUES = { "": 0, p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };
  const NOTHING = { gain: 0, captures: [] };

  const value = (man) => VALUES[kind(man)];
  const costOfUsing = (man) => value(man) || Infinity;

  function capturing(men, target, side, worth) {
    const able = attackers(men, side, target);
    const least = Math.min(...able.map((from) => costOfUsing(men[from])));
    let best = NOTHING;
    // Equally cheap attackers uncover different x-rays, so each is tried.
    for (const from of able.filter((each) => costOfUsing(men[each]) === least)) {
      const left = men.slice();
      left[from] = "";
      const byKing = kind(men[from]) === "k";
      if (byKing && attackers(left, other(side), target).length) continue;
      const reply = byKing ? NOTHING : capturing(left, target, other(side), value(men[from]));
      if (worth - reply.gain > best.gain) {
        best = { gain: worth - reply.gain, captures: [from, ...reply.captures] };
      }
    }
    return best;
  }

  /** What the other side wins by starting to capture on `target`, and where each capture comes from. */
  function on(men, target) {
    const worth = value(men[target]);
    return { target, ...(worth ? capturing(men, target, other(sideOf(men[target])), worth) : NOTHING) };
  }

  /** The exchanges that `side` would lose, the worst first. */
  function loose(men, side) {
    const attacked = new Set(squaresOf(men, other(side)).flatMap((from) => attacks(men, from)));
    return squaresOf(men, side)
      .filter((target) => attacked.has(target))
      .map((target) => on(men, target))
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain);
  }

  /** The one-step rule: unattacked, or defended and attacked by nothing cheaper. */
  function isSafe(men, at) {
    const side = sideOf(men[at]);
    const hostile = attackers(men, other(side), at);
    if (!hostile.length) return true;
    const cheaper = hostile.some((from) => costOfUsing(men[from]) < value(men[at]));
    return !cheaper && attackers(men, side, at).length > 0;
  }

  return { value, on, loose, isSafe };
})();
