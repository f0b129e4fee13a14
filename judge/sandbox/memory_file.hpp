// A guest's input and output are memory files. It gets no path of the host, and the host opens none of its.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"
#include "base/files/files.hpp"

namespace judge {

Descriptor empty_memory_file();

// Open for reading. It is sealed, so it cannot be changed even by reopening it through /dev/stdin.
Descriptor sealed_memory_file(std::string_view bytes);

// A file that the judge fills again for each run, and that a guest can only read.
class RefilledInput {
 public:
  RefilledInput();

  [[nodiscard]] int guest_end() const { return reading_.get(); }
  // Also rewinds the guest's descriptor.
  void fill(std::string_view bytes) const;
  [[nodiscard]] bool was_read() const;

 private:
  Descriptor writing_;
  Descriptor reading_;
};

// Makes it empty, and rewinds it.
void clear_memory_file(const Descriptor& file);

// At most `limit` bytes from the front.
std::string read_memory_file(const Descriptor& file, Bytes limit);

std::string pack_bundle(const std::vector<NamedFile>& files);
std::vector<NamedFile> unpack_bundle(std::string_view bundle);

}  // namespace judge
