package dev.reeve.aws.internal.iam;

import dev.reeve.aws.internal.model.AwsKind;
import java.util.List;

/** The kinds of this service. */
public final class IamKinds {
    private IamKinds() {}

    public static List<AwsKind> all() {
        return List.of(
                Role.kind(),
                User.kind(),
                Group.kind(),
                Policy.kind(),
                InstanceProfile.kind(),
                OpenIdConnectProvider.kind(),
                ServiceLinkedRole.kind());
    }
}
