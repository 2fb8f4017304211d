package pp10.workbench.objects;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.workbench.Context;
import pp10.workbench.ui.Style;

/** The objects and, in a project that has any, a tab for its assembly files and one for its libraries. */
final class ObjectPages extends JTabbedPane {
    private static final long serialVersionUID = 1;

    private final transient Context context;
    private @Nullable PassesView passes;
    private @Nullable MembersView members;

    ObjectPages(Context context, JComponent objects) {
        this.context = context;
        setName("object-pages");
        putClientProperty(FlatClientProperties.TABBED_PANE_HIDE_TAB_AREA_WITH_ONE_TAB, true);
        putClientProperty(FlatClientProperties.TABBED_PANE_SHOW_CONTENT_SEPARATOR, false);
        putClientProperty(FlatClientProperties.STYLE, "tabHeight: 28");
        Style.CANVAS.on(this);
        addTab(context.messages().text("passes.objects"), objects);
        addChangeListener(event -> {
            rest();
            if (passes != null && passes.equals(getSelectedComponent())) {
                passes.focus();
            }
        });
    }

    void show(Build build) {
        List<BuiltFile> assembled = build.files().stream()
                .filter(file -> file.assembly() != null && !file.units().isEmpty())
                .toList();
        if (!assembled.isEmpty() && passes != null) {
            passes.show(assembled);
        } else if (!assembled.isEmpty()) {
            passes = new PassesView(context, assembled);
            addTab(context.messages().text("passes.tab"), passes);
        } else if (passes != null) {
            remove(passes);
            passes = null;
        }
        boolean hasLibraries =
                build.files().stream().anyMatch(file -> file.kind().isLibrary());
        if (hasLibraries && members == null) {
            members = new MembersView(context);
            addTab(context.messages().text("members.tab"), members);
        } else if (!hasLibraries && members != null) {
            remove(members);
            members = null;
        }
        if (members != null) {
            members.show(build);
        }
    }

    void rest() {
        if (passes != null) {
            passes.rest();
        }
    }
}
