#pragma once

#include "data/formats/format.h"

// What would make a run's scores mislead. Each adds to the source's warnings, and changes no row.
namespace paceline {

/// Names the columns that tell the label by themselves.
void findTellingColumns(Source& source);
/// Names the numbers that lie far outside the rest of their column.
void findOutliers(Source& source);
/// Counts the held-out rows that the training rows have too, or whose groups they have.
void findOverlap(Source& source, bool areCopiesNatural);

} // namespace paceline
