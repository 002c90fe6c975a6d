#include "widgets/explore/version.h"

#include "core/base/json.h"
#include "core/edit/stars.h"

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

const Brief& Version::brief() const {
    std::call_once(briefed_, [this] { brief_ = makeBrief(project_, rules()); });
    return brief_;
}

}  // namespace oddfloor
