// The processes of an MPI job, as seen from one of them. MPI itself is in a module that is loaded only under a
// launcher, so any other run pays nothing for it. For one thread at a time.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

class Ranks {
public:
    struct Parcel {
        int from = 0;
        std::string bytes;
    };

    /// This process's rank, if a launcher such as mpirun or srun started it as one of several. It loads nothing.
    static std::optional<int> launchedAs();

    /// Null unless `launchedAs` has a value. Every rank must call it, once. Throws std::runtime_error if there is no
    /// MPI.
    static std::unique_ptr<Ranks> join();

    /// Leaves the job in good order, for which it waits for all other ranks. After `abandon` it does nothing.
    virtual ~Ranks() = default;

    virtual int rank() const = 0;
    virtual int size() const = 0;

    /// Returns at once. Parcels to one rank arrive in order; one of over a few kilobytes may wait for later calls.
    virtual void send(int to, std::string bytes) = 0;

    /// The next parcel from anyone. It sleeps while it waits, and with no patience only looks.
    virtual std::optional<Parcel> receive(std::chrono::microseconds patience) = 0;

    /// Every rank's bytes, by rank, once all have called it. Parcels do not disturb it. A long wait asks `giveUp`, if
    /// there is one, now and then; if that answers true the job is abandoned and the result is empty.
    virtual std::vector<std::string> allGather(std::string bytes, const std::function<bool()>& giveUp) = 0;

    /// For when another rank may be dead: this one will not wait for the others when it ends. The launcher then ends
    /// them.
    virtual void abandon() = 0;

    /// Writes the message to standard error, and ends every rank with this status.
    [[noreturn]] virtual void abort(std::string_view message, int status) = 0;
};

}  // namespace sandtable
