#pragma once

#include "base/text.h"
#include "data/table/table.h"

// Classes and regression targets.
namespace paceline {

class Sha256;

/// The same for two spellings of one category or class: "Yes", "yes" and "yes.", or 1 and 1.0.
/// Codes of one or two letters keep their case, as "Aa" and "aa" do in genetics.
std::string keyOfWord(std::string_view word);

/// Sorts each run of digits by its value.
std::string naturalKey(std::string_view name);
/// Without repeats, by value where they are numbers, and "site2" before "site10".
std::vector<std::string> sortedNames(const std::vector<std::string>& names);

/// Makes `indices` into `names` refer to `wanted` instead, which must have them all.
void renumber(std::vector<std::int32_t>& indices, std::vector<std::string>& names,
              const std::vector<std::string>& wanted);
/// The same for a table's labels, and for its cells if it is text.
void renumberClasses(Table& table, const std::vector<std::string>& wanted);
/// `names`, and after them those of `more` that it lacks.
std::vector<std::string> extendedNames(std::vector<std::string> names, const std::vector<std::string>& more,
                                       bool isText);

/// A class for each value, in rising order, or regression targets if there are too many different values.
void setNumberLabels(Table& table, const std::vector<float>& values);
/// The same, but numbers keep the digits that a float lacks.
void setExactLabels(Table& table, const std::vector<double>& values);
/// For rows that are only to be predicted.
void setNoLabels(Table& table, std::size_t rows);

/// Whether classes with these names, among so many rows, are rather the values of a measurement.
bool looksLikeMeasurements(const std::vector<std::string>& classNames, std::size_t rows);
/// Turns classes into targets. Returns a class that is no number, if there is one, and then changes nothing.
const std::string* makeRegression(Table& table);
/// Adds the targets to a fingerprint: as floats if `withFloats`, and in full if floats would lose their differences.
void hashTargets(Sha256& hash, const std::vector<double>& targets, bool withFloats);
/// Gives a regression's rows classes: bands of their targets, half a deviation wide.
void bandTargets(Table& table, double mean, double deviation);

/// Says `note` of the names, if there are any.
void noteNames(std::vector<Text>& notes, const Text& note, const std::vector<std::string>& names);

} // namespace paceline
