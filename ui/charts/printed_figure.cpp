#include "ui/charts/printed_figure.h"

#include "base/error.h"
#include "base/files.h"
#include "history/csv_writer.h"
#include "ui/charts/figure_painter.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QApplication>
#include <QBuffer>
#include <QPdfWriter>
#include <QScreen>
#include <QSvgGenerator>

namespace paceline {
namespace {

QSizeF inchesOf(PaperSize size) {
    return std::array{QSizeF(3.3, 2.6), QSizeF(6.9, 3), QSizeF(10, 5.625)}.at(static_cast<std::size_t>(size));
}

/// Hinted letters keep the widths of whole pixels, which shows once they are scaled.
QFont scalableFont() {
    QFont font = QApplication::font();
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double screenResolution() {
    return QGuiApplication::primaryScreen()->logicalDotsPerInchY();
}

/// Marks go by colour, and so do dashes, unless those mean something already.
void makeLegibleInGrey(std::vector<Plot>& plots) {
    QList<Ink> inks;
    bool hasDashes = false;
    for (const Plot& plot : plots) {
        for (const Layer& layer : plot.layers) {
            if (!layer.legend.isEmpty() && !layer.legendInk && layer.shape != LayerShape::Band &&
                !inks.contains(layer.ink)) {
                inks << layer.ink;
            }
            hasDashes = hasDashes || layer.dash > 0 || layer.shape == LayerShape::DashedLine;
        }
    }
    for (Plot& plot : plots) {
        for (Layer& layer : plot.layers) {
            if (const auto place = static_cast<int>(inks.indexOf(layer.ink));
                place >= 0 && inks.size() > 1 && layer.shape != LayerShape::Level) {
                layer.mark = layer.legend.isEmpty() ? 0 : place + 1;
                layer.dash = hasDashes ? layer.dash : place % dashCount;
            }
        }
    }
}

Span chosenRange(const PrintOptions::AxisOptions& options, const FigureAxis& fitted) {
    const Span span{options.low.value_or(fitted.scale.span.low), options.high.value_or(fitted.scale.span.high)};
    if (!fitted.scale.canShow(span.low) || !std::isfinite(span.high - span.low) ||
        span.high - span.low <= std::abs(span.high) * 1e-12) {
        throw InputError(fitted.scale.log ? Text::tr("The range of a log axis must rise, and start above 0.")
                                          : Text::tr("The range of an axis must rise."));
    }
    return span;
}

void writeCells(CsvWriter& csv, const Plot& plot) {
    const auto nameOn = [](const Axis& axis, int place) {
        return axis.names.value(place, QString::number(place)).toStdString();
    };
    for (const HeatMap::Cell& cell : plot.heat->cells) {
        csv.text(plot.title.toStdString()).text(nameOn(plot.y, cell.y)).text(nameOn(plot.x, cell.x));
        (cell.mark == HeatMap::Mark::None ? csv.number(cell.value) : csv.blank()).blank().blank().endRow();
    }
}

void writePoints(CsvWriter& csv, const Plot& plot, XAxis measure) {
    for (const Layer& layer : plot.layers) {
        const std::string name = (layer.name.isEmpty() ? layer.legend : layer.name).toStdString();
        const auto band = std::ranges::find_if(
            plot.layers, [&](const Layer& other) { return other.upper && other.variant == layer.variant; });
        if (!layer.curve || (layer.upper && layer.variant >= 0)) {
            continue;
        }
        const bool hasBand = band != plot.layers.end() && (layer.upper || (layer.variant >= 0 && layer.isWhole));
        for (std::size_t index = 0; index < layer.curve->size(); ++index) {
            const double x = layer.curve->x(measure)[index];
            csv.text(plot.title.toStdString()).text(name);
            plot.x.names.isEmpty() ? csv.number(x) : csv.text(plot.x.names.value(qRound(x)).toStdString());
            layer.upper ? csv.blank() : csv.number(layer.curve->values()[index]);
            hasBand ? csv.number(band->curve->values()[index]).number(band->upper->values()[index])
                    : csv.blank().blank();
            csv.endRow();
        }
    }
}

} // namespace

double usualFontSize(PaperSize size) {
    return size == PaperSize::Slide ? 16 : 8;
}

Legend Panels::legend() const {
    Plot all{.dashNames = plots.front().dashNames};
    for (const Plot& plot : plots) {
        all.layers.insert(all.layers.end(), plot.layers.begin(), plot.layers.end());
    }
    Legend entries = legendOf(all, viewpoint.hidden);
    std::erase_if(entries, [](const LegendEntry& entry) { return entry.isHidden; });
    return entries;
}

PrintedFigure::PrintedFigure(Panels panels, const PrintOptions& options)
    : panels_(std::move(panels)), font_(scalableFont()),
      pixelsAnInch_(Figure({}, {}, {}, font_).labelFont.pointSizeF() * screenResolution() / options.fontSize),
      size_(inchesOf(options.size) * pixelsAnInch_) {
    panels_.title = options.title.value_or(panels_.title);
    panels_.viewpoint.showsLegend = false;
    for (Plot& plot : panels_.plots) {
        std::erase_if(plot.layers,
                      [this](const Layer& layer) { return panels_.viewpoint.hidden.contains(layer.legend); });
    }
    if (options.suitsGrey) {
        makeLegibleInGrey(panels_.plots);
    }
    legend_ = panels_.legend();
    for (LegendEntry& entry : legend_) {
        entry.text = options.legend.value(entry.name, entry.name);
    }
    std::erase_if(legend_, [](const LegendEntry& entry) { return entry.text.isEmpty(); });

    const Figure fonts({}, {}, {}, font_);
    const QRectF room(Figure::padding, 4, size_.width() - 2 * Figure::padding, 0);
    titleRect_ = room;
    titleRect_.setHeight(
        panels_.title.isEmpty()
            ? 0
            : QFontMetricsF(fonts.titleFont).boundingRect(room, Qt::TextWordWrap, panels_.title).height() + 2);
    layOutPanels(options,
                 layOutLegend(legend_, {room.left(), titleRect_.bottom(), room.width(), HUGE_VAL}, fonts.labelFont));
}

void PrintedFigure::layOutPanels(const PrintOptions& options, double top) {
    constexpr QSizeF smallest(190, 150);
    const auto count = static_cast<int>(panels_.plots.size());
    const int fitting = std::clamp(static_cast<int>(size_.width() / smallest.width()), 1, count);
    const int rows = (count + fitting - 1) / fitting;
    const int columns = (count + rows - 1) / rows;
    size_.setHeight(std::max({size_.height(), top + 0.72 * size_.height(), top + rows * smallest.height()}));
    const QSizeF each(size_.width() / columns, (size_.height() - top) / rows);
    for (int place = 0; place < count; ++place) {
        Plot plot = panels_.plots[place];
        plot.title = count > 1 ? plot.title : QString();
        Viewpoint viewpoint = panels_.viewpoint;
        Figure figure(plot, viewpoint, each, font_);
        if (!figure.placeholder) {
            viewpoint.xSpan = chosenRange(options.x, figure.x);
            // Until the range of x is known, that of y is not.
            viewpoint.ySpan = chosenRange(options.y, Figure(plot, viewpoint, each, font_).y);
            figure = Figure(plot, viewpoint, each, font_);
        }
        figure.x.axis.title = options.x.title.value_or(figure.x.axis.title);
        figure.y.axis.title = place % columns == 0 ? options.y.title.value_or(figure.y.axis.title) : QString();
        figures_.push_back(std::move(figure));
        const int row = place / columns;
        corners_.emplace_back(place % columns * each.width(), top + row * each.height());
    }
}

void PrintedFigure::paint(QPainter& painter, double unitsAnInch) const {
    const PaperColours paper;
    painter.save();
    painter.scale(unitsAnInch / pixelsAnInch_, unitsAnInch / pixelsAnInch_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, size_), Qt::white);
    painter.setPen(colours().text);
    painter.setFont(figures_.front().titleFont);
    painter.drawText(titleRect_, Qt::TextWordWrap | Qt::TextDontClip, panels_.title);
    painter.setFont(figures_.front().labelFont);
    paintLegend(painter, legend_);
    SeriesPainter series;
    for (std::size_t place = 0; place < figures_.size(); ++place) {
        painter.save();
        painter.translate(corners_[place]);
        paintFigure(painter, figures_[place], series);
        painter.restore();
    }
    painter.restore();
}

void PrintedFigure::save(const QString& file) const {
    // At any other resolution, fonts would have other sizes than they were laid out with.
    const int resolution = qRound(screenResolution());
    const auto paintOn = [&](QPaintDevice& device, double scale) {
        QPainter painter(&device);
        paint(painter, resolution * scale);
    };
    QBuffer bytes;
    if (file.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11);
        svg.setOutputDevice(&bytes);
        svg.setResolution(resolution);
        svg.setSize((size() * resolution).toSize());
        svg.setViewBox(QRectF({}, size() * resolution));
        paintOn(svg, 1);
    } else if (file.endsWith(".png", Qt::CaseInsensitive)) {
        constexpr double dotsAnInch = 300;
        QImage image((size() * dotsAnInch).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        paintOn(image, dotsAnInch / resolution);
        image.setDotsPerMeterX(qRound(dotsAnInch / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.save(&bytes, "PNG");
    } else {
        bytes.open(QIODevice::WriteOnly);
        QPdfWriter pdf(&bytes);
        pdf.setTitle(panels_.title);
        pdf.setResolution(resolution);
        pdf.setPageSize(QPageSize(size(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf, 1);
    }
    replaceFile(file.toStdString(), bytes.data().toStdString());
}

void PrintedFigure::saveData(const QString& file) const {
    AtomicFile output(file.toStdString());
    CsvWriter csv([&output](std::string_view text) { output.write(text); });
    csv.text("panel").text("curve").text("x").text("y").text("low").text("high").endRow();
    for (const Plot& plot : panels_.plots) {
        plot.heat ? writeCells(csv, plot)
                  : writePoints(csv, plot, plot.x.title.isEmpty() ? panels_.viewpoint.x : XAxis::Step);
    }
    csv.flush();
    output.commit();
}

} // namespace paceline
