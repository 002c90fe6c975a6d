#include <QAbstractButton>
#include <QColorDialog>
#include <QLineEdit>
#include <QListWidget>

#include "tests/gui/editor_fixture.h"

namespace oddfloor::test {
namespace {

class Library : public Editor {
protected:
    QWidget& library() { return widget("library"); }

    void typeInto(QLineEdit* line, const QString& text) {
        line->selectAll();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
        settle();
    }
    void typeInto(const QString& field, const QString& text, int part = 0) {
        QWidget& input = widget(field, &library());
        typeInto(
            input.inherits("QLineEdit") ? static_cast<QLineEdit*>(&input) : input.findChildren<QLineEdit*>().at(part),
            text);
    }
    void chooseColour(const QString& field, const QColor& colour) {
        answer([colour](QDialog& dialog) {
            dynamic_cast<QColorDialog&>(dialog).setCurrentColor(colour);
            dialog.accept();
        });
        QTest::mouseClick(&widget<QAbstractButton>(field, &library()), Qt::LeftButton);
        settle();
    }
};

TEST_F(Library, FactionsAreEditedInATable) {
    press("F9");
    typeInto("barricade_chance", "100");
    typeInto("properties", R"(health = 75.5, flying, motto = "a, b = c", badge = "7")");
    EXPECT_EQ(
        at("factions.clerks"),
        R"({"weight":3,"range":"melee","barricade_chance":1,"properties":{"badge":"7","flying":true,"health":75.5,"motto":"a, b = c"}})");
    EXPECT_EQ(widget<QLineEdit>("properties", &library()).text().toStdString(),
              R"(badge = "7", flying = true, health = 75.5, motto = "a, b = c")");
    click("add_faction");
    EXPECT_EQ(window.workspace().project().factions.size(), 4);
    EXPECT_EQ(problems(), "");
}

TEST_F(Library, AKindOfObjectIsAddedShapedAndPaintedWith) {
    press("F10");
    click("add_objects");
    typeInto("footprint", "2");
    click("add_box");
    typeInto("size", "150");
    chooseColour("colour", QColor(10, 200, 30));
    library().close();
    openEntry("lift_hall");
    chooseInk("Object");
    drag({{5, 1}});
    EXPECT_EQ(problems(), "");
    const ObjectKind& kind = level().catalog.objects.at("object");
    EXPECT_EQ(kind.footprint, (Size{2, 1}));
    EXPECT_EQ(kind.boxes.size(), 2);
    EXPECT_EQ(kind.boxes[0].size[0], 150);
    EXPECT_EQ(toText(kind.colour), "#0ac81e");
}

TEST_F(Library, ABuiltInThemeIsRecolouredAndPutBack) {
    press("F11");
    EXPECT_EQ(widget<QListWidget>("themes").currentItem()->text().toStdString(), "archive");
    chooseColour("looks.wall.space", QColor(1, 2, 3));
    EXPECT_EQ(at("themes.archive"), R"({"looks":{"wall":{"space":"#010203"}}})");
    EXPECT_EQ(toText(level().catalog.themes.at("archive").colourOf(Material::Wall, Anomaly::Space)), "#010203");
    click("delete_themes");
    EXPECT_TRUE(level().catalog.themes.at("archive") == builtInCatalog().themes.at("archive"));
}

}  // namespace
}  // namespace oddfloor::test
