#include "mutation/switching/switched_source.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "base/units.hpp"
#include "mutation/switching/contexts.hpp"
#include "mutation/switching/loop_steps.hpp"
#include "mutation/switching/switch_runtime.hpp"
#include "toolchain/mentions.hpp"

namespace judge {
namespace {

constexpr std::size_t most_texts_at_site = 200;
constexpr std::size_t most_added_bytes = 400'000;
// A Java method has at most 65,535 bytes of code. A character of source makes less than one, and a switch
// about 16.
constexpr std::size_t most_method_size = 56'000;
constexpr std::size_t switch_size = 16;

// A comment with a mark and an edit's index starts its text, and a mark alone ends it.
constexpr std::string_view edit_mark = "@edit";

std::size_t code_size(std::string_view text) {
  return switch_size + text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_space));
}

// An expression that counts a step. Its value is 0 unless the site is switched to an edit.
std::string step_at(const SyntaxTree& tree, std::size_t site) {
  return fmt::format("{}gridjudge_at({})", switch_runtime_prefix(tree.grammar()), site);
}

// The numbers that follow `mark` and end with a semicolon.
std::vector<std::int64_t> numbers_after(std::string_view log, char mark) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view piece : split_at(log, '@')) {
    if (!piece.starts_with(mark)) continue;
    if (const auto number = parse_integer(piece.substr(1, piece.find(';') - 1))) numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace

// Each text of an edit is on lines of its own, so that the line of a compiler's error names the edit.
class SwitchedSource::Writer {
 public:
  explicit Writer(const SwitchedSource& source)
      : source_(source), tree_(source.tree_), is_python_(tree_.grammar() == Grammar::python) {
    for (std::size_t site = 0; site < source.sites_.size(); ++site) {
      if (!source.sites_[site].texts.empty()) sites_.emplace(source.sites_[site].place, site);
    }
  }

  [[nodiscard]] std::string text_of(const SyntaxNode& node) const {
    using enum SwitchSite::Form;
    std::string text = text_between(node.begin, node.end, node.children);
    const std::string new_line = "\n" + std::string(indentation_before(tree_, node).value_or(""));
    if (const auto site = sites_.find({&node, value}); site != sites_.end())
      text = choice_of_values(site->second, text);
    if (const auto site = sites_.find({&node, statement}); site != sites_.end())
      text = choice_of_statements(site->second, text, new_line);
    if (const auto site = sites_.find({&node, before}); site != sites_.end())
      text = choice_of_statements(site->second, "", new_line) + new_line + text;
    if (const auto site = sites_.find({&node, after}); site != sites_.end())
      text += new_line + choice_of_statements(site->second, "", new_line);
    return text;
  }

  [[nodiscard]] std::string text_between(std::size_t begin, std::size_t end,
                                         std::span<const SyntaxNode* const> nodes) const {
    std::string text;
    for (const SyntaxNode* node : nodes) {
      if (node->begin < begin || node->end > end) continue;
      text.append(tree_.text(), begin, node->begin - begin).append(text_of(*node));
      begin = node->end;
    }
    return text.append(tree_.text(), begin, end - begin);
  }

 private:
  [[nodiscard]] std::string is_on(std::size_t site, std::size_t edit) const {
    return fmt::format("{}gridjudge_on[{}]=={}", switch_runtime_prefix(tree_.grammar()), site, edit + 1);
  }
  [[nodiscard]] std::string mark(const std::string& edit = "") const {
    return fmt::format("{}{}{}", is_python_ ? "#" : "//", edit_mark, edit);
  }

  [[nodiscard]] std::string choice_of_values(std::size_t site, const std::string& original) const {
    const auto& texts = source_.sites_[site].texts;
    std::string text = is_python_ ? fmt::format("(({}) if not {} else ", original, step_at(tree_, site))
                                  : fmt::format("({}==0?({}):", step_at(tree_, site), original);
    for (const auto& [edit, edited] : texts) {
      text += fmt::format("\n{}\n", mark(std::to_string(edit)));
      text += edit == texts.rbegin()->first ? fmt::format("({}\n)", edited)
              : is_python_                  ? fmt::format("({}\n) if {} else", edited, is_on(site, edit))
                                            : fmt::format("{}?({}\n):", is_on(site, edit), edited);
    }
    return text + fmt::format("\n{}\n)", mark());
  }

  [[nodiscard]] std::string choice_of_statements(std::size_t site, const std::string& original,
                                                 const std::string& new_line) const {
    const auto& texts = source_.sites_[site].texts;
    const auto indented = [&](const std::string& statements) {
      return new_line + " " +
             (statements.empty() ? "pass" : replace_all(statements, new_line, new_line + " "));
    };
    std::string text = is_python_ ? fmt::format("if not {}:{}", step_at(tree_, site), indented(original))
                                  : fmt::format("{{if({}==0){{{}\n}}", step_at(tree_, site), original);
    for (const auto& [edit, edited] : texts) {
      text.append(new_line).append(mark(std::to_string(edit))).append(new_line);
      text += is_python_                      ? fmt::format("elif {}:{}", is_on(site, edit), indented(edited))
              : edit == texts.rbegin()->first ? fmt::format("else{{{}\n}}", edited)
                                              : fmt::format("else if({}){{{}\n}}", is_on(site, edit), edited);
    }
    return text + new_line + mark() + (is_python_ ? "" : "\n}");
  }

  const SwitchedSource& source_;
  const SyntaxTree& tree_;
  bool is_python_;
  std::map<SwitchSite, std::size_t> sites_;
};

SwitchedSource::SwitchedSource(const SyntaxTree& tree, std::span<const Edit> edits)
    : tree_(tree), choices_(edits.size()) {
  std::map<SwitchSite, std::size_t> numbers;
  std::map<const SyntaxNode*, std::size_t> method_sizes;
  std::size_t added = 0;
  const auto fits = [&](const SiteText& each) {
    const auto known = numbers.find(each.site);
    const SyntaxNode* method = each.site.node->enclosing(NodeKind::function);
    const std::size_t own_size = method == nullptr ? 0 : method->text.size();
    return (known == numbers.end() || sites_[known->second].texts.size() < most_texts_at_site) &&
           (tree.grammar() != Grammar::java ||
            own_size + method_sizes[method] + code_size(each.text) <= most_method_size);
  };
  const std::size_t runtime = switch_runtime(tree, 0).begin;
  const auto precedes_runtime = [&](const SiteText& each) {
    return each.site.node->begin < runtime && tree.grammar() != Grammar::java;
  };
  for (std::size_t edit = 0; edit < edits.size() && added < most_added_bytes; ++edit) {
    std::optional<std::vector<SiteText>> texts = sites_of(tree, edits[edit]);
    if (texts && std::ranges::any_of(*texts, precedes_runtime)) texts.reset();
    if (!texts) unswitchable_.insert(edit);
    if (!texts || !std::ranges::all_of(*texts, fits)) continue;
    for (const SiteText& each : *texts) {
      const auto [number, is_new] = numbers.emplace(each.site, sites_.size());
      if (is_new) sites_.push_back({each.site, {}});
      method_sizes[each.site.node->enclosing(NodeKind::function)] += code_size(each.text);
      added += each.text.size();
      sites_[number->second].texts[edit] = with_steps_in_loops(tree, each, step_at(tree, number->second));
      choices_[edit].push_back(number->second);
    }
  }
}

bool SwitchedSource::can_combine(std::size_t one, std::size_t other) const {
  for (const std::size_t first : choices_[one]) {
    for (const std::size_t second : choices_[other]) {
      if (!sites_[first].place.keeps(sites_[second].place) ||
          !sites_[second].place.keeps(sites_[first].place))
        return false;
    }
  }
  return true;
}

std::string SwitchedSource::text() const {
  const Writer writer(*this);
  const Replacement runtime = switch_runtime(tree_, sites_.size());
  const std::vector<const SyntaxNode*>& nodes = tree_.root().children;
  return writer.text_between(0, runtime.begin, nodes) + runtime.text +
         writer.text_between(runtime.begin, tree_.text().size(), nodes) + "\n";
}

void SwitchedSource::remove(std::size_t edit) {
  for (const std::size_t site : std::exchange(choices_[edit], {})) sites_[site].texts.erase(edit);
}

bool SwitchedSource::remove_edits_at(const std::set<int>& lines) {
  const std::string written = text();
  std::set<std::size_t> faulty;
  const auto add_edits_of = [&](std::size_t site) {
    for (const auto& [each, edited] : sites_.at(site).texts) faulty.insert(each);
  };
  ++failures_;
  std::optional<std::int64_t> edit;
  int number = 0;
  for (const std::string_view line : split_lines(written)) {
    const std::size_t mark = line.find(edit_mark);
    if (mark != std::string_view::npos) edit = parse_integer(line.substr(mark + edit_mark.size()));
    if (!lines.contains(++number)) continue;
    // Where the values at one site differ in type, GCC reports only one of them, and it may be a good one.
    if (edit && static_cast<std::size_t>(*edit) < choices_.size()) {
      faulty.insert(static_cast<std::size_t>(*edit));
      for (const std::size_t site : choices_[static_cast<std::size_t>(*edit)]) {
        if (failures_ > 1 && sites_[site].place.form == SwitchSite::Form::value) add_edits_of(site);
      }
      continue;
    }
    for (std::size_t site = 0; site < sites_.size(); ++site) {
      if (mentions(line, fmt::format("gridjudge_at({})==0?", site))) add_edits_of(site);
    }
  }
  // An error elsewhere comes from what the compiler can no longer prove, such as that a variable is set, or
  // from a value that now has another type. Fewer kinds of site can do that each time.
  if (faulty.empty() && ++unexplained_failures_ <= 2) {
    for (const auto& [place, texts] : sites_) {
      const bool is_declared = place.node->enclosing(NodeKind::declaration) != nullptr;
      const bool is_suspect = unexplained_failures_ == 1
                                  ? place.form == SwitchSite::Form::statement
                                  : place.form != SwitchSite::Form::value || is_declared;
      for (const auto& [each, edited] : texts) {
        if (is_suspect) faulty.insert(each);
      }
    }
  }
  for (const std::size_t each : faulty) remove(each);
  return !faulty.empty();
}

std::string SwitchedSource::setting(std::span<const std::size_t> edits, std::int64_t most_steps,
                                    bool trace) const {
  std::string text = fmt::format("{} {}", most_steps, trace ? 1 : 0);
  for (const std::size_t edit : edits) {
    for (const std::size_t site : choices_[edit]) text += fmt::format(" {} {}", site, edit + 1);
  }
  return text;
}

std::vector<bool> SwitchedSource::reached_edits(std::string_view log) const {
  std::vector<bool> reached(choices_.size());
  for (const std::int64_t site : numbers_after(log, 's')) {
    if (site < 0 || site >= std::ssize(sites_)) continue;
    for (const auto& [edit, edited] : sites_[static_cast<std::size_t>(site)].texts) reached[edit] = true;
  }
  return reached;
}

bool SwitchedSource::ran_out_of_steps(std::string_view log) { return !numbers_after(log, 'x').empty(); }

std::int64_t SwitchedSource::steps_in(std::string_view log) {
  const std::vector<std::int64_t> counts = numbers_after(log, 'n');
  return counts.empty() ? 0 : std::clamp<std::int64_t>(counts.back(), 0, INT32_MAX) * 2;
}

}  // namespace judge
