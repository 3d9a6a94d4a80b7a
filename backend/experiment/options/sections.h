#pragma once

#include "experiment/method.h"

// The tables of the schema, one source file each, and the conditions that they share.
namespace paceline {

Section generalSection();
Section dataSection();
Section modelSection();
Section optimizerSection();
Section scheduleSection();
Section trainSection();
Section studySection();
Section compressionSection();

/// Holds where `key` applies and is one of `values`.
template <typename T>
Condition when(ChoiceKey<T> key, std::vector<std::type_identity_t<T>> values) {
    return [key, values = std::move(values)](const Experiment& e) { return e.applies(key) && e.isOneOf(key, values); };
}

Condition always(bool holds);
/// One a core, up to 8.
std::int64_t usualThreads();

/// Whether the method trains a network with the [model] and [optimizer] tables.
bool trainsNetwork(const Experiment& experiment);
/// Whether there is a network, and nothing has said which. Data that turns out to be plain text then gets the LSTM.
bool leavesModelOpen(const Experiment& experiment);
/// Whether the method follows the [schedule] table.
bool followsSchedule(const Experiment& experiment);
/// Whether the method has one model that the schedule steers and the [train] table watches.
bool isSteered(const Experiment& experiment);
/// Whether the method deals the rows to clients.
bool hasClients(const Experiment& experiment);
/// The option that has the steps, or rounds, which the schedule spans.
IntegerKey lengthKey(const Experiment& experiment);
/// The steps, or rounds, that the schedule spans.
std::int64_t scheduledSteps(const Experiment& experiment);
/// Whether the optimiser needs no falling rate.
bool isScheduleFree(const Experiment& experiment);
/// Whether the rate is searched, not fixed.
bool searchesRate(const Experiment& experiment);
/// Whether the schedule makes use of the rate in steeredRateKey().
bool followsGivenRate(const Experiment& experiment);
/// Whether a parameter server's rule has a rate of its own.
bool hasServerRate(const Experiment& experiment);
/// The option that holds the rate which the schedule steers.
RealKey steeredRateKey(const Experiment& experiment);

} // namespace paceline
