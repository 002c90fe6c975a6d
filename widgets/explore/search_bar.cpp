#include "widgets/explore/search_bar.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

/// The text with the word at the mistake picked out, and what is wrong.
QString richTextOf(const QString& text, const Problem& mistake) {
    const std::u32string letters = text.toStdU32String() + U' ';
    const size_t from = std::min<size_t>(mistake.place.column, letters.size()) - 1;
    const size_t to = std::max(letters.find(U' ', from), from + 1);
    const auto part = [&](size_t first, size_t end) {
        return QString::fromStdU32String(letters.substr(first, end - first)).toHtmlEscaped().replace(' ', "&nbsp;");
    };
    return QString("<tt>%1<span style='background:%2; color:white'>%3</span>%4</tt> %5")
        .arg(part(0, from), colourOf(Severity::Error).darker(130).name(), part(from, to), part(to, letters.size()),
             sentencesOf(mistake).toHtmlEscaped());
}

}  // namespace

SearchBar::SearchBar(const SweepRun& run)
    : run_(run), text_(new QLineEdit), metrics_(new QToolButton), rangeButton_(new QToolButton), mistake_(new QLabel) {
    text_->setObjectName("filter");
    text_->setPlaceholderText(tr("Such as: route_length > 150 and dead_ends <= 3"));
    text_->setClearButtonEnabled(true);
    text_->setMaxLength(kLongestFilter);
    metrics_->setText(tr("Metrics "));
    metrics_->setToolTip(tr("Types the name of a metric into the filter"));
    metrics_->setPopupMode(QToolButton::InstantPopup);
    metrics_->setMenu(new QMenu(this));
    metrics_->menu()->setToolTipsVisible(true);
    rangeButton_->setObjectName("range");
    rangeButton_->setToolTip(tr("The range that was selected in a plot. Click to drop it."));
    mistake_->setObjectName("filter_mistake");
    mistake_->setTextFormat(Qt::RichText);
    mistake_->setWordWrap(true);
    const auto addButton = [this](const char* name, const QString& text, const QString& help,
                                  void (SearchBar::*wanted)()) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(help);
        connect(button, &QToolButton::clicked, this, wanted);
        connect(this, &SearchBar::changed, button, [=, this] {
            button->setEnabled(!condition().isEmpty() && run_.version() && !run_.version()->rules().kept);
        });
        return button;
    };
    QToolButton* require = addButton("require", tr("Require"),
                                     tr("Adds the filter to the level's requirements, so that every seed meets it"),
                                     &SearchBar::requirementWanted);
    QToolButton* tune =
        addButton("tune", tr("Tune..."), tr("Searches for values of rules under which most seeds meet the filter"),
                  &SearchBar::tuningWanted);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 0, 6, 2);
    for (int column = 0;
         QWidget * part : QList<QWidget*>{new QLabel(tr("Filter")), text_, metrics_, rangeButton_, require, tune})
        layout->addWidget(part, 0, column++);
    layout->addWidget(mistake_, 1, 1, 1, 5);
    layout->setColumnStretch(1, 1);
    connect(text_, &QLineEdit::textChanged, this, &SearchBar::parse);
    connect(rangeButton_, &QToolButton::clicked, this, [this] { setRange({}); });
    connect(&run, &SweepRun::restarted, this, &SearchBar::parse);
    connect(metrics_->menu(), &QMenu::aboutToShow, this, &SearchBar::offerMetrics);
    parse();
}

QString SearchBar::condition() const {
    return mistake_->isHidden() ? qs(bothOf(text_->text().trimmed().toStdString(), range_.toStdString())) : QString();
}

void SearchBar::setRange(const QString& range) {
    range_ = range;
    parse();
}

void SearchBar::offerMetrics() {
    metrics_->menu()->clear();
    for (const Metric& metric : run_.metrics().all()) {
        const QString name = qs(nameInFilter(metric));
        QAction* action = metrics_->menu()->addAction(asCaption(name), this, [this, name] {
            text_->insert(name + ' ');
            text_->setFocus();
        });
        action->setToolTip(asTooltip(qs(metric.help)));
    }
}

void SearchBar::parse() {
    const auto read = [this](const QString& text) { return Filter::parse(text.toStdString(), run_.metrics()); };
    // The new rules may lack the kind of room that the range was of.
    if (!read(range_)) range_.clear();
    const Result<Filter> typed = read(text_->text());
    filter_ = typed.value_or(Filter()).narrowedTo(*read(range_));
    mistake_->setVisible(!typed);
    if (!typed) mistake_->setText(richTextOf(text_->text(), typed.error()));
    rangeButton_->setVisible(!range_.isEmpty());
    rangeButton_->setText(asCaption(range_) + QStringLiteral("  ✕"));
    Q_EMIT changed();
}

}  // namespace oddfloor
