#include "widgets/viewport/viewport.h"

#include <QLabel>
#include <QStackedLayout>
#include <QToolBar>
#include <QtMath>

#include "core/campaign/campaign_levels.h"
#include "core/layout/squares/figure_eight.h"
#include "core/rooms/room_alone.h"
#include "core/rooms/room_form.h"
#include "widgets/common/qt_glue.h"
#include "widgets/viewport/level_window.h"
#include "widgets/viewport/opengl.h"
#include "widgets/walk/walk_pane.h"

namespace oddfloor {
namespace {

/// Follows the ray until it meets a wall or the floor.
std::optional<Point> tileSeen(const TileMap& map, QVector3D eye, QVector3D ray) {
    constexpr float kStride = 0.1F;
    if (ray.z() > -0.01F) return {};
    const float highest = static_cast<float>(metres(kHighestRoom));
    for (QVector3D at = eye + ray * std::max(0.0F, (highest - eye.z()) / ray.z());; at += ray * kStride) {
        const Point tile{qFloor(at.x()), qFloor(at.y())};
        if (at.z() <= 0 || (isWallOrDoor(map[tile].structure) && at.z() < metres(map.topAt(tile)))) return tile;
    }
}

QString lapOf(const LevelRules& rules) {
    return lapAfter(rules, kLapLock) ? Viewport::tr("lap %1").arg(rules.figureEight.lap) : QString();
}

QString mouseHint() {
    return Viewport::tr("Drag orbits, middle-drag pans, wheel zooms");
}

}  // namespace

Viewport::Viewport(Workspace& workspace, const Preview& preview)
    : workspace_(workspace),
      preview_(preview),
      bar_(new QToolBar),
      pages_(new QStackedLayout),
      reason_(new QLabel),
      hint_(new QLabel(mouseHint())) {
    reason_->setObjectName("viewport_reason");
    reason_->setAlignment(Qt::AlignCenter);
    reason_->setWordWrap(true);
    reason_->setMargin(20);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setIndent(6);
    commands_ = {makeAction(this, {"frame_all", tr("&Frame All in 3D"), {tr("Home")}}, [this] { window_->frameAll(); }),
                 makeAction(this, {"ceilings", tr("Show &Ceilings"), {tr("C")}, tr("Ceilings are seen from below.")},
                            [this] { window_->showCeilings(commands_[1]->isChecked()); }),
                 makeAction(this,
                            {"template",
                             tr("Show the Open Te&mplate in 3D"),
                             {},
                             tr("Otherwise the level stays in view while you paint a template.")},
                            [this] { display(); })};
    commands_[2]->setCheckable(true);
    commands_[2]->setChecked(true);
    commands_[1]->setCheckable(true);
    bar_->setIconSize({16, 16});
    bar_->addActions(commands_);
    auto* top = new QHBoxLayout;
    top->addWidget(bar_);
    top->addWidget(hint_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addLayout(pages_, 1);
    pages_->addWidget(reason_);

    if (const QString& why = probeOpenGl().fault; !why.isEmpty()) {
        say(tr("There is no 3D view, because %1.\n\nThe plan, painting and exports all work without it.").arg(why));
        hint_->clear();
        for (QAction* command : commands_) command->setEnabled(false);
        return;
    }
    window_ = new LevelWindow([this, &workspace](QVector3D eye, QVector3D ray) {
        if (shownTemplate()) return;
        const auto tile = preview_.shown() ? tileSeen(preview_.shown()->map, eye, ray) : std::nullopt;
        const Room* room = tile ? preview_.shown()->map.roomAt(*tile) : nullptr;
        const std::string id = room ? room->id : "";
        if (room) workspace.open(Section::Levels, std::string(workspace.nameIn(Section::Levels)));
        workspace.selectRoom(id);
    });
    const auto showSelection = [this, &workspace] {
        const Room* room =
            preview_.shown() && !shownTemplate() ? preview_.shown()->findRoom(workspace.selectedRoom()) : nullptr;
        window_->showSelection(room ? makeSelectionBatch(*room) : DrawBatch());
    };
    connect(&workspace, &Workspace::changed, this, showSelection);
    connect(&preview, &Preview::updated, this, showSelection);
    pages_->addWidget(createWindowContainer(window_));
    pages_->setCurrentIndex(1);
    connect(&preview, &Preview::updated, this, [this] { display(); });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (shownTemplate() || showsTemplate_) display();
    });
    connect(&workspace, &Workspace::opened, this, [this](Section section) {
        if (section == Section::Levels || shownTemplate()) window_->frameAll();
    });
}

QWindow* Viewport::surface() const {
    return window_;
}

void Viewport::addToBar(const QList<QAction*>& actions) {
    bar_->addSeparator();
    bar_->addActions(actions);
}

std::optional<Point> Viewport::hoveredTile() const {
    if (!canWalk() || !window_->isVisible() || shownTemplate()) return {};
    const QPoint pixel = window_->mapFromGlobal(QCursor::pos());
    if (!QRect({}, window_->size()).contains(pixel)) return {};
    const auto [eye, ray] = window_->rayThrough(pixel);
    return tileSeen(preview_.shown()->map, eye, ray);
}

bool Viewport::canWalk() const {
    return window_ && preview_.isWhole() && builtTiles(preview_.shown()->level) <= kMostTilesShown;
}

