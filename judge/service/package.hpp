// A problem as it is published: problems/ID/… and submissions/ID/…, sorted by name.
#pragma once

#include <string>
#include <vector>

#include "base/settings.hpp"

namespace judge {

struct Package {
  std::string id;
  std::vector<NamedFile> files;
};

// From a problem's folder and its workspace's examples. These throw BadInput.
Package package_from_folder(const Path& folder, const Settings& settings);

// From a zip of a workspace with one problem, of a problem's folder, or of that folder's files; in the last
// two, the examples may be in a `submissions` folder beside problem.yaml. With no folder to name it, the id
// is the zip's name.
Package package_from_zip(const NamedFile& zip, const Settings& settings);

}  // namespace judge
