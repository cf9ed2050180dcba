package dev.slurmloom.ui.outline;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Which rows are open, by key. A row keeps the state in which it was first listed until it is told
 * otherwise.
 */
final class Folds {
  private final Map<String, Boolean> open = new ConcurrentHashMap<>();

  Row.Fold of(String key, boolean openAtFirst) {
    return open.computeIfAbsent(key, _ -> openAtFirst) ? Row.Fold.OPEN : Row.Fold.CLOSED;
  }

  void set(String key, boolean isOpen) {
    open.put(key, isOpen);
  }
}
