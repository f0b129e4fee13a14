#pragma once

#include "service/site.hpp"
#include "testset/judge_context.hpp"

namespace judge {

// Fills the cache in advance, until `judge.stop` is requested, in this order:
//
//   1. the problems that people are viewing, which also interrupt the rest;
//   2. each language's preparations;
//   3. the problems of contests that are not over;
//   4. the problems with recent submissions, and then all others in learning order.
//
// A problem needs its sample drawings, its tests and its inputs for explanations. The last step ends once the
// problems take half of the cache, so that it does not evict what is in use. New versions are added as they
// appear. A failure here is left for the job that needs the result.
void keep_warm(Site& site, const JudgeContext& judge);

}  // namespace judge
