// The guest's working folder, which is the current folder in all of these. Nothing here follows a link, and
// nothing but scratch_is_full and delete_other_files looks at the folder while a guest is alive.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/units.hpp"
#include "sandbox/command.hpp"

namespace judge {

constexpr int most_scratch_files = 4096;

void make_parents(const std::string& path, mode_t mode);

// Writes out the files of a bundle, and makes out/.
void unpack_files(int bundle);

// Appends the regular files under out/ to a bundle. False if they hold more than `limit` in all.
bool pack_products(int bundle, Bytes limit);

bool scratch_is_full(Bytes limit);

// Deletes all but `kept` from the top of the folder. False if something could not be deleted.
bool delete_other_files(const std::vector<std::string>& kept);

// A working folder on the host's disk, for when there is no private one to mount. Attachments are copied,
// since the guest may be a user who cannot reach the store. The constructor enters the folder, and the
// destructor removes it.
class HostScratch {
 public:
  HostScratch(const std::string& parent, bool for_nobody);
  ~HostScratch();
  HostScratch(const HostScratch&) = delete;
  HostScratch& operator=(const HostScratch&) = delete;

  void attach(const Attachment& attachment, const std::string& store) const;

  [[nodiscard]] std::string work() const { return top_ + "/work"; }
  [[nodiscard]] std::string attachments() const { return top_ + "/attached"; }

 private:
  std::string top_;
};

}  // namespace judge
