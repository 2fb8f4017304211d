package pp10.workbench.edit;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JTextField;
import pp10.source.Messages;
import pp10.source.Names;
import pp10.source.Place;
import pp10.workbench.Context;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Edits;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.ListTable;
import pp10.workbench.ui.ListTable.Column;
import pp10.workbench.ui.Prompt;
import pp10.workbench.ui.Value;

/** Opens a file from a few letters of its name, which beats the tree in a large project. */
final class FilePicker {
    private final Context context;
    private final EditorTabs tabs;

    FilePicker(Context context, EditorTabs tabs) {
        this.context = context;
        this.tabs = tabs;
    }

    void open() {
        Messages messages = context.messages();
        String title = messages.text("edit.go-to-file.title");
        List<String> names = tabs.files().listing().get().files().stream()
                .map(context.project()::nameOf)
                .toList();
        JTextField field = new JTextField();
        field.setName("name");
        field.getAccessibleContext().setAccessibleName(title);
        Value<Integer> chosen = new Value<>(0);
        ListTable<String> list =
                new ListTable<>("choices", title, List.of(new Column<>(name -> name, (name, label) -> {})), 0);
        Supplier<Optional<String>> choice =
                () -> list.rows().stream().skip(chosen.get()).findFirst();
        Command go = new Command(
                messages, "edit.go", () -> choice.get().map(Place::ofFile).ifPresent(context::open));
        IntConsumer move = index -> {
            chosen.set(Math.max(0, Math.min(index, list.rows().size() - 1)));
            Optional<String> lit = choice.get();
            list.light(name -> lit.equals(Optional.of(name)));
            list.scrollRectToVisible(list.getCellRect(chosen.get(), 0, true));
            go.disableBecause(lit.isPresent() ? null : messages.text("search.none"));
        };
        Runnable filter = () -> {
            String wanted = Names.key(field.getText().strip());
            list.setRows(names.stream()
                    .filter(name -> Names.key(name).contains(wanted))
                    .toList());
            move.accept(0);
        };
        Edits.listen(field.getDocument(), edit -> filter.run());
        filter.run();
        field.registerKeyboardAction(
                event -> move.accept(chosen.get() + 1), Keys.plain(KeyEvent.VK_DOWN), JComponent.WHEN_FOCUSED);
        field.registerKeyboardAction(
                event -> move.accept(chosen.get() - 1), Keys.plain(KeyEvent.VK_UP), JComponent.WHEN_FOCUSED);
        list.setFocusable(false);
        list.onClick((name, column) -> {
            move.accept(list.rows().indexOf(name));
            list.getRootPane().getDefaultButton().doClick();
        });
        new Prompt(tabs, title, "")
                .body(field, "h 30")
                .body(new Card(Card.scroll(list)), "h 0:240")
                .answer(go)
                .cancel(messages)
                .open();
    }
}
