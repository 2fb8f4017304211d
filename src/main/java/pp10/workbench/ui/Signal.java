package pp10.workbench.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Tells its listeners that something has happened. It belongs to the event thread. */
public final class Signal<T> {
    private final List<Consumer<? super T>> listeners = new ArrayList<>();

    public void listen(Consumer<? super T> listener) {
        listeners.add(listener);
    }

    public void send(T news) {
        List.copyOf(listeners).forEach(listener -> listener.accept(news));
    }
}
