package pp10.workbench;

import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.EmptyState;
import pp10.workbench.ui.Overflow;

/** What a stage that shows a build is laid out on: its banners, then its view or else the reason why it has none. */
public final class StagePage extends JPanel {
    private static final long serialVersionUID = 1;
    private static final String FILL = "push, grow, w 0:100, h 0:100";

    private final EmptyState empty;
    private @Nullable JComponent view;
    private String viewFill = FILL;

    /** Under the banner for a stale build come the stage's own {@code banners}. */
    public StagePage(Context context, String icon, Banner... banners) {
        super(new MigLayout("insets 0, gap 6, wrap, fill, hidemode 3", "[fill]"));
        setOpaque(false);
        add(new StaleBanner(context), "wmin 0");
        for (Banner banner : banners) {
            add(banner, "wmin 0");
        }
        empty = new EmptyState(icon, "", "", StaleBanner.showErrorCommand(context));
        empty.setVisible(false);
        add(empty, FILL);
    }

    /** This page in a pane that scrolls where the view would get less than the height that it prefers. */
    public JComponent scrolling() {
        viewFill = "push, grow, w 0:100, hmin 0";
        return new Overflow(this);
    }

    /** A stage has only one view, which it makes when it first has something to show. */
    public void showView(JComponent shown) {
        if (view == null) {
            view = shown;
            add(shown, viewFill);
        }
        switchTo(true);
    }

    public void showEmpty(String title, String hint) {
        empty.setText(title, hint);
        switchTo(false);
    }

    private void switchTo(boolean hasView) {
        empty.setVisible(!hasView);
        if (view != null) {
            view.setVisible(hasView);
        }
        revalidate();
    }
}
