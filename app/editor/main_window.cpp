#include "app/editor/main_window.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

#include "app/editor/file_menu.h"
#include "app/editor/menus.h"
#include "app/editor/window_layout.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/disk_watch.h"
#include "widgets/explore/explorer.h"
#include "widgets/forms/hand_control.h"
#include "widgets/forms/rules_form.h"
#include "widgets/forms/template_inspector.h"
#include "widgets/library/library_window.h"
#include "widgets/panels/palette_panel.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/project_panel.h"
#include "widgets/viewport/viewport.h"

namespace oddfloor {
namespace {

QScrollArea* scrolling(QWidget* form) {
    auto* area = new QScrollArea;
    area->setWidget(form);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

QString summaryOf(const Preview& preview) {
    if (preview.failure() || !preview.shown()) return tr("Not a sound level");
    const Level& level = preview.shown()->level;
    const auto enemies = countOf(level, &Storey::markers, MarkerKind::Enemy, &Marker::kind);
    const std::string cost =
        preview.prepared() && preview.prepared()->requirements ? ", " + counted(preview.attempts(), "attempt") : "";
    return qs(counted(countOf(level, &Storey::rooms), "room") + ", " + counted(countOf(level, &Storey::doors), "door") +
              ", " + std::to_string(enemies) + (enemies == 1 ? " enemy" : " enemies") + cost + ", hash " +
              preview.shown()->hash);
}

}  // namespace

MainWindow::MainWindow()
    : views_(new QSplitter),
      layout_(new WindowLayout(*this)),
      canvasPane_(new CanvasPane(workspace_, preview_, toolbox_)),
      viewport_(new Viewport(workspace_, preview_)),
      toolBar_(addToolBar(tr("Tools"))),
      fileMenu_(new FileMenu(*this)) {
    views_->setObjectName("views");
    views_->addWidget(canvasPane_);
    views_->addWidget(viewport_);
    views_->setChildrenCollapsible(false);
    views_->setSizes({10'000, 10'000});
    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(new DiskWatch(workspace_));
    middle->addWidget(views_, 1);
    setAcceptDrops(true);
    toolBar_->setObjectName("tools");
    toolBar_->setMovable(false);
    toolBar_->setIconSize({20, 20});

    const ProjectPanel* project = addPanels();
    addEditMenu(*this, project->commands());
    addToolsMenu(*this);
    addLevelMenu(*this, findChild<HandControl*>()->commands());
    addSeedMenu(*this);
    addLibraryMenu(*this);
    addViewMenu(*this);
    addWalkMenu(*this);
    addHelpMenu(*this);
    addStatusLine();

    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&document_, &Document::replaced, this, &MainWindow::updateTitle);
    connect(&document_, &Document::saved, this, &MainWindow::updateTitle);
    updateTitle();
    canvasPane_->canvas().setFocus();
}

// The views refer to the members, so they must go first.
MainWindow::~MainWindow() {
    hide();
    qDeleteAll(findChildren<QDockWidget*>());
    delete findChild<LibraryWindow*>();
    delete centralWidget();
    delete toolBar_;
}

void MainWindow::showViews(bool canvas, bool viewport) {
    const bool exploring = !canvas && !viewport;
    if (exploring && !explorer_) views_->addWidget(explorer_ = makeExplorer(*this));
    if (explorer_ && !exploring) explorer_->hide();
    canvasPane_->setVisible(canvas);
    viewport_->setVisible(viewport);
    if (exploring) explorer_->show();
}

ProjectPanel* MainWindow::addPanels() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* project = new ProjectPanel(workspace_, preview_);
    auto* forms = new QStackedWidget;
    auto* levelPage = new QWidget;
    auto* levelLayout = new QVBoxLayout(levelPage);
    levelLayout->setContentsMargins({});
    levelLayout->addWidget(new HandControl(workspace_, preview_));
    levelLayout->addWidget(scrolling(new RulesForm(workspace_, preview_)), 1);
    forms->addWidget(levelPage);
    forms->addWidget(scrolling(new TemplateInspector(workspace_, preview_)));

    QDockWidget* projectDock = addPanel(tr("Project"), project, Qt::LeftDockWidgetArea);
    QDockWidget* paletteDock = addPanel(tr("Palette"), new PalettePanel(workspace_, toolbox_), Qt::LeftDockWidgetArea);
    QDockWidget* formsDock = addPanel(tr("Rules"), forms, Qt::RightDockWidgetArea);
    QDockWidget* problemsDock =
        addPanel(tr("Problems"), new ProblemsPanel(workspace_, preview_), Qt::BottomDockWidgetArea);
    connect(&workspace_, &Workspace::changed, forms, [=, this] {
        forms->setCurrentIndex(static_cast<int>(workspace_.section()));
        formsDock->setWindowTitle(workspace_.section() == Section::Levels ? tr("Rules") : tr("Inspector"));
    });
    const int line = fontMetrics().height();
    resizeDocks({projectDock, formsDock},
                {2 * fontMetrics().horizontalAdvance("Double drawer") + 78,
                 fontMetrics().horizontalAdvance("Count 000 to 000 Doors 000 to 000") + 140},
                Qt::Horizontal);
    resizeDocks({projectDock, paletteDock, problemsDock}, {26 * line, 17 * line, 6 * line}, Qt::Vertical);
    return project;
}

QDockWidget* MainWindow::addPanel(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addStatusLine() {
    auto* summary = new QLabel;
    summary->setObjectName("summary");
    summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    summary->setContentsMargins(0, 0, 8, 0);
    statusBar()->addPermanentWidget(summary);
    connect(&workspace_, &Workspace::announced, statusBar(),
            [this](const QString& message) { statusBar()->showMessage(message, 8000); });
    connect(&preview_, &Preview::started, summary, [summary] { summary->setEnabled(false); });
    connect(&preview_, &Preview::updated, summary, [this, summary] {
        summary->setEnabled(true);
        summary->setText(summaryOf(preview_));
    });
}

void MainWindow::updateTitle() {
    setWindowTitle((document_.path().empty() ? tr("Untitled") : qs(toUtf8(document_.path().filename()))) +
                   "[*] - Oddfloor");
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(fileMenu_->mayDiscard());
    if (event->isAccepted()) layout_->save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (const QList<QUrl> urls = event->mimeData()->urls();
        !urls.empty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

// Later, as a dialog would hold up the program that the files came from.
void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QMetaObject::invokeMethod(
        this,
        [this, urls = event->mimeData()->urls()] {
            for (const QUrl& url : urls) fileMenu_->take(url.toLocalFile());
        },
        Qt::QueuedConnection);
}

}  // namespace oddfloor
