#include "data/formats/format.h"

namespace paceline {

Format archiveFormat();
Format clientFolderFormat();
Format cifarFormat();
Format idxFormat();
Format numpyFormat();
Format imagesFormat();
Format folderFormat();
Format libsvmFormat();
Format unreadTableFormat();
Format csvFormat();
Format plainTextFormat();

const std::vector<Format>& formats() {
    static const std::vector<Format> all = {archiveFormat(),     clientFolderFormat(), cifarFormat(),    idxFormat(),
                                            numpyFormat(),       imagesFormat(),       folderFormat(),   libsvmFormat(),
                                            unreadTableFormat(), csvFormat(),          plainTextFormat()};
    return all;
}

} // namespace paceline
