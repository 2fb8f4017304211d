package pp10.workbench.run;

import java.awt.Component;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;

/** Listens to a component's size with one function. */
final class Resizes {
    private Resizes() {}

    static void listen(Component component, Runnable listener) {
        component.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                listener.run();
            }
        });
    }
}
