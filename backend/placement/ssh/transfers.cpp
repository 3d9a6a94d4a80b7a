#include "placement/ssh/transfers.h"

#include "base/sha256.h"
#include "data/prepare/source.h"
#include "history/home_folder.h"
#include "history/script_files.h"
#include "placement/file_options.h"
#include "placement/ssh/connection.h"
#include "placement/ssh/file_stream.h"
#include "placement/ssh/prompts.h"

#include <cmath>

namespace paceline {
namespace {

constexpr std::size_t mostFetchedFiles = 250'000;

/// Relative to `folder`. A link travels as the file that the reader would find through it.
std::vector<Path> namesToUpload(std::vector<Path> files, const Path& folder) {
    for (Path& file : files) {
        if (!std::filesystem::is_regular_file(file)) {
            throw InputError(std::filesystem::exists(file)
                                 ? Text::tr("“%1” is no plain file, so it cannot be uploaded.").arg(file.string())
                                 : missingFile(file));
        }
        file = file.lexically_relative(folder);
    }
    return files;
}

/// Sends the `files` that are read for `path`, and returns their hash.
std::string upload(Connection& connection, const std::string& runKey, const Path& path,
                   const std::vector<Path>& files) {
    const Caller& caller = connection.caller();
    const std::vector<Path> names = namesToUpload(files, path.parent_path());
    const auto forEachPiece = [&](const Text& activity, const std::function<void(std::string)>& use) {
        FilePacker packer(path.parent_path(), names);
        for (std::string piece = packer.next(); !piece.empty(); piece = packer.next()) {
            caller.whileWaiting();
            caller.report(activity.arg(path.filename().string()).arg(std::lround(100 * packer.fractionDone())));
            use(std::move(piece));
        }
    };
    Sha256 digest;
    forEachPiece(Text::tr("hashing %1, %2%"), [&digest](const std::string& piece) { digest.addAll(piece); });
    const std::string hash = digest.hex();

    // The runs of a study would otherwise all send it at once.
    const FileLock turn =
        awaitLock(privatePath(caller.home, hash + connection.host().destination), caller.whileWaiting);
    if (connection.call("has_upload", {{"key", runKey}, {"hash", hash}}).header["has"] != true) {
        forEachPiece(Text::tr("uploading %1, %2%"),
                     [&](std::string piece) { connection.call("upload", Json::object(), std::move(piece)); });
        connection.call("keep_upload", {{"hash", hash}});
    }
    return hash;
}

/// Takes what the agent has packed. `report` gets the bytes so far.
std::vector<Path> download(Connection& connection, const Path& folder, const std::function<bool(const Path&)>& accepts,
                           const std::function<void(std::size_t)>& report) {
    FileUnpacker files(folder, mostFetchedFiles, accepts);
    for (std::size_t bytes = 0;;) {
        report(bytes);
        const std::string piece = connection.call("download").payload;
        if (piece.empty()) {
            break;
        }
        files.add(piece);
        bytes += piece.size();
    }
    for (const Path& name : files.finish()) {
        std::filesystem::create_directories((folder / name).parent_path());
        std::filesystem::rename(files.folder() / name, folder / name);
    }
    return files.finish();
}

} // namespace

Experiment uploadFiles(Connection& connection, const std::string& runKey, const Experiment& experiment) {
    Experiment result = experiment;
    for (const std::string& key : fileKeys(experiment)) {
        if (const Path path = experiment.text(key); path.is_absolute()) {
            if (!std::filesystem::exists(path)) {
                throw InputError(missingFile(path));
            }
            const Path named = path.has_filename() ? path : path.parent_path();
            result.set(key, std::string(onHostPrefix) +
                                "upload:" + upload(connection, runKey, named, filesOfOption(experiment, key)) + "/" +
                                named.filename().string());
        }
    }
    return result;
}

std::string uploadCode(Connection& connection, const std::string& runKey, const Path& runFolder) {
    const Path pack = runFolder / runFile::code;
    return std::filesystem::exists(pack) ? upload(connection, runKey, pack, {pack}) : "";
}

bool isLoggedImage(const Path& name) {
    static const QRegularExpression image(QRegularExpression::anchoredPattern(R"(media/[0-9a-f]{32}\.(png|jpg))"));
    return image.match(QString::fromStdString(name)).hasMatch();
}

bool isFetchable(const Path& name, bool withCheckpoint) {
    static const QRegularExpression product(
        QRegularExpression::anchoredPattern(R"((clients/)?\w[\w.-]{0,100}\.(safetensors|json|csv|txt))"));
    if (runFile::isScriptsOwn(name) || (name.has_parent_path() && *name.begin() == runFile::workingCopy)) {
        return withCheckpoint;
    }
    if (runFile::isForLaunching(name) || name == runFile::formerRanks || name == "job.json" || name == "errors.txt") {
        return false;
    }
    return product.match(QString::fromStdString(name)).hasMatch() || name == runFile::model ||
           (withCheckpoint && (name == runFile::checkpoint || isLoggedImage(name)));
}

std::vector<Path> fetchFiles(Connection& connection, const std::string& key, const Path& folder, bool withCheckpoint) {
    connection.call("pack", {{"key", key}, {"checkpoint", withCheckpoint}});
    return download(
        connection, folder, [=](const Path& name) { return isFetchable(name, withCheckpoint); },
        [&](std::size_t bytes) {
            connection.caller().report(Text::tr("fetching the weights, %1 MB").arg(bytes >> 20U));
        });
}

void fetchImages(Connection& connection, const std::string& key, const Path& folder, std::vector<std::string> names) {
    std::erase_if(
        names, [&folder](const auto& name) { return !isLoggedImage(name) || std::filesystem::exists(folder / name); });
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    if (!names.empty()) {
        connection.call("pack", {{"key", key}, {"images", names}});
        download(connection, folder, isLoggedImage, [](std::size_t) {});
    }
}

} // namespace paceline
