/* Drills, after section 9 of the v3 paper: a quadrant, then a move, then its loss beside the method's. */
"use strict";

Page.load("pool", "chart", "course").then(() => {
  const { html, button, byId, say, pawns, replace } = Page;
  const { QUADRANTS } = Geometry;
  const { looking, methodName } = Tally;
  const choosing =
    Book.formulas.find(({ id }) => id === Book.chooser) ??
    Book.formulas.find(({ ranksQuadrants }) => !ranksQuadrants);
  const mover = new Mover(document.querySelector(".plate"), Boolean(looking));
  const telling = document.querySelector(".telling");
  const CANDIDATES = 3;
  const course = new Course(document.querySelector(".study"), () => onward());
  let position, survey;
  /** The step reached: `began`, `quadrant`, `candidates` in UCI, `named` once they are, and the `attempt`. */
  let drill;

  const note = (changes) => Page.remember("drill", Object.assign(drill, changes));
  const lastMove = () => (position.last?.match(/[a-h][1-8]/g) ?? []).map(Geometry.square);
  const asking = (quadrant) => ({ fen: position.fen, moved: lastMove(), still: true, quadrants: bare(quadrant) });
  const candidates = () => drill.candidates.map((uci) => survey.play(uci));
  const arrowsOf = (plays) => plays.map(({ from, to }) => ({ from, to, role: "ours" }));

  const sans = (plays) => plays.map(({ san }) => san);
  const bare = (chosen) =>
    looking ? QUADRANTS.map((name) => ({ name, value: "", top: name === chosen })) : [];

  /** What the method plays with a strong shortlist and with none. A formula that the browser lacks speaks from the book. */
  function methods() {
    if (!choosing) return [];
    if (!Ranking.portable(choosing, Book.formulas)) {
      const printed = (position.tables ?? []).filter(({ formula, loss }) => formula === choosing.id && loss !== null);
      return printed.map(({ formula, picks, loss }) => ({ formula, shortlist: "book", picks, loss }));
    }
    const within = Ranking.field(choosing, Book.formulas, survey);
    const lists = { strong: Ranking.strongShortlist(survey, position.losses, within), none: survey.plays };
    return Object.entries({ ...lists, own: candidates() }).flatMap(([shortlist, plays]) => {
      const { rows, picks } = Ranking.moves(choosing, survey, plays, shortlist === "own" ? QUADRANTS : within);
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

  function attemptAt(play) {
    const best = survey.play(position.losses[0][0]);
    const ranking = looking && Ranking.quadrants(looking, survey);
    const letters = (values) =>
      Object.fromEntries(looking.summands.map(({ letter }, index) => [letter, values[index]]));
    return {
      time: new Date().toISOString(),
      position: position.id,
      fen: position.fen,
      seconds: Math.max(0, Math.round((Date.now() - drill.began) / 1000)),
      phase: position.phase,
      daily: course.place(position) && course.date,
      rating: Number(DrillRecord.setting("rating")) || undefined,
      candidates: drill.candidates.length ? sans(candidates()) : undefined,
      quadrant: drill.quadrant,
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
    const kicker = position && [course.place(position) ?? position.label, Page.turn(survey.side)].join(" · ");
    replace(byId("step"), kicker && html("p", { class: "kicker" }, kicker), heading, contents);
    if (!focus) return;
    if (!mover.grid.contains(document.activeElement)) heading.focus({ preventScroll: true });
    Page.showBelow(mover.board.element, byId("step"));
  }

  /** `reached` is where a reload or Back found the reader. */
  function begin(next, focus, reached) {
    [position, survey] = [next, new Terms.Survey(next.fen)];
    drill = reached ?? { fen: next.fen, began: Date.now(), candidates: [] };
    mover.board.orientation = (survey.side === "w") !== Boolean(drill.flipped) ? "white" : "black";
    Page.setFragment(encodeURIComponent(position.id).replace("%2F", "/"));
    telling.replaceChildren();
    note({});
    resume(focus);
  }

  function resume(focus) {
    if (drill.attempt) showVerdict(focus, true);
    else if (looking && !drill.quadrant) askQuadrant(focus);
    else if (DrillRecord.setting("candidates") && !drill.named) askCandidates(focus);
    else askMove(focus);
  }

  function advance(changes) {
    note(changes);
    resume(true);
  }

  async function onward(focus = true) {
    try {
      const next = await course.next(position);
      if (next) return begin(next, focus);
    } catch {
      return step(say("not_loaded"), focus, html("p", { class: "actions" }, button(say("next_position"), () => onward())));
    }
    const played = course.dailyAttempts();
    position = undefined;
    if (!mover.scene) mover.offer({ fen: played.at(-1).fen });
    Page.remember("drill", undefined);
    Page.setFragment("");
    const more = button(say("more_drills"), () => course.leaveDaily(), { class: "primary" });
    step(say("daily_done"), focus, Tally.table(played), html("p", { class: "actions" }, more));
  }

  const task = () => position.task && html("p", { class: "task" }, position.task);

  function actions(...own) {
    const skip = () => {
      course.skip(position);
      onward();
    };
    const flip = () => {
      note({ flipped: !drill.flipped });
      mover.flip();
      if (looking && !drill.quadrant) askQuadrant(true);
    };
    return html(
      "p",
      { class: "actions" },
      own,
      !drill.attempt && button(say("pass"), skip, { id: "skip" }),
      button(say("flip"), flip, { id: "flip" }),
    );
  }

  function askQuadrant(focus) {
    const choose = (quadrant) => advance({ quadrant });
    mover.offer(asking(), { onSquare: (at) => choose(Geometry.quadrantOf(at, survey.side)) });
    // The buttons lie as the quadrants do.
    const corners = mover.board.orientation === "white" ? [56, 63, 0, 7] : [7, 0, 63, 56];
    const choice = (name) =>
      button([html("b", {}, name), " ", say(name.toLowerCase())], () => choose(name), { value: name });
    const choices = corners.map((at) => choice(Geometry.quadrantOf(at, survey.side)));
    step(say("ask_quadrant"), focus, task(), html("div", { class: "quadrant-choices" }, choices), actions());
  }

  /** A move is made on the board, or chosen from a list. */
  function moveForm(verb, onPlay) {
    const scene = { ...asking(drill.quadrant), arrows: arrowsOf(candidates()) };
    mover.offer(scene, { plays: survey.plays, onPlay });
    const sorted = [...survey.plays].sort((a, b) => (a.san < b.san ? -1 : 1));
    const options = sorted.map(({ uci, san }) => html("option", { value: uci }, Page.spell(san)));
    const list = html("select", { id: "move", required: true }, html("option", { value: "" }, "…"), options);
    const submit = (event) => {
      event.preventDefault();
      onPlay(survey.play(list.value));
    };
    return html(
      "form",
      { class: "field", submit },
      html("label", { for: "move" }, say("move_hint")),
      list,
      html("button", { type: "submit" }, say(verb)),
    );
  }

  const otherQuadrant = () => drill.quadrant && button(say("other_quadrant"), () => advance({ quadrant: undefined }));

  /** Making a move again takes it off the list. */
  function askCandidates(focus) {
    const onPlay = ({ uci }) => {
      const others = drill.candidates.filter((each) => each !== uci);
      const now = others.length < drill.candidates.length ? others : [...others, uci];
      advance({ candidates: now, named: now.length === Math.min(CANDIDATES, survey.plays.length) });
    };
    const done = button(say("candidates_done"), () => advance({ named: true }), { id: "named" });
    const title = say("ask_candidates", { count: drill.candidates.length, total: CANDIDATES });
    step(title, focus, task(), moveForm("add", onPlay), actions(done, otherQuadrant()));
  }

  function askMove(focus) {
    const choices = candidates().map((play) => button(Page.spell(play.san), () => answer(play), { value: play.uci }));
    step(say("ask_move"), focus, task(), moveForm("play", answer), actions(choices, !choices.length && otherQuadrant()));
  }

  function comparison(attempt) {
    const showing = (san) => {
      const scene = Explain.subject(survey.plays.find((play) => play.san === san));
      const show = () => {
        mover.digress(scene);
        Tables.tell(telling, scene);
        Page.showBelow(mover.board.element, byId("step"));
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

  function answer(play, still) {
    note({ attempt: attemptAt(play) });
    DrillRecord.add(drill.attempt);
    course.show();
    showVerdict(true, still);
    Tally.show();
  }

  function showVerdict(focus, still) {
    const { attempt } = drill;
    const play = survey.plays.find(({ san }) => san === attempt.move);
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
    const looked =
      looking &&
      say("looked", {
        yours: attempt.quadrant,
        formula: looking.symbol,
        top: attempt.top.join(", "),
        best: attempt.best_quadrant,
      });
    const onwards = button(say("next_position"), () => onward(), { class: "primary", id: "next" });
    const buttons = actions(onwards, position.href && html("a", { class: "button", href: position.href }, say("read_it")));
    step(
      say(`verdict_${verdict}`),
      false,
      comparison(attempt),
      buttons,
      looked && html("p", { class: "verdict" }, looked),
      html("p", { class: "remarks" }, remarks(attempt)),
      html("p", { class: "details" }, [position.title, position.game].filter(Boolean).join(" · ")),
    );
    if (!focus) return;
    onwards.focus({ preventScroll: true });
    Page.showBelow(mover.board.element, buttons);
  }

  async function follow(focus) {
    const asked = await Pool.find(Page.fragment()).catch(() => undefined);
    const reached = Page.recall("drill");
    if (asked) begin(asked, focus, !focus && reached?.fen === asked.fen ? reached : undefined);
    else if (!position) await onward(focus);
  }

  addEventListener("hashchange", () => follow(true));
  addEventListener("settingchange", () => position && resume(false));
  addEventListener("storage", Tally.show);
  Tally.show();
  course.ready.then(() => follow(false));
});
