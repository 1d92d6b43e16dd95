/* A term explains itself: each function gives a scene for the board, with a sentence as its `text`. */
"use strict";

const Explain = (() => {
  const { SQUARES, attackers, attacks, kind, king, name, other, ring } = Geometry;
  const { figure, say, spell } = Page;

  const numbered = (play) =>
    `${play.survey.fen.split(" ")[5] ?? 1}${play.side === "w" ? "." : "..."}${spell(play.san)}`;
  const played = (play) => ({ fen: play.fenAfter, moved: [play.from, play.to] });
  const proposed = (play) => ({
    fen: play.survey.fen,
    arrows: [{ from: play.from, to: play.to, role: "pick" }],
  });
  const standing = (men, at) => spell(men[at].toUpperCase().replace("P", "")) + name(at);
  const framed = ({ survey, name }) => ({ fen: survey.fen, quadrants: [{ name, top: true }] });

  function exchange(men, { target, captures }) {
    const taker = (from) => (kind(men[from]) === "p" ? name(from)[0] : spell(men[from].toUpperCase()));
    return {
      line: captures.map((from) => `${taker(from)}x${name(target)}`).join(" "),
      arrows: captures.map((from, turn) => ({
        from,
        to: target,
        role: turn % 2 ? "ours" : "theirs",
        label: turn + 1,
      })),
    };
  }

  function checking(play) {
    const to = king(play.after, other(play.side));
    return play.checkers.map((from) => ({ from, to, role: "ours" }));
  }

  const MOVE = {
    material(play) {
      const won = play.captured + play.promoted;
      const [worst] = Exchange.loose(play.after, play.side);
      if (!worst) return { ...played(play), text: say("why_material_safe", { won }) };
      const { line, arrows } = exchange(play.after, worst);
      const replies = new chessJs.Chess(play.fenAfter).moves({
        square: name(worst.captures[0]),
        verbose: true,
      });
      const caveat = replies.some(({ to }) => to === name(worst.target)) ? "" : ` ${say("why_by_count")}`;
      const text = say("why_material", { won, lost: worst.gain, square: name(worst.target), line }) + caveat;
      return { ...played(play), arrows, marks: [{ at: worst.target, role: "theirs" }], text };
    },

    capture(play) {
      if (!play.captured) return { ...proposed(play), text: say("why_no_capture") };
      const at = play.before[play.to] ? play.to : play.to + (play.side === "w" ? -8 : 8);
      const text = say("why_capture", { man: standing(play.before, at), value: play.captured });
      return { ...proposed(play), marks: [{ at, role: "ours", label: play.captured }], text };
    },

    check(play) {
      return {
        ...played(play),
        arrows: checking(play),
        text: say(play.checkers.length ? "why_check" : "why_no_check"),
      };
    },

    safe_check(play) {
      if (!play.checkers.length) return MOVE.check(play);
      if (play.count("safe_check")) return { ...MOVE.check(play), text: say("why_safe_check") };
      const threats = play.checkers.flatMap((to) =>
        attackers(play.after, other(play.side), to).map((from) => ({ from, to, role: "theirs" })),
      );
      return { ...played(play), arrows: threats, text: say("why_unsafe_check") };
    },

    development(play) {
      return {
        ...proposed(play),
        text: say(play.count("development") ? "why_development" : "why_no_development"),
      };
    },

    activity(play) {
      const [before, after] = [attacks(play.before, play.from), attacks(play.after, play.to)];
      const given = before.filter((at) => !after.includes(at) && at !== play.to);
      const dots = [
        ...after.map((at) => ({ at, role: "ours" })),
        ...given.map((at) => ({ at, role: "gone" })),
      ];
      return {
        ...played(play),
        dots,
        text: say("why_activity", { after: after.length, before: before.length }),
      };
    },

    king_walk(play) {
      return { ...proposed(play), text: say(play.count("king_walk") ? "why_king_walk" : "why_no_king_walk") };
    },

    centralisation(play) {
      const text = play.castles
        ? say("why_castling")
        : say("why_rings", { from: ring(play.from), to: ring(play.to) });
      return { ...proposed(play), rings: true, text };
    },
  };

  const QUADRANT = {
    at_stake(quadrant) {
      const { men } = quadrant.survey;
      const { loose } = quadrant;
      const list = loose
        .map(({ target }) => `${standing(men, target)} (${Exchange.value(men[target])})`)
        .join(", ");
      return {
        ...framed(quadrant),
        marks: loose.map(({ target }) => ({
          at: target,
          role: "theirs",
          label: Exchange.value(men[target]),
        })),
        arrows: loose.map(({ target, captures }) => ({ from: captures[0], to: target, role: "theirs" })),
        text: loose.length ? say("why_at_stake", { men: list }) : say("why_nothing_at_stake"),
      };
    },

    moves_into(quadrant) {
      const arrivals = SQUARES.map((at) => ({
        at,
        role: "ours",
        label: quadrant.plays.filter(({ to }) => to === at).length,
      }));
      return {
        ...framed(quadrant),
        dots: arrivals.filter(({ label }) => label),
        text: say("why_moves_into"),
      };
    },
  };

  const isPlay = (subject) => "uci" in subject;

  /** A move or a quadrant, simply shown. */
  const subject = (each) =>
    isPlay(each) ? { ...played(each), head: numbered(each) } : { ...framed(each), head: each.name };

  /** `printed` is the table's own figure, so a term that the browser cannot count is still named and described. */
  function term(each, letter, termName, printed) {
    const { title, description, count } = Book.terms[termName];
    const explain = count === undefined && (isPlay(each) ? MOVE : QUADRANT)[termName];
    const scene = explain ? explain(each) : { ...subject(each), text: description };
    return { ...scene, head: `${subject(each).head} · ${title}: ${letter} = ${printed}` };
  }

  /** A total, as the sum that gives it. */
  function total(each, formula, printed) {
    if (Ranking.lacking(formula).length) return subject(each);
    const parts = formula.summands.map(({ weight, log, term }) => {
      const count = each.count(term);
      const size = log ? `ln(1 + ${Math.abs(count)})` : Math.abs(count);
      const sign = weight * count < 0 || (weight < 0 && !count) ? "−" : "+";
      return `${sign} ${Math.abs(weight) === 1 ? "" : `${figure(Math.abs(weight))}·`}${size}`;
    });
    return {
      ...subject(each),
      text: `${formula.symbol} = ${parts.join(" ").replace(/^\+ /, "")} = ${printed}`,
    };
  }

  return { numbered, subject, term, total };
})();
