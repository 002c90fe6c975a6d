#include "core/kit/assets/coverage.h"

#include "core/project/kit_json.h"
#include "core/scene/locked_doors.h"
#include "core/scene/models.h"

namespace oddfloor {

namespace {

/// The kind of piece of which this model is one size. Empty for any other model.
std::string_view kindSizedBy(const std::string& name, const Catalog& catalog) {
    const auto model = modelNamed(name, catalog);
    return model && model->kind != PieceKind::Object && nameOf(model->kind) != name ? nameOf(model->kind) : "";
}

/// All that a kit may map, and all that this one does, whether or not a level has it.
template <class Visit>
void forEachSubject(const KitChoice& choice, Visit visit) {
    for (const std::string& model : usualModels(choice.project->catalog)) visit(KitList::Pieces, model);
    for (const RoomTemplate& room : choice.project->templates)
        if (room.isRoom() && !room.recipe) visit(KitList::Templates, room.name);
    for (const KitList list : valuesOf<KitList>()) {
        for (const std::string& kind : kitRowFields(list).front().choices) visit(list, kind);
        for (const KitRow& row : choice.kit->rows(list)) visit(list, row.subject);
    }
}

}  // namespace

std::vector<KitSubject> coverageOf(const Level& level, const KitChoice& choice, const MissingAssets& missing) {
    std::map<std::pair<KitList, std::string>, KitSubject> subjects;
    const auto subject = [&](KitList list, std::string_view name) -> KitSubject& {
        return subjects.try_emplace({list, std::string(name)}, KitSubject{list, std::string(name)}).first->second;
    };
    const auto count = [&](KitList list, std::string_view name, const KitUse& use) {
        KitSubject& counted = subject(list, name);
        ++counted.count;
        counted.unmapped += use.greybox || (use.asset && missing.contains(use.asset->path)) ? 1 : 0;
    };
    forEachSubject(choice, subject);

    const LevelMap map(level);
    // A prefab that is missing stands for no piece.
    Kit present = *choice.kit;
    std::erase_if(present.rows(KitList::Templates), [&](const KitRow& row) { return missing.contains(row.asset); });
    const KitScene kitScene = applyKit(map, {choice.project, &present});
    for (size_t i = 0; i < kitScene.pieces.size(); ++i)
        count(KitList::Pieces, modelOf(kitScene.scene.pieces[i]), kitScene.pieces[i]);
    for (const auto& marker : everyOf(level, &Storey::markers))
        count(KitList::Markers, nameOf(marker->kind), kitUseOf(kitScene.markers, marker->id));
    for (const TileMap& storey : map)
        for (const Trigger& trigger : storey.triggers())
            count(KitList::Triggers, nameOf(trigger.seam->kind), kitUseOf(kitScene.triggers, trigger.id()));
    for (const LockedDoor& locked : lockedDoorsOf(map))
        count(KitList::Triggers, kLockedDoor, kitUseOf(kitScene.triggers, locked.id));
    for (const auto& room : everyOf(level, &Storey::rooms))
        if (subjects.contains({KitList::Templates, room->templateName}))
            count(KitList::Templates, room->templateName, kitUseOf(kitScene.rooms, room->id));

    std::vector<KitSubject> all;
    for (auto& [key, one] : subjects) {
        if (one.list == KitList::Pieces) one.sizeOf = kindSizedBy(one.name, choice.project->catalog);
        all.push_back(std::move(one));
    }
    return all;
}

}  // namespace oddfloor
