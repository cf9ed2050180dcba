package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.TextStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where the parts of a distant pod lie on screen: a caption, over a patch for each leaf.
 *
 * @param caption the room for its name and figure, which may have no height
 * @param lines how many lines of text that holds
 * @param body the room for the patches
 */
public record CollapsedPod(
    PodFigure pod, Box box, TextStyle type, Box caption, int lines, Box body) {
  /** Narrower tiles come in hundreds, and have no border. */
  private static final double FRAMED_WIDTH = 48;

  /** Leaves narrower than this many pixels run together. */
  private static final double LEAST_PATCH = 3;

  public static CollapsedPod of(PodFigure pod, VisibleArea view) {
    Box box = view.toScreen(pod.group().box());
    // Not the box's rounded width: equal pods would get different labels.
    double width = Math.floor(pod.group().box().width() * view.zoom());
    double height = pod.group().box().height() * view.zoom();
    double inset = width >= FRAMED_WIDTH ? Math.min(7, Math.rint(width / 16)) : width >= 20 ? 2 : 0;
    double room = width - (width >= FRAMED_WIDTH ? 2 * inset : 1);
    TextStyle type = TextStyle.bold(Math.min(12, room / 10));
    UnitFigure head = pod.heads().getFirst();
    double job = type.width(UnitFigure.job(head.tile().largestJob()));
    boolean named = !head.title().within(type, room).isEmpty();
    int lines =
        height < 24 || (!named && job > room)
            ? 0
            : height < 46 || !named || head.title().fits(type, room - job - 6) ? 1 : 2;
    double text = lines * (type.size() + 2);
    double top = lines == 0 ? inset : text + Math.max(3, inset + 1);
    Box caption = new Box(box.centreX() - room / 2, box.y() + (top - text) / 2, room, text);
    return new CollapsedPod(
        pod,
        box,
        type,
        caption,
        lines,
        new Box(
            box.x() + inset, box.y() + top, box.width() - 2 * inset, box.height() - top - inset));
  }

  public boolean isFramed() {
    return box.width() >= FRAMED_WIDTH;
  }

  public List<UnitFigure> leaves() {
    return pod.children().stream().map(child -> child.heads().getFirst()).toList();
  }

  /**
   * One for each leaf, arranged as they are, so that zooming in only adds detail; none if too
   * small.
   */
  public List<Box> patches() {
    List<UnitFigure> leaves = leaves();
    double[] lefts =
        leaves.stream().mapToDouble(leaf -> leaf.box().x()).sorted().distinct().toArray();
    double[] tops =
        leaves.stream().mapToDouble(leaf -> leaf.box().y()).sorted().distinct().toArray();
    double pitch = Math.min((body.width() + 1) / lefts.length, (body.height() + 1) / tops.length);
    if (pitch < LEAST_PATCH) {
      return List.of();
    }
    double gap = pitch >= 10 ? 2 : 1;
    // Whole pitches keep the gaps even.
    double across = Math.floor((body.width() + gap) / lefts.length);
    double down = Math.floor((body.height() + gap) / tops.length);
    double x = Math.floor(body.centreX() - (across * lefts.length - gap) / 2);
    return leaves.stream()
        .map(
            leaf ->
                new Box(
                    x + across * Arrays.binarySearch(lefts, leaf.box().x()),
                    body.y() + down * Arrays.binarySearch(tops, leaf.box().y()),
                    across - gap,
                    down - gap))
        .toList();
  }

  /** The leaf whose patch is at a point, if that is large enough to be pointed at. */
  public Optional<UnitFigure> leafAt(Point screen) {
    List<Box> patches = patches();
    return IntStream.range(0, patches.size())
        .filter(
            i ->
                patches.get(i).height() >= ZoomDetail.LINE
                    && patches.get(i).grown(1).contains(screen.x(), screen.y()))
        .mapToObj(leaves()::get)
        .findFirst();
  }
}
