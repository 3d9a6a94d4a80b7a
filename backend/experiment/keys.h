#pragma once

#include "experiment/metric.h"
#include "experiment/option.h"

// The handles of the options that methods share. Each method's own are in its description.
namespace paceline {

enum class CompressionKind { None, TopK, RandomK, Qsgd };
enum class DateOrder { Detect, DayFirst, MonthFirst };
enum class DecimalMark { Detect, Point, Comma };
enum class HeaderRow { Detect, Present, Absent };
enum class ModelKind { Linear, Mlp, LeNet, ResNet8, ResNet18, Lstm, TorchScript };
enum class OptimizerKind {
    Sgd,
    Adam,
    AdamW,
    Adamax,
    RmsProp,
    Adagrad,
    Adadelta,
    Prodigy,
    ScheduleFreeSgd,
    ScheduleFreeAdamW
};
enum class ScheduleKind { Search, AutoLrs, Constant, Step, Cosine, Linear, File };
enum class Separator : char { Detect = 0, Comma = ',', Semicolon = ';', Tab = '\t', Bar = '|', Space = ' ' };
enum class Task { Detect, Classification, Regression };

namespace keys {
constexpr StringKey name{"name"};
constexpr ChoiceKey<std::string> method{"method"};
constexpr IntegerKey seed{"seed"};
constexpr IntegerKey threads{"threads"};
constexpr StringKey device{"device"};
constexpr RealKey checkpointSeconds{"checkpoint_seconds"};
} // namespace keys

namespace keys::compression {
constexpr ChoiceKey<CompressionKind> kind{"compression.kind"};
constexpr RealKey k{"compression.k"};
constexpr FlagKey memory{"compression.memory"};
constexpr IntegerKey levels{"compression.levels"};
} // namespace keys::compression

namespace keys::data {
constexpr FileKey source{"data.source"};
constexpr StringKey origin{"data.origin"};
constexpr StringKey script{"data.script"};
constexpr StringKey label{"data.label"};
constexpr StringKey ignore{"data.ignore"};
constexpr StringKey client{"data.client"};
constexpr StringKey group{"data.group"};
constexpr FileKey test{"data.test"};
constexpr RealKey validation{"data.validation"};
constexpr ChoiceKey<Task> task{"data.task"};
constexpr ChoiceKey<std::string> format{"data.format"};
constexpr StringKey sheet{"data.sheet"};
constexpr StringKey encoding{"data.encoding"};
constexpr ChoiceKey<Separator> separator{"data.separator"};
constexpr ChoiceKey<DecimalMark> decimal{"data.decimal"};
constexpr ChoiceKey<DateOrder> dates{"data.dates"};
constexpr ChoiceKey<HeaderRow> header{"data.header"};
constexpr StringKey missing{"data.missing"};
constexpr StringKey notMissing{"data.not_missing"};
constexpr StringKey categorical{"data.categorical"};
constexpr StringKey keep{"data.keep"};
constexpr IntegerKey imageSize{"data.image_size"};
constexpr IntegerKey context{"data.context"};
constexpr IntegerKey rules{"data.rules"};
constexpr StringKey positiveClasses{"data.positive_classes"};
constexpr StringKey negativeClasses{"data.negative_classes"};
constexpr IntegerKey crop{"data.crop"};
constexpr FlagKey flip{"data.flip"};
} // namespace keys::data

namespace keys::model {
constexpr ChoiceKey<ModelKind> kind{"model.kind"};
constexpr IntegerListKey hidden{"model.hidden"};
constexpr FileKey file{"model.file"};
constexpr IntegerKey embedding{"model.embedding"};
constexpr FlagKey batchNorm{"model.batch_norm"};
constexpr FileKey init{"model.init"};
} // namespace keys::model

namespace keys::optimizer {
constexpr ChoiceKey<OptimizerKind> kind{"optimizer.kind"};
constexpr RealKey lr{"optimizer.lr"};
constexpr IntegerKey batchSize{"optimizer.batch_size"};
constexpr RealKey momentum{"optimizer.momentum"};
constexpr FlagKey nesterov{"optimizer.nesterov"};
constexpr RealKey weightDecay{"optimizer.weight_decay"};
constexpr RealKey clipNorm{"optimizer.clip_norm"};
constexpr RealKey beta1{"optimizer.beta1"};
constexpr RealKey beta2{"optimizer.beta2"};
constexpr RealKey rho{"optimizer.rho"};
constexpr RealKey epsilon{"optimizer.epsilon"};
} // namespace keys::optimizer

namespace keys::schedule {
constexpr ChoiceKey<ScheduleKind> kind{"schedule.kind"};
constexpr FileKey file{"schedule.file"};
constexpr IntegerKey warmup{"schedule.warmup"};
constexpr IntegerKey dropEvery{"schedule.drop_every"};
constexpr RealKey dropFactor{"schedule.drop_factor"};
constexpr RealKey finalLr{"schedule.final_lr"};
constexpr StringKey manual{"schedule.manual"};
constexpr RealKey minLr{"schedule.min_lr"};
constexpr RealKey maxLr{"schedule.max_lr"};
constexpr RealKey startLr{"schedule.start_lr"};
constexpr IntegerKey stageSteps{"schedule.stage_steps"};
constexpr IntegerKey stages{"schedule.stages"};
constexpr IntegerKey trials{"schedule.trials"};
constexpr IntegerKey laterTrials{"schedule.later_trials"};
constexpr RealKey trialFraction{"schedule.trial_fraction"};
constexpr IntegerKey minTrialSteps{"schedule.min_trial_steps"};
constexpr FlagKey keepWinner{"schedule.keep_winner"};
constexpr RealKey cooldown{"schedule.cooldown"};
constexpr RealKey kappa{"schedule.kappa"};
constexpr IntegerKey trainingLossStages{"schedule.training_loss_stages"};
constexpr IntegerKey trialEvaluations{"schedule.trial_evaluations"};
constexpr RealKey outlierFraction{"schedule.outlier_fraction"};
constexpr IntegerKey outlierPasses{"schedule.outlier_passes"};
} // namespace keys::schedule

namespace keys::study {
constexpr IntegerListKey seeds{"study.seeds"};
constexpr IntegerKey tune{"study.tune"};
constexpr IntegerKey parallel{"study.parallel"};
constexpr StringKey metric{"study.metric"};
constexpr ChoiceKey<Goal> goal{"study.goal"};
constexpr FlagKey prune{"study.prune"};
constexpr IntegerKey pruneAfter{"study.prune_after"};
} // namespace keys::study

namespace keys::train {
constexpr IntegerKey steps{"train.steps"};
constexpr IntegerKey evaluateEvery{"train.evaluate_every"};
constexpr ChoiceKey<std::string> metric{"train.metric"};
constexpr FlagKey monitorTest{"train.monitor_test"};
constexpr IntegerKey patience{"train.patience"};
constexpr RealKey floor{"train.floor"};
constexpr IntegerKey floorStep{"train.floor_step"};
} // namespace keys::train

} // namespace paceline
