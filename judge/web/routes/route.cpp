#include "web/routes/route.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"

namespace judge {

// Segments are decoded after the path is split, so an encoded "/" stays inside its segment.
bool match_path(std::string_view pattern, std::string_view path, json::object& fields) {
  const std::vector<std::string_view> wanted = split_at(pattern, '/');
  const std::vector<std::string_view> given = split_at(path, '/');
  const auto matches = [](std::string_view part, std::string_view segment) {
    return part.starts_with('{') ? !segment.empty() : part == segment;
  };
  if (!std::ranges::equal(wanted, given, matches)) return false;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i].starts_with('{'))
      fields[wanted[i].substr(1, wanted[i].size() - 2)] = percent_decoded(given[i], false);
  }
  return true;
}

int status_of(const Error& error) {
  constexpr std::array by_kind{401, 403, 404, 409, 413, 429};
  if (const auto* refusal = dynamic_cast<const Refusal*>(&error))
    return by_kind.at(static_cast<std::size_t>(refusal->kind));
  if (dynamic_cast<const BadInput*>(&error) != nullptr) return 400;
  return is_transient_failure(error) ? 503 : 500;
}

Response with_retry_after(Response response, const Error& error) {
  const auto* refusal = dynamic_cast<const Refusal*>(&error);
  if (response.status == 429 || response.status == 503)
    response.headers.emplace_back("Retry-After",
                                  std::to_string(refusal != nullptr ? refusal->retry_after.count() : 5));
  return response;
}

Response json_response(int status, const json::value& value) {
  return {status, "application/json", json_line(value)};
}

Response download(NamedFile file, std::string_view type) {
  return {200,
          std::string(type),
          std::move(file.bytes),
          {{"Content-Disposition", "attachment; filename*=UTF-8''" + percent_encoded(file.name)}}};
}

RouteHandler json_handler(UseCase& use_case, int status) {
  return [&use_case, status](RequestContext& context) {
    return json_response(status, use_case(context.site, context.caller, context.fields));
  };
}

RouteHandler file_handler(NamedFile (&use_case)(Site&, const Caller&, const Fields&), std::string_view type) {
  return [&use_case, type](RequestContext& context) {
    return download(use_case(context.site, context.caller, context.fields), type);
  };
}

Response redirect_to(const std::string& path) { return {303, "", "", {{"Location", path}}}; }

}  // namespace judge
