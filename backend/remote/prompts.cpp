#include "remote/prompts.h"

#include "base/error.h"
#include "base/platform/processes.h"
#include "base/sha256.h"

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace paceline {
namespace {

constexpr std::size_t mostPromptBytes = 8192;

/// A socket to which `attach` (bind or connect) has been applied; -1 if that failed.
int attachedSocket(const Path& path, int (*attach)(int, const sockaddr*, socklen_t)) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path.native().copy(address.sun_path, sizeof address.sun_path - 1);
    const int descriptor = ::socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (attach(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        ::close(descriptor);
        return -1;
    }
    return descriptor;
}

PromptKind kindOfPrompt(std::string_view prompt) {
    const char* hint = std::getenv("SSH_ASKPASS_PROMPT");
    if (hint != nullptr) {
        return std::string_view(hint) == "confirm" ? PromptKind::Consent : PromptKind::Notice;
    }
    return prompt.find("(yes/no") == std::string_view::npos ? PromptKind::Secret : PromptKind::HostKey;
}

} // namespace

Path privatePath(const Path& home, const std::string& key) {
    // Not XDG_RUNTIME_DIR, which goes at logout while a link lives on.
    const Path folder = "/tmp/paceline-" + std::to_string(::getuid());
    ::mkdir(folder.c_str(), 0700);
    struct stat found{};
    if (::lstat(folder.c_str(), &found) != 0 || !S_ISDIR(found.st_mode) || found.st_uid != ::getuid() ||
        (found.st_mode & 077U) != 0) {
        throw Error(Text::tr("“%1” must be a folder that only you can open.").arg(folder.string()));
    }
    Sha256 hash;
    hash.addAll(home.string() + '\0' + key);
    return folder / hash.hex().substr(0, 24);
}

Path promptSocket(const Path& home) {
    return privatePath(home, "prompts");
}

PromptChannel PromptChannel::listen(const Path& socket) {
    ::unlink(socket.c_str());
    PromptChannel channel(attachedSocket(socket, ::bind));
    ::listen(channel.descriptor_, 64);
    return channel;
}

PromptChannel PromptChannel::connect(const Path& socket) {
    return PromptChannel(attachedSocket(socket, ::connect));
}

PromptChannel::PromptChannel(PromptChannel&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

PromptChannel::~PromptChannel() {
    if (isOpen()) {
        ::close(descriptor_);
    }
}

PromptChannel PromptChannel::accept() const {
    return PromptChannel(::accept4(descriptor_, nullptr, nullptr, SOCK_CLOEXEC));
}

void PromptChannel::send(const std::string& text) const {
    // With its closing zero, so that an empty answer differs from a closed socket.
    const std::string cut = text.substr(0, mostPromptBytes - 1);
    ::send(descriptor_, cut.c_str(), cut.size() + 1, MSG_NOSIGNAL);
}

std::optional<std::string> PromptChannel::receive() const {
    std::string text(mostPromptBytes, '\0');
    const ssize_t length = ::recv(descriptor_, text.data(), text.size(), 0);
    return length > 0 ? std::optional(text.substr(0, static_cast<std::size_t>(length) - 1)) : std::nullopt;
}

std::optional<int> relayPrompt(int argc, char** argv) {
    const char* socket = std::getenv("PACELINE_PROMPTS");
    if (socket == nullptr || argc != 2 || std::string_view(argv[1]) == "agent" || argv[1][0] == '-') {
        return std::nullopt;
    }
    endWithParent(); // The question goes when ssh does.
    const PromptChannel channel = PromptChannel::connect(socket);
    channel.send(static_cast<char>(kindOfPrompt(argv[1])) + std::string(argv[1]));
    const std::optional<std::string> answer = channel.receive();
    return answer && std::puts(answer->c_str()) >= 0 ? 0 : 1;
}

} // namespace paceline
