#include "core/project/project_file.h"

#include <csignal>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

#include "core/base/files.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/edit/entries.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(Saving, TwoHundredKillsLeaveOneWholeFileOrTheOther) {
    const TemporaryFolder folder;
    const std::array texts{formatJson(office()), formatJson(sample("heist"))};
    ASSERT_TRUE(writeFile(folder / "a.oddfloor", texts[0]));
    Random random(StreamKey(1));
    std::set<std::string> left;
    for (int kill = 0; kill < 200; ++kill) {
        const pid_t saver = fork();
        ASSERT_GE(saver, 0);
        if (saver == 0)
            for (size_t turn = kill;; ++turn) writeFile(folder / "a.oddfloor", texts.at(turn % 2));
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(8000)));
        ::kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        ASSERT_EQ(std::ranges::count(texts, textOf(folder / "a.oddfloor")), 1) << kill;
        left.insert(textOf(folder / "a.oddfloor"));
    }
    EXPECT_EQ(left.size(), 2) << "no save was ever finished";
}

TEST(Saving, AFullDiskLeavesTheOldFileAndNothingElse) {
    const TemporaryFolder folder;
    ASSERT_TRUE(writeFile(folder / "a.oddfloor", "old"));
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{1000, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const Result<void> saved = saveProject(folder / "a.oddfloor", formatJson(office()));
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(textOf(saved.error()), HasSubstr("free space"));
    EXPECT_EQ(textOf(folder / "a.oddfloor"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a.oddfloor"));
}

TEST(Saving, KeepsTheLineEndsOfTheFile) {
    EXPECT_EQ(formatProject(Json::parse(R"({"a": "\n"})"), "{\r\n}"), "{\r\n  \"a\": \"\\n\"\r\n}\r\n");
}

std::string mergedByGit(const Json& base, const Json& ours, const Json& theirs) {
    const TemporaryFolder folder;
    EXPECT_TRUE(writeFolder(folder / "",
                            {{"base", formatJson(base)}, {"ours", formatJson(ours)}, {"theirs", formatJson(theirs)}}));
    EXPECT_EQ(std::system(fmt::format("git -C '{}' merge-file ours base theirs", toUtf8(folder / "")).c_str()), 0);
    return textOf(folder / "ours");
}

TEST(Merging, EditsToAnyTwoNeighboursMergeCleanlyInGit) {
    Json base = minimal();
    for (const char* name : {"b", "c", "d"}) base["templates"][name] = {{"recipe", "ballroom"}};
    const Strings names = keysAt(base, {"templates"});
    const auto edited = [](Json document, const std::string& name) {
        document["templates"][name]["kind"] = "changed";
        document["templates"][name]["weight"] = 7;
        return document;
    };
    for (size_t i = 0; i + 1 < names.size(); ++i)
        EXPECT_EQ(mergedByGit(base, edited(base, names[i]), edited(base, names[i + 1])),
                  formatJson(edited(edited(base, names[i]), names[i + 1])));
}

TEST(Merging, TemplatesAddedAfterDifferentOnesMergeCleanlyInGit) {
    const auto added = [](Json document, const std::string& name, const std::string& after) {
        document["templates"][name] = document["templates"]["nook"];
        placeAfter(document["templates"], name, after);
        return document;
    };
    const Strings names = keysAt(minimal(), {"templates"});
    for (size_t i = 0; i + 1 < names.size(); ++i) {
        const Json ours = added(minimal(), "ours", names[i]);
        EXPECT_EQ(mergedByGit(minimal(), ours, added(minimal(), "theirs", names[i + 1])),
                  formatJson(added(ours, "theirs", names[i + 1])));
    }
}

TEST(Loading, AnotherLetterCaseInAnyNameGivesTheSameLevel) {
    Json typed = levelAlone(office(), "flow");
    const auto shout = [](Json& value) {
        std::string text = value;
        text[0] = static_cast<char>(std::toupper(text[0]));
        value = text;
    };
    for (Json& link : typed["levels"]["flow"]["graph"]["links"])
        for (Json& name : link) shout(name);
    for (Json& node : typed["levels"]["flow"]["graph"]["nodes"])
        for (const char* key : {"kind", "template"})
            if (node.contains(key)) shout(node[key]);
    EXPECT_EQ(parseProject(typed.dump()).value(), levelAlone(office(), "flow"));

    typed = minimal({R"(rooms.office.require=["NOOK"])"});
    shout(typed["templates"]["nook"]["kind"]);
    shout(typed["templates"]["lift"]["kind"]);
    EXPECT_EQ(parseProject(typed.dump()).value(), minimal({R"(rooms.office.require=["nook"])"}));
}

TEST(Loading, WhatWouldTakeTooMuchMemoryIsRefused) {
    EXPECT_THAT(
        textOf(parseProject(
                   '[' + joined(Strings(100'001, "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"), ",") +
                   ']')
                   .error()),
        HasSubstr("more than 3000000 values"));
    const std::string rows = "[\"" + std::string(1024, 'S') + "\"," + joined(Strings(1023, "\"\""), ",") + ']';
    EXPECT_THAT(textOf(parseProject('[' + joined(Strings(40, rows), ",") + ']').error()), HasSubstr("painted"));

    Json noisy = minimal();
    for (int i = 0; i < 3000; ++i) noisy["templates"]["nook"]["objects"].push_back({{"x", i}});
    const Problems problems = readProject(noisy).problems;
    EXPECT_LT(problems.size(), 1100);
    EXPECT_THAT(textOf(problems), HasProblem("too_many_problems"));
}

TEST(Loading, WhatIsLeftOfAMergeIsPointedAt) {
    for (const char* marker : {"<<<<<<< ours", "=======", ">>>>>>> theirs"})
        EXPECT_THAT(textOf(parseProject(fmt::format("{{\r\n\"a\": [1,\r\n{}\r\n2]}}", marker)).error()),
                    HasProblem("merge_conflict", "line 3, column 1"));
}

TEST(Generating, OneLevelLeavesNothingBehindForTheNext) {
    const std::string first = hashOf(levelOf(office(), 3));
    for (const Json& other : methodSamples()) levelOf(other, 3);
    EXPECT_EQ(hashOf(levelOf(office(), 3)), first);
}

}  // namespace

}  // namespace oddfloor::test
