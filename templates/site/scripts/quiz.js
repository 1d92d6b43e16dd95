/* A board that asks the reader for moves, with a panel that answers. Exercises and rehearsals are built on it. */

globalThis.Quiz = class Quiz {
  static NULL_MOVE = "0000";
  static #REPLY_MILLISECONDS = 450;
  #timer;
  #hints = 0;

  /** What the reader has achieved in this edition, under a name. Each call reads afresh, for other tabs' sake. */
  static progress(name) {
    try {
      return new Map(JSON.parse(Store.get(`viveka:${Book.slug}:${Book.edition}:${name}`)));
    } catch {
      return new Map();
    }
  }

  static keep(name, key, value) {
    const entries = [...Quiz.progress(name).set(key, value)];
    Store.set(`viveka:${Book.slug}:${Book.edition}:${name}`, JSON.stringify(entries));
  }

  static squaresOf(uci) {
    return uci && uci !== Quiz.NULL_MOVE ? [uci.slice(0, 2), uci.slice(2, 4)].map(Geometry.square) : [];
  }

  /** The scene after a move, whose `head` names it. */
  static after(fen, uci) {
    const game = new chessJs.Chess(fen, { skipValidation: true });
    const passes = uci === Quiz.NULL_MOVE;
    const { san } = game.move(
      passes ? null : { from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] },
    );
    const number = fen.split(" ")[5] + (Geometry.turn(fen) === "w" ? "." : "...");
    return { fen: game.fen(), moved: Quiz.squaresOf(uci), head: number + (passes ? "–" : Page.spell(san)) };
  }

  /** The board goes into `plate`, seen from `side`, and the words and buttons into `panel`. */
  constructor(plate, panel, side, labelled = false) {
    this.mover = new Mover(plate, labelled);
    this.mover.board.orientation = side === "w" ? "white" : "black";
    this.status = Page.html("div", { class: "feedback", role: "status" });
    this.actions = Page.html("div", { class: "actions" });
    this.panel = panel;
    panel.replaceChildren(this.status, this.actions);
  }

  /** `mood` is right, wrong or nothing. */
  tell(mood, head, ...more) {
    this.status.dataset.mood = mood;
    Page.replace(this.status, head && Page.html("b", {}, head), " ", more);
  }

  /** Buttons by their words' keys. The keyboard's place is kept if its button goes. */
  offer(actions, ...before) {
    const focused = this.actions.contains(document.activeElement) && document.activeElement;
    const buttons = Object.entries(actions)
      .filter(([, act]) => act)
      .map(([name, act]) => Page.button(Page.say(name), act, { "data-action": name }));
    Page.replace(this.actions, before, buttons);
    const same = buttons.find(({ dataset }) => focused && dataset.action === focused.dataset.action);
    if (focused) (same ?? this.actions.querySelector("input, button"))?.focus({ preventScroll: true });
  }

  /** Show a scene in which nothing can be moved, and drop any reply that is on its way. */
  show(scene, options) {
    clearTimeout(this.#timer);
    this.scene = scene;
    this.#hints = 0;
    this.mover.offer(scene, options);
  }

  /** Let the reader make any legal move. */
  ask(scene, onPlay) {
    this.show(scene, { plays: new Terms.Survey(scene.fen).plays, onPlay });
  }

  /** Draw on the position that is being asked about. */
  draw(extra) {
    this.mover.offer({ ...this.scene, still: true, ...extra }, this.mover);
  }

  /** The move is taken back at once, and leaves its arrow. */
  refuse({ from, to }, role = "theirs") {
    this.draw({ arrows: [{ from, to, role }] });
  }

  /** First the man to move, then the move. */
  hint(uci) {
    const [from, to] = Quiz.squaresOf(uci);
    const whole = this.#hints++ > 0;
    this.draw(whole ? { arrows: [{ from, to, role: "ours" }] } : { marks: [{ at: from, role: "ours" }] });
    const values = { square: Geometry.name(from), move: Quiz.after(this.scene.fen, uci).head };
    this.tell("", "", Page.say(whole ? "hint_move" : "hint_man", values));
    this.reveal();
  }

  /** After a pause in which the reader sees the last move. */
  soon(act) {
    this.#timer = setTimeout(act, Quiz.#REPLY_MILLISECONDS);
  }

  reveal() {
    Page.showBelow(this.mover.board.element, this.panel);
  }
};
