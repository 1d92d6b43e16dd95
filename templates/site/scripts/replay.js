/* Moves in the text and cells in the tables show themselves on the nearest board. */
"use strict";

(() => {
  const NULL_MOVE = "0000";
  // A diagram inside a game plays on the game's board.
  const STUDY = ".study:not(.study .study)";
  const main = document.querySelector("main");
  const stages = new Map();
  const surveys = new Map();
  let active;

  const pliesIn = (scope) =>
    [...scope.querySelectorAll(".line .ply")].filter((ply) => !ply.closest("details:not([open])"));
  const pictureIn = (id) => Page.byId(id)?.querySelector("[data-view]");
  const isMain = (ply) => ply.parentElement.matches(".main");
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
    const stage = new Stage(element, (way) => step(stage, way));
    stage.scope = scope;
    stages.set(scope, stage);
  }

  function show(stage, scene, source) {
    if (active !== stage) active?.reset();
    active = stage;
    const board = pictureIn(source?.closest("[data-board]").dataset.board ?? "");
    stage.before = undefined;
    stage.show(scene, source, (stage.picture ?? board)?.dataset.orientation);
  }

  function showPly(ply, still = false) {
    const { uci, fen } = ply.dataset;
    const moved = uci === NULL_MOVE ? [] : [uci.slice(0, 2), uci.slice(2, 4)].map(Geometry.square);
    const label = ply.textContent;
    const number = /\d\./.test(label) ? "" : fen.split(" ")[5] + (Geometry.turn(fen) === "w" ? "." : "...");
    show(stageFor(ply), { fen: fenAfter(ply), moved, still, head: number + label }, ply);
    for (const each of ply.parentElement.querySelectorAll(".ply")) each.tabIndex = each === ply ? 0 : -1;
  }

  /** A line may be broken by comments and variations; it goes on at a move from the position reached. */
  function following(ply, plies) {
    if (ply.nextElementSibling?.matches(".ply")) return ply.nextElementSibling;
    const reached = keyOf(fenAfter(ply));
    const later = plies.slice(plies.indexOf(ply) + 1).filter((each) => keyOf(each.dataset.fen) === reached);
    return isMain(ply) ? (later.find(isMain) ?? later[0]) : later.find((each) => !isMain(each));
  }

  function preceding(ply, plies) {
    const start = keyOf(ply.dataset.fen);
    const earlier = plies.slice(0, plies.indexOf(ply)).reverse();
    const byOtherSide = earlier.filter(
      (each) => Geometry.turn(each.dataset.fen) !== Geometry.turn(ply.dataset.fen),
    );
    const leadsHere = (each) => keyOf(fenAfter(each)) === start;
    return (isMain(ply) && byOtherSide.filter(isMain).find(leadsHere)) || byOtherSide.find(leadsHere);
  }

  function opening(stage, plies) {
    const start = stage.picture && keyOf(stage.picture.dataset.fen);
    const first = plies.filter((ply) => keyOf(ply.dataset.fen) === start);
    return first.find(isMain) ?? first[0];
  }

  function step(stage, way) {
    const plies = pliesIn(stage.scope).filter((ply) => stageFor(ply) === stage);
    const current = stage.source?.matches(".ply") ? stage.source : undefined;
    const next = current
      ? (way > 0 ? following : preceding)(current, plies)
      : way > 0 && (stage.before ?? opening(stage, plies));
    if (next) {
      showPly(next, way < 0);
      if (document.activeElement.matches(".ply")) next.focus();
    } else if (way < 0 && current) {
      stage.show({ fen: current.dataset.fen });
      stage.before = current;
    } else if (way < 0 && !stage.before) stage.reset();
  }

  function inView(stage) {
    const { top, bottom } = stage.element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  for (const study of main.querySelectorAll(STUDY)) raise(study, study.querySelector(".stage"));

  for (const ply of main.querySelectorAll(".line .ply")) {
    // A move inside a link belongs to the link.
    if (ply.closest("a")) continue;
    ply.setAttribute("role", "button");
    ply.tabIndex = ply.previousElementSibling ? -1 : 0;
  }

  for (const table of main.querySelectorAll(".score-table")) {
    Tables.enliven(table, (cell) => {
      const survey = surveyOf(pictureIn(table.dataset.board).dataset.fen);
      show(stageFor(table), Tables.sceneOf(cell, survey, Book.formulas), cell);
    });
  }

  for (const solution of main.querySelectorAll(".solution")) {
    solution.addEventListener("toggle", () => stageFor(solution).reset());
  }

  main.addEventListener("click", ({ target }) => {
    const ply = target.closest(".ply[role]");
    if (ply) showPly(ply);
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const ply = target.closest(".ply[role]");
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const near = target.closest(".stage:not(.dock)") ? stageFor(target) : active?.board && active;
    if (key === "Escape") active?.reset();
    else if (
      ply &&
      (["Enter", " "].includes(key) || (way && ![active?.source, active?.before].includes(ply)))
    )
      showPly(ply);
    else if (way && near && (ply || inView(near))) step(near, way);
    else return;
    event.preventDefault();
  });
})();
