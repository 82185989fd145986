package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.matching;

import dev.reeve.aws.fake.PolicyGrammar;
import dev.reeve.aws.fake.Site;
import software.amazon.awssdk.utils.http.SdkHttpUtils;

/** Policy documents on their way into IAM and out of it. */
final class Documents {
    private Documents() {}

    static String accept(Site site, PolicyGrammar.Use use, String text) {
        matching("policyDocument", text, "[\\t\\n\\r\\x20-\\xFF]+");
        return new PolicyGrammar(use, site, IamErrors::malformed).normalise(text);
    }

    /** Percent-encodes as RFC 3986 says, so a space is {@code %20} and a plus is {@code %2B}. */
    static String encode(String document) {
        return SdkHttpUtils.urlEncode(document);
    }
}
