
#include "core/import/anomaly_import.h"

#include "core/edit/kept/keep.h"
#include "core/export/anomaly_png.h"
#include "core/level/level_json.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

Picture pictureOf(Size size, uint32_t topLeft) {
    Picture picture(size);
    picture.fill({0, size.height / 2, size.width / 2, size.height / 2}, {Colour::fromHex(topLeft), 255});
    return parsePng(toPng(picture)).value();
}

TEST(AnomalyPictures, PaintComesBackCellForCell) {
    const Json painted = minimal({R"(anomalies.map=["SS T", " ..", "T"])"});
    Json other = minimal();
    const Project project = readProject(painted);
    const Picture paint = parsePng(toPaintPng(project, project.levels[0])).value();
    EXPECT_THAT(importAnomalyMap(other, "floor_13", paint).value(), IsEmpty());
    const Level traced = levelOf(painted);
    EXPECT_GT(paint[traced.storeys[0].corridors.back().cell].alpha, (paint[{31, 31}].alpha));
    EXPECT_EQ(other, painted);

    const Level level = levelOf(minimal(), 3);
    EXPECT_THAT(textOf(importAnomalyMap(other, "floor_13", parsePng(toAnomalyPng(level)).value()).value()),
                HasProblem("picture_covers_all", "levels.floor_13.anomalies.map"));
    EXPECT_TRUE(levelOf(other, 8).storeys[0].anomalies == level.storeys[0].anomalies);
}

TEST(AnomalyPictures, AnySizeAndAnyNearColourWillDo) {
    for (const auto& [colour, paint] : {std::pair{0x0000ffU, Paint::Space},
                                        {0xff00ffU, Paint::Space},
                                        {0xff2010U, Paint::Time},
                                        {0xffff00U, Paint::Time},
                                        {0x101010U, Paint::Plain},
                                        {0xfaf6f0U, Paint::Plain}}) {
        Json document = minimal();
        EXPECT_THAT(textOf(importAnomalyMap(document, "floor_13", pictureOf({200, 100}, colour)).value()),
                    HasProblem("picture_stretched", "levels.floor_13.anomalies.map"));
        const Grid<Paint> map = readProject(document).levels[0].anomalies.maps[0];
        EXPECT_EQ(map.extent(), (Rect{0, 16, 16, 16}));
        EXPECT_EQ(map.valueOr({0, 31}), paint) << colour;
    }
}

TEST(AnomalyPictures, WhatIsAmbiguousOrNoPictureChangesNothing) {
    Json document = minimal();
    EXPECT_THAT(textOf(importAnomalyMap(document, "floor_13", pictureOf({32, 32}, 0x00ff00)).error()),
                HasSubstr("[0, 15] from the top left is #00ff00"));
    EXPECT_EQ(document, minimal());
    const std::string swollen = toPng(Picture(Size{1, 1})).substr(0, 33) + toPng(Picture(Size{200, 200})).substr(33);
    EXPECT_THAT(textOf(parsePng(swollen).error()), HasProblem("damaged_file"));
    EXPECT_THAT(textOf(parsePng("GIF89a").error()), HasSubstr("not a PNG"));
    EXPECT_THAT(textOf(parsePng(toPng(Picture(Size{4097, 1}))).error()), HasSubstr("a side may be 4096"));
}

TEST(AnomalyPictures, AKeptLevelTakesThePaintItself) {
    Json document = minimal();
    document = withKeptLevel(document);
    ASSERT_TRUE(importAnomalyMap(document, "floor_13", pictureOf({32, 32}, 0xffaa00)));
    EXPECT_EQ(levelOf(document).storeys[0].anomalies.valueOr({3, 30}), Anomaly::Time);
}

}  // namespace

}  // namespace oddfloor::test
