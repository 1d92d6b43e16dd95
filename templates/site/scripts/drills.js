/* Drills, after section 9 of the v3 paper: a quadrant, then a move, then its loss beside the method's. */
"use strict";

(() => {
  const { html, button, byId, say, pawns, replace } = Page;
  const { QUADRANTS } = Geometry;
  const { positions, looking, methodName } = Tally;
  const choosing =
    Book.formulas.find(({ id }) => id === Book.chooser) ??
    Book.formulas.find(({ ranksQuadrants }) => !ranksQuadrants);
  const mover = new Mover(document.querySelector(".plate"), Boolean(looking));
  const telling = document.querySelector(".telling");
  let position, survey, began;

  const sans = (plays) => plays.map(({ san }) => san);
  const bare = (chosen) =>
    looking ? QUADRANTS.map((name) => ({ name, value: "", top: name === chosen })) : [];

  /** What the method plays with a strong shortlist and with none. A formula that the browser lacks speaks from the book. */
  function methods() {
    if (!choosing) return [];
    if (!Ranking.portable(choosing, Book.formulas)) {
      const printed = position.tables.filter(({ formula, loss }) => formula === choosing.id && loss !== null);
      return printed.map(({ formula, picks, loss }) => ({ formula, shortlist: "book", picks, loss }));
    }
    const within = Ranking.field(choosing, Book.formulas, survey);
    const lists = { strong: Ranking.strongShortlist(survey, position.losses, within), none: survey.plays };
    return Object.entries(lists).flatMap(([shortlist, plays]) => {
      const { rows, picks } = Ranking.moves(choosing, survey, plays, within);
      if (!picks.length) return [];
      const scores =
        shortlist === "strong" ? { scores: rows.map(({ subject, total }) => [subject.san, total]) } : {};
      return {
        formula: choosing.id,
        shortlist,
        picks: sans(picks),
        loss: Ranking.meanLoss(picks, position.losses),
        ...scores,
      };
    });
  }

  function attemptAt(quadrant, play) {
    const best = survey.play(position.losses[0][0]);
    const ranking = looking && Ranking.quadrants(looking, survey);
    const letters = (values) =>
      Object.fromEntries(looking.summands.map(({ letter }, index) => [letter, values[index]]));
    return {
      time: new Date().toISOString(),
      position: position.id,
      fen: position.fen,
      seconds: Math.round((performance.now() - began) / 1000),
      quadrant,
      quadrants: ranking?.rows.map(({ subject, values, total }) => ({
        name: subject.name,
        terms: letters(values),
        total,
      })),
      top: ranking?.top,
      move: play.san,
      loss: Ranking.meanLoss([play], position.losses),
      best: best.san,
      best_quadrant: best.quadrant,
      methods: methods(),
      counted: survey.menCount >= Math.max(looking?.minMen ?? 0, choosing?.minMen ?? 0),
    };
  }

  /** `focus` is false for the page's first step, which must not pull a reader past the heading. */
  function step(title, focus, ...contents) {
    const heading = html("h2", { tabindex: -1 }, title);
    replace(
      byId("step"),
      html("p", { class: "kicker" }, `${position.label} · ${Page.turn(survey.side)}`),
      heading,
      contents,
    );
    if (!focus) return;
    if (!mover.grid.contains(document.activeElement)) heading.focus({ preventScroll: true });
    mover.reveal();
  }

  function begin(next, focus) {
    [position, survey, began] = [next, new Terms.Survey(next.fen), performance.now()];
    mover.board.orientation = position.orientation;
    history.replaceState(null, "", `#${encodeURIComponent(position.id)}`);
    telling.replaceChildren();
    if (looking) askQuadrant(focus);
    else askMove(undefined, focus);
  }

  const onward = () => begin(DrillRecord.next(positions, position), true);
  const task = () => position.task && html("p", { class: "task" }, position.task);

  function askQuadrant(focus) {
    const choose = (name) => askMove(name, true);
    mover.offer(
      { fen: position.fen, quadrants: bare() },
      { onSquare: (at) => choose(Geometry.quadrantOf(at, survey.side)) },
    );
    // The buttons lie as the quadrants do.
    const corners = mover.board.orientation === "white" ? [56, 63, 0, 7] : [7, 0, 63, 56];
    const choice = (name) =>
      button([html("b", {}, name), " ", say(name.toLowerCase())], () => choose(name), { value: name });
    const choices = corners.map((at) => choice(Geometry.quadrantOf(at, survey.side)));
    step(
      say("ask_quadrant"),
      focus,
      task(),
      html("div", { class: "quadrant-choices" }, choices),
      html("p", { class: "actions" }, button(say("pass"), onward)),
    );
  }

  function askMove(quadrant, focus) {
    mover.offer(
      { fen: position.fen, quadrants: bare(quadrant) },
      { plays: survey.plays, onPlay: (play, still) => answer(quadrant, play, still) },
    );
    const sorted = [...survey.plays].sort((a, b) => (a.san < b.san ? -1 : 1));
    const options = sorted.map(({ uci, san }) => html("option", { value: uci }, Page.spell(san)));
    const list = html("select", { id: "move", required: true }, html("option", { value: "" }, "…"), options);
    const submit = (event) => {
      event.preventDefault();
      answer(quadrant, survey.play(list.value));
    };
    const form = html(
      "form",
      { class: "field", submit },
      html("label", { for: "move" }, say("move_hint")),
      list,
      html("button", { type: "submit" }, say("play")),
    );
    const back = quadrant && button(say("other_quadrant"), () => askQuadrant(true));
    step(
      say("ask_move"),
      focus,
      task(),
      form,
      html("p", { class: "actions" }, back, " ", button(say("pass"), onward)),
    );
  }

  function comparison(attempt) {
    const showing = (san) => {
      const scene = Explain.subject(survey.plays.find((play) => play.san === san));
      const show = () => {
        mover.digress(scene);
        Tables.tell(telling, scene);
      };
      return [button(Page.spell(san), show, { class: "plain" }), " "];
    };
    const row = (key, name, picks, loss) =>
      html(
        "tr",
        { "data-row": key },
        html("th", { scope: "row" }, name),
        html("td", {}, picks.map(showing)),
        html("td", { class: "loss" }, pawns(loss)),
      );
    const heads = [say("chooser"), say("head_move"), say("head_loss")].map((head) =>
      html("th", { scope: "col" }, head),
    );
    const rows = [
      row("you", say("you"), [attempt.move], attempt.loss),
      attempt.methods.map((method) => row(method.shortlist, methodName(method), method.picks, method.loss)),
      row("engine", say("engine"), [attempt.best], 0),
    ];
    return html(
      "table",
      { class: "comparison" },
      html("thead", {}, html("tr", {}, heads)),
      html("tbody", {}, rows),
    );
  }

  function remarks(attempt) {
    const scores = attempt.methods.find((method) => method.scores)?.scores;
    const places =
      scores &&
      Ranking.decimals(
        choosing,
        scores.map(([, total]) => total),
      );
    const shortlist = scores
      ?.map(([san, total]) => `${Page.spell(san)} ${Page.figure(total, places)}`)
      .join(", ");
    return [
      say("loss_unit"),
      scores && say("shortlist", { formula: choosing.symbol, moves: shortlist }),
      attempt.methods.some(({ picks }) => picks.length > 1) && say("tie_mean"),
      attempt.methods.some((method) => method.shortlist === "book") &&
        say("from_book", { formula: choosing.symbol }),
      choosing?.note,
      !attempt.counted && say("not_counted"),
    ]
      .filter(Boolean)
      .join(" ");
  }

  function answer(quadrant, play, still) {
    const attempt = attemptAt(quadrant, play);
    DrillRecord.add(attempt);
    const best = survey.play(position.losses[0][0]);
    const places =
      looking &&
      Ranking.decimals(
        looking,
        attempt.quadrants.map(({ total }) => total),
      );
    mover.offer({
      fen: position.fen,
      still,
      arrows: [
        ...(best === play ? [] : [{ from: best.from, to: best.to, role: "engine" }]),
        { from: play.from, to: play.to, role: "ours" },
      ],
      quadrants: attempt.quadrants?.map(({ name, total }) => ({
        name,
        value: Page.figure(total, places),
        top: attempt.top.includes(name),
      })),
    });
    const verdict = DrillRecord.missed(attempt) ? "missed" : attempt.loss ? "near" : "best";
    Tables.tell(telling, {
      head: Explain.numbered(play),
      text: `${say("head_loss")}: ${pawns(attempt.loss)}`,
    });
    const looked =
      looking &&
      say("looked", {
        yours: quadrant,
        formula: looking.symbol,
        top: attempt.top.join(", "),
        best: attempt.best_quadrant,
      });
    const onwards = button(say("next_position"), onward, { class: "primary", id: "next" });
    step(
      say(`verdict_${verdict}`),
      false,
      comparison(attempt),
      looked && html("p", { class: "verdict" }, looked),
      html("p", { class: "remarks" }, remarks(attempt)),
      html(
        "p",
        { class: "actions" },
        onwards,
        " ",
        html("a", { class: "button", href: position.href }, say("read_it")),
      ),
      html("p", { class: "details" }, [position.title, position.game].filter(Boolean).join(" · ")),
    );
    onwards.focus();
    Tally.show();
  }

  const asked = () => positions.find(({ id }) => id === Page.fragment());
  addEventListener("hashchange", () => asked() && begin(asked(), true));
  begin(asked() ?? DrillRecord.next(positions), false);
  Tally.show();
})();
