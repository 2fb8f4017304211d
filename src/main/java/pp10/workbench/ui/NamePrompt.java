package pp10.workbench.ui;

import java.awt.Component;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JLabel;
import javax.swing.JTextField;
import pp10.source.Message;
import pp10.source.Messages;

/** Asks for one line of text, and says what is wrong with it as it is typed. */
public final class NamePrompt {
    private final Prompt prompt;
    private final Messages messages;
    private final JTextField field = new JTextField();
    private final JLabel complaint = Style.ERROR.label(" ");

    public NamePrompt(Component near, Messages messages, String title, String question, String initial) {
        this.messages = messages;
        prompt = new Prompt(near, title, question).body(field, "h 30").body(complaint, "wmin 0, w 440");
        field.setName("name");
        field.getAccessibleContext().setAccessibleName(title);
        field.setText(initial);
        // What is typed replaces a file's name, but not its extension.
        field.select(0, initial.lastIndexOf('.') > 0 ? initial.lastIndexOf('.') : initial.length());
        field.putClientProperty("JTextField.selectAllOnFocusPolicy", "never");
        complaint.setName("complaint");
    }

    /** To add more to the dialog before it opens. */
    public Prompt prompt() {
        return prompt;
    }

    /** {@code check} gives the reason to refuse a text, if there is one. */
    public void open(String verb, Function<String, Optional<Message>> check, Consumer<String> then) {
        Command accept = new Command("accept", verb, () -> then.accept(text()));
        Runnable validate = () -> {
            Optional<String> reason = text().isEmpty()
                    ? Optional.of(messages.text("window.type-something"))
                    : check.apply(text()).map(messages::text);
            complaint.setText(text().isEmpty() ? " " : reason.orElse(" "));
            complaint.setToolTipText(reason.orElse(null));
            accept.disableBecause(reason.orElse(null));
        };
        Edits.listen(field.getDocument(), edit -> validate.run());
        validate.run();
        prompt.answer(accept).cancel(messages).open();
    }

    /** The reason why a text cannot name a file on every system that a project may be taken to. */
    public static Optional<Message> checkFileName(String name) {
        boolean isFine = name.matches("[^./\\\\:*?\"<>|\\p{Cc}][^/\\\\:*?\"<>|\\p{Cc}]*");
        return isFine ? Optional.empty() : Optional.of(Message.of("window.bad-file-name"));
    }

    private String text() {
        return field.getText().strip();
    }
}
