#include "experiment/method.h"

namespace paceline {

Method trainMethod();
Method federatedMethod();
Method ensembleMethod();
Method parameterServerMethod();
Method sparseSgdMethod();
Method federatedTuningMethod();
Method scriptMethod();

const std::vector<Method>& methods() {
    static const std::vector<Method> all = {trainMethod(),           federatedMethod(), ensembleMethod(),
                                            parameterServerMethod(), sparseSgdMethod(), federatedTuningMethod(),
                                            scriptMethod()};
    return all;
}

} // namespace paceline
