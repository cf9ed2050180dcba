package dev.slurmloom.ui.state;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Something that happens, as opposed to a value: listeners hear it every time. */
public final class Signal<T> {
  private final List<Consumer<T>> listeners = new CopyOnWriteArrayList<>();

  public void listen(Consumer<T> listener) {
    listeners.add(listener);
  }

  public void send(T event) {
    listeners.forEach(listener -> listener.accept(event));
  }
}
