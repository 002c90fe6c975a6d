#include "core/base/min_heap.h"

#include <set>

#include "core/base/random.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(MinHeap, AlwaysGivesItsLeast) {
    Random random(StreamKey(1));
    MinHeap heap;
    std::multiset<uint64_t> held;
    for (int turn = 0; turn < 5000; ++turn) {
        if (held.empty() || random.below(100) < (turn < 2500 ? 60 : 40))
            heap.push(*held.insert(random.below(300)));
        else
            ASSERT_EQ(heap.pop(), held.extract(held.begin()).value());
        ASSERT_EQ(heap.empty(), held.empty());
    }
}

}  // namespace
}  // namespace oddfloor::test
