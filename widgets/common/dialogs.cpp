#include "widgets/common/dialogs.h"

#include "widgets/common/qt_glue.h"

namespace oddfloor {

QDialogButtonBox* makeButtonBox(QDialog& dialog, QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

bool confirm(QWidget* parent, const QString& title, const QString& question) {
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

void showProblem(QWidget* parent, const QString& title, const Problem& problem) {
    const QString place = qs(toText(problem.place));
    QMessageBox box(QMessageBox::Warning, title, (place.isEmpty() ? "" : "At " + place + ":\n") + sentencesOf(problem),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

int showProblems(QWidget* parent, const QString& title, const QString& lead, const Problems& problems,
                 QMessageBox::StandardButtons buttons) {
    constexpr int kListed = 8;
    QStringList lines;
    for (const Problem& problem : problems) lines << qs(problem.message);
    QMessageBox box(QMessageBox::Warning, title, lead + "\n\n" + lines.mid(0, kListed).join('\n'), buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    if (lines.size() > kListed) box.setDetailedText(lines.join('\n'));
    return box.exec();
}

}  // namespace oddfloor
