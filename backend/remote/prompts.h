#pragma once

#include "base/files.h"

#include <optional>
#include <string>

// ssh's questions reach the window this way: ssh starts the command line as its SSH_ASKPASS, which passes the question
// through a Unix socket that the window listens on, and prints the answer. Nothing is stored.
namespace paceline {

/// A path that only this user can reach, short enough for a socket. Each `key` and `home` has its own.
Path privatePath(const Path& home, const std::string& key);
Path promptSocket(const Path& home);

/// An open socket, or none.
class PromptChannel {
public:
    /// For the window. It replaces any earlier listener.
    static PromptChannel listen(const Path& socket);
    static PromptChannel connect(const Path& socket);

    PromptChannel(PromptChannel&& other) noexcept;
    PromptChannel& operator=(PromptChannel&&) = delete;
    ~PromptChannel();

    [[nodiscard]] bool isOpen() const { return descriptor_ >= 0; }
    [[nodiscard]] int descriptor() const { return descriptor_; }
    [[nodiscard]] PromptChannel accept() const;
    void send(const std::string& text) const;
    /// Empty once the other end has closed, which is how a question is declined or withdrawn.
    [[nodiscard]] std::optional<std::string> receive() const;

private:
    explicit PromptChannel(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

/// What a question wants. It is sent as its first character.
enum class PromptKind : char { Secret = 's', HostKey = 'k', Consent = 'c', Notice = 'n' };

/// If ssh has started this process to ask something, passes it on and returns the exit status.
std::optional<int> relayPrompt(int argc, char** argv);

} // namespace paceline
