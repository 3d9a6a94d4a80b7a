#include "learning/models/script/scripted_network.h"

#include "base/error.h"
#include "base/spelling.h"
#include "data/io/unpacked_archive.h"
#include "learning/models/device.h"
#include "learning/models/script/recognition.h"
#include "learning/models/state_dict.h"

#include <ATen/Context.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/real.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>
#include <c10/core/GradMode.h>
#include <torch/csrc/jit/runtime/graph_executor.h>
#include <torch/csrc/jit/serialization/import.h>

#include <map>
#include <mutex>

namespace paceline {
namespace {

/// The cause, without the tracebacks that come before it.
std::string causeOf(const std::exception& exception) {
    const auto* torchError = dynamic_cast<const c10::Error*>(&exception);
    const std::string_view message =
        trimmed(torchError != nullptr ? torchError->what_without_backtrace() : exception.what());
    const std::size_t last = message.rfind("Error: ");
    const std::string_view cause = last == std::string_view::npos ? message : message.substr(last + 7);
    return std::string(cause.substr(0, std::min<std::size_t>(cause.find('\n'), 300)));
}

std::string sizesOf(const at::Tensor& tensor) {
    return formatValue(tensor.sizes().vec());
}

/// Sums of a mask of the lowest float overflow, and floats hold neither complex numbers nor long whole ones.
bool survivesAveraging(const at::Tensor& tensor, const at::Tensor& floats) {
    return !tensor.is_complex() && floats.abs().le(tensor.is_floating_point() ? 1e30 : 0x1p24 - 1).all().item<bool>();
}

/// Runs a module on weights that it does not own, by putting them in the place of its attributes.
class Script {
public:
    enum class Input { Image, Flat, Characters };

    Script(Path file, c10::Device device, Layout& layout) : file_(std::move(file)), device_(device) {
        requireIntactIfZip(file_); // LibTorch does not look at the checksums.
        try {
            module_ = torch::jit::load(file_.string(), device_);
        } catch (const std::exception& exception) {
            throw error(Text::tr("This is no TorchScript file (%1). In Python, "
                                 "torch.jit.script(model).save(\"model.pt\") writes one.")
                            .arg(abbreviated(causeOf(exception))));
        }
        std::vector<Slot> slots;
        collect(module_._ivalue(), "", slots, layout);
        for (Slot& slot : slots) {
            layout.add(std::move(slot));
        }
        bind(module_._ivalue());
        if (layout.parameterCount() == 0) {
            throw error(Text::tr("The model has no parameter to train. Save it without freezing it."));
        }
    }

    [[nodiscard]] InputError error(const Text& problem) const {
        return InputError(Text::tr("%1: %2").arg(file_.string()).arg(problem));
    }

    /// Settles how rows are passed, and whether the model draws random numbers.
    void probe(const Shape& shape, int outputs, bool isText) {
        printWarningsOnce();
        const at::Tensor rows = at::zeros({2, shape.channels, shape.height, shape.width}, at::device(device_));
        input_ = isText ? Input::Characters : (shape.isImage() ? Input::Image : Input::Flat);
        outputs_ = outputs;
        Text failure = tryOn(rows);
        if (!failure.empty() && input_ == Input::Image) {
            input_ = Input::Flat;
            failure = tryOn(rows).empty() ? Text() : failure;
        }
        if (!failure.empty()) {
            throw error(failure);
        }
    }

    [[nodiscard]] bool alwaysTrains() const { return alwaysTrains_; }

