// The mistakes that a class has made lately, each with its smallest counterexample.
#pragma once

#include "service/site.hpp"

namespace judge {

// For staff. It covers the last `days`, 7 by default, or else all of one `homework`.
UseCase show_class_mistakes;

}  // namespace judge
