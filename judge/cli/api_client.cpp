#include "cli/api_client.hpp"

#include <thread>

#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "cli/remote_client.hpp"
#include "service/publishing.hpp"
#include "service/worker.hpp"
#include "web/app.hpp"

namespace judge {
namespace {

class LocalClient : public ApiClient {
 public:
  LocalClient(Context& context, const Arguments& arguments)
      : context_(context), site_(context.open_site(arguments)), app_(*site_, context.installation().web) {
    publish_catalogue(*site_, context.installation().bundled);
  }

  void have_workers_for(JobKind kind) override {
    worker_.emplace(*site_, context_.machinery().pool, context_.machinery().compiler, kind);
  }

  [[nodiscard]] std::string origin() const override {
    const ServerSettings& server = context_.settings().server;
    return server.public_url.empty() ? url_of(server.listen) : server.public_url;
  }

 private:
  Response send(const Request& request) override {
    return app_.respond_as(request, Caller::local_operator(context_.console().locale()));
  }

  Context& context_;
  std::unique_ptr<Site> site_;
  App app_;
  std::optional<Worker> worker_;
};

}  // namespace

json::object ApiClient::call(const std::string& method, const std::string& path, const json::object& body) {
  return call({method, path, {{"content-type", "application/json"}}, body.empty() ? "" : json_line(body)});
}

json::object ApiClient::call(Request request) {
  request.target.insert(0, "/api/v1");
  const Response response = send(request);
  std::optional<Diagnostic> fault;
  try {
    const Fields reply = Fields{{{"reply", parse_json(response.body)}}}.object("reply");
    if (response.status / 100 == 2) return reply.values;
    fault = diagnostic_in(reply.object("error").values);
  } catch (const BadInput&) {
    throw JudgeFailure(message("client.not_a_judge", origin(), response.status));
  }
  if (response.status >= 500) throw JudgeFailure({*fault});
  throw BadInput({*fault});
}

json::object ApiClient::await(const std::string& path, std::string_view waiting,
                              const std::function<void(const json::object&)>& on_wait) {
  for (auto pause = std::chrono::milliseconds(20);;
       pause = std::min(pause * 3 / 2, std::chrono::milliseconds(1000))) {
    json::object reply = call("GET", path);
    if (reply.at("status").as_string() != waiting) return reply;
    on_wait(reply);
    std::this_thread::sleep_for(pause);
  }
}

std::vector<Argument> with_target_options(std::vector<Argument> own) {
  own.insert(own.end(), {data_option(), server_option()});
  return own;
}

std::unique_ptr<ApiClient> staff_client(Context& context, const Arguments& arguments) {
  if (!arguments.has("--server")) return std::make_unique<LocalClient>(context, arguments);
  if (arguments.has("--data")) throw BadInput(message("usage.conflict", "--data", "--server"));
  return std::make_unique<RemoteClient>(login_for(arguments.maybe("--server")), context.console());
}

}  // namespace judge
