package dev.slurmloom.ui.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.fxmisc.richtext.model.PlainTextChange;
import org.jspecify.annotations.Nullable;

/**
 * An editor's text after a key, put together when it is first asked for. Changing the text from
 * before the key is much quicker than joining the editor's lines again.
 */
final class TypedText implements Supplier<String> {
  private final PlainTextChange change;
  private Supplier<String> before;
  private @Nullable String text;

  TypedText(Supplier<String> before, PlainTextChange change) {
    this.before = before;
    this.change = change;
  }

  @Override
  public String get() {
    synchronized (TypedText.class) {
      if (text == null) {
        // No recursion: any number of keys may have come while an edit was waiting.
        Deque<PlainTextChange> changes = new ArrayDeque<>();
        Supplier<String> known = this;
        for (; known instanceof TypedText key && key.text == null; known = key.before) {
          changes.push(key.change);
        }
        StringBuilder typed = new StringBuilder(known.get());
        changes.forEach(
            each -> typed.replace(each.getPosition(), each.getRemovalEnd(), each.getInserted()));
        text = typed.toString();
        before = () -> "";
      }
      return text;
    }
  }
}
