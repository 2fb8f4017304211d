package pp10.workbench.ui;

import java.util.function.Consumer;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.Document;

/** Listens to a document with one function, in place of Swing's three. */
public final class Edits {
    /** {@code change} characters were inserted at an offset, or removed there if it is negative. */
    public record Edit(int offset, int change) {}

    private Edits() {}

    public static void listen(Document document, Consumer<Edit> listener) {
        document.addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                listener.accept(new Edit(event.getOffset(), event.getLength()));
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                listener.accept(new Edit(event.getOffset(), -event.getLength()));
            }

            @Override
            public void changedUpdate(DocumentEvent event) {
                // Only the colours have changed.
            }
        });
    }
}
