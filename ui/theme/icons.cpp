#include "ui/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace paceline {
namespace {

class TintedIconEngine final : public QIconEngine {
public:
    TintedIconEngine(const QString& name, QColor Colours::* colour) : colour_(colour) {
        if (QFile file(":/icons/" + name + ".svg"); file.open(QIODevice::ReadOnly)) {
            svg_ = file.readAll();
        }
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", (colours().*colour_).name().toLatin1()))
            .render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) {
            return {};
        }
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine(*this); }

private:
    QByteArray svg_;
    QColor Colours::* colour_;
};

} // namespace

QIcon themedIcon(const QString& name, QColor Colours::* colour) {
    return QIcon(new TintedIconEngine(name, colour));
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int size : {16, 32, 48, 64, 128, 256}) {
        icon.addPixmap(themedIcon("paceline").pixmap(QSize(size, size), 1));
    }
    return icon;
}

} // namespace paceline
