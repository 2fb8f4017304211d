package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonTest extends CommandLineTestBase {
    @Test
    void diagnosticsKeepTheirPlaceCodeAndStatus() throws IOException {
        Shell.Result result =
                shell.write("a\"b.pp", "program p;\nbegin write(année) end.").pp10("check a\"b.pp --json");
        assertThat(result.status()).isEqualTo(1);
        assertThat(valuesIn(result.out()))
                .containsAllEntriesOf(Map.of(
                        "/ok",
                        "false",
                        "/diagnostics/0/code",
                        "undeclared-name",
                        "/diagnostics/0/file",
                        "a\"b.pp",
                        "/diagnostics/0/line",
                        "2",
                        "/diagnostics/0/column",
                        "13"));
    }

    @Test
    void linkDumpAndTestEachPrintOneDocument() throws IOException {
        writeWorkedExample();
        assertThat(valuesIn(shell.ok("link . --map --explain --listing --json -o main.ppx")
                        .out()))
                .containsAllEntriesOf(Map.of(
                        "/map/symbols/1/name",
                        "count",
                        "/map/symbols/1/address",
                        "3",
                        "/steps/15/value",
                        "1",
                        "/listing/12",
                        "CAL 18"));
        assertThat(valuesIn(shell.ok("dump main.ppx --json").out())).containsEntry("/units/1/codeBase", "18");
        assertThat(valuesIn(shell.ok("dump counter.pp --json").out())).containsEntry("/units/0/fixups/0/name", "step");
        shell.write("tests/five.in", "5").write("tests/five.out", "7");
        assertThat(valuesIn(shell.pp10("test . --json").out()))
                .containsEntry("/projects/0/tests/0/outcome", "wrong-output");
    }

    /** Each plain value of a document, by its JSON pointer. */
    private static Map<String, String> valuesIn(String document) throws IOException {
        Map<String, String> values = new HashMap<>();
        try (JsonParser parser = new JsonFactory().createParser(document)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    values.put(parser.getParsingContext().pathAsPointer().toString(), parser.getText());
                }
            }
        }
        return values;
    }
}
