#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "sandbox/launcher/guest.hpp"
#include "sandbox/launcher/isolation/filter.hpp"
#include "sandbox/launcher/request.hpp"
#include "sandbox/protocol.hpp"

namespace judge {

// Sets up each run by the mechanism that the judge chose. A step that fails throws its name and errno.
class Isolation {
 public:
  // With namespaces, this moves the calling process into the private root permanently.
  explicit Isolation(Setup setup);

  Outcome run(const Request& request);

 private:
  Outcome run_in_namespaces(const Request& request);
  Outcome run_on_host(const Request& request);
  void add_filters(Confinement& confinement, const Command& command);
  // The settings that all mechanisms have in common.
  Confinement confinement_for(const Command& command);

  Setup setup_;
  Bytes largest_allocation_;
  std::map<std::tuple<Profile, bool, bool>, Filter> allow_lists_;  // by the arguments of Filter::allow_list
  std::map<Bytes, Filter> overrides_;                              // by the limit on one allocation
  std::optional<Filter> referrals_;
};

}  // namespace judge
