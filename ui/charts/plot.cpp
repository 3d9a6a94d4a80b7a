#include "ui/charts/plot.h"

#include "ui/theme/format.h"
#include "ui/theme/theme.h"

namespace paceline {

QColor colourOf(Ink ink) {
    if (ink >= 0) {
        return seriesColour(ink);
    }
    return ink == textInk ? colours().text : colours().muted;
}

QString Axis::reading(double value) const {
    return title + "  " + (names.isEmpty() ? shownValue(value, unit) : names.value(qRound(value)));
}

Axis axisOf(XAxis measure, bool countsRounds) {
    switch (measure) {
    case XAxis::Step: return {shown(countsRounds ? Text::tr("Round") : Text::tr("Step")), Unit::Count};
    case XAxis::TotalSteps:
        return {shown(countsRounds ? Text::tr("All rounds computed") : Text::tr("All steps computed")), Unit::Count};
    case XAxis::Seconds: return {shown(Text::tr("Time in seconds")), Unit::Seconds};
    case XAxis::Bytes: return {shown(Text::tr("Bytes sent")), Unit::ByteCount};
    case XAxis::SimulatedSeconds: return {shown(Text::tr("Simulated seconds")), Unit::Seconds};
    }
    return {};
}

} // namespace paceline
