#include "widgets/canvas/ink.h"

#include "core/plan/latch_shapes.h"
#include "widgets/canvas/drawing_shapes.h"

namespace oddfloor {

void paintWith(const Ink& ink, bool erasing, Points tiles, Drawing& drawing, const Catalog& catalog) {
    if (erasing)
        erase(drawing, tiles, catalog);
    else if (const auto* structure = std::get_if<Structure>(&ink))
        paintStructure(drawing, tiles, *structure, catalog);
    else if (const auto* object = std::get_if<TemplateObject>(&ink))
        paintObjects(drawing, tiles, *object, catalog);
}

bool isSameSort(const Ink& a, const Ink& b) {
    if (a.index() != b.index()) return false;
    if (const auto* object = std::get_if<TemplateObject>(&a))
        return object->kind == std::get<TemplateObject>(b).kind &&
               object->spot.empty() == std::get<TemplateObject>(b).spot.empty();
    if (const auto* marker = std::get_if<Marker>(&a))
        return marker->kind == std::get<Marker>(b).kind && marker->properties == std::get<Marker>(b).properties;
    return a == b;
}

Colour inkOf(Square square) {
    constexpr std::array<uint32_t, 5> kInks{0xffffff, 0x3fa66a, 0x4a86d0, 0x30343c, 0xd0509a};
    return Colour::fromHex(kInks.at(static_cast<size_t>(square)));
}

Colour inkOf(OutlineCell cell) {
    return cell == OutlineCell::Built ? Colour::fromHex(0x5b7fa6) : kPaperInk;
}

Colour inkOf(RepeatInk ink) {
    return Colour::fromHex(ink.columns ? 0x2fa87a : 0xb565d9);
}

Colour inkOf(const SlotMark& mark) {
    if (!mark.type.empty()) return inkOfLock(mark.type);
    return mark.wayIn ? inkOf(MarkerKind::Start) : kLabelInk;
}

Colour inkOf(SeamInk ink) {
    constexpr std::array<uint32_t, kNames<SeamKind>.size()> kInks{0xf0283c, 0x1e78ff, 0x56a8ff, 0xb01ed0,
                                                                  0xe8590c, 0x14a05a, 0x0b8f9c};
    return Colour::fromHex(kInks.at(static_cast<size_t>(ink.kind)));
}

Colour inkOf(BoxInk ink) {
    constexpr std::array<uint32_t, kNames<Recipe>.size()> kInks{0x7d93a8, 0xd9a441, 0x6fb86a, 0x7f9fd1};
    return Colour::fromHex(kInks.at(static_cast<size_t>(ink.recipe)));
}

Colour inkOf(LayoutInk ink) {
    if (ink.glyph == ' ') return kPaperInk;
    if (ink.glyph == kHallwayGlyph) return Colour::fromHex(0x9db7d5);
    if (ink.glyph == kStartGlyph) return Colour::fromHex(0xa6e0bd);
    return Colour::fromHex(ink.glyph == kEndGlyph ? 0xd5bdf2 : 0xf7e3b5);
}

Shapes swatchOf(const Ink& ink, const Catalog& catalog) {
    Shapes shapes{{Shape::Form::Box, 0, 0, 1, 1, inkOf(Structure::Floor)}};
    std::visit(
        [&]<class T>(const T& held) {
            if constexpr (std::is_same_v<T, TemplateObject>)
                addTemplateObject(shapes, held, {}, catalog);
            else if constexpr (std::is_same_v<T, Marker>)
                addMarker(shapes, held);
            else if constexpr (std::is_same_v<T, Drawing>)
                shapes = shapesOf(held, catalog);
            else if constexpr (std::is_same_v<T, CorridorInk>)
                shapes[0].colour = kCorridorInk;

            else if constexpr (std::is_same_v<T, Paint>)
                shapes[0].colour = inkOf(*anomalyOf(held));
            else
                shapes[0].colour = inkOf(held);
        },
        ink);
    return shapes;
}

}  // namespace oddfloor
