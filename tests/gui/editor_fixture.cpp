#include "tests/gui/editor_fixture.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QTimer>
#include <QTreeWidget>
#include <QWindow>

#include "core/base/files.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/qt_glue.h"
#include "widgets/explore/explorer.h"
#include "widgets/viewport/viewport.h"

namespace oddfloor::test {
namespace {

bool showsALevel(const QImage& picture) {
    QSet<QRgb> colours;
    for (const Point pixel : Rect{0, 0, picture.width(), picture.height()}) colours << picture.pixel(pixel.x, pixel.y);
    return colours.size() > 500;
}

}  // namespace

void Editor::SetUp() {
    window.resize(1500, 850);
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
    auto* watch = new QTimer(&window);
    QObject::connect(watch, &QTimer::timeout, [this] { answerOpenDialog(); });
    watch->start(10);
    settle();
}

bool Editor::regainKeyboard() {
    // Without a window manager, nothing else hands the keyboard back after a dialog, and the news that the dialog
    // took it may come only after it has closed.
    if (window.isVisible() && !window.isActiveWindow()) window.activateWindow();
    return !window.isVisible() || window.isActiveWindow();
}

void Editor::settle() {
    ASSERT_TRUE(QTest::qWaitFor([this] { return answers_.empty(); }, kPatienceMilliseconds)) << "no dialog opened";
    const auto isSettled = [this] {
        return regainKeyboard() && !window.preview().isBusy() && !window.viewport().isBusy() &&
               !(window.explorer() && window.explorer()->isBusy());
    };
    ASSERT_TRUE(QTest::qWaitFor(isSettled, kPatienceMilliseconds));
    QApplication::processEvents();
}

void Editor::tap(QWidget& target, const char* keys) {
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(&target, key.key(), key.keyboardModifiers());
}

void Editor::press(const char* keys) {
    QWidget* focused = QApplication::focusWidget();
    tap(focused ? *focused : window, keys);
    settle();
}

void Editor::openText(const std::filesystem::path& file, const std::string& text) {
    ASSERT_TRUE(writeFile(file, text));
    answerWithFile(file);
    press("Ctrl+O");
}

void Editor::clickItem(QListWidget& list, const QListWidgetItem* item) {
    list.scrollToItem(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
}

void Editor::type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
    press("Return");
}

void Editor::fillIn(QWidget& input, const QString& text, int part) {
    auto* line = qobject_cast<QLineEdit*>(&input);
    QTest::mouseClick(line ? line : input.findChildren<QLineEdit*>().at(part), Qt::LeftButton);
    press("Ctrl+A");
    type(text);
}

void Editor::click(const QString& button) {
    auto& target = widget<QAbstractButton>(button);
    // Near its left end, where a check box has its box.
    QTest::mouseClick(&target, Qt::LeftButton, {}, {8, target.height() / 2});
    settle();
}

void Editor::startFrom(const QString& sample) {
    answer([sample](QDialog& dialog) {
        auto* list = dialog.findChild<QListWidget*>("samples");
        clickItem(*list, list->findItems(sample, Qt::MatchStartsWith).at(0));
        QTest::keyClick(list, Qt::Key_Return);
    });
    press("Ctrl+N");
}

void Editor::choose(const QString& field, const QString& value) {
    auto& box = widget<QComboBox>(field);
    box.showPopup();
    QAbstractItemView* list = box.view();
    list->setCurrentIndex(list->model()->index(box.findText(value), 0));
    QTest::keyClick(list, Qt::Key_Return);
    settle();
}

void Editor::openEntry(const QString& name) {
    auto& tree = widget<QTreeWidget>("project_tree");
    const QTreeWidgetItem* item = tree.findItems(name, Qt::MatchRecursive).at(0);
    tree.scrollToItem(item);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).center());
    settle();
}

void Editor::chooseInk(const QString& title) {
    auto& list = widget<QListWidget>("palette");
    clickItem(list, list.findItems(title, Qt::MatchExactly).at(0));
}

void Editor::pressOn(Point tile, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    pointer_ = window.canvasPane().canvas().centreOf(tile);
    QTest::mousePress(&window.canvasPane().canvas(), button, modifiers, pointer_.toPoint());
}

void Editor::moveTo(Point tile) {
    pointer_ = window.canvasPane().canvas().centreOf(tile);
    QTest::mouseMove(&window.canvasPane().canvas(), pointer_.toPoint());
}

void Editor::release(Qt::MouseButton button) {
    QTest::mouseRelease(&window.canvasPane().canvas(), button, {}, pointer_.toPoint());
    settle();
}

void Editor::drag(const std::vector<Point>& tiles, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    pressOn(tiles.front(), button, modifiers);
    for (const Point tile : tiles) moveTo(tile);
    release(button);
}

void Editor::answer(std::function<void(QDialog&)> respond) {
    answers_.push_back(std::move(respond));
}

void Editor::answerWithFile(const std::filesystem::path& path) {
    answer([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        ASSERT_NE(name, nullptr);
        name->setText(qs(toUtf8(path)));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Editor::answerWithButton(const QString& text) {
    answer([this, text](QDialog& dialog) {
        lastMessage = dynamic_cast<QMessageBox&>(dialog).text().toStdString();
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text().remove('&') == text) return QTest::mouseClick(button, Qt::LeftButton);
        ADD_FAILURE() << "no button " << text.toStdString();
        dialog.reject();
    });
}

void Editor::answerOpenDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || answering_) return;
    // One that is at work closes by itself.
    if (const auto* progress = dialog->findChild<QProgressBar*>(); progress && progress->isVisible()) return;
    if (answers_.empty()) {
        EXPECT_TRUE(dismissesDialogs) << "unexpected dialog: " << dialog->windowTitle().toStdString();
        return dialog->reject();
    }
    const QScopedValueRollback busy(answering_, true);
    const auto respond = answers_.front();
    answers_.erase(answers_.begin());
    respond(*dialog);
}

QImage Editor::picture3dOtherThan(const QImage& before) {
    constexpr int kCalmLooks = 8;
    const QDeadlineTimer deadline(kPatienceMilliseconds);
    QImage picture;
    for (int calm = 0; calm < kCalmLooks && !deadline.hasExpired(); ++calm) {
        QTest::qWait(100);
        const QImage now = window.screen()->grabWindow(window.viewport().surface()->winId()).toImage();
        if (std::exchange(picture, now) != now || now == before || !showsALevel(now)) calm = 0;
    }
    EXPECT_FALSE(deadline.hasExpired()) << "the 3D picture did not change";
    return picture;
}

}  // namespace oddfloor::test
