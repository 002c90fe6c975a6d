#include "core/kit/kit_scene.h"

#include <fmt/format.h>
#include <glm/common.hpp>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/kit/kit_checks.h"
#include "core/kit/prefab.h"
#include "core/scene/locked_doors.h"
#include "core/scene/models.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

const KitUse kGreybox;

/// What a row may be chosen by.
struct Part {
    std::string_view id;
    std::string_view kind;
    /// A row for this fits better than one for the kind.
    std::string_view model{};
    std::string_view theme{};
    Anomaly anomaly = Anomaly::Plain;
    Properties properties{};
    /// The two copies of a seam must look the same, so nothing varies there.
    bool inSeam = false;
};

/// Where an asset goes before its row moves it.
struct Frame {
    glm::dvec3 position;
    int yaw;
    glm::dvec3 stretch{1};
};

using Fitness = std::tuple<bool, size_t, bool, bool>;

std::optional<Fitness> fitnessOf(const KitRow& row, const Part& part) {
    const auto has = [&](const auto& wanted) {
        const auto found = part.properties.find(wanted.first);
        return found != part.properties.end() && lowerCase(toText(found->second)) == lowerCase(toText(wanted.second));
    };
    const bool fits = row.weight > 0 && !row.asset.empty() && (row.subject == part.kind || row.subject == part.model) &&
                      (row.theme.empty() || row.theme == part.theme) &&
                      row.anomaly.value_or(part.anomaly) == part.anomaly && std::ranges::all_of(row.where, has);
    if (!fits) return {};
    return Fitness{row.anomaly.has_value(), row.where.size(), !row.theme.empty(), row.subject == part.model};
}

const KitRow* drawRow(const std::vector<KitRow>& rows, const Part& part, Seed seed) {
    std::vector<const KitRow*> best;
    std::optional<Fitness> bestFitness;
    for (const KitRow& row : rows) {
        const auto fitness = fitnessOf(row, part);
        if (fitness > bestFitness) best.clear();
        bestFitness = std::max(fitness, bestFitness);
        if (fitness && fitness == bestFitness) best.push_back(&row);
    }
    if (best.empty()) return nullptr;
    std::vector<int> weights(best.size());
    std::ranges::transform(best, weights.begin(), &KitRow::weight);
    if (part.inSeam) return best[std::ranges::max_element(weights) - weights.begin()];
    return best[Random(StreamKey(seed) / "kit" / part.id).weighted(weights)];
}

glm::dvec3 vectorOf(const Decimals& thousandths) {
    return glm::dvec3(thousandths[0], thousandths[1], thousandths[2]) / double{kDecimalsPerUnit};
}

Asset place(const KitRow& row, const Frame& frame) {
    const bool mirrored = frame.stretch.x < 0;
    const glm::dvec3 offset = vectorOf(row.offset) * frame.stretch;
    const Dir facing = turnedRight(Dir::East, 4 - frame.yaw / 90);
    glm::dvec3 stretch = glm::abs(frame.stretch);
    // An asset that is turned sideways takes the stretch on its other axis.
    if ((std::abs(row.turn) + 45) / 90 % 2 == 1) std::swap(stretch.x, stretch.y);
    if (mirrored) stretch.x = -stretch.x;
    const glm::dvec3 scale = stretch * vectorOf(row.scale);
    // Godot's shapes go wrong under an uneven scale, and Unity's boxes under a negative one.
    const bool keepsItsShape = std::abs(scale.x - scale.y) + std::abs(scale.y - scale.z) < 1e-6;
    return {
        row.asset,
        frame.position + towards(facing, offset.x) + towards(turnedLeft(facing), offset.y) + glm::dvec3(0, 0, offset.z),
        (frame.yaw + (mirrored ? -row.turn : row.turn) + 360) % 360, scale, row.ownCollision && keepsItsShape};
}

KitUse kitUseFrom(const KitRow* row, const Frame& frame) {
    if (!row) return {};
    if (lowerCase(row->asset) == kNoAsset) return {{}, false, !row->ownCollision, !row->ownLight};
    const Asset asset = place(*row, frame);
    return {asset, false, !asset.ownCollision, !row->ownLight};
}

