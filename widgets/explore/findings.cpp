#include "widgets/explore/findings.h"

#include "core/base/text.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

QString richTextOf(const Cause& cause) {
    QStringList links;
    for (const Seed seed : cause.seeds) links << QString("<a href='%1'>%1</a>").arg(seed);
    if (cause.count > links.size()) links << "...";
    return QString("<p><b>%1 failed</b> like seed %2: %3<br>Make one the level's seed: %4</p>")
        .arg(qs(counted(cause.count, "seed")), QString::number(cause.seeds.front()),
             sentencesOf(cause.problem).toHtmlEscaped(), links.join(", "));
}

QString richTextOf(const SweepRun& run) {
    if (run.refusal()) return "<p>" + sentencesOf(*run.refusal()).toHtmlEscaped() + "</p>";
    if (run.reports().empty()) return {};
    QString text;
    for (const Cause& cause : run.causes().sorted()) text += richTextOf(cause);
    if (text.isEmpty()) text = tr("<p>No seed failed.</p>");
    const std::vector<std::string> unused = run.census().unusedTemplates();
    if (!unused.empty()) return text + tr("<p><b>Never used:</b> %1</p>").arg(qs(joined(unused)).toHtmlEscaped());
    return run.census().levels == 0 ? text : text + tr("<p>Every template of the kinds asked for was used.</p>");
}

}  // namespace

Findings::Findings(const SweepRun& run) {
    setObjectName("findings");
    setOpenLinks(false);

    const auto display = [this, &run] { setHtml(richTextOf(run)); };
    connect(&run, &SweepRun::restarted, this, display);
    connect(&run, &SweepRun::progressed, this, display);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { Q_EMIT seedClicked(link.toString().toUInt()); });
}

int countFindings(const SweepRun& run) {
    return static_cast<int>(run.causes().sorted().size() + run.census().unusedTemplates().size()) +
           (run.refusal() ? 1 : 0);
}

}  // namespace oddfloor
