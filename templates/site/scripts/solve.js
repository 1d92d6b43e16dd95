/* Exercises are solved on their own boards. Each has steps: the moves of its solution, or questions on the method. */

(() => {
  const { html, say } = Page;
  const SOLVED = "solved";
  const BUILT_AT_ONCE = 12;
  const samePosition = (one, other) => one.split(" ", 2).join() === other.split(" ", 2).join();

  /** A paragraph's nodes, copied and grouped by sentence. */
  function sentencesOf(paragraph) {
    const sentences = [html("span")];
    for (const node of paragraph.cloneNode(true).childNodes) {
      const [first, ...rest] = node.data?.split(/(?<=[^\d.][.!?]\s|[a-h]\d\.\s)(?=\p{Lu}|$)/u) ?? [
        node.cloneNode(true),
      ];
      sentences.at(-1).append(first);
      sentences.push(...rest.map((text) => html("span", {}, text)));
      if (/[.!?]\s$/.test(node.data ?? "")) sentences.push(html("span"));
    }
    return sentences;
  }

  /** What the author says of a move: its variation or its sentence, short of anything that shows the answer. */
  function commentOn(solution, fen, uci, answers) {
    const find = (within, moves) =>
      [...within.querySelectorAll(".line .ply")].find(
        ({ dataset }) => moves.includes(dataset.uci) && samePosition(dataset.fen, fen),
      );
    const paragraph = [...solution.querySelectorAll("p:not(.verdict)")].find((each) => find(each, [uci]));
    if (!paragraph) return undefined;
    const sentences = sentencesOf(paragraph);
    const start = sentences.findIndex((sentence) => find(sentence, [uci]));
    const about = sentences.slice(start, paragraph.matches(".variation") ? undefined : start + 1);
    const telling = about.findIndex((sentence) => find(sentence, answers));
    const comment = html("span", { class: "comment" }, about.slice(0, telling < 0 ? undefined : telling));
    // The copies are only to be read.
    for (const each of comment.querySelectorAll("*"))
      for (const name of ["role", "tabindex", "id", "aria-current"]) each.removeAttribute(name);
    for (const line of comment.querySelectorAll(".line")) line.className = "";
    return comment.textContent.trim() && comment;
  }

  class Solver {
    constructor(panel) {
      Object.assign(this, JSON.parse(panel.dataset.solving));
      this.section = panel.closest(".study");
      this.solution = this.section.querySelector(".solution");
      this.start = { fen: this.fen, moved: Quiz.squaresOf(this.last), still: true };
      this.quiz = new Quiz(this.section.querySelector(".question .plate"), panel, Geometry.turn(this.fen));
      this.section.classList.add("solvable");
      this.solution.addEventListener("toggle", () => {
        if (this.solution.open && !this.done) this.#save({ helped: true });
      });
      Object.assign(this, { step: 0, helped: false, done: false, ending: "" }, Page.recall(this.section.id));
      if (this.ending && !new Terms.Survey(this.#scene().fen).play(this.ending)) this.ending = "";
      if (this.done) this.#finish();
      else this.#ask(this.#opening());
    }

    #opening() {
      return this.asks.length || !this.step ? "" : this.#scene().head;
    }

    #save(changes) {
      Object.assign(this, changes);
      const { step, helped, done, ending } = this;
      Page.remember(this.section.id, { step, helped, done, ending });
    }

    #scene() {
      const played = this.asks.length ? [] : this.line.slice(0, this.step);
      return played.reduce(({ fen }, uci) => Quiz.after(fen, uci), this.start);
    }

    #restart = () => {
      this.#save({ step: 0, helped: false, done: false, ending: "" });
      this.#ask("");
    };

    #buttons(hint, ...before) {
      const helping = () => {
        this.#save({ helped: true });
        hint();
      };
      const flip = () => this.quiz.mover.flip();
      this.quiz.offer({ hint: hint && helping, flip, again: this.step > 0 && this.#restart }, before);
    }

    #ask(head, mood = "") {
      const question = this.asks[this.step];
      if (this.step >= (this.asks.length || this.line.length || 1)) return this.#solved();
      const prompt = (key) => this.quiz.tell(mood, head, say(key));
      if (question?.kind === "loose") this.#askLoose(question, prompt);
      else if (question?.kind === "quadrant") this.#askQuadrant(question, prompt);
      else if (question?.kind === "scores") this.#askScores(question, prompt);
      else if (question) this.#askMove(question.answer, prompt);
      else if (!this.line.length) this.#askMove(this.good, prompt);
      else if (this.step % 2 || this.line[this.step] === Quiz.NULL_MOVE) this.#reply();
      else this.#askMove([this.line[this.step]], prompt);
    }

    #right() {
      this.#save({ step: this.step + 1 });
      this.#ask(say("right"), "right");
      this.quiz.reveal();
    }

    #wrong(head, ...more) {
      this.#save({ helped: true });
      this.quiz.tell("wrong", head, more);
      this.quiz.reveal();
    }

    #reply() {
      this.quiz.show({ ...this.#scene(), still: true });
      this.quiz.tell("right", say("right"));
      this.quiz.soon(() => {
        this.#save({ step: this.step + 1 });
        this.#ask(`${say("right")} ${this.#scene().head}`, "right");
      });
    }

    #askMove(answers, prompt) {
      const scene = this.#scene();
      this.quiz.ask(scene, (play) => {
        const move = Explain.numbered(play);
        const onMethod = this.asks.length > 0;
        if (answers.includes(play.uci) && (onMethod || this.line.length)) return this.#right();
        if (answers.includes(play.uci) || (!onMethod && play.san.endsWith("#"))) {
          this.#save({ ending: play.uci });
          return this.#solved();
        }
        if (!answers.length) {
          this.solution.open = true;
          return this.quiz.ask(scene, this.quiz.mover.onPlay);
        }
        const comment = !onMethod && commentOn(this.solution, scene.fen, play.uci, answers);
        const alsoGood = !onMethod && !this.step && this.good.includes(play.uci);
        this.quiz.refuse(play, alsoGood ? "ours" : "theirs");
        if (alsoGood) this.quiz.tell("", say("also_good", { move }), comment);
        else this.#wrong(say("wrong_move", { move }), comment || say("try_again"));
      });
      prompt(answers.length ? "your_move" : "move_to_compare");
      this.#buttons(answers.length > 0 && (() => this.quiz.hint(answers[0])));
    }

    #askLoose({ answer }, prompt) {
      const chosen = new Set();
      const men = Geometry.menOf(this.fen);
      const draw = () => {
        this.quiz.draw({ marks: [...chosen].map((at) => ({ at, role: "ours" })) });
        for (const square of this.quiz.mover.buttons)
          square.setAttribute("aria-pressed", chosen.has(Geometry.square(square.dataset.square)));
      };
      const onSquare = (at) => {
        if (men[at] && !chosen.delete(at)) chosen.add(at);
        draw();
      };
      const check = () => {
        const missing = answer.filter((name) => !chosen.has(Geometry.square(name))).length;
        const extra = chosen.size - (answer.length - missing);
        if (missing || extra) this.#wrong(say("not_yet"), say("loose_errors", { missing, extra }));
        else this.#right();
      };
      this.quiz.show(this.start, { onSquare });
      prompt("mark_loose");
      this.#buttons(
        () => this.quiz.tell("", "", say("hint_loose", { count: answer.length })),
        Page.button(say("check"), check, { class: "primary", "data-action": "check" }),
      );
    }

    #askQuadrant({ answer, formula }, prompt) {
      const { QUADRANTS, quadrantOf } = Geometry;
      const framing = (chosen) => ({ quadrants: QUADRANTS.map((name) => ({ name, top: name === chosen })) });
      const choose = (name) => {
        if (answer.includes(name)) return this.#right();
        this.quiz.draw(framing(name));
        this.#wrong(say("wrong_move", { move: name }), say("try_again"));
      };
      const onSquare = (at) => choose(quadrantOf(at, Geometry.turn(this.fen)));
      const wrongOne = QUADRANTS.findLast((name) => !answer.includes(name));
      this.quiz.show({ ...this.start, ...framing() }, { onSquare });
      prompt("choose_quadrant");
      this.#buttons(
        this.#hintBySum(formula, (survey) => survey.quadrant(wrongOne)),
        QUADRANTS.map((name) =>
          Page.button(name, () => choose(name), { value: name, title: say(name.toLowerCase()) }),
        ),
      );
    }

    /** One sum is worked out as an example. */
    #hintBySum(id, subjectIn) {
      const formula = Book.formulas.find((each) => each.id === id);
      if (!formula || Ranking.lacking(formula).length) return undefined;
      return () => {
        const subject = subjectIn(new Terms.Survey(this.fen));
        const { total } = Ranking.score(formula, subject);
        const { head, text } = Explain.total(
          subject,
          formula,
          Page.figure(total, Ranking.decimals(formula, [total])),
        );
        this.quiz.tell("", head, text);
      };
    }

    #askScores({ moves, answer, formula }, prompt) {
      const fields = moves.map(() => html("input", { type: "text", size: 5, autocomplete: "off" }));
      const typed = ({ value }) =>
        value.trim() ? Number(value.replace(/[−–]/, "-").replace(",", ".").replace(/\s/g, "")) : NaN;
      // As close as the book's own rounding.
      const isRight = (index) =>
        Math.abs(typed(fields[index]) - answer[index]) <=
        (answer[index].includes(".") ? 0.5 : 0) / 10 ** (answer[index].split(".")[1]?.length ?? 0);
      const firstWrong = () => moves.findIndex((_, index) => !isRight(index));
      const name = (uci) => Quiz.after(this.fen, uci).head;
      const submit = (event) => {
        event.preventDefault();
        for (const [index, field] of fields.entries()) field.setAttribute("aria-invalid", !isRight(index));
        const wrong = moves.filter((_, index) => !isRight(index));
        if (wrong.length)
          this.#wrong(say("not_yet"), say("score_errors", { moves: wrong.map(name).join(", ") }));
        else this.#right();
      };
      const labels = moves.map((uci, index) => html("label", {}, name(uci), fields[index]));
      const check = html(
        "button",
        { type: "submit", class: "primary", "data-action": "check" },
        say("check"),
      );
      const arrows = moves.map(Quiz.squaresOf).map(([from, to]) => ({ from, to, role: "ours" }));
      this.quiz.show({ ...this.start, arrows });
      prompt("type_scores");
      this.#buttons(
        this.#hintBySum(formula, (survey) => survey.play(moves[Math.max(0, firstWrong())])),
        html("form", { class: "answers", submit }, labels, check),
      );
    }

    #solved() {
      this.#save({ done: true });
      if (Quiz.progress(SOLVED).get(this.key) !== "alone")
        Quiz.keep(SOLVED, this.key, this.helped ? "helped" : "alone");
      showProgress();
      this.#finish();
      this.quiz.reveal();
    }

    #finish() {
      const scene = this.ending ? Quiz.after(this.#scene().fen, this.ending) : this.#scene();
      const next = panels.slice(panels.indexOf(this.quiz.panel) + 1).find((panel) => !stateOf(panel));
      const goOn = () => {
        const { section, quiz } = solverOf(next);
        section.scrollIntoView();
        quiz.mover.grid.querySelector("[tabindex='0']").focus({ preventScroll: true });
      };
      this.quiz.show(scene);
      this.quiz.tell("right", say(this.helped ? "solved_with_help" : "solved"), scene.head);
      this.quiz.offer({ next_exercise: next && goOn, again: this.#restart });
    }
  }

  const panels = [...document.querySelectorAll("[data-solving]")];
  const keys = new Map(panels.map((panel) => [panel, JSON.parse(panel.dataset.solving).key]));
  const solvers = new Map();
  let progress;
  const stateOf = (panel) => progress.get(keys.get(panel));

  function solverOf(panel) {
    if (!solvers.has(panel)) solvers.set(panel, new Solver(panel));
    return solvers.get(panel);
  }

  function showProgress() {
    progress = Quiz.progress(SOLVED);
    for (const panel of panels.filter(stateOf)) {
      const title = panel.closest(".study").querySelector("header .title");
      const label = say(stateOf(panel) === "alone" ? "solved" : "solved_with_help");
      title?.querySelector(".tick")?.remove();
      title?.append(
        html("span", { class: `tick ${stateOf(panel)}`, role: "img", title: label, "aria-label": label }),
      );
    }
    for (const count of document.querySelectorAll(".exercises > .solved-count")) {
      const own = panels.filter((panel) => count.parentElement.contains(panel));
      count.textContent = say("solved_count", { count: own.filter(stateOf).length, total: own.length });
    }
  }

  showProgress();
  addEventListener("storage", showProgress);
  addEventListener("pageshow", showProgress);

  // A board is 64 buttons, so a long chapter builds its later ones as the reader nears them.
  const nearing = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting))
        solverOf(target.querySelector("[data-solving]"));
    },
    { rootMargin: "200% 0px" },
  );
  for (const [index, panel] of panels.entries()) {
    if (index < BUILT_AT_ONCE) solverOf(panel);
    else nearing.observe(panel.closest(".study"));
  }
})();
