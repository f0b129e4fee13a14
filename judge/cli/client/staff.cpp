#include "cli/client/staff.hpp"

#include "base/crypto/secrets.hpp"
#include "base/size_limits.hpp"
#include "base/text/text.hpp"
#include "cli/client/remote_client.hpp"
#include "service/jobs/worker.hpp"
#include "service/problems/publications.hpp"
#include "web/app.hpp"

namespace judge {
namespace {

class LocalClient : public ApiClient {
 public:
  LocalClient(Context& context, const Arguments& arguments)
      : context_(context), site_(context.open_site(arguments)), app_(*site_, context.installation().web) {
    publish_catalogue(*site_, context.installation().bundled);
  }

  void start_worker_for(JobKind kind) override { worker_.emplace(*site_, context_.judge(), kind); }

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

json::object body_from(const Arguments& arguments, const std::vector<std::string>& options) {
  json::object body;
  for (const std::string& option : options) {
    if (arguments.has("--" + option)) body[replace_all(option, "-", "_")] = arguments.one("--" + option);
  }
  return body;
}

std::string contest_path(const Arguments& arguments) {
  return "/contests/" + percent_encoded(arguments.one("ID"));
}

std::string course_path(const Arguments& arguments) {
  return "/courses/" + percent_encoded(arguments.one("ID"));
}

std::string homework_path(const Arguments& arguments) {
  return course_path(arguments) + "/homework/" + percent_encoded(arguments.one("HOMEWORK"));
}

std::string published_problem_path(const Arguments& arguments) {
  return "/problems/" + percent_encoded(arguments.one("PROBLEM"));
}

json::object with_file(json::object body, const Context& context, const Arguments& arguments) {
  const std::string& path = arguments.one("FILE");
  const auto read = [&] { return read_file(path, context.settings().yaml.size); };
  body.insert(
      {{"filename", printable_line(path)}, {"file_base64", to_base64(under_limit("yaml_size", read))}});
  return body;
}

std::vector<Fields> objects_in(const json::value& list) {
  std::vector<Fields> objects;
  for (const json::value& item : list.as_array()) objects.push_back({item.as_object()});
  return objects;
}

std::string name_with_login(const std::string& full_name, const std::string& login) {
  return printable_line(full_name.empty() || full_name == login ? login : full_name + " (" + login + ")");
}

std::string names_with_logins(const json::value& people) {
  std::vector<std::string> names;
  for (const Fields& person : objects_in(people))
    names.push_back(name_with_login(person.bytes("full_name"), person.bytes("login")));
  return join(names, ", ");
}

std::string query_from(const Arguments& arguments, const std::vector<std::string>& options) {
  std::string query;
  for (const std::string& option : options) {
    if (const std::optional<std::string> value = arguments.maybe("--" + option))
      query.append(option == "search" ? "q" : option).append("=").append(percent_encoded(*value)).append("&");
  }
  return query;
}

void report_notices(const json::object& reply, Console& console) {
  if (!reply.contains("notices")) return;
  for (const json::value& notice : reply.at("notices").as_array())
    console.notice(diagnostic_in(notice.as_object()));
}

std::vector<Argument> with_target_options(std::vector<Argument> own) {
  own.insert(own.end(), {data_option(), database_option(), server_option()});
  return own;
}

std::unique_ptr<ApiClient> staff_client(Context& context, const Arguments& arguments) {
  if (!arguments.has("--server")) return std::make_unique<LocalClient>(context, arguments);
  arguments.refuse_together("--server", {"--data", "--database"});
  return std::make_unique<RemoteClient>(login_for(arguments.maybe("--server")), context.console());
}

}  // namespace judge
