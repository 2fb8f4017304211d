package pp10.workbench.run;

import com.formdev.flatlaf.util.SystemFileChooser;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.geom.RoundRectangle2D;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;
import pp10.debugger.Moment;
import pp10.debugger.Transcript;
import pp10.scene.Palette;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.source.SourceText;
import pp10.workbench.Context;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

/** The program's output and input. */
final class ConsolePanel {
    /** Text that is rushing past cannot be read, so only a screenful of it is laid out. */
    private static final int CHARS_WHILE_RUNNING = 4000;

    /** What the text was laid out for. */
    private record Layout(Transcript transcript, int columns, int most) {}

    private final Context context;
    private final Messages messages;
    private final Runner runner;
    private final ConsoleArea area = new ConsoleArea(this::type);
    private final JScrollPane pane = Card.scroll(area);
    private final Card card;
    private final Command fromFile;
    private final Command endInput;
    private final Command printer;
    private final Command paste;
    private final Runnable leave;
    private @Nullable Layout layout;
    private ConsoleText text = new ConsoleText(Transcript.EMPTY, 1, 0, "");
    private boolean wasWaiting;

    /** {@code leave} takes the focus back when the console has no more use for it. */
    ConsolePanel(Context context, Runner runner, Runnable leave) {
        this.context = context;
        this.messages = context.messages();
        this.runner = runner;
        this.leave = leave;
        card = new Card(messages.text("run.console"), pane) {
            @Override
            protected void paintChildren(Graphics graphics) {
                super.paintChildren(graphics);
                if (wasWaiting) {
                    paintAttention(graphics);
                }
            }
        };
        area.getAccessibleContext().setAccessibleName(messages.text("run.console"));
        printer = new Command(messages, "run.who-printed", this::findPrinter).icon("history");
        fromFile = new Command(messages, "run.input-file", this::chooseFile).icon("file-input");
        endInput = new Command(messages, "run.end-input", this::endInput)
                .icon("circle-stop")
                .keys(Keys.menu(KeyEvent.VK_D));
        paste = new Command(messages, "run.paste", area::paste);
        endInput.bindIn(area, JComponent.WHEN_FOCUSED);
        Stream.of(printer, fromFile, endInput).forEach(command -> card.addTool(Buttons.tool(command)));
        Clicks.menu(
                area,
                point -> {
                    if (area.getSelectedText() == null) {
                        area.setCaretPosition(area.viewToModel2D(point));
                    }
                },
                printer,
                new Command(messages, "run.copy", this::copy),
                paste,
                fromFile,
                endInput);
        Resizes.listen(pane, this::update);
        runner.changed().listen(changed -> update());
        update();
    }

    Card card() {
        return card;
    }

    /** Takes the focus if the program is waiting for input. */
    boolean focusIfWaiting() {
        return wasWaiting && area.requestFocusInWindow();
    }

    private void paintAttention(Graphics graphics) {
        Graphics2D g = Look.smooth(graphics);
        float width = 2 * Look.scale();
        g.setColor(Look.palette().warning());
        g.setStroke(new BasicStroke(width));
        g.draw(new RoundRectangle2D.Float(
                width / 2,
                width / 2,
                card.getWidth() - width,
                card.getHeight() - width,
                Look.scale(13),
                Look.scale(13)));
        g.dispose();
    }

    private void type(String lines) {
        runner.session().ifPresent(session -> {
            session.keyboard().type(lines);
            session.typed();
        });
    }

    /** With nothing selected, all of it. */
    private void copy() {
        if (area.getSelectedText() == null) {
            area.selectAll();
        }
        area.copy();
    }

    private void endInput() {
        area.finishLine();
        runner.session().ifPresent(session -> {
            session.keyboard().end();
            session.typed();
        });
    }

    /** The char at the caret; or the last one, if the caret is after them all. */
    private void findPrinter() {
        long index = Math.min(text.indexOf(area.getSelectionStart()), lastPrinted());
        runner.command(debugger -> debugger.findPrinter(index));
    }

