#include "service/problems/statement_record.hpp"

#include <algorithm>

#include "explain/pictures/reasoning.hpp"
#include "problem/starter/starter.hpp"
#include "records/problem_record.hpp"
#include "records/record_json.hpp"
#include "render/pictures/frames/simulation.hpp"
#include "render/pictures/svg.hpp"
#include "render/statement.hpp"
#include "render/statement_images.hpp"
#include "service/problems/sample_drawings.hpp"

namespace judge {
namespace {

// The input of an interactive problem is normally secret, but a sample's input is shown, to help the reader.
json::array samples_json(const Problem& problem, const Languages& languages, StatementImages& images,
                         const Cache* drawings, Locale locale) {
  constexpr std::size_t most_cases_drawn = 6;
  json::array samples;
  for (const Sample& sample : problem.spec.samples) {
    std::vector<Picture> pictures;
    const std::vector<Case>& cases = sample.input.instance.cases;
    for (std::size_t i = 0; i < std::min(cases.size(), most_cases_drawn); ++i) {
      pictures.push_back(plain_picture(problem.spec, std::get_if<Builtin>(&problem.reference), cases[i]));
      if (cases.size() > 1) pictures.back().title = message("picture.case", i + 1, cases.size());
    }
    if (drawings != nullptr && pictures.size() == 1)
      pictures[0].simulation =
          simulation_of(cached_drawing(*drawings, problem, sample), problem.spec, cases[0], pictures[0]);
    json::object record = sample_json(problem.spec, sample, languages);
    record.insert({{"number", samples.size() + 1},
                   {"dialogue", sample.dialogue},
                   {"note_html", images.html_of(sample.note.in(locale))},
                   {"drawing", json_of(figures_of(pictures, locale), locale)}});
    samples.emplace_back(std::move(record));
  }
  return samples;
}

}  // namespace

std::string editorial_html(const Spec& spec, Locale locale) {
  return StatementImages(spec.folder).html_of(editorial_markdown(spec, locale));
}

json::object statement_page_json(const Problem& problem, const Languages& languages, const Cache* drawings,
                                 Locale locale) {
  json::object record = statement_json(problem.spec, languages, locale);
  StatementImages images(problem.spec.folder);
  record.insert({{"statement_html", images.html_of(statement_without_samples(problem.spec, locale))},
                 {"interactive", problem.spec.interactive()},
                 {"raw", problem.spec.raw}});
  record["samples"] = samples_json(problem, languages, images, drawings, locale);
  json::object starters;
  for (const Language& language : languages.all()) {
    const std::string code = starter_for(problem.spec, language, locale);
    if (!code.empty()) starters[language.id] = code;
  }
  record["starters"] = std::move(starters);
  return record;
}

}  // namespace judge
