#include "placement/ssh/prompts.h"

#include "base/platform/disks.h"
#include "base/platform/processes.h"
#include "base/sha256.h"

#include <QLocalSocket>

#include <cstdio>

namespace paceline {
namespace {

constexpr std::size_t mostPromptBytes = 8192;

PromptKind kindOfPrompt(std::string_view prompt) {
    const char* hint = std::getenv("SSH_ASKPASS_PROMPT");
    if (hint != nullptr) {
        return std::string_view(hint) == "confirm" ? PromptKind::Consent : PromptKind::Notice;
    }
    return prompt.find("(yes/no") == std::string_view::npos ? PromptKind::Secret : PromptKind::HostKey;
}

} // namespace

Path privatePath(const Path& home, const std::string& key) {
    Sha256 hash;
    hash.addAll(home.string() + '\0' + key);
    return privateFolder() / hash.hex().substr(0, 24);
}

Path promptSocket(const Path& home) {
    return privatePath(home, "prompts");
}

bool isWindowListening(const Path& socket) {
    QLocalSocket window;
    window.connectToServer(QString::fromStdString(socket));
    return window.waitForConnected();
}

std::optional<int> relayPrompt(int argc, char** argv) {
    const QString socket = qEnvironmentVariable("PACELINE_PROMPTS");
    if (socket.isEmpty() || argc != 2 || std::string_view(argv[1]) == "agent" || argv[1][0] == '-') {
        return std::nullopt;
    }
    endWithParent(); // The question goes when ssh does.
    QLocalSocket window;
    window.connectToServer(socket);
    window.write(static_cast<char>(kindOfPrompt(argv[1])) + QByteArray(argv[1]).left(mostPromptBytes) + '\0');
    while (!window.canReadLine() && window.waitForReadyRead(-1)) {
    }
    return window.canReadLine() && std::fputs(window.readLine().constData(), stdout) >= 0 ? 0 : 1;
}

} // namespace paceline
