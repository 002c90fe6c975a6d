#pragma once

#include <optional>
#include <string>

namespace oddfloor {

/// From zlib's or gzip's format. Empty if it is damaged or holds more than `mostBytes`, which are all that it unpacks.
std::optional<std::string> inflated(std::string packed, size_t mostBytes);

}  // namespace oddfloor
