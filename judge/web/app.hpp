// The site as an HTTP application. For each request it authenticates the caller, finds the route, reads the
// fields, checks the CSRF token and calls the handler. It turns exceptions into error responses.
#pragma once

#include <vector>

#include "web/routes/api_fields.hpp"
#include "web/routes/route.hpp"

namespace judge {

// The routes of pages, and then those of the API.
std::vector<HttpRoute> all_routes();

class App : public Application {
 public:
  App(Site& site, const Path& web_folder);

  Response respond(const Request& request) override { return respond_as(request, std::nullopt); }
  // Commands that open the database directly have no token, so they pass their caller as `trusted`.
  Response respond_as(const Request& request, const std::optional<Caller>& trusted);
  std::optional<Response> admit(const Request& head, std::uint64_t size) override;
  Response complain(int status) override;
  [[nodiscard]] RequestPool pool_for(const Request& head) const override;

 private:
  [[nodiscard]] const HttpRoute* match(const Request& request, json::object& fields) const;
  [[nodiscard]] Response unmatched(RequestContext& context) const;
  // Calls `work` if there is a route and the caller has its role. Any exception becomes a response.
  using Work = std::function<std::optional<Response>(RequestContext&, const HttpRoute&)>;
  std::optional<Response> routed(const Request& request, const std::optional<Caller>& trusted,
                                 const Work& work);

  Site& site_;
  Templates templates_;
  Assets assets_;
  ApiFields api_fields_;
  std::vector<HttpRoute> routes_ = all_routes();
};

}  // namespace judge
