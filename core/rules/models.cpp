#include "core/rules/models.h"

#include <charconv>
#include <cmath>
#include <fmt/format.h>

#include "core/base/quantities.h"
#include "core/base/text.h"

namespace oddfloor {
namespace {

constexpr std::string_view kAxisLetters = "dwh";

long centimetres(double length) {
    return std::lround(length * kCentimetresPerTile);
}

/// Takes a last part such as "_h80" off the name.
std::optional<int> takeMeasure(std::string& name, char letter) {
    const size_t start = name.rfind(std::string{'_', letter});
    if (start == std::string::npos) return {};
    int measure = 0;
    const char* end = name.data() + name.size();
    const auto [stop, fault] = std::from_chars(name.data() + start + 2, end, measure);
    if (fault != std::errc() || stop != end || measure <= 0) return {};
    name.resize(start);
    return measure;
}

}  // namespace

glm::dvec3 usualSizeOf(PieceKind kind) {
    switch (kind) {
        case PieceKind::Wall:
            return {0.1, 1, 3};
        case PieceKind::WallCorner:
            return {0.1, 0.1, 3};
        case PieceKind::WallEnd:
            return {0.1, 0.2, 3};
        case PieceKind::Pillar:
            return {1, 1, 3};
        case PieceKind::CorridorPillar:
            return {0.4, 0.4, 3};
        case PieceKind::ThinWallCap:
            return {0.2, 1, 0};
        case PieceKind::Skirting:
            return {0.015, 1, 0.12};
        case PieceKind::Window:
            return {0.1, 1, 1.2};
        case PieceKind::Blinds:
            return {0.06, 1, 1.2};
        case PieceKind::DoorFrame:
            return {0.2, 2, 2.2};
        case PieceKind::Railing:
            return {0.06, 1, 1};
        case PieceKind::Ramp:
        case PieceKind::Steps:
        case PieceKind::StepsCeiling:
        case PieceKind::Flight:
            return {1, 1, 0.8};
        case PieceKind::Light:
            return {0.6, 0.6, 0};
        case PieceKind::PortalFrame:
            return {0.14, 2, 2.2};
        case PieceKind::Portal:
            return {0, 2, 2.2};
        case PieceKind::RoofRim:
            return {1, 1, 0.15};
        default:
            return {1, 1, 0};
    }
}

std::string Model::name() const {
    std::string model(kind == PieceKind::Object ? objectKind : nameOf(kind));
    if (kind == PieceKind::Object) return model;
    const glm::dvec3 usual = usualSizeOf(kind);
    for (int axis = 0; axis < 3; ++axis)
        if (size[axis] != usual[axis] && centimetres(size[axis]) != centimetres(usual[axis]))
            model.append({'_', kAxisLetters[axis]}).append(fmt::format_int(centimetres(size[axis])).c_str());
    return model;
}

Model objectModel(const std::string& name, const ObjectKind& kind) {
    return {.kind = PieceKind::Object,
            .objectKind = name,
            .size = {kind.footprint.height, kind.footprint.width, metres(kind.height())}};
}

std::optional<Model> modelNamed(const std::string& model, const Catalog& catalog) {
    if (const auto object = catalog.objects.find(model); object != catalog.objects.end())
        return isDeckRole(object->second.role) ? std::nullopt
                                               : std::optional(objectModel(object->first, object->second));
    std::string name = model;
    std::array<std::optional<int>, 3> measures;
    for (int axis = 2; axis >= 0; --axis) measures.at(axis) = takeMeasure(name, kAxisLetters[axis]);
    const auto kind = valueNamed<PieceKind>(name);
    if (!kind || kind == PieceKind::Object) return {};
    Model found{.kind = *kind, .size = usualSizeOf(*kind)};
    for (int axis = 0; axis < 3; ++axis)
        if (measures.at(axis)) found.size[axis] = metres(*measures.at(axis));
    return found;
}

std::vector<std::string> usualModels(const Catalog& catalog) {
    std::vector<std::string> models = namesOf<PieceKind>();
    std::erase_if(models, [&](const std::string& name) {
        return name == nameOf(PieceKind::Object) || catalog.objects.contains(name);
    });
    for (const auto& [name, kind] : catalog.objects)
        if (!isDeckRole(kind.role)) models.push_back(name);
    return models;
}

}  // namespace oddfloor
