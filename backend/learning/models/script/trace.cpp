#include "learning/models/script/trace.h"

#include <c10/core/GradMode.h>
#include <torch/csrc/jit/api/function_impl.h>
#include <torch/csrc/jit/api/module.h>

#include <map>
#include <set>

namespace paceline {
namespace {

namespace jit = torch::jit;

/// Stands for the number of rows among a tensor's sizes. It may be handed on, but what is computed from it is unknown.
constexpr std::int64_t anyRows = std::numeric_limits<std::int64_t>::min() + 1;

bool mentionsRows(const c10::IValue& value) {
    return value.isList() ? std::ranges::any_of(value.toListRef(), mentionsRows)
                          : value.isInt() && value.toInt() == anyRows;
}

bool changesArguments(const jit::Node* node) {
    return node->maybeSchema() != nullptr && node->schema().is_mutable();
}

/// Whether it can at most raise an error, as batch norm's check of the number of rows does.
bool onlyChecks(const jit::Node* node) {
    const auto isPlain = [](const jit::Value* value) {
        const c10::TypeKind kind = value->type()->kind();
        return kind == c10::TypeKind::BoolType || kind == c10::TypeKind::IntType || kind == c10::TypeKind::StringType;
    };
    const auto blockChecks = [](const jit::Block* block) {
        return std::all_of(block->nodes().begin(), block->nodes().end(), onlyChecks);
    };
    const bool speaks = node->kind() == c10::prim::RaiseException || node->kind() == c10::aten::warn;
    return speaks ||
           (!node->hasSideEffects() && !changesArguments(node) && std::ranges::all_of(node->outputs(), isPlain) &&
            std::ranges::all_of(node->blocks(), blockChecks));
}

/// Interprets a graph. It throws at whatever it cannot follow.
class Tracer {
public:
    Trace trace(jit::Function& forward, const c10::IValue& self, const at::Tensor& input) {
        rows_ = input.size(0);
        record({.output = input});
        const c10::IValue result = run(forward, {self, input}).at(0).value();
        const c10::IValue logits = result.isTuple() ? result.toTupleRef().elements().at(0) : result;
        trace_.result = makers_.at(logits.toTensor().unsafeGetTensorImpl()).value();
        return std::move(trace_);
    }

private:
    /// Empty if it is unknown.
    using Value = std::optional<c10::IValue>;
    using Values = std::vector<Value>;

    static void require(bool holds) {
        if (!holds) {
            throw std::domain_error("The script cannot be traced.");
        }
    }

    [[nodiscard]] Values valuesOf(at::ArrayRef<jit::Value*> names) const {
        Values values;
        for (const jit::Value* name : names) {
            values.push_back(values_.at(name));
        }
        return values;
    }

    void assign(at::ArrayRef<jit::Value*> names, const Values& values) {
        require(names.size() == values.size());
        for (std::size_t i = 0; i < names.size(); ++i) {
            values_[names[i]] = values[i];
        }
    }

    Values run(jit::Block* block, const Values& inputs) {
        assign(block->inputs(), inputs);
        for (jit::Node* node : block->nodes()) {
            assign(node->outputs(), evaluate(node, valuesOf(node->inputs())));
        }
        return valuesOf(block->outputs());
    }

    Values run(jit::Function& function, const Values& inputs) {
        function.ensure_defined();
        return run(jit::toGraphFunction(function).graph()->block(), inputs);
    }

    Values evaluate(jit::Node* node, const Values& inputs) {
        switch (node->kind()) {
        case c10::prim::Constant:
            return {node->output()->type()->kind() == c10::TypeKind::FunctionType ? Value()
                                                                                  : jit::toIValue(node->output())};
        case c10::prim::GetAttr: return {inputs[0].value().toObject()->getAttr(node->s(c10::attr::name))};
        case c10::prim::CallMethod:
            return run(inputs[0].value().toObject()->type()->getMethod(node->s(c10::attr::name)), inputs);
        case c10::prim::CallFunction:
            return run(*node->input(0)->type()->expectRef<c10::FunctionType>().function(),
                       {inputs.begin() + 1, inputs.end()});
        case c10::prim::If:
            if (inputs[0]) {
                return run(node->blocks()[inputs[0]->toBool() ? 0 : 1], {});
            }
            require(onlyChecks(node));
            return Values(node->outputs().size());
        case c10::prim::Loop: return loop(node, inputs);
        case c10::prim::ListConstruct: {
            require(node->output()->type()->isSubtypeOf(*c10::ListType::ofInts()));
            c10::List<std::int64_t> numbers;
            for (const Value& input : inputs) {
                numbers.push_back(input.value().toInt());
            }
            return {numbers};
        }
        case c10::prim::ListUnpack: return {inputs[0].value().toListRef().begin(), inputs[0]->toListRef().end()};
        case c10::prim::TupleConstruct: return {c10::ivalue::Tuple::create(known(inputs))};
        case c10::prim::unchecked_cast: return inputs;
        // A trace passes sizes on as tensors.
        case c10::prim::NumToTensor:
        case c10::aten::Int: require(inputs[0].value().isInt()); return inputs;
        case c10::prim::Uninitialized:
        case c10::aten::format:
        case c10::aten::warn: return Values(node->outputs().size());
        default: require(node->kind().is_aten() && !inputs.empty()); return {call(node, inputs)};
        }
    }

