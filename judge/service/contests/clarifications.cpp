#include "service/contests/clarifications.hpp"

#include "render/markdown/markdown.hpp"
#include "service/contests/contest_queries.hpp"
#include "store/tables/clarifications.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_clarification = 4000;
constexpr std::int64_t most_unanswered = 20;

std::optional<std::string> problem_asked_about(Site& site, const Caller& caller, const Fields& fields) {
  return fields.has("problem") ? std::optional(requested_version(site, caller, fields).id) : std::nullopt;
}

json::object clarification_json(const Clarification& each, const std::vector<ProblemVersion>& pinned,
                                bool names_asker) {
  const auto place = std::ranges::find(pinned, each.problem, &ProblemVersion::id) - pinned.begin();
  const bool is_announcement = !each.question;
  return {{"id", each.id},
          {"label", each.problem ? json::value(label_at(static_cast<std::size_t>(place))) : json::value()},
          {"question", json_or_null(each.question)},
          {"answer", json_or_null(each.answer)},
          {"html",
           is_announcement ? json::value(typed_markdown_to_html(each.answer.value_or(""))) : json::value()},
          {"corrected", each.is_corrected},
          {"public", each.is_public},
          {"own", each.is_own},
          {"asker", each.asker && names_asker ? json::value(each.asker_name) : json::value()},
          {"asker_full_name", each.asker && names_asker ? json::value(each.asker_full_name) : json::value()},
          {"asked_at", iso_time(each.asked_at)},
          {"answered_at", each.answered_at ? json::value(iso_time(*each.answered_at)) : json::value()}};
}

}  // namespace

json::object list_clarifications(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) {
    const ContestAccess access = contest_access(db, caller, fields);
    access.require_admitted();
    const std::vector<ProblemVersion> pinned = contests::problems_of(db, access.contest.id);
    const bool is_public = fields.flag("public");
    const bool sees_all = access.is_organiser && !is_public;
    json::array records;
    for (const Clarification& each :
         clarifications::list(db, access.contest.id, is_public ? std::nullopt : caller.id(), sees_all))
      records.emplace_back(clarification_json(each, pinned, each.is_own || sees_all));
    return json::object{{"clarifications", std::move(records)}};
  });
}

json::object ask_question(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  const std::optional<std::string> problem = problem_asked_about(site, caller, fields);
  return site.database->write([&](Connection& db) {
    const ContestAccess access = contest_access(db, caller, fields);
    access.require_admitted();
    const std::string text = fields.paragraphs("text", longest_clarification);
    const std::vector<Clarification> earlier = clarifications::list(db, access.contest.id, user, false);
    if (std::ranges::count(earlier, std::optional<Millis>(), &Clarification::answered_at) >= most_unanswered)
      throw conflict(message("refusal.backlog", most_unanswered));
    return json::object{{"id", clarifications::add(db, {0, access.contest.id, user, problem, text})}};
  });
}

json::object answer_question(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->write([&](Connection& db) {
    const std::string contest = organiser_access(db, caller, fields).contest.id;
    const bool is_public = fields.flag("public");
    if (!clarifications::answer(db, contest, fields.id(), fields.paragraphs("text", longest_clarification),
                                is_public))
      throw not_found();
    return json::object{{"id", fields.id()}};
  });
}

json::object announce(Site& site, const Caller& caller, const Fields& fields) {
  organiser_access(site, caller, fields);
  const std::optional<std::string> problem = problem_asked_about(site, caller, fields);
  return site.database->write([&](Connection& db) {
    const std::string contest = organiser_access(db, caller, fields).contest.id;
    const std::string text = fields.paragraphs("text", longest_clarification);
    const Id id = clarifications::add(db, {0, contest, {}, problem});
    clarifications::answer(db, contest, id, text, true);
    return json::object{{"id", id}};
  });
}

json::object correct_announcement(Site& site, const Caller& caller, const Fields& fields) {
  organiser_access(site, caller, fields);
  const std::optional<std::string> problem = problem_asked_about(site, caller, fields);
  return site.database->write([&](Connection& db) {
    const std::string contest = organiser_access(db, caller, fields).contest.id;
    const std::vector<Clarification> all = clarifications::list(db, contest, {}, false);
    const auto found = std::ranges::find(all, fields.id(), &Clarification::id);
    if (found == all.end() || found->question)
      throw not_found(message("contest.no_announcement", fields.id()));
    const std::string text = fields.paragraphs("text", longest_clarification);
    const std::optional<std::string> about = fields.values.contains("problem") ? problem : found->problem;
    // Without a change, it must not pop up again.
    if (text != found->answer || about != found->problem) clarifications::correct(db, found->id, text, about);
    return json::object{{"id", found->id}};
  });
}

}  // namespace judge
