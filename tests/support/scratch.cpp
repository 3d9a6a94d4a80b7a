#include "tests/support/scratch.h"

#include <fstream>
#include <sstream>

namespace paceline::test {

Path Scratch::write(const Path& name, std::string_view content) const {
    const Path file = path() / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

std::string readFile(const Path& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

Path caseFile(const std::string& name) {
    return Path(PACELINE_CASES) / name;
}

Experiment experimentWith(const std::vector<std::string>& assignments) {
    Experiment experiment;
    for (const std::string& assignment : assignments) {
        experiment.assign(assignment);
    }
    return experiment;
}

} // namespace paceline::test
