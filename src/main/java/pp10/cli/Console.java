package pp10.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticPrinter;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.source.SourceText;

/** A terminal that speaks one language. Results go to standard output, and everything else to standard error. */
final class Console {
    private static final int PROGRESS_WIDTH = 40;
    private static final String RED = "\033[1;31m";
    private static final String YELLOW = "\033[1;33m";
    private static final String PLAIN = "\033[0m";

    private final Terminal terminal;
    private final Messages messages;
    private final Writer out;
    private final PrintWriter err;

    Console(Terminal terminal, Messages messages) {
        this.terminal = terminal;
        this.messages = messages;
        this.out = new BufferedWriter(new OutputStreamWriter(terminal.out(), StandardCharsets.UTF_8), 1 << 16);
        this.err = new PrintWriter(terminal.err(), false, StandardCharsets.UTF_8);
    }

    Messages messages() {
        return messages;
    }

    Path resolve(Path given) {
        return terminal.folder().resolve(given);
    }

    Reader in() {
        return new InputStreamReader(terminal.in(), StandardCharsets.UTF_8);
    }

    PrintWriter err() {
        return err;
    }

    void print(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            err.flush();
        }
    }

    /** A line on standard error. */
    void remark(Message message) {
        err.print(messages.text(message) + "\n");
    }

    /** Shows how far a long job is, in place of the last such line; null clears it. Only a screen gets these. */
    void progress(@Nullable Message message) {
        if (terminal.screen() != Terminal.Screen.NONE) {
            String text = message == null ? "" : messages.text(message);
            err.print("\r" + " ".repeat(PROGRESS_WIDTH) + "\r" + text);
            err.flush();
        }
    }

    /** Prints diagnostics, quoting the lines that they point at from {@code files}. */
    void report(List<Diagnostic> diagnostics, List<BuiltFile> files) {
        if (diagnostics.isEmpty()) {
            return;
        }
        Map<String, SourceText> texts = new HashMap<>();
        files.forEach(file -> texts.put(file.name(), file.text()));
        DiagnosticPrinter printer = new DiagnosticPrinter(messages, name -> Optional.ofNullable(texts.get(name)));
        // What the program has printed comes first, where both streams show in one terminal.
        flush();
        diagnostics.stream()
                .distinct()
                .forEach(diagnostic -> err.print(coloured(printer.print(diagnostic), diagnostic)));
        err.flush();
    }

    /** Prints a build's diagnostics, and gives the status that they call for. */
    int report(Build build) {
        report(build.diagnostics(), build.files());
        return ExitStatus.of(build.diagnostics());
    }

    /** Colours the code on the first line, and the marks under the mistake. */
    private String coloured(String text, Diagnostic diagnostic) {
        if (terminal.screen() != Terminal.Screen.COLOUR) {
            return text;
        }
        String paint = (diagnostic.isError() ? RED : YELLOW) + "$0" + PLAIN;
        return text.replaceFirst("(error|warning)\\[" + diagnostic.code() + "]", paint)
                .replaceFirst("(?m)(?<=[ \t])\\^+$", paint);
    }
}
