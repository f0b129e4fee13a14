// The data of the two pages of a similarity check, for a contest or a homework. Each adds
// `similarity_address`, which is that of the list. A pair's page is at that address with "/A/B" after it.
#pragma once

#include "web/routes/route.hpp"

namespace judge {

std::function<json::object(RequestContext&)> similarity_data(UseCase& use_case);
// Each side gets `rows`, one for each line, and each passage its `number` and `colour`.
std::function<json::object(RequestContext&)> similar_pair_data(UseCase& use_case);

}  // namespace judge
