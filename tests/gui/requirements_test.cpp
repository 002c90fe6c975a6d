#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>

#include "tests/gui/editor_fixture.h"

namespace oddfloor::test {
namespace {

class Guarantees : public Editor {
protected:
    void sweepFor(const QString& filter) {
        openText(folder / "a.oddfloor", formatJson(minimal({"enemies.count=[2,9]"})));
        press("F8");
        fillIn(widget("seed_count"), "50");
        fillIn(widget("filter"), filter);
    }
};

TEST_F(Guarantees, AFilterBecomesARequirementInOneClick) {
    sweepFor("enemies == 9");
    click("require");
    EXPECT_EQ(at("levels.floor_13.requirements"), R"("enemies == 9")");
    EXPECT_EQ(countOf(level(), &Storey::markers, MarkerKind::Enemy, &Marker::kind), 9);
    fillIn(widget("filter"), "rooms > 1 or rooms < 1");
    click("require");
    EXPECT_EQ(at("levels.floor_13.requirements"), R"x("enemies == 9 and (rooms > 1 or rooms < 1)")x");
    fillIn(widget("requirements"), "enemies > 9");
    EXPECT_THAT(problems(), HasProblem("requirements_unmet"));
}

TEST_F(Guarantees, TunedRulesAreAppliedAsOneStep) {
    sweepFor("enemies == 9");
    const int before = steps();
    answer([](QDialog& dialog) {
        auto* rule = dialog.findChild<QComboBox*>("rule_1");
        rule->setCurrentIndex(rule->findData("enemies.count"));
        dialog.findChild<QPushButton*>("search")->click();
        auto* apply = dialog.findChild<QPushButton*>("apply");
        EXPECT_TRUE(QTest::qWaitFor([&] { return apply->isEnabled(); }, 120'000));
        EXPECT_THAT(dialog.findChild<QLabel*>("tuning_report")->text().toStdString(), HasSubstr("100.0% after"));
        apply->click();
    });
    click("tune");
    EXPECT_EQ(at("levels.floor_13.enemies.count"), "9");
    EXPECT_EQ(steps(), before + 1);
}

}  // namespace

}  // namespace oddfloor::test
