#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include "core/plan/plan.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

/// Normal sight, then full protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes; by rows.
constexpr std::array<glm::dmat3, 4> kSights{{{1, 0, 0, 0, 1, 0, 0, 0, 1},
                                             {0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052},
                                             {0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969},
                                             {1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304}}};

glm::dvec3 inOklab(Colour colour, const glm::dmat3& sight) {
    const glm::dvec3 seen = glm::clamp(
        glm::convertSRGBToLinear(glm::dvec3(colour.red, colour.green, colour.blue) / 255.0) * sight, 0.0, 1.0);
    const glm::dvec3 cones = glm::pow(
        seen * glm::dmat3(0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63), glm::dvec3(1.0 / 3));
    return cones * glm::dmat3(0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087);
}

TEST(Inks, OfThingsWithOneShapeDifferInEverySight) {
    // About five times the least difference that can be seen.
    constexpr double kClear = 0.1;
    std::map<std::string, std::vector<Colour>> groups{
        {"figures", {inkOf(MarkerKind::Start), inkOf(MarkerKind::Exit)}},
        {"discs", {inkOf(MarkerKind::Collectible), inkOf(MarkerKind::Objective), inkOf(MarkerKind::Target)}},
        {"triggers", {inkOf(Side::Red), inkOf(Side::Blue)}}};
    for (const std::string& range : namesOf<CombatRange>())
        groups["figures"].push_back(inkOf(Marker{.kind = MarkerKind::Enemy, .properties = {{kRangeProperty, range}}}));
    for (const char* lock : {"red", "blue", "green", "gold"}) groups["locks"].push_back(inkOfLock(lock));
    for (const Structure structure : valuesOf<Structure>()) groups["tiles"].push_back(inkOf(structure));
    for (const Anomaly anomaly : valuesOf<Anomaly>()) groups["anomalies"].push_back(inkOf(anomaly));
    for (size_t patrol = 0; patrol < 6; ++patrol) groups["patrols"].push_back(inkOfPatrol(patrol));
    for (const auto& [name, inks] : groups)
        for (const glm::dmat3& sight : kSights)
            for (size_t a = 0; a < inks.size(); ++a)
                for (size_t b = 0; b < a; ++b)
                    EXPECT_GT(glm::distance(inOklab(inks[a], sight), inOklab(inks[b], sight)), kClear)
                        << name << ' ' << toText(inks[a]) << ' ' << toText(inks[b]);
}

}  // namespace

}  // namespace oddfloor::test