KitUse assetForPiece(const LevelMap& map, const Kit& kit, const Piece& piece) {
    const std::string model = modelOf(piece);
    const KitRow* row = drawRow(
        kit.rows(KitList::Pieces),
        {piece.id, piece.kindName(), model, piece.theme, piece.anomaly, {}, map[piece.storey][piece.owner].inSeam()},
        map.level().seed);
    Frame frame{piece.position, yawOf(piece.facing)};
    const glm::dvec3 usual = usualSizeOf(piece.kind);
    for (int axis = 0; axis < 3; ++axis)
        if (row && row->subject != model && usual[axis] > 0) frame.stretch[axis] = piece.size[axis] / usual[axis];
    return kitUseFrom(row, frame);
}

const KitRow* prefabRowOf(const Level& level, const KitChoice& choice, int storey, const Room& room) {
    const RoomTemplate* painted = choice.project->findTemplate(room.templateName);
    if (!painted || room.role != RoomRole::Asked) return nullptr;
    return drawRow(choice.kit->rows(KitList::Templates),
                   {.id = room.id,
                    .kind = room.templateName,
                    .anomaly = level.anomalyAt(storey, room.tiles.bounds().middle()),
                    .properties = {{kShapeProperty, shapeOf(*painted)}, {kHeightProperty, metres(room.height)}}},
                   level.seed);
}

/// Warns if the room's template has prefabs, and all are for other heights.
Problems checkPrefabHeight(const Kit& kit, const Room& room) {
    const std::string height = toText(Property(metres(room.height)));
    std::vector<std::string> others;
    for (const KitRow& row : kit.rows(KitList::Templates)) {
        if (row.subject != room.templateName) continue;
        const auto own = row.where.find(kHeightProperty);
        if (own == row.where.end() || toText(own->second) == height) return {};
        others.push_back(toText(own->second));
    }
    if (others.empty()) return {};
    return {warning(
        "prefab_height", {kitPath(kit.name) / nameOf(KitList::Templates)},
        fmt::format("{} is {} m high here, and its prefab is for {} m, so it is built from pieces.", room.templateName,
                    height, joined(others, " or ")),
        fmt::format("Add a prefab with height = {} under Where, or give the template a height of its own.", height))};
}

void addPrefabs(KitScene& kitScene, const LevelMap& map, const KitChoice& choice) {
    std::map<int, std::pair<Prefab, KitUse>> byChunk;
    for (int chunk = -1; const auto& [storey, found] : everyOf(map.level(), &Storey::rooms)) {
        const Room& room = *found;
        ++chunk;
        const KitRow* row = prefabRowOf(map.level(), choice, storey, room);
        if (!row) continue;
        const Result<Prefab> prefab = Prefab::of(map[storey], room, *choice.project);
        if (!prefab) continue;
        KitUse use = kitUseFrom(
            row, {prefab->pivot(), 90 * quarterTurns(room.transform), {mirrors(room.transform) ? -1 : 1, 1, 1}});
        kitScene.rooms[room.id] = use;
        use.asset.reset();
        byChunk.try_emplace(chunk, *prefab, use);
    }
    for (size_t i = 0; i < kitScene.pieces.size(); ++i)
        if (const auto room = byChunk.find(kitScene.scene.pieces[i].chunk);
            room != byChunk.end() && room->second.first.holds(kitScene.scene.pieces[i]))
            kitScene.pieces[i] = room->second.second;
}

void addGameplayAssets(KitScene& kitScene, const LevelMap& map, const Kit& kit) {
    const Level& level = map.level();
    const auto add = [&](std::map<std::string, KitUse>& uses, KitList list, const Part& part, glm::dvec3 position,
                         Dir facing) {
        if (const KitRow* row = drawRow(kit.rows(list), part, level.seed))
            uses[std::string(part.id)] = kitUseFrom(row, {position, yawOf(facing)});
    };
    for (const auto& marker : everyOf(level, &Storey::markers))
        add(kitScene.markers, KitList::Markers,
            {.id = marker->id,
             .kind = nameOf(marker->kind),
             .anomaly = level.anomalyAt(marker.storey, marker->at.tile),
             .properties = marker->properties},
            positionOf(map, marker.location()), marker->facing);
    for (const TileMap& storey : map)
        for (const Trigger& trigger : storey.triggers())
            add(kitScene.triggers, KitList::Triggers,
                {.id = trigger.id(),
                 .kind = nameOf(trigger.seam->kind),
                 .properties = {{"side", std::string(nameOf(trigger.side))}},
                 .inSeam = true},
                trigger.from.middle(), trigger.from.heading);
    for (const LockedDoor& locked : lockedDoorsOf(map))
        add(kitScene.triggers, KitList::Triggers,
            {.id = locked.id,
             .kind = kLockedDoor,
             .properties = {{"lock", std::string(locked.door->latch.firstLock())},
                            {"door", std::string(sortOf(locked.door->latch))},
                            {"width", locked.size.y}}},
            locked.position, locked.door->facing);
}

}  // namespace

