#include "mutation/switching/switch_runtime.hpp"

#include "base/text/text.hpp"
#include "grading/warm_solution.hpp"

namespace judge {
namespace {

// It includes no header and does not use `int`, so that no name or macro of the solution is affected.
constexpr std::string_view runtime_in_c = R"c(
extern char* gridjudge_getenv(const char*) __asm__("getenv");
extern long gridjudge_strtol(const char*, char**, signed) __asm__("strtol");
extern signed gridjudge_dprintf(signed, const char*, ...) __asm__("dprintf");
extern void gridjudge_exit(signed) __asm__("_exit");
static long gridjudge_on[SITES];
static long gridjudge_at(long site) {
  static long steps, most, trace;
  static char reached[SITES];
  if (steps++ == 0) {
    char* word = gridjudge_getenv("SETTING");
    most = gridjudge_strtol(word, &word, 10);
    trace = gridjudge_strtol(word, &word, 10);
    while (*word) {
      long switched = gridjudge_strtol(word, &word, 10);
      gridjudge_on[switched] = gridjudge_strtol(word, &word, 10);
    }
  }
  if (steps > most) gridjudge_dprintf(2, "@x0;"), gridjudge_exit(1);
  if (trace && !reached[site]) reached[site] = 1, gridjudge_dprintf(2, "@s%ld;", site);
  if (trace && (steps & (steps - 1)) == 0) gridjudge_dprintf(2, "@n%ld;", steps);
  return gridjudge_on[site];
}
)c";

constexpr std::string_view runtime_in_java = R"java(
final class GridjudgeSwitch {
  static final int[] gridjudge_on = new int[SITES];
  static final boolean[] reached = new boolean[SITES];
  static final long most;
  static final boolean trace;
  static long steps;
  static {
    String setting = System.getProperty("SETTING");
    String[] words = (setting == null ? System.getenv("SETTING") : setting).split(" ");
    most = Long.parseLong(words[0]);
    trace = words[1].equals("1");
    for (int i = 2; i < words.length; i += 2) gridjudge_on[Integer.parseInt(words[i])] = Integer.parseInt(words[i + 1]);
  }
  static int gridjudge_at(int site) {
    if (steps++ == most) report("@x", 0);
    if (steps > most) throw new Error();
    if (trace && !reached[site]) report("@s", site);
    if (trace && (steps & (steps - 1)) == 0) report("@n", steps);
    reached[site] = true;
    return gridjudge_on[site];
  }
  static void report(String what, long number) { System.err.print(what.concat(Long.toString(number)).concat(";")); }
}
)java";

constexpr std::string_view runtime_in_python = R"python(
def gridjudge_start():
    import os
    most, trace, *words = map(int, os.environ["SETTING"].split())
    on, reached, steps = [0] * SITES, set(), 0
    for site, text in zip(words[::2], words[1::2]):
        on[site] = text
    def at(site):
        nonlocal steps
        steps += 1
        if steps > most:
            os.write(2, b"@x0;")
            os._exit(1)
        return on[site]
    def traced(site):
        text = at(site)
        if site not in reached:
            reached.add(site)
            os.write(2, b"@s%d;" % site)
        if steps & (steps - 1) == 0:
            os.write(2, b"@n%d;" % steps)
        return text
    return traced if trace else at, on
gridjudge_at, gridjudge_on = gridjudge_start()
)python";

constexpr std::string_view runtime_in_javascript = R"js(
;const gridjudge_on = new Int32Array(SITES), gridjudge_at = (() => {
  const [most, trace, ...words] = process.env.SETTING.split(" ").map(Number), reached = new Set();
  let steps = 0;
  for (let i = 0; i < words.length; i += 2) gridjudge_on[words[i]] = words[i + 1];
  return (site) => {
    if (steps++ === most) process.stderr.write("@x0;");
    if (steps > most) throw new Error();
    if (trace && !reached.has(site)) reached.add(site), process.stderr.write(`@s${site};`);
    if (trace && (steps & (steps - 1)) === 0) process.stderr.write(`@n${steps};`);
    return gridjudge_on[site];
  };
})();
)js";

// After what must come first: a header that may be precompiled, `"use strict"` or `from __future__`.
std::size_t place_for_runtime(const SyntaxTree& tree) {
  if (tree.grammar() == Grammar::java) return tree.text().size();
  std::size_t place = 0;
  for (const SyntaxNode* each : tree.root().parts()) {
    const bool is_directive =
        each->kind == NodeKind::expression_statement && each->children[0]->kind == NodeKind::text;
    if (!is_directive && !each->type.starts_with("preproc_") &&
        !is_among(each->type, "hash_bang_line future_import_statement"))
      break;
    if (each->type.starts_with("preproc_if")) break;
    place = each->end;
  }
  return place;
}

}  // namespace

Replacement switch_runtime(const SyntaxTree& tree, std::size_t sites) {
  const Grammar grammar = tree.grammar();
  const std::string_view code = grammar == Grammar::java         ? runtime_in_java
                                : grammar == Grammar::python     ? runtime_in_python
                                : grammar == Grammar::javascript ? runtime_in_javascript
                                                                 : runtime_in_c;
  const std::size_t place = place_for_runtime(tree);
  return {place, place,
          replace_all(replace_all(code, "SETTING", setting_variable), "SITES", std::to_string(sites + 1))};
}

std::string_view switch_runtime_prefix(Grammar grammar) {
  return grammar == Grammar::java ? "GridjudgeSwitch." : "";
}

}  // namespace judge
