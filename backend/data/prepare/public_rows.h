#pragma once

#include "base/error.h"
#include "data/prepare/dataset.h"
#include "data/prepare/scaling.h"

// In a private run, whatever is stored about the data comes from the rows that no client has.
namespace paceline {

/// The validation rows, or without any the test rows.
const Split& publicRowsOf(const Dataset& data);

InputError unknownClass();
/// Throws InputError if the model's outputs would name a class that only clients have.
void requirePublicClasses(const Dataset& data);

Scaling publicScaling(const Dataset& data);
/// In place of the notes of the reader, which quote cells and count rows.
std::vector<Text> notesOnPublicRows(const Dataset& data);
/// A hash of the clients' rows would confirm a guess at who took part.
std::string publicFingerprint(const Dataset& data);

} // namespace paceline
