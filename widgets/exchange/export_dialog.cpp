#include "widgets/exchange/export_dialog.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/file_dialogs.h"
#include "widgets/forms/number_box.h"
#include "widgets/forms/typing.h"

namespace oddfloor {

namespace {

Paths foreignFilesOf(const std::vector<ExportTarget>& targets) {
    Paths paths(targets.size());
    std::ranges::transform(targets, paths.begin(), &ExportTarget::path);
    return foreignFilesAmong(withCompanions(paths).value());
}

}  // namespace

ExportDialog::ExportDialog(Workspace& workspace, const ExportRequest& request, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      insist_(request.insist),
      confirmed_(request.replacing.confirmed),
      form_(new QWidget),
      format_(new QComboBox),
      kit_(new QComboBox),
      seeds_(new QButtonGroup(this)),
      first_(new NumberBox(0, UINT32_MAX)),
      last_(new NumberBox(0, UINT32_MAX)),
      file_(new QLineEdit(qs(toUtf8(request.path)))),
      note_(makeLabel("note")),
      progress_(new QProgressBar),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Export %1").arg(qs(workspace.level()->name)));
    format_->setObjectName("format");
    for (const ExportFormat& format : exportFormats())
        format_->addItem(qs(format.title) + " (" + qs(format.extension) + ')');
    kit_->setObjectName("kit");
    kit_->addItem(tr("None: greybox"), QString());
    for (const Kit& kit : workspace.project().kits) kit_->addItem(qs(kit.name), qs(kit.name));
    // One that has gone since stays chosen, so that exporting says so.
    if (kit_->findData(qs(request.kit)) < 0) kit_->addItem(qs(request.kit), qs(request.kit));
    kit_->setCurrentIndex(kit_->findData(qs(request.kit)));
    note_->setAlignment(Qt::AlignTop);
    note_->setMinimumSize(fontMetrics().height() * QSize(36, 3));
    progress_->hide();
    buttons_->button(QDialogButtonBox::Ok)->setText(tr("&Export"));

    auto* rows = new QFormLayout(form_);
    rows->setContentsMargins({});
    rows->addRow(tr("&Format"), format_);
    rows->addRow(tr("&Kit"), kit_);
    rows->addRow(tr("Seeds"), makeSeedChoice(request));
    rows->addRow(tr("File"), makeFileRow());
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{form_, note_, progress_, buttons_}) layout->addWidget(part);

    connect(format_, &QComboBox::activated, this, &ExportDialog::followFormat);
    connect(kit_, &QComboBox::activated, this, &ExportDialog::display);
    connect(file_, &QLineEdit::textChanged, this, &ExportDialog::display);
    connect(buttons_, &QDialogButtonBox::accepted, this, &ExportDialog::confirmAndStart);
    connect(buttons_, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    display();
}

QWidget* ExportDialog::makeSeedChoice(const ExportRequest& request) {
    const LevelRules& rules = *workspace_.level();
    auto* choice = new QWidget;
    auto* grid = new QGridLayout(choice);
    grid->setContentsMargins({});
    const std::array titles{rules.kept ? tr("The kept level") : tr("This seed, %1").arg(rules.seed),
                            tr("The starred seeds (%1), each under its starred rules").arg(rules.stars.size()),
                            tr("From")};
    for (int row = 0; row < std::ssize(titles); ++row) {
        auto* button = new QRadioButton(titles.at(row));
        button->setObjectName(QString("seeds_%1").arg(row));
        seeds_->addButton(button, row);
        grid->addWidget(button, row, 0, 1, row == static_cast<int>(WhichSeeds::Range) ? 1 : 4);
    }
    seeds_->button(static_cast<int>(rules.kept ? WhichSeeds::Own : request.seeds))->setChecked(true);
    first_->setObjectName("first_seed");
    last_->setObjectName("last_seed");
    first_->display(request.range.first);
    last_->display(request.range.last);
    grid->addWidget(first_, 2, 1);
    grid->addWidget(new QLabel(tr("to")), 2, 2);
    grid->addWidget(last_, 2, 3);
    grid->setColumnStretch(4, 1);
    choice->setEnabled(!rules.kept);
    connect(seeds_, &QButtonGroup::idClicked, this, &ExportDialog::display);
    for (const NumberBox* box : {first_, last_}) connect(box, &NumberBox::valueChanged, this, &ExportDialog::display);
    return choice;
}

QWidget* ExportDialog::makeFileRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    file_->setObjectName("fileNameEdit");
    layout->addWidget(file_);
    addButton(*layout, "open_browse", tr("Browse..."), [this] {
        const QString chosen =
            QFileDialog::getSaveFileName(this, windowTitle(), qs(toUtf8(request().path)),
                                         FileType{qs(format().title), qs(format().extension.substr(1))}.filter(),
                                         nullptr, QFileDialog::DontConfirmOverwrite);
        if (!chosen.isEmpty()) file_->setText(chosen);
    });
    return row;
}

const ExportFormat& ExportDialog::format() const {
    return exportFormats()[format_->currentIndex()];
}

