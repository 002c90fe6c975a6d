#include "widgets/document/workspace.h"

#include "core/level/storeys.h"

namespace oddfloor {

void Workspace::Current::catchUp(const std::vector<std::string>& names) {
    if (const auto found = std::ranges::find(names, name); found != names.end())
        position = found - names.begin();
    else
        name = names.empty() ? "" : names[position = std::min(position, names.size() - 1)];
}

Workspace::Workspace(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, [this] {
        level_ = template_ = {};
        storey_ = 0;
        section_ = Section::Levels;
        selectedObject_.reset();
        selectedTiles_ = {};
        selectedRoom_.clear();
        replaced_ = true;
    });
    connect(&document, &Document::changed, this, &Workspace::catchUp);
    connect(&document, &Document::previewed, this, &Workspace::catchUp);
    connect(&document, &Document::retraced, this, [this](const QString& message, const JsonPath& path) {
        selectTiles({});
        openOwnerOf(path);
        Q_EMIT announced(message);
    });
    catchUp();
}

void Workspace::openOwnerOf(const JsonPath& path) {
    if (path.size() < 2) return;
    if (const auto section = valueNamed<Section>(path[0])) open(*section, path[1]);
}

void Workspace::open(Section section, const std::string& name) {
    Current& current = section == Section::Levels ? level_ : template_;
    const bool other = std::exchange(current.name, name) != name;
    if (std::exchange(section_, section) == section && !other) return;
    if (other && section == Section::Templates) {
        selectedObject_.reset();
        selectedTiles_ = {};
    }
    if (other && section == Section::Levels) {
        storey_ = 0;
        selectedRoom_.clear();
        selectedLink_.reset();
    }
    catchUp();
    if (other) Q_EMIT opened(section);
}

int Workspace::storeyCount() const {
    if (!level()) return 1;
    return level()->kept ? level()->kept->level.storeyCount() : level()->storeys.count;
}

void Workspace::showStorey(int storey) {
    storey = std::clamp(storey, 0, storeyCount() - 1);
    if (std::exchange(storey_, storey) != storey) Q_EMIT changed();
}

Floating Workspace::floatingTiles() const {
    const Drawing& drawing = roomTemplate()->drawing;
    if (floating_ && floating_->area() == selectedTiles_ && floating_->putDown(project().catalog) == drawing)
        return *floating_;
    return lift(drawing, selectedTiles_, project().catalog);
}

void Workspace::selectFloating(Floating tiles) {
    selectTiles(tiles.area());
    floating_ = std::move(tiles);
}

void Workspace::selectTiles(Rect tiles) {
    floating_.reset();
    if (!tiles.empty()) selectedObject_.reset();
    if (std::exchange(selectedTiles_, tiles) != tiles) Q_EMIT changed();
}

void Workspace::selectObject(std::optional<int> index) {
    if (index >= static_cast<int>(objectCount_)) index.reset();
    if (index) selectedTiles_ = {};
    if (std::exchange(selectedObject_, index) != index) Q_EMIT changed();
}

const GraphNode* Workspace::selectedNode() const {
    const int index = level() && !level()->kept ? level()->graph.indexOf(selectedRoom_) : -1;
    return index < 0 ? nullptr : &level()->graph.nodes[index];
}

void Workspace::selectRoom(const std::string& id) {
    if (!id.empty()) selectedLink_.reset();
    if (std::exchange(selectedRoom_, id) != id) Q_EMIT changed();
}

void Workspace::selectLink(std::optional<int> index) {
    if (index >= static_cast<int>(linkCount_)) index.reset();
    if (index) selectedRoom_.clear();
    if (std::exchange(selectedLink_, index) != index) Q_EMIT changed();
}

void Workspace::selectExample(Seed seed) {
    if (std::exchange(example_, seed) != seed) Q_EMIT changed();
}

void Workspace::reveal(const Place& place) {
    openOwnerOf(place.path);
    if (place.isWithin(templatePath() / "objects") && !templatePath().empty() && place.path.size() > 3)
        selectObject(std::stoi(place.path[3]));
    if ((place.isWithin(levelPath() / "pins") || place.isWithin(levelPath() / "boxes")) && place.path.size() > 3)
        selectRoom(place.path[3]);
    if (place.isWithin(below(levelPath(), "graph.nodes")) && place.path.size() > 4) selectRoom(place.path[4]);
    if (place.isWithin(below(levelPath(), "graph.links")) && place.path.size() > 4)
        selectLink(std::stoi(place.path[4]));
    if (place.cell && place.isWithin(levelPath())) showStorey(place.storey);
    Q_EMIT revealed(place);
}

void Workspace::tellOfLostSeams(bool sameLevel) {
    const auto before = std::exchange(kept_, level() ? level()->kept : nullptr);
    if (!sameLevel || !before || !kept_) return;
    for (const auto& seam : everyOf(before->level, &Storey::seams))
        if (!firstOf(kept_->level, &Storey::seams, seam->id, &Seam::id))
            Q_EMIT announced(tr("That removed %1. A seam can have no gap, door or branch. Undo brings it back.")
                                 .arg(QString::fromStdString(seam->id)));
}

void Workspace::catchUp() {
    const std::array before{level_.name, template_.name};
    level_.catchUp(project().levelNames());
    template_.catchUp(project().templateNames());
    storey_ = std::min(storey_, storeyCount() - 1);
    selectedTiles_ = roomTemplate() && template_.name == before[1]
                         ? selectedTiles_.clipped(roomTemplate()->drawing.tiles.bounds())
                         : Rect();
    // When objects come or go, an index may stand for another one.
    const size_t objects = roomTemplate() ? roomTemplate()->drawing.objects.size() : 0;
    if (std::exchange(objectCount_, objects) != objects) selectedObject_.reset();
    const size_t links = level() && !level()->kept ? level()->graph.links.size() : 0;
    if (std::exchange(linkCount_, links) != links || replaced_) selectedLink_.reset();
    tellOfLostSeams(!replaced_ && level_.name == before[0]);
    if (document_.isPreviewing()) return Q_EMIT previewed();
    Q_EMIT changed();
    const bool replaced = std::exchange(replaced_, false);
    for (const Section section : valuesOf<Section>())
        if (replaced || nameIn(section) != before.at(static_cast<size_t>(section))) Q_EMIT opened(section);
}

}  // namespace oddfloor
