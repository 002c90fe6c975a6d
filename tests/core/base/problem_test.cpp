#include "core/project/field_table.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(ProblemCodes, AreEachListedOnceAndInTheManual) {
    const std::string manual = textOf(sourcePath("docs/problems.md"));
    EXPECT_EQ(std::ranges::adjacent_find(kProblemCodes, std::greater_equal{}), kProblemCodes.end());
    for (const std::string_view code : kProblemCodes) EXPECT_THAT(manual, HasSubstr('`' + std::string(code) + '`'));
}

TEST(Faults, AFieldOfTheWrongTypeIsNamedAndNotBlamedOnMemory) {
    struct Rules {
        Range gap;
    };
    FieldTable<Rules> table;
    table.add(&Rules::gap, {.key = "row.gap", .most = 9, .fallback = "1"});
    Problems problems;
    try {
        table.read(Json::object(), {}, problems);
    } catch (const std::exception& fault) {
        problems.push_back(problemOf(fault));
    }
    EXPECT_THAT(textOf(problems), AllOf(HasProblem("internal_fault"), HasSubstr("row.gap"), Not(HasSubstr("memory"))));
}

}  // namespace
}  // namespace oddfloor::test
