#include "web/app.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto/secrets.hpp"
#include "base/size_limits.hpp"
#include "base/text/text.hpp"
#include "service/receipts.hpp"
#include "web/http/server.hpp"
#include "web/pages/page.hpp"
#include "web/visitor.hpp"

namespace judge {
namespace {

using Load = HttpRoute::Load;

bool is_api_request(const Request& request) {
  return request.path().starts_with("/api/") || request.path() == "/healthz" || request.path() == "/metrics";
}

// A visitor can open a source in the editor, but must not be able to fill the server's memory.
Bytes largest_file_to_decode(const Caller& caller, const Settings& settings) {
  return caller.user ? mebibytes(4) : settings.source_size;
}

// A JSON escape takes up to six bytes for one byte of text.
std::uint64_t body_limit(Load load, const Caller& caller, const Settings& settings) {
  if (load == Load::takes_file_to_decode)  // in Base64
    return small_body_size + largest_file_to_decode(caller, settings).size() * 4 / 3;
  if (load == Load::takes_archive) return settings.server.upload_size.size();
  if (load == Load::takes_text_file) return small_body_size + (settings.yaml.size * 6).size();
  if (load == Load::takes_source || load == Load::takes_source_and_input)
    return small_body_size + (settings.source_size * 6 + settings.server.run_input_size * 2).size();
  return small_body_size;
}

// The body has not been read. So if it may hold a source and an input, the message names both limits.
Message body_too_large(const HttpRoute& route, const Caller& caller, const Settings& settings) {
  const auto over = [](Bytes limit) { return message("file.too_large", to_text(limit)); };
  if (route.load == Load::takes_archive)
    return with_setting_name("upload_size", over(settings.server.upload_size));
  if (route.load == Load::takes_text_file) return with_setting_name("yaml_size", over(settings.yaml.size));
  if (route.load == Load::takes_file_to_decode) return over(largest_file_to_decode(caller, settings));
  Message source = with_setting_name("source_size", over(settings.source_size));
  if (route.load == Load::takes_source) return source;
  if (route.load != Load::takes_source_and_input) return over({static_cast<std::int64_t>(small_body_size)});
  return message("text.or", source,
                 message("text.setting", to_text(settings.server.run_input_size), "run_input_size"));
}

json::object fields_in(const Request& request, Load load) {
  json::object fields;
  const auto add_form = [&](std::string_view text) {
    for (const auto& [name, value] : form_fields(text)) fields[name] = value;
  };
  add_form(request.query());
  if (load == Load::takes_archive) {
    fields["body"] = request.body;
  } else if (!is_api_request(request)) {
    add_form(request.body);
  } else if (!request.body.empty()) {
    const std::string_view text = request.body;
    const json::value body = parse_json(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0), "body");
    if (!body.is_object()) throw BadInput(message("field.bad", "body", message("field.object")));
    for (const auto& member : body.get_object()) fields[member.key()] = member.value();
  }
  // The draft standard puts the key in quotes, but most clients do not.
  if (request.headers.contains("idempotency-key"))
    fields["idempotency_key"] = replace_all(request.header("idempotency-key"), "\"", "");
  return fields;
}

// Only API requests get their receipts here. Forms get theirs in form_handler().
bool needs_receipt(const RequestContext& context, const HttpRoute& route) {
  return route.method != "GET" && is_api_request(context.request) && !route.stores_idempotency_key &&
         context.caller.user && !context.secret.empty() && !context.request.header("idempotency-key").empty();
}

Response handle_once(RequestContext& context, const HttpRoute& route) {
  const Request& request = context.request;
  const Receipt receipt = receipt_for(context.secret, request.header("idempotency-key"), request.method,
                                      request.target, request.body);
  Response response;
  const ActionResult performed = perform_once(context.site, receipt, [&] {
    response = route.handle(context);
    return json::object{{"status", response.status}, {"type", response.type}, {"body", response.body}};
  });
  if (!performed.is_repeat) return response;
  const Fields stored{performed.reply};
  return {static_cast<int>(stored.integer("status", 100, 599)), stored.bytes("type"), stored.bytes("body")};
}

Response error_response(RequestContext& context, int status, const Error& error) {
  const Request& request = context.request;
  if (status == 401 && !is_api_request(request))
    return redirect_to(request.method == "POST" ? "/login"
                                                : "/login?next=" + percent_encoded(request.target));
  Response response =
      is_api_request(request)
          ? json_response(status, json::object{{"error", json_of(error, context.caller.locale)}})
          : error_page(context, status, error);
  if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return with_retry_after(std::move(response), error);
}

}  // namespace

std::vector<HttpRoute> all_routes() {
  std::vector<HttpRoute> routes = page_routes();
  std::ranges::move(staff_problem_routes(), std::back_inserter(routes));
  std::ranges::move(contest_page_routes(), std::back_inserter(routes));
  std::ranges::move(course_page_routes(), std::back_inserter(routes));
  std::ranges::move(api_routes(), std::back_inserter(routes));
  return routes;
}

