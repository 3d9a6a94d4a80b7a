#include "data/formats/format.h"

namespace paceline {

Format clientFolderFormat();
Format workbookFormat();
Format archiveFormat();
Format parquetFormat();
Format cifarFormat();
Format idxFormat();
Format numpyFormat();
Format imagesFormat();
Format folderFormat();
Format jsonFormat();
Format arffFormat();
Format libsvmFormat();
Format csvFormat();
Format plainTextFormat();

const std::vector<Format>& formats() {
    static const std::vector<Format> all = {workbookFormat(), archiveFormat(),  clientFolderFormat(), parquetFormat(),
                                            cifarFormat(),    idxFormat(),      numpyFormat(),        imagesFormat(),
                                            folderFormat(),   jsonFormat(),     arffFormat(),         libsvmFormat(),
                                            csvFormat(),      plainTextFormat()};
    return all;
}

} // namespace paceline
