#pragma once

#include "experiment/keys.h"

namespace paceline::keys::script {
constexpr WordListKey command{"script.command"};
constexpr FolderKey folder{"script.folder"};
constexpr WordListKey metrics{"script.metrics"};
constexpr RealKey stopSeconds{"script.stop_seconds"};
constexpr IntegerKey gpus{"script.gpus"};
constexpr IntegerKey restarts{"script.restarts"};
constexpr StringKey project{"script.project"};
constexpr StringKey group{"script.group"};
constexpr StringKey id{"script.id"};
} // namespace paceline::keys::script
