#pragma once

#include "widgets/forms/field_binding.h"

class QGridLayout;
class QScrollArea;

namespace oddfloor {

// What the pages of the library are built from.

std::vector<JsonPath> entriesAt(const Json& document, const JsonPath& path);
/// Says why, if the name will not do.
void renameOrExplain(Workspace& workspace, Referent referent, const std::string& name, const QString& typed,
                     QWidget* parent);

/// A cross that removes what is at the path.
QWidget* makeRemover(Workspace& workspace, const JsonPath& path);

struct RowList {
    QScrollArea* area;
    /// For when the rows change and the workspace does not.
    std::function<void()> refresh;
};

/// A grid with a row for each path that `rows` gives, made again whenever those change.
RowList makeRowList(Workspace& workspace, std::function<std::vector<JsonPath>()> rows,
                    std::function<void(QGridLayout&, const JsonPath&)> addRow);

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
