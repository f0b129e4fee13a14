#include "similarity/reading/lexicon.hpp"

#include <string>
#include <utility>
#include <vector>

#include "base/text/text.hpp"

namespace judge {
namespace {

using WordLists = std::initializer_list<std::pair<WordKind, std::string_view>>;

// The lists of library names need not be complete. A name that is missing is taken for the author's own,
// unless it only ever follows a dot.
Lexicon with_words(Lexicon lexicon, WordLists lists) {
  for (const auto& [kind, words] : lists) {
    for (const std::string_view word : split_words(words)) lexicon.words.emplace(word, kind);
  }
  return lexicon;
}

Lexicon c_lexicon() {
  using enum WordKind;
  return with_words(
      {.name = "c",
       .has_preprocessor = true,
       .needs_semicolons = true,
       .string_prefixes = "L u U u8 R LR u8R"},
      {{control, "break case catch continue default do else for goto if return switch throw try while"},
       {keyword,
        "delete false new nullptr NULL operator sizeof static_cast template this true typedef typename "
        "using"},
       {declarer,
        "auto bool char class define double enum float int long short signed struct union unsigned void"},
       {ignored, "const constexpr extern inline noexcept private protected public register static std"},
       {import, "include pragma"},
       {input, "cin fgets freopen getchar getline ios ios_base scanf stdin sync_with_stdio"},
       {library,
        "abs accumulate array begin bitset calloc cerr count cout deque end endl exit fill fill_n find first "
        "free get greater INT_MAX INT_MIN int64_t less list lower_bound main make_pair make_tuple malloc map "
        "max max_element memcpy memset min min_element multiset next_permutation pair printf priority_queue "
        "putchar puts qsort queue reverse second set size_t sort stack stdout stoi strcmp string "
        "stringstream strlen swap tie to_string tuple unordered_map unordered_set upper_bound vector"}});
}

Lexicon java_lexicon() {
  using enum WordKind;
  return with_words(
      {.name = "java", .has_triple_quotes = true, .needs_semicolons = true},
      {{control,
        "assert break case catch continue default do else extends finally for if implements return switch "
        "throw throws try while"},
       {keyword, "false instanceof new null super this true"},
       {declarer, "boolean byte char class double enum float int interface long record short var void"},
       {ignored, "abstract final private protected public static"},
       {import, "import package"},
       {input,
        "BufferedReader InputStreamReader next nextInt nextLine nextLong nextToken parseInt parseLong "
        "readLine Scanner split StreamTokenizer StringTokenizer"},
       {library,
        "ArrayDeque ArrayList Arrays Boolean BufferedWriter Character Collections Comparable Comparator "
        "Deque Double Exception HashMap HashSet Integer IOException LinkedList List Long main Map Math "
        "NumberFormatException Object OutputStreamWriter Override PrintWriter PriorityQueue Queue Set Stack "
        "String StringBuffer StringBuilder System TreeMap TreeSet"}});
}

Lexicon python_lexicon() {
  using enum WordKind;
  return with_words(
      {.name = "python",
       .is_indented = true,
       .has_triple_quotes = true,
       .string_prefixes = "r R b B f F u U rb br fr rf"},
      {{control,
        "assert break continue del elif else except finally global if in lambda nonlocal raise return try "
        "while with yield"},
       {keyword, "and False is None not or pass True"},
       {declarer, "as class for"},
       {function, "def"},
       {import, "from import"},
       {input, "input open readline readlines split stdin"},
       {library,
        "__init__ __name__ abs all any bisect bool chr collections combinations copy Counter deepcopy "
        "defaultdict deque dict divmod enumerate exit filter float heapify heappop heappush heapq int "
        "isinstance iter itertools len list map math max min next ord permutations print product Queue range "
        "reversed set setrecursionlimit sorted stdout str sum sys tuple zip"}});
}

Lexicon javascript_lexicon() {
  using enum WordKind;
  return with_words(
      {.name = "javascript", .has_backticks = true, .has_regex_literals = true},
      {{control,
        "break case catch continue default do else extends finally for if in of return switch throw try "
        "while yield"},
       {keyword, "async await delete false instanceof new null super this true typeof undefined"},
       {declarer, "class const let var"},
       {function, "function"},
       {ignored, "export static"},
       {import, "import"},
       {input, "createInterface readFileSync require split stdin"},
       {library,
        "Array BigInt Boolean console constructor Infinity Int32Array JSON length Map Math Number Object "
        "parseInt process Set String Uint8Array"}});
}

Lexicon rust_lexicon() {
  using enum WordKind;
  return with_words(
      {.name = "rust",
       .nests_comments = true,
       .has_lifetimes = true,
       .needs_semicolons = true,
       .string_prefixes = "b r br"},
      {{control, "break continue else if in loop match return while"},
       {keyword,
        "as bool char dyn f32 f64 false i8 i16 i32 i64 i128 impl isize move ref self Self str true u8 u16 "
        "u32 u64 u128 unsafe usize where"},
       {declarer, "const enum for let mod static struct trait type"},
       {function, "fn"},
       {ignored, "mut pub"},
       {import, "use"},
       {input, "BufReader parse read_line read_to_string split_ascii_whitespace split_whitespace stdin"},
       {library,
        "BinaryHeap Box BTreeMap BTreeSet BufWriter derive Err format HashMap HashSet io main max min None "
        "Ok Option print println Result Reverse Some std stdout String Vec vec VecDeque write writeln"}});
}

Lexicon go_lexicon() {
  using enum WordKind;
  return with_words({.name = "go", .has_backticks = true},
                    {{control, "break case continue default defer else for goto if return switch"},
                     {keyword,
                      "bool byte chan false float64 go int int8 int32 int64 interface map nil range rune "
                      "select string struct true uint uint8 uint64"},
                     {declarer, "const type var"},
                     {function, "func"},
                     {import, "import package"},
                     {input, "Fscan Fscanf Fscanln NewReader NewScanner Scan Scanf Scanln Stdin"},
                     {library,
                      "append bufio cap copy delete fmt heap len list main make math max min new os sort "
                      "strconv strings"}});
}

Lexicon kotlin_lexicon() {
  using enum WordKind;
  return with_words(
      {.name = "kotlin", .nests_comments = true, .has_triple_quotes = true, .has_backticks = true},
      {{control, "break catch continue do else finally for if in return throw try when while"},
       {keyword, "as downTo false is null object super this true until"},
       {declarer, "class interface typealias val var"},
       {function, "fun"},
       {ignored, "const inline internal lateinit override private protected public"},
       {import, "import package"},
       {input,
        "BufferedReader bufferedReader InputStreamReader nextInt nextToken readLine readln Scanner split "
        "StringTokenizer"},
       {library,
        "abs Array ArrayDeque ArrayList arrayOf Boolean BooleanArray BufferedWriter Char CharArray HashMap "
        "HashSet Int IntArray intArrayOf Integer LinkedList List listOf Long LongArray main Math max maxOf "
        "min minOf MutableList mutableListOf Pair print println PriorityQueue Queue repeat String "
        "StringBuilder System Triple with"}});
}

Lexicon plain_lexicon() {
  using enum WordKind;
  return with_words({.name = "other"},
                    {{control, "begin break case continue do else end for if in return then while"},
                     {keyword, "false true"}});
}

}  // namespace

const Lexicon& lexicon_for(std::string_view filename) {
  static const std::vector<std::pair<std::string_view, Lexicon>> known{
      {"c cpp cc cxx c++ h hpp", c_lexicon()},
      {"java", java_lexicon()},
      {"py py3", python_lexicon()},
      {"js cjs", javascript_lexicon()},
      {"rs", rust_lexicon()},
      {"go", go_lexicon()},
      {"kt", kotlin_lexicon()}};
  static const Lexicon plain = plain_lexicon();
  const std::string extension = lower_case(filename.substr(filename.rfind('.') + 1));
  for (const auto& [extensions, lexicon] : known) {
    if (is_among(extension, extensions)) return lexicon;
  }
  return plain;
}

}  // namespace judge
