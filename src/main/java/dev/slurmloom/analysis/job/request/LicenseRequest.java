package dev.slurmloom.analysis.job.request;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A job's --licenses beside the Licenses of slurm.conf. */
public record LicenseRequest(JobRequest request, Cluster cluster) {
  private static final Pattern ITEM = Pattern.compile("([^:=\\s]+)(?:([:=])(\\d{1,9}))?");

  /** Those that slurm.conf does not list, but that slurmdbd or resources.yaml may define. */
  public List<String> definedElsewhere() {
    boolean possible = cluster.settings().plugin("AccountingStorageType").equals("slurmdbd");
    return asked().keySet().stream()
        .filter(name -> (possible || name.contains("(")) && !defined().containsKey(name))
        .toList();
  }

  /** Throws {@link JobRejected} for a licence that is not defined, or too many of one. */
  void check() {
    if (!request.has(JobOption.LICENSES)) {
      return;
    }
    Map<String, Long> defined = defined();
    List<String> elsewhere = definedElsewhere();
    asked()
        .forEach(
            (name, count) -> {
              Long total = defined.get(name);
              if (total == null && !elsewhere.contains(name)) {
                throw new JobRejected(
                    "Licenses in slurm.conf does not list " + Words.brief(name) + ".");
              } else if (total != null && count > total) {
                throw new JobRejected(
                    "It needs %d of the licence %s, and the cluster has %d."
                        .formatted(count, name, total));
              }
            });
  }

  private Map<String, Long> asked() {
    boolean choices = cluster.release().has(Behaviour.LICENSE_CHOICES);
    return counts(request.text(JobOption.LICENSES), choices ? "[,;|]" : "[,;]");
  }

  private Map<String, Long> defined() {
    return counts(cluster.settings().text("Licenses").orElse(""), "[,;]");
  }

  /** An item that is malformed counts as a name, which then matches nothing. */
  private Map<String, Long> counts(String list, String separators) {
    Map<String, Long> counts = new LinkedHashMap<>();
    for (String text : list.split(separators, -1)) {
      Matcher item = ITEM.matcher(text);
      if (item.matches()
          && (!"=".equals(item.group(2))
              || cluster.release().has(Behaviour.LICENSE_COUNT_AFTER_EQUALS))) {
        counts.merge(
            item.group(1), item.group(3) == null ? 1 : Long.parseLong(item.group(3)), Long::sum);
      } else if (!text.isEmpty()) {
        counts.put(text, 1L);
      }
    }
    return counts;
  }
}
