/* Setting up a position man by man, from a box of pieces. */
"use strict";

class Setup {
  /** `onChange` is given each arrangement as a FEN, legal or not. */
  constructor(element, onChange) {
    const { button, html, say } = Page;
    const choose = (man) => {
      this.man = man;
      for (const each of men) each.setAttribute("aria-pressed", each.value === man);
    };
    const men = [..."KQRBNPkqrbnp"].map((man) =>
      button(Board.icon(man), () => choose(man), {
        value: man,
        "aria-label": Board.nameOf(man),
        title: Board.nameOf(man),
      }),
    );
    const change = ({ target }) => this.#report((this.side = target.value));
    this.sides = ["w", "b"].map((value) => html("input", { type: "radio", name: "side", value, change }));
    const castle = ({ target: { value, checked } }) =>
      this.#report((this.claimed = this.claimed.replace(value, "") + (checked ? value : "")));
    this.castling = [..."KQkq"].map((value) => html("input", { type: "checkbox", name: "castling", value, change: castle }));
    const castlingLabel = (input) => {
      const side = say(Geometry.sideOf(input.value) === "w" ? "white" : "black");
      return html("label", {}, input, `${side} ${Geometry.kind(input.value) === "k" ? "0-0" : "0-0-0"}`);
    };
    const clear = () => this.#report(this.men.fill(""));
    element.append(
      html("div", { class: "men" }, men),
      html(
        "p",
        { class: "choices" },
        this.sides.map((input) => html("label", {}, input, Page.turn(input.value))),
        button(say("clear"), clear),
      ),
      html("fieldset", { class: "choices" }, html("legend", { class: "unseen" }, say("castling_rights")), this.castling.map(castlingLabel)),
    );
    this.onChange = onChange;
    choose("P");
  }

  begin(fen) {
    this.men = Geometry.menOf(fen);
    [, this.side, this.claimed, , , this.number] = fen.split(" ");
    for (const input of this.castling) {
      input.checked = this.claimed.includes(input.value);
      input.disabled = !Fen.rights(this.men).includes(input.value);
    }
    for (const input of this.sides) input.checked = input.value === this.side;
  }

  /** Put the chosen man on a square, or take him off it. */
  touch(at) {
    const taking = this.men[at] === this.man;
    if (Geometry.kind(this.man) === "k") this.men = this.men.map((man) => (man === this.man ? "" : man));
    this.men[at] = taking ? "" : this.man;
    this.#report();
  }

  #report() {
    this.onChange(
      [Geometry.placement(this.men), this.side, Fen.rights(this.men, this.claimed), "-", 0, this.number].join(" "),
    );
  }
}
