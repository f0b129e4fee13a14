#include "web/pages/similarity_pages.hpp"

#include "base/text/text.hpp"

namespace judge {
namespace {

constexpr std::size_t passage_colours = 4;  // as in similarity.css

// A line that is in several passages is shown with the first, but each passage has its link on its first
// line.
json::array marked_rows(const json::object& pair, std::string_view side) {
  const json::object& record = pair.at(side).as_object();
  json::array rows;
  for (const std::string_view line : split_lines(record.at("source").as_string())) {
    rows.emplace_back(json::object{{"line", rows.size() + 1}, {"text", line}, {"starts", json::array()}});
  }
  const auto row_at = [&](std::size_t line) -> json::object& { return rows.at(line - 1).as_object(); };
  for (const json::value& line : record.at("common_lines").as_array())
    row_at(line.to_number<std::size_t>())["is_common"] = true;
  for (const json::value& passage : pair.at("passages").as_array()) {
    const auto first = passage.at(side).at("first").to_number<std::size_t>();
    row_at(first).at("starts").as_array().push_back(passage.at("number"));
    for (std::size_t line = first; line <= passage.at(side).at("last").to_number<std::size_t>(); ++line)
      row_at(line).emplace("colour", passage.at("colour"));
  }
  return rows;
}

}  // namespace

std::function<json::object(RequestContext&)> similarity_data(UseCase& use_case) {
  return [&use_case](RequestContext& context) {
    json::object data = use_case(context.site, context.caller, context.fields);
    for (json::value& problem : data.at("problems").as_array()) {
      for (json::value& group : problem.at("groups").as_array()) {
        json::array& members = group.at("members").as_array();
        for (std::size_t at = 0; at < members.size(); ++at)
          members[at].as_object()["partner"] = json::value(members[at == 0 ? 1 : 0].at("submission"));
      }
    }
    data["similarity_address"] = context.request.path();
    return data;
  };
}

std::function<json::object(RequestContext&)> similar_pair_data(UseCase& use_case) {
  return [&use_case](RequestContext& context) {
    json::object data = use_case(context.site, context.caller, context.fields);
    std::size_t number = 0;
    for (json::value& passage : data.at("passages").as_array()) {
      passage.as_object().insert({{"colour", (number % passage_colours) + 1}, {"number", number + 1}});
      ++number;
    }
    for (const char* side : {"a", "b"}) {
      json::array rows = marked_rows(data, side);
      data.at(side).as_object().insert({{"side", side}, {"rows", std::move(rows)}});
    }
    const std::string_view path = context.request.path();
    data["similarity_address"] = path.substr(0, path.rfind('/', path.rfind('/') - 1));
    return data;
  };
}

}  // namespace judge
