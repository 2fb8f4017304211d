package pp10.workbench.run;

import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Mark;
import pp10.workbench.Menus;
import pp10.workbench.Stage;
import pp10.workbench.StageId;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.EmptyState;
import pp10.workbench.ui.Keys;

/** Runs and steps the program. */
public final class RunStage implements Stage {
    private final Context context;
    private final Command run;
    private final Command debug;

    public RunStage(Context context) {
        this.context = context;
        Runnable show =
                () -> context.builds().whenFreshToRun(build -> context.stage().set(StageId.RUN));
        run = new Command(context.messages(), "window.run", show).icon("play").keys(Keys.menu(KeyEvent.VK_F5));
        debug = new Command(context.messages(), "window.debug", show)
                .icon("bug")
                .keys(Keys.plain(KeyEvent.VK_F5));
    }

    /** For the stage bar's Run button. */
    public Command runCommand() {
        return run;
    }

    /** For the stage bar's Debug button. */
    public Command debugCommand() {
        return debug;
    }

    @Override
    public StageId id() {
        return StageId.RUN;
    }

    @Override
    public JComponent createView() {
        Messages messages = context.messages();
        return new EmptyState("play", messages.text("window.empty.title"), messages.text("window.empty.hint"));
    }

    @Override
    public Mark mark() {
        return Mark.IDLE;
    }

    @Override
    public String status() {
        return "";
    }

    @Override
    public void addCommands(Menus menus) {
        menus.add(Menus.Id.RUN, run, debug);
    }
}
