#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oddfloor {

/// Specialised for each enum that appears in a file: the spelling of its values, in order.
template <class Enum>
inline constexpr auto kNames = nullptr;

template <class... Text>
constexpr auto nameList(Text... names) {
    return std::array<std::string_view, sizeof...(Text)>{names...};
}

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    return kNames<Enum>.at(static_cast<size_t>(value));
}

template <class Enum>
constexpr auto valuesOf() {
    std::array<Enum, kNames<Enum>.size()> values{};
    for (size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
    return values;
}

template <class Enum>
constexpr std::optional<Enum> valueNamed(std::string_view name) {
    for (const Enum value : valuesOf<Enum>())
        if (nameOf(value) == name) return value;
    return std::nullopt;
}

template <class Enum>
std::vector<std::string> namesOf() {
    return {kNames<Enum>.begin(), kNames<Enum>.end()};
}

/// A set of values of an enum, with one of the `Bits` for each.
template <class Enum, class Bits = uint8_t>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values) add(value);
    }

    static constexpr EnumSet fromBits(Bits bits) {
        EnumSet set;
        set.bits_ = bits;
        return set;
    }

    constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
    constexpr void add(Enum value) { bits_ |= bit(value); }
    /// Without a branch, for loops in which the condition cannot be predicted.
    constexpr void addIf(bool holds, Enum value) {
        bits_ |= static_cast<unsigned>(holds) << static_cast<unsigned>(value);
    }
    constexpr void remove(Enum value) { bits_ &= ~bit(value); }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool empty() const { return bits_ == 0; }
    /// It must not be empty.
    constexpr Enum first() const { return static_cast<Enum>(std::countr_zero(bits_)); }
    constexpr Bits bits() const { return bits_; }
    constexpr bool includes(EnumSet other) const { return (other.bits_ & ~bits_) == 0; }
    constexpr auto operator<=>(const EnumSet&) const = default;

    std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const Enum value : valuesOf<Enum>())
            if (has(value)) found.emplace_back(nameOf(value));
        return found;
    }

private:
    static constexpr Bits bit(Enum value) { return 1U << static_cast<unsigned>(value); }

    Bits bits_ = 0;
};

}  // namespace oddfloor
