#pragma once

#include "ui/methods/script/media_index.h"
#include "ui/views/run_view.h"

// The tabs of a script's run.

namespace paceline {

RunView* makeImagesView(const std::shared_ptr<MediaIndex>& index, const Path& runFolder);
RunView* makeTextView(const std::shared_ptr<MediaIndex>& index);
RunView* makeHistogramsView(const std::shared_ptr<MediaIndex>& index);
RunView* makeCodeView();

} // namespace paceline
