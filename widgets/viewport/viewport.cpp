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

/// On the highest storey that is drawn and has something there.
std::optional<Location> locationSeen(const LevelMap& map, StoreyView view, QVector3D eye, QVector3D ray) {
    for (int storey = std::min(view.highest, map.level().storeyCount() - 1); storey >= 0; --storey) {
        const auto floor =
            static_cast<float>(metres(map[storey].storey().elevation)) + view.gap * static_cast<float>(storey);
        const auto tile = eye.z() > floor ? tileSeen(map[storey], eye - QVector3D(0, 0, floor), ray) : std::nullopt;
        if (tile && (storey == 0 || (map[storey][*tile].space != TileMap::kNoSpace && !map[storey][*tile].inWell())))
            return {{storey, {*tile}}};
    }
    return {};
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
    commands_ = {
        makeAction(this, {"frame_all", tr("&Frame All in 3D"), {tr("Home")}}, [this] { window_->frameAll(); }),
        makeAction(this, {"ceilings", tr("Show &Ceilings"), {tr("C")}, tr("Ceilings are seen from below.")},
                   [this] { window_->showCeilings(commands_[1]->isChecked()); }),
        makeAction(this,
                   {"template",
                    tr("Show the Open Te&mplate in 3D"),
                    {},
                    tr("Otherwise the level stays in view while you paint a template.")},
                   [this] { display(); }),
        makeAction(
            this,
            {"cut_away", tr("Cut &Away the Storeys Above"), {}, tr("Hides what lies over the storey on the plan.")},
            [this] { showStoreys(); }),
        makeAction(this, {"pull_apart", tr("&Pull the Storeys Apart"), {}, tr("Lifts each storey off the one below.")},
                   [this] { showStoreys(); })};
    for (QAction* command : commands_.sliced(1)) command->setCheckable(true);
    commands_[2]->setChecked(true);
    commands_[3]->setChecked(true);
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
    for (const auto show : {&Viewport::showSelection, &Viewport::showStoreys}) {
        connect(&workspace, &Workspace::changed, this, show);
        connect(&preview, &Preview::updated, this, show);
    }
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

void Viewport::showSelection() {
    const auto shown = shownTemplate() ? nullptr : preview_.shown();
    const auto room =
        shown ? firstOf(shown->level, &Storey::rooms, workspace_.selectedRoom(), &Room::id) : std::nullopt;
    window_->showSelection(
        room ? makeSelectionBatch(**room, shown->level.storeys[room->storey].elevation) : DrawBatch(),
        room ? room->storey : 0);
}

void Viewport::showStoreys() {
    const auto shown = shownTemplate() ? nullptr : preview_.shown();
    const int count = shown ? shown->level.storeyCount() : 1;
    for (QAction* command : commands_.sliced(3)) command->setVisible(count > 1);
    if (count == 1) return window_->showStoreys({});

    const int highest = commands_[3]->isChecked() ? std::min(workspace_.storey(), count - 1) : count - 1;
    // Wide enough to see half of each storey from the usual angle.
    const Size size = shown->plans.front().bounds.size();
    const float gap = commands_[4]->isChecked() ? static_cast<float>(std::min(size.width, size.height)) * 0.6F : 0;
    window_->showStoreys(
        {highest, gap,
         static_cast<float>(metres(shown->level.storeys[highest].elevation)) + gap * static_cast<float>(highest)});
}

void Viewport::selectRoomSeen(QVector3D eye, QVector3D ray) {
    const auto shown = preview_.shown();
    if (shownTemplate() || !shown) return;
    const std::optional<Location> seen = locationSeen(shown->map, window_->storeys(), eye, ray);
    if (!seen || !shown->map[seen->storey].roomAt(seen->spot.tile)) return workspace_.selectRoom({});
    workspace_.open(Section::Levels, std::string(workspace_.nameIn(Section::Levels)));
    if (!commands_[3]->isChecked()) workspace_.showStorey(seen->storey);
    workspace_.selectRoom(shown->map[seen->storey].roomAt(seen->spot.tile)->id);
}

QWindow* Viewport::surface() const {
    return window_;
}

void Viewport::addToBar(const QList<QAction*>& actions) {
    bar_->addSeparator();
    bar_->addActions(actions);
}

std::optional<Location> Viewport::hovered() const {
    if (!canWalk() || !window_->isVisible() || shownTemplate()) return {};
    const QPoint pixel = window_->mapFromGlobal(QCursor::pos());
    if (!QRect({}, window_->size()).contains(pixel)) return {};
    const auto [eye, ray] = window_->rayThrough(pixel);
    return locationSeen(preview_.shown()->map, window_->storeys(), eye, ray);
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

void Viewport::walk(std::optional<Location> near) {
    tour().begin(near);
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
    const std::vector<Room>& rooms = level->storeys[0].rooms;
    if (rooms.empty()) return say(tr("Paint some tiles to see them here."));
    // High walls lean out of a picture that is framed on their feet.
    const Rect leaning = drawing.tiles.extent().grown(rooms.front().height / (2 * kCentimetresPerTile));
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
    display({shown, &shown->level}, shown->hash, shown->plans.front().bounds);
}

void Viewport::display(std::shared_ptr<const Level> level, const std::string& hash, Rect tiles) {
    if (std::exchange(shownHash_, hash) == hash) return;
    pages_->setCurrentIndex(1);
    job_.start([this, level = std::move(level), tiles](const Cancellation& cancellation) {
        return [this, batches = makeDrawBatches(*level, cancellation), tiles] { window_->display(batches, tiles); };
    });
}

}  // namespace oddfloor
