#pragma once

#include <QDialog>
#include <QImage>
#include <QTest>

#include "app/editor/main_window.h"
#include "tests/support/fixtures.h"

class QListWidget;
class QListWidgetItem;

namespace oddfloor::test {

/// Only ends a test that would otherwise hang.
inline constexpr int kPatienceMilliseconds = 60'000;

/// The real window, worked through mouse and key events alone.
class Editor : public testing::Test {
protected:
    void SetUp() override;

    template <class Widget = QWidget>
    Widget& widget(const QString& name, const QWidget* within = nullptr) const {
        for (auto* found : (within ? within : &window)->findChildren<Widget*>(name))
            if (found->isVisible()) return *found;
        throw std::runtime_error("no visible widget " + name.toStdString());
    }

    /// Waits for the expected dialogs, and for the level, the plan and the 3D meshes to catch up.
    void settle();
    /// Asks for the keyboard, and says whether the window has it yet.
    bool regainKeyboard();
    void press(const char* keys);
    /// Without waiting.
    static void tap(QWidget& target, const char* keys);
    /// Into whatever has the keyboard, followed by Enter.
    void type(const QString& text);
    /// Types into a field's input; `part` picks one of a pair of boxes.
    void fillIn(QWidget& input, const QString& text, int part = 0);
    void click(const QString& button);
    /// Writes the file, and opens it through File > Open.
    void openText(const std::filesystem::path& file, const std::string& text);
    static void clickItem(QListWidget& list, const QListWidgetItem* item);
    /// Through File > New.
    void startFrom(const QString& sample);
    /// Picks the value in a field's list.
    void choose(const QString& field, const QString& value);
    void openEntry(const QString& name);
    void chooseInk(const QString& title);
    /// On the canvas that is on show, through the middles of these tiles.
    void drag(const std::vector<Point>& tiles, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    void pressOn(Point tile, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void moveTo(Point tile);
    void release(Qt::MouseButton button = Qt::LeftButton);

    /// Each answers the next dialog that opens, in the order of the calls.
    void answer(std::function<void(QDialog&)> respond);
    void answerWithFile(const std::filesystem::path& path);
    void answerWithButton(const QString& text);

    /// Waits until the 3D view shows a level, differs from `before` and has stopped changing; fails if it never does.
    QImage picture3dOtherThan(const QImage& before);
    const Level& level() const { return window.preview().shown()->level; }
    std::string problems() const { return textOf(window.preview().problems()); }
    std::string at(std::string_view dottedPath) { return textAt(window.document().json(), dottedPath); }
    int steps() { return window.document().history().index(); }

    TemporaryFolder folder;
    MainWindow window;
    /// The text of the last message box that was answered.
    std::string lastMessage;
    /// Otherwise a dialog that nobody is to answer fails the test.
    bool dismissesDialogs = false;

private:
    void answerOpenDialog();

    std::vector<std::function<void(QDialog&)>> answers_;
    QPointF pointer_;
    bool answering_ = false;
};

}  // namespace oddfloor::test
