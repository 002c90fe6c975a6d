#pragma once

#include <QObject>
#include <filesystem>
#include <map>

#include "core/level/level.h"

namespace oddfloor {

class MainWindow;

/// New, open, save and export, with the questions that keep work from being lost.
class FileMenu : public QObject {
public:
    explicit FileMenu(MainWindow& window);

    /// Offers to save unsaved work. False if the designer would rather stay, or saving failed.
    bool mayDiscard();

private:
    void startNew();
    void open();
    bool save();
    bool saveAs();
    bool saveTo(const std::filesystem::path& path);
    /// Says why, if there is none.
    std::optional<Level> levelToExport();
    void exportAs();
    void exportTo(const QString& path, const std::optional<Level>& level);

    MainWindow& window_;
    /// Where each level of this project was last exported to.
    std::map<std::string, QString> exported_;
};

}  // namespace oddfloor
