#include "core/export/svg.h"

#include <fmt/format.h>
#include <pugixml.hpp>
#include <sstream>

#include "core/base/checksum.h"
#include "core/base/text.h"
#include "core/plan/operator_plan.h"
#include "core/plan/plan.h"

// SVG's y runs down, so every y is negated.
namespace oddfloor {
namespace {

constexpr int kPixelsPerTile = 12;
constexpr int kMargin = 2;
constexpr int kLegendWidth = 14;
constexpr double kLineHeight = 1.8;

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

std::string number(double value) {
    return fmt::format("{:.7g}", value + 0.0);
}

pugi::xml_node addElement(pugi::xml_node parent, const char* name, Attributes attributes) {
    pugi::xml_node element = parent.append_child(name);
    // Out of memory, pugixml leaves things out without a word.
    for (const auto& [key, value] : attributes)
        if (!element.append_attribute(key).set_value(value.c_str())) throw std::bad_alloc();
    return element;
}

pugi::xml_node addOutline(pugi::xml_node parent, const Shape& shape) {
    if (shape.form == Shape::Form::Box)
        return addElement(parent, "rect",
                          {{"x", number(shape.x)},
                           {"y", number(-shape.y - shape.height)},
                           {"width", number(shape.width)},
                           {"height", number(shape.height)},
                           {"shape-rendering", "crispEdges"}});
    if (shape.form == Shape::Form::Line)
        return addElement(parent, "line",
                          {{"x1", number(shape.x)},
                           {"y1", number(-shape.y)},
                           {"x2", number(shape.x + shape.width)},
                           {"y2", number(-shape.y - shape.height)},
                           {"stroke-width", number(shape.thickness)},
                           {"stroke-linecap", "round"}});
    if (shape.form == Shape::Form::Disc)
        return addElement(parent, "circle",
                          {{"cx", number(shape.x + shape.width / 2)},
                           {"cy", number(-shape.y - shape.height / 2)},
                           {"r", number(shape.width / 2)}});
    std::vector<std::string> corners;
    for (const auto& [x, y] : shape.arrowCorners()) corners.push_back(number(x) + ',' + number(-y));
    return addElement(parent, "polygon", {{"points", joined(corners, " ")}});
}

void addShape(pugi::xml_node parent, const Shape& shape) {
    pugi::xml_node element = addOutline(parent, shape);
    element.append_attribute(shape.form == Shape::Form::Line ? "stroke" : "fill")
        .set_value(toText(shape.colour).c_str());
    if (shape.opacity < 1) element.append_attribute("opacity").set_value(number(shape.opacity).c_str());
}

void addArea(pugi::xml_node parent, Rect area, Colour colour) {
    addShape(parent, {Shape::Form::Box, 1.0 * area.x, 1.0 * area.y, 1.0 * area.width, 1.0 * area.height, colour});
}

void addText(pugi::xml_node parent, double x, double y, double size, const std::string& text) {
    addElement(parent, "text", {{"x", number(x)}, {"y", number(-y)}, {"font-size", number(size)}})
        .text()
        .set(text.c_str());
}

void addLabels(pugi::xml_node svg, const Plan& plan) {
    constexpr double kLetterWidth = 0.62;
    const pugi::xml_node group = addElement(svg, "g", {{"id", "labels"}, {"text-anchor", "middle"}});
    for (const Label& label : plan.labels) {
        const double size = std::min(
            0.8 * label.scale, (label.tiles.width - 0.1) / (kLetterWidth * std::max(characterCount(label.text), 1)));
        const double width = size * kLetterWidth * characterCount(label.text);
        if (label.plated)
            addShape(group, {Shape::Form::Box, label.tiles.x + label.tiles.width / 2.0 - width / 2,
                             label.tiles.y + (label.tiles.height - 1.2 * size) / 2, width, 1.2 * size,
                             Colour::fromHex(0xffffff), 0.85});
        addText(group, label.tiles.x + label.tiles.width / 2.0, label.tiles.y + label.tiles.height / 2.0 - 0.31 * size,
                size, label.text);
    }
}

/// As many as stand beside the plan, but never a mere few.
int legendRowsOf(const Plan& plan) {
    return std::min(static_cast<int>(plan.legend.size()),
                    std::max(static_cast<int>(plan.bounds.height / kLineHeight), 16));
}

void addLegend(pugi::xml_node svg, const Plan& plan) {
    const pugi::xml_node group = addElement(svg, "g", {{"id", "legend"}});
    for (int i = 0; const LegendEntry& entry : plan.legend) {
        const int column = i / legendRowsOf(plan);
        const int row = i++ % legendRowsOf(plan);
        const double x = plan.bounds.endX() + kMargin + column * kLegendWidth;
        const double y = plan.bounds.endY() - 1.2 - row * kLineHeight;
        addShape(group, entry.form == Shape::Form::Line
                            ? line({x, y + 0.6, 0}, {x + 1.2, y + 0.6, 0}, 0.28, entry.colour)
                            : Shape{entry.form, x, y, 1.2, 1.2, entry.colour});
        addText(group, x + 1.8, y + 0.2, 1.1, entry.name);
    }
}

std::string toSvg(const Plan& plan, const Level& level) {
    const int rows = std::max(legendRowsOf(plan), 1);
    const int columns = (static_cast<int>(plan.legend.size()) + rows - 1) / rows;
    const int legendHeight = static_cast<int>(kLineHeight * rows) + 1;
    const Rect legend{plan.bounds.endX(), plan.bounds.endY() - legendHeight, columns * kLegendWidth, legendHeight};
    Rect page = plan.bounds.united(legend).grown(kMargin);
    page.height += kMargin;

    pugi::xml_document document;
    const pugi::xml_node svg =
        addElement(document, "svg",
                   {{"xmlns", "http://www.w3.org/2000/svg"},
                    {"width", number(page.width * kPixelsPerTile)},
                    {"height", number(page.height * kPixelsPerTile)},
                    {"viewBox", fmt::format("{} {} {} {}", page.x, -page.endY(), page.width, page.height)},
                    {"font-family", "sans-serif"},
                    {"fill", toText(plan.writing)}});
    addArea(svg, page, plan.paper);
    addArea(svg, plan.matrix, plan.ground);
    addText(svg, plan.bounds.x, plan.bounds.endY() + 1.2, 1.5, fmt::format("{}, seed {}", level.name, level.seed));
    const pugi::xml_node drawing = addElement(svg, "g", {{"id", "plan"}});
    for (const Shape& shape : plan.shapes) addShape(drawing, shape);
    addLabels(svg, plan);
    addLegend(svg, plan);

    std::ostringstream out;
    out.exceptions(std::ios::badbit);
    document.save(out, " ");
    return withChecksum(std::move(out).str(), "<!-- ", " -->");
}

}  // namespace

std::string toSvg(const Level& level) {
    return toSvg(drawPlan(level), level);
}

std::string toOperatorSvg(const Level& level) {
    return toSvg(drawOperatorPlan(level), level);
}

}  // namespace oddfloor