    /// Null unless the script is made of layers that have a direct form. It follows probe().
    direct::SharedLayer directLayers(const Shape& shape, const Layout& layout) {
        if (!device_.is_cpu() || input_ == Input::Characters) {
            return nullptr;
        }
        const std::lock_guard lock(generatorMutex());
        SlotsByTensor slots;
        for (const Binding& binding : bindings_) {
            if (!binding.element) {
                slots[binding.owner->getSlot(binding.attribute).toTensor().unsafeGetTensorImpl()] = binding.slot;
            }
        }
        const auto inMode = [&](bool training) -> direct::SharedLayer {
            setMode(training);
            const auto trace = traceScript(module_, asInput(at::zeros({2, shape.channels, shape.height, shape.width})));
            if (!trace || trace->steps[trace->result].output.dim() > 2) {
                return nullptr;
            }
            const bool hasOneLogit = trace->steps[trace->result].output.numel() < 2 * outputs_;
            return direct::sequence({input_ == Input::Flat ? direct::flatten() : direct::sequence({}),
                                     recogniseLayers(*trace, training, layout, slots),
                                     hasOneLogit ? direct::bothLogits() : direct::sequence({})});
        };
        return direct::byMode(inMode(true), inMode(false), trainsOnOneRow_);
    }

    at::Tensor forward(const at::Tensor& rows, const Pass& pass) {
        try {
            // Threads share PyTorch's generator, so a model with dropout has it to itself for a pass.
            std::unique_lock lock(generatorMutex(), std::defer_lock);
            if (drawsNumbers_) {
                lock.lock();
                for (at::Generator& generator : generators()) {
                    generator.set_current_seed(pass.seed);
                }
            }
            const at::Tensor output = call(rows, pass);
            const bool isSqueezed = rows.size(0) == 1 && output.dim() > 0 && output.size(0) != 1;
            return asLogits(isSqueezed ? output.unsqueeze(0) : output);
        } catch (const std::exception& exception) {
            throw Error(Text::tr("The model in “%1” failed on a batch of %2 rows: %3")
                            .arg(file_.string())
                            .arg(rows.size(0))
                            .arg(causeOf(exception)));
        }
    }

private:
    using Object = c10::intrusive_ptr<c10::ivalue::Object>;

    /// An attribute that holds a slot's tensor, or with `element` a list that does, as in an LSTM.
    struct Binding {
        Object owner;
        std::size_t attribute;
        std::optional<std::size_t> element;
        std::size_t slot;
    };

    static std::mutex& generatorMutex() {
        static std::mutex mutex;
        return mutex;
    }

    /// A script on a GPU may draw numbers on the processor too.
    [[nodiscard]] std::vector<at::Generator> generators() const {
        std::vector<at::Generator> all = {at::globalContext().defaultGenerator(c10::kCPU)};
        if (!device_.is_cpu()) {
            all.push_back(at::globalContext().defaultGenerator(device_));
        }
        return all;
    }

    [[nodiscard]] at::Tensor randomState() const {
        std::vector<at::Tensor> states;
        for (const at::Generator& generator : generators()) {
            states.push_back(generator.get_state());
        }
        return at::cat(states);
    }

    void collect(const Object& object, const std::string& prefix, std::vector<Slot>& slots, Layout& layout) {
        const c10::ClassTypePtr type = object->type();
        for (std::size_t i = 0; i < type->numAttributes(); ++i) {
            const std::string name = prefix + type->getAttributeName(i);
            const c10::IValue& value = object->getSlot(i);
            if (value.isModule()) {
                collect(value.toObject(), name + ".", slots, layout);
            }
            if (!value.isTensor() || (!type->is_parameter(i) && !type->is_buffer(i))) {
                continue;
            }
            const at::Tensor& tensor = value.toTensor();
            const bool isBuffer = !type->is_parameter(i) || !tensor.requires_grad();
            at::Tensor floats =
                (tensor.is_complex() ? at::real(tensor) : tensor).detach().to(at::kCPU, at::kFloat).contiguous();
            const bool isFinite = floats.isfinite().all().item<bool>();
            const bool isIdle = isBuffer && !survivesAveraging(tensor, floats);
            if (!isFinite || isIdle) {
                layout.addConstant(namedTensorOf(name, tensor));
                floats = at::zeros_like(floats);
            }
            if (!isFinite) {
                continue;
            }
            if (const auto [known, isNew] = slotOf_.try_emplace(tensor.unsafeGetTensorImpl(), slots.size()); !isNew) {
                slots[known->second].aliases.push_back(name);
                continue;
            }
            originals_.push_back(tensor);
            isIdle_.push_back(isIdle);
            slots.push_back(
                {.name = name,
                 .shape = tensor.sizes().vec(),
                 .isBuffer = isBuffer,
                 .keepsOrder = true,
                 .integerType = tensor.is_floating_point() ? "" : namedTensorOf(name, tensor).type,
                 .isIdle = isIdle,
                 .given = {floats.const_data_ptr<float>(), floats.const_data_ptr<float>() + floats.numel()}});
        }
    }

