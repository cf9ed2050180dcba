package dev.slurmloom.importing.tree;

import java.util.List;
import java.util.Map;

/**
 * What the user says about lists of cables, where they do not say it themselves.
 *
 * @param columns what headings mean: a_device for Von, say
 * @param sheets those of a workbook to read; empty for all
 * @param device the one whose LLDP neighbours a file lists; empty to go by the file's name
 */
public record CableOptions(Map<String, String> columns, List<String> sheets, String device) {
  public static final CableOptions NONE = new CableOptions(Map.of(), List.of(), "");
}
