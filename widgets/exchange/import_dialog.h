#pragma once

#include <QDialog>

#include "core/import/template_import.h"
#include "widgets/document/workspace.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace oddfloor {

/// Makes a template of a Tiled map or a grid: asks for its name and for what the tiles without a type are.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Workspace& workspace, TileSource source, const QString& name, QWidget* parent);

    void accept() override;

private:
    QWidget* makeMeaningRow();
    QWidget* makeRangeBox();
    void listLayers();
    void listTiles();
    void selectNextUnknown();
    /// Returns how many tiles still need one.
    int showMeanings();
    void giveMeaning(const std::string& meaning);
    void display();

    Workspace& workspace_;
    TileSource source_;
    Meanings meanings_;
    QLineEdit* name_;
    QTreeWidget* layers_;
    QTreeWidget* tiles_;
    QLabel* picture_;
    QLabel* note_;
    QPushButton* import_ = nullptr;
};

}  // namespace oddfloor
