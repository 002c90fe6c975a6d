#pragma once

#include <QTreeWidget>
#include <functional>

#include "core/kit/assets/coverage.h"
#include "widgets/document/preview.h"

namespace oddfloor {

/// Everything that a kit can map, with how much of it the level on show has and what stands for it.
class KitTree : public QTreeWidget {
    Q_OBJECT

public:
    KitTree(Workspace& workspace, const Preview& preview, std::function<std::string()> kit);

    /// Null on a heading.
    const KitSubject* chosen() const;
    void showOnlyUnmapped(bool only);

Q_SIGNALS:
    void summed(const QString& summary);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void list(const Kit& kit, const MissingAssets& missing);
    void reveal(const Place& place);

    Workspace& workspace_;
    const Preview& preview_;
    std::function<std::string()> kit_;
    std::tuple<std::shared_ptr<const ShownLevel>, std::shared_ptr<const Project>, std::string> shownFor_;
    std::vector<KitSubject> subjects_;
    bool onlyUnmapped_ = false;
};

}  // namespace oddfloor
