#include "ui/forms/previews.h"

namespace paceline {

Preview* makePreview(const std::string& method) {
    static const std::map<std::string, Preview* (*)()> previews = {};
    const auto found = previews.find(method);
    return found == previews.end() ? nullptr : found->second();
}

} // namespace paceline
