package dev.slurmloom.rules;

import dev.slurmloom.edit.Edit;

/**
 * An edit that mends a finding.
 *
 * @param edit its name is the button's label, such as "Add to leaf5"
 * @param safe whether it may be applied in bulk: its meaning is certain, it adds no fatal or error
 *     finding, lowers no partition's largest job, ends no job, and changes nothing that a job which
 *     runs today would get. This is a claim, which is checked again when the fix is applied
 */
public record Fix(Edit edit, boolean safe) {
  public static Fix safe(Edit edit) {
    return new Fix(edit, true);
  }

  public static Fix unsafe(Edit edit) {
    return new Fix(edit, false);
  }

  public String label() {
    return edit.name();
  }
}
