#include "cli/json.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "base/text.hpp"

namespace judge {
namespace {

// Boost.JSON alone would print 37.5 as 3.75E1, and pass bytes that are not UTF-8 through.
void append_json(std::string& text, const json::value& value) {
  std::string_view separator;
  if (const json::object* object = value.if_object()) {
    text += '{';
    for (const auto& member : *object) {
      append_json(text.append(std::exchange(separator, ", ")), json::string(member.key()));
      append_json(text.append(": "), member.value());
    }
    text += '}';
  } else if (const json::array* array = value.if_array()) {
    text += '[';
    for (const json::value& item : *array) append_json(text.append(std::exchange(separator, ", ")), item);
    text += ']';
  } else {
    text += value.is_double() ? fmt::format("{}", value.get_double()) : valid_utf8(json::serialize(value));
  }
}

}  // namespace

std::string json_line(const json::value& value) {
  std::string text;
  append_json(text, value);
  return text + "\n";
}

json::value json_number(Decimal number) {
  if (number.millionths % Decimal::one == 0) return number.millionths / Decimal::one;
  return static_cast<double>(number.millionths) / Decimal::one;
}

json::array json_texts(const std::vector<std::string>& texts) {
  return json::array(texts.begin(), texts.end());
}

json::object json_of(const Diagnostic& diagnostic, Locale locale) {
  json::object object{{"code", diagnostic.what.code()}, {"message", diagnostic.what.in(locale)}};
  if (!diagnostic.where.file.empty()) object["file"] = diagnostic.where.file;
  if (diagnostic.where.line > 0) object["line"] = diagnostic.where.line;
  if (diagnostic.where.column > 0) object["column"] = diagnostic.where.column;
  return object;
}

json::array json_of(const std::vector<Message>& messages, Locale locale) {
  json::array array;
  for (const Message& each : messages) array.emplace_back(json_of(Diagnostic{{}, each}, locale));
  return array;
}

}  // namespace judge
