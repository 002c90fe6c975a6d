#include "core/level/seams.h"
#include "core/project/level_fields.h"

namespace oddfloor {

void addAnomalyFields(LevelTable& table) {
    const Condition whenBlobs{.key = "anomalies.painter", .values = anyOf({Painter::Blobs}), .mayRest = true};
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.painter; },
              {.key = "anomalies.painter",
               .label = "Painter",
               .type = FieldType::Choice,
               .choices = namesOf<Painter>(),
               .fallback = R"("none")",
               .help = "What paints Space and Time under the hand paint. It moves no room."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.spaceBlobs; },
              {.key = "anomalies.space_blobs",
               .label = "Space blobs",
               .type = FieldType::Count,
               .most = 500,
               .fallback = "[1, 2]",
               .when = whenBlobs,
               .help = "Patches in which the office turns alien."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.timeBlobs; },
              {.key = "anomalies.time_blobs",
               .label = "Time blobs",
               .type = FieldType::Count,
               .most = 500,
               .fallback = "[1, 2]",
               .when = whenBlobs,
               .help = "Patches in which the office has aged."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.blobRadius; },
              {.key = "anomalies.blob_radius",
               .label = "Blob radius",
               .type = FieldType::Count,
               .least = 1,
               .most = 100,
               .unit = "cells",
               .fallback = "[3, 5]",
               .when = whenBlobs,
               .help = "How far a blob reaches from its middle."});
    const Condition whenByShare{.key = "anomalies.painter",
                                .values = anyOf({Painter::Noise, Painter::Bands, Painter::Distance}),
                                .mayRest = true};
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.spaceShare; },
              {.key = "anomalies.space_share",
               .label = "Space share",
               .type = FieldType::Chance,
               .fallback = "0.2",
               .when = whenByShare,
               .help = "How much of the matrix is Space."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.timeShare; },
              {.key = "anomalies.time_share",
               .label = "Time share",
               .type = FieldType::Chance,
               .fallback = "0.2",
               .when = whenByShare,
               .help = "How much of the matrix is Time."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.scale; },
              {.key = "anomalies.scale",
               .label = "Scale",
               .least = 2,
               .most = 200,
               .unit = "cells",
               .fallback = "8",
               .when = whenByShare,
               .help = "About how wide a patch is, or the gap between two bands."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.swap; },
              {.key = "anomalies.swap",
               .label = "Swap",
               .type = FieldType::Flag,
               .fallback = "false",
               .help = "Space and Time change places, in the painter's rules and in the hand paint."});
    table.add({.key = "anomalies.map",
               .label = "Hand paint",
               .type = FieldType::Rows,
               .most = kLargestLevelSide,
               .fallback = "[]",
               .help = "Cells painted by hand, ending with the south row: S Space, T Time, . plain, space unpainted."});
    table.add({.key = "anomalies.upper_maps",
               .label = "Hand paint above",
               .type = FieldType::Entries,
               .fallback = "{}",
               .help = "The same for the storeys above the ground, by their numbers."});
}

}  // namespace oddfloor
