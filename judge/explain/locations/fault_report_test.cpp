#include "explain/locations/fault_report.hpp"

#include <string>
#include <vector>

#include <gmock/gmock.h>

namespace judge {
namespace {

std::string read_as(const std::string& log) {
  const auto found = read_fault_report(log, "main.cpp");
  if (!found) return "nothing";
  const Message& what = found->location.what;
  return std::to_string(found->location.line) + " " + what.code() + " " + what.in(Locale::en);
}

std::string aborted_after(const std::string& text) {
  return text +
         "\n==2==ERROR: AddressSanitizer: ABRT on unknown address 0x02\n  #4 "
         "/usr/include/c++/12/debug/vector:442\n  #5 /tmp/main.cpp:8\n  #6 /tmp/main.cpp:30\n";
}

}  // namespace

TEST(FaultReport, NamesTheLineAndTheFault) {
  const std::vector<std::pair<std::string, std::string>> reports{
      {"main.cpp:7:25: runtime error: index 4 out of bounds for type 'int [4][5]'\n",
       "7 fault.index This line uses index 4, but the size is 4."},
      {"main.cpp:19:19: runtime error: index 13 out of bounds for type 'int [*]'\n",
       "19 fault.index_of_unknown_size This line uses index 13,"},
      {"main.cpp:13:19: runtime error: signed integer overflow: 6 * 1000000000 cannot be represented in type "
       "'int'\n",
       "13 fault.overflow This line calculates 6 * 1000000000, which does not fit in the type int."},
      {"/usr/include/c++/12/bits/stl_numeric.h:141:9: runtime error: division by zero\n  #0 "
       "stl_numeric.h:141\n  #1 /tmp/main.cpp:5\n",
       "5 fault.division"},
      {"main.cpp:4:5: runtime error: execution reached the end of a value-returning function without "
       "returning a value\n",
       "4 fault.no_return"},
      {aborted_after("Error: attempt to subscript container with out-of-bounds index -1, but \ncontainer "
                     "only holds 3 elements."),
       "8 fault.index This line uses index -1, but the size is 3."},
      {aborted_after("Error: attempt to subscript container with out-of-bounds index 0, but container \nonly "
                     "holds 0 elements."),
       "8 fault.index_of_empty"},
      {aborted_after("  what():  vector::_M_range_check: __n (which is 18446744073709551615) >= this->size() "
                     "(which is 3)"),
       "8 fault.index This line uses index -1,"},
      {aborted_after(
           "stl_queue.h:320: void std::queue<_Tp, _Sequence>::pop(): Assertion '!this->empty()' failed."),
       "8 fault.empty"},
      {aborted_after(
           "basic_string.h:1221: reference operator[](size_type): Assertion '__pos <= size()' failed."),
       "8 fault.unknown_index"},
      {aborted_after(
           "array:209: operator[](size_type) [with _Tp = int; long unsigned int _Nm = 2; reference = int&]: "
           "Assertion '__n < this->size()' failed."),
       "8 fault.unknown_index_of_size This line uses an index that is outside an array of size 2."},
      {aborted_after("Error: attempt to dereference a past-the-end iterator."), "8 fault.iterator"},
      {aborted_after("terminate called after throwing an instance of 'int'"), "8 fault.stops"},
      {"==2==ERROR: AddressSanitizer: heap-use-after-free on address 0x60\n  #0 /tmp/main.cpp:17\nfreed by "
       "thread T0 here:\n  #8 /tmp/main.cpp:3\n",
       "17 fault.freed"},
      {"==2==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x7f\n  #1 /tmp/main.cpp:22\n  [32, "
       "36) 'n' (line 2)\n  [128, 131) 'row' (line 9) <== Memory access at offset 131\n",
       "22 fault.outside_named This line reads or writes outside the array row."},
      {"==2== Conditional jump or move depends on uninitialised value(s)\n==2==    at 0x48C: printf "
       "(printf.c:33)\n==2==    by 0x109: main (main.cpp:6)\n",
       "6 fault.never_set"},
      {"==2==ERROR: AddressSanitizer: stack-overflow on address 0x7f\n  #0 /tmp/main.cpp:5\n", "nothing"},
      {"==2==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n  #0 /tmp/domain.cpp:5\n", "nothing"},
      {"what the solution printed: main.cpp:3\n", "nothing"}};
  for (const auto& report : reports)
    EXPECT_THAT(read_as(report.first), testing::StartsWith(report.second)) << report.first;
}

TEST(FaultReport, WorksOutAnIndexFromAnAddress) {
  const auto index_of = [](const std::string& frames, const std::string& place) {
    const auto found = read_fault_report(
        "ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\nREAD of size 4 at 0x60\n" + frames +
            "\n0x60 is located " + place + " region [0x58,0x60)\n",
        "main.cpp");
    const std::optional<BadIndex> index = found.value().index;
    return index ? std::to_string(index->value) + " of " + std::to_string(index->size.value()) : "unknown";
  };
  EXPECT_EQ(index_of("  #0 /tmp/main.cpp:9", "4 bytes to the right of 12-byte"), "4 of 3");
  EXPECT_EQ(index_of("  #0 /tmp/main.cpp:9", "4 bytes before 12-byte"), "-1 of 3");
  EXPECT_EQ(index_of("  #0 /tmp/main.cpp:9", "0 bytes after 10-byte"), "unknown");
  EXPECT_EQ(index_of("  #0 interceptors.inc:3\n  #1 /tmp/main.cpp:9", "0 bytes after 12-byte"), "unknown");
}

TEST(FaultReport, ATextThatTheSolutionWroteStaysShortAndPrintable) {
  const std::string said = read_as("main.cpp:1:1: runtime error: \x1b[2J" + std::string(5000, 'x') + "\n");
  EXPECT_THAT(said,
              testing::AllOf(testing::StartsWith("1 fault.other"), testing::Not(testing::HasSubstr("\x1b"))));
  EXPECT_LT(said.size(), 300U);
}

}  // namespace judge
