#include "core/export/tiled.h"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include "core/base/codecs/base64.h"
#include "core/base/codecs/png.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/import/template_import.h"
#include "core/nav/tile_map.h"
#include "core/project/project_json.h"
#include "core/project/room_template_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/hand_built.h"

namespace oddfloor::test {
namespace {

const std::string kTileset = R"(<tileset firstgid="1" name="set"><tile id="0" type="floor"/><tile id="1" class="Wall"/>
    <tile id="2"><properties><property name="Type" value="door"/></properties></tile><tile id="3" type="sofa"/></tileset>)";
const std::vector<uint32_t> kTiles{2, 2, 0, 3, 0x80000001, 2};
const std::string kRoom = "##|D.#";

std::string mapOf(const std::string& body, const std::string& attributes = R"(width="3" height="2")") {
    return fmt::format(R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" {}>{}{}</map>)", attributes,
                       kTileset, body);
}

std::string layerOf(const std::string& data, const std::string& attributes = R"(encoding="csv")") {
    return fmt::format(R"(<layer name="a" width="3" height="2"><data {}>{}</data></layer>)", attributes, data);
}

/// The rows and then the objects, or what went wrong.
using Given = std::map<std::string, std::string>;

std::string shown(const Result<TileSource>& source, const Given& tiles = {}, const Given& layers = {}) {
    const auto imported = source.and_then([&](const TileSource& read) {
        return toTemplate(read, readProject(minimal()), {tiles, layers});
    });
    if (!imported) return textOf(imported.error());
    std::string text = joined(rowsFromGrid(imported->drawing.tiles, kStructureGlyphs), "|");
    for (const TemplateObject& object : imported->drawing.objects) text += toJson(object).dump();
    return text;
}

std::string shown(const std::string& map, const Given& tiles = {}, const Given& layers = {}) {
    return shown(parseTiledMap(map, {}), tiles, layers);
}

std::string deflated(std::string bytes, int windowBits) {
    std::string packed(compressBound(bytes.size()) + 32, '\0');
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, windowBits, 8, Z_DEFAULT_STRATEGY);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

TEST(TiledImport, EveryEncodingGivesTheSameRoom) {
    const std::string bytes(reinterpret_cast<const char*>(kTiles.data()), kTiles.size() * 4);
    std::string zstd(100, '\0');
    zstd.resize(ZSTD_compress(zstd.data(), zstd.size(), bytes.data(), bytes.size(), 1));
    for (const auto& [compression, data] :
         {std::pair{"", bytes}, {"zlib", deflated(bytes, 15)}, {"gzip", deflated(bytes, 31)}, {"zstd", zstd}})
        EXPECT_EQ(shown(mapOf(layerOf("\r\n " + toBase64(data) + "\r\n",
                                      fmt::format(R"(encoding="base64" compression="{}")", compression)))),
                  kRoom);
    EXPECT_EQ(shown("\xEF\xBB\xBF" + mapOf(layerOf("\n2,2,0,\r\n3,2147483649,2\n"))), kRoom);
    EXPECT_EQ(shown(mapOf(layerOf(
                  R"(<tile gid="2"/><tile gid="2"/><tile/><tile gid="3"/><tile gid="1"/><tile gid="2"/>)", ""))),
              kRoom);
    EXPECT_EQ(
        shown(mapOf(
            layerOf(
                R"(<chunk x="-4" y="-1" width="2" height="2">2,2,3,1</chunk><chunk x="-2" y="0" width="2" height="1">2,0</chunk>)"),
            R"(infinite="1" width="9" height="9")")),
        kRoom);
}

TEST(TiledImport, UpperLayersWinAndHiddenOnesAreLeftOut) {
    EXPECT_EQ(shown(mapOf(layerOf("1,1,0,1,1,1") + "<group>" + layerOf("2,2,0,3,0,2") + R"(<group visible="0">)" +
                          layerOf("9,9,9,9,9,9") + "</group></group>")),
              kRoom);
}

TEST(TiledImport, TilesWithoutATypeAreNamedUntilTheyAreGivenAMeaning) {
    const std::string map = mapOf(layerOf("8,8,0,3,9,8"));
    EXPECT_THAT(shown(map), HasSubstr(R"("7" (3 cells from column 1, row 1), "8" (1 cell from column 2, row 2))"));
    EXPECT_EQ(shown(map, {{"7", "WALL"}, {"*", "floor"}}), kRoom);
    EXPECT_THAT(shown(map, {{"*", "flor"}}), HasSubstr("Did you mean \"floor\""));
}

TEST(TiledImport, ObjectsComeFromTilesRectanglesPointsAndTileObjects) {
    EXPECT_EQ(shown(mapOf(layerOf("1,1,2684354564,4,4,2684354564"))),
              R"(...|...{"kind":"sofa","at":[0,0]}{"kind":"sofa","at":[2,0],"facing":"W"})");
    EXPECT_EQ(
        shown(mapOf(layerOf("1,1,1,1,1,1") + R"(<objectgroup><object class="enemy" x="40" y="5"><point/></object>
        <object type="sofa" x="16" y="0" width="32" height="16" rotation="90"/><object type="camera" x="1" y="1"/>
        <object gid="4" x="17" y="31" width="32" height="16"><properties><property name="chance" type="float" value="0.5"/></properties></object></objectgroup>)")),
        R"(...|...{"kind":"enemy","at":[2,1]}{"kind":"sofa","at":[0,0],"facing":"W"}{"kind":"sofa","at":[1,0],"chance":0.5})");
}

TEST(TiledImport, ATurnAddsToAnObjectsFacingAndItsNameWillDoAsItsType) {
    EXPECT_EQ(shown(mapOf(layerOf("1,1,1,1,1,1") +
                          R"(<objectgroup><object name="Desk" x="16" y="16" width="16" height="16" rotation="180">
    <properties><property name="facing" value="e"/></properties></object></objectgroup>)")),
              R"(...|...{"kind":"desk","at":[0,1],"facing":"W"})");
}

/// Over a floor of 3 x 2 tiles, with a second tileset whose first tile is number 11.
std::string withObjects(const std::string& objects, const std::string& tileset = "") {
    return mapOf(R"(<tileset firstgid="11" name="props" tilewidth="16" tileheight="16" )" +
                 (tileset.empty() ? R"(><tile id="0" type="drawer"/>)" : tileset) + "</tileset>" +
                 layerOf("1,1,1,1,1,1") + R"(<objectgroup name="things">)" + objects + "</objectgroup>");
}

TEST(TiledImport, ATileObjectHangsOnTheAlignmentAndOffsetOfItsTileset) {
    const std::string drawer = R"(...|...{"kind":"drawer","at":[1,0]})";
    for (const auto& [alignment, x, y] : {std::tuple{"topleft", 16, 16},
                                          {"top", 24, 16},
                                          {"topright", 32, 16},
                                          {"left", 16, 24},
                                          {"center", 24, 24},
                                          {"right", 32, 24},
                                          {"bottomleft", 16, 32},
                                          {"bottom", 24, 32},
                                          {"bottomright", 32, 32},
                                          {"unspecified", 16, 32}})
        for (const int slip : {-7, 7})
            EXPECT_EQ(
                shown(withObjects(fmt::format(R"(<object gid="11" x="{}" y="{}"/>)", x + slip, y + slip),
                                  fmt::format(R"(objectalignment="{}"><tile id="0" type="drawer"/>)", alignment))),
                drawer)
                << alignment;
    EXPECT_EQ(shown(withObjects(R"(<object gid="11" x="0" y="16" width="16" height="16"/>)",
                                R"(><tileoffset x="16" y="16"/><tile id="0" type="drawer"/>)")),
              drawer);
}

TEST(TiledImport, AnObjectHasItsTilesPropertiesUnderItsOwnAndIsFlippedWithIt) {
    const std::string tile = R"(><tile id="0" type="drawer"><properties><property name="chance" value="0.5"/>
        <property name="facing" value="E"/></properties></tile>)";
    EXPECT_THAT(shown(withObjects(R"(<object gid="11" x="0" y="32"/>)", tile)),
                HasSubstr(R"("facing":"E","chance":0.5)"));
    EXPECT_THAT(shown(withObjects(R"(<object gid="2147483659" x="0" y="32"><properties>
        <property name="chance" value="0.25"/></properties></object>)",
                                  tile)),
                HasSubstr(R"("facing":"W","chance":0.25)"));
    EXPECT_THAT(shown(withObjects("</objectgroup>" + layerOf("0,0,0,11,0,0") + "<objectgroup>", tile)),
                HasSubstr(R"("facing":"E","chance":0.5)"));
}

TEST(TiledImport, ATileObjectIsKnownByItsIdOrItsLayer) {
    const std::string map = withObjects(R"(<object gid="14" x="0" y="32"/>)");
    const std::string desk = R"(...|...{"kind":"desk","at":[0,0]})";
    EXPECT_EQ(shown(map), "...|...");
    EXPECT_EQ(shown(map, {{"props:3", "desk"}}), desk);
    EXPECT_EQ(shown(map, {}, {{"Things", "desk"}}), desk);
}

TEST(TiledImport, ObjectsThatAreStructuresPaintWhatIsUnderThem) {
    EXPECT_EQ(shown(withObjects(R"(<object type="wall" x="0" y="0" width="48" height="16"/>
                                   <object type="door" x="15" y="2" width="34" height="28"/>)")),
              "#DD|...");
    EXPECT_EQ(shown(withObjects(R"(<object type="door" x="0" y="28" width="32" height="4"/>)")), "...|DD.");
    EXPECT_EQ(shown(withObjects(R"(<object type="wall" x="0" y="0"><polygon points="0,0 48,0 0,34"/></object>)")),
              "##.|#..");
    EXPECT_EQ(shown(withObjects(R"(<object type="wall" x="8" y="8"><polyline points="0,0 32,0 32,16"/></object>)")),
              "###|..#");

    std::string corners;
    for (int i = 0; i < 300; ++i) corners += fmt::format("{},{} ", i % 48, i % 31);
    EXPECT_THAT(
        shown(withObjects(R"(<object type="wall" x="0" y="0"><polygon points=")" + corners + R"("/></object>)")),
        HasSubstr("has 300 corners, and may have 256"));
}

TEST(TiledImport, ARangeOfIdsHasAMeaningAndTheNarrowestCounts) {
    const std::string map = mapOf(layerOf("31,38,0,33,21,35"));
    EXPECT_EQ(shown(map, {{"30..37", "wall"}, {"set:32-32", "door"}, {"0..99", "floor"}}), kRoom);
}

TEST(TiledImport, ALayerHasAMeaningEvenIfHiddenAndTilesWithATypeKeepTheirs) {
    const auto layer = [](const char* attributes, const char* data) {
        return fmt::format(R"(<layer {} width="3" height="2"><data encoding="csv">{}</data></layer>)", attributes,
                           data);
    };
    const std::string map =
        mapOf(layer(R"(name="Floors")", "20,21,0,20,21,20") + R"(<group name="physics" visible="0">)" +
              layer(R"(name="solid")", "30,31,0,3,0,32") + "</group>" + layer(R"(name="Decor")", "0,2,0,0,50,0"));
    EXPECT_THAT(shown(map), HasSubstr(R"(--layer NAME=ignore: "Decor")"));
    EXPECT_EQ(shown(map, {}, {{"decor", "ignore"}}), "..|...");
    for (const char* name : {"solid", "physics"})
        EXPECT_EQ(shown(map, {}, {{"decor", "ignore"}, {name, "wall"}}), kRoom);
    EXPECT_EQ(shown(map, {{"29..31", "wall"}}, {{"decor", "ignore"}, {"solid", "own"}}), kRoom);
    EXPECT_THAT(shown(map), HasSubstr(R"(only if it has one: "solid")"));
    EXPECT_THAT(shown(map, {}, {{"solit", "wall"}}), HasSubstr("Did you mean \"solid\""));
    EXPECT_THAT(
        textOf(toTemplate(*parseTiledMap(map, {}), readProject(minimal()), {.tiles = {{"*", "wall"}}})->warnings),
        HasSubstr("--layer 'Floors=floor'"));
    EXPECT_THAT(shown(map, {}, {{"solid", "wal"}}), HasSubstr("Did you mean \"wall\""));
}

TEST(TiledImport, TheJsonOfTiledBeforeItsListsOfPropertiesIsRead) {
    EXPECT_EQ(shown(R"({"orientation": "orthogonal", "width": 3, "height": 2, "tilesets": [{"firstgid": 1,
        "tiles": {"0": {"type": "floor"}, "1": {"type": "wall"}}, "tileproperties": {"2": {"type": "door"}}}],
        "layers": [{"type": "tilelayer", "width": 3, "height": 2, "data": [2, 2, 0, 3, 1, 2]}]})"),
              kRoom);
}

