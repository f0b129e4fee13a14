#include "toolchain/java.hpp"

#include <algorithm>
#include <cstdint>

#include "base/text.hpp"

namespace judge {
namespace {

bool in_identifier(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

// The length of the comment, literal, word or single character that `source` starts with.
std::size_t token_size(std::string_view source) {
  const auto through = [&](std::string_view closer, std::size_t from, bool escapes) {
    for (std::size_t at = from; at < source.size(); ++at) {
      if (source.substr(at).starts_with(closer)) return at + closer.size();
      if (escapes && source[at] == '\\') ++at;
    }
    return source.size();
  };
  if (source.starts_with("//")) return through("\n", 2, false);
  if (source.starts_with("/*")) return through("*/", 2, false);
  if (source.starts_with(R"(""")")) return through(R"(""")", 3, true);
  if (source[0] == '"' || source[0] == '\'') return through(source.substr(0, 1), 1, true);
  const auto word =
      static_cast<std::size_t>(std::ranges::find_if_not(source, in_identifier) - source.begin());
  return std::max<std::size_t>(word, 1);
}

// Reads a class file, as chapter 4 of the Java Virtual Machine Specification lays it out. Past the end it
// reads zeros, so that a damaged file simply has no main method.
class ClassFile {
 public:
  explicit ClassFile(std::string_view bytes) : rest_(bytes) {}

  bool has_main() {
    if (number(4) != 0xCAFEBABE) return false;
    take(4);  // version
    read_constants();
    take(6);  // flags, this class, superclass
    take(2 * number(2));
    members_hold_main();  // the fields
    return members_hold_main();
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view part = rest_.substr(0, size);
    rest_.remove_prefix(part.size());
    return part;
  }

  std::size_t number(std::size_t size) {
    std::size_t value = 0;
    for (const char byte : take(size)) value = (value << 8U) | static_cast<unsigned char>(byte);
    return value;
  }

  void read_constants() {
    texts_.resize(number(2));
    for (std::size_t index = 1; index < texts_.size(); ++index) {
      const std::size_t tag = number(1);
      if (tag == 1) {
        texts_[index] = take(number(2));
      } else if (tag == 5 || tag == 6) {  // a long or a double takes two places
        take(8);
        ++index;
      } else {
        const bool one_index = tag == 7 || tag == 8 || tag == 16 || tag == 19 || tag == 20;
        take(one_index ? 2 : tag == 15 ? 3 : 4);
      }
    }
  }

  std::string_view text() {
    const std::size_t index = number(2);
    return index < texts_.size() ? texts_[index] : "";
  }

  bool members_hold_main() {
    constexpr std::size_t public_static = 0x0009;
    bool found = false;
    for (std::size_t members = number(2); members > 0; --members) {
      const std::size_t flags = number(2);
      const std::string_view name = text();
      const std::string_view type = text();
      found = found || ((flags & public_static) == public_static && name == "main" &&
                        type == "([Ljava/lang/String;)V");
      for (std::size_t attributes = number(2); attributes > 0; --attributes) {
        take(2);
        take(number(4));
      }
    }
    return found;
  }

  std::string_view rest_;
  std::vector<std::string_view> texts_;
};

}  // namespace

std::optional<std::string> public_type_of(std::string_view source) {
  int depth = 0;
  bool is_public = false;
  bool name_is_next = false;
  while (!source.empty()) {
    const std::string_view token = source.substr(0, token_size(source));
    source.remove_prefix(token.size());
    if (token == "{" || token == "(") ++depth;
    if (token == "}" || token == ")") --depth;
    if (depth != 0 || !in_identifier(token[0])) continue;
    if (name_is_next) return std::string(token);
    is_public = is_public || token == "public";
    name_is_next =
        is_public && (token == "class" || token == "interface" || token == "enum" || token == "record");
  }
  return std::nullopt;
}

std::optional<std::string> main_class_of(const std::vector<NamedFile>& classes, std::string_view preferred) {
  std::optional<std::string> best;
  int best_rank = -1;
  for (const NamedFile& file : classes) {
    if (!file.name.ends_with(".class") || !ClassFile(file.bytes).has_main()) continue;
    const std::string simple = Path(file.name).stem().string();
    const int rank = simple == preferred                     ? 3
                     : simple == "Main"                      ? 2
                     : simple.find('$') == std::string::npos ? 1
                                                             : 0;
    if (rank <= best_rank) continue;
    best = replace_all(Path(file.name).replace_extension().string(), "/", ".");
    best_rank = rank;
  }
  return best;
}

}  // namespace judge
