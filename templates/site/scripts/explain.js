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

  function gameWith(fen, side) {
    const start = side === Geometry.turn(fen) ? fen : `${fen.split(" ")[0]} ${side} - - 0 1`;
    return new chessJs.Chess(start, { skipValidation: true });
  }

  /** The moves in the book's notation, as far as they are legal. */
  function spelt(fen, moves, side = Geometry.turn(fen)) {
    const [game, sans] = [gameWith(fen, side), []];
    for (const { from, to, own } of moves) {
      const legal = game
        .moves({ square: name(from), verbose: true })
        .find((move) => move.to === name(to) && (move.promotion ?? "q") === (own?.promotion ?? "q"));
      if (!legal) break;
      sans.push(spell(game.move(legal.san).san));
    }
    return sans;
  }

  /** What the side to move wins on a square when only legal captures count, the cheapest man first. */
  function legalGain(game, square) {
    const cost = ({ piece }) => Exchange.value(piece) || 99;
    const able = game.attackers(square).flatMap((from) => game.moves({ square: from, verbose: true }));
    const [capture] = able.filter(({ to }) => to === square).sort((a, b) => cost(a) - cost(b));
    if (!capture?.captured) return 0;
    game.move(capture.san);
    return Math.max(0, Exchange.value(capture.captured) - legalGain(game, square));
  }

  /** The warning that is due if an exchange shows an illegal capture, or owes its figure to one. */
  function byCount(fen, exchanges) {
    const holds = ({ target, captures, gain }) => {
      const side = other(Geometry.sideOf(Geometry.menOf(fen)[target]));
      const moves = captures.map((from) => ({ from, to: target }));
      return spelt(fen, moves, side).length === moves.length && legalGain(gameWith(fen, side), name(target)) === gain;
    };
    return exchanges.every(holds) ? "" : ` ${say("why_by_count")}`;
  }

  const theirs = ({ from, to }) => ({ from, to, role: "theirs" });
  const eachOf = (play, moves) => moves.map((move) => spelt(play.fenAfter, [move])).join(", ");

  /** A dot on each square, with the number of times that it occurs. */
  const tallied = (squares, role) =>
    [...new Set(squares)].map((at) => ({ at, role, label: squares.filter((each) => each === at).length }));

  /** A term that is simply so or not. */
  const plain = (termName) => (play) => ({
    ...proposed(play),
    text: say(`why_${play.count(termName) ? "" : "no_"}${termName}`),
  });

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
      const caveat = byCount(play.fenAfter, [worst]);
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

    development: plain("development"),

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

    king_walk: plain("king_walk"),

    centralisation(play) {
      const text = play.castles
        ? say("why_castling")
        : say("why_rings", { from: ring(play.from), to: ring(play.to) });
      return { ...proposed(play), rings: true, text };
    },

    castling: (play) => ({ ...proposed(play), text: say(play.castles ? "why_castles" : "why_no_castles") }),
    centre_pawn: plain("centre_pawn"),
    passed_push: plain("passed_push"),
    active_king: plain("active_king"),

    trade(play) {
      if (!play.captured) return MOVE.capture(play);
      const back = Exchange.on(play.after, play.to);
      const values = { won: play.captured, lost: back.gain };
      const text = say(play.count("trade") ? "why_trade" : "why_no_trade", values);
      return { ...played(play), arrows: exchange(play.after, back).arrows, text: text + byCount(play.fenAfter, [back]) };
    },

    threat(play) {
      const [targets, back] = [Terms.behind.threatened(play), Exchange.on(play.after, play.to)];
      if (!targets.length) return { ...played(play), text: say("why_no_threat") };
      const men = targets.map((at) => standing(play.before, at)).join(", ");
      if (back.gain) {
        const text = say("why_threat_lost", { men }) + byCount(play.fenAfter, [back]);
        return { ...played(play), arrows: exchange(play.after, back).arrows, text };
      }
      const arrows = targets.map((to) => ({ from: play.to, to, role: "ours" }));
      return { ...played(play), arrows, text: say("why_threat", { men }) };
    },

    rescue(play) {
      const [before, after] = [play.before, play.after].map((men) => Exchange.loose(men, play.side)[0]);
      return {
        ...proposed(play),
        marks: before ? [{ at: before.target, role: "theirs", label: before.gain }] : [],
        text: say("why_rescue", { before: before?.gain ?? 0, after: after?.gain ?? 0 }),
      };
    },

    mobility(play) {
      const [before, after] = [play.before, play.after].map((men) => Terms.behind.reach(men, play.side));
      const more = (at) => after.filter((each) => each === at).length - before.filter((each) => each === at).length;
      return {
        ...played(play),
        dots: SQUARES.filter(more).map((at) => ({
          at,
          role: more(at) > 0 ? "ours" : "theirs",
          label: `${more(at) > 0 ? "+" : ""}${figure(more(at))}`,
        })),
        text: say("why_mobility", { after: after.length, before: before.length }),
      };
    },

    resolved_material(play) {
      const [won, moves] = [play.captured + play.promoted, Terms.behind.resolution(play)];
      const total = play.count("resolved_material");
      const line = spelt(play.fenAfter, moves).join(" ");
      const mates = Math.abs(total) === Lookahead.MATE;
      const key = mates ? "why_resolved_mate" : moves.length ? "why_resolved" : "why_resolved_quiet";
      return {
        ...played(play),
        arrows: moves.map(({ from, to }, turn) => ({ from, to, role: turn % 2 ? "ours" : "theirs", label: turn + 1 })),
        text: say(key, { won, line: mates ? `${spell(play.san)} ${line}`.trim() : line, total: figure(total) }),
      };
    },

    safe_replies(play) {
      const replies = Terms.behind.safeReplies(play);
      return {
        ...played(play),
        dots: tallied(
          replies.map(({ to }) => to),
          "theirs",
        ),
        text: say("why_safe_replies", { count: replies.length }),
      };
    },

    allows_check(play) {
      const checks = Terms.behind.safeChecks(play);
      const text = checks.length ? say("why_allows_check", { moves: eachOf(play, checks) }) : say("why_no_allows_check");
      return { ...played(play), arrows: checks.map(theirs), text };
    },

    refuted(play) {
      const move = Terms.behind.refutation(play);
      if (!move) return { ...played(play), text: say("why_no_refuted") };
      return { ...played(play), arrows: [theirs(move)], text: say("why_refuted", { move: eachOf(play, [move]) }) };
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
        text: loose.length ? say("why_at_stake", { men: list }) + byCount(quadrant.survey.fen, loose) : say("why_nothing_at_stake"),
      };
    },

    moves_into(quadrant) {
      const arrivals = quadrant.plays.map(({ to }) => to);
      return {
        ...framed(quadrant),
        dots: tallied(arrivals, "ours"),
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

  /** The safety check is passed when its term is 0, so the term's name would say the opposite of the cell. */
  function safety(play, column, termName, printed) {
    const { title, description, count } = Book.terms[termName];
    const scene = term(play, "", termName, "");
    const value = Terms.has(termName) ? ` = ${figure(play.count(termName))}` : "";
    const definition = say("why_safety", { term: `${title}${value}`, description });
    const text = count === undefined && MOVE[termName] ? scene.text : definition;
    return { ...scene, head: `${numbered(play)} · ${column}: ${printed}`, text };
  }

  /** The patterns of the scan that a move shows, each with its reason. */
  function scan(play, column, formula, printed) {
    const shown = formula.scan.filter((name) => Terms.has(name) && play.count(name) > 0);
    const scenes = shown.map((name) => term(play, "", name, ""));
    const text = scenes.map((scene) => scene.text).join(" ") || (printed === "–" && say("remark_unscanned"));
    return { ...(scenes[0] ?? played(play)), head: `${numbered(play)} · ${column}: ${printed}`, text };
  }

  /** `best` is the engine's move, where the table has it. */
  function loss(play, column, best, printed) {
    const other = best && best !== play;
    const arrows = [...(other ? [{ from: best.from, to: best.to, role: "engine" }] : []), ...proposed(play).arrows];
    const text = best === play ? say("why_no_loss") : say("why_loss", { loss: printed, move: other ? spell(best.san) : "" }).replace(" ()", "");
    return { ...proposed(play), arrows, head: `${numbered(play)} · ${column}: ${printed}`, text };
  }

  function landing(play) {
    const { quadrant: name, survey } = play;
    return { ...proposed(play), ...framed({ survey, name }), head: `${numbered(play)} · ${name}`, text: say(name.toLowerCase()) };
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

  return { numbered, subject, term, safety, scan, loss, landing, total };
})();
