// A stored message is one of:
//
//   "text"                                            the same in every language
//   {"en": "…", "ko": "…"}                            an author's text, or a message that schema 2 stored
//   {"key": "…", "arguments": […], "english": "…"}    a message of the catalogue
//
// "english" is read only if a later release has dropped a key, or changed the number of its arguments.
#include "records/record_json.hpp"

#include <array>
#include <cmath>

namespace judge::record_json {
namespace {

constexpr std::array<std::string_view, 4> severity_names{"passed", "skipped", "warning", "failed"};

// A long list is a deeply nested message, and the JSON parser limits depth. Deeper parts are stored as text.
constexpr int most_nested_messages = 8;

json::value stored_message(const Message& text, int depth) {
  if (text.key().empty() || depth == most_nested_messages) {
    const std::string english = text.in(Locale::en);
    const std::string korean = text.in(Locale::ko);
    return english == korean ? json::value(english) : json::object{{"en", english}, {"ko", korean}};
  }
  json::array arguments;
  for (const Message& argument : text.arguments()) arguments.push_back(stored_message(argument, depth + 1));
  json::object object{{"key", text.key()}, {"arguments", std::move(arguments)}};
  if (depth == 0) object["english"] = text.in(Locale::en);
  return object;
}

Translated in_both_languages(const Message& text) {
  return {{{Locale::en, text.in(Locale::en)}, {Locale::ko, text.in(Locale::ko)}}};
}

bool is_in_catalogue(const std::string& key, std::size_t arguments) {
  const auto found = catalogue_of(Locale::en).find(key);
  const auto uses = [&](std::size_t index) {
    return found->second.find("{" + std::to_string(index) + "}") != std::string::npos;
  };
  return found != catalogue_of(Locale::en).end() && (arguments == 0 || uses(arguments - 1)) &&
         !uses(arguments);
}

// Nothing if the catalogue can no longer word some part of it.
std::optional<Message> restored_message(const json::value& from) {
  const auto text_at = [&](std::string_view name) { return from_json<std::string>(from.at(name)); };
  if (from.is_string()) return to_message(from_json<std::string>(from));
  if (!from.as_object().contains("key"))
    return Message::authored({{{Locale::en, text_at("en")}, {Locale::ko, text_at("ko")}}});
  std::vector<Message> arguments;
  for (const json::value& stored : from.at("arguments").as_array()) {
    std::optional<Message> argument = restored_message(stored);
    if (!argument) return std::nullopt;
    arguments.push_back(std::move(*argument));
  }
  if (!is_in_catalogue(text_at("key"), arguments.size())) return std::nullopt;
  return Message(text_at("key"), std::move(arguments));
}

}  // namespace

json::value encode(const Message& text, Form form) {
  return form ? json::value(text.in(*form)) : stored_message(text, 0);
}

json::value encode(const Diagnostic& diagnostic, Form form) {
  json::object object = json_of(diagnostic, form.value_or(Locale::en));
  if (!form) object["message"] = encode(diagnostic.what, form);
  return object;
}

json::value encode(const Finding& finding, Form form) {
  json::value value = encode(finding.text, form);
  value.as_object()["level"] = severity_names.at(static_cast<std::size_t>(finding.level));
  return value;
}

void decode(const json::value& from, Message& text) {
  const std::optional<Message> restored = restored_message(from);
  text = restored ? *restored : to_message(from_json<std::string>(from.at("english")));
}

void decode(const json::value& from, Translated& text) { text = in_both_languages(from_json<Message>(from)); }

void decode(const json::value& from, Diagnostic& diagnostic) {
  const auto read = [&](std::string_view name, auto& member) {
    if (const json::value* found = from.as_object().if_contains(name)) decode(*found, member);
  };
  std::string code;
  read("code", code);
  read("file", diagnostic.where.file);
  read("line", diagnostic.where.line);
  read("column", diagnostic.where.column);
  Message& text = diagnostic.what;
  decode(from.at("message"), text);
  if (text.code() != code) text = Message::with_code(code, Message::authored(in_both_languages(text)));
}

void decode(const json::value& from, Finding& finding) {
  decode(from, finding.text);
  const auto* name = std::ranges::find(severity_names, std::string_view(from.at("level").as_string()));
  finding.level =
      name == severity_names.end() ? Severity::warning : static_cast<Severity>(name - severity_names.begin());
}

void decode(const json::value& from, Verdict& verdict) { verdict = verdict_from_code(from.as_string()); }

void decode(const json::value& from, Duration& time) {
  time = std::chrono::milliseconds(from.to_number<std::int32_t>());
}

void decode(const json::value& from, Bytes& size) { size = kibibytes(from.to_number<std::int32_t>()); }

void decode(const json::value& from, Decimal& number) {
  number = {std::llround(from.to_number<double>() * Decimal::one)};
}

}  // namespace judge::record_json
