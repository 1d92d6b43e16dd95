/* The pages of `viveka serve -f pdf`. After a build, only those that changed are fetched again. */
(() => {
  const main = document.querySelector("main");
  const bar = document.querySelector("header");
  const folio = document.getElementById("folio");
  let pages = [];
  let asked = 0;

  function inView() {
    const top = bar.offsetHeight + 40;
    return [...main.children].flatMap((picture, index) => {
      const box = picture.getBoundingClientRect();
      return box.bottom > top && box.top < innerHeight - 40 ? [index] : [];
    });
  }

  function pictureOf(page) {
    const picture = document.createElement("img");
    picture.loading = "lazy";
    picture.width = page.width;
    picture.height = page.height;
    picture.alt = `Page ${page.folio}`;
    picture.src = `/.preview/pages/${page.whole}.png`;
    return picture;
  }

  // A changed page that is in view is the one being edited. Otherwise it is the first that is not a list.
  function editedPage(latest, seen) {
    const known = new Set(pages.map((page) => page.body));
    const changed = latest.flatMap((page, index) => (known.has(page.body) ? [] : [index]));
    if (changed.some((index) => seen.includes(index))) return undefined;
    return changed.find((index) => !latest[index].is_list) ?? changed[0];
  }

  async function refresh() {
    const turn = ++asked;
    const latest = await (await fetch("/.preview/pages.json")).json();
    if (turn !== asked || !latest.length) return;
    const seen = inView();
    const following = pages.length && document.getElementById("follow").checked;
    const start = latest.findIndex((page) => `#${page.folio}` === location.hash);
    const wanted = pages.length ? following && editedPage(latest, seen) : start;
    const kept = new Map(pages.map((page, index) => [page.whole, main.children[index]]));
    const pictures = latest.map((page) => {
      const picture = kept.get(page.whole) ?? pictureOf(page);
      kept.delete(page.whole);
      return picture;
    });
    // Pages in view are drawn before they replace the old ones, so that nothing flashes.
    const coming = (Number.isInteger(wanted) && following ? [wanted] : seen).map((index) => pictures[index]);
    await Promise.allSettled(
      coming.filter(Boolean).map((picture) => Object.assign(picture, { loading: "eager" }).decode()),
    );
    if (turn !== asked) return;
    const moves = Number.isInteger(wanted) && (following || !pages.length);
    const place = scrollY;
    pages = latest;
    main.replaceChildren(...pictures);
    if (moves) pictures[wanted]?.scrollIntoView();
    else scrollTo(0, place);
    const time = new Date().toLocaleTimeString();
    document.getElementById("state").textContent = `${pages.length} pages, as of ${time}`;
  }

  document.querySelector("form").addEventListener("submit", (event) => {
    event.preventDefault();
    main.children[pages.findIndex((page) => page.folio === folio.value.trim())]?.scrollIntoView();
  });
  addEventListener("scrollend", () => {
    const page = pages[inView()[0]];
    if (page) history.replaceState(null, "", `#${page.folio}`);
  });
  addEventListener("preview-built", (event) => {
    event.preventDefault();
    refresh();
  });
  history.scrollRestoration = "manual";
  refresh();
})();
