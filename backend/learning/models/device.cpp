#include "learning/models/device.h"

#include "base/error.h"
#include "base/numbers.h"

#include <ATen/Context.h>
#include <ATen/DeviceAccelerator.h>
#include <ATen/Parallel.h>
#include <c10/util/Exception.h>

#include <mutex>
#include <set>

namespace paceline {
namespace {

class EachWarningOnce : public c10::WarningHandler {
public:
    void process(const c10::Warning& warning) override {
        // cuDNN wants a script's recurrent weights in a block of their own, which the user cannot give it.
        if (warning.msg().starts_with("RNN module weights are not part of single contiguous chunk")) {
            return;
        }
        const std::lock_guard lock(mutex_);
        if (seen_.insert(warning.msg()).second) {
            c10::WarningHandler::process(warning);
        }
    }

private:
    std::mutex mutex_;
    std::set<std::string> seen_;
};

} // namespace

std::string resolveDevice(const std::string& wanted) {
    const std::int64_t gpus = static_cast<unsigned char>(at::accelerator::deviceCount());
    if (wanted == "cpu" || (wanted == "auto" && gpus == 0)) {
        return "cpu";
    }
    if (gpus == 0) {
        throw InputError(
            at::hasCUDA() ? Text::tr("device is %1, but no CUDA GPU was found. Set device to cpu or auto.").arg(wanted)
                          : Text::tr("device is %1, but this build's LibTorch has no CUDA. Set device to cpu or auto.")
                                .arg(wanted));
    }
    const std::int64_t index = wanted.starts_with("cuda:") ? parseInteger(wanted.substr(5)).value_or(0) : 0;
    if (index >= gpus) {
        throw InputError(Text::tr("device is %1, but the last CUDA GPU here is cuda:%2.").arg(wanted).arg(gpus - 1));
    }
    at::globalContext().setDeterministicCuDNN(true);
    // An embedding's gradient is otherwise summed in any order. An operation with no such form only warns.
    at::globalContext().setDeterministicAlgorithms(true, true);
    at::globalContext().setDeterministicFillUninitializedMemory(false);
    return c10::Device(at::getAccelerator(true).value(), static_cast<c10::DeviceIndex>(index)).str();
}

void printWarningsOnce() {
    static EachWarningOnce handler;
    c10::WarningUtils::set_warning_handler(&handler);
}

void useComputeThreads(int count) {
    // The momentum of a dead unit decays into subnormal numbers, which are many times slower to compute with.
    at::globalContext().setFlushDenormal(true);
    // The count holds for the process, and a new thread takes it up on being asked for it.
    if (at::get_num_threads() != count) {
        at::set_num_threads(count);
    }
}

} // namespace paceline
