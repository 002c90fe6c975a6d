#pragma once

#include "core/level/storeys.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {

/// A sample of each method on three storeys. Nothing deals boxes, so the last goes to the top, and one between.
inline std::vector<Json> everyMethodOnStoreys(const Strings& overrides = {}) {
    std::vector<Json> documents = everyMethod();
    for (Json& document : documents) {
        Json& level = document["levels"].front();
        if (level.contains("boxes")) {
            level["boxes"]["throne_room"]["storey"] = 2;
            level["boxes"]["music_room"]["storey"] = 1;
            level["boxes"]["music_room"]["height"] = 3;
        }
        document = withRules(withRules(document, {"storeys.count=3"}),
                             level.value("method", "") == "flow" ? Strings() : overrides);
    }
    return documents;
}

/// The minimal project with halls that are `height` metres high, all on the ground.
inline Json withHighHall(double height, const Strings& overrides) {
    Json document = minimalWith(
        "templates.hall",
        R"({"kind": "hall", "tiles": ["####DD####", "#........#", "#........#", "#........#", "D........D", "D........D", "#........#", "#........#", "#........#", "####DD####"]})");
    document["templates"]["hall"]["height"] = height;
    return withRules(withRules(document, {R"(rooms.hall={"storeys": [0]})"}), overrides);
}

inline std::vector<OnStorey<const Room>> roomsOfKind(const Level& level, std::string_view kind) {
    auto rooms = everyOf(level, &Storey::rooms);
    std::erase_if(rooms, [&](const auto& room) { return room->kind != kind; });
    return rooms;
}

}  // namespace oddfloor::test
