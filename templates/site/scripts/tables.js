/* A score table as a grid: one stop for Tab, arrow keys between cells, and each cell shown on the board. */
"use strict";

const Tables = (() => {
  const WAYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

  const rowsOf = (table) => [...table.rows].filter((row) => !row.matches(".scan-row"));

  /** What a cell shows. Calculator and book mark their tables up alike, and differ only in `formulas`. */
  function sceneOf(cell, survey, formulas) {
    const [row, table] = [cell.parentElement, cell.closest("table")];
    const head = table.rows[0].cells[cell.cellIndex];
    const { term } = cell.dataset;
    if (cell === head) {
      const ofTerm = Book.terms[term] ?? { title: head.title };
      const safe = () => Page.say("why_safety", { term: ofTerm.title, description: ofTerm.description });
      const about = cell.matches(".safety") ? { title: head.title, description: safe() } : ofTerm;
      return {
        fen: survey.fen,
        head: [head.textContent, about.title].filter(Boolean).join(": "),
        text: about.description,
      };
    }
    const { quadrant } = row.dataset;
    const subject = quadrant ? survey.quadrant(quadrant) : survey.play(row.querySelector(".ply").dataset.uci);
    const formula =
      cell.matches(".total, .beside") && formulas.find(({ symbol }) => symbol === head.textContent);
    if (formula) {
      const scored = formula.ranksQuadrants && !quadrant ? survey.quadrant(subject.quadrant) : subject;
      return Explain.total(scored, formula, cell.textContent);
    }
    if (cell.matches(".safety")) return Explain.safety(subject, head.textContent, term, cell.textContent);
    if (cell.matches(".quadrant") && !quadrant) return Explain.landing(subject);
    if (cell.matches(".loss") && !quadrant) {
      const best = survey.play(table.querySelector(".engine .ply")?.dataset.uci);
      return Explain.loss(subject, head.textContent, best, cell.textContent);
    }
    const own = formulas.find(({ id }) => id === table.dataset.formula);
    if (own?.scan.length && !quadrant && (!cell.cellIndex || cell.matches(".scan"))) {
      const patterns = cell.cellIndex ? cell : row.nextElementSibling?.querySelector(".scan-row .scan");
      const printed = patterns?.textContent.replace(/^.*: /, "").trim();
      if (printed) return Explain.scan(subject, Page.say("head_scan"), own, printed);
    }
    if (term) return Explain.term(subject, head.textContent, term, cell.textContent);
    const text = cell.cellIndex ? `${head.title || head.textContent}: ${cell.textContent || "–"}` : "";
    return { ...Explain.subject(subject), text };
  }

  /** `show` is called with each cell that the reader turns to. */
  function enliven(table, show) {
    const rows = rowsOf(table);
    const cells = rows.flatMap((row) => [...row.cells]);
    const turnTo = (cell) => {
      for (const each of cells) each.tabIndex = each === cell ? 0 : -1;
      cell.focus({ preventScroll: true });
      cell.scrollIntoView({ block: "nearest", inline: "nearest" });
      show(cell);
    };
    table.setAttribute("role", "grid");
    for (const cell of cells) cell.tabIndex = cell === (rows[1] ?? rows[0]).cells[0] ? 0 : -1;
    table.addEventListener("click", ({ target }) => {
      const cell = target.closest("th, td");
      if (cell) turnTo(cells.includes(cell) ? cell : cell.parentElement.previousElementSibling.cells[0]);
    });
    table.addEventListener("keydown", (event) => {
      const [down, across] = WAYS[event.key] ?? [0, 0];
      if (event.altKey || event.metaKey || !(down || across || ["Enter", " "].includes(event.key))) return;
      event.preventDefault();
      const next =
        rows[rows.indexOf(event.target.parentElement) + down]?.cells[event.target.cellIndex + across];
      if (next) turnTo(next);
    });
  }

  /** Mark the one move or cell that the board is showing, or none. */
  function point(element) {
    for (const other of document.querySelectorAll("[aria-current=step]")) other.removeAttribute("aria-current");
    element?.setAttribute("aria-current", "step");
  }

  /** Put a scene's words under the board. */
  const tell = (element, { head, text }) =>
    Page.replace(element, head && Page.html("b", {}, head), " ", text);

  /** The marks after a move, so that a pick is never told by its colour alone. */
  const signs = ({ pick, engine, bar }) =>
    [
      ["●", "page_pick", pick],
      ["☆", "page_engine", engine],
      ["†", "page_barred", bar],
    ]
      .filter(([, , shown]) => shown)
      .map(([sign, key]) => [
        "\u202f",
        Page.html(
          "span",
          { class: "sign", role: "img", title: Page.say(key), "aria-label": Page.say(key) },
          sign,
        ),
      ]);

  /** A table as the book sets it. A column is {head, role, title, term, cell}, and `cell` is given each row. */
  function build(subjectHead, columns, rows) {
    const { html } = Page;
    const heads = columns.map(({ head, role, title, term }) =>
      html("th", { scope: "col", class: role, title, "data-term": term }, head),
    );
    const line = (row) => {
      const { uci, san, name } = row.subject;
      const state = [row.pick && "pick", row.engine && "engine", row.bar && "barred"]
        .filter(Boolean)
        .join(" ");
      return html(
        "tr",
        { class: state, "data-quadrant": name },
        html(
          "th",
          { scope: "row" },
          name ?? html("span", { class: "ply", "data-uci": uci }, Page.spell(san)),
          signs(row),
        ),
        columns.map(({ role, term, cell }) => html("td", { class: role, "data-term": term }, cell(row))),
      );
    };
    const head = html(
      "thead",
      {},
      html("tr", {}, html("th", { scope: "col", class: "subject" }, subjectHead), heads),
    );
    return html("table", { class: "score-table" }, head, html("tbody", {}, rows.map(line)));
  }

  return { build, enliven, sceneOf, point, tell };
})();
