#include "base/files/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "base/files/folder_checksum.hpp"
#include "base/files/partial_files.hpp"
#include "base/text/text.hpp"

namespace judge {
namespace {

namespace fs = std::filesystem;

// A blob is not flushed to disk, so after a power cut it can be short or end in zeros. Its file starts with a
// checksum of its key and its bytes.
using BlobHeader = std::uint32_t;

BlobHeader header_of(const std::string& key, std::string_view bytes) {
  return checksum_of(bytes, checksum_of(key + " " + std::to_string(bytes.size())));
}

std::optional<std::string> checked_blob(const Descriptor& file, const std::string& key) {
  try {
    struct stat status{};
    BlobHeader header = 0;
    checked("stat", fstat(file.get(), &status));
    if (read_up_to(file.get(), &header, sizeof header, "read") != sizeof header) return std::nullopt;
    std::string bytes(std::max(static_cast<std::size_t>(status.st_size), sizeof header) - sizeof header,
                      '\0');
    bytes.resize(read_up_to(file.get(), bytes.data(), bytes.size(), "read"));
    return header == header_of(key, bytes) ? std::optional(std::move(bytes)) : std::nullopt;
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

template <class Write>
auto writing_to(const Path& root, const Write& write) {
  try {
    return write();
  } catch (const std::system_error& error) {
    throw JudgeFailure({root.string()}, message("cache.unwritable", error.code().message()));
  }
}

// The mode is set after creation, because the umask must not restrict it.
void make_folder(const Path& path, mode_t mode) {
  if (fs::create_directory(path)) checked("chmod", chmod(path.c_str(), mode));
}

void write_folder(const Path& folder, const std::vector<NamedFile>& files) {
  make_folder(folder, 0755);
  for (const NamedFile& file : files) {
    if (!stays_inside(file.name)) throw std::system_error(EINVAL, std::generic_category());
    Path parent = folder;
    for (const Path& part : Path(file.name).parent_path()) make_folder(parent /= part, 0755);
    const Path path = folder / file.name;
    const Descriptor out(checked("open", open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0555)));
    write_all(out.get(), file.bytes, "write");
    checked("chmod", fchmod(out.get(), 0555));
  }
  seal_folder(folder);
}

void mark_used(const Descriptor& entry) { futimens(entry.get(), nullptr); }

struct StoredEntry {
  Path path;
  fs::file_time_type used;
  std::int64_t size = 0;
};

std::int64_t size_on_disk(const fs::directory_entry& entry) {
  constexpr std::int64_t block = 4096;
  std::error_code gone;
  if (!entry.is_directory(gone)) {
    const auto size = static_cast<std::int64_t>(entry.file_size(gone));
    return gone ? 0 : (size / block + 1) * block;
  }
  std::int64_t total = block;
  for (fs::directory_iterator child(entry, gone), end; child != end; child.increment(gone)) {
    total += size_on_disk(*child);
  }
  return total;
}

// Renames the entry first, so that nobody finds half of a folder. Unlike making a lock file, this needs no
// free space.
bool discard(const Path& path) {
  const Path doomed = temporary_sibling(path);
  std::error_code failure;
  fs::rename(path, doomed, failure);
  if (!failure) fs::remove_all(doomed, failure);
  return !failure;
}

// Removes the entry even while it is in use. Its users then see that `is_intact` is false, and make it again.
void discard_damaged(const Descriptor& entry, const Path& path) {
  if (is_still_at(entry, path) && discard(path))
    spdlog::info("removed a damaged entry of the cache: {}", printable_line(path.string()));
}

// An entry is kept only if another holder has its lock. Other errors are ignored, because NFS refuses an
// exclusive lock on a file that is not open for writing.
bool evict(const Path& path) {
  const Descriptor entry(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!entry || (flock(entry.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)) return false;
  return is_still_at(entry, path) && discard(path);
}

}  // namespace

bool CachedFolder::is_intact() const {
  if (!is_still_at(*lock, path)) return false;
  if (matches_seal(path, Reread::no)) return is_still_at(*lock, path);
  discard_damaged(*lock, path);
  return false;
}

bool CachedFolder::verify() const {
  if (!matches_seal(path, Reread::yes)) discard_damaged(*lock, path);
  return is_intact();
}

Cache::Cache(const Path& root, Bytes capacity)
    : root_((fs::absolute(root) / "v2").lexically_normal()), capacity_(capacity) {
  prepare();
  remove_abandoned(root_);
  remove_abandoned(root_.parent_path());
}

void Cache::prepare() const {
  writing_to(root_.parent_path(), [&] {
    fs::create_directories(root_.parent_path());
    make_folder(root_, 0700);
    make_folder(root_ / "blobs", 0700);
    make_folder(folders(), 0755);
  });
}

bool Cache::has_blob(const std::string& key) const {
  return access((root_ / "blobs" / key).c_str(), R_OK) == 0;
}

std::optional<std::string> Cache::find_blob(const std::string& key) const {
  const Path path = root_ / "blobs" / key;
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  std::optional<std::string> bytes = checked_blob(file, key);
  bytes ? mark_used(file) : discard_damaged(file, path);
  return bytes;
}

void Cache::put_blob(const std::string& key, std::string_view bytes) const {
  const BlobHeader header = header_of(key, bytes);
  const std::string framed = std::string(reinterpret_cast<const char*>(&header), sizeof header).append(bytes);
  prepare();
  writing_to(root_.parent_path(), [&] { PartialFile(root_, 0600).finish(framed, root_ / "blobs" / key); });
  note_growth(framed.size());
}

// Each item is a line with its size, and then its bytes.
std::vector<std::string> Cache::find_list(const std::string& key) const {
  const std::string bytes = find_blob(key).value_or("");
  std::vector<std::string> items;
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::size_t end = rest.find('\n');
    const auto size = static_cast<std::size_t>(parse_integer(rest.substr(0, end)).value_or(-1));
    if (end == std::string_view::npos || size > rest.size() - end - 1) return {};
    items.emplace_back(rest.substr(end + 1, size));
    rest.remove_prefix(end + 1 + size);
  }
  return items;
}

void Cache::put_list(const std::string& key, const std::vector<std::string>& items) const {
  std::string bytes;
  for (const std::string& item : items) bytes.append(std::to_string(item.size())).append("\n").append(item);
  put_blob(key, bytes);
}

std::optional<CachedFolder> Cache::find_folder(const std::string& key) const {
  const Path path = folders() / key;
  Descriptor folder;
  while (!folder || !is_still_at(folder, path)) {
    folder = Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!folder) return std::nullopt;
    uninterrupted([&] { return flock(folder.get(), LOCK_SH); });
  }
  if (!matches_seal(path, Reread::if_small)) {
    discard_damaged(folder, path);
    return std::nullopt;
  }
  mark_used(folder);
  return CachedFolder{path, std::make_shared<const Descriptor>(std::move(folder))};
}

CachedFolder Cache::put_folder(const std::string& key, const std::vector<NamedFile>& files) const {
  prepare();
  const Path path = folders() / key;
  CachedFolder folder = writing_to(root_.parent_path(), [&] {
    const PartialFolder unfinished(root_);
    const Path draft = unfinished.path() / key;
    write_folder(draft, files);
    // The lock stays on the folder when it is renamed, so the new entry cannot be evicted.
    Descriptor lock(checked("open", open(draft.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)));
    flock(lock.get(), LOCK_SH);
    if (rename(draft.c_str(), path.c_str()) != 0) {
      // Another process made the same entry first, or a damaged one is there, which find_folder removes.
      if (auto existing = find_folder(key)) return *existing;
      checked("rename", rename(draft.c_str(), path.c_str()));
    }
    return CachedFolder{path, std::make_shared<const Descriptor>(std::move(lock))};
  });
  std::size_t size = 0;
  for (const NamedFile& file : files) size += file.bytes.size();
  note_growth(size);
  return folder;
}

// Trimming reads the whole cache, so it waits until a sixteenth has been added. Every process keeps that
// count in the length of one file; an update that is lost to a race only delays the trimming a little.
void Cache::note_growth(std::size_t size) const {
  constexpr std::int64_t block = 4096;
  const Descriptor counter(open((root_ / "growth").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  const std::int64_t blocks = lseek(counter.get(), 0, SEEK_END) + static_cast<std::int64_t>(size) / block + 1;
  const bool due = blocks * block > capacity_.count / 16;
  if (ftruncate(counter.get(), due ? 0 : blocks) != 0 || due) trim();
}

void Cache::trim() const {
  std::vector<StoredEntry> entries;
  std::int64_t total = 0;
  remove_abandoned(root_);
  // Entries in the v1 layout have no checksums and are never used, but they take space until they are
  // evicted.
  const Path unchecked = root_.parent_path() / "v1";
  for (const Path& folder : {root_ / "blobs", folders(), unchecked / "blobs", unchecked / "folders"}) {
    remove_abandoned(folder);
    std::error_code gone;
    for (fs::directory_iterator child(folder, gone), end; child != end; child.increment(gone)) {
      if (child->path().filename().string().starts_with('.')) continue;
      entries.push_back({child->path(), child->last_write_time(gone), size_on_disk(*child)});
      total += entries.back().size;
    }
  }
  std::ranges::sort(entries, {}, &StoredEntry::used);
  for (const StoredEntry& entry : entries) {
    if (total <= capacity_.count) break;
    if (evict(entry.path)) total -= entry.size;
  }
  spdlog::debug("cache holds {}", to_text(Bytes{total}));
}

}  // namespace judge
