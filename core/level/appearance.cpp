#include "core/level/appearance.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/resources.h"
#include "core/level/level_json.h"

namespace oddfloor {

std::string toText(const Property& property) {
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, property);
}

Colour Theme::colourOf(Material material, Anomaly anomaly) const {
    constexpr Colour kUnpainted = Colour::fromHex(0x999999);
    const auto look = looks.find(material);
    return look == looks.end() ? kUnpainted : look->second.under(anomaly);
}

int ObjectKind::foot() const {
    int bottom = height();
    for (const Box& box : boxes) bottom = std::min(bottom, box.at[2]);
    return bottom;
}

int ObjectKind::height() const {
    int top = 0;
    for (const Box& box : boxes) top = std::max(top, box.at[2] + box.size[2]);
    return top;
}

const Catalog& builtInCatalog() {
    static const Catalog catalog = [] {
        Catalog read = catalogFromJson(Json::parse(resourceText("catalog.json"))).value();
        // The file lists only what each theme changes from the office.
        const auto office = read.themes.at("office").looks;
        for (auto& [name, theme] : read.themes) theme.looks.insert(office.begin(), office.end());
        return read;
    }();
    return catalog;
}

const Theme& Catalog::themeNamed(std::string_view name) const {
    static const Theme kNone{};
    const auto found = themes.find(name);
    return found == themes.end() ? kNone : found->second;
}

}  // namespace oddfloor
