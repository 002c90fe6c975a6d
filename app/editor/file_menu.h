#pragma once

#include <QObject>
#include <filesystem>

class QMenu;

namespace oddfloor {

class MainWindow;

/// New, open and save, with the questions that keep work from being lost.
class FileMenu : public QObject {
public:
    explicit FileMenu(MainWindow& window);

    /// Offers to save unsaved work. False if the designer would rather stay, or saving failed.
    bool mayDiscard();

    /// Opens a project, and imports anything else.
    void take(const QString& file);

private:
    void listRecentFiles(QMenu& menu);
    void load(const QString& file);
    void startNew();
    void open();
    bool save();
    bool saveAs();
    bool saveTo(const std::filesystem::path& path);

    MainWindow& window_;
};

}  // namespace oddfloor