TEST(TiledImport, AnObjectTemplateBringsATilesetThatTheMapLacks) {
    const TemporaryFolder folder;
    ASSERT_TRUE(writeFolder(
        folder / "parts",
        {{"props.tsx",
          R"(<tileset name="props" tilewidth="16" tileheight="16" objectalignment="topleft"><tile id="2" type="desk"/></tileset>)"},
         {"desk.tx",
          R"(<template><tileset firstgid="1" source="props.tsx"/><object gid="3" width="16" height="16"/></template>)"}}));
    EXPECT_EQ(shown(parseTiledMap(withObjects(R"(<object template="parts/desk.tx" x="16" y="16"/>)"), folder / "")),
              R"(...|...{"kind":"desk","at":[1,0]})");
}

TEST(TiledImport, AnEmptyFileIsCalledThat) {
    const TemporaryFolder folder;
    for (const char* name : {"a.tmj", "a.tmx", "a.csv"}) {
        ASSERT_TRUE(writeFile(folder / name, "\n"));
        EXPECT_THAT(shown(loadTileSource(folder / name)), HasProblem("empty_file"));
    }
}

TEST(TiledImport, TypesComeFromLinkedTilesetsAndAMissingOneIsToldOf) {
    const TemporaryFolder folder;
    const std::string map =
        R"({"orientation": "orthogonal", "width": 3, "height": 2, "tilesets": [{"firstgid": 11, "source": "набор/set.tsx"}],
                               "layers": [{"type": "tilelayer", "width": 3, "height": 2, "data": [12, 12, 0, 13, 11, 12]}]})";
    ASSERT_TRUE(writeFile(folder / "room.TMJ", map));
    EXPECT_THAT(textOf(loadTileSource(folder / "room.TMJ")->warnings), HasProblem("tileset_unread"));
    ASSERT_TRUE(writeFolder(folder / "набор", {{"set.tsx", kTileset}}));
    EXPECT_EQ(shown(loadTileSource(folder / "room.TMJ")), kRoom);
}

