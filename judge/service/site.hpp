// The arguments of every use case: the site, the caller and the request's fields. A use case returns only
// what that caller may see. Permissions are decided in `service`, never in `web` or `cli`.
#pragma once

#include <optional>
#include <string>

#include "explain/diagnosis/mistakes.hpp"
#include "problem/listing/curriculum.hpp"
#include "service/fields.hpp"
#include "service/jobs/viewed_problems.hpp"
#include "service/notification_relay.hpp"
#include "service/notifier.hpp"
#include "service/problems/problem_cache.hpp"
#include "service/rate_limiter.hpp"
#include "service/refusal.hpp"
#include "service/standings/standings_cache.hpp"
#include "store/engine/presence.hpp"
#include "store/tables/users.hpp"

namespace judge {

struct Site {
  Site(std::unique_ptr<Database> opened, Cache& shared_cache, JudgeConfig given, Mistakes known_mistakes,
       Curriculum own_curriculum)
      : database(std::move(opened)),
        cache(shared_cache),
        config(std::move(given)),
        mistakes(std::move(known_mistakes)),
        curriculum(std::move(own_curriculum)),
        problem_cache(*database, cache, config),
        standings_cache(*database, problem_cache),
        notifier(is_cluster()) {
    if (is_cluster()) {
      relay.emplace(*database, notifier);
    } else {
      presence.emplace(*database, site_presence);
    }
  }

  // Whether other machines may be serving or judging too.
  [[nodiscard]] bool is_cluster() const { return database->engine() == Engine::postgresql; }

  [[nodiscard]] const Settings& settings() const { return config.settings; }

  std::unique_ptr<Database> database;
  Cache& cache;
  JudgeConfig config;
  Mistakes mistakes;
  Curriculum curriculum;
  ProblemCache problem_cache;
  ViewedProblems viewed_problems;
  StandingsCache standings_cache;
  Notifier notifier;
  RateLimiter limiter;
  std::optional<NotificationRelay> relay;
  std::optional<Presence> presence;  // only without a relay, which shows presence itself
};

struct Caller {
  std::optional<User> user;
  Locale locale = Locale::en;
  std::string address;
  std::string request;     // the request's id, for the log
  std::string token_hash;  // of the session or API token that the request has
  std::string browser;     // the hash of a cookie that identifies the browser across sessions; or ""
  std::function<bool()> has_disconnected;  // whether the client has disconnected; may be empty

  // Someone who runs a command directly on the database, and so needs no account.
  static Caller local_operator(Locale locale) { return {User{0, "operator", Role::admin}, locale}; }

  [[nodiscard]] std::optional<Id> id() const {
    return user && user->id != 0 ? std::optional(user->id) : std::nullopt;
  }
  [[nodiscard]] bool is(Role least) const { return user && !user->disabled && user->role >= least; }
  // Whether the caller is staff of the site, or of at least one contest.
  [[nodiscard]] bool is_any_staff() const {
    return is(Role::setter) || (is(Role::contestant) && user->is_co_organiser);
  }
  // Whether the caller may manage a problem or contest that has this owner. An admin may manage all of them.
  [[nodiscard]] bool manages(std::optional<Id> owner) const {
    return is(Role::admin) || (is(Role::setter) && owner == user->id);
  }

  // These throw Refusal.
  void require(Role least) const {
    if (!user) throw Refusal(Refusal::Kind::unauthenticated, message("refusal.log_in"));
    if (is(least)) return;
    const Message role = least == Role::admin ? message("role.admin") : message("role.setter");
    throw forbidden(message("refusal.role", role));
  }
  void require_any_staff() const {
    if (!is_any_staff()) require(Role::setter);
  }
  [[nodiscard]] Id account() const {
    if (!id()) throw Refusal(Refusal::Kind::unauthenticated, message("refusal.log_in"));
    return user->id;
  }
};

using UseCase = json::object(Site& site, const Caller& caller, const Fields& fields);

}  // namespace judge
