// What the editor knows of each language. Languages with the same syntax, such as Python and PyPy, are one family,
// and share a draft.

/**
 * @typedef {object} Family
 * @property {RegExp} ids
 * @property {string} mode for CodeMirror
 * @property {RegExp[]} signs each is usual in its code, and rare in that of the others
 */

const C_SIGNS = [/^[ \t]*#[ \t]*include[ \t]*[<"]/m, /^(int|void) main ?\(/m, /(^|[^.\w])(scanf|printf) ?\(.*;/m];
const CPP_SIGNS = [/^#include ?<(\w+|bits\/.*)>/m, /^using namespace /m, /\b(cin ?>>|cout ?<<|vector<)/, /^[ \t]*public:/m];

/** @type {Record<string, Family>} */
const FAMILIES = {
  c: { ids: /^c\d*$/, mode: "text/x-csrc", signs: C_SIGNS },
  cpp: { ids: /^(cpp|c\+\+)/, mode: "text/x-c++src", signs: [...C_SIGNS, ...CPP_SIGNS] },
  csharp: { ids: /^(csharp|cs$)/, mode: "text/x-csharp", signs: [/^using System\b/m, /\bConsole\.[RW]/, /\bstatic \w+ Main ?\(/] },
  javascript: {
    ids: /^(javascript|node)/,
    mode: "text/javascript",
    signs: [/\brequire\(["'`]/, /\bconsole\.log\(/, /\bfunction( \w+)? ?\(/, /^const \w+ = .*=>/m],
  },
  go: { ids: /^go/, mode: "text/x-go", signs: [/^package main$/m, /^func \w+\(/m, /\bfmt\.[A-Z]/] },
  java: {
    ids: /^java/,
    mode: "text/x-java",
    signs: [/^import java\..*;/m, /\bstatic void main ?\(/, /\bSystem\.out\./, /^[ \t]*public [\w<>[\]]+ [a-z]\w*\(/m],
  },
  kotlin: { ids: /^kotlin/, mode: "text/x-kotlin", signs: [/\bfun \w+\(/, /^[ \t]*val [\w(]/m, /\breadln\(|\)!!/] },
  python: {
    ids: /^py/,
    mode: "text/x-python",
    signs: [
      /^(import \w+(, ?\w+)*|from [\w.]+ import .*)$/m,
      /^[ \t]*(def|for|while|if) [^;{\n]*:$/m,
      /\b(input|stdin\.readline)\(\)[^;{\n]*$/m,
      /^[ \t]*print\(.*\)$/m,
    ],
  },
  rust: { ids: /^rust/, mode: "text/x-rustsrc", signs: [/\bfn \w+\(/, /\bprintln!/, /^use std::/m, /\blet mut /] },
};
const LONGEST_EXAMINED = 20000;
const LONGEST_EXAMINED_LINE = 300;

/**
 * An unknown language is a family of its own.
 * @param {string} language
 */
export function familyOf(language) {
  return Object.entries(FAMILIES).find(([, { ids }]) => ids.test(language))?.[0] ?? language;
}

/** @param {string} language */
export function modeOf(language) {
  return FAMILIES[familyOf(language)]?.mode ?? "text/plain";
}

/**
 * @param {string[]} lines
 * @param {string} language
 */
function countSigns(lines, language) {
  const text = lines.join("\n");
  return FAMILIES[familyOf(language)]?.signs.filter((sign) => sign.test(text)).length ?? 0;
}

/**
 * The language that the code is written in, if that is clearly not the chosen one.
 * @param {string} code
 * @param {string} chosen
 * @param {string[]} offered
 * @param {string} starter of the chosen language; the code may have been typed into it
 * @returns {string | undefined}
 */
export function otherLanguageOf(code, chosen, offered, starter) {
  if (!FAMILIES[familyOf(chosen)]) return undefined;
  /** @type {(text: string) => string[]} */
  const linesOf = (text) => text.split("\n").map((line) => line.slice(0, LONGEST_EXAMINED_LINE).trimEnd());
  const all = linesOf(code.slice(0, LONGEST_EXAMINED));
  const given = new Set(linesOf(starter));
  const typed = all.filter((line) => !given.has(line));
  /** @type {(lines: string[], least: number) => string | undefined} */
  const likeliest = (lines, least) => {
    const counts = offered.map((language) => countSigns(lines, language));
    const best = offered[counts.indexOf(Math.max(least, ...counts))];
    const own = countSigns(lines, chosen);
    const isCppAsC = familyOf(chosen) === "c" && familyOf(best ?? "") === "cpp";
    return own === 0 || isCppAsC || Math.max(...counts) >= own + 2 ? best : undefined;
  };
  const found = likeliest(all, 1) ?? likeliest(typed, 2);
  return familyOf(found ?? "") === "c" && familyOf(chosen) === "cpp" ? undefined : found;
}