TEST(TiledImport, WhatIsDamagedOrTooLargeIsRefused) {
    const std::string bomb = toBase64(deflated(std::string(1 << 24, '\0'), 15));
    EXPECT_THAT(shown(mapOf(layerOf(bomb, R"(encoding="base64" compression="zlib")"))), HasSubstr("not the 6 tiles"));
    EXPECT_THAT(shown(mapOf(layerOf("1,2,x"))), HasProblem("damaged_file"));
    EXPECT_THAT(shown(mapOf(R"(<layer width="100000" height="100000"/>)")), HasSubstr("more than 4194304 cells"));
    EXPECT_THAT(
        shown(mapOf(layerOf(R"(<chunk width="1" height="1">1</chunk><chunk x="999" width="1" height="1">1</chunk>)"))),
        HasSubstr("a side may be 256"));
    EXPECT_THAT(shown(mapOf(joined(Strings(99, "<group>"), "") + joined(Strings(99, "</group>"), ""))),
                HasSubstr("nest"));
    EXPECT_THAT(shown("<map>\n<layer></map>"), HasProblem("bad_xml", "line 2"));
    EXPECT_THAT(shown(R"(<map orientation="hexagonal"/>)"), HasSubstr("square tiles"));
    EXPECT_THAT(shown(formatJson(minimal())), HasSubstr("not a Tiled map"));
}

