package pp10.workbench.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A value that views can follow. It belongs to the event thread. */
public final class Value<T> {
    private final List<Consumer<? super T>> listeners = new ArrayList<>();
    private T value;

    public Value(T value) {
        this.value = value;
    }

    public T get() {
        return value;
    }

    /** Tells the listeners, unless the new value equals the old. */
    public void set(T newValue) {
        if (!newValue.equals(value)) {
            value = newValue;
            List.copyOf(listeners).forEach(listener -> listener.accept(value));
        }
    }

    public void onChange(Consumer<? super T> listener) {
        listeners.add(listener);
    }

    /** Calls the listener now, and after each change. */
    public void follow(Consumer<? super T> listener) {
        onChange(listener);
        listener.accept(value);
    }
}
