#pragma once

#include "data/formats/format.h"

// Which columns become features, of one file or of several.
namespace paceline::sheet {

/// Those that are not left out.
std::vector<ColumnFormat> featuresOf(const std::vector<SurveyedColumn>& survey);
/// Names the others. Throws InputError if that is all of them.
void noteLeftOut(const Path& path, const std::vector<SurveyedColumn>& survey, std::vector<Text>& notes);

/// For other ranks. It tells of no column that is filled in fewer than `fewestRows`, but that it is there.
Json surveyToJson(const std::vector<SurveyedColumn>& survey, std::size_t fewestRows);
std::vector<SurveyedColumn> surveyFromJson(const Json& json);

/// The first file's columns that every file has, each read in a way that suits them all. Adds the others to `lacking`.
std::vector<SurveyedColumn> commonColumns(const std::vector<std::vector<SurveyedColumn>>& surveys,
                                          std::vector<std::string>& lacking);

/// Whether cells that were read in one way are those that the other gives.
bool readAlike(const std::vector<ColumnFormat>& one, const std::vector<ColumnFormat>& other);

} // namespace paceline::sheet
