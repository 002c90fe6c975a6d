#include "core/rules/kit.h"

#include "core/base/text.h"

namespace oddfloor {

JsonPath kitPath(std::string_view name) {
    return JsonPath{"kits"} / name;
}

std::vector<std::pair<std::string, JsonPath>> assetsOf(const Kit& kit) {
    std::vector<std::pair<std::string, JsonPath>> assets;
    for (const KitList list : valuesOf<KitList>()) {
        for (int index = 0; const KitRow& row : kit.rows(list)) {
            const JsonPath path = kitPath(kit.name) / nameOf(list) / std::to_string(index++) / "asset";
            if (row.weight > 0 && !row.asset.empty() && lowerCase(row.asset) != kNoAsset)
                assets.emplace_back(row.asset, path);
        }
    }
    return assets;
}

}  // namespace oddfloor
