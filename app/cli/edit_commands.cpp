#include "app/cli/commands.h"
#include "app/cli/host_commands.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "base/spelling.h"
#include "history/erasure.h"
#include "history/run_edits.h"

namespace paceline::cli {
namespace {

struct EditArguments {
    std::string id;
    std::string text;
    std::vector<std::string> ids;
    std::vector<std::string> added;
    std::vector<std::string> removed;
    bool forever = false;

    [[nodiscard]] std::vector<RunId> runs() const {
        if (ids.empty()) {
            throw InputError(Text::tr("Name at least one run by its number. “paceline list” shows the runs."));
        }
        return parseRunIds(ids);
    }
};

void retag(History& history, const EditArguments& given) {
    if (given.added.empty() && given.removed.empty()) {
        throw InputError(Text::tr("Say which tags to change, with --add TAG or --remove TAG."));
    }
    changeTags(history, given.runs(), given.added, parseTags(joined(given.removed, ",")));
}

void discard(History& history, const EditArguments& given) {
    eraseEverywhere(history, [&] {
        given.forever ? deleteForEver(history, given.runs()) : deleteRuns(history, given.runs());
        purgeExpiredRuns(history);
        if (!given.forever) {
            tell(Text::tr("Moved to the bin. For %1 days, “paceline restore %2” undoes that.")
                     .arg(daysInBin)
                     .arg(joined(given.ids, " ")));
        }
    });
}

} // namespace

void addEditCommands(CommandLine& line) {
    auto& given = line.keep<EditArguments>();
    const auto add = [&](const char* name, const Text& help, void (*edit)(History&, const EditArguments&)) {
        return line.add(name, help, [&given, edit] {
            History history = openHistory();
            edit(history, given);
            return Done;
        });
    };
    const Text numbers = Text::tr("The runs' numbers");
    add("rename", Text::tr("Give a run another name"),
        [](History& history, const EditArguments& with) { renameRun(history, parseRunId(with.id), with.text); })
        .runId(given.id)
        .word("NAME", given.text, Text::tr("The new name"));
    add("note", Text::tr("Replace a run's notes"),
        [](History& history, const EditArguments& with) { setNotes(history, parseRunId(with.id), with.text); })
        .runId(given.id)
        .word("TEXT", given.text, Text::tr("The notes"));
    add("tag", Text::tr("Add or remove tags"), retag)
        .words("ID", given.ids, numbers)
        .repeated("--add", "TAG", given.added, Text::tr("A tag to add; may be repeated"))
        .repeated("--remove", "TAG", given.removed, Text::tr("A tag to remove; may be repeated"));
    add("archive", Text::tr("Keep runs, but leave them out of the list"),
        [](History& history, const EditArguments& with) { setArchived(history, with.runs(), true); })
        .words("ID", given.ids, numbers);
    add("delete", Text::tr("Move runs to the bin"), discard)
        .words("ID", given.ids, numbers)
        .flag("--forever", given.forever, Text::tr("Remove them at once; this cannot be undone"));
    add("restore", Text::tr("Bring runs back from the bin or the archive"),
        [](History& history, const EditArguments& with) {
            restoreRuns(history, with.runs());
            setArchived(history, with.runs(), false);
        })
        .words("ID", given.ids, numbers);
}

} // namespace paceline::cli
