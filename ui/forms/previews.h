#pragma once

#include "experiment/experiment.h"

#include <QWidget>

namespace paceline {

/// Shows beside the form what an experiment's settings will mean.
class Preview : public QWidget {
public:
    /// Called after every edit that leaves the form valid. It must not block.
    virtual void display(const Experiment& experiment) = 0;
};

/// Null if the method has no preview.
Preview* makePreview(const std::string& method);

} // namespace paceline
