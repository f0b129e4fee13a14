#include "web/pages/page.hpp"

#include "base/crypto/hash.hpp"
#include "base/crypto/secrets.hpp"
#include "service/accounts/accounts.hpp"
#include "service/receipts.hpp"
#include "web/pages/redirects.hpp"
#include "web/visitor.hpp"

namespace judge {
namespace {

struct Form {
  UseCase* use_case;
  Page page;
  std::string next_address;
  bool sets_session_cookie = false;
};

std::string address_of(const RequestContext& context, const Page& page) {
  const Request& request = context.request;
  std::string here(request.method == "POST" && !page.address.empty()
                       ? fill_address(page.address, {}, context.fields)
                       : std::string(request.path()));
  here = (is_local_path(here) ? here : "/") + "?";
  for (const auto& [name, value] : form_fields(request.query())) {
    if (name != "locale" && name != "theme")
      here.append(percent_encoded(name)).append("=").append(percent_encoded(value)).append("&");
  }
  return here;
}

json::object page_json(const RequestContext& context, const Page& page, const json::object& data) {
  const Locale locale = context.caller.locale;
  const ServerSettings& server = context.site.settings().server;
  const std::string theme = context.theme.empty() ? "auto" : context.theme;
  return {
      {"name", page.name},
      {"is_" + page.name, true},
      {"title", data.contains("title") ? data.at("title")
                                       : json::string(catalogue_of(locale).at("page.title." + page.name))},
      {"here", address_of(context, page)},
      {"here_encoded", percent_encoded(address_of(context, page))},
      {"locale", code_of(locale)},
      {"is_korean", locale == Locale::ko},
      {"theme", theme},
      {"csrf", context.csrf},
      {"form_key", random_token()},
      {"has_editor", context.assets.has_editor()},
      {"may_register", server.registration == Registration::open},
      {"may_invite", server.registration != Registration::closed},
      {"origin", server.public_url.empty() ? "http://" + context.request.header("host") : server.public_url}};
}

json::object refusal_json(const Error& error, Locale locale) {
  json::object record = json_of(error, locale);
  if (const auto* refusal = dynamic_cast<const Refusal*>(&error); refusal != nullptr && refusal->until)
    record["lifts_at"] = iso_time(*refusal->until);
  return record;
}

Response show_page(RequestContext& context, const Page& page, const json::object& extra = {},
                   int status = 200) {
  const Caller& caller = context.caller;
  json::object data = page.data ? page.data(context) : json::object();
  data.insert(extra.begin(), extra.end());
  data["page"] = page_json(context, page, data);
  if (caller.user) {
    data["me"] = json::object{{"name", caller.user->name},
                              {"role", name_of(caller.user->role)},
                              {"is_staff", caller.is(Role::setter)},
                              {"is_any_staff", caller.is_any_staff()},
                              {"is_admin", caller.is(Role::admin)}};
  }
  json::object params;
  for (const auto& member : context.fields.values) {
    if (!member.key().contains("password") && member.key() != "body") params[member.key()] = member.value();
  }
  data["params"] = std::move(params);
  return {status, "text/html; charset=utf-8", context.templates.render(page.name, data, caller.locale)};
}

// The reply that is stored with a form's receipt. It has the address to redirect to, or else the whole
// result.
json::object run_form(const Form& form, RequestContext& context) {
  json::object result = form.use_case(context.site, context.caller, context.fields);
  json::object reply;
  if (result.contains("notices")) reply["notices"] = result.at("notices");
  if (form.sets_session_cookie) reply["session"] = result.at("session");
  if (form.next_address.empty()) {
    reply.insert({{"page", form.page.name}, {"done", std::move(result)}});
  } else {
    reply["then"] = fill_address(form.next_address, result, context.fields);
  }
  return reply;
}

bool has_notices(const json::object& reply) {
  return reply.contains("notices") && !reply.at("notices").as_array().empty();
}

Response show_reply(RequestContext& context, const Page& page, const json::object& reply, bool is_repeat) {
  json::object extra{
      {"receipt", json::object{{"is_repeat", is_repeat},
                               {"notices", has_notices(reply) ? reply.at("notices") : json::array()}}}};
  if (reply.contains("done") && reply.at("page").as_string() == page.name) extra["done"] = reply.at("done");
  return show_page(context, page, extra);
}

std::string with_receipt(std::string address, const Receipt& receipt, bool is_repeat) {
  return with_query(std::move(address), "receipt=" + receipt.reference + (is_repeat ? "&repeated=true" : ""));
}

// A user who sends the same login form again after logging out wants a new session, not the stored reply.
bool repeats_ended_session(Site& site, const ActionResult& performed) {
  const Fields reply{performed.reply};
  return performed.is_repeat && reply.has("session") &&
         !authenticate(site, TokenKind::session, content_hash(reply.bytes("session")));
}

Response form_response(const Form& form, RequestContext& context, const Receipt& receipt,
                       const ActionResult& performed) {
  const json::object& reply = performed.reply;
  if (form.sets_session_cookie)
    context.cookies_to_set.emplace_back(session_cookie, reply.at("session").as_string());
  if (reply.contains("then")) {
    const std::string next(reply.at("then").as_string());
    // A receipt can only be read with the cookie that it was stored under.
    const bool shows_receipt =
        performed.is_reply_stored && !form.sets_session_cookie && (performed.is_repeat || has_notices(reply));
    return redirect_to(shows_receipt ? with_receipt(next, receipt, performed.is_repeat) : next);
  }
  if (!performed.is_reply_stored || !context.fields.has("form_key"))
    return show_reply(context, form.page, reply, false);
  return redirect_to(with_receipt(address_of(context, form.page), receipt, performed.is_repeat));
}

Response handle_form(const Form& form, RequestContext& context) {
  const Fields& fields = context.fields;
  const Receipt receipt =
      receipt_for(context.secret, fields.has("form_key") ? fields.bytes("form_key") : random_token(), "POST",
                  context.request.path(), context.request.body);
  const auto action = [&] { return run_form(form, context); };
  ActionResult performed;
  try {
    performed = perform_once(context.site, receipt, action);
    if (form.sets_session_cookie && repeats_ended_session(context.site, performed)) {
      discard_receipt(context.site, receipt);
      performed = perform_once(context.site, receipt, action);
    }
  } catch (const Error& error) {
    if (status_of(error) >= 500) throw;
    // Status 401 needs a WWW-Authenticate challenge, which makes no sense for a form.
    const int status = status_of(error) == 401 ? 403 : status_of(error);
    return with_retry_after(
        show_page(context, form.page, {{"refusal", refusal_json(error, context.caller.locale)}}, status),
        error);
  }
  return form_response(form, context, receipt, performed);
}

}  // namespace

std::function<json::object(RequestContext&)> data_from(UseCase& use_case) {
  return
      [&use_case](RequestContext& context) { return use_case(context.site, context.caller, context.fields); };
}

Response error_page(RequestContext& context, int status, const Error& error) {
  return show_page(context, {"error", {}, "/"},
                   {{"code", status}, {"refusal", refusal_json(error, context.caller.locale)}}, status);
}

RouteHandler page_handler(Page page) {
  return [page = std::move(page)](RequestContext& context) {
    const Fields& params = context.fields;
    if (!params.has("receipt")) return show_page(context, page);
    const auto reply = stored_reply(context.site, {context.secret, params.bytes("receipt")});
    return reply ? show_reply(context, page, *reply, params.has("repeated"))
                 : show_page(context, page, {{"receipt", json::object{{"is_gone", true}}}});
  };
}

RouteHandler form_handler(UseCase& use_case, Page page, std::string next_address) {
  return std::bind_front(handle_form, Form{&use_case, std::move(page), std::move(next_address)});
}

RouteHandler session_form_handler(UseCase& use_case, Page page, std::string next_address) {
  return std::bind_front(handle_form, Form{&use_case, std::move(page), std::move(next_address), true});
}

}  // namespace judge
