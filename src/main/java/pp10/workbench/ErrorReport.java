package pp10.workbench;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import pp10.source.Messages;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Prompt;
import pp10.workbench.ui.Style;

/** Answers an exception that nothing expected with a short message and a report to copy. The window carries on. */
final class ErrorReport implements Thread.UncaughtExceptionHandler {
    private final JFrame owner;
    private final Supplier<Messages> language;
    private final Runnable protectWork;

    /** A fault in painting would come back with each repaint, so there is one report at a time. */
    private final AtomicBoolean isShowing = new AtomicBoolean();

    ErrorReport(JFrame owner, Supplier<Messages> language, Runnable protectWork) {
        this.owner = owner;
        this.language = language;
        this.protectWork = protectWork;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (isShowing.compareAndSet(false, true)) {
            EventQueue.invokeLater(() -> show(error));
        }
    }

    private void show(Throwable error) {
        if (!owner.isVisible()) {
            // The fault kept the window from opening. With none to close, the process would never end.
            owner.setVisible(true);
        }
        Messages messages = language.get();
        StringWriter report = new StringWriter();
        report.write("PP10 Workbench, Java " + Runtime.version() + ", " + System.getProperty("os.name") + "\n");
        error.printStackTrace(new PrintWriter(report));
        JTextArea details = Style.CODE.on(new JTextArea(report.toString()));
        details.setName("report");
        details.setEditable(false);
        details.getAccessibleContext().setAccessibleName(messages.text("window.error.title"));
        Runnable copy = () -> Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(new StringSelection(report.toString()), null);
        Prompt prompt = new Prompt(owner, messages.text("window.error.title"), messages.text("window.error.text"));
        prompt.body(new Card(Card.scroll(details)), "w 620, h 220");
        prompt.answer(new Command(messages, "window.close", () -> {}));
        prompt.tool(new Command(messages, "window.error.copy", copy).icon("copy"));
        prompt.onClose(() -> isShowing.set(false));
        prompt.openBeside();
        protectWork.run();
    }
}
