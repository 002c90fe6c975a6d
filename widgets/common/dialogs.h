#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>

#include "core/base/problem.h"

namespace oddfloor {

/// Buttons that accept and reject `dialog`.
QDialogButtonBox* makeButtonBox(QDialog& dialog, QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok |
                                                                                             QDialogButtonBox::Cancel);

/// No is the default.
bool confirm(QWidget* parent, const QString& title, const QString& question);

void showProblem(QWidget* parent, const QString& title, const Problem& problem);
/// Lists the first few under `lead`, and all of them under Details. Returns the button that was chosen.
int showProblems(QWidget* parent, const QString& title, const QString& lead, const Problems& problems,
                 QMessageBox::StandardButtons buttons);

}  // namespace oddfloor