TEST(CsvImport, AGridIsTheSameHoweverItIsSaved) {
    for (const char* text :
         {"#,#,\nD,.,#\n", "\xEF\xBB\xBF#;#;\r\nd;.;#\r\n;;\r\n\r\n", "sep=;\n\"wall\"; Wall ;-1\rdoor;FLOOR;wall",
          "#\t#\nD\t.\t#", "##\nD.#\n", ",,,\n,#,#,\n,D,.,#"})
        EXPECT_EQ(shown(parseCsvGrid(text)), kRoom) << text;
    EXPECT_EQ(shown(parseCsvGrid("1,1,-1\n2,0,1"), {{"0", "floor"}, {"1", "wall"}, {"2", "door"}}), kRoom);
    EXPECT_THAT(shown(parseCsvGrid(std::string("\xFF\xFE#\0", 4))), HasSubstr("UTF-8"));
    EXPECT_THAT(shown(parseCsvGrid(std::string(5000, ','))), HasSubstr("more than 1024"));
}

TEST(CsvImport, TilesThatTiledFlippedKeepTheirIds) {
    EXPECT_EQ(shown(parseCsvGrid("1.0,-2147483647,-1\n1073741826,-1610612736,1"),
                    {{"0", "floor"}, {"1", "wall"}, {"2", "door"}}),
              kRoom);
}

