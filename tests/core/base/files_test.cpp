#include "core/base/files.h"

#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, OneThatCannotBeWrittenLeavesAllAsTheyWere) {
    const TemporaryFolder folder;
    ASSERT_TRUE(writeFile(folder / "old", "before"));
    const Result<void> written =
        writeFiles(std::array{OutputFile{folder / "old", "after"}, OutputFile{folder / "no/such", ""}});
    ASSERT_FALSE(written);
    EXPECT_THAT(textOf(written.error()), HasSubstr("no/such"));
    EXPECT_EQ(textOf(folder / "old"), "before");
    EXPECT_THAT(folder.names(), ElementsAre("old"));
}

TEST(Files, LinksAreFollowedAndPermissionsKept) {
    const TemporaryFolder folder;
    const fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    ASSERT_TRUE(writeFile(folder / "этаж", "before"));
    fs::permissions(folder / "этаж", ownerOnly);
    fs::create_symlink(folder / "этаж", folder / "link");
    ASSERT_TRUE(writeFile(folder / "link", "after"));
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(textOf(folder / "этаж"), "after");
    EXPECT_EQ(fs::status(folder / "этаж").permissions(), ownerOnly);
}

TEST(Files, ReadOnlyFilesAndFoldersAreNotReplaced) {
    const TemporaryFolder folder;
    ASSERT_TRUE(writeFile(folder / "locked", "before"));
    fs::permissions(folder / "locked", fs::perms::owner_read);
    fs::create_directory(folder / "folder");
    EXPECT_THAT(textOf(writeFile(folder / "locked", "after").error()), HasSubstr("read-only"));
    EXPECT_THAT(textOf(writeFile(folder / "folder", "after").error()), HasSubstr("not a plain file"));
    EXPECT_EQ(textOf(folder / "locked"), "before");
}

TEST(Files, OneOverTheLimitIsNotRead) {
    const TemporaryFolder folder;
    ASSERT_TRUE(writeFile(folder / "huge", ""));
    fs::resize_file(folder / "huge", kLargestFileBytes + 1);
    EXPECT_THAT(textOf(readFile(folder / "huge").error()), HasSubstr("larger than 64 MB"));
}

}  // namespace
}  // namespace oddfloor::test
