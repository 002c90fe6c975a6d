#pragma once

#include "core/scene/scene.h"

namespace oddfloor::test {

/// Looks round from every place to stand for a gap or the back of a face, and looks for repeated ids, stretched
/// panels and floors or walls that lie in each other.
std::vector<std::string> faultsOfScene(const Level& level, const Scene& scene);

inline std::vector<std::string> faultsOfScene(const Level& level) {
    return faultsOfScene(level, buildScene(level));
}

}  // namespace oddfloor::test
