/* Sliders for the weights, and the list of the book's picks that they change. */
"use strict";

class Weights {
  static #LARGEST = 1e6;
  #surveys = new Map();
  #printed = new Map();
  #sliders = [];
  #run = 0;

  /** `formulas` are changed in place. `onChoose` is given a position that the reader picks from the list. */
  constructor(formulas, onChange, onChoose) {
    Object.assign(this, { formulas, onChange, onChoose });
    const { html, byId } = Page;
    const group = (formula) =>
      html(
        "fieldset",
        {},
        html("legend", {}, html("var", {}, formula.symbol), " ", formula.name),
        formula.summands.map((summand) => this.#slider(formula, summand)),
      );
    byId("weights").append(...formulas.map(group));
    byId("tuning")
      .querySelector("summary")
      .append(html("span", { id: "altered" }));
    this.#note();
    // Weights that a reload has brought back get their list when it can be seen.
    byId("tuning").addEventListener("toggle", () => this.#altered().length && this.#changed());
    byId("restore").addEventListener("click", () => {
      for (const restore of this.#sliders) restore();
      this.#changed();
    });
  }

  /** Each weight that is not the book's, as [name, weight, how it is written]. */
  #altered() {
    return this.formulas.flatMap(({ id, symbol, summands }) => {
      const printed = Book.formulas.find((formula) => formula.id === id).summands;
      return summands
        .filter(({ weight }, index) => weight !== printed[index].weight)
        .map(({ letter, constant, weight }) => [`${id}.${letter}`, weight, `${symbol}: ${constant || letter} = ${Page.figure(weight)}`]);
    });
  }

  #note() {
    const weights = this.#altered()
      .map(([, , written]) => written)
      .join("; ");
    Page.byId("altered").textContent = weights && Page.say("altered", { weights });
  }

  #slider(formula, summand) {
    const { html } = Page;
    const printed = summand.weight;
    const reach = Math.max(2, 3 * Math.ceil(Math.abs(printed)));
    const name = `${Book.terms[summand.term].title} (${[summand.letter, summand.constant].filter(Boolean).join(", ")})`;
    const label = `${formula.symbol}: ${name}`;
    const set = (weight, typed) => {
      summand.weight = weight;
      for (const each of inputs) if (each !== typed) each.value = weight;
      row.classList.toggle("altered", weight !== printed);
    };
    const input = ({ target }) => {
      const usable = Math.abs(target.valueAsNumber) <= Weights.#LARGEST;
      target.setAttribute("aria-invalid", !usable);
      if (!usable) return;
      set(target.valueAsNumber, target);
      this.#changed();
    };
    const change = ({ target }) => {
      set(summand.weight);
      target.removeAttribute("aria-invalid");
    };
    const [min, max] = printed < 0 ? [-reach, 0] : [0, reach];
    const inputs = [
      html("input", { type: "range", min, max, step: reach > 6 ? 0.5 : 0.05, "aria-label": label, autocomplete: "off", input }),
      html("input", { type: "number", step: "any", "aria-label": label, autocomplete: "off", input, change }),
    ];
    const row = html(
      "div",
      { class: "weight", "data-weight": `${formula.id}.${summand.letter}` },
      html("span", {}, name),
      inputs,
    );
    this.#sliders.push(() => set(printed));
    set(Page.recall("weights")?.find(([name]) => name === row.dataset.weight)?.[1] ?? printed);
    return row;
  }

  #survey(position) {
    if (!this.#surveys.has(position)) this.#surveys.set(position, new Terms.Survey(position.fen));
    return this.#surveys.get(position);
  }

  /** Each of the position's tables that the browser can work out again, with its picks under `formulas`. */
  #picks(position, formulas) {
    return position.tables
      .filter((table) => this.formulas.some(({ id }) => id === table.formula))
      .map((table) => formulas.find(({ id }) => id === table.formula))
      .map((formula) => {
        const picks = Ranking.bookPicks(formula, formulas, this.#survey(position), position);
        const names = picks.map((pick) => pick.san ?? pick);
        const scored = !formula.ranksQuadrants && position.losses && picks.length;
        return { formula, names, loss: scored ? Ranking.meanLoss(picks, position.losses) : undefined };
      });
  }

  async #changed() {
    const run = ++this.#run;
    this.#note();
    Page.remember("weights", this.#altered());
    this.onChange();
    const pairs = [];
    let rested = performance.now();
    for (const position of [...Positions, ...Diagrams]) {
      if (!this.#printed.has(position)) this.#printed.set(position, this.#picks(position, Book.formulas));
      const now = this.#picks(position, this.formulas);
      pairs.push(
        ...this.#printed.get(position).map((before, index) => ({ position, before, after: now[index] })),
      );
      // The first pass counts every term in the book, and must not freeze the slider.
      if (performance.now() - rested > 20) {
        await new Promise((resume) => setTimeout(resume));
        if (run !== this.#run) return;
        rested = performance.now();
      }
    }
    this.#list(pairs);
  }

  #list(pairs) {
    const { html, byId, say, pawns, moves } = Page;
    const same = ({ before, after }) =>
      String(before.names) === String(after.names);
    const changed = pairs.filter((pair) => !same(pair));
    const scored = pairs.filter(({ before, after }) => before.loss !== undefined && after.loss !== undefined);
    const means = this.formulas.map(({ id, symbol }) => {
      const own = scored.filter(({ before }) => before.formula.id === id);
      const mean = (when) => pawns(Terms.sum(own.map((pair) => pair[when].loss)) / own.length);
      return own.length && changed.length
        ? say("mean_change", { formula: symbol, before: mean("before"), after: mean("after") })
        : "";
    });
    const count = say("picks_changed", { count: changed.length, total: pairs.length });
    byId("changed").textContent = pairs.length ? [count, say("picks_among"), ...means].join(" ").trim() : "";

    const spelt = ({ formula, names, loss }) =>
      (formula.ranksQuadrants ? names.join(", ") : moves(names)) +
      (loss === undefined ? "" : ` (${pawns(loss)})`);
    const item = ({ position, before, after }) =>
      html(
        "li",
        { "data-position": position.id, "data-formula": before.formula.id },
        Page.button(position.label, () => this.onChoose(position), { class: "plain", title: position.title }),
        html(
          "span",
          {},
          html("var", {}, before.formula.symbol),
          `: ${spelt(before)} → `,
          html("b", {}, spelt(after)),
        ),
      );
    const list = (exercise) => changed.filter(({ position }) => position.exercise === exercise).map(item);
    const [worked, exercises] = [list(false), list(true)];
    const open = byId("changes").querySelector("details")?.open ?? false;
    Page.replace(
      byId("changes"),
      worked.length > 0 && html("ul", { class: "changes" }, worked),
      exercises.length > 0 &&
        html(
          "details",
          { open },
          html("summary", {}, say("changed_exercises", { count: exercises.length })),
          html("ul", { class: "changes" }, exercises),
        ),
    );
  }
}
