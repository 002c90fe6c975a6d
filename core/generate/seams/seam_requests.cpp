#include "core/generate/seams/seam_requests.h"

#include <fmt/format.h>
#include <numeric>

#include "core/base/text.h"
#include "core/level/seams.h"

namespace oddfloor {

std::vector<SeamRequest> drawRequests(const LevelRules& rules, StreamKey key) {
    const AnomalyRules& anomalies = rules.anomalies;
    std::vector<SeamRequest> requests;
    for (const SeamPin& pin : rules.seamPins)
        if (pin.at) requests.push_back({.kind = pin.kind, .id = pin.id, .storey = pin.storey, .pin = &pin});
    if (seamCountOf(anomalies).most == 0) return requests;

    const std::vector<int> storeys = seamStoreysOf(rules);
    size_t dealt = Random(key / "storeys").below(static_cast<int>(storeys.size()));
    const int firstStairs = Random(key / "stair_type").below(2);
    for (const SeamRule& rule : kSeamRules) {
        const Range wanted = anomalies.*rule.count;
        auto count = std::ranges::count_if(rules.seamPins,
                                           [&](const SeamPin& pin) { return pin.at && &ruleFor(pin.kind) == &rule; });
        for (int ordinal = 1, drawn = Random(key / rule.key).in(wanted); count < drawn; ++ordinal) {
            std::string id = fmt::format("{}_{}", rule.stem, ordinal);
            const int storey = storeys[dealt++ % storeys.size()];
            if (rules.placesSeam(id)) continue;
            const bool isU = anomalies.stairType == StairType::Both ? (ordinal + firstStairs) % 2 != 0
                                                                    : anomalies.stairType == StairType::U;
            requests.push_back({isStairs(rule.kind) && isU ? SeamKind::U : rule.kind, std::move(id), ordinal,
                                ++count <= wanted.least, storey});
        }
    }
    std::ranges::stable_partition(requests, &SeamRequest::isRequired);
    return requests;
}

std::vector<int> seamStoreysOf(const LevelRules& rules) {
    const AnomalyRules& anomalies = rules.anomalies;
    std::vector<int> storeys = anomalies.storeys;
    if (storeys.empty()) {
        storeys.resize(rules.storeys.count);
        std::iota(storeys.begin(), storeys.end(), 0);
    }
    std::ranges::sort(storeys);
    if (anomalies.disguise || anomalies.painter != Painter::None) return storeys;
    std::vector<int> painted = storeys;
    std::erase_if(painted,
                  [&](int storey) { return std::ranges::count(anomalies.maps[storey].values(), Paint::Space) == 0; });
    return painted.empty() ? storeys : painted;
}

std::string describe(const SeamRequest& request, const AnomalyRules& rules) {
    if (request.pin) return request.id;
    const bool isFree = rules.placement == SeamPlacement::Anywhere || request.kind == SeamKind::BiggerInside;
    return fmt::format("{} {} of {}{}", nounOf(request.kind), request.ordinal,
                       (rules.*ruleFor(request.kind).count).least,
                       isFree ? "" : " to be " + spaced(nameOf(rules.placement)));
}

Seam seamFor(const SeamRequest& request, const AnomalyRules& rules) {
    return {.id = request.id, .kind = request.kind, .disguised = rules.disguise};
}

Fix painterFix(const LevelRules& rules) {
    return {"Let a painter add Space on every seed", below(levelPath(rules.name), "anomalies.painter"),
            fmt::format("\"{}\"", nameOf(Painter::Blobs))};
}

Fix disguiseFix(const LevelRules& rules) {
    return {"Disguise the seams, so that they need no Space", below(levelPath(rules.name), "anomalies.disguise"),
            "true"};
}

}  // namespace oddfloor
