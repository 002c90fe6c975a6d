#include "core/base/random.h"

#include <numeric>
#include <xxhash.h>

namespace oddfloor {

StreamKey StreamKey::operator/(std::string_view name) const {
    StreamKey next = *this;
    next.value_ = XXH64(name.data(), name.size(), value_);
    return next;
}

int Random::weighted(std::span<const int> weights) {
    int ticket = below(std::accumulate(weights.begin(), weights.end(), 0));
    int index = 0;
    while (ticket >= weights[index]) ticket -= weights[index++];
    return index;
}

}  // namespace oddfloor
