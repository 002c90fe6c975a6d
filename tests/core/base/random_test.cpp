#include "core/base/random.h"

#include <set>

#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(Random, EveryNameGivesItsOwnStream) {
    const StreamKey key(1);
    std::set<uint64_t> values;
    for (const StreamKey named :
         {key / "ab" / "c", key / "a" / "bc", key / Point{1, 2}, key / Point{2, 1}, StreamKey(2) / "ab" / "c"})
        values.insert(named.value());
    EXPECT_EQ(values.size(), 5);
}

TEST(Random, RangesIncludeBothEnds) {
    Random random(StreamKey(1) / "range");
    std::set<int> drawn;
    for (int i = 0; i < 200; ++i) drawn.insert(random.in({-1, 2}));
    EXPECT_THAT(drawn, ElementsAre(-1, 0, 1, 2));
}

TEST(Random, WeightsAndChancesSetTheOdds) {
    constexpr int kDraws = 20'000;
    Random random(StreamKey(1) / "odds");
    std::array<int, 3> picked{};
    int happened = 0;
    for (int i = 0; i < kDraws; ++i) {
        ++picked.at(random.weighted(std::array{3, 0, 1}));
        happened += (StreamKey(1) / i).chance({100'000}) ? 1 : 0;
    }
    EXPECT_NEAR(picked[0], 0.75 * kDraws, 300);
    EXPECT_EQ(picked[1], 0);
    EXPECT_NEAR(happened, 0.1 * kDraws, 200);
}

}  // namespace
}  // namespace oddfloor::test
