// The tokens that `login` saved, in $XDG_CONFIG_HOME/gridjudge/logins.json, which only its owner can read.
#pragma once

#include <optional>
#include <string>

#include "base/settings.hpp"

namespace judge {

struct Login {
  std::string url;  // with its scheme, and no closing slash
  std::string token;
};

// Throws BadInput unless it is the address of a site. With no scheme, it is http on this machine and https
// elsewhere.
std::string normal_url(const std::string& typed);
std::string url_of(const Endpoint& endpoint);
// Throws BadInput if a secret sent to `url` would be unencrypted on a network, unless the user has allowed
// that: with GRIDJUDGE_ALLOW_HTTP=1, or by having logged in there.
void require_encryption(const std::string& url);

// The login for that server, or else for the server of the latest login. GRIDJUDGE_TOKEN overrides the saved
// token. Throws BadInput if there is none.
Login login_for(const std::optional<std::string>& server);
bool has_saved_login();
void save_login(const Login& login);

}  // namespace judge