ExportRequest ExportDialog::request() const {
    QString file = QDir(folderOf(workspace_.document())).absoluteFilePath(file_->text().trimmed());
    if (!formatOf(toPath(file))) file += qs(format().extension);
    return {toPath(file),
            kit_->currentData().toString().toStdString(),
            static_cast<WhichSeeds>(seeds_->checkedId()),
            {static_cast<Seed>(first_->value()), static_cast<Seed>(last_->value())},
            insist_};
}

void ExportDialog::followFormat() {
    QString file = file_->text().trimmed();
    if (const auto before = formatOf(toPath(file))) file.chop(std::ssize((*before)->extension));
    file_->setText(file + qs(format().extension));
}

void ExportDialog::display() {
    if (const auto typed = formatOf(toPath(file_->text().trimmed())))
        format_->setCurrentIndex(static_cast<int>(*typed - exportFormats().data()));
    kit_->setEnabled(format().usesKit);
    const ExportRequest wanted = request();
    for (QWidget* box : {first_, last_}) box->setEnabled(wanted.seeds == WhichSeeds::Range);
    const auto targets = targetsOf(*workspace_.level(), wanted);
    const auto nameOfFile = [](const ExportTarget& target) { return qs(toUtf8(target.path.filename())); };
    if (!targets)
        note_->setText(sentencesOf(targets.error()));
    else if (targets->size() == 1)
        note_->setText(tr("Writes %1.").arg(nameOfFile(targets->front())));
    else
        note_->setText(
            (wanted.seeds == WhichSeeds::Range ? tr("Writes %1 levels, from %2 to %3.")
                                               : tr("Writes %1 levels, such as %2 and %3."))
                .arg(QString::number(targets->size()), nameOfFile(targets->front()), nameOfFile(targets->back())));
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(!file_->text().trimmed().isEmpty());
}

void ExportDialog::confirmAndStart() {
    finishTyping();
    const auto targets = targetsOf(*workspace_.level(), request());
    if (!targets) return;
    std::error_code unreadable;
    const auto taken = std::ranges::count_if(
        *targets, [&](const ExportTarget& one) { return std::filesystem::exists(one.path, unreadable); });
    // Files that may hold someone's work get a question of their own.
    if (taken == 0 || !foreignFilesOf(*targets).empty() ||
        confirm(this, windowTitle(),
                taken == 1 ? tr("The file is there already. Replace it?")
                           : tr("%1 of the files are there already. Replace them?").arg(taken)))
        start();
}

void ExportDialog::repeat() {
    progress_->show();
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (!start()) reject();
        },
        Qt::QueuedConnection);
    exec();
}

bool ExportDialog::start() {
    ExportRequest wanted = request();
    const LevelRules& rules = *workspace_.level();
    const auto targets = targetsOf(rules, wanted);
    const Result<void> usable = targets.and_then([&](const std::vector<ExportTarget>& all) {
        return checkExport({&all.front().path, 1}, {workspace_.document().path(), true});
    });
    if (!usable) {
        finish(wanted, {0, {usable.error()}});
        return true;
    }
    const Paths foreign = foreignFilesOf(*targets);
    if (foreign != confirmed_ && !confirmReplacing(this, windowTitle(), foreign)) return false;
    wanted.replacing = {.project = workspace_.document().path(), .confirmed = foreign};
    form_->setEnabled(false);
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(false);
    progress_->setRange(0, targets->size() == 1 ? 0 : static_cast<int>(targets->size()));
    progress_->setValue(0);
    progress_->show();
    job_.start([this, wanted, level = rules.name,
                document = workspace_.document().jsonSnapshot()](const Cancellation& cancellation) {
        const BatchReport report = exportBatch(*document, level, wanted, cancellation, [this](int done) {
            QMetaObject::invokeMethod(progress_, [this, done] { progress_->setValue(done); });
        });
        return [this, wanted, report] { finish(wanted, report); };
    });
    return true;
}

void ExportDialog::finish(const ExportRequest& request, const BatchReport& report) {
    progress_->hide();
    form_->setEnabled(true);
    display();
    QString summary =
        tr("Exported %1 to %2")
            .arg(qs(counted(report.written, "level")),
                 qs(toUtf8(request.seeds == WhichSeeds::Own ? request.path : request.path.parent_path())));
    if (report.underOlderRules > 0)
        summary += tr("; %1 under the rules as starred, not as they are now").arg(report.underOlderRules);
    if (report.written > 0) {
        if (!request.kit.empty()) noteEngineFolder(qs(toUtf8(request.path.parent_path())));
        Q_EMIT exported(request);
        Q_EMIT workspace_.announced(summary);
    }
    if (report.written == 0) return note_->setText(tr("Nothing was exported. ") + sentencesOf(report.problems.at(0)));
    accept();
    if (!report.problems.empty())
        showProblems(parentWidget(), windowTitle(), summary + tr(", but:"), report.problems, QMessageBox::Ok);
}

void ExportDialog::reject() {
    if (job_.isBusy() && progress_->value() > 0)
        Q_EMIT workspace_.announced(tr("Stopped exporting after %1").arg(qs(counted(progress_->value(), "seed"))));
    job_.cancel();
    QDialog::reject();
}

}  // namespace oddfloor
