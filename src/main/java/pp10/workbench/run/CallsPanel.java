package pp10.workbench.run;

import java.awt.Graphics2D;
import javax.swing.JComponent;
import pp10.debugger.memory.Call;
import pp10.object.Segment;
import pp10.scene.Palette;
import pp10.source.Place;
import pp10.workbench.Context;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Look;

/** The calls that have not returned, the innermost first. Picking one shows its line and its variables. */
final class CallsPanel {
    private final Context context;
    private final Runner runner;
    private final RowList list;
    private boolean isUpdating;

    CallsPanel(Context context, Runner runner) {
        this.context = context;
        this.runner = runner;
        list = new RowList("calls", context.messages().text("run.calls"), this::paint);
        list.setTexts(row -> title(row) + "  " + place(row));
        list.setEmptyText(context.messages().text("run.why.no-run"));
        list.addListSelectionListener(event -> {
            if (!isUpdating && list.getSelectedIndex() >= 0) {
                runner.pickCall(list.getSelectedIndex());
            }
        });
        runner.changed().listen(changed -> update());
        update();
    }

    JComponent view() {
        return Card.scroll(list);
    }

    private void update() {
        isUpdating = true;
        list.setRows(
                runner.moment().map(moment -> moment.memory().calls().size()).orElse(0));
        if (runner.moment().isPresent() && list.getSelectedIndex() != runner.callIndex()) {
            list.setSelectedIndex(runner.callIndex());
            list.ensureIndexIsVisible(runner.callIndex());
        }
        isUpdating = false;
    }

    private Call call(int row) {
        return runner.moment().orElseThrow().memory().calls().get(row);
    }

    private String title(int row) {
        return call(row).title(runner.moment().orElseThrow().state());
    }

    private String place(int row) {
        int pc = call(row).pc();
        return runner.session()
                .orElseThrow()
                .program()
                .placeOf(pc)
                .map(Place::toString)
                .orElse("@" + pc);
    }

    private void paint(Graphics2D g, int row, int width, int height) {
        Palette palette = context.palette().get();
        list.paintSelection(g, row, width, height);
        int pad = Look.scale(6);
        String unit = runner.moment()
                .flatMap(moment ->
                        moment.state().image().unitAt(Segment.CODE, call(row).pc()))
                .map(holder -> holder.info().name())
                .orElse("");
        g.setFont(Look.font());
        g.setColor(palette.muted());
        int right = Markers.textToTheLeft(g, place(row), width - pad, height / 2, width / 2);
        g.setFont(Look.codeFont());
        g.setColor(palette.unit(unit));
        Markers.text(g, title(row), pad, height / 2, right - 2 * pad);
    }
}
