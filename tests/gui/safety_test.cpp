#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QTest>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/project_file.h"
#include "tests/gui/editor_fixture.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor::test {
namespace {

class Safety : public Editor {
protected:
    void SetUp() override {
        Editor::SetUp();
        openText(file, formatJson(minimal()));
    }
    void TearDown() override {
        for (const QFileInfo& left : QDir(Recovery::folder()).entryInfoList({"crashed.*"}))
            QFile::remove(left.filePath());
    }

    static QStringList copies() { return QDir(Recovery::folder()).entryList({"*.oddfloor"}); }

    /// Leaves the files as a kill would, by copying them to where no editor holds their lock.
    static void crash() {
        ASSERT_TRUE(QTest::qWaitFor([] { return copies().size() == 1; }, kPatienceMilliseconds));
        const QDir copiesFolder(Recovery::folder());
        const QString stem = copiesFolder.filePath(QFileInfo(copies().front()).baseName());
        for (const char* extension : {".oddfloor", ".origin"})
            ASSERT_TRUE(QFile::rename(stem + extension, copiesFolder.filePath("crashed") + extension));
    }

    void restart(const char* button) {
        window.document().openSample("starter");
        answerWithButton(button);
        window.recovery().offerCopies(&window);
        settle();
    }

    void changeOnDisk(const std::string& text, const std::function<bool()>& noticed) {
        ASSERT_TRUE(writeFile(file, text));
        ASSERT_TRUE(QTest::qWaitFor(noticed, kPatienceMilliseconds));
        settle();
    }
    bool asks() const { return window.findChild<QWidget*>("disk_watch")->isVisible(); }