    void bind(const Object& object) {
        const auto add = [&](const c10::IValue& value, std::size_t attribute, std::optional<std::size_t> element) {
            const auto found = value.isTensor() ? slotOf_.find(value.toTensor().unsafeGetTensorImpl()) : slotOf_.end();
            if (found != slotOf_.end() && !isIdle_[found->second]) {
                bindings_.push_back({object, attribute, element, found->second});
            }
        };
        for (std::size_t i = 0; i < object->type()->numAttributes(); ++i) {
            const c10::IValue& value = object->getSlot(i);
            add(value, i, std::nullopt);
            for (std::size_t element = 0; value.isList() && element < value.toListRef().size(); ++element) {
                add(value.toListRef()[element], i, element);
            }
            if (value.isModule()) {
                bind(value.toObject());
            }
        }
    }

    [[nodiscard]] bool holdsIntegers(std::size_t slot) const {
        return !originals_[slot].is_floating_point() && !isIdle_[slot];
    }

    [[nodiscard]] at::Tensor asInput(const at::Tensor& rows) const {
        // Scripts call view(), which needs PyTorch's own order in memory.
        const at::Tensor ordered = rows.clone(c10::MemoryFormat::Contiguous);
        return input_ == Input::Image ? ordered : ordered.flatten(1).to(input_ == Input::Flat ? at::kFloat : at::kLong);
    }

    void setMode(bool training) {
        if (std::exchange(isTraining_, training) != training) {
            module_.train(training);
        }
    }

    at::Tensor call(const at::Tensor& rows, const Pass& pass) {
        // The optimiser rewrites a graph after its first passes, so a resumed run would round differently.
        const torch::jit::GraphOptimizerEnabledGuard asWritten(false);
        std::vector<at::Tensor> tensors = pass.weights;
        for (std::size_t slot = 0; slot < tensors.size(); ++slot) {
            if (holdsIntegers(slot)) {
                tensors[slot] = tensors[slot].round().to(originals_[slot].scalar_type());
            }
        }
        for (const Binding& binding : bindings_) {
            if (binding.element) {
                binding.owner->getSlot(binding.attribute).toList().set(*binding.element, tensors[binding.slot]);
            } else {
                binding.owner->setSlot(binding.attribute, tensors[binding.slot]);
            }
        }
        // Batch norm refuses to train on one row.
        const bool trains = pass.training && (rows.size(0) > 1 || trainsOnOneRow_);
        setMode(trains);
        const c10::IValue result = module_.forward({asInput(rows)});
        for (std::size_t slot = 0; trains && slot < tensors.size(); ++slot) {
            if (holdsIntegers(slot)) {
                pass.weights[slot].copy_(tensors[slot]);
            }
        }
        // A recurrent model gives its state too.
        return (result.isTuple() ? result.toTupleRef().elements().at(0) : result).toTensor().to(at::kFloat);
    }

    /// One output for two classes is the logit of the second.
    [[nodiscard]] at::Tensor asLogits(at::Tensor output) const {
        output = output.dim() < 2 ? output.reshape({-1, 1}) : output;
        return outputs_ == 2 && output.size(-1) == 1 ? at::cat({at::zeros_like(output), output}, -1) : output;
    }

