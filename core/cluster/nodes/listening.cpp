// What must hold before a port is opened, and the loading of the module that opens it.
#include "core/cluster/nodes/centre.h"
#include "core/formats/fault.h"

#if SANDTABLE_GRPC
#include "core/cluster/module.h"
#include "core/cluster/nodes/hub.h"
#endif

namespace sandtable {
namespace {

[[noreturn]] void refuseToListen(const ListenOptions& options, const std::string& why) {
    throw BadInput({options.address}, "cannot listen for nodes: " + why);
}

}  // namespace

Admission checkListening(const ListenOptions& options) {
    Admission admission;
    try {
        admission = {parseEndpoint(options.address), readToken(options.tokenFile),
                     options.certificate.empty() ? "" : readSecret(options.certificate),
                     options.key.empty() ? "" : readSecret(options.key)};
    } catch (const std::invalid_argument& error) {
        refuseToListen(options, error.what());
    }
    if (!admission.endpoint.numeric) {
        refuseToListen(options, "the host must be localhost or an IP address of this machine");
    }
    if (admission.certificate.empty() != admission.key.empty()) {
        refuseToListen(options, "TLS needs both a certificate and its key");
    }
    if (!admission.endpoint.loopback && (admission.token.empty() || admission.key.empty())) {
        refuseToListen(
            options, "an address other than loopback needs a token (--token-file) and TLS (--tls-cert and --tls-key)");
    }
    return admission;
}

bool Centre::available() {
    return SANDTABLE_GRPC != 0;
}

std::shared_ptr<Centre> Centre::listen(const ListenOptions& options) {
    [[maybe_unused]] const Admission admission = checkListening(options);
#if SANDTABLE_GRPC
    void* serve = nullptr;
    try {
        serve = moduleEntry("sandtable-grpc.so", "sandtableServe", false);
    } catch (const std::runtime_error& error) {
        refuseToListen(options, error.what());
    }
    auto hub = std::make_shared<Hub>(options, admission.token);
    const std::string failure = hub->open(reinterpret_cast<decltype(&sandtableServe)>(serve), admission);
    if (!failure.empty()) {
        refuseToListen(options, failure);
    }
    return hub;
#else
    refuseToListen(options, "this Sandtable was built without gRPC");
#endif
}

}  // namespace sandtable
