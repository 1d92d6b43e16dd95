/* The reader's record of drills. It stays in the browser, and says when a missed position is due again. */
"use strict";

const DrillRecord = (() => {
  const FORMAT = 1;
  /** A move that loses more centipawns than this, the v3 paper's target, is a miss. */
  const TARGET = 30;
  /** Other positions seen before a missed one comes back. */
  const REST = 3;
  /** The days until it comes back, each time that it has been solved when due. */
  const INTERVALS = [1, 3, 7, 21];
  const HOUR = 3_600_000;
  const KEY = `viveka:${Book.slug}:${Book.edition}:drills`;
  const SHORTLISTS = ["strong", "none", "book", "own"];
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

  /** A day counts 20 hours at its end, so that yesterday evening's position is due this afternoon. */
  const isDue = ({ solved, index, time }, count, now) =>
    solved ? now - time >= (24 * INTERVALS[solved - 1] - 4) * HOUR : count - index > REST || now - time >= HOUR;

  /** The positions that were missed and are not yet learnt, as their latest attempts, the longest ago first.
      Solving one before it is due proves little, and changes nothing. */
  function returning(now = Date.now()) {
    const list = attempts();
    const waiting = new Map();
    for (const [index, attempt] of list.entries()) {
      const [before, time] = [waiting.get(attempt.fen), Date.parse(attempt.time)];
      if (!missed(attempt) && !(before && isDue(before, index, time))) continue;
      const solved = missed(attempt) ? 0 : before.solved + 1;
      waiting.delete(attempt.fen);
      if (solved <= INTERVALS.length) waiting.set(attempt.fen, { attempt, solved, index, time });
    }
    return [...waiting.values()].map((each) => ({ ...each, due: isDue(each, list.length, now) }));
  }

  /** Add a downloaded record to this one. Returns the key of the words that say how it went, and their values. */
  function merge(text) {
    let record;
    try {
      record = JSON.parse(text);
    } catch {
      return ["record_bad"];
    }
    if (record?.format > FORMAT) return ["record_newer"];
    const usable = (attempt) =>
      sound(attempt) &&
      [attempt.position, attempt.time].every((value) => typeof value === "string") &&
      Number.isFinite(Date.parse(attempt.time)) &&
      (!attempt.quadrants || Array.isArray(attempt.top)) &&
      attempt.methods.every(
        (method) => SHORTLISTS.includes(method?.shortlist) && Array.isArray(method.picks) && Number.isFinite(method.loss),
      );
    if (record?.format !== FORMAT || !Array.isArray(record.attempts) || !record.attempts.every(usable)) return ["record_bad"];
    if (record.book !== Book.slug || record.edition !== Book.edition)
      return ["record_other", { book: record.book, edition: record.edition }];
    const own = attempts();
    const all = new Map([...record.attempts, ...own].map((attempt) => [`${attempt.time} ${attempt.fen}`, attempt]));
    save([...all.values()].sort((a, b) => Date.parse(a.time) - Date.parse(b.time)));
    const rating = record.attempts.findLast((attempt) => Number.isInteger(attempt.rating))?.rating;
    if (rating && !setting("rating")) setSetting("rating", rating);
    return ["record_loaded", { count: Math.max(0, all.size - own.length) }];
  }

  /** The reader's rating, choice of positions, and whether to ask for candidates. */
  const settings = new Map();
  const setting = (name) => settings.get(name) ?? Store.get(`${KEY}:${name}`) ?? "";
  function setSetting(name, value) {
    settings.set(name, String(value));
    Store.set(`${KEY}:${name}`, value);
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
      attempt.rating,
      attempt.candidates?.join?.(" "),
    ];
    // A spreadsheet would run text that starts like a formula.
    const cell = (value) =>
      typeof value === "string"
        ? `"${value.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`
        : (value ?? "");
    const head = [...fields, ...keys.flatMap((key) => [`${key}_move`, `${key}_loss`]), "rating", "candidates"];
    return `\ufeff${[head, ...list.map(row)].map((cells) => `${cells.map(cell).join(",")}\r\n`).join("")}`;
  }

  return {
    TARGET,
    attempts,
    missed,
    returning,
    merge,
    setting,
    setSetting,
    counted,
    csv,
    add: (attempt) => save([...attempts(), attempt]),
    forget() {
      save([]);
      setSetting("rating", "");
    },
    isKept: () => !unsaved,
    json: () => `${JSON.stringify(whole(attempts()), null, 1)}\n`,
  };
})();
