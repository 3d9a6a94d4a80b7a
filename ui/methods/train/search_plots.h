#pragma once

#include "ui/charts/plot.h"
#include "ui/methods/train/search_trace.h"

// The four charts of a rate search. A trial has the same colour in all of them.
namespace paceline {

/// The kept path, with the trials fanning out at each stage.
Plot lossPlot(const RunData& events, const SearchTrace& search);
/// The chosen rate with the tried ones, and the accuracy.
Plot ratePlot(const RunData& events, const SearchTrace& search);

/// The curves and forecasts of one stage's trials.
Plot trialsPlot(const RunData& events, int number, const TracedStage& stage);
/// One stage's scores against the rate, with the model that proposed the rates.
Plot scorePlot(int number, const TracedStage& stage);

} // namespace paceline
