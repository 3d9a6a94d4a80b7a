#pragma once

#include "remote/ssh_session.h"

namespace paceline {

/// The host of a remote run, with the run's own Slurm options. Throws InputError if the run is not remote.
Host hostOfRun(const History& history, RunId id);

/// The work of a remote run's process here: starts or resumes the run on its host, and copies it until it has ended.
/// It reconnects for as long as that takes. Killing it does the run no harm; see keepLinksAwake().
void linkToHost(History& history, const RunClaim& claim);

} // namespace paceline