    private long lastPrinted() {
        Transcript transcript = runner.transcript();
        return transcript.dropped()
                + Math.max(0, transcript.text().stripTrailing().length() - 1);
    }

    private void chooseFile() {
        SystemFileChooser chooser = new SystemFileChooser(context.folder().toFile());
        chooser.setDialogTitle(fromFile.label());
        if (chooser.showOpenDialog(card) == SystemFileChooser.APPROVE_OPTION) {
            feed(chooser.getSelectedFile().toPath());
        }
    }

    /** With no run that could read it, the file starts one. */
    private void feed(Path file) {
        context.attempt();
        Optional<Session> reader = runner.session()
                .filter(session ->
                        session.moment().canGoOn() && !session.keyboard().isEnded());
        context.background()
                .read(
                        () -> {
                            if (Files.size(file) > SourceText.MAX_BYTES) {
                                return Optional.<String>empty();
                            }
                            String input = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                            reader.ifPresent(session -> session.keyboard().feed(input));
                            return Optional.of(input);
                        },
                        input -> {
                            if (input.isEmpty()) {
                                context.refuse(Message.of(
                                        "run.input-too-large",
                                        file.getFileName().toString(),
                                        SourceText.MAX_BYTES >> 20));
                            } else {
                                reader.ifPresentOrElse(Session::typed, () -> runner.start(Runner.Start.RUNNING, input));
                            }
                        },
                        error -> context.refuse(Message.of(
                                "run.input-unreadable", file.getFileName().toString())));
    }

    private void update() {
        Session session = runner.session().orElse(null);
        boolean isRunning = session != null && session.progress().isPresent();
        layOut(isRunning ? CHARS_WHILE_RUNNING : Transcript.MAX_CHARS);

        String closed = null;
        if (session == null || session.keyboard().isEnded()) {
            closed = session == null ? messages.text("run.why.no-run") : messages.text("run.why.input-ended");
        } else if (!session.moment().canGoOn() && !isRunning) {
            closed = messages.text("run.why.ended");
        }
        if (closed != null) {
            area.clearLine();
        }
        area.setEditable(closed == null);
        endInput.disableBecause(closed);
        paste.disableBecause(closed);
        boolean hasText = session != null && !runner.transcript().text().isEmpty();
        printer.disableBecause(
                isRunning ? messages.text("run.why.running") : hasText ? null : messages.text("run.why.no-output"));

        boolean isWaiting = session != null && !isRunning && session.moment().status() == Moment.Status.WAITING;
        card.setIcon(isWaiting ? Icons.of("keyboard", Palette::warning) : null);
        card.setTitle(isWaiting ? messages.text("run.console.waiting") : messages.text("run.console"));
        card.setNote(session == null || isRunning ? "" : unread(session));
        if (isWaiting != wasWaiting) {
            wasWaiting = isWaiting;
            card.repaint();
            if (isWaiting && card.isShowing()) {
                area.setCaretPosition(area.getDocument().getLength());
                area.requestFocusInWindow();
            } else if (area.isFocusOwner() && !isRunning) {
                leave.run();
            }
        }
    }

    private String unread(Session session) {
        String ahead = session.keyboard()
                .textFrom(session.moment().echoed(), 40)
                .strip()
                .replace("\n", " ↵ ");
        return ahead.isEmpty() ? "" : messages.text("run.console.unread", ahead);
    }

    private void layOut(int most) {
        int room = pane.getWidth() - Look.scale(34);
        int columns = Math.max(20, room / area.getFontMetrics(area.getFont()).charWidth('m'));
        Layout wanted = new Layout(runner.transcript(), columns, most);
        if (!wanted.equals(layout)) {
            layout = wanted;
            text = new ConsoleText(wanted.transcript(), columns, most, messages.text("run.console.dropped"));
            area.show(text);
        }
    }
}
