#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QTest>
#include <QTreeWidget>
#include <oddfloor.h>
#include <sstream>

#include "app/cli/cli.h"
#include "core/base/files.h"
#include "core/edit/entries.h"
#include "core/edit/library.h"
#include "core/project/project_file.h"
#include "tests/gui/editor_fixture.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/number_box.h"
#include "widgets/library/library_window.h"

namespace oddfloor::test {
namespace {

using Exchange = Editor;

void pressEnter(QDialog& dialog) {
    QTest::keyClick(&dialog, Qt::Key_Return);
}

TEST_F(Exchange, TheEditorTheCommandLineAndTheLibraryGiveOneLevel) {
    press(".");
    answerWithFile(folder / "editor.json");
    press("Ctrl+Shift+E");
    const std::string manifest = textOf(folder / "editor.json");
    EXPECT_EQ(Json::parse(manifest)["hash"], window.preview().shown()->hash);
    EXPECT_TRUE(widget<QLabel>("summary").text().endsWith(qs(window.preview().shown()->hash)));

    answerWithFile(folder / "a.oddfloor");
    press("Ctrl+S");
    std::ostringstream out;
    EXPECT_EQ(cli::run({"generate", toUtf8(folder / "a.oddfloor"), "--out", toUtf8(folder / "cli.json")}, {out, out}),
              0);
    EXPECT_TRUE(textOf(folder / "cli.json") == manifest);

    const std::string text = textOf(folder / "a.oddfloor");
    oddfloor_project* project = oddfloor_load(text.data(), text.size(), nullptr);
    oddfloor_level* generated = oddfloor_generate(project, nullptr, level().seed, nullptr);
    EXPECT_EQ(oddfloor_hash(generated), window.preview().shown()->hash);
    oddfloor_free_level(generated);
    oddfloor_free_project(project);
}

TEST_F(Exchange, ARangeIsExportedAndCtrlERepeatsIt) {
    answer([this](QDialog& dialog) {
        widget<QLineEdit>("fileNameEdit", &dialog).setText(qs(toUtf8(folder / "plan.glb")));
        QTest::keyClicks(&widget("format", &dialog), "Floor");
        QTest::mouseClick(&widget("seeds_2", &dialog), Qt::LeftButton, {}, {8, 8});
        widget<NumberBox>("last_seed", &dialog).setValue(3);
        EXPECT_EQ(widget<QLabel>("note", &dialog).text(), "Writes 3 levels, from plan_1.svg to plan_3.svg.");
        pressEnter(dialog);
    });
    press("Ctrl+E");
    EXPECT_THAT(folder.names(), ElementsAre("plan_1.svg", "plan_2.svg", "plan_3.svg"));
    std::filesystem::remove(folder / "plan_2.svg");
    press("Ctrl+E");
    EXPECT_EQ(folder.names().size(), 3);
}

TEST_F(Exchange, CtrlEFollowsARenamedLevelAndKit) {
    Document& document = window.document();
    document.edit("add kit", [](Json& json) { setAt(json, kitPath("art"), Json::object()); });
    answerWithFile(folder / "a.json");
    press("Ctrl+E");
    document.edit("rename", [](Json& json) { renameEntry(json, Section::Levels, "showcase", "floor"); });
    document.edit("rename", [](Json& json) { renameInLibrary(json, Referent::Kit, "art", "final"); });
    press("Ctrl+E");
    EXPECT_THAT(textOf(folder / "a.json"), AllOf(HasSubstr("\"final\""), Not(HasSubstr("showcase"))));
    press("Ctrl+Z");
    press("Ctrl+E");
    EXPECT_EQ(Json::parse(textOf(folder / "a.json"))["kit"], "art");
}

TEST_F(Exchange, CtrlEAsksBeforeItReplacesAnExportThatWasChanged) {
    const std::filesystem::path file = folder / "a.svg";
    answerWithFile(file);
    press("Ctrl+E");
    ASSERT_TRUE(writeFile(file, "by hand"));
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::seconds(5));
    answerWithButton("No");
    press("Ctrl+E");
    EXPECT_EQ(textOf(file), "by hand");
    answerWithButton("Yes");
    press("Ctrl+E");
    press("Ctrl+E");
    EXPECT_THAT(textOf(file), HasSubstr("<svg"));
}

TEST_F(Exchange, AFileThatIsThereIsAskedAbout) {
    ASSERT_TRUE(writeFile(folder / "a.glb", "old"));
    answer([this](QDialog& dialog) {
        widget<QLineEdit>("fileNameEdit", &dialog).setText(qs(toUtf8(folder / "a.glb")));

        QMetaObject::invokeMethod(
            &dialog, [&dialog] { pressEnter(dialog); }, Qt::QueuedConnection);
    });
    answerWithButton("No");
    answer([](QDialog& dialog) { dialog.reject(); });
    press("Ctrl+Shift+E");
    EXPECT_EQ(textOf(folder / "a.glb"), "old");
}

TEST_F(Exchange, SoIsAFileThatWouldGoBesideTheExport) {
    ASSERT_TRUE(writeFile(folder / "a.tiles.png", "mine"));
    for (const char* button : {"No", "Yes"}) {
        answer([this](QDialog& dialog) {
            widget<QLineEdit>("fileNameEdit", &dialog).setText(qs(toUtf8(folder / "a.tmj")));
            QMetaObject::invokeMethod(
                &dialog, [&dialog] { pressEnter(dialog); }, Qt::QueuedConnection);
        });
        answerWithButton(button);
        const bool refuses = button == std::string("No");
        if (refuses) answer([](QDialog& dialog) { dialog.reject(); });
        press("Ctrl+Shift+E");
        EXPECT_THAT(lastMessage, HasSubstr("a.tiles.png"));
        EXPECT_EQ(textOf(folder / "a.tiles.png") == "mine", refuses);
    }
}

TEST_F(Exchange, AHiddenLayerAndARangeOfIdsAreGivenMeanings) {
    ASSERT_TRUE(
        writeFile(folder / "cell.tmx", R"(<map orientation="orthogonal" width="4" height="3"><tileset firstgid="1"/>
        <layer name="art" width="4" height="3"><data encoding="csv">11,12,41,11,12,13,14,11,12,13,14,11</data></layer>
        <layer name="solid" width="4" height="3" visible="0"><data encoding="csv">7,7,0,7,7,0,0,8,8,8,8,8</data></layer></map>)"));
    answerWithFile(folder / "cell.tmx");
    answer([this](QDialog& dialog) {
        auto& layers = widget<QTreeWidget>("layers", &dialog);
        QTest::mouseClick(layers.viewport(), Qt::LeftButton, {},
                          layers.visualItemRect(layers.topLevelItem(0)).center());
        QTest::mouseClick(&widget("as_wall", &dialog), Qt::LeftButton);
        QTest::keyClicks(&widget("tile_range", &dialog), "10..13");
        QTest::mouseClick(&widget("as_floor", &dialog), Qt::LeftButton);
        EXPECT_THAT(widget<QLabel>("note", &dialog).text().toStdString(), HasSubstr("1 to go"));
        QTest::mouseClick(&widget("as_door", &dialog), Qt::LeftButton);
        pressEnter(dialog);
    });
    press("Ctrl+I");
    EXPECT_EQ(at("templates.cell.tiles"), R"(["##D#","#..#","####"])");
}

TEST_F(Exchange, AMisspeltAssetIsAProblemWithAFixAndIsNotMapped) {
    ASSERT_TRUE(writeFolder(folder / "game", {{"project.godot", ""}, {"wall.tscn", ""}}));
    openText(folder / "a.oddfloor",
             formatJson(minimalWith("kits.art.pieces", R"([{"kind": "wall", "asset": "res://wal.tscn"}])")));
    auto& list = widget<QListWidget>("problems");
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return list.item(0)->text().contains("res://wal.tscn"); }, kPatienceMilliseconds));
    press("Ctrl+Shift+K");
    const auto assetOfWall = [&] {
        return widget<QTreeWidget>("kit_tree").findItems("wall", Qt::MatchRecursive).at(0)->text(3).toStdString();
    };
    EXPECT_THAT(assetOfWall(), HasSubstr("unmapped"));
    click("fix");
    EXPECT_EQ(assetOfWall(), "res://wall.tscn");
}

TEST_F(Exchange, TilesWithoutATypeAreAskedAbout) {
    ASSERT_TRUE(writeFile(folder / "cell.csv", "7,7,D,7\n7,5,5,7\n7,7,7,7\n"));
    answerWithFile(folder / "cell.csv");
    answer([this](QDialog& dialog) {
        EXPECT_THAT(widget<QLabel>("note", &dialog).text().toStdString(), HasSubstr("2 to go"));
        for (const char* button : {"as_wall", "as_floor"}) QTest::mouseClick(&widget(button, &dialog), Qt::LeftButton);
        pressEnter(dialog);
    });
    press("Ctrl+I");
    EXPECT_EQ(at("templates.cell"), R"({"kind":"cell","tiles":["##D#","#..#","####"]})");
    EXPECT_EQ(window.workspace().roomTemplate()->name, "cell");
    press("Ctrl+Z");
    EXPECT_EQ(at("templates.cell"), "nothing");
}

TEST_F(Exchange, AKitIsMadeFromAFolderAndShowsWhatIsLeft) {
    ASSERT_TRUE(writeFolder(folder / "game", {{"project.godot", ""}, {"wall.tscn", ""}}));
    press("Ctrl+Shift+K");
    click("add_kits");
    auto& tree = widget<QTreeWidget>("kit_tree");
    const auto assetOf = [&](const char* part) {
        return tree.findItems(part, Qt::MatchRecursive).at(0)->text(3).toStdString();
    };
    EXPECT_EQ(assetOf("wall"), "greybox");
    answerWithFile(folder / "game");
    click("open_folder");
    EXPECT_EQ(assetOf("wall"), "res://wall.tscn");
    EXPECT_EQ(assetOf("wall_h80"), "wall, scaled to fit");

    click("add_kit_row");
    auto* asset = widget("asset").findChild<QLineEdit*>();
    QTest::keyClicks(asset, "res://floor.tscn");
    QTest::keyClick(asset, Qt::Key_Return);
    widget("scale").findChildren<NumberBox*>().at(2)->setValue(0.25);
    settle();
    EXPECT_EQ(at("kits.kit.pieces.1"), R"({"kind":"floor","asset":"res://floor.tscn","scale":[1,1,0.25]})");
    click("only_unmapped");
    EXPECT_TRUE(tree.findItems("wall", Qt::MatchRecursive).at(0)->isHidden());
    EXPECT_FALSE(tree.findItems("ceiling", Qt::MatchRecursive).at(0)->isHidden());
}

TEST_F(Exchange, CtrlEEndsWhenItsQuestionAboutAForeignFileIsDeclined) {
    const std::filesystem::path file = folder / "a.svg";
    answerWithFile(file);
    press("Ctrl+E");
    const auto exported = std::filesystem::last_write_time(file);
    ASSERT_TRUE(writeFile(file, "by hand"));
    std::filesystem::last_write_time(file, exported);

    answerWithButton("No");
    press("Ctrl+E");
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_EQ(textOf(file), "by hand");
}

}  // namespace

}  // namespace oddfloor::test
