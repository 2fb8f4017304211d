package pp10.workbench;

import java.util.List;
import pp10.project.Build;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Command;

/** Says loudly that the program is broken on purpose, while a patch is skipped. Lay it out with {@code hidemode 3}. */
public final class SkipBanner extends Banner {
    private static final long serialVersionUID = 1;

    public SkipBanner(Context context) {
        setName("skipped");
        context.skips().onChange(() -> update(context));
        context.builds().onBuild(build -> update(context));
        update(context);
    }

    private void update(Context context) {
        List<Integer> addresses = context.builds()
                .lastLinked()
                .map(Build::link)
                .map(link -> List.copyOf(context.skips().addresses(link)))
                .orElse(List.of());
        if (addresses.isEmpty()) {
            dismiss();
        } else {
            display(
                    Tone.ERROR,
                    context.messages().text("linking.skipped", addresses.size(), addresses),
                    new Command(context.messages(), "linking.mend", context.skips()::clear));
        }
    }
}
