#pragma once

#include "web/routes/route.hpp"

namespace judge {

// How the source of the submission `id` differs from that of `with`, which by default is its author's
// previous submission to the problem. The older of the two is shown as the one that was changed.
json::object comparison_data(RequestContext& context);

}  // namespace judge
