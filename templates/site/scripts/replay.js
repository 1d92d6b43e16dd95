/* Moves in the text and cells in the tables show themselves on the nearest board. */
"use strict";

(() => {
  const NULL_MOVE = "0000";
  // A diagram inside a game plays on the game's board.
  const STUDY = ".study:not(.study .study)";
  const SOURCES = ".line .ply, .score-table :is(th, td)";
  const main = document.querySelector("main");
  const stages = new Map();
  const surveys = new Map();
  let active;

  const pliesIn = (scope) =>
    [...scope.querySelectorAll(".line .ply")].filter((ply) => !ply.closest("details:not([open])"));
  const pictureIn = (id) => Page.byId(id)?.querySelector("[data-view]");
  const isMain = (ply) => ply.parentElement.matches(".main");
  // In a game, the main line and each variation have a number. A move in a comment or caption has none.
  const branchOf = (ply) => ply.parentElement.dataset.branch;
  // The clock and the en passant square are left out, since writers of FEN differ on them.
  const keyOf = (fen) => [0, 1, 5].map((field) => fen.split(" ")[field]).join(" ");

  function fenAfter(ply) {
    const { fen, uci } = ply.dataset;
    const game = new chessJs.Chess(fen, { skipValidation: true });
    game.move(uci === NULL_MOVE ? null : { from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });
    return game.fen();
  }

  function surveyOf(fen) {
    if (!surveys.has(fen)) surveys.set(fen, new Terms.Survey(fen));
    return surveys.get(fen);
  }

  /** The board beside the text, or else the dock. */
  function stageFor(element) {
    const study = element.closest(STUDY) ?? main;
    if (!stages.has(study)) {
      const dock = Page.html(
        "aside",
        { class: "stage dock", "aria-label": Page.say("board") },
        Page.html("div", { class: "plate" }),
      );
      main.after(dock);
      raise(main, dock);
    }
    return stages.get(study);
  }

  function raise(scope, element) {
    const stage = new Stage(
      element,
      (way) => step(stage, way),
      () => changed(stage),
    );
    stage.scope = scope;
    stages.set(scope, stage);
  }

  /** One board is alive at a time, and it comes back after a reload. */
  function changed(stage) {
    const last = active;
    if (stage.board) active = stage;
    else if (stage === active) active = undefined;
    if (last && last !== stage && stage.board) last.reset();
    const { scope, source, board } = active ?? {};
    const shown = active && {
      scope: [...stages.keys()].indexOf(scope),
      source: [...scope.querySelectorAll(SOURCES)].indexOf(source),
      text: source?.textContent,
      orientation: board.orientation,
    };
    Page.remember("shown", shown);
  }

  function restore({ scope, source, text, orientation }) {
    const within = [...stages.keys()][scope] ?? main;
    const element = within.querySelectorAll(SOURCES)[source];
    // The page may have been rebuilt since.
    if (element?.textContent !== text || !(element || stages.has(within))) return;
    if (element) (element.matches(".ply") ? showPly : showCell)(element, { scroll: false });
    const stage = element ? stageFor(element) : stages.get(within);
    if ((stage.board ?? stage.picture?.dataset)?.orientation !== orientation) stage.flip();
  }

  function show(scene, source, scroll, wasAt = source.getBoundingClientRect().top) {
    const stage = stageFor(source);
    const board = pictureIn(source.closest("[data-board]").dataset.board);
    stage.before = undefined;
    stage.show(scene, source, (stage.picture ?? board)?.dataset.orientation);
    if (scroll) Page.showTogether(stage.element, source, wasAt);
  }

  /** The position with what the author drew on it: on the diagram that follows its move, or else on the move. */
  function drawnOn(fen, ply) {
    const same = [...stageFor(ply).scope.querySelectorAll("[data-view][data-shapes]")].filter(
      (picture) => keyOf(picture.dataset.fen) === keyOf(fen) && picture.checkVisibility(),
    );
    const follows = (picture) => ply.compareDocumentPosition(picture) & Node.DOCUMENT_POSITION_FOLLOWING;
    const own = ply.closest("figure")?.querySelector("[data-view]");
    const onMove = ply.dataset.shapes && fen !== ply.dataset.fen ? ply : undefined;
    const picture = same.includes(own) ? own : (same.find(follows) ?? onMove ?? same.at(-1));
    return { ...(picture && Stage.sceneOf(picture)), fen };
  }

  function showPly(ply, { still = false, scroll = true, wasAt } = {}) {
    const { uci, fen } = ply.dataset;
    const moved = uci === NULL_MOVE ? [] : [uci.slice(0, 2), uci.slice(2, 4)].map(Geometry.square);
    const number = fen.split(" ")[5] + (Geometry.turn(fen) === "w" ? "." : "...");
    const label = ply.textContent;
    const head = /\d\./.test(label) ? label : number + label.replace(/\.\.\.|…/, "");
    show({ ...drawnOn(fenAfter(ply), ply), moved, still, head }, ply, scroll, wasAt);
    for (const each of ply.parentElement.querySelectorAll(".ply")) each.tabIndex = each === ply ? 0 : -1;
  }

  function showCell(cell, { scroll = true } = {}) {
    const survey = surveyOf(pictureIn(cell.closest("table").dataset.board).dataset.fen);
    show(Tables.sceneOf(cell, survey, Book.formulas), cell, scroll);
  }

  /** A move in a diagram's caption stands for the same move in the game. */
  function inLine(ply, plies) {
    const same = (each) =>
      branchOf(each) && each.dataset.uci === ply.dataset.uci && each.dataset.fen === ply.dataset.fen;
    return (ply.closest("figcaption") && plies.slice(0, plies.indexOf(ply)).findLast(same)) || ply;
  }

  /** A line may be broken by comments and variations; it goes on at a move from the position reached. */
  function following(ply, plies) {
    if (ply.nextElementSibling?.matches(".ply")) return ply.nextElementSibling;
    const reached = keyOf(fenAfter(ply));
    const later = plies
      .slice(plies.indexOf(ply) + 1)
      .filter((each) => keyOf(each.dataset.fen) === reached && !each.closest("figcaption"));
    if (branchOf(ply)) return later.find((each) => branchOf(each) === branchOf(ply));
    if (isMain(ply)) return later.find(isMain) ?? later[0];
    return later.find((each) => !isMain(each) && !branchOf(each));
  }

  function preceding(ply, plies) {
    const start = keyOf(ply.dataset.fen);
    const earlier = plies.slice(0, plies.indexOf(ply)).reverse();
    const byOtherSide = earlier.filter(
      (each) => Geometry.turn(each.dataset.fen) !== Geometry.turn(ply.dataset.fen) && !each.closest("figcaption"),
    );
    const leadsHere = (each) => keyOf(fenAfter(each)) === start;
    const alike = (each) => (branchOf(ply) ? branchOf(each) === branchOf(ply) : isMain(ply) && isMain(each));
    const inGame = (each) => branchOf(ply) && branchOf(each);
    for (const among of [alike, inGame, Boolean]) {
      const found = byOtherSide.filter(among).find(leadsHere);
      if (found) return found;
    }
  }

  /** The move from the diagram, or from a table's board. A game that has been scrolled starts where it is read. */
  function opening(stage, plies) {
    const table = stage.source?.closest("table");
    const picture = table ? pictureIn(table.dataset.board) : stage.picture;
    const first = plies.filter((ply) => picture && keyOf(ply.dataset.fen) === keyOf(picture.dataset.fen));
    const found = first.find(isMain) ?? first[0];
    const top = (ply) => ply.getBoundingClientRect().top;
    if (table || !found || !branchOf(found) || top(found) >= 0) return found;
    return plies.find((ply) => isMain(ply) && top(ply) >= 0) ?? found;
  }

  function step(stage, way) {
    const plies = pliesIn(stage.scope).filter((ply) => stageFor(ply) === stage);
    const current = stage.source?.matches(".ply") ? inLine(stage.source, plies) : undefined;
    const next = current
      ? (way > 0 ? following : preceding)(current, plies)
      : way > 0 && (stage.before ?? opening(stage, plies));
    if (next) {
      // A move at the foot of the screen is brought well up, since its comment follows it.
      const low = next.getBoundingClientRect().bottom > innerHeight - 60;
      showPly(next, { still: way < 0, wasAt: low ? innerHeight / 3 : undefined });
      if (document.activeElement.matches(".ply")) next.focus({ preventScroll: true });
    } else if (way < 0 && current) {
      stage.show(drawnOn(current.dataset.fen, current));
      stage.before = current;
    } else if (way < 0 && !stage.before) stage.reset();
  }

  function heightInView(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  }

  /** The board that the arrow keys mean: the live one, else that of the link followed, else the most in view. */
  function nearest() {
    if (active && heightInView(active.element)) return active;
    const seen = [...stages.keys()].filter((study) => study !== main && heightInView(study));
    const most = seen.sort((a, b) => heightInView(b) - heightInView(a))[0];
    return stages.get(seen.find((study) => study.matches(":target")) ?? most);
  }

  for (const study of main.querySelectorAll(STUDY)) raise(study, study.querySelector(".stage"));

  for (const ply of main.querySelectorAll(".line .ply")) {
    // A move inside a link belongs to the link.
    if (ply.closest("a")) continue;
    ply.setAttribute("role", "button");
    ply.tabIndex = ply.previousElementSibling ? -1 : 0;
  }

  for (const table of main.querySelectorAll(".score-table")) Tables.enliven(table, showCell);

  // A solution that was reopened by a reload is not news to its board.
  for (const solution of main.querySelectorAll(".solution")) {
    let wasOpen = solution.open;
    solution.addEventListener("toggle", () => {
      if (solution.open !== wasOpen) stageFor(solution).reset();
      wasOpen = solution.open;
    });
  }

  main.addEventListener("click", ({ target }) => {
    const ply = target.closest(".ply[role]");
    if (ply) showPly(ply);
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.matches("input, select, textarea, .scrolls")) return;
    const ply = target.closest(".ply[role]");
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const near = way && (ply || target.closest(".stage:not(.dock)") ? stageFor(target) : nearest());
    if (key === "Escape") active?.reset();
    else if (
      ply &&
      (["Enter", " "].includes(key) || (way && ![active?.source, active?.before].includes(ply)))
    )
      showPly(ply);
    else if (near && !near.scope.matches(".rehearsing, .solvable:not(:has(.solution[open]))")) step(near, way);
    else return;
    event.preventDefault();
  });

  let rehearsal;
  async function rehearse(game, side, place) {
    const [tree] = await Promise.all([Page.data(`games/${game.id}`), Page.load("mover", "quiz", "rehearse")]);
    if (rehearsal?.section.matches(".rehearsing")) rehearsal.stop();
    active?.reset();
    rehearsal = new Rehearsal(game, side, tree, place);
    if (place) return;
    game.scrollIntoView();
    rehearsal.quiz.mover.grid.querySelector("[tabindex='0']").focus({ preventScroll: true });
  }

  for (const button of main.querySelectorAll("[data-rehearse]"))
    button.addEventListener("click", () => rehearse(button.closest(STUDY), button.dataset.rehearse));

  if (main.querySelector("[data-solving]")) Page.load("mover", "quiz", "solve");
  const begun = Page.recall("rehearsal");
  if (Page.byId(begun?.game)) rehearse(Page.byId(begun.game), begun.side, begun);
  // An old link to a closed solution means its exercise.
  if (!history.state) main.querySelector(".solution:target")?.closest(STUDY).scrollIntoView();
  if (Page.recall("shown")) restore(Page.recall("shown"));
})();
