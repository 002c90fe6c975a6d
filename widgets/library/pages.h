#pragma once

#include "widgets/forms/field_binding.h"

class QAbstractButton;
class QBoxLayout;

namespace oddfloor {

QWidget* makeFactionsPage(Workspace& workspace, const Preview& preview);
QWidget* makeObjectsPage(Workspace& workspace, const Preview& preview);
QWidget* makeThemesPage(Workspace& workspace, const Preview& preview);

// What the pages are built from.

std::vector<JsonPath> entriesAt(const Json& document, const JsonPath& path);
/// To the list there, which is made if there is none.
void appendAt(Json& document, const JsonPath& path, Json entry);

QAbstractButton* addButton(QBoxLayout& row, const QString& name, const QString& text, std::function<void()> onClick);
/// Says why, if the name will not do.
void renameOrExplain(Workspace& workspace, Referent referent, const std::string& name, const QString& typed,
                     QWidget* parent);

/// A table with a row of inputs for each path that `rows` gives, made again whenever those change. `firstCell` may add
/// a widget to the left of a row; the cross on its right removes it.
QWidget* makeTable(Workspace& workspace, const Preview& preview, Fields fields,
                   std::function<std::vector<JsonPath>()> rows,
                   std::function<QWidget*(const JsonPath&)> firstCell = {});

struct Shelf {
    QWidget* page;
    /// To the right of the list, for the form of the chosen entry.
    QWidget* form;
    /// Empty if the list is.
    std::function<std::string()> chosen;
};

/// A list of all things of one sort, with buttons to add, copy, rename and remove the project's own.
Shelf makeShelf(Workspace& workspace, Referent referent);

}  // namespace oddfloor
