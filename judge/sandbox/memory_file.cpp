#include "sandbox/memory_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "sandbox/protocol.hpp"

namespace judge {
namespace {

Descriptor reopened_for_reading(const Descriptor& file) {
  const std::string path = "/proc/self/fd/" + std::to_string(file.get());
  return Descriptor(checked("reopen a memory file", open(path.c_str(), O_RDONLY | O_CLOEXEC)));
}

}  // namespace

Descriptor empty_memory_file() {
  return Descriptor(checked("make a memory file", memfd_create("output", MFD_CLOEXEC)));
}

Descriptor sealed_memory_file(std::string_view bytes) {
  const Descriptor file(
      checked("make a memory file", memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING)));
  write_all(file.get(), bytes, "fill a memory file");
  checked("seal a memory file",
          fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL));
  // Before Linux 6.7 a sealed file can be mapped MAP_SHARED only through a read-only descriptor.
  return reopened_for_reading(file);
}

RefilledInput::RefilledInput() : writing_(empty_memory_file()), reading_(reopened_for_reading(writing_)) {
  // It cannot be sealed. A guest has no capabilities, and cannot change a file's mode.
  checked("protect a memory file", fchmod(writing_.get(), 0444));
}

void RefilledInput::fill(std::string_view bytes) const {
  // Writing over the old bytes keeps their page, which emptying the file first would free.
  checked("rewind a memory file", lseek(writing_.get(), 0, SEEK_SET));
  write_all(writing_.get(), bytes, "fill a memory file");
  checked("cut a memory file", ftruncate(writing_.get(), std::ssize(bytes)));
  checked("rewind a memory file", lseek(reading_.get(), 0, SEEK_SET));
}

bool RefilledInput::was_read() const { return lseek(reading_.get(), 0, SEEK_CUR) > 0; }

void clear_memory_file(const Descriptor& file) {
  checked("cut a memory file", ftruncate(file.get(), 0));
  checked("rewind a memory file", lseek(file.get(), 0, SEEK_SET));
}

std::string read_memory_file(const Descriptor& file, Bytes limit) {
  struct stat status{};
  checked("measure a memory file", fstat(file.get(), &status));
  std::string bytes(std::min(Bytes{status.st_size}, limit).size(), '\0');
  if (bytes.empty()) return bytes;
  checked("rewind a memory file", lseek(file.get(), 0, SEEK_SET));
  bytes.resize(read_up_to(file.get(), bytes.data(), bytes.size(), "read a memory file"));
  return bytes;
}

std::string pack_bundle(const std::vector<NamedFile>& files) {
  std::string bundle;
  for (const NamedFile& file : files) {
    if (!stays_inside(file.name)) throw std::invalid_argument("a file leaves the sandbox: " + file.name);
    const BundleHeader header{file.name.size(), file.bytes.size()};
    bundle.append(reinterpret_cast<const char*>(&header), sizeof header).append(file.name).append(file.bytes);
  }
  return bundle;
}

std::vector<NamedFile> unpack_bundle(std::string_view bundle) {
  const auto take = [&](std::size_t size) {
    if (size > bundle.size()) throw std::runtime_error("a bundle of files is cut short");
    const std::string_view part = bundle.substr(0, size);
    bundle.remove_prefix(size);
    return part;
  };
  std::vector<NamedFile> files;
  while (!bundle.empty()) {
    BundleHeader header;
    std::memcpy(&header, take(sizeof header).data(), sizeof header);
    NamedFile& file = files.emplace_back();
    file.name = take(header.name_size);
    file.bytes = take(header.content_size);
  }
  std::ranges::sort(files, {}, &NamedFile::name);
  return files;
}

}  // namespace judge