    /// Its inputs are the most turns, whether to take the first, and the values that it carries.
    Values loop(jit::Node* node, const Values& inputs) {
        require(!mentionsRows(inputs[0].value()));
        Values state(inputs.begin() + 1, inputs.end());
        for (std::int64_t turn = 0; turn < inputs[0]->toInt() && state[0].value().toBool(); ++turn) {
            state[0] = turn;
            state = run(node->blocks()[0], state);
        }
        return {state.begin() + 1, state.end()};
    }

    static jit::Stack known(const Values& values) {
        jit::Stack stack;
        for (const Value& value : values) {
            stack.push_back(value.value());
        }
        return stack;
    }

    static c10::IValue resultOf(const jit::Node* node, jit::Stack stack) {
        node->getOperation()(stack);
        require(stack.size() == 1);
        return stack[0];
    }

    Value call(const jit::Node* node, const Values& inputs) {
        std::string name = node->kind().toUnqualString();
        const bool takesTensor = std::ranges::any_of(inputs, [](const Value& v) { return v && v->isTensor(); });
        if (takesTensor && (name == "size" || name == "dim")) {
            return measure(node, known(inputs));
        }
        if (takesTensor) {
            name.resize(name.size() - (changesArguments(node) ? 1 : 0));
            return takeStep(node, {.name = name, .arguments = known(inputs)});
        }
        require(!changesArguments(node) && !node->hasSideEffects() && !node->isNondeterministic());
        static const std::set<std::string> handsOn = {"__getitem__", "len", "slice", "list_with_default"};
        for (const Value& input : inputs) {
            if (!input || (mentionsRows(*input) && !(input->isList() && handsOn.contains(name)))) {
                return std::nullopt;
            }
        }
        return resultOf(node, known(inputs));
    }

    [[nodiscard]] c10::IValue measure(const jit::Node* node, const jit::Stack& arguments) const {
        c10::IValue result = resultOf(node, arguments);
        const at::Tensor& tensor = arguments[0].toTensor();
        if (node->kind() == c10::aten::dim || !makers_.contains(tensor.unsafeGetTensorImpl())) {
            return result;
        }
        if (result.isList()) {
            result.toList().set(0, anyRows);
            return result;
        }
        return arguments[1].toInt() % tensor.dim() == 0 ? anyRows : result;
    }

    at::Tensor takeStep(const jit::Node* node, Trace::Step step) {
        for (c10::IValue& argument : step.arguments) {
            if (argument.isTensor() && makers_.contains(argument.toTensor().unsafeGetTensorImpl())) {
                step.sources.push_back(makers_.at(argument.toTensor().unsafeGetTensorImpl()).value());
            }
            if (mentionsRows(argument) && (step.name == "view" || step.name == "reshape")) {
                std::vector<std::int64_t> sizes = argument.toIntVector();
                sizes[0] = sizes[0] == anyRows ? rows_ : sizes[0];
                argument = sizes;
            }
            require(!mentionsRows(argument));
        }
        step.output = resultOf(node, step.arguments).toTensor();
        if (step.sources.empty()) {
            trace_.steps.push_back(std::move(step));
            return trace_.steps.back().output;
        }
        require(step.output.dim() > 0 && step.output.size(0) == rows_);
        if (!changesArguments(node)) {
            step.output = step.output.alias(); // Dropout, for one, may give its very input.
            return record(std::move(step));
        }
        for (auto& [tensor, maker] : makers_) {
            if (maker && trace_.steps[*maker].output.is_alias_of(step.output)) {
                maker.reset();
            }
        }
        return record(std::move(step));
    }

    at::Tensor record(Trace::Step step) {
        makers_[step.output.unsafeGetTensorImpl()] = trace_.steps.size();
        return trace_.steps.emplace_back(std::move(step)).output;
    }

    std::int64_t rows_ = 0;
    std::map<const jit::Value*, Value> values_;
    /// The step that made each tensor of the batch, unless another has since overwritten it through a view.
    std::map<const c10::TensorImpl*, std::optional<std::size_t>> makers_;
    Trace trace_;
};

} // namespace

std::optional<Trace> traceScript(const torch::jit::Module& module, const at::Tensor& input) {
    const c10::NoGradGuard noGradients;
    try {
        return Tracer().trace(module.get_method("forward").function(), module._ivalue(), input);
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace paceline
