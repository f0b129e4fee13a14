// What an operator may change in config/judge.yaml.
#pragma once

#include <vector>

#include "base/units.hpp"
#include "base/yaml.hpp"
#include "base/zip.hpp"

namespace judge {

struct CompileLimits {
  Duration time = std::chrono::seconds(30);
  Bytes memory = gibibytes(2);
  Bytes binary = mebibytes(64);
  Bytes log = kibibytes(64);
};

struct Settings {
  Bytes source_size = kibibytes(512);
  Bytes output_size = mebibytes(64);
  Bytes input_size = mebibytes(256);
  CompileLimits compile;
  YamlLimits yaml;
  ZipLimits archive;
  std::int64_t grid_cells = 25'000'000;
  std::int64_t tests = 2000;
  Bytes cache_size = gibibytes(2);
};

// Applies one judge.yaml over `settings`, so that a later file need hold only what it changes.
Settings read_settings(const Yaml& file, Settings settings = {});

}  // namespace judge
