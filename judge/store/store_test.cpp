#include <gmock/gmock.h>

#include "store/jobs.hpp"
#include "store/schema.hpp"
#include "store/users.hpp"
#include "support/temporary_folder.hpp"

namespace judge {

class StoreTest : public testing::Test {
 protected:
  std::optional<Lease> take() {
    return database->write([](Connection& db) { return jobs::take(db, JobKind::grade, "worker", 1000); });
  }
  void add(Id subject, Id user) {
    database->write([&](Connection& db) { jobs::add(db, JobKind::grade, subject, user); });
  }
  bool finish(const Lease& lease) {
    return database->write([&](Connection& db) { return jobs::finish(db, lease); });
  }

  TemporaryFolder folder;
  Millis now = 5000;
  std::unique_ptr<Database> database = open_sqlite(folder.path(), [this] { return now; });
};

TEST_F(StoreTest, ValuesComeBackWholeWhateverTheOrderOfTheParameters) {
  const std::string bytes("a\0\xff", 3);
  Row row = database->read([&](Connection& db) {
    return db.run("SELECT $3, $1, $2, $4, $1", {std::int64_t{1} << 40U, Blob{bytes}, Blob{}, Bound()}).at(0);
  });
  EXPECT_EQ(row.maybe_text(), "");
  EXPECT_EQ(row.integer(), std::int64_t{1} << 40U);
  EXPECT_EQ(row.text(), bytes);
  EXPECT_EQ(row.maybe_integer(), std::nullopt);
}

TEST_F(StoreTest, AWriteThatThrowsLeavesNothing) {
  const auto fail = [](Connection& db) {
    jobs::add(db, JobKind::grade, 1, 1);
    throw std::runtime_error("stop");
  };
  EXPECT_THROW(database->write(fail), std::runtime_error);
  EXPECT_FALSE(take());
}

TEST_F(StoreTest, CommitsAreDurableAndTheSchemaIsTheNewest) {
  database->read([](Connection& db) {
    EXPECT_EQ(db.run("PRAGMA journal_mode").at(0).text(), "wal");
    EXPECT_EQ(db.integer("PRAGMA synchronous"), 2);
    EXPECT_EQ(db.integer("PRAGMA foreign_keys"), 1);
    EXPECT_EQ(schema_version(db, {}), migrations().size());
  });
}

TEST_F(StoreTest, ALeaseThatHasGoneToAnotherCannotFinishTheJob) {
  add(7, 1);
  const Lease first = take().value();
  now += 999;
  EXPECT_FALSE(take());
  EXPECT_TRUE(database->write([&](Connection& db) { return jobs::renew(db, first, 1000); }));
  now += 999;
  EXPECT_FALSE(take());
  now += 1;
  const Lease second = take().value();
  EXPECT_EQ(second.tries, 2);
  EXPECT_FALSE(finish(first));
  EXPECT_TRUE(finish(second));
  EXPECT_FALSE(finish(second));
}

TEST_F(StoreTest, AJobGivenBackWaitsAndNeedNotSpendItsTry) {
  add(7, 1);
  database->write([lease = take().value()](Connection& db) { jobs::give_back(db, lease, false, 50); });
  EXPECT_FALSE(take());
  now += 50;
  EXPECT_EQ(take().value().tries, 1);
}

TEST_F(StoreTest, UsersTakeTurnsAndNewcomersStarveNobody) {
  for (Id subject = 100; subject < 200; ++subject) add(subject, 1);
  std::vector<Id> order;
  for (Id round = 0; round < 8; ++round) {
    if (round % 2 == 0) add(round, 2 + round);
    const Lease lease = take().value();
    order.push_back(lease.subject);
    finish(lease);
  }
  EXPECT_THAT(order, testing::ElementsAre(100, 101, 0, 102, 2, 103, 4, 104));
}

TEST_F(StoreTest, SessionsAndInvitationsExpire) {
  database->write([&](Connection& db) {
    const Id user = users::add(db, "Kim", Role::contestant, "hash").value().id;
    EXPECT_FALSE(users::add(db, "kIM", Role::admin, "hash"));
    users::add_token(db, user, TokenKind::session, "secret", "", 100);
    users::add_invitation(db, "invitation", {Role::setter, false, 1, 100});
    now += 99;
    EXPECT_TRUE(users::holding(db, TokenKind::session, "secret"));
    EXPECT_FALSE(users::holding(db, TokenKind::api, "secret"));
    EXPECT_TRUE(users::invitation(db, "invitation"));
    now += 1;
    EXPECT_FALSE(users::holding(db, TokenKind::session, "secret"));
    EXPECT_FALSE(users::invitation(db, "invitation"));
  });
}

}  // namespace judge
