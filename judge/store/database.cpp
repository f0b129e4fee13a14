#include "store/database.hpp"

namespace judge {

std::optional<std::int64_t> Row::maybe_integer() {
  const Value& value = values_.at(next_++);
  return std::holds_alternative<std::monostate>(value) ? std::nullopt
                                                       : std::optional(std::get<std::int64_t>(value));
}

std::optional<std::string> Row::maybe_text() {
  Value& value = values_.at(next_++);
  if (std::holds_alternative<std::monostate>(value)) return std::nullopt;
  return std::get<std::string>(std::move(value));
}

std::optional<std::int64_t> Connection::integer(std::string_view sql, const std::vector<Bound>& parameters) {
  std::vector<Row> rows = run(sql, parameters);
  return rows.empty() ? std::nullopt : rows[0].maybe_integer();
}

Database::Loan Database::borrow() {
  std::unique_ptr<Connection> connection;
  {
    const std::scoped_lock lock(mutex_);
    if (!idle_.empty()) {
      connection = std::move(idle_.back());
      idle_.pop_back();
    }
  }
  return {connection ? connection.release() : open_().release(), [this](Connection* returned) {
            const std::scoped_lock lock(mutex_);
            idle_.emplace_back(returned);
          }};
}

}  // namespace judge
