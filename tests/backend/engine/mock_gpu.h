#pragma once

#include <ATen/Context.h>
#include <ATen/core/LegacyTypeDispatch.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/stack.h>

#include <mutex>
#include <set>

/// A device that LibTorch takes for a GPU. It computes on the processor, refuses to mix its tensors with the
/// processor's as CUDA does, and counts what would cross the bus.
namespace paceline::test::gpu {

struct Counts {
    /// From pinned memory, and without blocking.
    std::int64_t queuedUploads = 0;
    /// Any other upload, every download, and every question about a tensor's numbers.
    std::int64_t waits = 0;
    std::int64_t bytesUp = 0;
    /// The bytes of each.
    std::multiset<std::size_t> downloads;
    /// Calls in which cuDNN would have had to rearrange an LSTM's weights.
    std::int64_t repacks = 0;
};

inline std::mutex countsMutex;
inline Counts counts;

inline Counts takeCounts() {
    const std::lock_guard lock(countsMutex);
    return std::exchange(counts, {});
}

inline c10::Device device() {
    return {c10::kPrivateUse1, 0};
}

struct Guard final : c10::impl::DeviceGuardImplInterface {
    [[nodiscard]] c10::DeviceType type() const override { return c10::kPrivateUse1; }
    [[nodiscard]] c10::Device exchangeDevice(c10::Device /*wanted*/) const override { return device(); }
    [[nodiscard]] c10::Device getDevice() const override { return device(); }
    void setDevice(c10::Device /*wanted*/) const override {}
    void uncheckedSetDevice(c10::Device /*wanted*/) const noexcept override {}
    [[nodiscard]] c10::Stream getStream(c10::Device /*of*/) const override {
        return c10::Stream(c10::Stream::DEFAULT, device());
    }
    [[nodiscard]] c10::Stream exchangeStream(c10::Stream stream) const override { return stream; }
    [[nodiscard]] c10::DeviceIndex deviceCount() const noexcept override { return 1; }
    void record(void** /*event*/, const c10::Stream& /*stream*/, c10::DeviceIndex /*index*/,
                c10::EventFlag /*flag*/) const override {}
    void block(void* /*event*/, const c10::Stream& /*stream*/) const override {}
};

struct PinnedAllocator final : c10::Allocator {
    static void release(void* data) { delete[] static_cast<std::byte*>(data); }
    c10::DataPtr allocate(std::size_t size) override {
        void* const data = new std::byte[size];
        return {data, data, release, c10::kCPU};
    }
    void copy_data(void* to, const void* from, std::size_t size) const override { default_copy_data(to, from, size); }
};

struct Hooks final : at::PrivateUse1HooksInterface {
    [[nodiscard]] bool isBuilt() const override { return true; }
    [[nodiscard]] bool isAvailable() const override { return true; }
    [[nodiscard]] bool hasPrimaryContext(c10::DeviceIndex /*index*/) const override { return true; }
    [[nodiscard]] const at::Generator& getDefaultGenerator(c10::DeviceIndex /*index*/) const override {
        return at::detail::getDefaultCPUGenerator();
    }
    [[nodiscard]] c10::Allocator* getPinnedMemoryAllocator() const override {
        static PinnedAllocator allocator;
        return &allocator;
    }
};

/// The same memory as a tensor of another device.
struct Relabelled final : c10::TensorImpl {
    Relabelled(const at::Tensor& tensor, c10::Device to)
        : TensorImpl(c10::Storage(tensor.storage()),
                     c10::DispatchKeySet(to.is_cpu() ? c10::DispatchKey::CPU : c10::DispatchKey::PrivateUse1),
                     tensor.dtype()) {
        device_opt_ = to;
        set_sizes_and_strides(tensor.sizes(), tensor.strides(), tensor.storage_offset());
    }
};

template <typename Change>
c10::IValue withTensors(const c10::IValue& value, const Change& change) {
    if (value.isTensor() && value.toTensor().defined()) {
        return change(value.toTensor());
    }
    if (!value.isList()) {
        return value;
    }
    const c10::impl::GenericList list = value.toList().copy();
    for (std::size_t i = 0; i < list.size(); ++i) {
        list.set(i, withTensors(list.get(i), change));
    }
    return list;
}

inline void countCopy(const at::Tensor& from, c10::Device to, bool isNonBlocking) {
    const std::lock_guard lock(countsMutex);
    if (from.is_cpu() && !to.is_cpu()) {
        const bool isPinned = from.storage().data_ptr().get_deleter() == PinnedAllocator::release;
        ++(isPinned && isNonBlocking ? counts.queuedUploads : counts.waits);
        counts.bytesUp += static_cast<std::int64_t>(from.nbytes());
    } else if (!from.is_cpu() && to.is_cpu()) {
        ++counts.waits;
        counts.downloads.insert(from.nbytes());
    }
}

inline void runOnProcessor(const c10::OperatorHandle& operation, torch::jit::Stack* stack) {
    static const std::set<std::string> questions = {"aten::_local_scalar_dense", "aten::equal", "aten::allclose",
                                                    "aten::nonzero", "aten::masked_select"};
    const std::string& name = operation.schema().name();
    const std::span arguments = std::span(*stack).last(operation.schema().arguments().size());
    c10::Device home = device();
    for (c10::IValue& argument : arguments) {
        if (argument.isDevice()) {
            home = std::exchange(argument, c10::Device(c10::kCPU)).toDevice();
        }
    }
    const bool copies = name == "aten::copy_" || name == "aten::_to_copy";
    if (name == "aten::copy_") {
        countCopy(arguments[1].toTensor(), arguments[0].toTensor().device(), arguments[2].toBool());
    } else if (copies) {
        countCopy(arguments[0].toTensor(), home, arguments[5].toBool());
    } else if (questions.contains(name)) {
        const std::lock_guard lock(countsMutex);
        ++counts.waits;
    }
    std::vector<std::pair<at::Tensor, at::Tensor>> originals;
    for (c10::IValue& argument : arguments) {
        argument = withTensors(argument, [&](const at::Tensor& tensor) {
            // Not by its device, which the loader of scripts takes from the storage.
            const bool isOnProcessor = !tensor.key_set().has(c10::DispatchKey::PrivateUse1);
            TORCH_CHECK(copies || !isOnProcessor || tensor.dim() == 0, name, " got tensors of two devices");
            const at::Tensor own = isOnProcessor ? tensor : at::detail::make_tensor<Relabelled>(tensor, c10::kCPU);
            return originals.emplace_back(own, tensor).first;
        });
    }
    const at::AutoDispatchBelowADInplaceOrView withoutAutograd;
    operation.callBoxed(stack);
    for (c10::IValue& result : std::span(*stack).last(operation.schema().returns().size())) {
        result = withTensors(result, [&](const at::Tensor& tensor) -> at::Tensor {
            for (const auto& [own, original] : originals) {
                if (own.is_same(tensor) && operation.schema().is_mutable()) {
                    if (own.sizes() != original.sizes()) {
                        original.unsafeGetTensorImpl()->set_sizes_and_strides(own.sizes(), own.strides());
                    }
                    return original;
                }
            }
            return at::detail::make_tensor<Relabelled>(tensor, home.is_cpu() ? home : device());
        });
    }
}

/// LibTorch's own has fused cells for a GPU, which the processor lacks. Batch first, from a state of zeros.
inline void runLstm(const c10::OperatorHandle& operation, torch::jit::Stack* stack) {
    const std::vector<c10::IValue> arguments = torch::jit::pop(*stack, operation.schema().arguments().size());
    const std::vector<at::Tensor> weights = arguments[2].toTensorVector();
    // cuDNN's order: the matrices of all layers, then the biases, from the start of one storage.
    std::int64_t next = 0;
    bool isPacked = true;
    for (const std::int64_t sides : {2, 1}) {
        for (const at::Tensor& weight : weights) {
            if (weight.dim() == sides) {
                isPacked = isPacked && weight.is_alias_of(weights[0]) && weight.storage_offset() == next;
                next += weight.numel();
            }
        }
    }
    counts.repacks += isPacked ? 0 : 1;
    std::vector<at::Tensor> states = arguments[0].toTensor().unbind(1);
    const at::Tensor zeros = arguments[1].toTensorVector()[0][0];
    for (const at::Tensor* w = weights.data(); w < weights.data() + weights.size(); w += 4) {
        at::Tensor hidden = zeros;
        at::Tensor cell = zeros;
        for (at::Tensor& state : states) {
            const auto gates = at::linear(state, w[0], w[2]).add(at::linear(hidden, w[1], w[3])).chunk(4, 1);
            cell = gates[1].sigmoid().mul(cell).add(gates[0].sigmoid().mul(gates[2].tanh()));
            state = hidden = gates[3].sigmoid().mul(cell.tanh());
        }
    }
    torch::jit::push(*stack, at::stack(states, 1), zeros, zeros);
}

/// Once in a process. From then on, `device = "auto"` takes it.
inline void install() {
    static Guard guard;
    static Hooks hooks;
    static const c10::impl::DeviceGuardImplRegistrar registrar(c10::kPrivateUse1, &guard);
    static std::vector<c10::RegistrationHandleRAII> kernels;
    c10::register_privateuse1_backend("mock");
    at::RegisterPrivateUse1HooksInterface(&hooks);
    c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
    const auto add = [&](const c10::OperatorName& name, c10::DispatchKey key, const c10::KernelFunction& kernel) {
        kernels.push_back(dispatcher.registerImpl(name, key, kernel, std::nullopt, nullptr, "mock"));
    };
    for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
        const auto operation = dispatcher.findSchema(name);
        if (operation && name.name.starts_with("aten::") &&
            !operation->hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd)) {
            add(name, c10::DispatchKey::PrivateUse1, c10::KernelFunction::makeFromBoxedFunction<runOnProcessor>());
        }
    }
    add({"aten::lstm", "input"}, c10::DispatchKey::AutogradPrivateUse1,
        c10::KernelFunction::makeFromBoxedFunction<runLstm>());
}

} // namespace paceline::test::gpu
