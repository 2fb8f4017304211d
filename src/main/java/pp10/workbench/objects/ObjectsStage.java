package pp10.workbench.objects;

import javax.swing.JComponent;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Mark;
import pp10.workbench.Stage;
import pp10.workbench.StageId;
import pp10.workbench.ui.EmptyState;

/** The object files, side by side. */
public final class ObjectsStage implements Stage {
    private final Context context;

    public ObjectsStage(Context context) {
        this.context = context;
    }

    @Override
    public StageId id() {
        return StageId.OBJECTS;
    }

    @Override
    public JComponent createView() {
        Messages messages = context.messages();
        return new EmptyState("boxes", messages.text("window.empty.title"), messages.text("window.empty.hint"));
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