void Viewport::makeWalkPane() {
    if (walkPane_) return;
    pages_->addWidget(walkPane_ = new WalkPane);
    connect(walkPane_, &WalkPane::unlocked, this, &Viewport::beginNextLap);
    connect(walkPane_, &WalkPane::reachedExit, this, [this] {
        if (campaign_ && chapter_ + 1 < std::ssize(campaign_->chapters)) walk(campaign_, chapter_ + 1);
    });
    connect(walkPane_, &WalkPane::ended, this, [this] {
        walkJob_.cancel();
        if (pages_->currentWidget() == walkPane_) pages_->setCurrentIndex(shownHash_.empty() ? 0 : 1);
        hint_->show();
        Q_EMIT walkEnded();
    });
}

void Viewport::showWalk(std::shared_ptr<const Scenery> scenery, const Pose& feet, const QString& heading) {
    pages_->setCurrentWidget(walkPane_);
    hint_->hide();
    walkPane_->begin(std::move(scenery), feet, heading);
}

void Viewport::walk(std::shared_ptr<const PlayedCampaign> campaign, int chapter) {
    makeWalkPane();
    campaign_ = std::move(campaign);
    chapter_ = chapter;
    walked_ = {};
    walkJob_.start([this, played = campaign_, chapter](const Cancellation&) {
        return [this, played, chapter, scenery = std::make_shared<Scenery>(played->chapters[chapter].outcome.level)] {
            if (!isVisible()) return Q_EMIT walkEnded();
            showWalk(
                scenery, *startingPose(scenery->terrain().map()),
                tr("%1, level %2 of %3")
                    .arg(qs(played->name), QString::number(chapter + 1), QString::number(played->chapters.size())));
        };
    });
}

void Viewport::walk(std::optional<Point> tile) {
    makeWalkPane();
    campaign_.reset();
    walked_ = *workspace_.level();
    walkJob_.start([this, shown = preview_.shown(), tile](const Cancellation&) {
        return [this, shown, feet = startingPose(shown->map, tile), scenery = std::make_shared<Scenery>(shown->level)] {
            if (!feet || !isVisible() || shown->hash != shownHash_) return Q_EMIT walkEnded();
            showWalk(scenery, *feet, lapOf(walked_));
        };
    });
}

void Viewport::beginNextLap(const std::string& lock) {
    const std::optional<LevelRules> next = lapAfter(walked_, lock);
    if (!next) return;
    walkJob_.start([this, project = workspace_.document().snapshot(), rules = *next](const Cancellation& cancellation) {
        Outcome outcome = generate(*project, rules, rules.seed, {cancellation});
        const QString fault = outcome.ok() ? QString() : sentencesOf(outcome.firstError());
        return [this, rules, fault,
                scenery = outcome.ok() ? std::make_shared<Scenery>(std::move(outcome.level)) : nullptr] {
            if (!scenery) Q_EMIT workspace_.announced(tr("There is no %1: %2").arg(lapOf(rules), fault));
            if (scenery && walkPane_->walker())
                walkPane_->begin(scenery, *startingPose(scenery->terrain().map()), lapOf(walked_ = rules));
        };
    });
}

void Viewport::say(const QString& reason) {
    reason_->setText(reason);
    pages_->setCurrentWidget(reason_);
    shownHash_.clear();
}

const RoomTemplate* Viewport::shownTemplate() const {
    const RoomTemplate* room =
        workspace_.section() == Section::Templates && commands_[2]->isChecked() ? workspace_.roomTemplate() : nullptr;
    return room && room->type != TemplateType::Layout ? room : nullptr;
}

void Viewport::displayTemplate(const RoomTemplate& room) {
    const Catalog& catalog = workspace_.project().catalog;
    const Drawing drawing = room.recipe ? exampleOf(room, catalog, workspace_.example()) : room.drawing;
    const auto level = std::make_shared<const Level>(levelAround(drawing, room, catalog, workspace_.level()));

    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setText(mouseHint());
    if (level->rooms.empty()) return say(tr("Paint some tiles to see them here."));
    display(level, hashOf(*level), drawing.tiles.bounds());
}

void Viewport::display() {
    if (showsTemplate_ != (shownTemplate() != nullptr)) {
        showsTemplate_ = !showsTemplate_;
        job_.cancel();
        shownHash_.clear();
        window_->frameAll();
    }
    if (showsTemplate_) return displayTemplate(*shownTemplate());
    const auto shown = preview_.shown();
    // A level that fails a check or lacks a seam is whole all the same, and is shown as it is.
    const bool failed = preview_.failure() && !preview_.isWhole();
    window_->showGuides(preview_.view().guides);
    QPalette colours;
    colours.setColor(QPalette::WindowText, colourOf(Severity::Error));
    hint_->setPalette(colours);
    hint_->setForegroundRole(failed ? QPalette::WindowText : QPalette::PlaceholderText);
    hint_->setText(failed ? tr("Out of date: see Problems") : mouseHint());
    if (!shown || (failed && shownHash_.empty())) return say(tr("There is no level to show."));
    if (failed) return;
    if (builtTiles(shown->level) > kMostTilesShown)
        return say(tr("The 3D view shows up to %1 tiles of rooms and corridors, and this level has %2.\n\n"
                      "The plan and exports have all of it.")
                       .arg(kMostTilesShown)
                       .arg(builtTiles(shown->level)));
    display({shown, &shown->level}, shown->hash, shown->plan.bounds);
}

void Viewport::display(std::shared_ptr<const Level> level, const std::string& hash, Rect tiles) {
    if (std::exchange(shownHash_, hash) == hash) return;
    pages_->setCurrentIndex(1);
    job_.start([this, level = std::move(level), tiles](const Cancellation& cancellation) {
        return [this, batches = makeDrawBatches(*level, cancellation), tiles] { window_->display(batches, tiles); };
    });
}

}  // namespace oddfloor
