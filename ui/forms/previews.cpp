#include "ui/forms/previews.h"

#include "ui/forms/label_mix_preview.h"

namespace paceline {

Preview* makePreview(const std::string& method) {
    static const std::map<std::string, Preview* (*)()> previews = {{"federated", makeLabelMixPreview},
                                                                   {"ensemble", makeLabelMixPreview},
                                                                   {"federated-tuning", makeLabelMixPreview}};
    const auto found = previews.find(method);
    return found == previews.end() ? nullptr : found->second();
}

} // namespace paceline
