#include "core/kernel/tasks.h"

#include <fmt/core.h>

#include "core/kernel/context.h"
#include "core/kernel/wire.h"

namespace sandtable {
namespace {

class RecurringEvent : public AbortableEvent {
public:
    RecurringEvent(EventPtr work, Delay period) : work_(std::move(work)), period_(period) {}

    Outcome execute(Context& context) const override {
        work_->execute(context);
        return context.repeat(period_);
    }

    Outcome skip(Context& context) const override { return context.repeat(period_); }

    void onAbort(Context& context) const override {
        if (work_->abortable()) {
            work_->abortable()->onAbort(context);
        }
    }

    bool deletable(const Context& context) const override {
        return !work_->abortable() || work_->abortable()->deletable(context);
    }

    std::string describe() const override { return work_->describe(); }
    std::string_view kind() const override { return work_->kind(); }
    std::string_view name() const override { return work_->name(); }
    const Place* origin() const override { return work_->origin(); }

private:
    EventPtr work_;
    Delay period_;
};

/// An empty group stands for all tasks.
struct ChangeTimers {
    enum class How : std::uint8_t { Cancel, Delay, Move };

    static constexpr std::string_view kKind = "timers";
    Owner owner;
    How how;
    std::string group;
    Time time;

    void apply(Host& host) const {
        Scheduler& scheduler = host.scheduler();
        for (const EventHandle event : scheduler.select(owner, group)) {
            if (how == How::Cancel) {
                scheduler.cancel(event);
            } else {
                scheduler.retime(event, how == How::Move ? time : scheduler.queue().due(event.slot).laterBy(time));
            }
        }
    }

    std::string describe(const Host& host) const {
        const std::string which = fmt::format("{} of {}", group.empty() ? "all tasks" : group, host.nameOf(owner));
        if (how == How::Cancel) {
            return "cancel " + which;
        }
        return how == How::Move ? fmt::format("move {} to {}", which, spanText(time))
                                : fmt::format("delay {} by {}", which, spanText(time));
    }
};

struct SetValidator {
    static constexpr std::string_view kKind = "timers";
    Owner owner;
    Validator validator;

    void apply(Host& host) const { host.scheduler().setValidator(owner, validator); }
    std::string describe(const Host& host) const {
        return fmt::format("{} the validator of {}", validator ? "set" : "lift", host.nameOf(owner));
    }
};

std::string named(std::string group) {
    if (group.empty()) {
        throw std::invalid_argument("a group needs a name");
    }
    return group;
}

const bool kTimersSendable = sendable<ChangeTimers>();

}  // namespace

template <class Body>
Tasks& Tasks::submit(Body body) {
    if (context_) {
        context_->send(std::move(body));
    } else {
        body.apply(*host_);
    }
    return *this;
}

Time Tasks::now() const {
    return context_ ? context_->now() : host_->now();
}

Time Tasks::draw(Delay delay) {
    return context_ ? context_->random().draw(delay) : host_->scheduler().randomFor(owner_).draw(delay);
}

Tasks& Tasks::at(Time due, Work work, std::string group) {
    EventOptions options{.owner = owner_, .group = std::move(group), .task = true};
    if (context_) {
        context_->at(due, std::move(work.event), std::move(options));
    } else {
        host_->scheduler().at(due, std::move(work.event), options);
    }
    return *this;
}

Tasks& Tasks::after(Delay delay, Work work, std::string group) {
    return at(now() + draw(delay), std::move(work), std::move(group));
}

Tasks& Tasks::every(Delay period, Work work, std::string group) {
    if (!work.event || period.most <= Time()) {
        throw std::invalid_argument("a recurring task needs an event and a positive period");
    }
    return after(period, std::make_shared<RecurringEvent>(std::move(work.event), period), std::move(group));
}

Tasks& Tasks::defer(Work work, std::string group) {
    const Scheduler& scheduler = context_ ? context_->scheduler() : host_->scheduler();
    return at(scheduler.nextStep(), std::move(work), std::move(group));
}

Tasks& Tasks::cancelGroup(std::string group) {
    return submit(ChangeTimers{owner_, ChangeTimers::How::Cancel, named(std::move(group))});
}

Tasks& Tasks::delayGroup(std::string group, Delay by) {
    return submit(ChangeTimers{owner_, ChangeTimers::How::Delay, named(std::move(group)), draw(by)});
}

Tasks& Tasks::rescheduleGroup(std::string group, Delay fromNow) {
    return submit(ChangeTimers{owner_, ChangeTimers::How::Move, named(std::move(group)), now() + draw(fromNow)});
}

Tasks& Tasks::cancelAll() {
    return submit(ChangeTimers{owner_, ChangeTimers::How::Cancel});
}

Tasks& Tasks::delayAll(Delay by) {
    return submit(ChangeTimers{owner_, ChangeTimers::How::Delay, {}, draw(by)});
}

Tasks& Tasks::rescheduleAll(Delay fromNow) {
    return submit(ChangeTimers{owner_, ChangeTimers::How::Move, {}, now() + draw(fromNow)});
}

Tasks& Tasks::setValidator(Validator validator) {
    return submit(SetValidator{owner_, std::move(validator)});
}

}  // namespace sandtable
