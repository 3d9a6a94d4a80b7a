#include "ui/methods/script/picture_strip.h"

#include "ui/theme/format.h"
#include "ui/theme/theme.h"

#include <QDir>
#include <QHelpEvent>
#include <QImageReader>
#include <QJsonObject>
#include <QPainter>
#include <QToolTip>

namespace paceline {
namespace {

constexpr qsizetype mostPictures = 128;
constexpr int pictureGap = 6;

/// A record may come from somebody else's bundle, so its file's name is not trusted.
QImage readPicture(const Path& runFolder, const QString& name, int longestSide) {
    const QDir folder(QString::fromStdString(runFolder));
    const QFileInfo file(folder.filePath(name));
    if (!folder.exists() || !file.isFile() || !file.canonicalFilePath().startsWith(folder.canonicalPath() + '/')) {
        return {};
    }
    QImageReader reader(file.canonicalFilePath());
    reader.setDecideFormatFromContent(true);
    // An SVG file could draw other files.
    if (reader.format().startsWith("svg")) {
        return {};
    }
    const QImage image = reader.read();
    return std::max(image.width(), image.height()) > longestSide
               ? image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

} // namespace

void PictureStrip::display(const QJsonArray& images) {
    pictures_.clear();
    for (qsizetype place = 0; place < std::min(images.size(), mostPictures); ++place) {
        const QJsonObject entry = images[place].toObject();
        pictures_.push_back({readPicture(folder_, entry["file"].toString(), images.size() > 4 ? 512 : 2048),
                             entry["caption"].toString()});
    }
    update();
}

int PictureStrip::captionHeight() const {
    const bool hasAny = std::ranges::any_of(pictures_, [](const Picture& each) { return !each.caption.isEmpty(); });
    return hasAny && pictures_.size() <= 32 ? fontMetrics().height() + 2 : 0;
}

std::vector<QRect> PictureStrip::cells() const {
    const auto count = static_cast<int>(pictures_.size());
    const QSize shape = count == 0 || pictures_.front().image.isNull() ? QSize(4, 3) : pictures_.front().image.size();
    const QSize around(pictureGap, pictureGap + captionHeight());
    int across = 1;
    QSize best(0, 0);
    for (int tried = 1; tried <= count; ++tried) {
        const QSize room = QSize(width() / tried, height() / ((count + tried - 1) / tried)) - around;
        if (const QSize fitted = shape.scaled(room, Qt::KeepAspectRatio); fitted.width() > best.width()) {
            best = fitted;
            across = tried;
        }
    }
    // A single picture's caption has the whole width.
    const QSize cell(across == 1 ? width() : best.width() + pictureGap, best.height() + around.height());
    const QPoint corner((width() - across * cell.width()) / 2,
                        (height() - (count + across - 1) / across * cell.height()) / 2);
    std::vector<QRect> result;
    result.reserve(count);
    for (int place = 0; place < count; ++place) {
        const QRect whole(corner + QPoint(place % across * cell.width(), place / across * cell.height()), cell);
        result.push_back(whole.adjusted(pictureGap / 2, pictureGap / 2, -pictureGap / 2, -pictureGap / 2));
    }
    return result;
}

void PictureStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(colours().muted);
    const int below = captionHeight();
    for (std::size_t place = 0; const QRect& cell : cells()) {
        const auto& [image, caption] = pictures_[place++];
        const QRect room = cell.adjusted(0, 0, 0, -below);
        if (image.isNull()) {
            painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, tr("The image is not in the run's folder."));
        } else {
            QRect target({}, image.size().scaled(room.size(), Qt::KeepAspectRatio));
            target.moveCenter(room.center());
            // A small image keeps its pixels sharp.
            const bool isSmall = target.width() > 2 * image.width();
            const QImage fitted = image.scaled(target.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                               isSmall ? Qt::FastTransformation : Qt::SmoothTransformation);
            painter.drawImage(target, fitted);
        }
        if (below > 0) {
            painter.drawText(cell, Qt::AlignHCenter | Qt::AlignBottom,
                             fontMetrics().elidedText(caption.simplified(), Qt::ElideRight, cell.width()));
        }
    }
}

bool PictureStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        for (std::size_t place = 0; const QRect& cell : cells()) {
            if (const QString& caption = pictures_[place++].caption; cell.contains(help.pos()) && !caption.isEmpty()) {
                QToolTip::showText(help.globalPos(), plainToolTip(caption), this, cell);
                return true;
            }
        }
    }
    return QWidget::event(event);
}

} // namespace paceline
