#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include "base/error.hpp"
#include "base/units.hpp"

namespace judge {

namespace json = boost::json;

// One line, with its newline. It is valid UTF-8 whatever the strings hold, and its fractions are plain
// decimals.
std::string json_line(const json::value& value);

json::value json_number(Decimal number);
json::array json_texts(const std::vector<std::string>& texts);

// {"code", "message"}, and "file", "line" and "column" where they are known.
json::object json_of(const Diagnostic& diagnostic, Locale locale);
json::array json_of(const std::vector<Message>& messages, Locale locale);

}  // namespace judge
