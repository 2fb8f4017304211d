package pp10.workbench.load;

import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import pp10.loader.LoadOptions;
import pp10.source.Messages;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Value;

/** Where the program is loaded, and how. */
final class LoadBar extends JPanel {
    private static final long serialVersionUID = 1;

    LoadBar(Messages messages, Value<LoadOptions> options, Command paging) {
        super(new WrappingRow());
        setOpaque(false);
        LoadOptions first = options.get();
        NumberField code =
                new NumberField(messages, "loading.code-base", first.codeBase(), 0, LoadOptions.MAX_BASE, 1000);
        NumberField data =
                new NumberField(messages, "loading.data-base", first.dataBase(), 0, LoadOptions.MAX_BASE, 1000);
        code.onChange(base -> options.set(
                new LoadOptions(base, options.get().dataBase(), options.get().relocate())));
        data.onChange(base -> options.set(
                new LoadOptions(options.get().codeBase(), base, options.get().relocate())));
        add(code);
        add(data);
        ButtonGroup ways = new ButtonGroup();
        for (LoadOptions.Relocate way : LoadOptions.Relocate.values()) {
            String key = "loading.relocate." + way.name();
            JRadioButton button = new JRadioButton(messages.text(key), way == first.relocate());
            button.setName(key);
            button.setOpaque(false);
            button.setRequestFocusEnabled(false);
            button.addActionListener(event -> options.set(
                    new LoadOptions(options.get().codeBase(), options.get().dataBase(), way)));
            ways.add(button);
            add(button);
        }
        add(Buttons.textToggle(paging));
    }
}
