#pragma once

#include "tests/support/fixtures.h"

namespace oddfloor::test {

/// The office sample with one level of plain rules, and then those of `overrides`.
inline Json levelWith(Strings rules, const Strings& overrides) {
    Json document = office();
    document.erase("campaigns");
    document["levels"] = {{"large", Json::object()}};
    rules.insert(rules.end(), overrides.begin(), overrides.end());
    return withRules(document, rules);
}

inline Json rooms275(const Strings& overrides = {}) {
    return levelWith({"size=[128,128]", "rooms.office.count=275"}, overrides);
}

inline Json rooms1800(const Strings& overrides = {}) {
    return levelWith({"size=[360,360]", "rooms.office.count=1600", "rooms.drawer.count=200", "rooms.drawer.doors=[2,3]",
                      "enemies.count=800", "anomalies.painter=noise"},
                     overrides);
}

/// The tower sample with 40 rooms on each storey, besides those of its stairs and those that are spare.
inline Json towerOf(int storeys) {
    return sample("tower",
                  {"storeys.count=" + std::to_string(storeys), "rooms.office.count=28", "rooms.open_office.count=4",
                   "rooms.meeting_room.count=3", "rooms.toilets.count=2", "storeys.stairwells=3"});
}

}  // namespace oddfloor::test
