#include "placement/ssh/host_setup.h"

#include "base/numbers.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "placement/ssh/connection.h"

#include <fstream>

namespace paceline {
namespace {

/// Each copy has a folder of its own, and a link names the present one, so that runs at work keep their program.
constexpr std::string_view installScript =
    R"sh(read -r go || exit; mkdir -p "$home/programs" && copy=$(mktemp -d "$home/programs/.copy-XXXXXX") || exit; )sh"
    R"sh(if tar -xzf - --no-same-owner --strip-components=1 -C "$copy" && found=$("$copy/bin/paceline" --version) && )sh"
    R"sh({ [ "$found" = "paceline $version" ] || { echo "The archive has $found, not $version." >&2; false; }; } && )sh"
    R"sh(ln -sfn "${copy##*/}" "$program"; then echo "paceline-installed "; else rm -rf "$copy"; exit 1; fi)sh";

constexpr std::chrono::minutes timeToPack(30);

Path archiveOfThisProgram(const Caller& caller) {
    namespace fs = std::filesystem;
    const Path prefix = commandLineProgram().parent_path().parent_path();
    caller.report(Text::tr("packing the program"));
    const auto pack = [&caller](const std::vector<std::string>& words) {
        const ProgramOutput made = runProgram(words, timeToPack, caller.whileWaiting);
        return made.succeeded
                   ? made.out
                   : throw Error(Text::tr("The program could not be packed. %1").arg(lastLines(made.errors)));
    };
    if (fs::exists(prefix / "make-package")) { // A build tree, whose libraries lie elsewhere.
        return std::string(trimmed(pack({prefix / "make-package"})));
    }
    if (!fs::exists(resourceFolder() / "licences")) {
        throw Error(Text::tr("This Paceline does not carry its libraries. Make an archive with “./dev package”, and "
                             "pass it to “paceline hosts install” with --archive."));
    }
    const Path archive = caller.home / "archives" / ("paceline-" + programVersion() + ".tar.gz");
    if (!fs::exists(archive) || fs::last_write_time(archive) < fs::last_write_time(commandLineProgram())) {
        fs::create_directories(archive.parent_path());
        const std::string partial = archive.string() + ".partial";
        pack({"tar", "-c", "-I", "gzip -1", "-f", partial, "-C", prefix, "./bin", "./lib", "./share"});
        fs::rename(partial, archive);
    }
    return archive;
}

} // namespace

std::vector<std::pair<Text, Text>> HostReport::facts() const {
    Text gpuText = gpus.empty() ? Text::tr("none") : Text::plain(joined(gpus, ", "));
    if (!gpus.empty() && !hasCuda) {
        gpuText = Text::tr("%1 (unused: this build has no CUDA)").arg(gpuText);
    }
    return {{Text::tr("Version"), Text::tr("%1 on %2").arg(programVersion()).arg(system)},
            {Text::tr("Cores"), Text::plain(std::to_string(cores))},
            {Text::tr("Memory"),
             Text::tr("%1 GB").arg(numberText(formatFixed(static_cast<double>(memoryBytes) / (1 << 30), 1)))},
            {Text::tr("GPUs"), gpuText},
            {Text::tr("Slurm"), hasSlurm ? Text::tr("sbatch is there") : Text::tr("none")}};
}

Json HostReport::toJson() const {
    if (!problem.empty()) {
        return {{"ready", false}, {"error", inEnglish(problem)}, {"needs_install", needsInstall}};
    }
    return {{"ready", true},   {"version", programVersion()}, {"system", system},
            {"cores", cores},  {"memory_bytes", memoryBytes}, {"gpus", gpus},
            {"cuda", hasCuda}, {"has_slurm", hasSlurm}};
}

HostReport testHost(const Host& host, const Caller& caller) {
    HostReport report;
    try {
        Connection connection(host, caller);
        const Json facts = connection.call("describe").header;
        report = {.system = connection.system(),
                  .cores = facts.at("cores").get<int>(),
                  .memoryBytes = facts.at("memory_bytes").get<std::int64_t>(),
                  .hasCuda = facts.at("cuda").get<bool>(),
                  .hasSlurm = facts.at("slurm").get<bool>()};
        for (std::size_t i = 0; i < std::min<std::size_t>(facts.at("gpus").size(), 64); ++i) {
            report.gpus.push_back(lastLines(facts["gpus"].at(i).get<std::string>()));
        }
        if (host.slurm && !report.hasSlurm) {
            report.problem = Text::tr("%1 is set up as a Slurm cluster, but has no sbatch on the PATH that ssh gives a "
                                      "command.")
                                 .arg(host.name);
        }
    } catch (const LinkError& error) {
        report = {error.problem(), error.cause() == LinkError::Cause::NeedsInstall};
    } catch (const Error& error) {
        report = {error.text()};
    } catch (const Json::exception& error) {
        report = {ProtocolError(error.what()).text()};
    }
    return report;
}

void installHost(const Host& host, const Caller& caller, Path archive) {
    if (!archive.empty() && !std::filesystem::is_regular_file(archive)) {
        throw InputError(missingFile(archive));
    }
    SshSession session(host, caller, installScript);
    requireSameSystem(session);
    archive = archive.empty() ? archiveOfThisProgram(caller) : archive;
    const std::uintmax_t total = std::filesystem::file_size(archive);
    std::ifstream file(archive, std::ios::binary);
    session.write("go\n");
    std::string piece(1 << 20, '\0');
    for (std::uintmax_t sent = 0; file.read(piece.data(), std::ssize(piece)).gcount() > 0; sent += piece.size()) {
        caller.report(Text::tr("copying, %1 of %2 MB").arg(sent >> 20U).arg(total >> 20U));
        session.write({piece.data(), static_cast<std::size_t>(file.gcount())});
    }
    session.closeInput();
    session.readAfter("paceline-installed", 300);
}

} // namespace paceline
