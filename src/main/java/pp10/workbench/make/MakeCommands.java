package pp10.workbench.make;

import java.util.List;
import pp10.linker.LinkOptions;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.ui.Command;

/** The commands that change how the project is linked, for the moment, and that write what it makes. */
public final class MakeCommands {
    private final Context context;
    private final Command dropUnreached;
    private final Command strip;
    private final Command bindNow;
    private final Command make;

    public MakeCommands(Context context) {
        this.context = context;
        Messages messages = context.messages();
        dropUnreached = new Command(messages, "make.gc", this::apply).selected(false);
        strip = new Command(messages, "make.strip", this::apply).selected(false);
        bindNow = new Command(messages, "make.bind-now", this::apply).selected(false);
        make = new Command(
                messages,
                "make.title",
                () -> context.builds().whenFresh(build -> new MakeDialog(context, build).open()));
    }

    public List<Command> all() {
        return List.of(dropUnreached, strip, bindNow, make);
    }

    private void apply() {
        context.builds()
                .setOptions(new LinkOptions(
                        List.of(), dropUnreached.isSelected(), strip.isSelected(), bindNow.isSelected()));
    }
}
