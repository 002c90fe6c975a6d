#pragma once

#include <QMainWindow>

#include "app/editor/recovery.h"
#include "widgets/canvas/toolbox.h"
#include "widgets/document/preview.h"

class QSplitter;

namespace oddfloor {

class CanvasPane;
class Explorer;
class FileMenu;
class ProjectPanel;
class Viewport;
class WindowLayout;

/// Owns the document and lays the views out around it. Each menu adds its own commands.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return document_; }
    Workspace& workspace() { return workspace_; }
    Preview& preview() { return preview_; }
    const Preview& preview() const { return preview_; }
    Toolbox& toolbox() { return toolbox_; }
    CanvasPane& canvasPane() const { return *canvasPane_; }
    Viewport& viewport() const { return *viewport_; }
    /// Null until it is first shown.
    Explorer* explorer() const { return explorer_; }
    /// With neither, the explorer is shown.
    void showViews(bool canvas, bool viewport);
    WindowLayout& windowLayout() const { return *layout_; }
    Recovery& recovery() { return recovery_; }
    QToolBar& toolBar() const { return *toolBar_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    ProjectPanel* addPanels();
    QDockWidget* addPanel(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void addStatusLine();
    void updateTitle();

    Document document_;
    Workspace workspace_{document_};
    Preview preview_{workspace_};
    Recovery recovery_{workspace_};
    Toolbox toolbox_;
    QSplitter* views_;
    WindowLayout* layout_;
    CanvasPane* canvasPane_;
    Viewport* viewport_;
    Explorer* explorer_ = nullptr;
    QToolBar* toolBar_;
    FileMenu* fileMenu_;
};

}  // namespace oddfloor
