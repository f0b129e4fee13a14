#include "service/fields.hpp"

#include <fmt/chrono.h>

#include "base/text.hpp"
#include "service/refusal.hpp"

namespace judge {
namespace {

[[noreturn]] void refuse_field(std::string_view name, const Message& expected) {
  throw BadInput(message("field.bad", name, expected));
}

const json::value& field_in(const json::object& values, std::string_view name) {
  const json::value* value = values.if_contains(name);
  if (value == nullptr || value->is_null()) throw BadInput(message("field.missing", name));
  return *value;
}

std::optional<std::int64_t> integer_in(const json::value& value) {
  return value.is_int64()    ? value.get_int64()
         : value.is_string() ? parse_integer(trimmed(value.get_string()))
                             : std::nullopt;
}

}  // namespace

bool Fields::has(std::string_view name) const {
  const json::value* value = values.if_contains(name);
  return value != nullptr && !value->is_null() && *value != "";
}

std::string Fields::bytes(std::string_view name) const {
  const json::value& value = field_in(values, name);
  if (!value.is_string()) refuse_field(name, message("field.text"));
  return std::string(value.get_string());
}

std::string Fields::line(std::string_view name, std::size_t longest) const {
  const json::value& value = field_in(values, name);
  std::string text(trimmed(value.is_int64() ? std::to_string(value.get_int64()) : bytes(name)));
  if (text.empty()) throw BadInput(message("field.missing", name));
  if (count_characters(text) > longest || printable_line(text) != text)
    refuse_field(name, message("field.line", longest));
  return text;
}

std::optional<std::string> Fields::maybe_line(std::string_view name, std::size_t longest) const {
  return has(name) ? std::optional(line(name, longest)) : std::nullopt;
}

std::int64_t Fields::integer(std::string_view name, std::int64_t low, std::int64_t high) const {
  const std::optional<std::int64_t> number = integer_in(field_in(values, name));
  if (!number || *number < low || *number > high) refuse_field(name, message("yaml.an_integer", low, high));
  return *number;
}

std::optional<bool> Fields::maybe_flag(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  const json::value& value = values.at(name);
  if (value != true && value != false && value != "true" && value != "false")
    refuse_field(name, message("field.flag"));
  return value == true || value == "true";
}

Fields Fields::object(std::string_view name) const {
  if (!has(name)) return {};
  if (!values.at(name).is_object()) refuse_field(name, message("field.object"));
  return {values.at(name).get_object()};
}

Id Fields::id(std::string_view name) const {
  const std::optional<std::int64_t> number = integer_in(field_in(values, name));
  if (!number) throw not_found();
  return *number;
}

std::string iso_time(Millis moment) {
  return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(std::time_t{moment / 1000}), moment % 1000);
}

}  // namespace judge
