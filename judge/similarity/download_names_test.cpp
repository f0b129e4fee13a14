#include "similarity/download_names.hpp"

#include <gmock/gmock.h>

namespace judge {

using testing::ElementsAre;

TEST(DownloadNames, MoodleHasAFolderOrAPrefixForEachStudent) {
  EXPECT_THAT(students_in_download({"a.zip/김 민수_12_assignsubmission_file/src/Main.java",
                                    "a.zip/김 민수_12_assignsubmission_file_Cell.java", "a.zip/mine.java"}),
              ElementsAre("a.zip/김 민수_12", "a.zip/김 민수_12", "a.zip/mine.java"));
}

TEST(DownloadNames, CanvasHasAPrefixWithOrWithoutLate) {
  EXPECT_THAT(students_in_download({"w/kim_48_901_Main.java", "w/kim_LATE_48_955_all.zip/Cell.java",
                                    "w/kim_49_902_a_b.py", "w/lee_50_903_a.py", "w/cho_51_904_a.py"}),
              ElementsAre("w/kim_48", "w/kim_48", "w/kim_49", "w/lee_50", "w/cho_51"));
}

TEST(DownloadNames, NamesThatOnlyLookLikeCanvasAreDifferentStudents) {
  const std::vector<std::string> paths{"boj_2178_20271234_kim.py", "boj_2178_20271235_lee.py"};
  EXPECT_EQ(students_in_download(paths), paths);
}

}  // namespace judge
