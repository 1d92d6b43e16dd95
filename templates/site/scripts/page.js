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
    document.addEventListener("click", ({ target }) => (editions.open &&= editions.contains(target)));
    editions.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      editions.open = false;
      editions.querySelector("summary").focus();
    });
  }

  return { html, svg, button, replace, byId, say, spell, figure, pawns, moves, turn, fragment };
})();
