#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(ProblemCodes, AreEachListedOnceAndInTheManual) {
    const std::string manual = textOf(sourcePath("docs/problems.md"));
    EXPECT_EQ(std::ranges::adjacent_find(kProblemCodes, std::greater_equal{}), kProblemCodes.end());
    for (const std::string_view code : kProblemCodes) EXPECT_THAT(manual, HasSubstr('`' + std::string(code) + '`'));
}

}  // namespace
}  // namespace oddfloor::test
