#include <cstring>
#include <fmt/format.h>
#include <ranges>
#include <xxhash.h>

#include "core/base/text.h"
#include "core/level/members.h"

namespace oddfloor {
namespace {

/// Spells values out as bytes that are the same on every machine.
class HashInput {
public:
    std::string_view bytes() const { return {bytes_.data(), bytes_.size()}; }

    template <class Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        std::array<char, 4> bytes{};
        for (int i = 0; i < 4; ++i) bytes[i] = static_cast<char>(static_cast<uint32_t>(number) >> 8 * i);
        append(bytes.data(), bytes.size());
    }

    void add(std::string_view text) {
        add(text.size());
        append(text.data(), text.size());
    }
    void add(const std::string& text) { add(std::string_view(text)); }
    void add(Point point) { add(std::array{point.x, point.y}); }
    void add(Size size) { add(std::array{size.width, size.height}); }
    void add(Rect rect) { add(std::array{rect.x, rect.y, rect.width, rect.height}); }
    void add(const Property& property) {
        add(property.index());
        add(toText(property));
    }
    void add(Colour colour) { add(colour.hex()); }
    void add(const Locks& locks) { add(joined(locks, "\n")); }
    void add(std::optional<int> number) { add(number.value_or(-1)); }

    template <class Enum>
    void add(EnumSet<Enum> set) {
        add(set.bits());
    }

    template <class Enum>
    void add(const Grid<Enum>& grid) {
        add(grid.bounds());
        static_assert(sizeof(Enum) == 1);
        append(grid.values().data(), grid.values().size());
    }

    template <class Key, class Value>
    void add(const std::pair<Key, Value>& entry) {
        add(entry.first);
        add(entry.second);
    }

    template <std::ranges::sized_range Items>
    void add(const Items& items) {
        add(items.size());
        for (const auto& item : items) add(item);
    }

    template <Record T>
    void add(const T& record) {
        forEachSetMember(record, [this](std::string_view key, const auto& value) {
            if (std::is_same_v<T, Level> && (key == "name" || key == "seed" || key == "graph")) return;
            if (std::is_same_v<T, Theme> && key == "signs") return;
            this->add(key);
            this->add(value);
        });
        add(std::string_view());
    }

private:
    void append(const void* bytes, size_t count) {
        bytes_.resize(bytes_.size() + count);
        if (count > 0) std::memcpy(bytes_.end() - count, bytes, count);
    }

    fmt::memory_buffer bytes_;
};

}  // namespace

std::string hashOf(const Level& level) {
    HashInput input;
    input.add(level);
    return fmt::format("{:016x}", XXH3_64bits(input.bytes().data(), input.bytes().size()));
}

}  // namespace oddfloor
