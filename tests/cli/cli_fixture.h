#pragma once

#include <sstream>

#include "app/cli/cli.h"
#include "core/base/files.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {

class Cli : public testing::Test {
protected:
    void SetUp() override { writeProject(formatJson(minimal())); }

    void writeProject(const std::string& text) { ASSERT_TRUE(writeFile(project, text)); }
    std::string file(std::string_view name) const { return toUtf8(folder / name); }

    int run(const Strings& arguments) {
        std::ostringstream results;
        std::ostringstream problems;
        const int status = cli::run(arguments, {results, problems});
        out = results.str();
        err = problems.str();
        return status;
    }

    /// Expects the command to fail with `status`, say `reason`, and leave every file as it was.
    void expectRefusal(Strings options, int status, const std::string& reason) {
        ASSERT_TRUE(writeFile(folder / "old.glb", ""));
        const std::string before = textOf(pathFromUtf8(project));
        options.insert(options.begin(), {"generate", project, "--out", file("old.glb"), "--out", file("new.svg")});
        EXPECT_EQ(run(options), status) << reason;
        EXPECT_THAT(err, HasSubstr(reason));
        EXPECT_EQ(out, "");
        EXPECT_EQ(textOf(folder / "old.glb"), "");
        EXPECT_EQ(textOf(pathFromUtf8(project)), before);
        EXPECT_THAT(folder.names(), ElementsAre("old.glb", "project.oddfloor"));
    }

    TemporaryFolder folder;
    std::string project = file("project.oddfloor");
    std::string out;
    std::string err;
};

}  // namespace oddfloor::test
