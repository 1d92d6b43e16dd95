/* Moving the men on a board: by dragging, by two clicks, or by arrow keys and Enter. */
"use strict";

class Mover {
  static #WAYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

  /** `labelled` leaves room for the quadrants' labels. */
  constructor(plate, labelled) {
    const view = Board.viewFor(labelled);
    const [left, top, width, height] = view.split(" ").map(Number);
    this.board = new Board(view);
    this.buttons = Geometry.SQUARES.map((index) =>
      Page.html("button", { type: "button", tabindex: index === 56 ? 0 : -1 }),
    );
    this.grid = Page.html(
      "div",
      { class: "squares", role: "group", "aria-label": Page.say("board_keys") },
      this.buttons,
    );
    const share = {
      left: -left / width,
      top: -top / height,
      width: Board.SIDE / width,
      height: Board.SIDE / height,
    };
    for (const [side, part] of Object.entries(share)) this.grid.style[side] = `${100 * part}%`;
    plate.append(Page.html("div", { class: "playable" }, this.board.element, this.grid));
    this.grid.addEventListener("pointerdown", (event) => this.#lift(event));
    this.grid.addEventListener(
      "click",
      ({ target, detail }) => detail === 0 && this.#touch(this.#squareOf(target)),
    );
    this.grid.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Show a scene. The reader may make any of `plays`, or with `onSquare` only point at squares. */
  offer(scene, { plays = [], onPlay, onSquare } = {}) {
    Object.assign(this, { scene, plays, onPlay, onSquare, held: undefined });
    this.#draw();
  }

  /** Show a scene for a moment. The next touch brings back the one on offer. */
  digress(scene) {
    this.held = undefined;
    this.#draw(scene);
  }

  flip() {
    this.board.flip();
    this.#draw(this.board.scene);
  }

  #squareOf(button) {
    const index = this.buttons.indexOf(button);
    return this.board.orientation === "white" ? index ^ 56 : index ^ 7;
  }

  #draw(scene) {
    const from = this.plays.filter((play) => play.from === this.held);
    const holding = {
      chosen: [this.held],
      dots: from.map(({ to }) => ({ at: to, role: "ours" })),
      arrows: [],
    };
    this.board.draw(scene ?? { ...this.scene, ...(from.length ? holding : {}) });
    this.promotion?.remove();
    const men = Geometry.menOf(this.board.scene.fen);
    for (const button of this.buttons) {
      const at = this.#squareOf(button);
      button.dataset.square = Geometry.name(at);
      button.setAttribute(
        "aria-label",
        [Geometry.name(at), men[at] && Board.nameOf(men[at])].filter(Boolean).join(", "),
      );
      button.setAttribute("aria-pressed", at === this.held);
      button.classList.toggle(
        "movable",
        this.plays.some((play) => play.from === at),
      );
    }
  }

  #touch(at, still = false) {
    if (this.onSquare) return this.onSquare(at);
    if (this.board.scene.fen !== this.scene.fen) return this.#draw({ ...this.scene, still: true });
    const plays = this.plays.filter(({ from, to }) => from === this.held && to === at);
    if (plays.length === 1) return this.onPlay(plays[0], still);
    if (plays.length) return this.#promote(plays);
    this.held = at !== this.held && this.plays.some(({ from }) => from === at) ? at : undefined;
    this.#draw();
  }

  #promote(plays) {
    const square = this.buttons.find((button) => this.#squareOf(button) === plays[0].to);
    const choices = [..."qrbn"].map((kind) => {
      const play = plays.find(({ uci }) => uci[4] === kind);
      const choose = () => {
        square.focus();
        this.onPlay(play);
      };
      return Page.button(Board.icon(play.after[play.to]), choose, {
        "aria-label": Board.nameOf(play.after[play.to]),
      });
    });
    const keydown = ({ key }) => {
      if (key !== "Escape") return;
      square.focus();
      this.#draw();
    };
    this.promotion?.remove();
    this.promotion = Page.html(
      "div",
      { class: "promotion", role: "group", "aria-label": Page.say("promote"), keydown },
      choices,
    );
    this.grid.after(this.promotion);
    choices[0].focus();
  }

  #lift(down) {
    if (down.button || !this.buttons.includes(down.target)) return;
    const from = this.#squareOf(down.target);
    const wasHeld = this.held === from;
    const draggable =
      !this.onSquare && down.target.matches(".movable") && this.board.scene.fen === this.scene.fen;
    if (draggable && !wasHeld) this.#touch(from);
    const man = draggable && this.board.men[from];
    const scale = Board.SIDE / this.grid.clientWidth;
    const listening = new AbortController();
    const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });

    on("pointermove", ({ clientX, clientY }) => {
      if (!man) return;
      if (man.nextSibling) man.parentNode.append(man);
      man.style.translate = `${(clientX - down.clientX) * scale}px ${(clientY - down.clientY) * scale}px`;
    });
    // The browser cancels a touch that turns out to be a scroll.
    on("pointercancel", () => {
      listening.abort();
      if (man) this.#draw();
    });
    on("pointerup", ({ clientX, clientY }) => {
      listening.abort();
      const under = document.elementFromPoint(clientX, clientY);
      const to = this.buttons.includes(under) ? this.#squareOf(under) : undefined;
      if (man) this.#draw();
      if (to === from ? !draggable || wasHeld : draggable && to !== undefined) this.#touch(to, to !== from);
    });
  }

  #key(event) {
    const index = this.buttons.indexOf(event.target);
    if (event.key === "Escape") return this.digress();
    if (!Mover.#WAYS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [row, column] = Mover.#WAYS[event.key].map((way, axis) =>
      Math.max(0, Math.min(7, (axis ? index % 8 : index >> 3) + way)),
    );
    const next = this.buttons[8 * row + column];
    for (const button of this.buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }
}
