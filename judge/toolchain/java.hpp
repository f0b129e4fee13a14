// Java solutions name their classes, packages and files as they please. These find out what they chose.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace judge {

// The top-level public class, interface, enum or record, after which javac wants the file named.
std::optional<std::string> public_type_of(std::string_view source);

// The class with `public static void main(String[])`, with its package. Among several, the one called
// `preferred`, then `Main`, then one that is not nested.
std::optional<std::string> main_class_of(const std::vector<NamedFile>& classes, std::string_view preferred);

}  // namespace judge
