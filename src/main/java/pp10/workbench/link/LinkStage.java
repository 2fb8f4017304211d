package pp10.workbench.link;

import javax.swing.JComponent;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Mark;
import pp10.workbench.Stage;
import pp10.workbench.StageId;
import pp10.workbench.ui.EmptyState;

/** Plays the link. */
public final class LinkStage implements Stage {
    private final Context context;

    public LinkStage(Context context) {
        this.context = context;
    }

    @Override
    public StageId id() {
        return StageId.LINK;
    }

    @Override
    public JComponent createView() {
        Messages messages = context.messages();
        return new EmptyState("link", messages.text("window.empty.title"), messages.text("window.empty.hint"));
    }

    @Override
    public Mark mark() {
        return context.builds().mark();
    }

    @Override
    public String status() {
        return "";
    }
}
