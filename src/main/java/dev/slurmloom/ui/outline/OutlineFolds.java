package dev.slurmloom.ui.outline;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Which rows are open, by key. A row keeps the state in which it was first listed until it is told
 * otherwise.
 */
final class OutlineFolds {
  private final Map<String, Boolean> open = new ConcurrentHashMap<>();

  OutlineRow.Fold of(String key, boolean openAtFirst) {
    return open.computeIfAbsent(key, _ -> openAtFirst)
        ? OutlineRow.Fold.OPEN
        : OutlineRow.Fold.CLOSED;
  }

  void set(String key, boolean isOpen) {
    open.put(key, isOpen);
  }
}
