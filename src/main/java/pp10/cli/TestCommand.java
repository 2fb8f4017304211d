package pp10.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import pp10.grading.Grader;
import pp10.grading.MarkSheets;
import pp10.grading.Marks;
import pp10.grading.RunLimits;
import pp10.grading.Submission;
import pp10.grading.Submission.Suite;
import pp10.grading.TestCase;
import pp10.grading.Verdict;
import pp10.linker.LinkOptions;
import pp10.project.FileNames;
import pp10.project.Unpacked;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticPrinter;
import pp10.source.Message;
import pp10.source.Messages;

/** {@code pp10 test}: grades submissions side by side, and reports on them in the order that they were given. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class TestCommand extends Subcommand {
    @Mixin
    Inputs projects = new Inputs();

    @Option(names = "--tests", paramLabel = "DIR")
    @Nullable
    Path tests;

    @Option(names = "--csv", paramLabel = "FILE")
    @Nullable
    Path csv;

    @Option(names = "--junit", paramLabel = "FILE")
    @Nullable
    Path junit;

    @Option(names = "--json")
    boolean json;

    @Mixin
    LimitOptions limits = new LimitOptions();

    TestCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        RunLimits runLimits = limits.orElse(Grader.DEFAULT_LIMITS);
        // Every wrong call shows before the first submission is run, not after the last.
        Stream.of(csv, junit).filter(Objects::nonNull).forEach(file -> Outputs.check(console, file, List.of()));
        List<Submission> submissions = submissions();
        List<Marks> all = gradeAll(submissions, runLimits);
        warnAbout(submissions);
        long failed = all.stream().mapToLong(Marks::failed).sum();
        long passed = all.stream().mapToLong(Marks::passed).sum();
        console.print(
                json
                        ? Json.text(new JsonFacts(console.messages()).of(all))
                        : console.messages().text("grading.total", passed, failed) + "\n");
        if (csv != null) {
            Outputs.write(console, csv, MarkSheets.csv(all, console.messages()));
        }
        if (junit != null) {
            Outputs.write(console, junit, MarkSheets.junit(all, console.messages()));
        }
        return failed == 0 ? ExitStatus.DONE : ExitStatus.ERRORS;
    }

    /** One that lacks its own tests fails alone. Only if all do is the call at fault. */
    private List<Submission> submissions() {
        Suite common = tests == null ? null : suiteIn(tests);
        List<Submission> all = new ArrayList<>();
        Path here = console.resolve(Path.of(""));
        for (Path given : projects.paths) {
            Path found = Unpacked.find(here, given);
            Path project = Unpacked.unwrap(here, found, TestCase.FOLDER).orElse(found);
            if (!Files.exists(console.resolve(project))) {
                throw new WrongCall(Message.of("cli.no-such-project", FileNames.shown(project)));
            }
            Path folder = Files.isDirectory(console.resolve(project)) ? project : project.resolveSibling("");
            all.add(new Submission(
                    FileNames.shown(given),
                    () -> projects.submission(project).build(console, LinkOptions.DEFAULT),
                    common != null ? common : suiteIn(folder.resolve(TestCase.FOLDER))));
        }
        Diagnostic problem = all.get(0).suite().problem();
        if (problem != null
                && all.stream().allMatch(submission -> submission.suite().problem() != null)) {
            throw new WrongCall(Message.of("cli.bad-tests", DiagnosticPrinter.headline(problem, console.messages())));
        }
        return all;
    }

    /** Beside the total, since a whole class's marks would push it out of sight. */
    private void warnAbout(List<Submission> submissions) {
        submissions.stream()
                .flatMap(submission -> submission.suite().warnings().stream())
                .map(warning -> DiagnosticPrinter.printable(console.messages().text(warning)))
                .distinct()
                .forEach(line -> console.err().print(line + "\n"));
        console.flush();
    }

    private Suite suiteIn(Path folder) {
        return Suite.in(console.resolve(folder), FileNames.shown(folder));
    }

    /** No more threads than processors, so that the time limit means the same for every submission. */
    private List<Marks> gradeAll(List<Submission> submissions, RunLimits runLimits) {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Marks>> pending = submissions.stream()
                    .map(submission -> CompletableFuture.supplyAsync(() -> submission.grade(runLimits), pool))
                    .toList();
            List<Marks> all = new ArrayList<>();
            for (CompletableFuture<Marks> next : pending) {
                console.progress(Message.of("grading.progress", all.size(), pending.size()));
                all.add(next.join());
                console.progress(null);
                if (!json) {
                    print(all.get(all.size() - 1));
                }
            }
            return all;
        } finally {
            pool.shutdownNow();
        }
    }

    /** Tests that fail for one reason, as all do when the build fails, share a line. */
    private void print(Marks marks) {
        Messages messages = console.messages();
        Message mark = Message.of(marks.failed() == 0 ? "grading.pass" : "grading.fail");
        console.print(DiagnosticPrinter.printable(messages.text(
                        "grading.project",
                        mark,
                        marks.project(),
                        marks.passed(),
                        marks.verdicts().size()))
                + "\n");
        Map<String, List<String>> namesByReason = new LinkedHashMap<>();
        for (Verdict verdict : marks.verdicts()) {
            if (!verdict.passed()) {
                namesByReason
                        .computeIfAbsent(verdict.reason(messages), reason -> new ArrayList<>())
                        .add(verdict.test().name());
            }
        }
        namesByReason.forEach((reason, names) -> console.print(
                "      " + DiagnosticPrinter.printable(messages.text("grading.failure", names, reason)) + "\n"));
        console.flush();
    }
}
