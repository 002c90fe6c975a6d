#include "core/base/files.h"

#include <QLineEdit>

#include "tests/gui/editor_fixture.h"

namespace oddfloor::test {
namespace {

class ProjectFiles : public Editor {
protected:
    void SetUp() override {
        Editor::SetUp();
        openText(file, typed);
    }

    int savedSeed() const { return Json::parse(textOf(file))["levels"]["floor_13"]["seed"]; }

    const std::filesystem::path file = folder / "étage.oddfloor";
    const std::string typed = "\xEF\xBB\xBF" + minimal().dump(1, '\t') + "\r\n";
};

TEST_F(ProjectFiles, AnUnchangedProjectIsSavedByteForByte) {
    press(".");
    press("Ctrl+Z");
    press("Ctrl+S");
    EXPECT_EQ(textOf(file), typed);
}

TEST_F(ProjectFiles, UnsavedWorkIsAskedAbout) {
    press(".");
    for (const char* keys : {"Ctrl+N", "Ctrl+O", "Ctrl+Q"}) {
        answerWithButton("Cancel");
        press(keys);
        EXPECT_TRUE(window.isVisible());
        EXPECT_EQ(level().seed, 2);
    }
    answerWithButton("Save");
    press("Ctrl+Q");
    EXPECT_FALSE(window.isVisible());
    EXPECT_EQ(savedSeed(), 2);
}

TEST_F(ProjectFiles, ANumberStillBeingTypedIsSaved) {
    auto* text = widget("seed").findChild<QLineEdit*>();
    QTest::mouseClick(text, Qt::LeftButton);
    press("Ctrl+A");
    QTest::keyClicks(text, "55");
    press("Ctrl+S");
    EXPECT_EQ(savedSeed(), 55);
}

TEST_F(ProjectFiles, AFailedSaveKeepsTheWindowAndTheWork) {
    press(".");
    std::filesystem::permissions(file, std::filesystem::perms::owner_read);
    answerWithButton("Save");
    answerWithButton("OK");
    press("Ctrl+Q");
    EXPECT_THAT(lastMessage, HasSubstr("read-only"));
    EXPECT_TRUE(window.isVisible() && window.isWindowModified());
    EXPECT_EQ(textOf(file), typed);
}

TEST_F(ProjectFiles, SomeoneElsesChangeIsNotOverwrittenUnasked) {
    press(".");
    ASSERT_TRUE(writeFile(file, formatJson(minimal({"seed=9"}))));
    answerWithButton("Cancel");
    press("Ctrl+S");
    EXPECT_EQ(savedSeed(), 9);
    answerWithButton("Overwrite");
    press("Ctrl+S");
    EXPECT_EQ(savedSeed(), 2);
}

TEST_F(ProjectFiles, ABrokenFileIsExplainedAndTheOpenProjectStays) {
    ASSERT_TRUE(writeFile(folder / "broken.oddfloor", "{\n  \"format\": 1,\n}"));
    answerWithFile(folder / "broken.oddfloor");
    answerWithButton("OK");
    press("Ctrl+O");
    EXPECT_THAT(lastMessage, AllOf(HasSubstr("line 2"), HasSubstr("Remove the comma")));
    EXPECT_EQ(window.document().path(), file);
}

}  // namespace
}  // namespace oddfloor::test