    const std::filesystem::path file = folder / "проект.oddfloor";
};

TEST_F(Safety, AStrokeThatIsStillBeingPaintedIsRecoveredAndTheFileIsUntouched) {
    openEntry("nook");
    chooseInk("Pillar");
    pressOn({2, 2});
    const Json painted = window.document().json();
    crash();
    release();
    restart("Later");
    EXPECT_TRUE(copies().contains("crashed.oddfloor"));
    restart("Recover");
    EXPECT_THAT(lastMessage, HasSubstr("проект.oddfloor"));
    EXPECT_TRUE(window.document().json() == painted && painted != minimal());
    EXPECT_TRUE(window.workspace().section() == Section::Templates &&
                window.workspace().roomTemplate()->name == "nook");
    EXPECT_TRUE(window.isWindowModified() && window.document().path() == file);
    EXPECT_EQ(textOf(file), formatJson(minimal()));
    press("Ctrl+S");
    EXPECT_TRUE(QTest::qWaitFor([] { return copies().empty(); }, kPatienceMilliseconds));
}

TEST_F(Safety, RecoveredWorkIsUntitledIfItsFileHasMovedOnOrItHadNone) {
    press(".");
    crash();
    window.document().openSample("starter");
    ASSERT_TRUE(writeFile(file, formatJson(minimal({"seed=9"}))));
    restart("Recover");
    EXPECT_TRUE(window.isWindowModified() && window.document().path().empty());
    EXPECT_EQ(level().seed, 2);

    crash();
    restart("Recover");
    EXPECT_THAT(lastMessage, HasSubstr("an untitled project"));
    EXPECT_TRUE(window.isWindowModified() && level().seed == 2);
    crash();
    restart("Discard");
    EXPECT_TRUE(QTest::qWaitFor([] { return copies().empty(); }, kPatienceMilliseconds));
}

TEST_F(Safety, TheCopyOfAnEditorThatIsRunningIsNotOffered) {
    press(".");
    ASSERT_TRUE(QTest::qWaitFor([] { return copies().size() == 1; }, kPatienceMilliseconds));
    window.recovery().offerCopies(&window);
    EXPECT_EQ(copies().size(), 1);
}

TEST_F(Safety, AChangeOnDiskIsLoadedUnlessThereAreEdits) {
    openEntry("nook");
    changeOnDisk(formatJson(minimal({"seed=5"})), [&] { return at("levels.floor_13.seed") == "5"; });
    EXPECT_TRUE(!window.isWindowModified() && !asks() && window.workspace().section() == Section::Templates);

    press(".");
    changeOnDisk(formatJson(minimal({"seed=9"})), [&] { return asks(); });
    EXPECT_EQ(level().seed, 6);
    click("update_from_disk");
    EXPECT_TRUE(level().seed == 9 && !window.isWindowModified() && !asks());
    press("Ctrl+Z");
    EXPECT_TRUE(level().seed == 6 && window.isWindowModified());
    answerWithButton("Cancel");
    press("Ctrl+S");
    EXPECT_THAT(lastMessage, HasSubstr("undone a change that came from the file"));
    EXPECT_EQ(textOf(file), formatJson(minimal({"seed=9"})));
    press("Ctrl+Y");
    press(".");
    press("Ctrl+S");
    EXPECT_EQ(textOf(file), formatJson(minimal({"seed=10"})));
}

TEST_F(Safety, UnsavedEditsAreMergedWithOtherChangesOnDisk) {
    press(".");
    changeOnDisk(formatJson(minimalWith("templates.nook.weight", "3")), [&] { return asks(); });
    click("merge_with_disk");
    EXPECT_TRUE(window.isWindowModified() && !asks());
    press("Ctrl+S");
    EXPECT_EQ(textOf(file), formatJson(withRules(minimalWith("templates.nook.weight", "3"), {"seed=2"})));
}

TEST_F(Safety, AConflictOrANewerVersionOnDiskIsExplainedAndLeftAlone) {
    Json newer = minimal();
    newer["version"] = 2;
    for (const auto& [text, reason] :
         {std::pair{std::string("{\n<<<<<<< HEAD\n}"), "merge conflict"}, {formatJson(newer), "newer Oddfloor"}}) {
        changeOnDisk(text, [&] { return asks(); });
        EXPECT_THAT(widget("disk_watch").findChild<QLabel*>()->text().toStdString(), HasSubstr(reason));
        click("ignore_disk");
        answerWithButton("Cancel");
        press("Ctrl+S");
        EXPECT_EQ(textOf(file), text);
        EXPECT_EQ(window.document().json(), minimal());
    }
}

TEST_F(Safety, AProjectWhoseFileHasGoneIsNotClosedUnasked) {
    std::filesystem::remove(file);
    ASSERT_TRUE(QTest::qWaitFor([&] { return asks(); }, kPatienceMilliseconds));
    answerWithButton("Save");
    EXPECT_TRUE(window.close());
    EXPECT_THAT(lastMessage, HasSubstr("no longer on disk"));
    EXPECT_EQ(textOf(file), formatJson(minimal()));
}

TEST_F(Safety, ProblemsHasWhatOnlyGeneratingOtherLevelsAndCampaignsFinds) {
    const auto listsOnly = [&](const QString& text) {
        const auto& list = widget<QListWidget>("problems");
        return QTest::qWaitFor([&] { return list.count() == 1 && list.item(0)->text().contains(text); },
                               kPatienceMilliseconds);
    };
    window.document().edit("add", [](Json& document) {
        document["modifiers"]["odd"] = Json::parse(R"({"set": {"anomalies.portals": 1, "anomalies.painter": "none"}})");
        document["campaigns"]["story"] = Json::parse(R"({"stages": [{"level": "floor_13", "modifiers": ["odd"]}]})");
    });
    EXPECT_TRUE(listsOnly("In level 1 of campaign story"));
    window.document().edit("move", [](Json& document) {
        document["levels"]["other"] = document["levels"]["floor_13"];
        document["levels"]["other"]["modifiers"] = {"odd"};
    });
    EXPECT_TRUE(listsOnly("levels.other"));
    EXPECT_EQ(problems(), "");
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_TRUE(listsOnly("No problems."));
}

TEST_F(Safety, AProjectWithErrorsOpensSavesAndIsMendedWithItsFixes) {
    Json broken = minimal();
    broken["templates"]["nook"]["tiles"][4] = " ......D";
    broken["templates"]["lift"]["zzz"] = 1;
    broken["levels"]["floor_13"]["method"] = "matirx";
    changeOnDisk(formatJson(broken), [&] { return window.document().json() == broken; });
    press(".");
    press("Ctrl+S");
    broken["levels"]["floor_13"]["seed"] = 2;
    EXPECT_EQ(textOf(file), formatJson(broken));
    for (int fix = 0; fix < 3; ++fix) click("fix");
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(window.document().json(), minimal({"seed=2"}));
}

}  // namespace

}  // namespace oddfloor::test
