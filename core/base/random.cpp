#include "core/base/random.h"

#include <numeric>
#include <xxhash.h>

namespace oddfloor {

StreamKey StreamKey::operator/(std::string_view name) const {
    StreamKey next = *this;
    next.value_ = XXH64(name.data(), name.size(), value_);
    return next;
}

StreamKey StreamKey::operator/(int number) const {
    const std::array bytes{static_cast<char>(number), static_cast<char>(number >> 8), static_cast<char>(number >> 16),
                           static_cast<char>(number >> 24)};
    return *this / std::string_view(bytes.data(), bytes.size());
}

bool StreamKey::chance(Chance chance) const {
    return Random(*this).chance(chance);
}

Random::Random(StreamKey key) : engine_(key.value()) {}

int Random::below(int bound) {
    return static_cast<int>(engine_(static_cast<uint32_t>(bound)));
}

int Random::weighted(std::span<const int> weights) {
    int ticket = below(std::accumulate(weights.begin(), weights.end(), 0));
    int index = 0;
    while (ticket >= weights[index]) ticket -= weights[index++];
    return index;
}

}  // namespace oddfloor
