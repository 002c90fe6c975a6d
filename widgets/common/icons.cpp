#include "widgets/common/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace oddfloor {
namespace {

class LineIcon : public QIconEngine {
public:
    explicit LineIcon(QString file) : file_(std::move(file)) {}

    QIconEngine* clone() const override { return new LineIcon(file_); }

    // A list that also has thumbnails asks for their size.
    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return size.boundedTo({20, 20});
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour =
            QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                          mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText);
        const QString key = QString("%1 %2 %3").arg(file_, colour.name()).arg(size.width());
        QPixmap drawn;
        if (QPixmapCache::find(key, &drawn)) return drawn;
        drawn = QIcon(file_).pixmap(size, 1.0);
        QPainter painter(&drawn);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), colour);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString file_;
};

}  // namespace

QIcon icon(const QString& name) {
    const QString file = ":/icons/" + name + ".svg";
    if (!QFile::exists(file)) return {};
    const bool isColoured = name == "oddfloor" || name == "error" || name == "warning";
    return isColoured ? QIcon(file) : QIcon(new LineIcon(file));
}

}  // namespace oddfloor
