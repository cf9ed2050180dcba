/** What the mouse and the keyboard do on the canvas, one class for each gesture. */
@NullMarked
package dev.slurmloom.ui.gesture;

import org.jspecify.annotations.NullMarked;
