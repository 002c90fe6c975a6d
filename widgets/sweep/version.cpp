#include "widgets/sweep/version.h"

#include "core/base/json.h"
#include "core/edit/stars.h"
#include "core/project/project_json.h"

namespace oddfloor {

Version::Version(const Json& document, const std::string& level)
    : json_(std::make_unique<Json>(versionOf(document, level))), project_(readProject(*json_)), metrics_(rules()) {}

Version::~Version() = default;

bool Version::matches(const Json& document, const std::string& level) const {
    return *json_ == versionOf(document, level);
}

std::vector<std::string> Version::changesSince(const Version& earlier) const {
    return changesBetween(*earlier.json_, *json_);
}

const PreparedRules& Version::prepared() const {
    std::call_once(briefed_, [this] { prepared_ = prepareRules(project_, rules()); });
    return prepared_;
}

}  // namespace oddfloor
