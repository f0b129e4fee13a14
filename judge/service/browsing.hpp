// Finding and reading published problems.
#pragma once

#include "render/picture.hpp"
#include "service/site.hpp"

namespace judge {

struct OpenProblem {
  Edition edition;
  std::shared_ptr<const Unpacked> unpacked;

  [[nodiscard]] const Problem& problem() const { return unpacked->problem; }
  [[nodiscard]] const Spec& spec() const { return unpacked->problem.spec; }
};

// Those that the caller may see, in learning order. One that does not load here is logged and left out.
std::vector<OpenProblem> visible_problems(Site& site, const Caller& caller);
// By id, or else by alias. Throws Refusal.
OpenProblem find_problem(Site& site, const Caller& caller, const std::string& name);

// Each figure has a "title" and "svg".
json::object figures_json(const std::vector<Picture>& pictures, Locale locale);

UseCase list_problems;
UseCase show_problem;
UseCase change_problem;
UseCase list_languages;

}  // namespace judge
