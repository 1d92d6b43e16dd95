/* Reading a pasted position as strictly as the press does. Faults and warnings are keys of the book's words. */
"use strict";

const Fen = (() => {
  const { checkers, kind, menOf, other, sideOf, square } = Geometry;
  const CASTLING = { K: ["e1", "h1"], Q: ["e1", "a1"], k: ["e8", "h8"], q: ["e8", "a8"] };
  const SHAPE =
    /^((?:[1-8pnbrqkPNBRQK]+\/){7}[1-8pnbrqkPNBRQK]+) [wb] (-|[KQkq]{1,4}) (-|[a-h][1-8]) \d{1,4} \d{1,4}$/;

  function fieldsOf(text) {
    text = text.match(/\[FEN\s+["“”](.*?)["“”]\s*\]/i)?.[1] ?? text;
    if (/:\/\/|lichess\.org|^\s*\/(analysis|editor)\b/.test(text)) {
      const address = text.replace(/%([0-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
      text = address.replaceAll("+", " ").match(/(?<![a-zA-Z])(?:[1-8pnbrqkPNBRQK]{1,8}\/){7}[^?&#]*/)?.[0] ?? text;
    }
    const fields = text.replace(/[–—−]/g, "-").replaceAll("_", " ").trim().split(/\s+/);
    if (fields.length > 1) fields[1] = fields[1].toLowerCase();
    return fields;
  }

  function tooMany(men, side) {
    const count = (letter) => men.filter((man) => sideOf(man) === side && kind(man) === letter).length;
    const extra = Object.entries({ q: 1, r: 2, b: 2, n: 2 }).map(([man, own]) =>
      Math.max(0, count(man) - own),
    );
    return count("p") + Terms.sum(extra) > 8;
  }

  function impossibility(men, side) {
    if ([..."Kk"].some((king) => men.filter((man) => man === king).length !== 1)) return "fen_kings";
    if ([...men.slice(0, 8), ...men.slice(56)].some((man) => kind(man) === "p")) return "fen_pawns";
    if (checkers(men, other(side)).length || checkers(men, side).length > 2) return "fen_check";
    return tooMany(men, "w") || tooMany(men, "b") ? "fen_material" : "";
  }

  /** Those of the castling rights whose king and rook are at home. */
  function rights(men, claimed = "KQkq") {
    const atHome = ([right, [king, rook]]) =>
      claimed.includes(right) &&
      men[square(king)] + men[square(rook)] === (sideOf(right) === "w" ? "KR" : "kr");
    return (
      Object.entries(CASTLING)
        .filter(atHome)
        .map(([right]) => right)
        .join("") || "-"
    );
  }

  function justPassed(men, side, name) {
    const [at, forward, pawn, row] =
      side === "w" ? [square(name), 8, "p", "6"] : [square(name), -8, "P", "3"];
    return name[1] === row && men[at - forward] === pawn && !men[at] && !men[at + forward];
  }

  /** Either `{fen, warnings}` or `{fault}`. */
  function read(text) {
    const fields = fieldsOf(text);
    if (fields.length === 1 && fields[0].split("/").length === 8) return { fault: "fen_side" };
    fields.push(...["", "", "-", "-", "0", "1"].slice(fields.length));
    const whole = (row) => menOf(row).length === 8 && !/\d\d/.test(row);
    if (!SHAPE.test(fields.join(" ")) || !fields[0].split("/").every(whole)) return { fault: "fen_bad" };

    const [placement, side, claimed, passed, clock, number] = fields;
    const men = menOf(placement);
    const fault = impossibility(men, side);
    if (fault) return { fault };
    const castling = rights(men, claimed);
    const passing = passed !== "-" && justPassed(men, side, passed) ? passed : "-";
    const warnings = [];
    if ([...claimed].some((right) => !castling.includes(right))) warnings.push("fen_castling");
    if (passing !== passed) warnings.push("fen_en_passant");
    return {
      fen: [placement, side, castling, passing, Number(clock), Number(number) || 1].join(" "),
      warnings,
    };
  }

  return { read, rights };
})();
