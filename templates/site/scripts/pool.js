/* Where the drills' positions come from: the book's own, and the study's pool, which is loaded piece by piece. */

globalThis.Pool = (() => {
  const DAILY = 10;
  const DAY = 86_400_000;
  const own = Positions.filter(({ losses }) => losses);
  const pieces = Object.keys(PoolSizes);
  const size = Terms.sum(Object.values(PoolSizes));
  const phaseOf = (id) => id.split(/[-/]/)[0];

  async function piece(name) {
    return (await Page.data(`pool/${name}`)).map(([id, fen, last, moves, losses]) => ({
      id,
      fen,
      last,
      phase: phaseOf(id),
      label: Page.say(phaseOf(id)),
      losses: moves.split(" ").map((uci, index) => [uci, losses[index]]),
    }));
  }

  /** An id of the pool is a phase, a slash and a hash, whose first digit completes the name of its piece. */
  async function find(id) {
    const name = id.replace(/\/(.).*/, "-$1");
    const among = id.includes("/") && pieces.includes(name) ? await piece(name) : own;
    return among.find((position) => position.id === id);
  }

  /** `choice` is "book", a phase, or "" for any. The book's positions stand in for a pool that is missing. */
  const fromPool = (choice) => size > 0 && choice !== "book";
  const suits = (choice, { id, phase }) =>
    choice === "book" ? !id.includes("/") : !choice || choice === phase;

  /** The first position that is `wanted`. The book's come in order after `current`, and the pool's by chance. */
  async function first(choice, wanted, current) {
    if (!fromPool(choice)) {
      const after = own.indexOf(current) + 1;
      return [...own.slice(after), ...own.slice(0, after)].find(
        (each) => suits(choice, each) && wanted(each),
      );
    }
    const names = pieces.filter((name) => !choice || phaseOf(name) === choice);
    while (names.length) {
      const [name] = names.splice(Math.floor(Math.random() * names.length), 1);
      const found = (await piece(name)).find(wanted);
      if (found) return found;
    }
    return undefined;
  }

  /** The reader's own date, as 2026-03-14. */
  const today = () =>
    new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);

  const run = (list, start, count) =>
    Array.from({ length: Math.min(count, list.length) }, (_, step) => list[(start + step) % list.length]);

  /** A date's set depends on nothing else. It takes one piece of each phase, and goes through them all in turn. */
  async function daily(date) {
    const day = Date.parse(date) / DAY;
    if (!size) return run(own, day * DAILY, DAILY);
    const phases = [...new Set(pieces.map(phaseOf))].reverse();
    const parts = phases.map(async (phase, index) => {
      const names = pieces.filter((name) => phaseOf(name) === phase);
      const count = Math.floor((DAILY + index) / phases.length);
      return run(await piece(names[day % names.length]), Math.floor(day / names.length) * count, count);
    });
    return (await Promise.all(parts)).flat();
  }

  const phases = ["opening", "middlegame", "endgame"].filter((phase) =>
    size ? pieces.some((name) => phaseOf(name) === phase) : own.some((each) => each.phase === phase),
  );

  return { own, size, phases, find, suits, first, today, daily };
})();
