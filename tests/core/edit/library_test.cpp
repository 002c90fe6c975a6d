#include "core/edit/library.h"

#include "core/export/manifest/manifest.h"
#include "core/project/project_json.h"
#include "core/sweep/project_check.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(Library, CopiesOfBuiltInThingsAreTheSameAsTheirModels) {
    Json document = minimal();
    for (const auto& [name, kind] : builtInCatalog().objects) {
        const std::string copy = addToLibrary(document, Referent::ObjectKind, name);
        EXPECT_TRUE(readProject(document).catalog.objects.at(copy) == kind) << name;
    }
    for (const auto& [name, theme] : builtInCatalog().themes) {
        const std::string copy = addToLibrary(document, Referent::Theme, name);
        EXPECT_TRUE(readProject(document).catalog.themes.at(copy) == theme) << name;
    }
    addToLibrary(document, Referent::Faction);
    EXPECT_THAT(readProject(document).namesOf(Referent::Faction), ElementsAre("faction", "staff"));
    EXPECT_THAT(checkProject(readProject(document)), IsEmpty());
}

TEST(Library, WhatNamesAThingFollowsItsRenamingAndReportsItsRemoval) {
    Json document = office({R"(enemies.factions=["clerks"])"});
    renameInLibrary(document, Referent::ObjectKind, "crate", "parcel");
    renameInLibrary(document, Referent::Faction, "clerks", "temps");
    EXPECT_THAT(checkProject(readProject(document)), IsEmpty());
    renameInLibrary(document, Referent::ObjectKind, "parcel", "");
    EXPECT_THAT(textOf(attempt(document).problems),
                HasProblem("unknown_name", "templates.back_entrance.objects.1.kind"));
}

TEST(Library, AKindsPropertiesReachTheManifestAndItsBoxesKeepToItsFootprint) {
    Json document = office();
    EXPECT_EQ(
        Json::parse(toManifest(levelOf(document)))["objects"]["crate"],
        Json::parse(
            R"({"footprint": [1, 1], "role": "furniture", "solid": true, "mount": "floor", "properties": {"breakable": true}})"));
    document["objects"]["crate"]["boxes"][0]["size"][0] = 95;
    EXPECT_THAT(textOf(attempt(document).problems),
                HasSubstr("objects.crate.boxes.0.size: This box sticks out of the 100 x 100 cm footprint"));
}

}  // namespace
}  // namespace oddfloor::test
