#include "service/accounts/roster_file.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "service/accounts/roster_cells.hpp"
#include "support/fault_codes.hpp"

namespace judge {
namespace {

Roster roster_of(std::string_view bytes) {
  Diagnostics faults;
  Roster roster = read_roster(bytes, "class.csv", faults);
  faults.throw_if_any();
  return roster;
}

// "login|full name|role" for each row.
std::string people_of(const Roster& roster) {
  std::string text;
  for (const RosterRow& row : roster.rows)
    text += join({row.name, row.full_name, std::string(name_of(row.role))}, "|") + "\n";
  return text;
}

bool has_notice(const Roster& roster, const std::string& code) {
  return std::ranges::count(roster.notices, code, &Message::code) > 0;
}

std::string in_utf16(std::u16string_view text) {
  std::string bytes = "\xff\xfe";
  for (const char16_t unit : text) bytes += {static_cast<char>(unit & 0xffU), static_cast<char>(unit >> 8U)};
  return bytes;
}

TEST(RosterFile, EveryWayOfSavingGivesTheSamePeople) {
  const std::vector<std::string> files{
      "id,full name\n007,김민아\njun,\"Park, Jun\"\n",
      "\uFEFFid,full name\r\n007,김민아\r\njun,\"Park, Jun\"\r\n",
      "\xc7\xd0\xb9\xf8,\xc0\xcc\xb8\xa7\n007,\xb1\xe8\xb9\xce\xbe\xc6\njun,\"Park, Jun\"\n",  // CP949
      in_utf16(u"id\tfull name\r\n007\t김민아\r\njun\tPark, Jun\r\n"),
      "sep=;\nid;full name\n007;김민아\njun;Park, Jun\n",
      "Class 3; spring,\n,\n\nid,full name\n007,김민아\n,\n\njun,\"Park, Jun\"\n,\n,\n",
      ",Full_Name , Student ID,\n, 김민아 ,=\"007\",\n,\"Park, Jun\", jun",
      "id,full name\n007,김민아\nid,full name\njun,\"Park, Jun\"\n"};
  for (const std::string& file : files) {
    const Roster roster = roster_of(file);
    EXPECT_EQ(people_of(roster), "007|김민아|contestant\njun|Park, Jun|contestant\n") << printable(file);
    EXPECT_TRUE(roster.notices.empty() && roster.other_headings.empty()) << printable(file);
  }
}

TEST(RosterFile, ClassListsFromOtherSystemsGiveTheSamePeople) {
  const std::string rows = "20270001,김민아\n20270012,Jun Park\n";
  const std::vector<std::pair<std::string, bool>> files_and_whether_they_have_summaries{
      {"학번,이름\n20270001.0,김민아\n20270012.00,Jun Park\n", false},
      {"학번,이름\n2.0270001E7,김민아\n2.0270012e+07,Jun Park\n", false},
      {"학번;이름\n20,270,001;김민아\n20270012,0;Jun Park\n", false},
      {"학번,이름\n" + rows + "합계,2명\n", true},
      {"id,name\n20270001,김민아\n소계,1\n20270012,Jun Park\nTotal: 2 students,\n,총 2명\n", true},
      {"학번(ID),이름\n" + rows, false},
      {"학번 / Student ID,성명 (Name)\n" + rows, false},
      {"Student No.,Name\n" + rows, false},
      {"No.,Student #,Name\n1,20270001,김민아\n2,20270012,Jun Park\n", false},
      // Moodle, in English and in Korean.
      {R"("First name","Last name","ID number","Email address",Groups
민아,김,20270001,m@x.test,A
Jun,Park,20270012,j@x.test,A
)",
       false},
      {"성,이름,ID 번호\n김,민아,20270001\nPark,Jun,20270012\n", false},
      // Canvas.
      {R"(Student,ID,SIS User ID,SIS Login ID,Section,Password (77)
,,,,,Manual Posting
    Points Possible,,,,,10.00
김민아,501,20270001,m@x.test,CS 1,9
Jun Park,502,20270012,j@x.test,CS 1,
"Student, Test",599,,4c96f8db,CS 1,
)",
       true}};
  for (const auto& [file, has_summaries] : files_and_whether_they_have_summaries) {
    const Roster roster = roster_of(file);
    EXPECT_EQ(people_of(roster), "20270001|김민아|contestant\n20270012|Jun Park|contestant\n") << file;
    EXPECT_EQ(has_notice(roster, "roster.not_people"), has_summaries) << file;
  }
}

TEST(RosterFile, PeopleWhoLookLikeNumbersOrTotalsAreKept) {
  const std::string rows = "3.10,\n12e3,\ntotal1,\ntotal,Tom Total\n17,Sum\n18,이총명\n";
  const Roster roster = roster_of("id,name\n" + rows);
  EXPECT_EQ(people_of(roster), replace_all(replace_all(rows, ",", "|"), "\n", "|contestant\n"));
  EXPECT_TRUE(roster.notices.empty() && roster.other_headings.empty());
}

