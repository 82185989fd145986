package dev.reeve.aws.internal.route53;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                    | example.com.
            WWW                   | www.example.com.
            www.Example.COM.      | www.example.com.
            www.example.com       | www.example.com.example.com.
            *                     | *.example.com.
            \\052.example.com.    | *.example.com.
            \\101\\142            | ab.example.com.
            _dmarc.a-b            | _dmarc.a-b.example.com.
            0/25                  | 0\\05725.example.com.
            a$b                   | a\\044b.example.com.
            a\\056b               | a\\056b.example.com.
            exämple               | ex\\344mple.example.com.
            """)
    void givesARecordOneSpelling(String name, String full) {
        assertThat(Names.inZone(name, () -> "example.com.")).isEqualTo(full);
        assertThat(Names.absolute(full)).isEqualTo(full);
    }
}
