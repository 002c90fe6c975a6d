#include "core/project/key_json.h"

#include "core/base/json.h"
#include "core/project/field_table.h"

namespace oddfloor {
namespace {

struct KeyRule {
    bool consumed = false;
};

const FieldTable<KeyRule>& keyTable() {
    static const auto table = [] {
        FieldTable<KeyRule> t;
        t.add(&KeyRule::consumed, {.key = "consumed",
                                   .label = "Used up",
                                   .type = FieldType::Flag,
                                   .fallback = "false",
                                   .help = "Each key of this name opens one door, and is then gone."});
        return t;
    }();
    return table;
}

}  // namespace

Fields keyFields() {
    return keyTable().fields();
}

std::set<std::string> readConsumedKeys(const Json& level, const JsonPath& path, Problems& problems) {
    std::set<std::string> consumed;
    for (const std::string& lock : keysAt(level, {"keys"}))
        if (keyTable().read(*find(level, {"keys", lock}), path / "keys" / lock, problems).consumed)
            consumed.insert(lock);
    return consumed;
}

}  // namespace oddfloor
