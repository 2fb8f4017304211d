package pp10.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import pp10.source.Message;

/** A command, with the options that all of them take. Its help is in the {@code help} bundle. */
abstract class Subcommand {
    /** The languages that {@code --lang} takes. */
    enum Language {
        EN,
        FR
    }

    final Console console;

    @Option(names = "--lang", paramLabel = "en|fr", order = 100)
    @Nullable
    Language language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 101)
    boolean help;

    Subcommand(Console console) {
        this.console = console;
    }

    /** Returns the exit status. */
    abstract int run();

    /** Checks the value of a numeric option. */
    static long within(String option, long value, long low, long high) {
        if (value < low || value > high) {
            throw new WrongCall(
                    high == Long.MAX_VALUE
                            ? Message.of("cli.too-small", option, low)
                            : Message.of("cli.out-of-range", option, low, high));
        }
        return value;
    }
}
