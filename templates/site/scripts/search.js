/* Finds the passages that hold every word and quoted phrase asked for, whatever its case and accents. */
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

  const START = "(?<![\\p{L}\\p{N}])";
  const END = "(?![\\p{L}\\p{N}]|-o\\b)";
  const BETWEEN = "[^\\p{L}\\p{N}]+";
  const pattern = (source) => new RegExp(source, "gu");
  const holds = (text, term) => text.search(term) >= 0;
  const occurs = (term) => passages.some(({ folded }) => folded.some((text) => holds(text, term)));
  /** Letters and digits only, so that punctuation is neither sought nor taken for a pattern. */
  const wordsIn = (text) => text.match(/\bo(?:-o){1,2}\b|[\p{L}\p{N}]+/gu) ?? [];

  /** A short word or a number is sought whole, and a longer one as a beginning. Failing that, anywhere. */
  function termFor(word) {
    const whole = `${START}${word}(?:e?s|${word.at(-1)}(?:ed|ing))?${END}`;
    if (/^\d+$|^o-o/.test(word)) return pattern(`(?<!o-)${whole}`);
    const tries = [...(word.length > 3 ? [] : [whole]), START + word, ...(word.length > 3 ? [word] : [])];
    return tries.map(pattern).find(occurs) ?? pattern(whole);
  }

  const phrase = (words) => pattern(START + words.join(BETWEEN) + END);

  /** Every second part stands in quotation marks. */
  const termsIn = (query) =>
    query.split(/["“”„«»]/).flatMap((part, index) => {
      const words = wordsIn(part);
      return index % 2 && words.length ? phrase(words) : words.map(termFor);
    });

  function marked(text, terms) {
    const parts = [];
    let done = 0;
    for (const { index, 0: found } of fold(text).matchAll(pattern(terms.map(({ source }) => source).join("|")))) {
      parts.push(text.slice(done, index), html("mark", {}, text.slice(index, index + found.length)));
      done = index + found.length;
    }
    return [...parts, text.slice(done)];
  }

  function excerpt({ text, folded }, terms) {
    const first = terms.map((term) => folded[1].search(term)).find((index) => index >= 0) ?? 0;
    const start = first > AROUND ? text.lastIndexOf(" ", first - AROUND) + 1 : 0;
    const end = text.indexOf(" ", first + 2 * AROUND);
    return `${start ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
  }

  function search(typed) {
    const query = fold(typed.normalize("NFC"));
    const [terms, asTyped] = [termsIn(query), phrase(wordsIn(query))];
    // The very words in a title come first, then any of them in a title, then the very words in the text.
    const rank = ({ folded: [title, text] }) =>
      100 * holds(title, asTyped) + 2 * terms.filter((term) => holds(title, term)).length + holds(text, asTyped);
    const found = passages
      .filter(({ folded }) => terms.length && terms.every((term) => folded.some((text) => holds(text, term))))
      .map((passage) => ({ ...passage, rank: rank(passage) }))
      .sort((a, b) => b.rank - a.rank);
    const result = (passage) =>
      html(
        "li",
        {},
        html("a", { href: passage.href }, marked(passage.title, terms)),
        html("small", {}, passage.where),
        html("p", {}, marked(excerpt(passage, [asTyped, ...terms]), terms)),
      );
    const count = say(found.length > MOST ? "found_many" : "found", { count: found.length, most: MOST });
    byId("count").textContent = query.trim() ? count : "";
    Page.replace(byId("results"), found.slice(0, MOST).map(result));
  }

  const field = byId("query");
  field.form.addEventListener("submit", (event) => event.preventDefault());
  field.addEventListener("input", () => {
    search(field.value);
    Page.setFragment(encodeURIComponent(field.value.toWellFormed?.() ?? field.value));
  });
  const follow = () => search((field.value = Page.fragment()));
  addEventListener("hashchange", follow);
  follow();
})();