TEST(RosterFile, RolesTeamsAndPasswordsAreRead) {
  const Roster roster = roster_of(
      "아이디,역할,팀,비밀번호,grade\na,출제자,Red,chosen by "
      "her,3\nb,ADMIN,,,\n2.0,Student,7.0,12345678.0,\n");
  EXPECT_EQ(people_of(roster), "a||setter\nb||admin\n2||contestant\n");
  EXPECT_EQ(roster.rows[0].password, "chosen by her");
  EXPECT_EQ(roster.rows[0].team, "Red");
  EXPECT_FALSE(roster.rows[1].team);
  EXPECT_EQ(roster.rows[2].team, "7");
  EXPECT_EQ(roster.rows[2].password, "12345678");
  EXPECT_FALSE(roster.other_headings.empty());
}

TEST(RosterFile, WhatIsAmbiguousOrNotARosterIsRefused) {
  std::string too_many = "id\n";
  for (int number = 0; number <= 2000; ++number) too_many += "u" + std::to_string(number) + "\n";
  const std::vector<std::pair<std::string, ExpectedFault>> cases{
      {"학번,이름\n2.03E+07,김민아\n", {2, "roster.rounded", {R"("2.03E+07")"}}},
      {"Matrikel,Name\n20270001,Mina\n20270012,Jun\n",
       {1, "roster.which_logins", {"1", R"("Matrikel")", R"("Name")"}}},
      {"학번,이름,학번,이름\n1,김민아,2,박준\n", {1, "roster.two_login_columns", {R"("학번")"}}},
      {"First name,Last name,Email address\nJun,Park,j@x.test\n", {1, "roster.no_logins"}},
      {"First name,Last name,ID number\nJun,Park,\n", {2, "field.missing", {"ID number"}}},
      {"mina,Kim Mina\njun,Park Jun\n", {1, "roster.no_headings"}},
      {"", {1, "roster.no_headings"}},
      {"id,name\n,\n", {1, "roster.row_count", {" 0"}}},
      {too_many, {1, "roster.row_count", {"2000", "2001"}}},
      {std::string("PK\3\4\x14\0\6\0", 8), {0, "roster.not_text"}},
      {"id,name\nmina,Mina\njun,\"Park\nsora,Sora\n", {3, "yaml.unclosed_quote"}}};
  for (const auto& each : cases) {
    EXPECT_TRUE(faults_are(diagnostics_from([&] { roster_of(each.first); }), "class.csv", {each.second}))
        << printable(abbreviated(each.first));
  }
}

TEST(RosterFile, EveryBadRowIsReported) {
  const std::string file =
      "login,name,role,password\ngood,,,\nno spaces,,,\nGOOD,,,\n,Nameless,,\nboss,,king,\nweak,,,abc\n"
      "park,Park, Jun,,,x\nloud,\x1b[2J,,\n";
  EXPECT_TRUE(faults_are(diagnostics_from([&] { roster_of(file); }), "class.csv",
                         {{3, "account.bad_name", {"no spaces"}},
                          {4, "roster.twice", {"GOOD", "2"}},
                          {5, "field.missing", {"login"}},
                          {6, "account.unknown_role", {"king"}},
                          {7, "account.bad_password"},
                          {8, "roster.long_row", {"6", "4"}},
                          {9, "yaml.found_text"}}));
}

TEST(RosterColumns, TheSurestHeadingIsTakenForTheLogin) {
  const std::vector<std::pair<std::vector<std::string>, std::size_t>> cases{{{"ID", "Username"}, 1},
                                                                            {{"ID", "SIS User ID"}, 1},
                                                                            {{"Name", "학번"}, 1},
                                                                            {{"학번(ID)", "id"}, 1},
                                                                            {{"Grade", "Name"}, 1}};
  for (const auto& [headings, login] : cases) {
    const RosterColumns columns = roster_columns_in({.cells = headings});
    EXPECT_EQ(columns.login, login) << headings[0];
    EXPECT_EQ(columns.logins_are_names, headings[0] == "Grade");
  }
}

TEST(RosterColumns, AFullNameIsPreferredToItsPartsAndAnAssignmentIsNotAHeading) {
  const RosterColumns columns =
      roster_columns_in({.cells = {"id", "First name", "Surname", "Full name", "Team (1234)"}});
  EXPECT_EQ(columns.full_name, 3U);
  EXPECT_EQ(columns.used(), (std::vector<std::size_t>{0, 3}));
}

TEST(RosterCells, SpreadsheetFormattingIsUndone) {
  const CsvRow row{.cells = {"=\"007\"", "'007", "'tis"}};
  for (const auto& [column, text] : {std::pair{0U, "007"}, {1U, "007"}, {2U, "'tis"}, {3U, ""}})
    EXPECT_EQ(roster_cell(row, column), text);
  for (const char* text : {"1200", "1200.00", "1200,0", "1,200", "1,200.0", "1.200E3", "1.2000e+03"})
    EXPECT_EQ(without_number_format(text, {}), "1200") << text;
  for (const char* text : {"", "007", "1.5", "12e3", "1,20", "v1.0", "1.2345e2"})
    EXPECT_EQ(without_number_format(text, {}), text);
  for (const char* text : {"1.2E3", "2E+07"})
    EXPECT_EQ(fault_code_of([&] { without_number_format(text, {}); }), "roster.rounded") << text;
}

}  // namespace
}  // namespace judge
