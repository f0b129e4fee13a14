// The staff's pages for publishing, exporting and rejudging problems.
#include "service/problems/problem_exports.hpp"
#include "service/problems/problem_lists.hpp"
#include "service/problems/problem_queries.hpp"
#include "service/problems/problem_versions.hpp"
#include "service/problems/publications.hpp"
#include "service/submissions/rejudges.hpp"
#include "web/pages/page.hpp"
#include "web/pages/page_parts.hpp"

namespace judge {
namespace {

json::object publication_data(RequestContext& context) {
  json::object data = show_publication(context.site, context.caller, context.fields);
  add_strength_tables(data);
  return data;
}

}  // namespace

std::vector<HttpRoute> staff_problem_routes() {
  using enum Role;
  const Page staff_problems{"staff_problems", data_from(list_problems), "/staff/problems"};
  const Page versions{"staff_versions", data_from(list_versions), "/staff/problems"};
  const Page publication{"staff_publication", publication_data, "/staff/problems"};
  const Page rejudges{"staff_rejudges", data_from(list_rejudges)};
  const Page rejudge{"staff_rejudge", data_from(show_rejudge), "/staff/rejudges"};
  return {
      {"GET", "/staff/problems", setter, page_handler(staff_problems)},
      {"POST", "/staff/problems/{problem}", setter,
       form_handler(change_problem, staff_problems, "/staff/problems")},
      {"GET", "/staff/publications/{id}", setter, page_handler(publication)},
      {"POST", "/staff/publications/{id}/cancel", setter,
       form_handler(cancel_publication, publication, "/staff/publications/{id}")},
      {"GET", "/staff/problems/{problem}/versions", setter, page_handler(versions)},
      {"POST", "/staff/problems/{problem}/versions/{version}/restore", setter,
       form_handler(restore_version, versions, "/staff/problems/{problem}/versions"),
       HttpRoute::Load::makes_archive},
      {"POST", "/staff/exports", setter, form_handler(start_export, staff_problems, "/staff/exports/{id}")},
      {"GET", "/staff/exports/{id}", setter, page_handler({"staff_export", data_from(show_export)})},
      {"GET", "/staff/rejudges", contestant, page_handler(rejudges)},
      {"POST", "/staff/rejudges", contestant, form_handler(start_rejudge, rejudges, "/staff/rejudges/{id}")},
      {"GET", "/staff/rejudges/{id}", contestant, page_handler(rejudge)},
      {"POST", "/staff/rejudges/{id}/apply", contestant,
       form_handler(apply_rejudge, rejudge, "/staff/rejudges/{id}")},
      {"POST", "/staff/rejudges/{id}/discard", contestant,
       form_handler(discard_rejudge, rejudge, "/staff/rejudges/{id}")},
  };
}

}  // namespace judge
