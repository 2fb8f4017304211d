package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import pp10.source.Messages;

class HelpTest {
    @ParameterizedTest
    @ValueSource(strings = {"en", "fr"})
    void everyCommandAndOptionHasItsHelpAndNoKeyIsUnused(String language) {
        Messages messages = Messages.of(Locale.forLanguageTag(language));
        Terminal terminal = new Terminal(
                Path.of(""),
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                messages.locale(),
                Terminal.Screen.NONE);
        CommandLine root = Cli.parser(new Console(terminal, messages), "");
        Set<String> texts = new HashSet<>();
        for (CommandLine command : Stream.concat(Stream.of(root), root.getSubcommands().values().stream())
                .toList()) {
            CommandSpec spec = command.getCommandSpec();
            for (String part : List.of("description", "footer")) {
                texts.add(messages.bundle("help").getString(spec.qualifiedName(".") + ".usage." + part));
            }
            for (ArgSpec argument : spec.args()) {
                assertThat(String.join("", argument.description()))
                        .as("%s %s", spec.name(), argument)
                        .isNotEmpty();
                texts.add(String.join("%n", argument.description()));
            }
        }
        ResourceBundle help = messages.bundle("help");
        assertThat(help.keySet())
                .filteredOn(key -> !key.startsWith("usage."))
                .allMatch(key -> texts.contains(help.getString(key)));
    }

    @Test
    void helpGoesToStandardOutputWithAnExample() {
        assertThat(new Shell(Path.of("")).ok("run --help").out())
                .contains("Usage: pp10 run", "--max-steps", "Example:");
    }
}
