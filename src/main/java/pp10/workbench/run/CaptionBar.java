package pp10.workbench.run;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import pp10.debugger.Effect;
import pp10.debugger.Moment;
import pp10.debugger.Progress;
import pp10.loader.Image;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Paragraph;
import pp10.workbench.ui.Style;

/** Says where the run stands and why, with the registers, and under that what the last instruction did. */
final class CaptionBar {
    private final Messages messages;
    private final Runner runner;
    private final MigLayout layout = new MigLayout("insets 3 10 4 10, gap 8 1, hidemode 3, fillx", "", "[20!][]");
    private final JPanel panel = new JPanel(layout);
    private final JLabel status = Style.STRONG.label("");
    private final JLabel notice = new JLabel();
    private final JLabel registers = Style.CODE.label("");
    private final Paragraph caption = Style.CAPTION.on(new Paragraph(""));
    private final JProgressBar progress = new JProgressBar(0, 1000);
    private final JButton cancel;
    private final JButton explain;
    private final JButton edit;
    private boolean isCompact;

    CaptionBar(Context context, Runner runner, Command editLine) {
        this.messages = context.messages();
        this.runner = runner;
        cancel = Buttons.link(new Command(
                messages, "run.cancel-search", () -> runner.session().ifPresent(Session::pause)));
        explain = Buttons.link(new Command(
                messages,
                "run.explain",
                () -> runner.moment().map(Moment::fault).ifPresent(fault -> context.explain(fault.code()))));
        edit = Buttons.link(editLine);
        edit.setIcon(null);
        status.setName("run-status");
        notice.setName("run-notice");
        caption.setName("run-caption");
        registers.setName("registers");
        progress.setName("search-progress");
        panel.add(status, "split, wmin 0, shrinkprio 50");
        panel.add(notice, "wmin 0");
        panel.add(progress, "w 160!");
        panel.add(cancel, "h 20!");
        panel.add(explain, "h 20!");
        panel.add(edit, "h 20!");
        panel.add(registers, "gapleft 8:8:push");
        panel.add(caption);
        runner.changed().listen(changed -> update());
        fit(Arrangement.Room.AMPLE);
    }

    Card card() {
        return new Card(panel);
    }

    /** Where height is short, the caption is in a smaller type, so that it seldom takes a second line. */
    void fit(Arrangement.Room room) {
        isCompact = room != Arrangement.Room.AMPLE;
        caption.putClientProperty(
                FlatClientProperties.STYLE,
                switch (room) {
                    case AMPLE -> null;
                    case SHORT -> "font: $defaultFont";
                    case SCANT -> "font: 70% $defaultFont";
                });
        layout.setComponentConstraints(
                caption, "newline, span, growx, wmin 0, w 100, hmax 72, hmin " + (isCompact ? 0 : 24));
        update();
    }

    private void update() {
        RunStatus now = RunStatus.of(runner);
        status.setText(messages.text(now.text()));
        status.setIcon(Icons.of(now.icon(), 14, now.color()));
        Progress underWay = runner.session().flatMap(Session::progress).orElse(null);
        Moment moment = underWay == null ? runner.moment().orElse(null) : null;
        progress.setVisible(underWay != null && !underWay.isRunning());
        progress.setValue(underWay == null ? 0 : (int) (1000 * underWay.share()));
        cancel.setVisible(progress.isVisible());
        explain.setVisible(moment != null && moment.fault() != null);
        edit.setVisible(explain.isVisible() && !isCompact);
        registers.setVisible(!isCompact || !explain.isVisible());
        Message why = moment == null || moment.status() == Moment.Status.WAITING ? null : moment.notice();
        notice.setText(why == null ? "" : messages.text(why));
        notice.setToolTipText(why == null ? null : notice.getText());
        registers.setText(
                moment == null
                        ? ""
                        : "PC " + moment.state().pc() + "   SP "
                                + moment.state().sp() + "   FP "
                                + moment.state().fp());
        String sentence =
                moment != null ? sentenceFor(moment) : underWay == null ? "" : messages.text("run.caption.busy");
        if (!sentence.equals(caption.getText())) {
            caption.setText(sentence);
        }
    }

    private String sentenceFor(Moment moment) {
        Diagnostic fault = moment.fault();
        Effect last = moment.last();
        Image image = moment.state().image();
        int pc = moment.state().pc();
        String next = image.holdsCode(pc) ? image.instructionAt(pc).opcode().name() : "";
        if (fault != null) {
            return next.isEmpty()
                    ? messages.text("run.caption.fault-outside", fault.message())
                    : messages.text("run.caption.fault", next, fault.message());
        }
        if (moment.status() == Moment.Status.WAITING) {
            return messages.text(Objects.requireNonNullElse(moment.notice(), Message.of("run.caption.waiting", next)));
        }
        if (last != null) {
            return messages.text(last.caption());
        }
        return moment.step() == 0 ? messages.text("run.caption.start") : messages.text("run.caption.next", next);
    }
}
