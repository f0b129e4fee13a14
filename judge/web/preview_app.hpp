// The pages of `problem preview`. There are no accounts, so the pages are under a random ROOT, which other
// users of this machine do not know. A cookie would not be safe, because browsers send it to every port. To
// prevent DNS rebinding, requests must also name a loopback host.
//
//   ROOT                   the page; with ?since=REVISION, status 204 if it has not changed
//   ROOT/tests/NAME        one test, larger; with ?part=input or answer, that text
//   ROOT/thumbnails/KEY    a PNG
//   /static/NAME           the site's own files, which are public
#pragma once

#include "base/crypto/secrets.hpp"
#include "service/preview/preview.hpp"
#include "web/routes/route.hpp"

namespace judge {

class PreviewApp : public Application {
 public:
  // `locale` is used if a request does not choose one.
  PreviewApp(const Preview& preview, const Path& web_folder, Locale locale)
      : preview_(preview), templates_(web_folder), assets_(web_folder), locale_(locale) {}

  [[nodiscard]] const std::string& root() const { return root_; }

  Response respond(const Request& request) override;
  std::optional<Response> admit(const Request& /*head*/, std::uint64_t /*size*/) override {
    return complain(413);
  }
  Response complain(int status) override { return {status}; }
  [[nodiscard]] RequestPool pool_for(const Request& head) const override {
    return head.path().find("/tests/") != std::string_view::npos ? RequestPool::slow : RequestPool::quick;
  }

 private:
  [[nodiscard]] Response answer(const Request& request, const Fields& query, Locale locale) const;
  [[nodiscard]] Response show(const std::string& page, json::object data, Locale locale) const;

  const Preview& preview_;
  Templates templates_;
  Assets assets_;
  Locale locale_;
  std::string root_ = "/" + random_token();
};

}  // namespace judge
