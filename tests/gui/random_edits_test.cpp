#include <QAction>
#include <QApplication>
#include <QListWidget>
#include <QTest>
#include <QTreeWidget>

#include "core/base/files.h"
#include "core/base/random.h"
#include "tests/gui/editor_fixture.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/number_box.h"

namespace oddfloor::test {
namespace {

/// Works the window without waiting for it, as a hasty designer would.
class RandomEdits : public Editor {
protected:
    void editAtRandom() {
        const int what = random_.below(20);
        if (what < 2)
            openSomething();
        else if (what < 5)
            chooseSomeInk();
        else if (what < 11)
            dragSomewhere();
        else if (what < 13)
            stepSomeNumber();
        else
            pressSomeKey();
        awaitKeyboard();
    }

    Canvas& canvas() const { return window.canvasPane().canvas(); }

private:
    void awaitKeyboard() {
        QApplication::processEvents();
        ASSERT_TRUE(QTest::qWaitFor([this] { return regainKeyboard(); }, kPatienceMilliseconds));
    }

    void openSomething() {
        auto& tree = widget<QTreeWidget>("project_tree");
        const QTreeWidgetItem* heading = tree.topLevelItem(random_.below(2));
        if (heading->childCount() > 0) openEntry(heading->child(random_.below(heading->childCount()))->text(0));
    }

    void chooseSomeInk() {
        if (const auto& list = widget<QListWidget>("palette"); list.count() > 0)
            chooseInk(list.item(random_.below(list.count()))->text());
    }

    void dragSomewhere() {
        const auto pixel = [&] {
            const int x = random_.in({canvas().width() / 5, canvas().width() * 4 / 5});
            return QPoint(x, random_.in({canvas().height() / 5, canvas().height() * 4 / 5}));
        };
        const Qt::MouseButton button = random_.below(8) == 0 ? Qt::RightButton : Qt::LeftButton;
        tap(canvas(), "Ctrl+/");
        QTest::mousePress(&canvas(), button, {}, pixel());
        const QPoint end = pixel();
        QTest::mouseMove(&canvas(), end);
        QTest::mouseRelease(&canvas(), button, {}, end);
    }

    void stepSomeNumber() {
        QList<NumberBox*> boxes = window.findChildren<NumberBox*>();
        boxes.removeIf([](const NumberBox* box) { return !box->isVisible(); });
        NumberBox& box = *random_.pick(boxes);
        tap(box, random_.below(2) == 0 ? "Up" : "Down");
    }

    void pressSomeKey() {
        constexpr std::array kKeys{"B",      "B",      "L",      "P",      "F",       "E",       "S",
                                   "R",      "R",      "Z",      "X",      "Y",       ".",       "Del",
                                   "Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Shift+X", "Shift+Y", "Shift+P",
                                   "Ctrl+D", "Ctrl+T", "Ctrl+Z", "Ctrl+Y"};
        canvas().setFocus();
        // Now and then, as each kept level makes the project much longer.
        const char* keys = random_.below(150) == 0 ? "Ctrl+K" : random_.pick(kKeys);
        if (keys == std::string_view("Ctrl+K")) settle();
        tap(canvas(), keys);
        if (keys != std::string_view("Ctrl+T")) return;
        awaitKeyboard();
        type(QString("room %1").arg(++names_));
    }

    Random random_{StreamKey(1)};
    int names_ = 0;
};

TEST_F(RandomEdits, AThousandAreUndoneAndRedoneToTheByte) {
    dismissesDialogs = true;
    const std::filesystem::path file = folder / "a.oddfloor";
    const std::string original = formatJson(minimal());
    openText(file, original);
    press("F5");
    while (steps() < 1000) editAtRandom();
    press("Ctrl+S");
    const std::string last = textOf(file);
    // The selected level's come first, and that may be another.
    const auto sortedProblems = [&] {
        QStringList lines = qs(problems()).split('\n');
        lines.sort();
        return lines.join('\n').toStdString();
    };
    const std::string lastProblems = sortedProblems();

    canvas().setFocus();
    for (int step = 0; step < 1000; ++step) tap(canvas(), "Ctrl+Z");
    press("Ctrl+S");
    EXPECT_EQ(textOf(file), original);
    EXPECT_EQ(problems(), "");

    for (int step = 0; step < 1000; ++step) tap(canvas(), "Ctrl+Y");
    press("Ctrl+S");
    EXPECT_TRUE(textOf(file) == last && last != original);
    EXPECT_EQ(sortedProblems(), lastProblems);
}

}  // namespace

}  // namespace oddfloor::test
