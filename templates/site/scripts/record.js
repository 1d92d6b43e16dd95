/* The reader's record of drills. It stays in the browser, and decides which position comes next. */
"use strict";

const DrillRecord = (() => {
  const FORMAT = 1;
  /** A move that loses more centipawns than this, the v3 paper's target, is a miss. */
  const TARGET = 30;
  /** Other positions seen before a missed one comes back. */
  const REST = 3;
  const KEY = `viveka:${Book.slug}:${Book.edition}:drills`;
  let unsaved;

  const sound = (attempt) =>
    typeof attempt?.fen === "string" && Number.isFinite(attempt.loss) && Array.isArray(attempt.methods);

  /** Read afresh each time, so that two open tabs add to one record. */
  function attempts() {
    const stored = Store.get(KEY);
    if (unsaved || !stored) return unsaved ?? [];
    try {
      const record = JSON.parse(stored);
      if (record.format === FORMAT && record.attempts.every(sound)) return record.attempts;
    } catch {
      // Handled below, like any other record that cannot be read.
    }
    Store.set(`${KEY}:unreadable`, stored);
    return [];
  }

  const whole = (list) => ({ format: FORMAT, book: Book.slug, edition: Book.edition, attempts: list });

  function save(list) {
    unsaved = Store.set(KEY, JSON.stringify(whole(list))) ? undefined : list;
  }

  const missed = (attempt) => attempt.loss > TARGET;

  /** Positions whose latest attempt was a miss, and those whose was not, each with the longest ago first. */
  function standing(positions) {
    const list = attempts();
    const latest = new Map(list.map((attempt, index) => [attempt.fen, index]));
    const seen = positions
      .filter(({ fen }) => latest.has(fen))
      .sort((a, b) => latest.get(a.fen) - latest.get(b.fen));
    const owed = seen.filter(({ fen }) => missed(list[latest.get(fen)]));
    return {
      unseen: positions.filter(({ fen }) => !latest.has(fen)),
      owed,
      due: owed.filter(({ fen }) => list.length - latest.get(fen) > REST),
      solved: seen.filter((position) => !owed.includes(position)),
    };
  }

  /** A missed position that has rested, else a new one, else a missed one, else the longest solved. */
  function next(positions, current) {
    const { due, unseen, owed, solved } = standing(positions);
    const after = unseen.indexOf(current) + 1;
    const queue = [...due, ...unseen.slice(after), ...unseen.slice(0, after), ...owed, ...solved];
    return queue.find((position) => position !== current) ?? current;
  }

  /** First attempts only: a second one measures memory. Positions with too few men are kept out. */
  function counted() {
    const seen = new Set();
    return attempts().filter((attempt) => !seen.has(attempt.fen) && seen.add(attempt.fen) && attempt.counted);
  }

  function csv() {
    const list = attempts();
    const keyOf = ({ formula, shortlist }) => `${formula}_${shortlist}`;
    const keys = [...new Set(list.flatMap(({ methods }) => methods.map(keyOf)))];
    const fields = ["time", "position", "fen", "seconds", "quadrant", "move", "loss", "best", "counted"];
    const row = (attempt) => [
      ...fields.map((field) => attempt[field]),
      ...keys.flatMap((key) => {
        const method = attempt.methods.find((each) => keyOf(each) === key);
        return [method?.picks.join(" "), method?.loss];
      }),
    ];
    // A spreadsheet would run text that starts like a formula.
    const cell = (value) =>
      typeof value === "string"
        ? `"${value.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`
        : (value ?? "");
    const head = [...fields, ...keys.flatMap((key) => [`${key}_move`, `${key}_loss`])];
    return `\ufeff${[head, ...list.map(row)].map((cells) => `${cells.map(cell).join(",")}\r\n`).join("")}`;
  }

  return {
    TARGET,
    attempts,
    missed,
    standing,
    next,
    counted,
    csv,
    add: (attempt) => save([...attempts(), attempt]),
    forget: () => save([]),
    isKept: () => !unsaved,
    json: () => `${JSON.stringify(whole(attempts()), null, 1)}\n`,
  };
})();
