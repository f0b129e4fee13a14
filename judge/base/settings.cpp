#include "base/settings.hpp"

#include <functional>

#include "base/text.hpp"

namespace judge {

Settings read_settings(const Yaml& file, Settings settings) {
  file.require_format(1);
  Diagnostics faults;
  faults.attempt([&] { file.allow_keys("format limits"); });

  using Reader = std::function<void(const Yaml&)>;
  const auto size = [](Bytes& field) -> Reader {
    return [&field](const Yaml& value) { field = value.bytes(kibibytes(1), gibibytes(1024)); };
  };
  const auto count = [](std::int64_t& field) -> Reader {
    return [&field](const Yaml& value) { field = value.integer(1, 1'000'000'000); };
  };
  const std::vector<std::pair<std::string, Reader>> readers = {
      {"source_size", size(settings.source_size)},
      {"output_size", size(settings.output_size)},
      {"input_size", size(settings.input_size)},
      {"compile_time",
       [&](const Yaml& value) {
         settings.compile.time = value.duration(std::chrono::milliseconds(100), std::chrono::hours(1));
       }},
      {"compile_memory", size(settings.compile.memory)},
      {"binary_size", size(settings.compile.binary)},
      {"compile_log_size", size(settings.compile.log)},
      {"yaml_size", size(settings.yaml.size)},
      {"yaml_depth",
       [&](const Yaml& value) { settings.yaml.depth = static_cast<int>(value.integer(8, 256)); }},
      {"grid_cells", count(settings.grid_cells)},
      {"tests", count(settings.tests)},
      {"archive_size", size(settings.archive.unpacked)},
      {"archive_entries", count(settings.archive.entries)},
      {"cache_size", size(settings.cache_size)},
  };
  if (const Yaml* limits = file.find("limits")) {
    std::string keys;
    for (const auto& reader : readers) {
      keys += reader.first + " ";
      faults.attempt([&] {
        if (const Yaml* value = limits->find(reader.first)) reader.second(*value);
      });
    }
    faults.attempt([&] { limits->allow_keys(keys); });
  }
  faults.throw_if_any();
  return settings;
}

}  // namespace judge
