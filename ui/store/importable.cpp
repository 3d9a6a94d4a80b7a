#include "ui/store/importable.h"

#include <QDirListing>

#include <deque>

namespace paceline {
namespace {

/// The search is bounded, as the folder may as well hold a million images.
bool hasEventFiles(const QString& top) {
    constexpr int mostFolders = 300;
    constexpr int mostEntriesEach = 100;
    std::deque<QString> folders = {top};
    for (int searched = 0; searched < mostFolders && !folders.empty(); ++searched, folders.pop_front()) {
        int entries = 0;
        for (const auto& entry : QDirListing(folders.front())) {
            if (entry.isDir()) {
                folders.push_back(entry.filePath());
            } else if (isEventFile(entry.fileName().toStdString())) {
                return true;
            }
            if (++entries == mostEntriesEach) {
                break;
            }
        }
    }
    return false;
}

} // namespace

bool isFileOfScript(const Path& path) {
    return path.extension() == ".jsonl" && path.filename().string().find(".paceline") != std::string::npos;
}

bool isEventFile(const Path& path) {
    return path.filename().string().find(".tfevents") != std::string::npos;
}

bool holdsRuns(const Path& path) {
    const QString name = QString::fromStdString(path);
    return name.endsWith(".paceline", Qt::CaseInsensitive) || isFileOfScript(path) || isEventFile(path) ||
           hasEventFiles(name);
}

} // namespace paceline
