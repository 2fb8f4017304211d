package pp10.workbench.run;

import java.awt.Component;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JLabel;
import javax.swing.JTextField;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Edits;
import pp10.workbench.ui.Prompt;
import pp10.workbench.ui.Style;

/** Asks for one line of text, and says what is wrong with it as it is typed. */
final class TextPrompt {
    private final Messages messages;
    private final String title;
    private final String hint;
    private Function<String, Optional<Message>> check = text -> Optional.empty();

    TextPrompt(Messages messages, String title, String hint) {
        this.messages = messages;
        this.title = title;
        this.hint = hint;
    }

    TextPrompt checkedBy(Function<String, Optional<Message>> problem) {
        check = problem;
        return this;
    }

    void ask(Component near, String initial, Consumer<String> then) {
        JTextField field = Style.CODE.on(new JTextField(initial));
        field.setName("answer");
        field.getAccessibleContext().setAccessibleName(title);
        field.selectAll();
        JLabel problem = Style.ERROR.label(" ");
        Command accept = new Command(messages, "run.accept", () -> then.accept(field.getText()));
        Runnable recheck = () -> {
            Optional<String> wrong = check.apply(field.getText()).map(messages::text);
            problem.setText(field.getText().isBlank() ? " " : wrong.orElse(" "));
            accept.disableBecause(wrong.orElse(null));
        };
        Edits.listen(field.getDocument(), edit -> recheck.run());
        recheck.run();
        new Prompt(near, title, hint)
                .body(field, "")
                .body(problem, "wmin 0, w 440")
                .answer(accept)
                .cancel(messages)
                .open();
    }
}
