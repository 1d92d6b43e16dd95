/* Rehearsing a game or repertoire: the page plays the other side through each line, and asks for the book's moves. */

globalThis.Rehearsal = class Rehearsal {
  static #DONE = "rehearsed";
  /** Lines that went wrong on this visit. They wait until the others have had their turn. */
  #later = new Set();

  /** `moves` are [parent, uci, condemned, comment], each after its parent. Number 0 is the starting position. */
  constructor(section, side, { fen, moves }, { at = 0, erred } = {}) {
    Object.assign(this, { section, side, key: `${section.id} ${side}` });
    this.nodes = [{ index: 0, children: [], id: 0, own: Geometry.turn(fen) === side, scene: { fen } }];
    for (const [place, uci, condemned, comment] of moves) {
      const parent = this.nodes[place];
      // A line is known by its moves, so that progress outlasts an edit elsewhere in the game.
      const id = [...uci].reduce(
        (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
        parent.id + 1,
      );
      const node = {
        index: this.nodes.length,
        parent,
        uci,
        condemned,
        comment,
        children: [],
        id,
        own: !parent.own,
      };
      parent.children.push(node);
      this.nodes.push(node);
    }
    const [plate, panel] = [Page.html("div", { class: "plate" }), Page.html("div", { class: "solving" })];
    this.parts = [
      Page.html("div", { class: "stage quiz" }, plate),
      Page.html("div", { class: "commentary quiz" }, panel),
    ];
    section.append(...this.parts);
    section.classList.add("rehearsing");
    this.quiz = new Quiz(plate, panel, side);
    this.count = Page.html("p", { class: "solved-count" });
    panel.append(this.count);
    this.ends = this.#endsFrom(this.nodes[0]);
    this.#begin(this.nodes[at] ?? this.nodes[0], erred);
  }

  /** The book's move is the first that it does not condemn. An opponent's move with no answer is not worth a line. */
  #choices({ own, children }) {
    if (own) return children.length ? [children.find(({ condemned }) => !condemned) ?? children[0]] : [];
    const answered = children.filter((child) => child.children.length);
    return answered.length ? answered : children.slice(0, 1);
  }

  #endsFrom(start) {
    const [ends, waiting] = [[], [start]];
    while (waiting.length) {
      const node = waiting.pop();
      const choices = this.#choices(node);
      if (!choices.length) ends.push(node);
      waiting.push(...choices.reverse());
    }
    return ends;
  }

  #path(node) {
    const path = [];
    for (let each = node; each; each = each.parent) path.push(each);
    return path.reverse();
  }

  #scene(node) {
    for (const each of this.#path(node)) each.scene ??= Quiz.after(each.parent.scene.fen, each.uci);
    return node.scene;
  }

  #done() {
    return new Set([Quiz.progress(Rehearsal.#DONE).get(this.key) ?? []].flat());
  }

  /** The line to play next among `ends`: a new one, else the one that went wrong longest ago. */
  #wanted(ends) {
    const done = this.#done();
    const left = ends.filter(({ id }) => !done.has(id));
    return left.find((end) => !this.#later.has(end)) ?? [...this.#later].find((end) => left.includes(end));
  }

  #showCount() {
    const done = this.#done();
    const count = this.ends.filter(({ id }) => done.has(id)).length;
    this.count.textContent = Page.say("lines_done", { count, total: this.ends.length });
  }

  #remember(at = this.node.index) {
    Page.remember("rehearsal", { game: this.section.id, side: this.side, at, erred: this.erred && at > 0 });
  }

  #begin(node, erred = false) {
    this.erred = erred;
    this.#showCount();
    this.quiz.tell("", "");
    this.#reach(node, []);
  }

  /** `said` holds what the book says of the moves just played. */
  #reach(node, said, mood = "") {
    this.node = node;
    this.#remember();
    const scene = this.#scene(node);
    const words = [
      ...said,
      scene.head &&
        Page.html("span", { class: "comment" }, Page.html("b", {}, scene.head), " ", node.comment),
    ];
    const [move] = this.#choices(node);
    if (!move) return this.#end(words);
    if (node.own && move.uci !== Quiz.NULL_MOVE) {
      this.quiz.ask(scene, (play) => this.#judge(play, move));
      this.quiz.tell(mood, `${mood && Page.say("right")} ${Page.say("your_move")}`, words);
      return this.#offer();
    }
    const ends = this.#endsFrom(node);
    const reply = this.#path(this.#wanted(ends) ?? ends[0]).find(({ parent }) => parent === node);
    this.quiz.show(scene);
    this.quiz.offer({ hint: () => {}, flip: () => this.quiz.mover.flip(), stop: this.stop });
    this.quiz.soon(() => this.#reach(reply, words.slice(-1), mood));
  }

  #offer(more = {}) {
    const hint = () => {
      this.erred = true;
      this.#remember();
      this.quiz.hint(this.#choices(this.node)[0].uci);
    };
    this.quiz.offer({ ...more, hint, flip: () => this.quiz.mover.flip(), stop: this.stop });
  }

  #judge(play, wanted) {
    const known = this.node.children.find(({ uci }) => uci === play.uci);
    const move = Explain.numbered(play);
    if (play.uci === wanted.uci) return this.#reach(wanted, [], "right");
    const isSideLine = known && !known.condemned;
    this.erred ||= !isSideLine;
    this.#remember();
    this.quiz.refuse(play, isSideLine ? "ours" : "theirs");
    this.quiz.tell(
      isSideLine ? "" : "wrong",
      Page.say(isSideLine ? "side_line" : "not_the_books", { move }),
      known?.comment || Page.say("try_again"),
    );
    this.#offer({ follow: isSideLine && (() => this.#reach(known, [])) });
    this.quiz.reveal();
  }

  #end(words) {
    const { node } = this;
    this.#later.delete(node);
    if (this.erred) this.#later.add(node);
    else Quiz.keep(Rehearsal.#DONE, this.key, [...this.#done().add(node.id)]);
    this.#showCount();
    const next = this.#wanted(this.ends);
    // The next line starts where it leaves this one, unless it went wrong: then it is asked for whole.
    const fork = () => this.#path(next).findLast((each) => this.#path(node).includes(each));
    const afresh = () => {
      Quiz.keep(Rehearsal.#DONE, this.key, []);
      this.#begin(this.nodes[0]);
    };
    this.#remember(0);
    this.quiz.show(this.#scene(node));
    const verdict = this.erred ? "line_returns" : next ? "line_done" : "all_lines_done";
    this.quiz.tell(this.erred ? "" : "right", Page.say(verdict), words);
    this.quiz.offer({
      next_line: next && (() => this.#begin(this.#later.has(next) ? this.nodes[0] : fork())),
      again: !next && afresh,
      stop: this.stop,
    });
    this.quiz.reveal();
  }

  stop = () => {
    this.quiz.show(this.quiz.scene);
    for (const part of this.parts) part.remove();
    this.section.classList.remove("rehearsing");
    Page.remember("rehearsal", undefined);
    this.section.querySelector(`[data-rehearse=${this.side}]`).focus();
  };
};
