#include "widgets/canvas/layout_subject.h"

#include <map>

#include "core/base/text.h"
#include "core/edit/methods/starters.h"
#include "core/edit/painting.h"
#include "core/rooms/checks/layout_checks.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

void drawSocket(Sheet& sheet, const Socket& socket) {
    Rect widest;
    for (const Point cell : socket.cells.bounds()) {
        if (!socket.cells[cell]) continue;
        for (const Dir side : kDirs)
            if (!socket.cells.valueOr(cell + side))
                sheet.fill(edgeOf(tilesOf(cell), side), toQColor(inkOf(Structure::Wall), 0.55));
        Rect row = Rect::at(cell);
        while (socket.cells.valueOr({row.endX(), row.y})) ++row.width;
        const auto merit = [&](Rect one) {
            return std::pair{one.width, -std::abs(one.y - socket.cells.bounds().middle().y)};
        };
        if (merit(row) > merit(widest)) widest = row;
    }
    std::string label(socket.shape());
    if (socket.glyph == kStartGlyph || socket.glyph == kEndGlyph)
        label = socket.glyph == kStartGlyph ? kStartKind : kEndKind;
    sheet.text(tilesOf(widest), qs(label + ' ' + toText(socket.cells.size())), toQColor(kLabelInk), 0.7);
}

}  // namespace

void LayoutSubject::update() {
    const RoomTemplate& layout = *workspace_.roomTemplate();
    cells_ = layout.cells;
    faults_ = checkLayout(layout);
    sockets_ = planLayout(cells_, Transform::Turn0).sockets;
    const Point origin = cells_.extent(' ').origin();
    for (Socket& socket : sockets_) socket.cells.moveTo(socket.cells.bounds().origin() + origin);
}

void LayoutSubject::draw(Sheet& sheet, std::optional<Point> /*hoveredTile*/) const {
    for (const Point cell : cells_.bounds()) sheet.fill(tilesOf(cell), toQColor(inkOf(LayoutInk{cells_[cell]})));
    if (toolbox_->showGrid) sheet.grid(bounds(), kTilesPerCell);
    for (const Socket& socket : sockets_) drawSocket(sheet, socket);
    for (const Problem& fault : faults_) {
        if (!fault.place.tile) continue;
        const Rect tiles = tilesOf(cellOf(*fault.place.tile));
        sheet.fill(tiles, colourOf(fault.severity));
        sheet.text(tiles, "!", Qt::black, 1.6);
    }
}

QString LayoutSubject::describe(Point tile) const {
    if (!bounds().contains(tile)) return {};
    QStringList lines{"Cell " + qs(toText(cellOf(tile))) + (cells_[cellOf(tile)] == kHallwayGlyph ? ": hallway" : "")};
    if (const Socket* socket = socketAt(tile))
        lines << titleOf(socket->description()) + ", for a room of " +
                     qs(toText(tilesOf(socket->cells.bounds()).size())) + " tiles";
    for (const Problem& fault : faults_)
        if (fault.place.tile && cellOf(*fault.place.tile) == cellOf(tile)) lines << sentencesOf(fault);
    return lines.join('\n');
}

QString LayoutSubject::caption() const {
    std::map<std::string_view, int> shapes;
    for (const Socket& socket : sockets_) ++shapes[socket.shape()];
    QStringList counts;
    for (const auto& [shape, count] : shapes) counts << QString::number(count) + ' ' + qs(shape);
    return "<b>" + qs(counted(std::ssize(sockets_), "socket")) + (counts.empty() ? "" : ": " + counts.join(", ")) +
           ".</b> A stroke begun on a socket adds to it, and one begun elsewhere makes a new one. Double-click a "
           "socket with the Select tool to add a room of its shape.";
}

void LayoutSubject::activate(Point tile) {
    const Socket* socket = socketAt(tile);
    if (!socket) return;
    std::string name;
    workspace_.document().edit(tr("add template"), [&](Json& document) {
        name = addRoomForSocket(document, workspace_.nameIn(Section::Levels), *socket);
    });
    workspace_.open(Section::Templates, name);
}

void LayoutSubject::pick(Point cell) {
    if (const char glyph = cells_.valueOr(cell, ' '); glyph != ' ')
        toolbox_.dipInto(&Toolbox::State::templateInk, LayoutInk{isPlainSocket(glyph) ? kAnySocket : glyph});
}

void LayoutSubject::apply(const Stroke& stroke, Json& document) const {
    const auto* ink = std::get_if<LayoutInk>(&toolbox_->templateInk);
    if (ink)
        paintLayout(document, workspace_.nameIn(Section::Templates), stroke.start(), stroke.points(),
                    stroke.tool() == Tool::Eraser ? ' ' : ink->glyph);
}

QString LayoutSubject::name() const {
    return qs(workspace_.nameIn(Section::Templates));
}

const Socket* LayoutSubject::socketAt(Point tile) const {
    const auto socket =
        std::ranges::find_if(sockets_, [&](const Socket& one) { return one.cells.valueOr(cellOf(tile)); });
    return socket == sockets_.end() ? nullptr : &*socket;
}

}  // namespace oddfloor
