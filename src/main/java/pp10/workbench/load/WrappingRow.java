package pp10.workbench.load;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.util.stream.Stream;
import pp10.workbench.ui.Look;

/** A row of controls that takes more lines when it is narrow. A plain flow would wrap too, but then hide them. */
final class WrappingRow extends FlowLayout {
    private static final long serialVersionUID = 1;

    WrappingRow() {
        super(LEADING);
    }

    @Override
    public Dimension preferredLayoutSize(Container row) {
        setHgap(Look.scale(10));
        setVgap(Look.scale(2));
        Dimension oneLine = super.preferredLayoutSize(row);
        int bottom = Stream.of(row.getComponents())
                .mapToInt(WrappingRow::bottomOf)
                .max()
                .orElse(0);
        return new Dimension(oneLine.width, Math.max(oneLine.height, bottom + getVgap()));
    }

    @Override
    public Dimension minimumLayoutSize(Container row) {
        return new Dimension(0, preferredLayoutSize(row).height);
    }

    @Override
    public void layoutContainer(Container row) {
        int before = preferredLayoutSize(row).height;
        super.layoutContainer(row);
        if (preferredLayoutSize(row).height != before) {
            EventQueue.invokeLater(row::revalidate);
        }
    }

    private static int bottomOf(Component control) {
        return control.getY() + control.getHeight();
    }
}
