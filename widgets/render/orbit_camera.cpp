#include "widgets/render/orbit_camera.h"

#include <QtMath>

namespace oddfloor {
namespace {

constexpr float kDegreesPerPixel = 0.3F;
constexpr float kNearest = 2;
constexpr float kFarthest = 10'000;

float halfViewSlope() {
    return std::tan(qDegreesToRadians(OrbitCamera::kFieldOfView / 2));
}

}  // namespace

QVector3D OrbitCamera::backward() const {
    const float yaw = qDegreesToRadians(yaw_);
    const float pitch = qDegreesToRadians(pitch_);
    return {std::sin(yaw) * std::cos(pitch), -std::cos(yaw) * std::cos(pitch), std::sin(pitch)};
}

QVector3D OrbitCamera::right() const {
    return {std::cos(qDegreesToRadians(yaw_)), std::sin(qDegreesToRadians(yaw_)), 0};
}

QVector3D OrbitCamera::rayThrough(QPointF pixel, QSizeF view) const {
    const QPointF slope = (pixel - QPointF(view.width(), view.height()) / 2) * (2 * halfViewSlope() / view.height());
    return (right() * static_cast<float>(slope.x()) - up() * static_cast<float>(slope.y()) - backward()).normalized();
}

void OrbitCamera::orbit(QPointF pixels) {
    yaw_ -= static_cast<float>(pixels.x()) * kDegreesPerPixel;
    pitch_ = std::clamp(pitch_ + static_cast<float>(pixels.y()) * kDegreesPerPixel, 5.0F, 89.0F);
}

void OrbitCamera::pan(QPointF pixels, QSizeF view) {
    const float metresPerPixel = 2 * distance_ * halfViewSlope() / static_cast<float>(view.height());
    const QVector3D ahead = QVector3D::crossProduct({0, 0, 1}, right()) / std::max(backward().z(), 0.4F);
    target_ += (ahead * static_cast<float>(pixels.y()) - right() * static_cast<float>(pixels.x())) * metresPerPixel;
}

void OrbitCamera::zoom(float factor, QPointF pixel, QSizeF view) {
    const QPointF offCentre = pixel - QPointF(view.width(), view.height()) / 2;
    pan(-offCentre, view);
    distance_ = std::clamp(distance_ * factor, kNearest, kFarthest);
    pan(offCentre, view);
}

void OrbitCamera::frame(Rect tiles, float top, float height, QSizeF view) {
    const float slopeUp = halfViewSlope();
    const float slopeAcross = slopeUp * static_cast<float>(view.width() / view.height());
    const QVector3D half(static_cast<float>(tiles.width) / 2, static_cast<float>(tiles.height) / 2, 0);
    target_ = QVector3D(static_cast<float>(tiles.x), static_cast<float>(tiles.y), top / 2) + half;
    distance_ = kNearest;
    for (const Dir side : kDirs) {
        const Point diagonal = diagonalAfter(side);
        for (const float z : {-top / 2, top / 2 + height}) {
            const QVector3D corner(half.x() * static_cast<float>(diagonal.x), half.y() * static_cast<float>(diagonal.y),
                                   z);
            const float needed = std::max(std::abs(QVector3D::dotProduct(corner, right())) / slopeAcross,
                                          std::abs(QVector3D::dotProduct(corner, up())) / slopeUp);
            distance_ = std::max(distance_, needed + QVector3D::dotProduct(corner, backward()));
        }
    }
}

}  // namespace oddfloor