App::App(Site& site, const Path& web_folder)
    : site_(site), templates_(web_folder), assets_(web_folder), api_fields_(web_folder) {}

const HttpRoute* App::match(const Request& request, json::object& fields) const {
  const std::string method = request.method == "HEAD" ? "GET" : request.method;
  const auto found = std::ranges::find_if(routes_, [&](const HttpRoute& route) {
    return route.method == method && match_path(route.pattern, request.path(), fields);
  });
  return found == routes_.end() ? nullptr : &*found;
}

RequestPool App::pool_for(const Request& head) const {
  json::object unused;
  const HttpRoute* route = match(head, unused);
  const Load load = route == nullptr ? Load::light : route->load;
  if (load == Load::compares_sources) return RequestPool::analysis;
  const bool is_quick = load == Load::light || load == Load::takes_source ||
                        load == Load::takes_source_and_input || load == Load::takes_file_to_decode;
  return is_quick ? RequestPool::quick : RequestPool::slow;
}

Response App::unmatched(RequestContext& context) const {
  std::vector<std::string> allowed;
  json::object unused;
  for (const HttpRoute& route : routes_) {
    if (match_path(route.pattern, context.request.path(), unused)) allowed.push_back(route.method);
  }
  if (allowed.empty()) throw not_found();
  Response response = error_response(context, 405, BadInput(message("refusal.method", join(allowed, ", "))));
  response.headers.emplace_back("Allow", join(allowed, ", "));
  return response;
}

std::optional<Response> App::routed(const Request& request, const std::optional<Caller>& trusted,
                                    const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  RequestContext context{site_, templates_, assets_, request};
  const std::string id = context.caller.request = random_token().substr(0, 12);
  read_preferences(context);
  Response response;
  try {
    if (trusted) context.caller = *trusted;
    if (!trusted) identify_caller(context);
    context.caller.has_disconnected = request.has_disconnected;
    const HttpRoute* route = match(request, context.fields.values);
    if (route != nullptr && route->least_role) context.caller.require(*route->least_role);
    std::optional<Response> given = route == nullptr ? unmatched(context) : work(context, *route);
    if (!given) return std::nullopt;
    response = std::move(*given);
  } catch (const std::exception& failure) {
    const auto* error = dynamic_cast<const Error*>(&failure);
    const int status = error != nullptr ? status_of(*error) : 500;
    if (status >= 500) spdlog::error("request={} {}", id, printable_line(failure.what()));
    // An internal error may name files of the host, so it goes only to the log.
    const bool is_safe_to_show = status == 503 && is_public_store_failure(*error);
    response = status < 500 ? error_response(context, status, *error)
                            : error_response(context, status,
                                             JudgeFailure(is_safe_to_show ? error->diagnostics().front().what
                                                                          : message("server.failed", id)));
  }

  response.headers.emplace_back("X-Request-Id", id);
  add_headers(site_.settings().server, context.cookies_to_set, response);
  // The query is not logged, because it may hold an invitation code.
  spdlog::log(request.path() == "/healthz" || request.path().starts_with("/static/") ? spdlog::level::debug
                                                                                     : spdlog::level::info,
              "request={} {} {} {} {} user={} from={}", id, printable_line(request.method),
              printable_line(abbreviated(request.path(), 200)), response.status,
              to_text(std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start)),
              context.caller.id().value_or(0), context.caller.address);
  return response;
}

Response App::respond_as(const Request& request, const std::optional<Caller>& trusted) {
  return routed(request, trusted,
                [&](RequestContext& context, const HttpRoute& route) {
                  const Fields in_path = std::exchange(context.fields, {fields_in(request, route.load)});
                  api_fields_.check(route, context.fields);
                  for (const auto& member : in_path.values)
                    context.fields.values[member.key()] = member.value();
                  check_csrf(context, route);
                  return needs_receipt(context, route) ? handle_once(context, route) : route.handle(context);
                })
      .value();
}

std::optional<Response> App::admit(const Request& head, std::uint64_t size) {
  return routed(head, {}, [&](RequestContext& context, const HttpRoute& route) {
    const Settings& settings = site_.settings();
    const std::uint64_t limit = body_limit(route.load, context.caller, settings);
    if (size > limit)
      throw Refusal(Refusal::Kind::too_large, body_too_large(route, context.caller, settings));
    return std::nullopt;
  });
}

Response App::complain(int status) {
  const Message what = status == 503   ? message("server.crowded")
                       : status == 431 ? message("server.long_header")
                                       : message("server.malformed");
  Response response =
      json_response(status, json::object{{"error", json_of(Diagnostic{{}, what}, Locale::en)}});
  add_headers(site_.settings().server, {}, response);
  return response;
}

}  // namespace judge
