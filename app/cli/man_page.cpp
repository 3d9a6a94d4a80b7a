#include "app/cli/manual_pages.h"

#include "base/platform.h"

namespace paceline::cli {
namespace {

constexpr const char* opening = R"(.SH NAME
paceline, paceline\-desktop \- run training experiments and keep their history
.SH SYNOPSIS
.B paceline
.I COMMAND
.RI [ ARGUMENTS ]
.br
.B paceline\-desktop
.RI [ FILE ]
.SH DESCRIPTION
Paceline trains models with a learning\-rate search, federated training, ensembles, a parameter server, sparsified SGD or
federated tuning.
Every run is kept in a history, which the command line shares with the window,
.BR paceline\-desktop .
The window opens an experiment file, a bundle of runs or data, and its Help menu has the whole manual.
.SH COMMANDS
)";

constexpr const char* closing = R"(.SH EXIT STATUS
0 when done or stopped, 1 if a run failed, and 2 if the input was refused.
.SH ENVIRONMENT
.TP
.B PACELINE_HOME
The folder of the history and the runs' files.
By default
.IR $XDG_DATA_HOME/paceline ,
or
.IR \(ti/.local/share/paceline .
.TP
.B PACELINE_LANGUAGE
The language of messages: en, de or zh_CN. By default the system's.
.TP
.B PACELINE_SSH_CONFIG
A config file for
.BR ssh (1)
to read instead of yours.
.TP
.B PACELINE_MPI_LIBRARY
Another libmpi.so.12 with MPICH's ABI.
.SH EXAMPLES
.EX
paceline run quickstart
paceline run quickstart \-\-set train.steps=2000 \-\-set optimizer.kind=adamw
paceline export \-\-csv points.csv
.EE
)";

std::string roff(std::string_view text) {
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char c : text) {
        escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
    }
    return escaped;
}

std::string usage(const ArgumentOutline& argument) {
    const std::string value = "\\fI" + roff(argument.valueName) + "\\fR";
    if (argument.flag.empty()) {
        return argument.repeats ? "[" + value + "...]" : value;
    }
    return "\\fB" + roff(argument.flag) + "\\fR" + (argument.valueName.empty() ? "" : " " + value);
}

} // namespace

std::string manPage(const std::vector<CommandOutline>& commands) {
    std::string page = R"(.TH PACELINE 1 "" "Paceline )" + programVersion() + "\" \"User Commands\"\n" + opening;
    for (const CommandOutline& command : commands) {
        std::string details;
        page += ".TP\n\\fB" + roff(command.name) + "\\fR";
        for (const ArgumentOutline& argument : command.arguments) {
            page += argument.flag.empty() ? " " + usage(argument) : "";
            details += ".TP 20\n" + usage(argument) + "\n" + roff(argument.help) + "\n";
        }
        page += "\n" + roff(command.help) + ".\n" + (details.empty() ? "" : ".RS\n" + details + ".RE\n");
    }
    return page + closing;
}

} // namespace paceline::cli
