// Converts records to and from JSON. A record is a plain struct that lists its fields once:
//
//   static void fields(auto& self, const auto& field) {
//     field("time_ms", self.time);          // always written; an empty optional is null
//     field("notes", self.notes, if_set);   // left out if it is empty, false or 0
//   }
//
// Both JSON forms come from that list, and they differ only in text. The API form words each message in one
// language. The stored form keeps its key and arguments. A field that is missing reads as its default, so a
// new field needs no migration. Durations are whole milliseconds and sizes whole KiB.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/finding.hpp"
#include "base/formats/json.hpp"
#include "grading/verdict.hpp"

namespace judge {

template <class T>
concept Record = requires(T& record) { T::fields(record, nullptr); };

struct IfSet {};
inline constexpr IfSet if_set;

// A value that was made once for each language. The API form has only the reader's.
template <class T>
struct PerLanguage {
  T en;
  T ko;
};

namespace record_json {

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;
// An enum with a function `json_names`, which gives the names of its values in order.
template <class T>
concept NamedEnum = requires(T value) { json_names(value); };

// The language of the API form, or nothing for the stored form.
using Form = std::optional<Locale>;

json::value encode(const Message& text, Form form);
inline json::value encode(const Translated& text, Form form) { return encode(to_message(text), form); }
json::value encode(const Diagnostic& diagnostic, Form form);
json::value encode(const Finding& finding, Form form);
inline json::value encode(Verdict verdict, Form /*form*/) { return json::value(code_of(verdict)); }
inline json::value encode(Duration time, Form /*form*/) { return milliseconds_in(time); }
inline json::value encode(Bytes size, Form /*form*/) { return size.kib(); }
inline json::value encode(Decimal number, Form /*form*/) { return json_number(number); }

void decode(const json::value& from, Message& text);
void decode(const json::value& from, Translated& text);
void decode(const json::value& from, Diagnostic& diagnostic);
void decode(const json::value& from, Finding& finding);
void decode(const json::value& from, Verdict& verdict);
void decode(const json::value& from, Duration& time);
void decode(const json::value& from, Bytes& size);
void decode(const json::value& from, Decimal& number);
inline void decode(const json::value& from, std::string& text) { text = from.as_string(); }
inline void decode(const json::value& from, bool& flag) { flag = from.as_bool(); }

template <class T>
bool is_set(const T& value) {
  if constexpr (Optional<T> || std::integral<T>) {
    return static_cast<bool>(value);
  } else {
    return !value.empty();
  }
}

template <class T>
json::value encode(const T& value, Form form) {
  if constexpr (Record<T>) {
    json::object object;
    T::fields(value, [&](std::string_view name, const auto& member, std::same_as<IfSet> auto... when) {
      if constexpr (sizeof...(when) > 0) {
        if (!is_set(member)) return;
      }
      object[name] = encode(member, form);
    });
    return object;
  } else if constexpr (Optional<T>) {
    return value ? encode(*value, form) : json::value();
  } else if constexpr (List<T>) {
    json::array array;
    for (const auto& item : value) array.push_back(encode(item, form));
    return array;
  } else if constexpr (NamedEnum<T>) {
    return json::value(json_names(value).at(static_cast<std::size_t>(value)));
  } else if constexpr (requires { value.ko; }) {
    if (form) return encode(form == Locale::ko ? value.ko : value.en, form);
    return json::object{{"en", encode(value.en, form)}, {"ko", encode(value.ko, form)}};
  } else {
    return json::value(value);
  }
}

template <class T>
void decode(const json::value& from, T& value) {
  if constexpr (Record<T>) {
    T::fields(value, [&object = from.as_object()](std::string_view name, auto& member, auto... /*when*/) {
      const json::value* found = object.if_contains(name);
      if (found != nullptr && !found->is_null()) decode(*found, member);
    });
  } else if constexpr (Optional<T>) {
    decode(from, value.emplace());
  } else if constexpr (List<T>) {
    for (const json::value& item : from.as_array()) decode(item, value.emplace_back());
  } else if constexpr (NamedEnum<T>) {
    const auto names = json_names(value);
    const auto found = std::ranges::find(names, std::string_view(from.as_string()));
    if (found != names.end()) value = static_cast<T>(found - names.begin());
  } else if constexpr (requires { value.ko; }) {
    decode(from.at("en"), value.en);
    decode(from.at("ko"), value.ko);
  } else {
    value = from.to_number<T>();
  }
}

}  // namespace record_json

// The API form.
template <Record T>
json::object json_of(const T& record, Locale locale) {
  return std::move(record_json::encode(record, locale).as_object());
}

// From either form. Throws std::exception if a value has the wrong type.
template <class T>
T from_json(const json::value& from) {
  T value{};
  record_json::decode(from, value);
  return value;
}

// The stored form, as the text of a database column.
template <class T>
std::string to_stored(const T& value) {
  return json_line(record_json::encode(value, std::nullopt));
}

template <class T>
T from_stored(std::string_view text) {
  return from_json<T>(parse_json(text));
}

}  // namespace judge
