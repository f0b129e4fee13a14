#include "sandbox/launcher/isolation/scratch.hpp"

#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>

#include "base/descriptor.hpp"
#include "sandbox/launcher/isolation/identity.hpp"
#include "sandbox/launcher/monitor/proc.hpp"
#include "sandbox/protocol.hpp"

namespace judge {
namespace {

// The copy is made inside the kernel, because a guest's measured peak memory is never less than the
// launcher's.
void copy_bytes(int from, int into, std::size_t size) {
  while (size > 0) {
    const auto count = checked("copy a file", sendfile(into, from, nullptr, size));
    if (count == 0) throw std::system_error(EIO, std::generic_category(), "copy a file");
    size -= static_cast<std::size_t>(count);
  }
}

Descriptor create_file(const std::string& path, mode_t mode) {
  make_parents(path, 0777);
  return Descriptor(
      checked("create " + path, open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)));
}

using Visitor = std::function<bool(const std::string& relative, const struct stat& status)>;

// Visits what is below `top` until the visitor returns false, and says whether it got to the end.
bool walk(const std::string& top, const Visitor& visit) {
  for (std::vector<std::string> pending{""}; !pending.empty();) {
    const std::string folder = std::move(pending.back());
    pending.pop_back();
    const std::string prefix = (top + "/").append(folder);
    for (const std::string& name : names_in(prefix)) {
      struct stat status{};
      if (lstat((prefix + name).c_str(), &status) != 0) continue;
      if (!visit(folder + name, status)) return false;
      if (S_ISDIR(status.st_mode)) pending.push_back(folder + name + "/");
    }
  }
  return true;
}

// A guest may nest folders deeper than any path can name, and make them unreadable. So each folder is made
// accessible, and what it holds is moved to the top, until nothing is left.
void remove_tree(const std::string& top) {
  int moved = 0;
  const std::string prefix = top + "/";
  for (std::vector<std::string> pending = names_in(top); !pending.empty();) {
    const std::string path = prefix + pending.back();
    pending.pop_back();
    if (std::remove(path.c_str()) == 0) continue;
    chmod(path.c_str(), 0700);
    for (const std::string& name : names_in(path)) {
      const std::string child = (path + "/").append(name);
      if (std::remove(child.c_str()) == 0 || errno != ENOTEMPTY) continue;
      chmod(child.c_str(), 0700);
      pending.push_back(std::to_string(++moved));
      std::rename(child.c_str(), (prefix + pending.back()).c_str());
    }
    rmdir(path.c_str());
  }
  rmdir(top.c_str());
}

}  // namespace

void make_parents(const std::string& path, mode_t mode) {
  for (auto end = path.find('/', 1); end != std::string::npos; end = path.find('/', end + 1)) {
    mkdir(path.substr(0, end).c_str(), mode);  // a failure that matters shows when the path is used
  }
}

void unpack_files(int bundle) {
  checked("make out/", mkdir("out", 0777));
  for (BundleHeader header; read_up_to(bundle, &header, sizeof header, "read a bundle") == sizeof header;) {
    std::string name(header.name_size, '\0');
    read_up_to(bundle, name.data(), name.size(), "read a bundle");
    copy_bytes(bundle, create_file(name, 0666).get(), header.content_size);
  }
}

bool pack_products(int bundle, Bytes limit) {
  struct stat out{};
  if (lstat("out", &out) != 0 || !S_ISDIR(out.st_mode)) return true;
  int count = 0;
  return walk("out", [&](const std::string& name, const struct stat& status) {
    if (++count > most_scratch_files) return false;
    if (!S_ISREG(status.st_mode)) return true;
    limit.count -= status.st_size;
    if (limit.count < 0) return false;
    const Descriptor file(open(("out/" + name).c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
    if (!file) return true;
    const BundleHeader header{name.size(), static_cast<std::uint64_t>(status.st_size)};
    write_all(bundle, std::string(reinterpret_cast<const char*>(&header), sizeof header) + name,
              "write a bundle");
    copy_bytes(file.get(), bundle, header.content_size);
    return true;
  });
}

bool scratch_is_full(Bytes limit) {
  int count = 0;
  return !walk(".", [&](const std::string&, const struct stat& status) {
    limit.count -= status.st_blocks * 512;
    return ++count <= most_scratch_files && limit.count >= 0;
  });
}

bool delete_other_files(const std::vector<std::string>& kept) {
  return std::ranges::all_of(names_in("."), [&](const std::string& name) {
    return std::ranges::count(kept, name) > 0 || unlink(name.c_str()) == 0;
  });
}

HostScratch::HostScratch(const std::string& parent, bool for_nobody)
    : top_(parent + "/gridjudge-run-XXXXXX") {
  checked("make a scratch folder in " + parent, mkdtemp(top_.data()) == nullptr ? -1 : 0);
  try {
    if (for_nobody) {
      checked("share the scratch folder", chown(top_.c_str(), 0, nobody));
      checked("share the scratch folder", chmod(top_.c_str(), 0710));
    }
    checked("make a scratch folder", mkdir(attachments().c_str(), 0755));
    checked("make a scratch folder", mkdir(work().c_str(), 0777));
    checked("enter the scratch folder", chdir(work().c_str()));
  } catch (...) {
    remove_tree(top_);
    throw;
  }
}

HostScratch::~HostScratch() { remove_tree(top_); }

void HostScratch::attach(const Attachment& attachment, const std::string& store) const {
  const std::string step = "attach " + attachment.name;
  const std::string from = store + "/" + attachment.folder + "/";
  const std::string into = attachments() + "/" + attachment.name + "/";
  checked(step, access(from.c_str(), R_OK));
  checked(step, mkdir(into.c_str(), 0755));
  walk(from, [&](const std::string& name, const struct stat& status) {
    if (S_ISDIR(status.st_mode)) checked(step, mkdir((into + name).c_str(), 0755));
    if (!S_ISREG(status.st_mode)) return true;
    const Descriptor file(checked(step, open((from + name).c_str(), O_RDONLY | O_CLOEXEC)));
    copy_bytes(file.get(), create_file(into + name, 0555).get(), static_cast<std::size_t>(status.st_size));
    return true;
  });
  checked(step, symlink(into.c_str(), attachment.name.c_str()));
}

}  // namespace judge
