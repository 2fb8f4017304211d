package pp10.workbench.edit;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import pp10.source.Diagnostic;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Menus;
import pp10.workbench.StageId;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.EmptyState;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Split;

/** Lays the Edit stage out: the tabs above, and the problems below. */
final class EditView extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient Context context;
    private final Problems problems;
    private final JTabbedPane lists = new JTabbedPane();

    EditView(Context context, EditorTabs tabs) {
        super(new BorderLayout());
        this.context = context;
        Messages messages = context.messages();
        setOpaque(false);
        CardLayout deck = new CardLayout();
        JPanel editors = new JPanel(deck);
        editors.add(
                new EmptyState("file-code", messages.text("edit.empty.title"), messages.text("edit.empty.hint")),
                "none");
        editors.add(tabs, "some");
        tabs.front().follow(editor -> deck.show(editors, editor.isPresent() ? "some" : "none"));
        problems = new Problems(context);
        lists.addTab(messages.text("edit.problems"), problems);
        add(Split.stacked(context.settings(), "edit", 0.76, new Card(editors), new Card(lists)));
    }

    void showProblems(List<Diagnostic> diagnostics) {
        problems.show(diagnostics);
        String title = context.messages().text("edit.problems");
        lists.setTitleAt(0, diagnostics.isEmpty() ? title : title + "  " + diagnostics.size());
    }

    void addCommands(Menus menus) {
        Runnable focus = () -> {
            context.stage().set(StageId.EDIT);
            problems.focus();
        };
        menus.add(
                Menus.Id.NAVIGATE,
                new Command(context.messages(), "edit.problems", focus).keys(Keys.menuShift(KeyEvent.VK_M)));
    }
}
