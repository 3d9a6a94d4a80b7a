#include "ui/charts/chart.h"
#include "ui/methods/script/grouped_view.h"
#include "ui/methods/script/histogram_plot.h"
#include "ui/methods/script/picture_strip.h"
#include "ui/methods/script/script_views.h"
#include "ui/theme/format.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QSlider>

namespace paceline {
namespace {

/// What was logged under one name, at the step that its slider picks. At its end the slider follows the run.
class StepCard final : public Card {
public:
    /// Returns false if it should be asked again, as a file has yet to arrive.
    using Show = std::function<bool(const QJsonObject& record)>;

    StepCard(const std::string& name, QWidget* body, Show show, RunView& view) : show_(std::move(show)) {
        auto* title = new ElidedLabel;
        title->setText(QString::fromStdString(name));
        title->setFont(scaledFont(font(), 1, QFont::DemiBold));
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        step_->setObjectName("step");
        slider_->setAccessibleName(axisOf(XAxis::Step).title);
        slider_->setRange(0, 0);
        connect(slider_, &QSlider::valueChanged, &view, &RunView::outdated);
        auto* top = new QHBoxLayout;
        top->addWidget(title, 1);
        top->addWidget(step_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(14, 10, 14, 10);
        column->addLayout(top);
        column->addWidget(body, 1);
        column->addWidget(slider_);
    }

    void display(const RunData& events, const MediaIndex::Places& places) {
        const QSignalBlocker quiet(slider_);
        const bool follows = slider_->value() == slider_->maximum();
        slider_->setMaximum(static_cast<int>(places.size()) - 1);
        slider_->setValue(follows ? slider_->maximum() : slider_->value());
        slider_->setVisible(places.size() > 1);
        if (const std::pair wanted(events.generation(), places.at(slider_->value())); shown_ != wanted) {
            const QJsonObject record = parsedObject(events.records()[wanted.second].content);
            step_->setText(axisOf(XAxis::Step).reading(record["step"].toDouble()).simplified());
            shown_ = show_(record) ? std::optional(wanted) : std::nullopt;
        }
    }

private:
    Show show_;
    QLabel* step_ = makeLabel({}, Tone::Muted);
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    /// The generation, and the place of the record.
    std::optional<std::pair<int, std::size_t>> shown_;
};

/// The `media` records of one kind.
class MediaView : public GroupedView {
public:
    [[nodiscard]] bool hasContent(const RunData& events) const final { return !index_->ofKind(kind_, events).empty(); }

protected:
    MediaView(QString kind, std::shared_ptr<MediaIndex> index) : kind_(std::move(kind)), index_(std::move(index)) {}

    [[nodiscard]] OwnMetrics namesIn(const RunData& events) const final {
        OwnMetrics names;
        for (const std::string& name : index_->ofKind(kind_, events) | std::views::keys) {
            names.emplace(name, Interest::Other);
        }
        return names;
    }

    void fill(QWidget& card, const std::string& name, const RunRecord& /*run*/, const RunData& events) override {
        static_cast<StepCard&>(card).display(events, placesOf(name, events));
    }

    [[nodiscard]] const MediaIndex::Places& placesOf(const std::string& name, const RunData& events) const {
        return index_->ofKind(kind_, events).at(name);
    }

private:
    QString kind_;
    std::shared_ptr<MediaIndex> index_;
};

class ImagesView final : public MediaView {
public:
    ImagesView(const std::shared_ptr<MediaIndex>& index, Path runFolder)
        : MediaView("image", index), folder_(std::move(runFolder)) {}

private:
    QWidget* makeCard(const std::string& name) override {
        auto* strip = new PictureStrip(folder_);
        const auto show = [strip](const QJsonObject& record) {
            strip->display(record["images"].toArray());
            return std::ranges::none_of(strip->pictures(), &QImage::isNull, &PictureStrip::Picture::image);
        };
        return new StepCard(name, strip, show, *this);
    }

    Path folder_;
};

class LoggedTextView final : public MediaView {
public:
    explicit LoggedTextView(const std::shared_ptr<MediaIndex>& index) : MediaView("text", index) {}

private:
    QWidget* makeCard(const std::string& name) override {
        auto* text = new QPlainTextEdit;
        text->setReadOnly(true);
        text->setFrameShape(QFrame::NoFrame);
        text->setFont(fixedFont());
        text->setAccessibleName(QString::fromStdString(name));
        text->document()->setDocumentMargin(0);
        const auto show = [text](const QJsonObject& record) {
            text->setPlainText(record["text"].toString());
            return true;
        };
        return new StepCard(name, text, show, *this);
    }
};

class HistogramsView final : public MediaView {
public:
    explicit HistogramsView(const std::shared_ptr<MediaIndex>& index) : MediaView("histogram", index) {}

private:
    QWidget* makeCard(const std::string& /*name*/) override { return new Chart; }

    void fill(QWidget& card, const std::string& name, const RunRecord& /*run*/, const RunData& events) override {
        const MediaIndex::Places& places = placesOf(name, events);
        if (const std::pair state(events.generation(), places.size()); std::exchange(drawn_[name], state) != state) {
            Plot plot = histogramPlot(events, places);
            plot.title = QString::fromStdString(name);
            plot.placeholder = shown(Text::tr("Nothing was recorded."));
            static_cast<Chart&>(card).setPlot(std::move(plot));
        }
    }

    /// The generation, and how many histograms there were.
    std::map<std::string, std::pair<int, std::size_t>> drawn_;
};

} // namespace

RunView* makeImagesView(const std::shared_ptr<MediaIndex>& index, const Path& runFolder) {
    return new ImagesView(index, runFolder);
}

RunView* makeTextView(const std::shared_ptr<MediaIndex>& index) {
    return new LoggedTextView(index);
}

RunView* makeHistogramsView(const std::shared_ptr<MediaIndex>& index) {
    return new HistogramsView(index);
}

} // namespace paceline
