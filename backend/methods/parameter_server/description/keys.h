#pragma once

#include "experiment/keys.h"

namespace paceline {

enum class ServerAlgorithm { Downpour, Easgd, Eamsgd, Single };
enum class ShardRuleKind { Add, RmsProp, Adam, Adamax, Adagrad, Adadelta };
enum class WorkerRows { Shared, Iid, Dirichlet };
enum class RulePlace { Global, Local };

namespace keys::server {
constexpr ChoiceKey<ServerAlgorithm> algorithm{"server.algorithm"};
constexpr IntegerKey workers{"server.workers"};
constexpr ChoiceKey<WorkerRows> partition{"server.partition"};
constexpr RealKey dirichletAlpha{"server.dirichlet_alpha"};
constexpr IntegerKey minRows{"server.min_rows"};
constexpr IntegerKey shards{"server.shards"};
constexpr IntegerKey period{"server.period"};
constexpr RealKey alpha{"server.alpha"};
constexpr IntegerKey maxStaleness{"server.max_staleness"};
constexpr IntegerKey stragglers{"server.stragglers"};
constexpr RealKey slowdown{"server.slowdown"};
constexpr ChoiceKey<ShardRuleKind> rule{"server.rule"};
constexpr RealKey lr{"server.lr"};
constexpr ChoiceKey<RulePlace> rmspropMode{"server.rmsprop_mode"};
constexpr RealKey momentum{"server.momentum"};
constexpr RealKey rho{"server.rho"};
constexpr RealKey beta1{"server.beta1"};
constexpr RealKey beta2{"server.beta2"};
constexpr IntegerKey stepDivisor{"server.step_divisor"};
constexpr RealKey lrDecay{"server.lr_decay"};
constexpr RealKey epsilon{"server.epsilon"};
} // namespace keys::server

} // namespace paceline
