#include "placement/file_options.h"

#include "experiment/schema.h"

namespace paceline {
namespace {

void markIfMissing(const std::string& key, Value& value) {
    auto* path = optionFor(key).type == OptionType::File ? std::get_if<std::string>(&value) : nullptr;
    std::error_code ignored;
    if (path != nullptr && Path(*path).is_absolute() && !std::filesystem::exists(*path, ignored)) {
        path->insert(0, onHostPrefix);
    }
}

} // namespace

std::vector<std::string> fileKeys(const Experiment& experiment) {
    std::vector<std::string> keys;
    for (const auto& [key, value] : experiment.given()) {
        if (optionFor(key).type == OptionType::File && experiment.applies(key)) {
            keys.push_back(key);
        }
    }
    return keys;
}

Experiment withMissingFilesOnHost(const Experiment& experiment) {
    Experiment result;
    for (auto [key, value] : experiment.given()) {
        markIfMissing(key, value);
        result.set(key, value);
    }
    for (Variant variant : experiment.variants()) {
        for (auto& [key, value] : variant.values) {
            markIfMissing(key, value);
        }
        result.addVariant(variant);
    }
    for (auto [key, values] : experiment.grid()) {
        for (Value& value : values) {
            markIfMissing(key, value);
        }
        result.addGridAxis(key, values);
    }
    return result;
}

} // namespace paceline
