package dev.reeve.aws.fake.elbv2;

import static dev.reeve.aws.fake.elbv2.Store.or;
import static dev.reeve.aws.fake.elbv2.Store.require;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.elbv2.Store.Port;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.services.elasticloadbalancingv2.ElasticLoadBalancingV2Client;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.*;

interface ListenerCalls extends ElasticLoadBalancingV2Client {
    Store store();

    @Override
    default CreateListenerResponse createListener(CreateListenerRequest request) {
        var settings = request.toBuilder().tags(List.of()).build();
        Port listener = onPort(request.loadBalancerArn(), request.port()).orElseGet(() -> {
            var made = new Port();
            made.settings = settings;
            made.balancer = request.loadBalancerArn();
            made.shown = Listener.builder()
                    .listenerArn(store().newArn("listener", made.balancer))
                    .loadBalancerArn(made.balancer)
                    .build();
            change(
                    made,
                    ModifyListenerRequest.builder()
                            .port(request.port())
                            .protocol(request.protocolAsString())
                            .sslPolicy(request.sslPolicy())
                            .certificates(request.certificates())
                            .alpnPolicy(request.alpnPolicy())
                            .mutualAuthentication(request.mutualAuthentication())
                            .defaultActions(List.copyOf(request.defaultActions()))
                            .build());
            store().add(made, made.shown.listenerArn(), request.tags());
            return made;
        });
        require(
                listener.settings.equals(settings),
                "DuplicateListener",
                "A listener already exists on this port for this load balancer");
        return CreateListenerResponse.builder().listeners(show(listener)).build();
    }

    @Override
    default ModifyListenerResponse modifyListener(ModifyListenerRequest request) {
        Port listener = listener(request.listenerArn());
        require(
                onPort(listener.balancer, request.port()).orElse(listener).equals(listener),
                "DuplicateListener",
                "A listener already exists on this port for this load balancer");
        change(listener, request);
        return ModifyListenerResponse.builder().listeners(show(listener)).build();
    }

    private void change(Port listener, ModifyListenerRequest request) {
        Listener old = listener.shown;
        String protocol = or(request.protocolAsString(), old.protocolAsString());
        String allowed = listener.balancer.contains("/app/")
                ? "HTTPS?"
                : listener.balancer.contains("/net/") ? "TCP|TLS|UDP|TCP_UDP|QUIC|TCP_QUIC" : "";
        require(or(protocol, "").matches(allowed), "The protocol does not suit this type of load balancer");
        boolean https = "HTTPS".equals(protocol);
        boolean tls = "TLS".equals(protocol);
        require(
                https
                        || tls
                        || (request.sslPolicy() == null
                                && request.certificates().isEmpty()),
                "Only HTTPS and TLS listeners have a certificate and a security policy");
        require(tls || request.alpnPolicy().isEmpty(), "Only TLS listeners have an ALPN policy");
        require(https || request.mutualAuthentication() == null, "Only HTTPS listeners have mutual authentication");
        var next = old.toBuilder().port(or(request.port(), old.port())).protocol(protocol);
        if (https || tls) {
            next.certificates(one(request.hasCertificates() ? request.certificates() : old.certificates()))
                    .sslPolicy(or(request.sslPolicy(), or(old.sslPolicy(), "ELBSecurityPolicy-2016-08")));
        } else {
            next.certificates((List<Certificate>) null).sslPolicy(null);
        }
        next.alpnPolicy(tls ? request.hasAlpnPolicy() ? request.alpnPolicy() : old.alpnPolicy() : null);
        var off = MutualAuthenticationAttributes.builder().mode("off").build();
        next.mutualAuthentication(
                https ? or(request.mutualAuthentication(), or(old.mutualAuthentication(), off)) : null);
        if (request.hasDefaultActions()) {
            Routes.setActions(store(), listener, request.defaultActions());
        }
        listener.shown = next.build();
        listener.certificates.removeIf(_ -> !https && !tls);
    }

    @Override
    default DescribeListenersResponse describeListeners(DescribeListenersRequest request) {
        require(
                request.hasListenerArns() == (request.loadBalancerArn() == null),
                "You must specify either listener ARNs or a load balancer ARN");
        var page = Store.page(
                request.hasListenerArns()
                        ? request.listenerArns().stream().map(this::listener)
                        : listeners(request.loadBalancerArn()),
                request.marker(),
                request.pageSize());
        return DescribeListenersResponse.builder()
                .listeners(page.map(ListenerCalls::show))
                .nextMarker(page.next())
                .build();
    }

    @Override
    default DeleteListenerResponse deleteListener(DeleteListenerRequest request) {
        String arn = listener(request.listenerArn()).arn;
        store().resources
                .values()
                .removeIf(other ->
                        other.arn.equals(arn) || (other instanceof Store.Route rule && rule.listener.equals(arn)));
        return DeleteListenerResponse.builder().build();
    }

    @Override
    default AddListenerCertificatesResponse addListenerCertificates(AddListenerCertificatesRequest request) {
        Port listener = listener(request.listenerArn());
        require(listener.shown.hasCertificates(), "Only HTTPS and TLS listeners have certificates");
        listener.certificates.add(one(request.certificates()).certificateArn());
        return AddListenerCertificatesResponse.builder().build();
    }

    @Override
    default RemoveListenerCertificatesResponse removeListenerCertificates(RemoveListenerCertificatesRequest request) {
        Port listener = listener(request.listenerArn());
        Certificate certificate = one(request.certificates());
        require(
                !listener.shown.certificates().contains(certificate),
                "OperationNotPermitted",
                "The default certificate cannot be removed");
        listener.certificates.remove(certificate.certificateArn());
        return RemoveListenerCertificatesResponse.builder().build();
    }

    @Override
    default DescribeListenerCertificatesResponse describeListenerCertificates(
            DescribeListenerCertificatesRequest request) {
        Port listener = listener(request.listenerArn());
        Stream<Certificate> all = Stream.concat(
                listener.shown.certificates().stream().map(certificate -> certificate.copy(it -> it.isDefault(true))),
                listener.certificates.stream()
                        .map(arn -> Certificate.builder()
                                .certificateArn(arn)
                                .isDefault(false)
                                .build()));
        var page = Page.of(
                all,
                certificate -> certificate.certificateArn() + certificate.isDefault(),
                request.marker(),
                request.pageSize());
        return DescribeListenerCertificatesResponse.builder()
                .certificates(page.items())
                .nextMarker(page.next())
                .build();
    }

    private static Certificate one(List<Certificate> certificates) {
        require(
                certificates.size() == 1 && certificates.getFirst().isDefault() == null,
                "Exactly one certificate must be specified, without IsDefault");
        return certificates.getFirst();
    }

    private static Listener show(Port listener) {
        return listener.shown.copy(it -> it.defaultActions(listener.actions));
    }

    private Port listener(String arn) {
        return store().get(Port.class, arn);
    }

    private Stream<Port> listeners(String balancer) {
        store().get(Store.Balancer.class, balancer);
        return store().all(Port.class).filter(listener -> listener.balancer.equals(balancer));
    }

    private Optional<Port> onPort(String balancer, Integer port) {
        return listeners(balancer)
                .filter(listener -> Objects.equals(listener.shown.port(), port))
                .findAny();
    }
}
