/* Rehearsing a game or repertoire: the page plays the other side through each line, and asks for the book's moves. */

globalThis.Rehearsal = class Rehearsal {
  static #DONE = "rehearsed";
  /** Lines that went wrong on this visit. They wait until the others have had their turn. */
  #later = new Set();

  /** `moves` are [parent, uci, condemned, comment], each after its parent. Number 0 is the starting position.
      A repertoire also has the numbers of its `headed` moves, and `transpositions` from one number to another. */
  constructor(section, side, { fen, moves, headed = [], transpositions = [] }, { at = 0, erred } = {}) {
    Object.assign(this, { section, side, key: `${section.id} ${side}` });
    this.nodes = [{ index: 0, children: [], id: 0, own: Geometry.turn(fen) === side, scene: { fen } }];
    for (const [place, uci, condemned, comment] of moves)
      this.#add(this.nodes[place], { uci, condemned, comment });
    for (const number of headed) this.nodes[number].headed = true;
    // The reader must know the answer to another move order too. What follows it is asked for in the other line.
    for (const [end, same] of transpositions.map((pair) => pair.map((number) => this.nodes[number])))
      for (const { uci, condemned } of end.own ? same.children : []) this.#add(end, { uci, condemned });
    const [plate, panel] = [Page.html("div", { class: "plate" }), Page.html("div", { class: "solving" })];
    this.parts = [
      Page.html("div", { class: "stage quiz" }, plate),
      Page.html("div", { class: "commentary quiz" }, panel),
    ];
    section.append(...this.parts);
    section.classList.add("rehearsing");
    this.quiz = new Quiz(plate, panel, side);
    this.count = Page.html("p", { class: "solved-count" });
    this.played = Page.html("p", { class: "played" });
    this.comments = Page.html("div", { class: "comments", role: "status" });
    panel.append(this.count);
    panel.after(this.played, this.comments);
    this.ends = this.#endsFrom(this.nodes[0]);
    this.#begin(this.nodes[at] ?? this.nodes[0], erred);
  }

  #add(parent, move) {
    // A line is known by its moves, so that progress outlasts an edit elsewhere in the game.
    const id = [...move.uci].reduce(
      (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
      parent.id + 1,
    );
    const node = { ...move, index: this.nodes.length, parent, children: [], id, own: !parent.own };
    parent.children.push(node);
    this.nodes.push(node);
  }

  /** The book's moves are the first that it does not condemn, and any other such that has a heading.
      An opponent's move with no answer is not worth a line. Moves with a heading come first. */
  #choices({ own, children }) {
    const worthy = own
      ? children.filter(({ condemned }) => !condemned).filter(({ headed }, place) => headed || !place)
      : children.filter((child) => child.children.length);
    if (!worthy.length) return children.slice(0, 1);
    return [...worthy.filter(({ headed }) => headed), ...worthy.filter(({ headed }) => !headed)];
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

  /** `said` holds the moves whose comments are still to be read, and `remark` says why one was played for the reader. */
  #reach(node, said, mood = "", remark = "") {
    this.node = node;
    this.#remember();
    const scene = this.#scene(node);
    const unread = [...said, node];
    const [main] = this.#choices(node);
    this.#showMoves(unread, node.own && main);
    if (!main) return this.#end(remark);
    const ends = this.#endsFrom(node);
    const next = this.#path(this.#wanted(ends) ?? ends[0]).find(({ parent }) => parent === node);
    const right = mood && Page.say("right");
    if (node.own && next === main && !main.condemned && main.uci !== Quiz.NULL_MOVE) {
      this.quiz.ask(scene, (play) => this.#judge(play, unread));
      this.quiz.tell(mood, `${right} ${Page.say("your_move")}`, remark);
      return this.#offer();
    }
    const why = node.own && (next.condemned ? "mistake_played" : next !== main && "other_choice");
    const reason = why ? Page.say(why, { move: this.#scene(next).head }) : remark;
    this.quiz.show(scene);
    this.quiz.tell(mood, right, remark);
    this.quiz.offer({ hint: () => {}, flip: () => this.quiz.mover.flip(), stop: this.stop });
    this.quiz.soon(() => this.#reach(next, unread, mood, reason));
  }

  /** Whether the comment on `node` names `answer`, such as "Now Nf3 is forced". */
  #givesAway({ comment }, answer) {
    return comment?.includes(this.#scene(answer).head.replace(/^\d+\.+|[+#]$/g, ""));
  }

  /** The line so far, and the comments on `nodes`. One that names the `answer` waits until that is played. */
  #showMoves(nodes, answer) {
    const { html } = Page;
    const shown = nodes.filter((node) => node.comment && !(answer && this.#givesAway(node, answer)));
    Page.replace(
      this.comments,
      shown.map((node) => html("p", {}, html("b", {}, this.#scene(node).head), " ", node.comment)),
    );
    const [, ...moves] = this.#path(this.node);
    const heads = moves.map(({ scene }, place) => (place ? scene.head.replace(/^\d+\.{3}/, "") : scene.head));
    Page.replace(this.played, heads.slice(0, -1).join(" "), " ", html("b", {}, heads.at(-1)));
  }

  #offer(more = {}) {
    const hint = () => {
      this.erred = true;
      this.#remember();
      this.quiz.hint(this.#choices(this.node)[0].uci);
    };
    this.quiz.offer({ ...more, hint, flip: () => this.quiz.mover.flip(), stop: this.stop });
  }

  #judge(play, unread) {
    const known = this.node.children.find(({ uci }) => uci === play.uci);
    const move = Explain.numbered(play);
    const choices = this.#choices(this.node);
    const withheld = unread.filter((node) => this.#givesAway(node, choices[0]));
    if (choices.includes(known)) return this.#reach(known, withheld, "right");
    const isSideLine = known && !known.condemned;
    this.erred ||= !isSideLine;
    this.#remember();
    this.quiz.refuse(play, isSideLine ? "ours" : "theirs");
    this.quiz.tell(
      isSideLine ? "" : "wrong",
      Page.say(isSideLine ? "side_line" : "not_the_books", { move }),
      (known && !this.#givesAway(known, choices[0]) && known.comment) || Page.say("try_again"),
    );
    this.#offer({ follow: isSideLine && (() => this.#reach(known, [])) });
    this.quiz.reveal();
  }

  #end(remark) {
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
    this.quiz.tell(this.erred ? "" : "right", Page.say(verdict), remark);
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
