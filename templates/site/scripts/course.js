/* Which position the drills ask next: today's set, or misses that are due and then new ones of the chosen kind. */

globalThis.Course = class Course {
  #skipped = new Set();
  #set = [];

  /** The controls go before `study`. `onChange` is called when the reader chooses other positions. */
  constructor(study, onChange) {
    const { html, say } = Page;
    this.onChange = onChange;
    const kinds = ["", ...Pool.phases, ...(Pool.size && Pool.own.length ? ["book"] : [])];
    const change = () => {
      DrillRecord.setSetting("choice", this.choice.value);
      this.leaveDaily();
    };
    const options = kinds.map((value) =>
      html("option", { value }, say(value ? `choice_${value}` : "choice_all")),
    );
    this.choice = html("select", { id: "choice", "aria-label": say("choice"), change }, options);
    this.choice.value = kinds.find((kind) => kind === DrillRecord.setting("choice")) ?? "";
    const toggle = () => (this.date ? this.leaveDaily() : this.#setDate(Pool.today()).then(onChange));
    this.daily = Page.button("", toggle, { id: "daily" });
    const naming = html("input", {
      type: "checkbox",
      id: "naming",
      checked: Boolean(DrillRecord.setting("candidates")),
      change: () => {
        DrillRecord.setSetting("candidates", naming.checked ? "yes" : "");
        dispatchEvent(new Event("settingchange"));
      },
    });
    study.before(
      html(
        "div",
        { class: "course" },
        this.daily,
        this.choice,
        html("label", {}, naming, say("name_candidates")),
      ),
    );
    addEventListener("recordchange", () => this.show());
    this.ready = this.#setDate(Page.recall("daily"));
  }

  async #setDate(date) {
    this.#set = date ? await Pool.daily(date).catch(() => []) : [];
    this.date = date;
    this.#skipped.clear();
    Page.remember("daily", date);
    this.show();
  }

  leaveDaily() {
    return this.#setDate(undefined).then(this.onChange);
  }

  dailyAttempts(date = this.date) {
    const attempts = DrillRecord.attempts().filter(({ daily }) => daily && daily === date);
    return attempts.filter(({ fen }, index) => attempts.findIndex((each) => each.fen === fen) === index);
  }

  /** Such as "Today's set, 3 of 10", for a position that is in the set. */
  place({ id }) {
    const number = this.#set.findIndex((each) => each.id === id) + 1;
    return number ? Page.say("daily_place", { number, total: this.#set.length }) : undefined;
  }

  show() {
    const count = this.dailyAttempts(this.date ?? Pool.today()).length;
    this.daily.textContent = Page.say("daily") + (count ? ` (${count})` : "");
    this.daily.setAttribute("aria-pressed", Boolean(this.date));
  }

  /** It stays away until the others have run out. */
  skip({ fen }) {
    this.#skipped.add(fen);
  }

  /** Undefined once the daily set is done. */
  async next(current) {
    if (this.date && !this.#set.length) this.#set = await Pool.daily(this.date);
    const choose = (wanted) => (this.date ? this.#fromSet(wanted) : this.#fromAll(wanted, current));
    const found = await choose(({ fen }) => !this.#skipped.has(fen) && (this.date || fen !== current?.fen));
    if (found) return found;
    this.#skipped.clear();
    return (await choose(({ fen }) => fen !== current?.fen)) ?? choose(() => true);
  }

  #fromSet(wanted) {
    const played = new Set(this.dailyAttempts().map(({ fen }) => fen));
    return this.#set.find((position) => !played.has(position.fen) && wanted(position));
  }

  /** A miss that is due, else a new position, else a miss that is not yet due, else any. */
  async #fromAll(wanted, current) {
    const choice = this.choice.value;
    const returning = DrillRecord.returning().filter(({ attempt }) => wanted(attempt));
    const firstOf = async (entries) => {
      for (const { attempt } of entries) {
        const position = await Pool.find(attempt.position);
        if (position?.fen === attempt.fen && Pool.suits(choice, position)) return position;
      }
      return undefined;
    };
    const seen = new Set(DrillRecord.attempts().map(({ fen }) => fen));
    return (
      (await firstOf(returning.filter(({ due }) => due))) ??
      (await Pool.first(choice, (position) => !seen.has(position.fen) && wanted(position), current)) ??
      (await firstOf(returning.filter(({ solved }) => !solved))) ??
      Pool.first(choice, wanted, current)
    );
  }
};
