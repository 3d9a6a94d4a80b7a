#include "ui/forms/previews.h"

#include "experiment/method.h"
#include "ui/forms/label_mix_preview.h"

namespace paceline {

Preview* makePreview(const std::string& method) {
    return methodNamed(method).hasClients ? makeLabelMixPreview() : nullptr;
}

} // namespace paceline
