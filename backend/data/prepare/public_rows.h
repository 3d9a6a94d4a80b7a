#pragma once

#include "data/prepare/dataset.h"
#include "data/prepare/scaling.h"
#include "data/prepare/source.h"

// In a private run, whatever is stored about the data comes from the rows that no client has.
namespace paceline {

/// The validation rows, or without any the test rows.
const Split& publicRowsOf(const Dataset& data);

/// Throws InputError if the source can be used only by storing something of its clients' rows. Puts the classes in an
/// order that does not depend on who has them.
void preparePrivateSource(Source& source, const Experiment& experiment);
/// Throws InputError if the model's outputs would name a class that only clients have.
void requirePublicClasses(const Dataset& data);

Scaling publicScaling(const Dataset& data);
/// In place of the notes of the reader, which quote cells and count rows.
std::vector<Text> notesOnPublicRows(const Dataset& data);
/// A hash of the clients' rows would confirm a guess at who took part.
std::string publicFingerprint(const Dataset& data);

} // namespace paceline
