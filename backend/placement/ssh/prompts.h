#pragma once

#include "base/files.h"

#include <optional>

// ssh's questions reach the window this way: ssh starts the command line as its SSH_ASKPASS, which passes the question
// through a Unix socket that the window listens on, and prints the answer. Nothing is stored.
namespace paceline {

/// A path that only this user can reach, short enough for a socket. Each `key` and `home` has its own.
Path privatePath(const Path& home, const std::string& key);
Path promptSocket(const Path& home);
bool isWindowListening(const Path& socket);

/// What a question wants. It is sent as this character, the question and a zero. The answer is a line, and
/// either end closes the socket to decline or to withdraw.
enum class PromptKind : char { Secret = 's', HostKey = 'k', Consent = 'c', Notice = 'n' };

/// If ssh has started this process to ask something, passes it on and returns the exit status.
std::optional<int> relayPrompt(int argc, char** argv);

} // namespace paceline
