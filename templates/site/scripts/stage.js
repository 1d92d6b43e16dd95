/* A diagram that comes alive: a live board laid over the picture, with buttons to step and return. */
"use strict";

class Stage {
  static #ICONS = {
    reset: "M6 5v14M18 5l-8 7 8 7z",
    back: "M15 5l-7 7 7 7",
    forward: "M9 5l7 7-7 7",
    flip: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
    close: "M6 6l12 12M18 6L6 18",
  };

  /** `step` is called with −1 or 1. A stage without a picture is the dock, which floats and can be closed. */
  constructor(element, step, onChange = () => {}) {
    Object.assign(this, { element, onChange });
    this.telling = Page.html("p", { class: "telling", role: "status" });
    const docked = !element.querySelector("[data-view]");
    const actions = {
      [docked ? "close" : "reset"]: () => this.reset(),
      back: () => step(-1),
      forward: () => step(1),
      flip: () => this.flip(),
    };
    const buttons = Object.entries(actions).map(([name, act]) => {
      const icon = Page.svg(
        "svg",
        { viewBox: "0 0 24 24", "aria-hidden": true },
        Page.svg("path", { d: Stage.#ICONS[name] }),
      );
      return Page.button(icon, act, {
        "aria-label": Page.say(name),
        title: Page.say(name),
        "data-action": name,
      });
    });
    element.append(
      Page.html("div", { class: "console" }, Page.html("div", { class: "controls" }, buttons), this.telling),
    );
  }

  /** A diagram's position, with its arrows and marks. */
  static sceneOf({ dataset: { fen, shapes = "" } }) {
    const drawn = [...shapes.matchAll(/(\w+):(\w\d)(\w\d)?/g)];
    const { square } = Geometry;
    return {
      fen,
      arrows: drawn
        .filter(([, , , to]) => to)
        .map(([, role, from, to]) => ({ role, from: square(from), to: square(to) })),
      marks: drawn.filter(([, , , to]) => !to).map(([, role, at]) => ({ role, at: square(at) })),
    };
  }

  /** The diagram in view: an exercise has two. */
  get picture() {
    const pictures = [...this.element.querySelectorAll("[data-view]")];
    return pictures.find((picture) => picture.parentElement.offsetParent) ?? pictures[0];
  }

  /** `source` is the move or cell that asked for the scene. */
  show(scene, source, orientation = this.picture?.dataset.orientation) {
    if (!this.board) {
      this.board = new Board(this.picture?.dataset.view);
      this.board.orientation = orientation ?? "white";
      (this.picture?.parentElement ?? this.element.querySelector(".plate")).append(this.board.element);
      this.element.classList.add("alive");
    }
    this.source = source;
    this.board.draw(scene);
    Tables.tell(this.telling, scene);
    Tables.point(source);
    this.onChange();
  }

  flip() {
    if (!this.board) this.show(Stage.sceneOf(this.picture));
    this.board.flip();
    this.board.draw(this.board.scene);
    this.onChange();
  }

  reset() {
    this.board?.element.remove();
    this.source?.removeAttribute("aria-current");
    this.board = this.source = this.before = undefined;
    this.telling.replaceChildren();
    this.element.classList.remove("alive");
    this.onChange();
  }
}
