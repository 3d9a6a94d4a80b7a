#include "base/numbers.h"
#include "base/spelling.h"
#include "data/formats/workbook/worksheet.h"
#include "data/formats/workbook/xml_part.h"

// Office Open XML, as ECMA-376 describes it: a zip archive with a part for each sheet.
namespace paceline::workbook {
namespace {

std::int64_t integerIn(const XmlPart& xml, std::string_view attribute, std::int64_t usual) {
    return parseInteger(xml.attribute(attribute)).value_or(usual);
}

/// The text of all runs up to the end of `element`, without the readings that Japanese has above it.
std::string richText(XmlPart& xml, std::string_view element) {
    constexpr std::size_t longestText = std::size_t{4} << 20U;
    std::string text;
    for (bool isReading = false; xml.next() && !xml.closes(element);) {
        isReading = xml.opens("rPh") || (isReading && !xml.closes("rPh"));
        text += xml.closes("t") && !isReading && text.size() < longestText ? xml.text() : "";
    }
    return text;
}

/// The paths of the parts that one part refers to: the sheets by their identifiers, and the others by their types.
struct Relations {
    Relations(const Path& file, const Path& part) {
        const Path folder = part.parent_path();
        for (XmlPart xml(file, (folder / "_rels" / part.filename()).string() + ".rels"); xml.next();) {
            if (xml.opens("Relationship")) {
                const std::string path = ("/" / folder / xml.attribute("Target")).lexically_normal().relative_path();
                const std::string type = Path(xml.attribute("Type")).filename();
                (type == "worksheet" ? sheets[xml.attribute("Id")] : byType[type]) = path;
            }
        }
    }

    std::map<std::string, std::string> sheets;
    std::map<std::string, std::string> byType;
};

std::string chosenPart(const Path& file, const std::string& workbook, const Relations& relations, Worksheet& sheet) {
    std::vector<std::string> names;
    std::vector<std::string> parts;
    for (XmlPart xml(file, workbook); xml.next();) {
        if (xml.opens("workbookPr") && (xml.attribute("date1904") == "1" || xml.attribute("date1904") == "true")) {
            sheet.countDaysFrom1904();
        } else if (xml.opens("sheet") && relations.sheets.contains(xml.attribute("id"))) {
            names.push_back(xml.attribute("name"));
            parts.push_back(relations.sheets.at(xml.attribute("id")));
        }
    }
    return parts[sheet.choose(names)];
}

void readStyles(XmlPart xml, Worksheet& sheet) {
    for (bool isOfCells = false; xml.next() && !xml.closes("cellXfs");) {
        isOfCells = isOfCells || xml.opens("cellXfs");
        if (xml.opens("numFmt")) {
            sheet.addNumberFormat(integerIn(xml, "numFmtId", 0), xml.attribute("formatCode"));
        } else if (isOfCells && xml.opens("xf")) {
            sheet.addStyle(integerIn(xml, "numFmtId", 0));
        }
    }
}

/// Of a reference such as AB12. `next` if it has no letters.
std::int64_t columnOf(std::string_view reference, std::int64_t next) {
    std::int64_t number = 0;
    for (const char c : reference.substr(0, 4)) {
        number = c >= 'A' && c <= 'Z' ? 26 * number + (c - 'A' + 1) : number;
    }
    return number == 0 ? next : number - 1;
}

void readCell(XmlPart& xml, Worksheet::Place place, Worksheet& sheet) {
    const std::string type = xml.attribute("t");
    const std::int64_t style = integerIn(xml, "s", 0);
    std::string value;
    bool isFormula = false;
    while (xml.next() && !xml.closes("c")) {
        isFormula = isFormula || xml.opens("f");
        if (xml.opens("is") || xml.closes("v")) {
            value = xml.opens("is") ? richText(xml, "is") : xml.text();
        }
    }
    const std::optional<double> number = type.empty() || type == "n" ? parseReal(trimmed(value)) : std::nullopt;
    if (value.empty()) {
        if (isFormula && type != "str") {
            sheet.countUnsolved();
        }
    } else if (number) {
        sheet.setNumber(place, *number, style);
    } else if (type == "s") {
        sheet.setSharedText(place, parseInteger(trimmed(value)).value_or(-1));
    } else if (type == "b") {
        sheet.setText(place, value == "0" || value == "false" ? "FALSE" : "TRUE");
    } else {
        sheet.setText(place, type == "e" ? "#N/A" : value);
    }
}

} // namespace

void readXlsx(const DataInput& input, Worksheet& sheet) {
    const std::string workbook = Relations(input.path, "").byType["officeDocument"];
    Relations relations(input.path, workbook);
    const std::string part = chosenPart(input.path, workbook, relations, sheet);
    readStyles({input.path, relations.byType["styles"]}, sheet);
    for (XmlPart xml(input.path, relations.byType["sharedStrings"], input.options.progress); xml.next();) {
        if (xml.opens("si")) {
            sheet.addSharedText(richText(xml, "si"));
        }
    }
    XmlPart xml(input.path, part, input.options.progress);
    for (Worksheet::Place place{-1, -1}; xml.next();) {
        if (xml.opens("row")) {
            place = {std::clamp<std::int64_t>(integerIn(xml, "r", place.row + 2), 0, INT32_MAX) - 1, -1};
        } else if (xml.opens("c")) {
            place.column = columnOf(xml.attribute("r"), place.column + 1);
            readCell(xml, place, sheet);
        }
    }
    if (!xml.isComplete()) {
        throw sheet.damaged();
    }
}

} // namespace paceline::workbook
