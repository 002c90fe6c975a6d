#include "core/base/colour.h"

#include <charconv>
#include <fmt/format.h>

namespace oddfloor {

std::string toText(Colour colour) {
    return fmt::format("#{:06x}", colour.hex());
}

std::optional<Colour> parseColour(std::string_view text) {
    const char* end = text.data() + text.size();
    uint32_t rgb = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, rgb, 16).ptr != end) return {};
    return Colour::fromHex(rgb);
}

}  // namespace oddfloor
