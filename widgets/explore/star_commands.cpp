#include "widgets/explore/star_commands.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include "core/base/json.h"
#include "core/edit/stars.h"
#include "core/generate/generate.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

enum Answer : uint8_t { kCancel = QDialog::Rejected, kKeep = QDialog::Accepted, kRenew, kRemove };

Outcome outcomeOf(const Workspace& workspace, Seed seed) {
    return generate(workspace.project(), *workspace.level(), seed);
}

}  // namespace

void editStar(Workspace& workspace, Seed seed, QWidget* parent) {
    if (!workspace.level()) return;
    const std::string level = workspace.level()->name;
    const Star* found = workspace.level()->findStar(seed);
    const std::optional<Star> star = found ? std::optional(*found) : std::nullopt;
    const Outcome outcome = outcomeOf(workspace, seed);
    if (!star && !outcome.ok()) return showProblem(parent, tr("Cannot Star"), outcome.firstError());
    const std::string hash = hashOf(outcome.level);

    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Star Seed %1").arg(seed));
    auto* note = new QLineEdit(star ? qs(star->note) : QString());

    note->setMinimumWidth(30 * note->fontMetrics().height());
    QDialogButtonBox* buttons = makeButtonBox(dialog);
    const auto offer = [&](const QString& text, Answer answer) {
        QObject::connect(buttons->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, &dialog,
                         [&dialog, answer] { dialog.done(answer); });
    };
    if (star) offer(tr("&Remove Star"), kRemove);
    if (star && outcome.ok() && star->hash != hash) offer(tr("Star It as It Is &Now"), kRenew);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("Note"), note);
    form->addRow(buttons);
    const int answer = dialog.exec();
    if (answer == kCancel) return;

    const std::string text = star && !note->isModified() ? star->note : note->text().trimmed().toStdString();
    workspace.document().edit(answer == kRemove ? tr("remove star") : tr("star seed"), [&](Json& document) {
        if (answer == kRemove)
            removeStar(document, level, seed);
        else if (star && answer == kKeep)
            setStarNote(document, level, seed, text);
        else
            writeStar(document, level, {seed, text, hash});
    });
}

void restoreStar(Workspace& workspace, Seed seed) {
    const std::string level = workspace.level()->name;
    workspace.document().edit(tr("restore rules"), [&](Json& document) { restoreRules(document, level, seed); });
    const bool isBack = hashOf(outcomeOf(workspace, seed).level) == workspace.level()->findStar(seed)->hash;
    Q_EMIT workspace.announced(
        isBack ? tr("Seed %1 gives the starred level again.").arg(seed)
               : tr("The rules are back, but seed %1 still differs: a template or the library has changed too.")
                     .arg(seed));
}

void chooseSeed(Workspace& workspace, Seed seed) {
    if (const LevelRules* level = workspace.level(); level && !level->kept)
        workspace.document().edit(tr("change seed"),
                                  [&](Json& document) { setAt(document, levelPath(level->name) / "seed", seed); });
}

}  // namespace oddfloor
