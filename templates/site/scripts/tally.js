/* The running figures under the drills, and the buttons that download or erase the record. */
"use strict";

const Tally = (() => {
  const { html, byId, say, pawns, replace } = Page;
  const positions = Positions.filter(({ losses }) => losses);
  const looking = Book.formulas.find((formula) => formula.ranksQuadrants && !Ranking.lacking(formula).length);

  const methodName = ({ formula, shortlist }) =>
    say(`method_${shortlist}`, {
      formula: Book.formulas.find(({ id }) => id === formula)?.symbol ?? formula,
    });

  function figures(attempts) {
    const share = (list, holds) => `${Math.round((100 * list.filter(holds).length) / list.length)}%`;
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
    const looked = attempts.filter(({ quadrants }) => quadrants);
    const found = (choice) => share(looked, (attempt) => choice(attempt) === attempt.best_quadrant);
    return [
      html(
        "table",
        { class: "comparison" },
        html(
          "thead",
          {},
          html(
            "tr",
            {},
            heads.map((head) => html("th", { scope: "col" }, head)),
          ),
        ),
        html("tbody", {}, row("you", say("you"), attempts), rows),
      ),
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
    const { unseen, owed } = DrillRecord.standing(positions);
    const counted = DrillRecord.counted();
    replace(
      byId("figures"),
      html(
        "p",
        {},
        say("progress", {
          seen: positions.length - unseen.length,
          total: positions.length,
          owed: owed.length,
        }),
      ),
      counted.length > 0 && figures(counted),
      html(
        "p",
        { class: DrillRecord.isKept() ? "remarks" : "notice" },
        say(DrillRecord.isKept() ? "kept" : "not_kept"),
      ),
    );
    for (const action of byId("record").querySelectorAll("button"))
      action.disabled = !DrillRecord.attempts().length;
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
  });
  addEventListener("storage", show);

  return { positions, looking, methodName, show };
})();
