#include "service/rate_limiter.hpp"

#include "service/refusal.hpp"

namespace judge {

using std::chrono::milliseconds;
constexpr milliseconds rate_window = std::chrono::minutes(1);

void check_rate(std::optional<Millis> age, std::int64_t most) {
  if (!age || milliseconds(*age) >= rate_window) return;
  const auto wait = std::chrono::ceil<std::chrono::seconds>(rate_window - milliseconds(*age));
  throw Refusal(Refusal::Kind::too_many, message("refusal.too_many", most, wait.count()), wait);
}

void RateLimiter::spend(const std::string& key, std::int64_t most) {
  const auto now = std::chrono::steady_clock::now();
  const std::scoped_lock lock(mutex_);
  if (now - swept_ > rate_window) {
    std::erase_if(events_, [&](const auto& entry) {
      return entry.second.empty() || now - entry.second.back() > rate_window;
    });
    swept_ = now;
  }
  auto& events = events_[key];
  if (std::ssize(events) >= most) {
    check_rate(std::chrono::duration_cast<milliseconds>(now - events.front()).count(), most);
    events.pop_front();
  }
  events.push_back(now);
}

void RateLimiter::refund(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  if (auto& events = events_[key]; !events.empty()) events.pop_back();
}

}  // namespace judge
