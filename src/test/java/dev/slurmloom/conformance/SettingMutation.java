package dev.slurmloom.conformance;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.release.ValueJudge;
import dev.slurmloom.release.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A sound slurm.conf with one line that may be wrong: in its key, its value or its syntax.
 *
 * @param forController the line again, if with-slurm would keep it from the controller; else empty
 */
record SettingMutation(String line, String forController) {
  private static final Set<ValueFault.Kind> NO_SUCH_WORD =
      Set.of(
          ValueFault.Kind.UNKNOWN_WORD, ValueFault.Kind.WORD_TOO_NEW, ValueFault.Kind.WORD_REMOVED);

  private static final String SOUND =
      """
      ClusterName=demo
      SlurmctldHost=head
      SelectType=select/cons_tres
      NodeName=n[1-4] CPUs=4 RealMemory=8000
      PartitionName=all Nodes=n[1-4] Default=YES
      """;

  /** What these do to a controller depends on its host's users, files, services and build. */
  private static final Pattern DEPENDS_ON_HOST =
      Pattern.compile(
          "(?i).*(User|Host|Addr|Dir|File|Location|Loc|Machine|Controller|Plugins?|Type|Types|Port|logSlurmctld)|ClusterName|MpiDefault");

  private static final List<String> ODD_VALUES =
      List.of(
          "0",
          "1",
          "7",
          "010",
          "08",
          "0x10",
          "-1",
          "-5",
          "65535",
          "65536",
          "4294967296",
          "2k",
          "64G",
          "1.5",
          "10%",
          "UNLIMITED",
          "none",
          "yes",
          "off",
          "soon",
          "1:30",
          "2-00",
          "1:2:3:4",
          "a,b",
          "a=b",
          "a:2",
          "cpu=2,Mem=.5G",
          "gres/gpu=1",
          "1-3",
          "\"\"",
          "/tmp/x");

  private static final List<String> SOUND_LINES =
      List.of(
          "KillWait=30",
          "SchedulerParameters=defer,bf_window=60",
          "NodeName=x[1-2] CPUs=4 Features=a,b Reason=\"bad disk\" # note",
          "PartitionName=p Nodes=n1,n2 \\\n  MaxTime=1-00:00:00 Hidden=NO",
          "NodeSet=s Nodes=n[1-2]");

  private static final String TYPOS = " \t\r\n\\#\"'=,;+-:.é";

  static SettingMutation random(Release release, Random random) {
    return random.nextInt(4) == 0 ? ofSyntax(random) : ofValue(release, random);
  }

  Design design() {
    return Designs.of("slurm.conf", SOUND + line + "\n");
  }

  private static SettingMutation ofSyntax(Random random) {
    StringBuilder line = new StringBuilder(pick(SOUND_LINES, random));
    for (int typos = 1 + random.nextInt(2); typos > 0; typos--) {
      int at = random.nextInt(line.length());
      if (random.nextInt(4) == 0) {
        line.deleteCharAt(at);
      } else {
        line.insert(at, TYPOS.charAt(random.nextInt(TYPOS.length())));
      }
    }
    return new SettingMutation(line.toString(), "");
  }

  private static SettingMutation ofValue(Release release, Random random) {
    KeyScope scope =
        pick(
            List.of(
                KeyScope.GLOBAL,
                KeyScope.GLOBAL,
                KeyScope.GLOBAL,
                KeyScope.NODE,
                KeyScope.PARTITION),
            random);
    Release era = pick(Release.checked(), random);
    ConfKey key =
        pick(
            KeyCatalog.keys(scope, era).stream()
                .filter(each -> each.type() != ValueType.RECORD)
                .toList(),
            random);
    String value = value(key, era, random);
    String pair = key.name() + "=" + value;
    boolean noSuchPlugin =
        key.type().isPlugin()
            && Arrays.stream(value.split(","))
                .flatMap(name -> ValueJudge.fault(key, name, release).stream())
                .anyMatch(fault -> NO_SUCH_WORD.contains(fault.kind()));
    return switch (scope) {
      case NODE -> new SettingMutation("NodeName=x1 " + pair, "");
      case PARTITION ->
          new SettingMutation(
              "PartitionName=p Nodes=n1 " + pair,
              key.name().matches("(?i)TRESBillingWeights|.*QOS") ? "PartitionName=q " + pair : "");
      default ->
          new SettingMutation(
              pair, noSuchPlugin || !DEPENDS_ON_HOST.matcher(key.name()).matches() ? pair : "");
    };
  }

  private static String value(ConfKey key, Release era, Random random) {
    List<String> words = key.words(era);
    if (words.isEmpty() || random.nextInt(5) == 0) {
      return pick(ODD_VALUES, random);
    }
    String word = pick(words, random);
    return switch (random.nextInt(6)) {
      case 0 -> word.toUpperCase(Locale.ROOT);
      case 1 -> word.substring(0, word.length() - 1);
      case 2, 3 -> word + "," + pick(words, random);
      default -> word;
    };
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
