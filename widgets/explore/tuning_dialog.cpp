#include "widgets/explore/tuning_dialog.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/typing.h"

namespace oddfloor {

TuningDialog::TuningDialog(Workspace& workspace, QString filter, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      filter_(std::move(filter)),
      offers_(knobsOf(*oddfloor::find(workspace.document().json(), workspace.levelPath()), *workspace.level())),
      search_(new QPushButton),
      progress_(new QProgressBar),
      report_(new QLabel) {
    constexpr int kRows = 6;
    setWindowTitle(tr("Tune Rules"));
    auto* lead = new QLabel(tr("Choose the rules that may change, so that most seeds meet:\n%1").arg(filter_));
    for (QLabel* label : {lead, report_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    auto* grid = new QGridLayout;
    for (int column = 0; const QString& title : {tr("Rule"), tr("From"), tr("To")})
        grid->addWidget(new QLabel(title), 0, column++);
    for (int row = 0; row < kRows; ++row) addRow(*grid);
    grid->addWidget(progress_, kRows + 1, 0);
    grid->addWidget(search_, kRows + 1, 1, 1, 2);
    grid->setColumnStretch(0, 1);
    for (const int column : {1, 2}) grid->setColumnMinimumWidth(column, fontMetrics().horizontalAdvance("10000") + 36);
    search_->setObjectName("search");
    search_->setDefault(true);
    report_->setObjectName("tuning_report");
    report_->setAlignment(Qt::AlignTop);
    report_->setMinimumHeight(fontMetrics().lineSpacing() * (kRows + 2));
    QDialogButtonBox* buttons = makeButtonBox(*this);
    apply_ = buttons->button(QDialogButtonBox::Ok);
    apply_->setText(tr("Apply"));
    apply_->setObjectName("apply");

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(lead);
    layout->addLayout(grid);
    layout->addWidget(report_, 1);
    layout->addWidget(buttons);
    resize(520, sizeHint().height());

    connect(search_, &QPushButton::clicked, this, &TuningDialog::search);
    connect(&polling_, &QTimer::timeout, this, [this] { progress_->setValue(*percent_); });
    connect(this, &QDialog::accepted, this, [this, level = workspace.level()->name] {
        workspace_.document().edit(tr("tune rules"), [&](Json& document) {
            if (oddfloor::find(document, levelPath(level))) tuning_.applyTo(document, level);
        });
    });
    display();
}

void TuningDialog::addRow(QGridLayout& grid) {
    constexpr double kLargest = 1'000'000;
    const Row row = rows_.emplace_back(Row{new QComboBox, new NumberBox(0, kLargest), new NumberBox(0, kLargest)});
    const QString number = QString::number(rows_.size());
    row.rule->setObjectName("rule_" + number);
    row.least->setObjectName("least_" + number);
    row.most->setObjectName("most_" + number);
    row.rule->addItem(tr("none"));
    for (const KnobOffer& offer : offers_) {
        QString label = qs(offer.label);
        label[0] = label[0].toUpper();
        row.rule->addItem(label, qs(offer.knob.rule));
    }
    for (int column = 0; QWidget * part : QList<QWidget*>{row.rule, row.least, row.most})
        grid.addWidget(part, static_cast<int>(rows_.size()), column++);
    connect(row.rule, &QComboBox::currentIndexChanged, this, [this, row](int index) {
        const KnobOffer offer = index > 0 ? offers_[index - 1] : KnobOffer{{}, {}, true};
        for (NumberBox* box : {row.least, row.most}) {
            box->setDecimals(offer.isWhole ? 0 : 2);
            box->setSingleStep(offer.isWhole ? 1 : 0.05);
        }
        row.least->setValue(offer.knob.least);
        row.most->setValue(offer.knob.most);
        display();
    });
}

std::vector<Knob> TuningDialog::knobs() const {
    std::vector<Knob> knobs;
    for (const Row& row : rows_) {
        const auto [least, most] = std::minmax({row.least->value(), row.most->value()});
        if (row.rule->currentIndex() > 0)
            knobs.push_back({row.rule->currentData().toString().toStdString(), least, most});
    }
    return knobs;
}

void TuningDialog::search() {
    if (polling_.isActive()) {
        job_.cancel();
        polling_.stop();
        return display();
    }
    finishTyping();
    tuning_ = {};
    report_->clear();
    percent_ = std::make_shared<std::atomic<int>>(0);
    polling_.start(100);
    job_.start([this, document = workspace_.document().json(), level = workspace_.level()->name,
                filter = filter_.toStdString(), knobs = knobs(), percent = percent_](const Cancellation& cancellation) {
        const auto onProgress = [&](double share) { *percent = static_cast<int>(100 * share); };
        return [this, result = tune(document, level, filter, knobs, {0, cancellation, onProgress})] {
            showResult(result);
        };
    });
    display();
}

void TuningDialog::showResult(const Result<Tuning>& result) {
    polling_.stop();
    tuning_ = result.value_or(Tuning());
    QStringList lines{result ? qs(tuning_.summary()) : sentencesOf(result.error())};
    for (const auto& [rule, value] : tuning_.values)
        lines << rows_[0].rule->itemText(rows_[0].rule->findData(qs(rule))) + " = " + qs(value.dump());
    report_->setText(lines.join('\n'));
    display();
}

void TuningDialog::display() {
    const bool isRunning = polling_.isActive();
    for (const Row& row : rows_) {
        row.rule->setEnabled(!isRunning);
        for (NumberBox* box : {row.least, row.most}) box->setEnabled(!isRunning && row.rule->currentIndex() > 0);
    }
    search_->setText(isRunning ? tr("Stop") : tr("Search"));
    search_->setEnabled(!knobs().empty());
    progress_->setValue(0);
    progress_->setVisible(isRunning);
    apply_->setEnabled(!tuning_.values.empty());
}

}  // namespace oddfloor
