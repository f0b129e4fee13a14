// The addresses that a browser is sent to after a form.
#pragma once

#include <string>
#include <string_view>

#include "service/fields.hpp"

namespace judge {

// Whether a browser would take this as a path on this site. Only such a path is used from a request, so that
// a link to the login page cannot lead to another site.
bool is_local_path(std::string_view path);

// Replaces {id}, {problem} and {submission} with values from a form's `result`, and {contest}, {course},
// {homework} and {login} with the request's fields.
// The pattern "{next}" gives the request's `next` field if that is a local path, and otherwise "/".
std::string fill_address(std::string pattern, const json::object& result, const Fields& fields);

// Adds `query` to the address's own query, before any fragment.
std::string with_query(std::string address, std::string_view query);

}  // namespace judge
