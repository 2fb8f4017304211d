package pp10.workbench.tests;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import pp10.grading.Difference;
import pp10.grading.Grader;
import pp10.grading.TestCase;
import pp10.grading.Verdict;
import pp10.project.Build;
import pp10.scene.Palette;
import pp10.source.DiagnosticException;
import pp10.source.DiagnosticPrinter;
import pp10.source.Excerpts;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.StageId;
import pp10.workbench.edit.Comparison;
import pp10.workbench.run.Runner;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Paragraph;
import pp10.workbench.ui.Prompt;
import pp10.workbench.ui.Style;

/** The verdicts, one by one as they come, beside the difference for the one that is chosen. */
public final class TestsDialog {
    /** No more of an output is compared or shown, since a flood can fill megabytes. */
    private static final int SHOWN_LINES = 2000;

    private static final int SHOWN_COLUMNS = 2000;

    private final Context context;
    private final Messages messages;
    private final DefaultListModel<Verdict> verdicts = new DefaultListModel<>();
    private final JList<Verdict> list = new JList<>(verdicts);
    private final JLabel total = Style.STRONG.label("");
    private final Paragraph reason = new Paragraph("");
    private final JPanel difference = new JPanel(new BorderLayout());
    private final Command debug;
    private boolean isClosed;

    private TestsDialog(Context context, Runner runner) {
        this.context = context;
        this.messages = context.messages();
        debug = new Command(messages, "tests.debug", () -> {
            context.stage().set(StageId.RUN);
            runner.start(
                    Runner.Start.DEBUGGING,
                    Optional.of(list.getSelectedValue().test().input()));
        });
        list.setName("verdicts");
        list.getAccessibleContext().setAccessibleName(messages.text("tests.title"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(new VerdictRenderer());
        list.addListSelectionListener(event -> explain(list.getSelectedValue()));
        total.setName("tests-total");
        reason.setName("tests-reason");
        explain(null);
    }

    /** The command that runs the tests on the text as it stands. */
    public static Command command(Context context, Runner runner) {
        Runnable run = () -> {
            context.attempt();
            context.builds()
                    .whenFreshToRun(build -> context.background().compute(() -> read(context), tests -> {
                        if (!tests.isEmpty()) {
                            new TestsDialog(context, runner).open(build, tests);
                        }
                    }));
        };
        return new Command(context.messages(), "tests.run", run)
                .icon("flask-conical")
                .keys(Keys.menu(KeyEvent.VK_T));
    }

    /** In the background. If there are no tests to run, it has the window say why. */
    private static List<TestCase> read(Context context) {
        Path folder = context.folder().resolve(TestCase.FOLDER);
        try {
            List<TestCase> tests = Files.isDirectory(folder) ? TestCase.in(folder, TestCase.FOLDER) : List.of();
            if (tests.isEmpty()) {
                context.background().deliver(() -> context.refuse(Message.of("tests.none")));
            } else {
                TestCase.leftOut(folder, TestCase.FOLDER).stream()
                        .findFirst()
                        .ifPresent(warning -> context.background().deliver(() -> context.refuse(warning)));
            }
            return tests;
        } catch (DiagnosticException e) {
            String why = DiagnosticPrinter.headline(e.diagnostic(), context.messages());
            context.background().deliver(() -> context.refuse(Message.of("tests.unreadable", why)));
            return List.of();
        }
    }

    private void open(Build build, List<TestCase> tests) {
        JPanel body = new JPanel(new MigLayout("insets 0, gap 10, fill", "[170!, fill][grow, fill]", "[][grow, fill]"));
        body.add(total, "aligny top");
        body.add(reason, "wmin 0, h 38::, wrap");
        body.add(new Card(Card.scroll(list)), "hmin 0");
        body.add(difference, "wmin 0, hmin 0");
        new Prompt(context.view(), messages.text("tests.title"), "")
                .body(body, "w 400:800, h 200:380, push, grow")
                .answer(debug)
                .answer(new Command(messages, "player.export.close", () -> {}))
                .onClose(() -> isClosed = true)
                .open();
        context.background().compute(() -> new Grader(build, Grader.DEFAULT_LIMITS), grader -> runNext(grader, tests));
    }

    private void runNext(Grader grader, List<TestCase> tests) {
        long passed = Collections.list(verdicts.elements()).stream()
                .filter(Verdict::passed)
                .count();
        boolean isDone = verdicts.size() == tests.size();
        total.setText(
                isDone
                        ? messages.text("tests.total", passed, tests.size())
                        : messages.text("tests.running", verdicts.size() + 1, tests.size()));
        if (isDone || isClosed) {
            return;
        }
        TestCase test = tests.get(verdicts.size());
        context.background().compute(() -> shortened(grader.run(test)), verdict -> {
            verdicts.addElement(verdict);
            // The first failure is what the user has come for.
            if (verdicts.size() == 1 || (!verdict.passed() && passed == verdicts.size() - 1)) {
                list.setSelectedValue(verdict, true);
            }
            runNext(grader, tests);
        });
    }

    private void explain(@Nullable Verdict verdict) {
        debug.disableBecause(verdict == null ? messages.text("tests.choose") : null);
        reason.setText(
                verdict == null ? "" : verdict.passed() ? messages.text("tests.passed") : verdict.reason(messages));
        if (verdict == null) {
            return;
        }
        String expected = verdict.test().expected();
        context.background()
                .compute(
                        () -> Comparison.of(
                                start(expected), start(verdict.passed() ? expected : verdict.output()), false),
                        comparison -> {
                            if (verdict.equals(list.getSelectedValue())) {
                                difference.removeAll();
                                difference.add(comparison.view(
                                        messages.text("tests.expected"), messages.text("tests.printed")));
                                difference.revalidate();
                                difference.repaint();
                            }
                        });
    }

    private static Verdict shortened(Verdict verdict) {
        return new Verdict(verdict.test(), verdict.error(), verdict.difference(), start(verdict.output()));
    }

    private static String start(String output) {
        return Difference.lines(output)
                .limit(SHOWN_LINES)
                .map(line -> Excerpts.start(line, SHOWN_COLUMNS))
                .collect(Collectors.joining("\n"));
    }

    private static final class VerdictRenderer extends DefaultListCellRenderer {
        private static final long serialVersionUID = 1;

        @Override
        public Component getListCellRendererComponent(
                JList<?> owner, Object value, int index, boolean isSelected, boolean hasFocus) {
            Verdict verdict = (Verdict) value;
            super.getListCellRendererComponent(owner, verdict.test().name(), index, isSelected, hasFocus);
            setIcon(verdict.passed() ? Icons.of("circle-check", Palette::ok) : Icons.of("circle-x", Palette::error));
            return this;
        }
    }
}