    bool changesInEvaluation(const at::Tensor& rows, const std::vector<at::Tensor>& weights) {
        const c10::NoGradGuard noGradients;
        std::vector<at::Tensor> copies(weights.size());
        std::ranges::transform(weights, copies.begin(), [](const at::Tensor& weight) { return weight.clone(); });
        const at::Tensor stateBefore = randomState();
        call(rows, {copies, false});
        for (std::size_t slot = 0; slot < weights.size(); ++slot) {
            // An embedding with max_norm rescales its parameters in any mode.
            if (!originals_[slot].requires_grad() && !copies[slot].allclose(weights[slot], 0, 0, true)) {
                return true;
            }
        }
        return !randomState().equal(stateBefore);
    }

    /// What is wrong, if anything.
    Text tryOn(const at::Tensor& rows) {
        const std::lock_guard lock(generatorMutex());
        std::vector<at::Tensor> weights;
        weights.reserve(originals_.size());
        for (const at::Tensor& original : originals_) {
            weights.push_back(original.detach().to(at::kFloat).clone().requires_grad_(original.requires_grad()));
        }
        if (!device_.is_cpu()) {
            // cuDNN's recurrent dropout draws from the generator only in the first pass after a seeding.
            generators().back().set_current_seed(0);
        }
        const at::Tensor stateBefore = randomState();
        // The highest index shows whether an embedding has room for every character.
        const at::Tensor input = input_ == Input::Characters ? rows.add(outputs_ - 1) : rows;
        for (const bool training : {true, false}) {
            at::Tensor output;
            try {
                output = call(input, {weights, training});
            } catch (const std::exception& exception) {
                return Text::tr("The model fails on the data's rows, of which two have the shape %1: %2")
                    .arg(sizesOf(asInput(rows)))
                    .arg(causeOf(exception));
            }
            const at::Tensor logits = asLogits(output);
            const bool isByCharacter =
                input_ == Input::Characters && logits.dim() == 3 && logits.size(1) == rows.size(1);
            if (logits.size(0) != 2 || logits.size(-1) != outputs_ || (logits.dim() != 2 && !isByCharacter)) {
                return Text::tr("For two rows the model gives the shape %1, but the data needs %2: an output for "
                                "each class, or one in a regression.")
                    .arg(sizesOf(output))
                    .arg(formatValue(Integers{2, outputs_}));
            }
            if (training && !logits.requires_grad()) {
                return Text::tr("The model's output has no gradient. It must give logits, not a class.");
            }
        }
        drawsNumbers_ = !randomState().equal(stateBefore);
        alwaysTrains_ = changesInEvaluation(input, weights);
        try {
            call(input.narrow(0, 0, 1), {weights, true});
        } catch (const std::exception&) {
            trainsOnOneRow_ = false;
        }
        return {};
    }

    Path file_;
    c10::Device device_;
    torch::jit::Module module_;
    /// The file's own tensors, one for each slot.
    std::vector<at::Tensor> originals_;
    std::vector<bool> isIdle_;
    std::map<const c10::TensorImpl*, std::size_t> slotOf_;
    std::vector<Binding> bindings_;
    Input input_ = Input::Flat;
    int outputs_ = 0;
    bool drawsNumbers_ = false;
    bool alwaysTrains_ = false;
    bool trainsOnOneRow_ = true;
    std::optional<bool> isTraining_;
};

} // namespace

Network loadScriptedNetwork(const Path& file, const Shape& input, int outputs, bool isText, const std::string& device) {
    Network network;
    const auto script = std::make_shared<Script>(file, c10::Device(device), network.layout);
    script->probe(input, outputs, isText);
    network.alwaysTrains = script->alwaysTrains();
    network.layers.general = [script](const at::Tensor& rows, const Pass& pass) { return script->forward(rows, pass); };
    network.layers.direct = script->directLayers(input, network.layout);
    return network;
}

} // namespace paceline
