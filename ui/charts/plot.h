#pragma once

#include "ui/charts/curve.h"
#include "ui/charts/heat_map.h"

#include <QColor>

// What a chart shows. A view describes it afresh whenever its data change; the curves are shared, not copied.
namespace paceline {

/// A colour that follows the theme: a series from 0, or one of the two below.
using Ink = int;
constexpr Ink textInk = -1;
constexpr Ink mutedInk = -2;

QColor colourOf(Ink ink);

/// Bars rise from zero, and those of several layers stand side by side. A Level is a horizontal line at the value of
/// its curve's one point.
enum class LayerShape { Line, DashedLine, Dots, Rings, Band, Bars, Level };

constexpr int dashCount = 6;

struct Layer {
    /// Shown with its values under the pointer.
    QString name;
    /// Its entry in the legend, if it has one.
    QString legend;
    LayerShape shape = LayerShape::Line;
    Ink ink = 0;
    /// For a legend entry that stands for layers of many colours.
    std::optional<Ink> legendInk;
    /// A layer with no curve is left out.
    CurvePointer curve;
    /// The upper edge of a band, at the same x as `curve`.
    CurvePointer upper;
    /// Whether the chart's smoothing applies.
    bool noisy = false;
    bool onRightAxis = false;
    /// Values beyond these do not stretch the axis, so that one diverged curve does not flatten the others.
    Span fitWithin = Span::everything();
    /// One of the dashCount patterns of a line; 0 is solid.
    int dash = 0;
    /// From 1, a shape that tells it from the others where there is no colour.
    int mark = 0;
    /// The place of the study's variant whose run it shows, if any.
    int variant = -1;
    /// Whether it may be averaged with the other seeds of its variant.
    bool isWhole = false;
};

/// A vertical line.
struct Marker {
    /// One point, whose x counts.
    CurvePointer at;
    QString label;
};

struct Axis {
    QString title;
    Unit unit = Unit::Plain;
    bool log = false;
    /// Values to show even before any point reaches them. For the x of a run, these are steps.
    Span atLeast;
    /// If set, the axis has no numbers: 0, 1, … stand for these.
    QStringList names;

    /// The title with a value, as in "Step  12".
    [[nodiscard]] QString reading(double value) const;
};

struct Plot {
    QString title;
    /// With no title, x is a run's position, and the user picks the measure.
    Axis x;
    Axis y;
    Axis right;
    /// The first lies lowest.
    std::vector<Layer> layers;
    std::vector<Marker> markers;
    /// Shown while there are no points.
    QString placeholder;
    /// Shown instead of layers. Both axes need titles.
    std::shared_ptr<const HeatMap> heat;
    /// How much of the x axis the bars at one x take together. For a histogram, the width of a bin.
    double barWidth = 0.76;
    /// Whether the run's steps are called rounds.
    bool countsRounds = false;
    /// Its curves have been smoothed already, by the weight that the user picks.
    bool isSmoothed = false;
    /// What each pattern of dashes stands for, where the layers' own entries name only their colours.
    QStringList dashNames;
};

/// How the user has chosen to look at a plot.
struct Viewpoint {
    XAxis x = XAxis::Step;
    /// As the plot says, unless set.
    std::optional<bool> logY;
    double smoothing = 0;
    /// Fitted to the data, unless set.
    std::optional<Span> xSpan;
    std::optional<Span> ySpan;
    /// The legend's entries whose layers are not drawn.
    QStringList hidden;
    bool showsLegend = true;
};

/// The title and unit of a measure of a run's position.
Axis axisOf(XAxis measure, bool countsRounds = false);

} // namespace paceline
