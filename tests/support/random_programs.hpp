// Random programs, which can be written out in each language with other names, layout, comments and order.
#pragma once

#include <algorithm>
#include <array>
#include <random>
#include <string>
#include <vector>

#include "base/text/text.hpp"

namespace judge {

// In these patterns, "@" is a function's name, "~" a condition, and `A` to `D` are variables.
struct ProgramStyle {
  std::string_view filename;
  std::string_view opening;
  std::string_view function;
  std::string_view condition;
  std::string_view ending = ";";
  std::string_view closing = "";

  [[nodiscard]] bool is_python() const { return filename.ends_with(".py"); }
};

inline constexpr std::array<ProgramStyle, 8> program_styles{{
    {"a.c", "#include <stdio.h>", "int @ ( int A , int B , int C , int * D )", "if ( ~ )"},
    {"a.cpp", "using namespace std;", "int @ ( int A , int B , int C , vector < int > & D )", "if ( ~ )"},
    {"A.java", "import java.util.*;\nclass Solution {", "static int @ ( int A , int B , int C , int [ ] D )",
     "if ( ~ )", ";", "}"},
    {"a.py", "import sys", "def @ ( A , B , C , D ) :", "if ~ :", ""},
    {"a.js", "", "function @ ( A , B , C , D )", "if ( ~ )", ""},
    {"a.rs", "use std::io::{self, Read};", "fn @ ( A : i32 , B : i32 , C : i32 , D : & mut Vec < i32 > )",
     "if ~"},
    {"a.go", "package main\nimport (\n\"fmt\"\n)", "func @ ( A , B , C int , D [ ] int )", "if ~", ""},
    {"A.kt", "import java.util.*", "fun @ ( A : Int , B : Int , C : Int , D : IntArray )", "if ( ~ )", ""},
}};

struct RandomStatement {
  std::string condition;  // empty if it has none
  std::string assignment;
};
using RandomFunction = std::vector<RandomStatement>;
using RandomProgram = std::vector<RandomFunction>;

class ProgramWriter {
 public:
  explicit ProgramWriter(unsigned seed) : random_(seed) {}

  RandomFunction new_function(std::size_t statements = 6) {
    RandomFunction function(statements);
    for (RandomStatement& statement : function) {
      if (below(3) == 0)
        statement.condition = expression(1) + one_of({" < ", " == ", " >= "}) + expression(1);
      statement.assignment = one_of({"A", "B", "D [ C ]"}) + one_of({" = ", " += "}) + expression(2);
    }
    return function;
  }
  RandomProgram new_program() { return {new_function(), new_function(), new_function()}; }

  // Each call gives another disguise.
  std::string written(RandomProgram program, const ProgramStyle& style) {
    std::ranges::shuffle(program, random_);
    indent_ = std::string(2 + below(4), ' ');
    std::string text = std::string(style.opening) + "\n";
    for (const RandomFunction& function : program) {
      for (std::string& name : names_) name = one_of({"cell", "값", "n_"}) + std::to_string(++names_made_);
      text += line(0, style.function, true, style);
      for (const RandomStatement& statement : function) {
        const bool is_inside = !statement.condition.empty();
        if (is_inside) text += line(1, replace_all(style.condition, "~", statement.condition), true, style);
        text += line(is_inside ? 2 : 1, statement.assignment + std::string(style.ending), false, style);
        if (is_inside && !style.is_python()) text += "}\n";
      }
      if (!style.is_python()) text += "}\n";
    }
    return text + std::string(style.closing);
  }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }
  std::string one_of(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }

  std::string expression(int depth) {
    if (depth == 0) return below(3) == 0 ? std::to_string(below(1000)) : one_of({"A", "B", "C", "D [ A ]"});
    std::string text = "( " + expression(depth - 1);
    text += one_of({" + ", " - ", " * ", " % ", " ^ "});
    return text + expression(static_cast<int>(below(static_cast<std::size_t>(depth)))) + " )";
  }

  std::string line(int depth, std::string_view pattern, bool opens_block, const ProgramStyle& style) {
    const std::string comment = style.is_python() ? "# it's (a) \"note" : "// it's {a} \"note";
    std::string text = below(4) == 0 ? comment + "\n\n" : "";
    for (int level = 0; level < depth; ++level) text += indent_;
    for (std::string_view word : split_words(pattern)) {
      const bool ends_statement = word.size() > 1 && word.ends_with(';');
      if (ends_statement) word.remove_suffix(1);
      const std::size_t name =
          word.size() == 1 ? std::string_view("ABCD@").find(word[0]) : std::string_view::npos;
      text += (name < names_.size() ? names_[name] : std::string(word)) + (ends_statement ? ";" : "");
      text += word == "(" && below(4) == 0 ? "\n" : std::string(1 + below(2), ' ');
    }
    if (opens_block && !style.is_python()) text += one_of({"{", "\n{", "/* { */ {"});
    return text + (below(4) == 0 ? comment : "") + "\n";
  }

  std::mt19937 random_;
  std::array<std::string, 5> names_;
  int names_made_ = 0;
  std::string indent_;
};

}  // namespace judge
