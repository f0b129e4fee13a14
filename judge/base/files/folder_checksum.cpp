#include "base/files/folder_checksum.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <memory>
#include <vector>

#include "base/descriptor.hpp"

namespace judge {
namespace {

constexpr const char* seal_name = ".seal";
constexpr Bytes small_folder = mebibytes(8);
constexpr std::time_t seconds_between_readings = 600;

// The modification time of the seal's file tells when the folder's bytes were last read.
struct Seal {
  std::uint32_t content = 0;
  std::uint32_t status = 0;
};

struct SealedEntry {
  std::string name;  // from the top folder
  struct stat status{};
};

void list_entries(int top, const std::string& prefix, std::vector<SealedEntry>& entries) {
  const int fd = checked("open", openat(top, (prefix + ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(fdopendir(fd), closedir);
  if (!folder) {
    close(fd);
    throw std::bad_alloc();
  }
  while (const dirent* child = readdir(folder.get())) {
    const std::string_view name = child->d_name;
    SealedEntry entry{prefix + child->d_name};
    if (name == "." || name == ".." || entry.name == seal_name) continue;
    checked("stat", fstatat(fd, child->d_name, &entry.status, AT_SYMLINK_NOFOLLOW));
    if (S_ISDIR(entry.status.st_mode)) list_entries(top, entry.name + "/", entries);
    entries.push_back(std::move(entry));
  }
}

std::vector<SealedEntry> entries_in(const Descriptor& top) {
  std::vector<SealedEntry> entries;
  list_entries(top.get(), "", entries);
  std::ranges::sort(entries, {}, &SealedEntry::name);
  return entries;
}

std::uint32_t checksum_of_fields(const SealedEntry& entry, const std::array<std::int64_t, 4>& fields,
                                 std::uint32_t so_far) {
  return checksum_of({reinterpret_cast<const char*>(fields.data()), sizeof fields},
                     checksum_of(entry.name, so_far));
}

// This includes each file's ctime, which no program can set.
std::uint32_t status_checksum(const Path& folder, const std::vector<SealedEntry>& entries) {
  std::uint32_t sum = checksum_of(folder.filename().native());
  for (const SealedEntry& entry : entries) {
    const struct stat& status = entry.status;
    sum = checksum_of_fields(
        entry, {status.st_mode, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec}, sum);
  }
  return sum;
}

std::uint32_t content_checksum(const Path& folder, const std::vector<SealedEntry>& entries) {
  std::uint32_t sum = checksum_of(folder.filename().native());
  std::string block(kibibytes(64).size(), '\0');
  for (const SealedEntry& entry : entries) {
    const bool is_file = S_ISREG(entry.status.st_mode);
    sum = checksum_of_fields(entry, {entry.status.st_mode, is_file ? entry.status.st_size : 0}, sum);
    if (!is_file) continue;
    const Descriptor file(checked("open", open((folder / entry.name).c_str(), O_RDONLY | O_CLOEXEC)));
    while (const std::size_t count = read_up_to(file.get(), block.data(), block.size(), "read"))
      sum = checksum_of({block.data(), count}, sum);
  }
  return sum;
}

bool is_small_folder(const std::vector<SealedEntry>& entries) {
  std::int64_t total = 0;
  for (const SealedEntry& entry : entries) total += entry.status.st_size;
  return total <= small_folder.count;
}

// After a power cut, a file that was not flushed can have the right size and the wrong bytes. A small folder
// is read whenever it is looked up, which finds that. A large one is not.
void flush_unless_small(const Descriptor& top, const std::vector<SealedEntry>& entries) {
  if (is_small_folder(entries)) return;
  for (const SealedEntry& entry : entries) {
    if (!S_ISREG(entry.status.st_mode)) continue;
    const Descriptor file(checked("open", openat(top.get(), entry.name.c_str(), O_RDONLY | O_CLOEXEC)));
    checked("sync", fdatasync(file.get()));
  }
}

Descriptor open_to_seal(const Path& folder) {
  return Descriptor(checked("open", open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)));
}

}  // namespace

std::uint32_t checksum_of(std::string_view bytes, std::uint32_t so_far) {
  if (bytes.empty()) return so_far;  // zlib treats a null pointer as a request to start again
  return static_cast<std::uint32_t>(
      crc32_z(so_far, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void seal_folder(const Path& folder) {
  const Descriptor top = open_to_seal(folder);
  const std::vector<SealedEntry> entries = entries_in(top);
  flush_unless_small(top, entries);
  const Seal seal{content_checksum(folder, entries), status_checksum(folder, entries)};
  const Descriptor file(
      checked("open", openat(top.get(), seal_name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644)));
  write_all(file.get(), {reinterpret_cast<const char*>(&seal), sizeof seal}, "write");
}

bool matches_seal(const Path& folder, Reread reread) {
  try {
    const Descriptor top = open_to_seal(folder);
    const Descriptor file(checked("open", openat(top.get(), seal_name, O_RDONLY | O_CLOEXEC)));
    Seal seal;
    struct stat sealed{};
    checked("stat", fstat(file.get(), &sealed));
    if (read_up_to(file.get(), &seal, sizeof seal, "read") != sizeof seal) return false;

    const std::vector<SealedEntry> entries = entries_in(top);
    const std::uint32_t status = status_checksum(folder, entries);
    const bool is_due =
        status != seal.status || std::abs(std::time(nullptr) - sealed.st_mtime) > seconds_between_readings;
    if (!is_due && (reread == Reread::no || (reread == Reread::if_small && !is_small_folder(entries))))
      return true;
    if (content_checksum(folder, entries) != seal.content) return false;
    if (!is_due) return true;
    // A copy of the folder has the same bytes and other times. If this write fails, they are just read again.
    seal.status = status;
    const Descriptor renewed(openat(top.get(), seal_name, O_WRONLY | O_CLOEXEC));
    std::ignore = write(renewed.get(), &seal, sizeof seal);
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace judge
