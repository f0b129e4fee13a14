// What the commands that call the API have in common: where they act, what they send and what they print.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/client/api_client.hpp"
#include "cli/context.hpp"
#include "service/fields.hpp"

namespace judge {

// Options are passed on under their own names, with "_" for "-".
json::object body_from(const Arguments& arguments, const std::vector<std::string>& options);
std::string contest_path(const Arguments& arguments);
std::string course_path(const Arguments& arguments);
std::string homework_path(const Arguments& arguments);

std::string published_problem_path(const Arguments& arguments);
// Adds the fields that send the contest file or roster that FILE names.
json::object with_file(json::object body, const Context& context, const Arguments& arguments);
// The objects in a list of a reply.
std::vector<Fields> objects_in(const json::value& list);
// "Mina Park (mina)", or only the login if there is no other name.
std::string name_with_login(const std::string& full_name, const std::string& login);
// The same for each of a list of people in a reply.
std::string names_with_logins(const json::value& people);
// The query that passes on these options, if any is given, with "&" after each. `--search` becomes `q`.
std::string query_from(const Arguments& arguments, const std::vector<std::string>& options);
void report_notices(const json::object& reply, Console& console);

// Adds the options that select the site on which a staff command acts.
std::vector<Argument> with_target_options(std::vector<Argument> own);
// The daemon that --server names, or else the data folder. A saved login gives the token, but never the
// target.
std::unique_ptr<ApiClient> staff_client(Context& context, const Arguments& arguments);

}  // namespace judge
