/* The calculator: any position, every legal move, and the edition's formulas. */
"use strict";

(() => {
  const { html, byId, say, figure, replace } = Page;
  const formulas = structuredClone(
    Book.formulas.filter((formula) => Ranking.portable(formula, Book.formulas)),
  );
  const forQuadrants = formulas.filter(({ ranksQuadrants }) => ranksQuadrants);
  const forMoves = formulas.filter(({ ranksQuadrants }) => !ranksQuadrants);
  const mover = new Mover(document.querySelector(".plate"), forQuadrants.length > 0);
  const telling = document.querySelector(".telling");
  const setup = new Setup(byId("box"), load);
  const saved = Page.recall("calculator");
  const earlier = [];
  let leading = forMoves.find(({ id }) => id === (saved?.leading ?? Book.chooser)) ?? forMoves[0];
  let fen, survey, arrival;

  const isArranging = () => !byId("box").hidden;
  const lossesHere = () => Positions.find((position) => position.fen === survey.fen)?.losses;

  function termColumns(formula, rows) {
    const places = Ranking.decimals(
      formula,
      rows.map(({ total }) => total),
    );
    const column = ({ letter, term }, index) => ({
      head: letter,
      role: "term",
      term,
      title: Book.terms[term].title,
      cell: ({ values }) => figure(values[index]),
    });
    const total = {
      head: formula.symbol,
      role: "total",
      title: formula.name,
      cell: (row) => figure(row.total, places),
    };
    return [...formula.summands.map(column), total];
  }

  function besideColumn(formula) {
    const total = (play) =>
      Ranking.score(formula, formula.ranksQuadrants ? survey.quadrant(play.quadrant) : play).total;
    const places = Ranking.decimals(formula, survey.plays.map(total));
    return {
      head: formula.symbol,
      role: "beside",
      title: formula.name,
      cell: ({ subject }) => figure(total(subject), places),
    };
  }

  function section(formula, heading, verdict, table) {
    table.dataset.formula = formula.id;
    Tables.enliven(table, (cell) => {
      const [scene, wasAt] = [Tables.sceneOf(cell, survey, formulas), cell.getBoundingClientRect().top];
      mover.digress(scene);
      Tables.tell(telling, scene);
      Tables.point(cell);
      if (!isArranging()) Page.showTogether(telling.parentElement, cell, wasAt);
    });
    return html(
      "div",
      { class: "scores" },
      heading ?? html("p", { class: "formula-name" }, html("var", {}, formula.symbol), " ", formula.name),
      html("p", { class: "verdict" }, verdict),
      formula.note && html("p", { class: "remarks" }, formula.note),
      survey.menCount < formula.minMen &&
        html("p", { class: "remarks" }, say("remark_few_men", { number: formula.minMen })),
      html("div", { class: "figures" }, table),
    );
  }

  function quadrantSection(formula) {
    const { rows, top } = Ranking.quadrants(formula, survey);
    const marked = rows.map((row) => ({ ...row, pick: top.includes(row.subject.name) }));
    const table = Tables.build(say("head_quadrant"), termColumns(formula, rows), marked);
    return section(
      formula,
      undefined,
      say("points_to", { formula: formula.symbol, quadrants: top.join(", ") }),
      table,
    );
  }

  function leaderChoice() {
    const option = (formula) => {
      const change = () => {
        leading = formula;
        show();
        byId("tables").querySelector(":checked").focus();
      };
      const input = html("input", {
        type: "radio",
        name: "leading",
        value: formula.id,
        checked: formula === leading,
        change,
      });
      return html("label", {}, input, html("var", {}, formula.symbol), " ", formula.name);
    };
    return html("fieldset", { class: "choices" }, html("legend", {}, say("rank_by")), forMoves.map(option));
  }

  function moveSection({ rows, picks }, within) {
    const losses = lossesHere();
    const columns = [
      forQuadrants.length > 0 && {
        head: say("head_lands"),
        role: "quadrant",
        title: say("head_lands_title"),
        cell: ({ subject }) => subject.quadrant,
      },
      ...termColumns(leading, rows),
      ...formulas.filter((formula) => formula !== leading).map(besideColumn),
      losses && {
        head: say("head_loss"),
        role: "loss",
        title: say("head_loss_title"),
        cell: ({ subject }) => Page.pawns(Ranking.meanLoss([subject], losses)),
      },
    ];
    const marked = rows.map((row) => ({
      ...row,
      pick: picks.includes(row.subject),
      engine: row.subject.uci === losses?.[0][0],
    }));
    const values = {
      formula: leading.symbol,
      moves: Page.moves(picks.map(({ san }) => san)),
      quadrants: within.join(", "),
    };
    const confined = Ranking.moves(leading, survey, survey.plays, within).picks.map(({ san }) => san);
    const verdict = [
      say("top_of_all", values),
      within.length < Geometry.QUADRANTS.length && ` ${say("top_within", { ...values, moves: Page.moves(confined) })}`,
    ];
    const table = Tables.build(say("head_move"), columns.filter(Boolean), marked);
    return section(leading, forMoves.length > 1 ? leaderChoice() : undefined, verdict, table);
  }

  function labels() {
    if (!forQuadrants.length) return [];
    const { rows, top } = Ranking.quadrants(forQuadrants[0], survey);
    const places = Ranking.decimals(
      forQuadrants[0],
      rows.map(({ total }) => total),
    );
    return rows.map(({ subject: { name }, total }) => ({
      name,
      value: figure(total, places),
      top: top.includes(name),
    }));
  }

  function show() {
    const scene = { fen, ...arrival };
    let sections = [];
    if (survey?.plays.length) {
      const within = leading && Ranking.field(leading, formulas, survey);
      const ranking = leading && Ranking.moves(leading, survey);
      sections = [forQuadrants.map(quadrantSection), ranking && moveSection(ranking, within)];
      scene.quadrants = labels();
      // More arrows than this would hide the board.
      if (ranking?.picks.length <= 4 && !isArranging())
        scene.arrows = ranking.picks.map(({ from, to }) => ({ from, to, role: "pick" }));
    } else if (survey) {
      sections = html(
        "p",
        { class: "notice" },
        say(Geometry.checkers(survey.men, survey.side).length ? "checkmate" : "stalemate"),
      );
    }
    replace(byId("tables"), sections);
    const onPlay = (play, still) => load(play.fenAfter, { move: { moved: [play.from, play.to], still } });
    mover.offer(
      scene,
      isArranging() ? { onSquare: (at) => setup.touch(at) } : { plays: survey?.plays, onPlay },
    );
    Tables.tell(telling, { head: Page.turn(Geometry.turn(fen)) });
    byId("undo").setAttribute("aria-disabled", !earlier.length);
    save();
  }

  function save() {
    const { orientation } = mover.board;
    Page.remember("calculator", { fen, earlier, orientation, arranging: isArranging(), leading: leading?.id });
  }

  function arrange(on) {
    byId("box").hidden = !on;
    byId("arrange").setAttribute("aria-pressed", on);
  }

  function complain({ fault, warnings = [] }) {
    byId("fen-message").textContent = (fault ? [fault] : warnings).map((key) => say(key)).join(" ");
    byId("fen").setAttribute("aria-invalid", Boolean(fault));
  }

  /** Put a position on the board. One that is not legal, as in the middle of setting up, is shown and not scored. */
  function load(next, { move, remember = true } = {}) {
    if (remember && fen && fen !== next) earlier.push(fen);
    const read = Fen.read(next);
    [fen, arrival] = [next, move];
    survey = read.fault ? undefined : new Terms.Survey(read.fen);
    byId("fen").value = fen;
    complain(read);
    setup.begin(fen);
    Page.setFragment(fen.replaceAll(" ", "_"));
    show();
  }

  /** What the reader typed replaces the board only if it is a position. */
  function paste(text) {
    const read = Fen.read(text);
    if (read.fen) {
      mover.board.orientation =
        Positions.find((position) => position.fen === read.fen)?.orientation ?? "white";
      load(read.fen);
    } else byId("fen").value = text;
    complain(read);
  }

  for (const formula of Book.formulas.filter(({ id }) => !formulas.some((each) => each.id === id))) {
    const needed = Book.formulas.filter(({ id }) => id === formula.id || id === formula.within);
    const terms = needed
      .flatMap(Ranking.lacking)
      .map((term) => Book.terms[term].title)
      .join(", ");
    byId("notices").append(html("p", { class: "notice" }, say("lacks", { formula: formula.symbol, terms })));
  }
  byId("tuning").hidden = !formulas.length;
  new Weights(formulas, show, (position) => paste(position.fen));

  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    paste(byId("fen").value);
  });
  // A whole position replaces what is in the box, wherever the cursor is. Anything less is an edit.
  byId("fen").addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    if (text.split(/\/|%2F/i).length < 8) return;
    event.preventDefault();
    paste(text);
  });
  byId("fen").addEventListener("input", ({ inputType, data, target }) => {
    // A phone's keyboard pastes by typing it all at once.
    if (data && Fen.read(data).fen) paste(data);
    else if (inputType === "insertFromPaste") paste(target.value);
  });
  byId("undo").addEventListener("click", () => earlier.length && load(earlier.pop(), { remember: false }));
  byId("start").addEventListener("click", () => paste(chessJs.DEFAULT_POSITION));
  byId("flip").addEventListener("click", () => {
    mover.flip();
    save();
  });
  byId("arrange").addEventListener("click", () => {
    arrange(!isArranging());
    show();
    Page.showBelow(mover.board.element, telling);
  });
  addEventListener("hashchange", () => Page.fragment().includes("/") && paste(Page.fragment()));

  const asked = Page.fragment();
  if (saved?.fen.replaceAll(" ", "_") === asked) {
    earlier.push(...saved.earlier);
    mover.board.orientation = saved.orientation;
    arrange(saved.arranging);
    load(saved.fen);
    return;
  }
  paste(
    Positions.find(({ exercise, tables }) => !exercise && tables.length)?.fen ?? chessJs.DEFAULT_POSITION,
  );
  if (asked.includes("/")) paste(asked);
  earlier.length = 0;
  byId("undo").setAttribute("aria-disabled", true);
  save();
})();
