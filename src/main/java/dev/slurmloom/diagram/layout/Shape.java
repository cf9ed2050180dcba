package dev.slurmloom.diagram.layout;

import java.util.List;

/**
 * One box of the picture: a unit, or a stack of equivalent switches.
 *
 * @param scale how much it is enlarged, so that it can be read when all below it is in view
 */
public record Shape(List<String> members, LayoutUnit.Role role, Box box, double scale) {
  /** The height of the line that holds a switch's name. */
  public static final double TITLE_HEIGHT = 38;

  private static final double SLOT_WIDTH = 24;
  private static final double SLOT_HEIGHT = 19;
  private static final double MARGIN = 8;
  private static final int SLOTS_IN_ROW = 16;

  static Size stackSize(int count, double memberWidth) {
    int columns = columns(count);
    return new Size(
        Math.max(memberWidth + 48, columns * SLOT_WIDTH + 2 * MARGIN),
        TITLE_HEIGHT + Math.ceilDiv(count, columns) * SLOT_HEIGHT + 2);
  }

  private static int columns(int count) {
    int most = Math.max(SLOTS_IN_ROW, (int) Math.sqrt(4.0 * count));
    return Math.ceilDiv(count, Math.ceilDiv(count, most));
  }

  public String name() {
    return members.getFirst();
  }

  public boolean isStack() {
    return members.size() > 1;
  }

  /** Where one member is: its slot in a stack, or else the whole box. */
  public Box slot(int member) {
    if (!isStack()) {
      return box;
    }
    int columns = columns(members.size());
    int row = member / columns;
    double pitch = (box.width() - 2 * MARGIN * scale) / columns;
    return new Box(
        box.x() + (MARGIN + 1.5) * scale + (member % columns) * pitch,
        box.y() + (TITLE_HEIGHT - 3 + row * SLOT_HEIGHT) * scale,
        pitch - 3 * scale,
        (SLOT_HEIGHT - 3) * scale);
  }

  Shape at(Box place) {
    return new Shape(members, role, place, scale);
  }
}
