#pragma once

#include "base/files.h"

#include <QJsonArray>
#include <QWidget>

namespace paceline {

/// The images of one step, as large as there is room for, with their captions.
class PictureStrip final : public QWidget {
    Q_OBJECT

public:
    struct Picture {
        /// Null if its file is missing, is no image, or is not in the run's folder.
        QImage image;
        QString caption;
    };

    explicit PictureStrip(Path runFolder) : folder_(std::move(runFolder)) {}

    /// Takes the `images` of a `media` record.
    void display(const QJsonArray& images);
    [[nodiscard]] const std::vector<Picture>& pictures() const { return pictures_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// For each picture with its caption.
    [[nodiscard]] std::vector<QRect> cells() const;
    [[nodiscard]] int captionHeight() const;

    Path folder_;
    std::vector<Picture> pictures_;
};

} // namespace paceline
