package dev.reeve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.reeve.aws.AwsControllers.Name;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionTest {
    private static final List<Name> ALL =
            List.of(new Name("s3", "Bucket"), new Name("iam", "Role"), new Name("iam", "User"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                 | ''          | Bucket Role User
            aws                | ''          | Bucket Role User
            iam                | ''          | Role User
            iam-user, s3       | ''          | Bucket User
            iam,iam-role       | ''          | Role User
            aws,-iam-role      | ''          | Bucket User
            -s3                | ''          | Role User
            aws,-iam,iam-user  | ''          | Bucket User
            aws                | role,Bucket | Bucket Role
            """)
    void chosen(String controllers, String kinds, String expected) {
        assertThat(select(controllers, kinds)).extracting(Name::kind).containsExactly(expected.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            builtin  | ""     | no 'builtin'; choose aws, a service (iam, s3) or a controller (iam-role, iam-user, s3-bucket)
            aws,-ec2 | ""     | no 'ec2'
            s3,-s3   | ""     | nothing to run
            s3,,iam  | ""     | empty item
            iam      | Bucket | names 'Bucket', which is no chosen controller's kind; choose from Role, User
            """)
    void refused(String controllers, String kinds, String words) {
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> select(controllers, kinds))
                .withMessageContaining(words);
    }

    private static List<Name> select(String controllers, String kinds) {
        return Selection.ofKinds(Selection.controllers(ALL, List.of(controllers)), List.of(kinds));
    }
}
