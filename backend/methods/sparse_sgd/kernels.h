#pragma once

#include "methods/sparse_sgd/examples.h"

#include <cmath>

// The loops over one row. Each vector is as long as the rows are wide.
namespace paceline::sparse {

constexpr std::uint32_t cellsPerCacheLine = 16;

float dot(const Example& row, const float* vector);
double dot(const Example& row, const double* vector);

/// vector += factor · row
void addRow(float* vector, const Example& row, float factor);
void addRow(double* vector, const Example& row, double factor);
/// The same for two vectors, in one pass.
void addRow(float* first, float* second, const Example& row, float firstFactor, float secondFactor);

/// Starts fetching a row that will be needed soon.
void prefetch(const Example& row);

/// Minus the derivative of the logistic loss by the score x·w.
template <typename Real>
Real pullOf(const Example& row, Real score) {
    return row.sign / (1 + std::exp(row.sign * score));
}

} // namespace paceline::sparse
