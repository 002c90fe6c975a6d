#include "widgets/viewport/viewport.h"

#include <QLabel>
#include <QStackedLayout>
#include <QToolBar>
#include <QtMath>

#include "core/rooms/room_alone.h"
#include "core/rooms/room_form.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/render/level_window.h"
#include "widgets/render/opengl.h"
#include "widgets/walk/tour.h"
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

QString mouseHint() {
    return tr("Drag orbits, Shift+drag pans");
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
    window_ = new LevelWindow([this](QVector3D eye, QVector3D ray) { selectRoomSeen(eye, ray); });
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
    for (const auto signal : {&Workspace::changed, &Workspace::previewed})
        connect(&workspace, signal, this, [this] {
            if (shownTemplate() || showsTemplate_) display();
        });
    connect(&workspace, &Workspace::opened, this, [this](Section section) {
        if (section == Section::Levels || shownTemplate()) window_->frameAll();
    });
}

Viewport::~Viewport() = default;

void Viewport::selectRoomSeen(QVector3D eye, QVector3D ray) {
    if (shownTemplate()) return;

    const auto tile = preview_.shown() ? tileSeen(preview_.shown()->map, eye, ray) : std::nullopt;
    const Room* room = tile ? preview_.shown()->map.roomAt(*tile) : nullptr;
    const std::string id = room ? room->id : "";
    if (room) workspace_.open(Section::Levels, std::string(workspace_.nameIn(Section::Levels)));
    workspace_.selectRoom(id);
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
    return window_ && preview_.isWhole() && builtTilesOf(preview_.shown()->level) <= kMostTilesShown;
}

bool Viewport::isBusy() const {
    return job_.isBusy() || (tour_ && tour_->isBusy());
}

Tour& Viewport::tour() {
    if (tour_) return *tour_;
    tour_ = std::make_unique<Tour>(workspace_, preview_);
    pages_->addWidget(walkPane_ = new WalkPane);
    connect(walkPane_, &WalkPane::unlocked, tour_.get(), &Tour::openDoor);
    connect(walkPane_, &WalkPane::reachedExit, tour_.get(), &Tour::reachExit);
    connect(walkPane_, &WalkPane::ended, tour_.get(), [this] {
        tour_->cancel();
        if (pages_->currentWidget() == walkPane_) pages_->setCurrentIndex(shownHash_.empty() ? 0 : 1);
        hint_->show();
        Q_EMIT walkEnded();
    });
    connect(tour_.get(), &Tour::abandoned, this, &Viewport::walkEnded);
    connect(tour_.get(), &Tour::ready, this,
            [this](const std::shared_ptr<const WalkScene>& walkScene, const Pose& feet, const QString& heading) {
                if (!isVisible()) return Q_EMIT walkEnded();
                pages_->setCurrentWidget(walkPane_);
                hint_->hide();
                walkPane_->begin(walkScene, feet, heading);
            });
    return *tour_;
}

void Viewport::walk(std::optional<Point> tile) {
    tour().begin(tile);
}

void Viewport::walk(std::shared_ptr<const GeneratedCampaign> campaign, int levelIndex) {
    tour().begin(std::move(campaign), levelIndex);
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
    // High walls lean out of a picture that is framed on their feet.
    const Rect leaning = drawing.tiles.extent().grown(level->rooms.front().height / (2 * kCentimetresPerTile));
    display(level, hashOf(*level), drawing.tiles.bounds().united(leaning));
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
    if (builtTilesOf(shown->level) > kMostTilesShown)
        return say(tr("The 3D view shows up to %1 tiles of rooms and corridors, and this level has %2.\n\n"
                      "The plan and exports have all of it.")
                       .arg(kMostTilesShown)
                       .arg(builtTilesOf(shown->level)));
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
