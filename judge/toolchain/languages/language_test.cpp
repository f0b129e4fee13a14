#include "toolchain/languages/language.hpp"

#include <gmock/gmock.h>

#include "support/faults.hpp"
#include "toolchain/languages/java.hpp"

namespace judge {
namespace {

Languages bundled_with(const std::string& overlay) {
  return Languages(
      {load_yaml(CHECKOUT "/config/languages.yaml"), parse_yaml("format: 1\n" + overlay, "mine")});
}

}  // namespace

TEST(Languages, TheFirstToListAnExtensionIsItsDefault) {
  const Languages languages = bundled_with("");
  EXPECT_EQ(languages.for_file("a.b.CPP")->id, "cpp17");
  EXPECT_EQ(languages.for_file("a.py")->id, "python");
  EXPECT_EQ(languages.for_file("py"), nullptr);
}

TEST(Languages, AChangedKeyReachesTheLanguagesThatAreLikeIt) {
  const Languages languages = bundled_with("languages: {cpp17: {time: {times: 1.5}}}");
  EXPECT_EQ(languages.named("cpp20").time_for(std::chrono::seconds(2)), std::chrono::seconds(3));
  EXPECT_THAT(languages.named("cpp20").compile, testing::Contains("-std=gnu++20"));
}

TEST(Languages, NothingOfTheJudgesOwnIsVisible) {
  const Languages languages = bundled_with("");
  for (const std::string& path : languages.visible())
    EXPECT_THAT(path, testing::Not(testing::AnyOf("/usr", "/usr/share", "/usr/local", "/etc")));
}

TEST(Languages, FaultsHaveTheirPlace) {
  EXPECT_EQ(fault_of([] { bundled_with("languages: {c: {compiel: []}}"); }),
            "mine:2:17: unknown key \"compiel\"; did you mean \"compile\"?");
  EXPECT_THAT(fault_of([] { bundled_with("languages: {c: {crash: {line: '('}}}"); }),
              testing::StartsWith("mine:2:31: not a valid regular"));
  EXPECT_THAT(fault_of([] { bundled_with("visible: [usr]"); }),
              testing::HasSubstr("not a normalised absolute path"));
}

TEST(Crash, SurvivesAnEnormousLine) {
  const Crash crash =
      read_crash(bundled_with("").named("python").crash, "ValueError: " + std::string(60'000, 'x'));
  EXPECT_LT(crash.error.size(), 400U);
  EXPECT_THAT(crash.error, testing::StartsWith("ValueError: x"));
}

TEST(Crash, AnErrorOfJavaMayHaveQuotationMarks) {
  const std::string error =
      R"x(java.lang.NullPointerException: the value of "java.io.BufferedReader.readLine()" is null)x";
  const Crash crash = read_crash(bundled_with("").named("java").crash,
                                 "Exception in thread \"main\" " + error +
                                     "\n\tat Main.read(Main.java:9)\n\tat Main.main(Main.java:4)\n");
  EXPECT_EQ(crash.error, error);
  EXPECT_EQ(crash.cause, Cause::exhausted);
  EXPECT_THAT(crash.trace, testing::ElementsAre(9, 4));
}

TEST(Java, FindsOnlyATopLevelPublicType) {
  EXPECT_EQ(public_type_of("import a.b; @A(B.class) public /* class No */ abstract class\n미로 {}"), "미로");
  EXPECT_EQ(
      public_type_of("class A { String s = \"\"\"\n\"} public class No {\"\"\"; }\npublic record R() {}"),
      "R");
  EXPECT_EQ(public_type_of("class A { char c = '\\''; public class Inner {} }"), std::nullopt);
  EXPECT_EQ(public_type_of("/* never closed public class A"), std::nullopt);
}

TEST(Java, ReadsUnicodeEscapesBeforeComments) {
  EXPECT_EQ(public_type_of("// note \\u000d public class Walls {}"), "Walls");
  EXPECT_EQ(public_type_of("/* \\uuu002a/ p\\u0075blic class \\uBBF8\\u00e9\\uD835\\uDC00 {}"), "미é𝐀");
  EXPECT_EQ(public_type_of("// \\\\u000d public class No {}"), std::nullopt);
  EXPECT_EQ(public_type_of("// C:\\users public class No {} \\u00"), std::nullopt);
}

TEST(Java, ADamagedClassHasNoMain) {
  EXPECT_THAT(main_classes_of({{"A.class", "\xCA\xFE\xBA\xBE....\xFF\xFF\x01\xFF"}}, "A"),
              testing::IsEmpty());
}

}  // namespace judge
