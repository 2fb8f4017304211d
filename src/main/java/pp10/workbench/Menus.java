package pp10.workbench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JRootPane;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;

/** Gathers the commands of the window and of its stages into the menu bar. A menu with no command is left out. */
public final class Menus {
    /** The menus, from left to right. */
    public enum Id {
        FILE,
        EDIT,
        NAVIGATE,
        VIEW,
        LINK,
        RUN,
        EXAMPLES,
        HELP;

        public Message label() {
            return Message.of("window.menu." + name().toLowerCase(Locale.ROOT));
        }
    }

    private final Messages messages;
    private final Map<Id, JMenu> menus = new EnumMap<>(Id.class);
    private final Map<Id, List<Command>> commands = new EnumMap<>(Id.class);

    /** A hundred items take a while to make, and the window need not wait for them. */
    private final List<Runnable> unmade = new ArrayList<>();

    Menus(Messages messages) {
        this.messages = messages;
    }

    /** Adds a group of commands, after a separator. */
    public void add(Id id, Command... group) {
        JMenu menu = menu(id);
        unmade.add(() -> {
            if (menu.getItemCount() > 0) {
                menu.addSeparator();
            }
        });
        addItems(id, menu, group);
    }

    /** Adds a submenu to the last group, and returns it. */
    public JMenu addSubmenu(Id id, String label, Command... items) {
        JMenu submenu = new JMenu(label);
        JMenu menu = menu(id);
        addItems(id, submenu, items);
        unmade.add(() -> menu.add(submenu));
        return submenu;
    }

    /** Every command, by its menu. */
    public Map<Id, List<Command>> commands() {
        return commands;
    }

    /** The menu itself, for items that come later. */
    public JMenu menu(Id id) {
        return menus.computeIfAbsent(id, unused -> {
            JMenu menu = new JMenu(messages.text(id.label()));
            menu.setName("menu:" + id.name().toLowerCase(Locale.ROOT));
            menu.addItemListener(event -> makeItems());
            return menu;
        });
    }

    /** The keys are bound in the window too, because a menu bar that is hidden for a presentation ignores them. */
    void install(JRootPane window, JComponent content) {
        JMenuBar bar = new FittedMenuBar();
        Set<Character> mnemonics = new HashSet<>();
        // A short title has few letters to choose from, so it chooses first.
        for (JMenu menu : menus.values().stream()
                .sorted(Comparator.comparingInt(menu -> menu.getText().length()))
                .toList()) {
            menu.getText()
                    .toUpperCase(Locale.ROOT)
                    .chars()
                    .filter(letter -> letter >= 'A' && letter <= 'Z' && mnemonics.add((char) letter))
                    .findFirst()
                    .ifPresent(menu::setMnemonic);
        }
        menus.values().forEach(bar::add);
        window.setJMenuBar(bar);
        commands.values().stream()
                .flatMap(List::stream)
                .filter(command -> !command.shortcuts().isEmpty())
                .forEach(command -> command.bindIn(content, JComponent.WHEN_IN_FOCUSED_WINDOW));
    }

    /** This is done when a menu is first chosen, unless there was time to spare before. */
    void makeItems() {
        unmade.forEach(Runnable::run);
        unmade.clear();
    }

    private void addItems(Id id, JMenu menu, Command... group) {
        for (Command command : group) {
            unmade.add(() -> menu.add(Buttons.menuItem(command)));
            commands.computeIfAbsent(id, unused -> new ArrayList<>()).add(command);
        }
    }
}
