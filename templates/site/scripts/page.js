/* What every page shares: building elements, the book's words and notation, and the masthead. */
"use strict";

const Page = (() => {
  function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") element.addEventListener(name, value);
      else if (value !== false && value !== undefined) element.setAttribute(name, value);
    }
    // Strings become text nodes, so nothing that an author or reader typed is ever parsed as markup.
    element.append(...children.flat(Infinity).filter((child) => child || child === 0));
    return element;
  }

  /** An attribute that is a function listens for the event of that name. */
  const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
  const svg = (tag, attributes = {}, ...children) =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
  const button = (label, click, attributes = {}) =>
    html("button", { type: "button", click, ...attributes }, label);
  const replace = (element, ...children) => element.replaceChildren(...html("div", {}, children).childNodes);
  const byId = (id) => document.getElementById(id);

  /** One of the site's words, named without its prefix, or one of the book's. */
  const say = (key, values = {}) =>
    (Book.words[`site_${key}`] ?? Book.words[key]).replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);

  /** English SAN as the book prints it. */
  const spell = (san) =>
    san.startsWith("O-O")
      ? san.replaceAll("O", "0")
      : san.replace(/[KQRBN]/g, (letter) => Book.pieces["KQRBN".indexOf(letter)]);

  const figure = (number, places) =>
    (places === undefined ? String(number) : number.toFixed(places))
      .replace(/^-(?=[0.]+$)/, "")
      .replace("-", "−");

  const pawns = (centipawns) => figure(Math.round(centipawns) / 100, 2);
  const moves = (sans) => sans.map(spell).join(", ") || "–";
  const turn = (side) => say(side === "w" ? "white_to_move" : "black_to_move");

  /** The address's fragment as text, even if it was cut short in the middle of an escape. */
  function fragment() {
    try {
      return decodeURIComponent(location.hash.slice(1));
    } catch {
      return location.hash.slice(1);
    }
  }

  /** Run scripts of the site, in order. A page on disk may load a script, where it may not fetch. */
  const loading = new Map();
  function load(...names) {
    const one = (name) =>
      new Promise((load, error) => {
        const script = html("script", { src: `${name.includes("/") ? "" : "scripts/"}${name}.js`, load, error });
        script.async = false;
        document.head.append(script);
      }).catch((event) => {
        loading.delete(name);
        throw event;
      });
    for (const name of names) if (!loading.has(name)) loading.set(name, one(name));
    return Promise.all(names.map((name) => loading.get(name)));
  }

  /** A piece of data that is loaded when wanted. Its script hands it to `deliver`. */
  const delivered = new Map();
  const deliver = (name, value) => delivered.set(name, value);
  const data = (name) => load(`data/${name.split("/").map(encodeURIComponent).join("/")}`).then(() => delivered.get(name));

  /* What the reader has done on this visit to the page outlasts a reload and Back. The history holds only
     the visit's name, since browsers limit how often it may be written. */
  const visit = history.state?.visit ?? `viveka:visit:${Date.now()}:${Math.random()}`;
  let state = {};
  try {
    state = JSON.parse(sessionStorage.getItem(visit)) ?? {};
  } catch {
    // Storage is refused, so the page starts afresh.
  }

  function setAddress(address) {
    try {
      history.replaceState({ visit }, "", address);
    } catch {
      // Over that limit. The next change brings the address up to date.
    }
  }

  function remember(key, value) {
    state[key] = value;
    if (!history.state?.visit) setAddress(location.href);
    try {
      sessionStorage.setItem(visit, JSON.stringify(state));
    } catch {
      // It then lasts as long as the page.
    }
  }

  const recall = (key) => state[key];
  const setFragment = (text) => setAddress(`#${text}`);
  addEventListener("hashchange", () => setAddress(location.href));

  /** Scroll as little as will show both a board and the move or cell that it shows, which was at `wasAt`. */
  function showTogether(stage, source, wasAt = source.getBoundingClientRect().top) {
    const GAP = 8;
    const box = (element) => element.getBoundingClientRect();
    const { left, right, height } = box(source);
    const stacked = left < box(stage).right && right > box(stage).left;
    const docked = stage.matches(".dock");
    const highest = GAP + (stacked && !docked ? box(stage).height : 0);
    const lowest = (stacked && docked ? box(stage).top : innerHeight) - height - GAP;
    const scroll = (top) => Math.abs(top) >= 1 && scrollBy({ top, behavior: "instant" });
    scroll(box(source).top - Math.min(lowest, Math.max(highest, wasAt)));
    if (box(stage).top < 0) scroll(Math.max(box(stage).top, box(source).top - lowest));
    else if (box(stage).bottom > innerHeight)
      scroll(Math.min(box(stage).bottom - innerHeight, box(source).top - highest));
  }

  /** Show as much of `panel` as can be seen with the whole of `board`. */
  function showBelow(board, panel) {
    const [{ top, bottom }, below] = [board, panel].map((element) => element.getBoundingClientRect());
    const hidden = Math.max(0, Math.max(bottom, below.bottom) + 8 - innerHeight);
    scrollBy({ top: Math.min(hidden, top - 8), behavior: "instant" });
  }

  let lastAnchor = fragment();

  /** The position or game that fills the screen. */
  function anchorInView() {
    const reached = (section) => {
      const { top, bottom } = section.getBoundingClientRect();
      return top < innerHeight / 2 && bottom > innerHeight / 4;
    };
    return [...document.querySelectorAll("main section.study[id]")].find(reached)?.id;
  }

  const lamp = document.querySelector(".lamp");
  const showTheme = () => lamp.setAttribute("aria-pressed", Theme.isDark());
  lamp.addEventListener("click", () => {
    Theme.toggle();
    showTheme();
  });
  Theme.system.addEventListener("change", showTheme);
  showTheme();

  const editions = document.querySelector(".editions");
  if (editions) {
    // The menu is at the top of the page, so the reader's place is the last one used or dwelt on.
    let dwelling;
    addEventListener("scroll", () => {
      clearTimeout(dwelling);
      dwelling = setTimeout(() => (lastAnchor = scrollY > innerHeight / 4 ? (anchorInView() ?? "") : lastAnchor), 1500);
    });
    addEventListener("hashchange", () => (lastAnchor = fragment()));
    document.addEventListener("focusin", ({ target }) => {
      lastAnchor = target.closest("section.study[id]")?.id ?? lastAnchor;
    });
    for (const link of document.querySelectorAll(".editions a:not([aria-current], .library), .superseded a")) {
      const home = link.getAttribute("href");
      const aim = () => {
        const page = location.pathname.split("/").pop() || "index.html";
        const sought = `${home}#find/${page}/${encodeURIComponent(lastAnchor)}`;
        if (document.querySelector("main.reading")) link.href = sought;
        else link.href = home.replace("index.html", page) + location.hash;
      };
      for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
    }
    document.addEventListener("click", ({ target }) => (editions.open &&= editions.contains(target)));
    editions.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      editions.open = false;
      editions.querySelector("summary").focus();
    });
  }

  /** Go on from the title page to what the reader had open in another edition. */
  async function arrive([, page, anchor]) {
    const places = new Map(await data("places"));
    const found = places.get(anchor.replace(/^(exercise|solution)-/, "position-")) ?? places.get(page);
    if (found) return location.replace(found);
    document.querySelector("main").prepend(html("p", { class: "notice", role: "status" }, say("not_in_edition")));
    setAddress(location.pathname);
  }
  const sought = document.querySelector("main.home") && fragment().match(/^find\/([^/]+\.html)\/(.*)/);
  if (sought) arrive(sought);

  for (const details of document.querySelectorAll("main details")) {
    const key = `open ${details.closest("[id]").id}`;
    details.open = recall(key) ?? details.open;
    details.addEventListener("toggle", () => remember(key, details.open));
  }

  return {
    html,
    svg,
    button,
    replace,
    byId,
    say,
    spell,
    figure,
    pawns,
    moves,
    turn,
    fragment,
    setFragment,
    load,
    data,
    deliver,
    remember,
    recall,
    showTogether,
    showBelow,
  };
})();
