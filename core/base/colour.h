#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace oddfloor {

/// sRGB.
struct Colour {
    uint8_t red = 0;
    uint8_t green = 0;
    uint8_t blue = 0;

    static constexpr Colour fromHex(uint32_t rgb) {
        return {static_cast<uint8_t>(rgb >> 16), static_cast<uint8_t>(rgb >> 8), static_cast<uint8_t>(rgb)};
    }
    constexpr uint32_t hex() const { return uint32_t{red} << 16 | uint32_t{green} << 8 | blue; }
    constexpr bool operator==(const Colour&) const = default;
};

/// "#rrggbb".
std::string toText(Colour colour);
std::optional<Colour> parseColour(std::string_view text);

}  // namespace oddfloor
