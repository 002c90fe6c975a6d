#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace oddfloor {

std::string toBase64(std::string_view bytes);

/// Passes over white space. Empty if anything else does not belong.
std::optional<std::string> fromBase64(std::string text);

}  // namespace oddfloor
