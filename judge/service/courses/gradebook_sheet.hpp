// The gradebook as one CSV sheet. docs/courses.md says what each importer needs of it.
#pragma once

#include "service/site.hpp"

namespace judge {

// The field `format` is "csv", the default, or "canvas".
NamedFile export_gradebook(Site& site, const Caller& caller, const Fields& fields);

}  // namespace judge
