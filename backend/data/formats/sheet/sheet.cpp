#include "data/formats/sheet/sheet.h"

#include <algorithm>

namespace paceline::sheet {

Sample Sample::of(Records& records) {
    Sample sample;
    std::size_t bytes = 0;
    while (sample.records.size() < sampledRecords &&
           bytes < (sample.records.size() < fewestSampledRecords ? 32 : 1) * sampledBytes) {
        const Cells* cells = records.next();
        if (cells == nullptr) {
            sample.isWholeFile = true;
            break;
        }
        sample.width = cells->size();
        if (!isBlank(*cells)) {
            sample.records.push_back({records.line(), {cells->begin(), cells->end()}});
            std::ranges::for_each(*cells, [&bytes](std::string_view cell) { bytes += cell.size() + 1; });
        }
    }
    return sample;
}

bool isBlank(const Cells& cells) {
    return std::ranges::all_of(cells, [](std::string_view cell) {
        return cell.empty() || (cell.size() >= 3 && cell.find_first_not_of("-=_*:+ ") == std::string_view::npos);
    });
}

void checkExtent(const Path& file, std::size_t rows, std::size_t columns, std::size_t filledCells) {
    if (columns > mostColumns) {
        throw errorIn(file, Text::tr("It has more than the limit of %1 columns.").arg(mostColumns));
    }
    if (rows * columns > 100 * filledCells + 100'000'000) {
        throw errorIn(file, Text::tr("Its %1 rows and %2 columns are nearly all empty. Remove what is not part of the "
                                     "table, or save sparse rows as LIBSVM.")
                                .arg(rows)
                                .arg(columns));
    }
}

Format formatOfSheets(const std::string& name, bool (*supports)(const DataInput&), Source (*read)(const DataInput&),
                      bool isText) {
    return {.name = name, .supports = supports, .read = read, .isText = isText, .hasColumns = true, .sureClasses = 0};
}

} // namespace paceline::sheet