Result<KitChoice> chooseKit(const Project& project, const std::string& name) {
    if (name.empty()) return {};
    const std::vector<std::string> names = project.namesOf(Referent::Kit);
    const auto kit = std::ranges::find(project.kits, name, &Kit::name);
    if (kit == project.kits.end())
        return failure("unknown_name", {{"kits"}}, fmt::format("There is no kit \"{}\".", name),
                       names.empty() ? "Add one." : "The kits are: " + joined(names) + '.');
    for (const Problem& problem : project.problems)
        if (problem.severity == Severity::Error && problem.place.isWithin(kitPath(name)))
            return tl::unexpected(problem);
    return KitChoice{&project, &*kit};
}

KitScene applyKit(const LevelMap& map, const KitChoice& choice) {
    KitScene kitScene{buildScene(map)};
    if (!choice.kit) return kitScene;

    kitScene.pieces.reserve(kitScene.scene.pieces.size());
    for (const Piece& piece : kitScene.scene.pieces) kitScene.pieces.push_back(assetForPiece(map, *choice.kit, piece));
    addPrefabs(kitScene, map, choice);
    addGameplayAssets(kitScene, map, *choice.kit);
    return kitScene;
}

const KitUse& KitScene::useOf(const Piece& piece) const {
    return pieces.empty() ? kGreybox : pieces[&piece - scene.pieces.data()];
}

const KitUse& kitUseOf(const std::map<std::string, KitUse>& uses, const std::string& id) {
    const auto found = uses.find(id);
    return found == uses.end() ? kGreybox : found->second;
}

std::vector<Solid> solidsOf(const KitScene& kitScene, const Catalog& catalog, bool coloured) {
    SolidSet solids(catalog);
    for (const Piece& piece : kitScene.scene.pieces)
        if (const KitUse& use = kitScene.useOf(piece); use.collides) solids.add(piece, coloured && use.greybox);
    return solids.merged();
}

std::vector<Lamp> lampsOf(const KitScene& kitScene, const LevelMap& map) {
    // Low enough to light the ceiling, and far enough to reach the floor under the next one.
    constexpr double kBelowCeiling = 0.6;
    constexpr double kBeyondFloor = 2;
    std::vector<Lamp> lamps;
    for (const Piece& piece : kitScene.scene.pieces) {
        if (piece.kind != PieceKind::Light || !kitScene.useOf(piece).shines) continue;
        lamps.push_back({&piece, piece.position - glm::dvec3(0, 0, kBelowCeiling),
                         std::max(piece.position.z - metres(map[piece.storey].storey().elevation),
                                  metres(map.level().corridorHeight)) +
                             kBeyondFloor,
                         map.level().catalog.colourOf(piece.theme, Material::Light, piece.anomaly)});
    }
    return lamps;
}

Problems checkKitUse(const Level& level, const KitChoice& choice) {
    if (!choice.kit) return {};
    Problems problems = checkKit(*choice.project, *choice.kit);
    const LevelMap map(level);
    for (const auto& [storey, found] : everyOf(level, &Storey::rooms)) {
        const Room& room = *found;
        appendNew(problems, checkPrefabHeight(*choice.kit, room));
        if (!prefabRowOf(level, choice, storey, room)) continue;
        if (const Result<Prefab> prefab = Prefab::of(map[storey], room, *choice.project); !prefab)
            problems.push_back(
                warning("prefab_unused",
                        {.path = levelPath(level.name), .cell = cellOf(room.tiles.bounds().middle()), .storey = storey},
                        prefab.error().message, prefab.error().remedy));
    }
    return problems;
}

}  // namespace oddfloor
