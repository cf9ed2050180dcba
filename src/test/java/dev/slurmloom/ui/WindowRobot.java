package dev.slurmloom.ui;

import static org.testfx.util.WaitForAsyncUtils.asyncFx;
import static org.testfx.util.WaitForAsyncUtils.waitFor;

import com.sun.javafx.tk.Toolkit;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeAll;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.BaseRobot;
import org.testfx.robot.Motion;
import org.testfx.service.query.PointQuery;

/**
 * TestFX's robot without its pauses. TestFX sleeps 50 ms after every key, button and call, and
 * moves the pointer a pixel at a time. This one jumps, and waits until the window has handled the
 * event.
 */
public abstract class WindowRobot extends FxRobot {
  /** How many rounds to wait, since handling an event may post another. */
  private static final int EVENT_DEPTH = 3;

  private static boolean started;

  @BeforeAll
  static void startToolkit() throws TimeoutException {
    if (!started) {
      // The headless screen copies each frame a pixel at a time, so let it show few of them.
      System.setProperty("javafx.animation.pulse", "2");
      FxToolkit.registerPrimaryStage();
      Platform.setImplicitExit(false);
      started = true;
    }
  }

  /** Also throws whatever the UI thread has left uncaught since the last call. */
  protected static <T> T onUi(Callable<T> query) {
    return waitFor(asyncFx(query));
  }

  private static void awaitEvents() {
    for (int depth = 0; depth < EVENT_DEPTH; depth++) {
      onUi(() -> true);
    }
  }

  /** Handles the pending events, and then does all of a frame's work but showing it. */
  protected static void awaitFrame() {
    awaitEvents();
    waitFor(asyncFx(() -> Toolkit.getToolkit().firePulse()));
    awaitEvents();
  }

  @Override
  public FxRobot interact(Runnable work) {
    waitFor(asyncFx(work));
    awaitFrame();
    return this;
  }

  @Override
  public <T> FxRobot interact(Callable<T> work) {
    onUi(work);
    awaitFrame();
    return this;
  }

  @Override
  public FxRobot press(KeyCode... keys) {
    robotContext().getKeyboardRobot().pressNoWait(keys);
    awaitFrame();
    return this;
  }

  @Override
  public FxRobot release(KeyCode... keys) {
    robotContext().getKeyboardRobot().releaseNoWait(keys);
    awaitFrame();
    return this;
  }

  @Override
  public FxRobot push(KeyCode... together) {
    return press(together).release(List.of(together).reversed().toArray(KeyCode[]::new));
  }

  @Override
  public FxRobot type(KeyCode... keys) {
    List.of(keys).forEach(this::push);
    return this;
  }

  @Override
  public FxRobot type(KeyCode key, int times) {
    for (int time = 0; time < times; time++) {
      push(key);
    }
    return this;
  }

  @Override
  public FxRobot write(String text) {
    Scene scene = targetWindow().getScene();
    BaseRobot robot = robotContext().getBaseRobot();
    for (String character : text.split("")) {
      KeyCode key =
          switch (character) {
            case "\n" -> KeyCode.ENTER;
            case "\t" -> KeyCode.TAB;
            default -> KeyCode.UNDEFINED;
          };
      robot.typeKeyboard(scene, key, character);
      awaitFrame();
    }
    return this;
  }

  @Override
  public FxRobot press(MouseButton... buttons) {
    robotContext().getMouseRobot().pressNoWait(buttons);
    awaitFrame();
    return this;
  }

  @Override
  public FxRobot release(MouseButton... buttons) {
    robotContext().getMouseRobot().releaseNoWait(buttons);
    awaitFrame();
    return this;
  }

  protected void jump(Point2D point) {
    robotContext().getMouseRobot().moveNoWait(point);
    awaitFrame();
  }

  @Override
  public FxRobot clickOn(MouseButton... buttons) {
    return press(buttons).release(buttons);
  }

  @Override
  public FxRobot clickOn(PointQuery point, Motion motion, MouseButton... buttons) {
    jump(point.query());
    return clickOn(buttons);
  }

  /** With no frame between the clicks, so that a slow machine cannot make two single ones of it. */
  @Override
  public FxRobot doubleClickOn(MouseButton... buttons) {
    return interact(
        () -> {
          for (int click = 0; click < 2; click++) {
            robotContext().getMouseRobot().pressNoWait(buttons);
            robotContext().getMouseRobot().releaseNoWait(buttons);
          }
        });
  }

  @Override
  public FxRobot doubleClickOn(PointQuery point, Motion motion, MouseButton... buttons) {
    jump(point.query());
    return doubleClickOn(buttons);
  }
}
