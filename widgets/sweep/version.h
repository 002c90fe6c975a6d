#pragma once

#include <mutex>

#include "core/base/json_fwd.h"
#include "core/sweep/sweep.h"

namespace oddfloor {

/// One level's rules, with the templates and the library, as they were at one moment. Any thread may use it.
class Version {
public:
    /// The project must have the level.
    Version(const Json& document, const std::string& level);
    ~Version();

    /// Whether the level gives the same for every seed there.
    bool matches(const Json& document, const std::string& level) const;
    std::vector<std::string> changesSince(const Version& earlier) const;
    const LevelRules& rules() const { return project_.levels.front(); }
    const Metrics& metrics() const { return metrics_; }
    /// Made when first asked for, which is off the GUI thread.
    const PreparedRules& prepared() const;

private:
    std::unique_ptr<const Json> json_;
    Project project_;
    Metrics metrics_;
    mutable std::once_flag briefed_;
    mutable PreparedRules prepared_;
};

}  // namespace oddfloor
