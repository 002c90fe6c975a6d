#pragma once

#include "core/kit/kit_scene.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {

/// A level of the minimal project, with a kit that is given as JSON text.
struct Kitted {
    explicit Kitted(std::string_view kitText, Json json = minimal(), Seed seed = 1) : document(std::move(json)) {
        document["kits"]["art"] = Json::parse(kitText);
        project = readProject(document);
        level = levelOf(document, seed);
    }

    KitChoice kit() const { return chooseKit(project, "art").value(); }

    /// Calls `visit(piece, cover)` for each piece.
    template <class Visit>
    void forEachPiece(Visit visit) const {
        const KitScene kitScene = applyKit(LevelMap(level), kit());
        for (const Piece& piece : kitScene.scene.pieces) visit(piece, kitScene.useOf(piece));
    }

    Json document;
    Project project;
    Level level;
};

}  // namespace oddfloor::test