TEST(CsvImport, AMeaningHoldsForEitherLetterCaseUnlessTheGridHasBoth) {
    EXPECT_EQ(shown(parseCsvGrid("W,W\nD,F,W"), {{"w", "wall"}, {"f", "floor"}}), kRoom);
    EXPECT_EQ(shown(parseCsvGrid("##\nDd#"), {{"d", "drawer"}}), kRoom + R"({"kind":"drawer","at":[1,0]})");
    EXPECT_EQ(shown(parseCsvGrid("Xx\nD.X"), {{"x", "wall"}}), kRoom);
    EXPECT_THAT(
        textOf(toTemplate(*parseCsvGrid("wW\nD.w"), readProject(minimal()), {.tiles = {{"w", "wall"}}})->warnings),
        HasSubstr(R"(both "w" and "W")"));
}

TEST(CsvImport, WallsWithNoFloorAtAllGetSome) {
    EXPECT_EQ(shown(parseCsvGrid("#DD#\n#  #\n####")), "#DD#|#..#|####");
    EXPECT_EQ(shown(parseCsvGrid("#DD##\n#.# #\n#####")), "#DD##|#.# #|#####");
}

TEST(CsvImport, ADoorInAnyRowOfAThickWallIsCarriedThrough) {
    for (const char* rows : {"######\n##DD##\n", "##DD##\n######\n", "##DD##\n##DD##\n"})
        EXPECT_EQ(shown(parseCsvGrid(rows + std::string("#....#\n######"))), "##DD##|##..##|#....#|######") << rows;
    EXPECT_EQ(shown(parseCsvGrid("#####\n#.D.#\n#####")), "#####|#.D.#|#####");
}

TEST(TiledExport, EveryPaintedTemplateComesBackAsItWas) {
    const TemporaryFolder folder;
    for (const Json& document : {office(), sample("heist"), sample("realm")}) {
        const Project project = readProject(document);
        for (const RoomTemplate& room : project.templates) {
            if (room.drawing.tiles.bounds().empty()) continue;
            ASSERT_TRUE(writeFiles(templateToTiled(document, room.name, folder / "a.tmj").value()));
            Json copy = document;
            storeTemplate(copy, "copy", toTemplate(loadTileSource(folder / "a.tmj").value(), project, {}).value());
            const RoomTemplate back = *readProject(copy).findTemplate("copy");
            EXPECT_TRUE(back.drawing == room.drawing) << room.name;
            EXPECT_TRUE(
                std::tie(back.type, back.kind, back.weight, back.height, back.theme, back.turns, back.sky, back.most) ==
                std::tie(room.type, room.kind, room.weight, room.height, room.theme, room.turns, room.sky, room.most))
                << room.name;
        }
    }
}

TEST(TiledExport, NorthIsUpAndTheTilesetIsBesideTheMap) {
    const Level level = handBuiltLevel();
    const OutputFiles files = toTiled(level, "out/a \"b\".tmj");
    const Json map = Json::parse(files[0].bytes);
    EXPECT_EQ(files[1].path, "out/a \"b\".tiles.png");
    EXPECT_EQ(map["tilesets"][0]["image"], "a \"b\".tiles.png");
    EXPECT_EQ(parsePng(files[1].bytes)->size().width, map["tilesets"][0]["imagewidth"]);

    const TileSource source = parseTiledMap(files[0].bytes, {}).value();
    const Rect bounds = level.bounds();
    const auto tileOf = [&](Point cell) { return Point{bounds.x + cell.x, bounds.endY() - 1 - cell.y}; };
    const TileMap tiles(level, 0);
    for (const SourceCell& cell : source.layers.front().cells)
        EXPECT_EQ(source.tiles.at(cell.number).type,
                  tiles.corridorAt(tileOf(cell.at)) ? "corridor" : nameOf(tiles[tileOf(cell.at)].structure));
    for (const Marker& marker : level.storeys[0].markers) {
        const auto object =
            std::ranges::find(std::ranges::find(source.layers, "markers", &SourceLayer::name)->objects, marker.id,
                              [](const SourceObject& one) { return one.properties.value("id", ""); });
        EXPECT_EQ(tileOf(object->at), marker.at.tile);
        EXPECT_EQ(turnedRight(Dir::East, object->quarterTurns), marker.facing);
    }
}

}  // namespace

}  // namespace oddfloor::test
