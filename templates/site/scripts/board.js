/* A board drawn by script, from the same artwork as the diagrams.

   A scene is {fen} and any of: `moved` [from, to], `arrows` [{from, to, role, label}], `marks` and `dots`
   [{at, role, label}], `rings` true, and `quadrants` [{name, value, top}]. */
"use strict";

class Board {
  static SQUARE = Book.art.square;
  static SIDE = 8 * Book.art.square;
  /** Room above and below the board for quadrants' labels. */
  static TAB = 320;

  static {
    const definitions = Page.svg("defs");
    definitions.innerHTML = Book.art.definitions;
    document.body.append(Page.svg("svg", { class: "artwork", "aria-hidden": true }, definitions));
  }

  static man(letter, attributes = {}) {
    return Page.svg("use", { href: `#${Book.art.symbols[letter]}`, ...attributes });
  }

  /** A man alone, for a button. */
  static icon(letter) {
    const viewBox = `0 0 ${Board.SQUARE} ${Board.SQUARE}`;
    return Page.svg("svg", { viewBox, "aria-hidden": true }, Board.man(letter));
  }

  static nameOf(letter) {
    const kinds = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };
    return `${Page.say(kinds[Geometry.kind(letter)])} (${Page.say(Geometry.sideOf(letter) === "w" ? "white" : "black")})`;
  }

  static viewFor(labelled) {
    const [left, top, width, height] = Book.art.view.split(" ").map(Number);
    return [left, top - labelled * Board.TAB, width, height + 2 * labelled * Board.TAB].join(" ");
  }

  constructor(view = Book.art.view) {
    this.orientation = "white";
    this.element = Page.svg("svg", { class: "live", viewBox: view, role: "img" });
  }

  flip() {
    this.orientation = this.orientation === "white" ? "black" : "white";
  }

  /** The top left of a square. */
  corner(at) {
    const [file, rank] = [Geometry.file(at), Geometry.rank(at)];
    const [column, row] = this.orientation === "white" ? [file, 7 - rank] : [7 - file, rank];
    return { x: column * Board.SQUARE, y: row * Board.SQUARE };
  }

  centre(at) {
    const { x, y } = this.corner(at);
    return { x: x + Board.SQUARE / 2, y: y + Board.SQUARE / 2 };
  }

  draw(scene) {
    const { moved = [], arrows = [], marks = [], dots = [], quadrants = [] } = scene;
    const side = Geometry.turn(scene.fen);
    const men = Geometry.menOf(scene.fen);
    const half = Board.SIDE / 2;
    const before = this.scene;
    this.scene = scene;
    this.men = men.map(
      (letter, at) => letter && Board.man(letter, { "data-at": Geometry.name(at), ...this.corner(at) }),
    );
    Page.replace(
      this.element,
      Page.svg("use", { href: `#${Book.art.symbols[this.orientation]}` }),
      [...moved, ...(scene.chosen ?? [])].map((at) => this.#square(at, "moved")),
      scene.rings && [1, 2, 3].map((inset) => this.#ring(inset)),
      quadrants.length > 1 &&
        Page.svg("path", { class: "cross", d: `M${half} 0V${Board.SIDE}M0 ${half}H${Board.SIDE}` }),
      quadrants.map((quadrant) => this.#quadrant(quadrant, side)),
      this.men,
      marks.map((mark) => this.#mark(mark)),
      arrows.map((arrow) => this.#arrow(arrow)),
      dots.map((dot) => this.#dot(dot, men)),
      arrows.filter(({ label }) => label).map(({ from, role, label }) => this.#badge(from, role, label)),
      marks.filter(({ label }) => label).map(({ at, role, label }) => this.#badge(at, role, label, arrows)),
      this.#turnMarker(side),
    );
    this.element.dataset.fen = scene.fen;
    this.element.setAttribute("aria-label", Board.#describe(men, side));
    if (moved.length && !scene.still && before?.fen !== scene.fen) this.#slide(...moved);
  }

  static #describe(men, side) {
    const list = (own) =>
      Geometry.squaresOf(men, own)
        .map((at) => Page.spell(men[at].toUpperCase().replace("P", "")) + Geometry.name(at))
        .join(", ");
    return `${Page.turn(side)}. ${Page.say("white")}: ${list("w")}. ${Page.say("black")}: ${list("b")}.`;
  }

  #slide(from, to) {
    if (!this.men[to] || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [start, end] = [this.corner(from), this.corner(to)];
    const transform = [`translate(${start.x - end.x}px, ${start.y - end.y}px)`, "none"];
    this.men[to].animate({ transform }, { duration: 160, easing: "ease-out" });
  }

  #square(at, role) {
    return Page.svg("rect", { class: role, ...this.corner(at), width: Board.SQUARE, height: Board.SQUARE });
  }

  #ring(inset) {
    const [start, size] = [inset * Board.SQUARE, (8 - 2 * inset) * Board.SQUARE];
    return Page.svg("rect", { class: "ring", x: start, y: start, width: size, height: size });
  }

  #mark({ at, role }) {
    const { x, y } = this.centre(at);
    const attributes = { class: `mark ${role}`, "data-at": Geometry.name(at) };
    return Page.svg("circle", { ...attributes, cx: x, cy: y, r: Board.SQUARE / 2 - 22 });
  }

  /** A dot where the square is empty; a ring, which hides nothing, where it is not. */
  #dot({ at, role, label }, men) {
    if (men[at]) return [this.#mark({ at, role }), label && this.#badge(at, role, label)];
    const { x, y } = this.centre(at);
    const dot = Page.svg("circle", { cx: x, cy: y, r: label ? 120 : 70 });
    return Page.svg("g", { class: `dot ${role}` }, dot, label && Page.svg("text", { x, y }, label));
  }

  /** In a top corner: the left one if an arrow's head would be hidden in the right. */
  #badge(at, role, label, arrows = []) {
    const corner = this.corner(at);
    const left = arrows.some(({ from, to }) => to === at && this.corner(from).x > corner.x);
    const [x, y] = [corner.x + (left ? 80 : Board.SQUARE - 80), corner.y + 80];
    const disc = Page.svg("circle", { cx: x, cy: y, r: 110 });
    return Page.svg("g", { class: `dot badge ${role}` }, disc, Page.svg("text", { x, y }, label));
  }

  #arrow({ from, to, role }) {
    const [tail, head] = [this.centre(from), this.centre(to)];
    const span = Math.hypot(head.x - tail.x, head.y - tail.y);
    const angle = (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
    const [start, tip] = [130, span - 70];
    const neck = tip - 150;
    return Page.svg("path", {
      class: `arrow ${role}`,
      "data-move": Geometry.name(from) + Geometry.name(to),
      d: `M${start} -34H${neck}V-100L${tip} 0L${neck} 100V34H${start}Z`,
      transform: `translate(${tail.x} ${tail.y}) rotate(${angle})`,
    });
  }

  #quadrant({ name, value, top }, side) {
    const half = Board.SIDE / 2;
    const inside = this.corner(Geometry.SQUARES.find((at) => Geometry.quadrantOf(at, side) === name));
    const [x, y] = [inside.x, inside.y].map((length) => Math.floor(length / half) * half);
    const label = { x: x + half / 2, y: y ? Board.SIDE + 470 : -240 };
    return Page.svg(
      "g",
      { class: `quadrant${top ? " top" : ""}`, "data-name": name },
      top && Page.svg("rect", { x, y, width: half, height: half }),
      value !== undefined && Page.svg("text", label, `${name}\u2002${value}`.trim()),
    );
  }

  /** A triangle in the mover's colour, at the mover's end, pointing up the board. */
  #turnMarker(side) {
    const atFoot = (side === "w") === (this.orientation === "white");
    const y = atFoot ? Board.SIDE - Board.SQUARE / 2 : Board.SQUARE / 2;
    const transform = `translate(${Board.SIDE + 195} ${y}) rotate(${atFoot ? 0 : 180})`;
    return Page.svg("path", { class: `turn-marker ${side}`, d: "M0 -66L78 76H-78Z", transform });
  }
}
