/* The chart of a reader's loss over time, beside that of the two rules on the same positions. */

globalThis.LossChart = (() => {
  const { html, svg, say, pawns } = Page;
  /** Each point is the mean of this many attempts, or of all so far. */
  const WINDOW = 20;
  const MOST_POINTS = 120;
  const [WIDTH, HEIGHT, LEFT, TOP, FOOT] = [340, 190, 38, 8, 166];

  const mean = (numbers) => Terms.sum(numbers) / numbers.length;

  /** `series` are {key, name, losses}, with a loss or undefined for each of `times`. */
  function draw(series, times) {
    const count = Math.min(times.length, MOST_POINTS);
    const places = Array.from({ length: count }, (_, step) =>
      Math.round((step * (times.length - 1)) / (count - 1)),
    );
    const lines = series.map((each) => ({
      ...each,
      points: places
        .map((place) => [
          place,
          mean(each.losses.slice(Math.max(0, place + 1 - WINDOW), place + 1).filter(Number.isFinite)),
        ])
        .filter(([, loss]) => Number.isFinite(loss)),
    }));
    const highest = Math.max(1, ...lines.flatMap(({ points }) => points.map(([, loss]) => loss)));
    const step = [10, 25, 50, 100, 250].find((size) => highest <= 4 * size) ?? highest / 4;
    const ticks = Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
    const x = (place) => LEFT + ((WIDTH - LEFT - 4) * place) / (times.length - 1);
    const y = (loss) => FOOT - ((FOOT - TOP) * loss) / ticks.at(-1);
    const date = (time) =>
      new Date(time).toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "short" });
    const latest = ({ name, points }) => `${name}: ${pawns(points.at(-1)[1])}`;
    const drawn = lines.filter(({ points }) => points.length);
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": drawn.map(latest).join(". ") },
      ticks.map((tick) => [
        svg("path", { class: "grid", d: `M${LEFT} ${y(tick)}H${WIDTH}` }),
        svg("text", { x: LEFT - 6, y: y(tick) + 4, "text-anchor": "end" }, pawns(tick)),
      ]),
      svg("text", { x: LEFT, y: HEIGHT - 5 }, date(times[0])),
      svg("text", { x: WIDTH, y: HEIGHT - 5, "text-anchor": "end" }, date(times.at(-1))),
      drawn.toReversed().map(({ key, points }) =>
        svg("polyline", {
          "data-row": key,
          points: points.map(([place, loss]) => [x(place), y(loss)]).join(" "),
        }),
      ),
    );
    const sample = (key) =>
      svg(
        "svg",
        { viewBox: "0 0 28 8", "aria-hidden": true },
        svg("polyline", { "data-row": key, points: "0,4 28,4" }),
      );
    const legend = drawn.map((line) => html("span", {}, sample(line.key), latest(line)));
    return html(
      "figure",
      { class: "loss-chart" },
      picture,
      html("figcaption", {}, legend, say("chart", { count: WINDOW })),
    );
  }

  return { draw };
})();
