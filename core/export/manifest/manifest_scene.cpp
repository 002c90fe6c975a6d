#include "core/export/manifest/manifest_scene.h"

#include "core/export/manifest/manifest_values.h"
#include "core/scene/models.h"

namespace oddfloor {
namespace {

Json withAsset(Json entry, const KitUse& use) {
    entry["asset"] = use.asset ? Json(use.asset->path) : Json();
    if (use.asset)
        entry["placement"] = {{"position", toJson(use.asset->position)},
                              {"yaw", use.asset->yaw},
                              {"scale", toJson(use.asset->scale, 1e6)},
                              {"own_collision", use.asset->ownCollision}};
    else if (!use.greybox)
        entry["hidden"] = true;
    return entry;
}

Json describePiece(const Piece& piece, const Scene& scene) {
    return {{"id", piece.id},
            {"kind", piece.kindName()},
            {"model", modelOf(piece)},
            {"group", scene.chunks[piece.chunk]},
            {"position", toJson(piece.position)},
            {"yaw", yawOf(piece.facing)},
            {"size", toJson(piece.size)},
            {"theme", piece.theme},
            {"anomaly", nameOf(piece.anomaly)}};
}

Json describeSolid(const Solid& solid, const Scene& scene) {
    return {{"group", scene.chunks[solid.chunk]}, {"position", toJson(solid.centre)},
            {"yaw", yawOf(solid.facing)},         {"pitch", plainNumber(std::round(solid.pitch * 100) / 100)},
            {"size", toJson(solid.size)},         {"colour", solid.colour ? Json(toText(*solid.colour)) : Json()}};
}

Json describeLamp(const Lamp& lamp) {
    return {{"id", lamp.fitting->id},
            {"position", toJson(lamp.position)},
            {"range", plainNumber(lamp.range)},
            {"colour", toText(lamp.colour)}};
}

}  // namespace

void addScene(Json& manifest, const TileMap& map, const KitChoice& kit) {
    const KitScene kitScene = applyKit(map, kit);
    for (const auto& [key, uses] : {std::pair{"rooms", &kitScene.rooms},
                                    {"markers", &kitScene.markers},
                                    {"teleports", &kitScene.triggers},
                                    {"locks", &kitScene.triggers}})
        for (Json& entry : manifest[key]) entry = withAsset(entry, kitUseOf(*uses, entry["id"]));
    Json pieces = Json::array();
    for (const Piece& piece : kitScene.scene.pieces)
        pieces.push_back(withAsset(describePiece(piece, kitScene.scene), kitScene.pieces[pieces.size()]));
    manifest["pieces"] = std::move(pieces);
    manifest["greybox"] = listOf(solidsOf(kitScene, map.level().catalog, true),
                                 [&](const Solid& solid) { return describeSolid(solid, kitScene.scene); });
    manifest["lights"] = listOf(lampsOf(kitScene, map), describeLamp);
}

}  // namespace oddfloor
