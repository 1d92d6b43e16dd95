/* The running figures under the drills, and the controls that download, load or erase the record. */
"use strict";

const Tally = (() => {
  const { html, byId, say, pawns, replace } = Page;
  const looking = Book.formulas.find((formula) => formula.ranksQuadrants && !Ranking.lacking(formula).length);

  const methodName = ({ formula, shortlist }) =>
    say(`method_${shortlist}`, {
      formula: Book.formulas.find(({ id }) => id === formula)?.symbol ?? formula,
    });

  const share = (list, holds) => `${Math.round((100 * list.filter(holds).length) / list.length)}%`;

  /** The reader beside the method. */
  function table(attempts) {
    const row = (key, name, list) =>
      html(
        "tr",
        { "data-row": key },
        html("th", { scope: "row" }, name),
        html("td", { class: "loss" }, pawns(Terms.sum(list.map(({ loss }) => loss)) / list.length)),
        html(
          "td",
          { class: "loss" },
          share(list, (each) => !DrillRecord.missed(each)),
        ),
      );
    const all = attempts.flatMap(({ methods }) => methods);
    const names = [...new Set(all.map(methodName))];
    const rows = names
      .map((name) => all.filter((method) => methodName(method) === name))
      .map((list) => row(list[0].shortlist, methodName(list[0]), list));
    const heads = [say("chooser"), say("mean_loss"), say("within", { loss: pawns(DrillRecord.TARGET) })];
    const head = html(
      "tr",
      {},
      heads.map((text) => html("th", { scope: "col" }, text)),
    );
    return html(
      "table",
      { class: "comparison figures-only" },
      html("thead", {}, head),
      html("tbody", {}, row("you", say("you"), attempts), rows),
    );
  }

  function chart(attempts) {
    const rule = (key) => {
      const own = attempts.map(({ methods }) => methods.find(({ shortlist }) => shortlist === key));
      const latest = own.findLast(Boolean);
      return latest ? { key, name: methodName(latest), losses: own.map((method) => method?.loss) } : [];
    };
    const you = { key: "you", name: say("you"), losses: attempts.map(({ loss }) => loss) };
    return LossChart.draw(
      [you, ...["strong", "none", "book"].flatMap(rule)],
      attempts.map(({ time }) => time),
    );
  }

  function figures(attempts) {
    const looked = attempts.filter(({ quadrants }) => quadrants);
    const found = (choice) => share(looked, (attempt) => choice(attempt) === attempt.best_quadrant);
    const named = attempts.filter(({ candidates }) => Array.isArray(candidates));
    const held = share(named, ({ candidates, best }) => candidates.includes(best));
    return [
      table(attempts),
      attempts.length > 1 && chart(attempts),
      named.length > 0 && html("p", {}, say("candidate_record", { share: held })),
      looking &&
        looked.length > 0 &&
        html(
          "p",
          {},
          say("quadrant_record", {
            yours: found(({ quadrant }) => quadrant),
            formula: looking.symbol,
            theirs: found(({ top }) => top[0]),
          }),
        ),
      html("p", { class: "remarks" }, say("first_attempts", { count: attempts.length })),
    ];
  }

  function show() {
    const returning = DrillRecord.returning();
    const owed = returning.filter(({ solved }) => !solved);
    const counted = DrillRecord.counted();
    replace(
      byId("figures"),
      html(
        "p",
        {},
        say("progress", {
          seen: new Set(DrillRecord.attempts().map(({ fen }) => fen)).size,
          total: Pool.own.length + Pool.size,
          owed: owed.length,
        }),
        returning.length > owed.length && ` ${say("to_review", { count: returning.length - owed.length })}`,
      ),
      counted.length > 0 && figures(counted),
      html(
        "p",
        { class: DrillRecord.isKept() ? "remarks" : "notice" },
        say(DrillRecord.isKept() ? "kept" : "not_kept"),
      ),
    );
    for (const id of ["csv", "json", "forget"]) byId(id).disabled = !DrillRecord.attempts().length;
    rating.value = DrillRecord.setting("rating");
  }

  function download(ending, type, text) {
    const href = URL.createObjectURL(new Blob([text], { type }));
    html("a", { href, download: `${Book.slug}-${Book.edition}-drills.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  byId("csv").addEventListener("click", () => download("csv", "text/csv", DrillRecord.csv()));
  byId("json").addEventListener("click", () => download("json", "application/json", DrillRecord.json()));
  byId("forget").addEventListener("click", () => {
    if (confirm(say("forget_sure"))) DrillRecord.forget();
    show();
    dispatchEvent(new Event("recordchange"));
  });

  const loaded = html("p", { id: "loaded", role: "status" });
  async function load({ target }) {
    const [file] = target.files;
    if (!file) return;
    loaded.textContent = say(...DrillRecord.merge(file.size < 50e6 ? await file.text() : ""));
    target.value = "";
    show();
    dispatchEvent(new Event("recordchange"));
  }
  const file = html("input", { type: "file", id: "record-file", accept: ".json,application/json", hidden: "hidden", change: load });
  byId("json").after(
    Page.button(say("load_record"), () => file.click()),
    file,
  );
  byId("json").parentElement.after(loaded);

  const rate = () => {
    rating.setAttribute("aria-invalid", !rating.validity.valid);
    DrillRecord.setSetting("rating", rating.validity.valid ? rating.value : "");
  };
  const rating = html("input", { type: "number", id: "rating", min: 100, max: 3500, input: rate });
  byId("figures").after(html("p", { class: "rating" }, html("label", {}, say("rating"), " ", rating)));

  return { looking, methodName, table, show };
})();
