#include "tests/nodes/process.h"

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sandtable {
namespace {

std::string contentOf(int file) {
    std::string text(1 << 16, '\0');
    text.resize(std::max<ssize_t>(0, pread(file, text.data(), text.size(), 0)));
    return text;
}

}  // namespace

bool comesTrue(const std::function<bool()>& condition) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(90);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > end) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

Process::Process(std::vector<std::string> words)
    : out_(memfd_create("out", MFD_CLOEXEC)), err_(memfd_create("err", MFD_CLOEXEC)) {
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        arguments[index] = words[index].data();
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, out_, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, err_, STDERR_FILENO);
    const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::runtime_error("cannot start " + words[0]);
    }
}

Process::~Process() {
    signal(SIGKILL);
    wait();
    close(out_);
    close(err_);
}

void Process::signal(int number) const {
    if (id_ > 0) {
        kill(id_, number);
    }
}

int Process::wait() {
    int status = 0;
    if (id_ == 0 || !comesTrue([&] { return waitpid(id_, &status, WNOHANG) == id_; })) {
        return -1;
    }
    id_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

std::string Process::out() const {
    return contentOf(out_);
}

std::string Process::err() const {
    return contentOf(err_);
}

bool Process::says(const std::string& text) const {
    return comesTrue([&] { return err().find(text) != std::string::npos; });
}

}  // namespace sandtable
