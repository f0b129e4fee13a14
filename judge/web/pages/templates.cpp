#include "web/pages/templates.hpp"

#include <algorithm>
#include <deque>
#include <kainjow/mustache.hpp>
#include <map>
#include <stdexcept>

#include "base/text/text.hpp"
#include "grading/verdict.hpp"
#include "similarity/check_record.hpp"

namespace judge {
namespace {

namespace mustache = kainjow::mustache;

// Tabs and line ends are kept, because they matter in source code. Other control characters are shown as
// escapes.
std::string escaped_for_page(const std::string& text) {
  if (std::ranges::all_of(text, [](char c) { return is_letter(c) || is_digit(c) || c == ' '; })) return text;
  std::vector<std::string> pieces;
  for (const std::string_view piece : split_at(text, '\t'))
    pieces.push_back(markup_escaped(replace_all(piece, "\r\n", "\n")));
  return join(pieces, "\t");
}

// Partials are inserted here, because the library would parse one again each time that it is used, such as
// for each row of the standings. A partial must not include itself.
std::string with_partials(const std::string& name, const std::map<std::string, std::string>& texts) {
  if (!texts.contains(name)) throw JudgeFailure({name}, message("file.missing"));
  std::string whole;
  std::string_view rest = texts.at(name);
  for (std::size_t start = rest.find("{{>"); start != std::string_view::npos; start = rest.find("{{>")) {
    const std::size_t end = std::min(rest.find("}}", start), rest.size() - 2);
    whole.append(rest.substr(0, start))
        .append(with_partials(std::string(trimmed(rest.substr(start + 3, end - start - 3))), texts));
    rest.remove_prefix(end + 2);
  }
  return whole.append(rest);
}

// The library adds a value only by copying all of it, once for each level above it. For a scoreboard, that
// takes longer than rendering. So a placeholder is added first, and the value is moved over it.
void fill(const mustache::data& placeholder, mustache::data value) {
  const_cast<mustache::data&>(placeholder) = std::move(value);
}

mustache::data to_template_data(const json::value& value) {
  if (const json::object* object = value.if_object()) {
    mustache::data converted;
    for (const auto& member : *object) {
      const std::string key(member.key());
      converted.set(key, false);
      fill(*converted.get(key), to_template_data(member.value()));
      if (const json::array* items = member.value().if_array()) {
        converted.set("has_" + key, !items->empty());
        converted.set(key + "_count", std::to_string(items->size()));
      } else if (member.value().is_number()) {
        converted.set("has_" + key, member.value().to_number<double>() != 0);
      }
    }
    return converted;
  }
  if (const json::array* array = value.if_array()) {
    mustache::data converted(mustache::data::type::list);
    for (std::size_t i = 0; i < array->size(); ++i) converted.push_back(false);
    for (std::size_t i = 0; i < array->size(); ++i)
      fill(converted.list_value()[i], to_template_data((*array)[i]));
    return converted;
  }
  if (value.is_int64()) return std::to_string(value.get_int64());
  if (value.is_number()) return std::string(trimmed(json_line(value)));
  if (value.is_string() && value != "") return std::string(value.get_string());
  return value == true;
}

// The header describes each format.
std::string apply_format(std::string_view format, std::string value, Locale locale) {
  if (format == "duration") return to_text(Duration(std::chrono::milliseconds(std::stoll(value))));
  if (format == "size") return to_text(kibibytes(std::stoll(value)));
  if (format == "percent") return percent_text(parse_json(value).to_number<double>());
  if (format == "utc_minute") return replace_all(value.substr(0, 16), "T", " ") + " UTC";
  if (format == "verdict_name") return name_of(verdict_from_code(value)).in(locale);
  if (format == "capital") {
    if (value[0] >= 'a' && value[0] <= 'z') value[0] = static_cast<char>(value[0] - 'a' + 'A');
    return value;
  }
  if (!format.starts_with("t.")) throw std::logic_error("unknown template format " + std::string(format));
  const auto found = catalogue_of(locale).find(replace_all(format.substr(2), "*", value));
  return found == catalogue_of(locale).end() ? value : found->second;
}

// Gives the library the value of each tag, including the kinds of tag that the header adds to Mustache.
class TagValues : public mustache::context<std::string> {
 public:
  TagValues(const mustache::data& data, Locale locale) : context(&data), locale_(locale) {}

  const mustache::data* get(const std::string& tag) const override {
    if (const std::size_t bar = tag.rfind(" | "); bar != std::string::npos) {
      const mustache::data* value = get(tag.substr(0, bar));
      if (value == nullptr || !value->is_string()) return value;
      return &computed_.emplace_back(apply_format(tag.substr(bar + 3), value->string_value(), locale_));
    }
    if (const std::size_t equals = tag.find(" = "); equals != std::string::npos) {
      const mustache::data* value = get(tag.substr(0, equals));
      return &computed_.emplace_back(value != nullptr && value->is_string() &&
                                     value->string_value() == tag.substr(equals + 3));
    }
    if (tag.starts_with("t.")) return &computed_.emplace_back(catalogue_of(locale_).at(tag.substr(2)));
    return context::get(tag);
  }

 private:
  Locale locale_;
  mutable std::deque<mustache::data> computed_;  // the library holds pointers to these while it renders
};

}  // namespace

struct Templates::Parsed {
  std::map<std::string, mustache::mustache> by_name;
};

Templates::Templates(const Path& web_folder) : parsed_(std::make_unique<Parsed>()) {
  std::map<std::string, std::string> texts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(web_folder / "templates")) {
    if (entry.is_regular_file()) texts[entry.path().stem()] = read_file(entry, mebibytes(1));
  }
  for (const auto& [name, text] : texts) {
    mustache::mustache& page = parsed_->by_name.emplace(name, with_partials(name, texts)).first->second;
    if (!page.is_valid()) throw JudgeFailure({name}, to_message(page.error_message()));
    page.set_custom_escape(escaped_for_page);
  }
}

Templates::~Templates() = default;

std::string Templates::render(const std::string& page, const json::object& data, Locale locale,
                              const std::string& layout) const {
  mustache::data converted = to_template_data(data);
  TagValues values(converted, locale);
  converted.set("content", parsed_->by_name.at(page).render(values));
  return parsed_->by_name.at(layout).render(values);
}

}  // namespace judge
