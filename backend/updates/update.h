#pragma once

#include <map>
#include <string>
#include <vector>

namespace paceline {

using Floats = std::vector<float>;
/// Vectors beside the change, each as long as the parameters, by their names.
using NamedVectors = std::map<std::string, Floats>;

/// What a client has sent in a round, as the server has decoded it.
struct Update {
    /// Not yet divided by the round's total.
    double weight = 1;
    /// The local steps, each weighed by how far momentum carries it.
    double effectiveSteps = 1;
    /// Of the parameters.
    Floats change;
    /// The trained values, such as batch norm's statistics.
    Floats buffers;
    NamedVectors vectors;
    int client = 0;
    /// The mean over its batches.
    double loss = 0;
};

/// A round's updates, combined.
struct Aggregate {
    int clients = 0;
    Floats change;
    Floats buffers;
    /// Plain sums, whatever the clients' weights.
    NamedVectors sums;
    /// Each client's share in the change, by its number. Empty where that is not known, or must not be.
    std::map<int, double> shares;
};

} // namespace paceline
