#pragma once

#include <span>
#include <string_view>

namespace oddfloor {

struct Resource {
    /// The path below resources/.
    std::string_view path;
    std::string_view bytes;
};

/// The files that the build puts into the library.
std::span<const Resource> builtInResources();

/// There must be one at that path.
std::string_view resourceText(std::string_view path);

std::string_view programVersion();

}  // namespace oddfloor
