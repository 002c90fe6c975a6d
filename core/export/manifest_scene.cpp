#include "core/export/manifest_scene.h"

#include "core/export/manifest_values.h"
#include "core/scene/models.h"

namespace oddfloor {
namespace {

Json withAsset(Json entry, const Cover& cover) {
    entry["asset"] = cover.asset ? Json(cover.asset->path) : Json();
    if (cover.asset)
        entry["placement"] = {{"position", toJson(cover.asset->position)},
                              {"yaw", cover.asset->yaw},
                              {"scale", toJson(cover.asset->scale, 1e6)},
                              {"own_collision", cover.asset->ownCollision}};
    else if (!cover.greybox)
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
    const Dressing dressing = dress(map, kit);
    for (const auto& [key, covers] : {std::pair{"rooms", &dressing.rooms},
                                      {"markers", &dressing.markers},
                                      {"teleports", &dressing.triggers},
                                      {"locks", &dressing.triggers}})
        for (Json& entry : manifest[key]) entry = withAsset(entry, coverOf(*covers, entry["id"]));
    Json pieces = Json::array();
    for (const Piece& piece : dressing.scene.pieces)
        pieces.push_back(withAsset(describePiece(piece, dressing.scene), dressing.pieces[pieces.size()]));
    manifest["pieces"] = std::move(pieces);
    manifest["greybox"] = listOf(solidsOf(dressing, map.level().catalog, true),
                                 [&](const Solid& solid) { return describeSolid(solid, dressing.scene); });
    manifest["lights"] = listOf(lampsOf(dressing, map), describeLamp);
}

}  // namespace oddfloor
