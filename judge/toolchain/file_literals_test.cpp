#include "toolchain/file_literals.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(FileLiterals, AreReadAsTheProgramWouldOpenThem) {
  EXPECT_THAT(
      input_files_named_in(R"(open('./res/예제 1.txt'); f("C:\\ps\\input.txt", "r"); g("a.in", "a.in"))"),
      ElementsAre("res/예제 1.txt", R"(C:\ps\input.txt)", "a.in"));
}

TEST(FileLiterals, LeaveOutCommentsAndOutputFiles) {
  const char* code =
      "// freopen(\"input.txt\")\nx = 1  # open('in.txt')\nfreopen(\"output.txt\", \"w\", stdout);";
  EXPECT_THAT(input_files_named_in(code), IsEmpty());
  EXPECT_TRUE(names_output_file(code));
  EXPECT_FALSE(names_output_file("open('input.txt')"));
}

TEST(FileLiterals, NeverLeaveTheWorkingFolderOrClash) {
  for (const std::string& path : std::vector<std::string>{
           "/tmp/input.txt", "../input.txt", "a/../../input.txt", ".//input.txt", "a//b.txt",
           "program/input.txt", "./prepared/a.in", "a\x01.txt", std::string(300, 'a') + ".txt"})
    EXPECT_THAT(input_files_named_in('"' + path + '"'), IsEmpty()) << path;
  EXPECT_THAT(input_files_named_in("'input' 'input/a.txt' 'b.txt/c.txt' 'b.txt'"),
              ElementsAre("input", "b.txt/c.txt"));
  EXPECT_EQ(input_files_named_in("'1.in' '2.in' '3.in' '4.in' '5.in'").size(), 4U);
}

}  // namespace
}  // namespace judge
