/* Finds the passages that hold every word asked for, whatever its case and accents. */
"use strict";

(() => {
  const { html, byId, say } = Page;
  const MOST = 60;
  const AROUND = 70;
  const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", "’": "'", "–": "-", "−": "-" };
  [..."♔♕♖♗♘"].forEach((figurine, index) => (PLAIN[figurine] = Book.letters[index].toLowerCase()));

  /** Letter for letter, so that a place in the folded text is the same place in the real one. */
  const fold = (text) =>
    text
      .replace(/[^\0-\x7f]/g, (letter) => PLAIN[letter.toLowerCase()] ?? letter.normalize("NFD")[0])
      .toLowerCase()
      .replace(/\b0(-0){1,2}\b/g, (castling) => castling.replaceAll("0", "o"));

  const passages = Passages.map(([title, where, href, text]) => ({
    title,
    where,
    href,
    text,
    folded: [title, text].map(fold),
  }));

  function marked(text, words) {
    const pattern = new RegExp(
      words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"),
      "g",
    );
    const parts = [];
    let done = 0;
    for (const { index, 0: found } of fold(text).matchAll(pattern)) {
      parts.push(text.slice(done, index), html("mark", {}, text.slice(index, index + found.length)));
      done = index + found.length;
    }
    return [...parts, text.slice(done)];
  }

  function excerpt({ text, folded }, words) {
    const first = words.map((word) => folded[1].indexOf(word)).find((index) => index >= 0) ?? 0;
    const start = first > AROUND ? text.lastIndexOf(" ", first - AROUND) + 1 : 0;
    const end = text.indexOf(" ", first + 2 * AROUND);
    return `${start ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
  }

  function search(query) {
    const words = fold(query.normalize("NFC")).split(/\s+/).filter(Boolean);
    const inTitle = ({ folded }) => words.filter((word) => folded[0].includes(word)).length;
    const holdsAll = ({ folded }) =>
      words.length && words.every((word) => folded.some((text) => text.includes(word)));
    const found = passages.filter(holdsAll).sort((a, b) => inTitle(b) - inTitle(a));
    const result = (passage) =>
      html(
        "li",
        {},
        html("a", { href: passage.href }, marked(passage.title, words)),
        html("small", {}, passage.where),
        html("p", {}, marked(excerpt(passage, words), words)),
      );
    const count = say(found.length > MOST ? "found_many" : "found", { count: found.length, most: MOST });
    byId("count").textContent = words.length ? count : "";
    Page.replace(byId("results"), found.slice(0, MOST).map(result));
  }

  const field = byId("query");
  field.form.addEventListener("submit", (event) => event.preventDefault());
  field.addEventListener("input", () => {
    search(field.value);
    history.replaceState(null, "", `#${encodeURIComponent(field.value.toWellFormed?.() ?? field.value)}`);
  });
  field.value = Page.fragment();
  search(field.value);
})();
