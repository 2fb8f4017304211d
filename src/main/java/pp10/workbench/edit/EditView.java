package pp10.workbench.edit;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import pp10.source.Diagnostic;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Menus;
import pp10.workbench.StageId;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.EmptyState;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Split;

/** Lays the Edit stage out: the tabs with the P-Code beside them, and the lists below. */
public final class EditView extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int ROOM_FOR_CODE = 680;
    private static final int ROOM_FOR_LISTS = 240;

    private final transient Context context;
    private final transient PcodePanel code;
    private final Problems problems;
    private final JPanel upper = new JPanel(new MigLayout("insets 0, gap 6, fill, wrap, hidemode 3"));
    private final JTabbedPane lists = new JTabbedPane();
    private final Card listsCard = new Card(lists);
    private final Command showCode;
    private boolean hasErrors;

    EditView(Context context, EditorTabs tabs) {
        super(new BorderLayout());
        this.context = context;
        Messages messages = context.messages();
        setOpaque(false);
        JPanel editors = editorsOrHint(messages, tabs);
        code = new PcodePanel(context, tabs);
        showCode = new Command(messages, "edit.show-pcode", this::switchCode)
                .icon("panel-right")
                .keys(Keys.menuShift(KeyEvent.VK_P))
                .selected(context.settings().flag("pcode", true));
        code.setVisible(showCode.isSelected());
        JPanel tools = new JPanel(new MigLayout("insets 0 4 0 4, fill"));
        tools.add(Buttons.toolToggle(showCode), "align right");
        tabs.putClientProperty("JTabbedPane.trailingComponent", tools);
        problems = new Problems(context);
        lists.addTab(messages.text("edit.problems"), problems);
        lists.getAccessibleContext().setAccessibleName(messages.text("edit.problems"));
        Split top = Split.sideBySide(context.settings(), "pcode-split", 0.74, new Card(editors), code.card())
                .withPanel(280, false);
        upper.setOpaque(false);
        upper.add(top, "push, grow, w 0:100, h 0:100");
        add(Split.stacked(context.settings(), "lists-split", 0.76, upper, listsCard)
                .withPanel(160, false));
        context.presenting().onChange(isPresenting -> updateLists());
    }

    /** Until the user has said whether they want the P-Code, it gives way when the source would be left no room. */
    @Override
    public void doLayout() {
        boolean isWanted = context.settings().flag("pcode", getWidth() >= Look.scale(ROOM_FOR_CODE));
        if (getWidth() > 0 && isWanted != showCode.isSelected()) {
            showCode.selected(isWanted);
            code.setVisible(isWanted);
        }
        updateLists();
        super.doLayout();
    }

    public Problems problems() {
        return problems;
    }

    /** Puts a bar, such as the find bar, under the editors. */
    public void addBar(JComponent bar) {
        upper.add(bar, "growx, wmin 0");
    }

    /** Shows a second list beside the problems, in place of any other. */
    public void showList(String title, JComponent list) {
        if (lists.indexOfComponent(list) < 0) {
            closeList();
            lists.addTab(title, list);
            // While it was closed it was in no window, and so missed any change of theme or zoom.
            SwingUtilities.updateComponentTreeUI(list);
            list.putClientProperty("JTabbedPane.tabClosable", true);
            list.putClientProperty("JTabbedPane.tabCloseCallback", (IntConsumer) index -> closeList());
        }
        lists.setTitleAt(1, title);
        lists.setSelectedIndex(1);
        updateLists();
    }

    public void closeList() {
        if (lists.getTabCount() > 1) {
            lists.removeTabAt(1);
        }
        updateLists();
    }

    void showProblems(List<Diagnostic> diagnostics) {
        problems.display(diagnostics);
        hasErrors = Diagnostic.anyError(diagnostics);
        String title = context.messages().text("edit.problems");
        lists.setTitleAt(0, diagnostics.isEmpty() ? title : title + " (" + diagnostics.size() + ")");
        updateLists();
    }

    void addCommands(Menus menus) {
        Runnable focus = () -> {
            context.stage().set(StageId.EDIT);
            lists.setSelectedIndex(0);
            problems.enter();
        };
        menus.add(
                Menus.Id.NAVIGATE,
                new Command(context.messages(), "edit.problems", focus).keys(Keys.menuShift(KeyEvent.VK_M)));
        menus.add(Menus.Id.VIEW, showCode);
    }

    /** Most windows open with a tab, so the hint is made only when it is to be seen. */
    private static JPanel editorsOrHint(Messages messages, EditorTabs tabs) {
        CardLayout deck = new CardLayout();
        JPanel panel = new JPanel(deck);
        panel.add(tabs, "some");
        Runnable update = () -> {
            boolean isEmpty = tabs.front().get().isEmpty() && panel.isDisplayable();
            if (isEmpty && panel.getComponentCount() == 1) {
                panel.add(
                        new EmptyState(
                                "file-code", messages.text("edit.empty.title"), messages.text("edit.empty.hint")),
                        "none");
            }
            deck.show(panel, isEmpty ? "none" : "some");
        };
        tabs.front().onChange(editor -> update.run());
        panel.addHierarchyListener(event -> update.run());
        return panel;
    }

    private void switchCode() {
        context.settings().put("pcode", showCode.isSelected());
        code.setVisible(showCode.isSelected());
    }

    /** A presentation, or a high zoom, has no room for a list with no error in it. */
    private void updateLists() {
        boolean isLow = getHeight() > 0 && getHeight() < Look.scale(ROOM_FOR_LISTS);
        lists.putClientProperty("JTabbedPane.hideTabAreaWithOneTab", isLow);
        boolean isWanted = !(isLow || context.presenting().get()) || hasErrors || lists.getTabCount() > 1;
        if (isWanted != listsCard.isVisible()) {
            listsCard.setVisible(isWanted);
            listsCard.revalidate();
        }
    }
}
