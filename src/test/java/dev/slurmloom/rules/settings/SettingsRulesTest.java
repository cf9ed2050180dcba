package dev.slurmloom.rules.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsRulesTest {
  private static final String SOUND = "ClusterName=demo\nSlurmctldHost=head\n";

  /** In the tables, a tilde stands for a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          26.05 | PartitionName=p Nodes=a, b, c                     | blank-in-list         | fatal   | before "b," (2 places)
          26.05 | SchedulerParameters=defer, bf_window=60           | blank-in-list         | fatal   | bf_window=60
          26.05 | PartitionName=p TRESBillingWeights=CPU=1, Mem=2   | blank-in-list         | fatal   | Mem=2
          26.05 | NodeName=a Reason=bad disk                        | stray-text            | fatal   | needs double quotes
          26.05 | Prolog=                                           | stray-text            | fatal   | Prolog has no value
          26.05 | Compute nodes~Login nodes                         | stray-text            | fatal   | (2 places)
          26.05 | KillWait=3 Colour=red                             | stray-text            | fatal   | left over after KillWait
          26.05 | KillWait=3 WaitTime=4                             | several-keys-on-line  | fatal   | WaitTime=4
          26.05 | NodeName=a Reason="disk#2"                        | comment-in-quotes     | warning | Reason
          26.05 | NodeName=a Reason="bad disk #2"                   | comment-in-quotes     | fatal   | Reason
          26.05 | NodeName=a Features= State=DOWN                   | swallowed-key         | warning | State=DOWN
          26.05 | NodeName=a CPUs= State=DOWN                       | swallowed-key         | fatal   | State=DOWN
          26.05 | NodeName=a Features+=x                            | ignored-operator      | warning | Features+=
          26.05 | NodeName=a RealMemroy=1~NodeName=b realmemroy=2   | unknown-key           | fatal   | (2 places); did you mean RealMemory?
          26.05 | NodName=a CPUs=4 Weight=1                         | unknown-key           | fatal   | did you mean NodeName?
          26.05 | NodeName=a~RealMemory=4 CPUs=2                    | unknown-key           | fatal   | belongs on a NodeName line
          26.05 | SwitchName=s Nodes=a                              | unknown-key           | fatal   | topology.conf
          26.05 | Include=nodes.conf                                | unknown-key           | fatal   | takes a blank
          24.11 | NodeName=a Topology=default:s                     | setting-too-new       | fatal   | needs Slurm 25.05
          19.05 | NodeSet=s Nodes=a Feature=f                       | setting-too-new       | fatal   | NodeSet needs Slurm 20.02
          22.05 | TopologyParam=RouteTree                           | setting-too-new       | warning | needs Slurm 23.11
          26.05 | SelectType=select/cons_res                        | setting-removed       | fatal   | use select/cons_tres
          26.05 | FrontendName=f Port=1 State=UP                    | setting-removed       | fatal   | gone since Slurm 25.05
          22.05 | FastSchedule=2                                    | setting-removed       | fatal   | config_overrides
          22.05 | FastSchedule=1                                    | setting-defunct       | info    | no effect since 20.02
          24.05 | PowerPlugin=power/cray_aries                      | setting-defunct       | warning | no effect since 24.05
          26.05 | SbcastParameters=DestDir=/tmp                     | setting-renamed       | info    | BcastParameters
          24.11 | RoutePlugin=route/topology                        | route-plugin-ignored  | warning | RouteTree
          26.05 | NodeName=a RealMemory=64G~NodeName=b RealMemory=1T | invalid-value        | fatal   | (2 places)
          26.05 | KillWait=soon~KillWait=soon                       | invalid-value,repeated-key | fatal | whole number
          26.05 | PartitionName=DEFAULT MaxTime=2h~PartitionName=p  | invalid-value         | fatal   | days-hours
          26.05 | ProctrackType=cgroup                              | invalid-value         | error   | proctrack/cgroup
          26.05 | TopologyParam=TopoOptinal                         | ignored-value         | warning | Did you mean TopoOptional?
          26.05 | NodeName=a CPUs=010                               | octal-number          | warning | read as 8
          26.05 | PriorityType=priority/ours                        | unknown-plugin        | warning | priority/ours
          26.05 | KillWait=1~killwait=2                             | repeated-key          | warning | only "2"
          23.11 | Prolog=/a~Prolog=/b                               | repeated-key          | warning | 2 times
          26.05 | NodeName=a CPUs=1 cpus=2                          | repeated-key          | warning | on one line
          26.05 | GresTypes=mps,shard                               | conflicting-settings  | fatal   | gpu
          26.05 | PreemptMode=REQUEUE                                | conflicting-settings  | fatal   | PreemptType
          26.05 | PreemptType=preempt/qos~PreemptMode=SUSPEND       | conflicting-settings  | fatal   | GANG
          22.05 | MaxNodeCount=10                                   | conflicting-settings  | fatal   | cons_tres
          26.05 | SlurmctldHost=head(10.0.0.1)                      | conflicting-settings  | fatal   | twice
          26.05 | BackupController=spare                            | overruled-setting     | warning | BackupController
          26.05 | AccountingStorageType=accounting_storage/slurmdbd~PartitionName=p AllowQos=a DenyQos=b              | overruled-setting     | warning | DenyQos
          22.05 | SelectTypeParameters=CR_Core                      | select-parameters     | fatal   | the default in 22.05
          26.05 | SelectTypeParameters=CR_LLN                       | select-parameters     | fatal   | needs CR_CPU
          20.11 | SelectType=select/cons_tres                       | select-parameters     | fatal   | needs CR_CPU
          26.05 | SelectTypeParameters=CR_CPU~PartitionName=p SelectTypeParameters=CR_Core | partition-select-parameters | warning | no effect
          26.05 | PartitionName=p TRESBillingWeights=CPU                | invalid-tres-weight | fatal | not "CPU"
          26.05 | PartitionName=p TRESBillingWeights="CPU=1, Mem=2"     | invalid-tres-weight | fatal | " Mem", which is no kind
          26.05 | NodeName=a TRESWeights=gres/gpu=2                     | invalid-tres-weight | fatal | without slurmdbd
          26.05 | AccountingStorageType=accounting_storage/slurmdbd~PriorityWeightTRES=GRES/gpu=2 | invalid-tres-weight | warning | does not list
          26.05 | AccountingStorageTRES=gres/gpu                        | conflicting-settings | fatal | slurmdbd
          24.11 | SlurmctldParameters=enable_stepmgr                    | conflicting-settings | fatal | Contain
          26.05 | AccountingStorageTRES=gres/gpu~Include db.conf        | broken-include | fatal | is missing
          26.05 | SchedulerParameters=max_script_size=999999999        | invalid-value | fatal | at most 536870912
          26.05 | Include nodes.conf                                | broken-include        | fatal   | is missing
          26.05 | Include conf.d/*.conf                             | broken-include        | fatal   | wildcard
          26.05 | Include slurmdbd.conf                             | broken-include        | warning | secrets
          26.05 | NodeName={{ nodes }} CPUs={{ cpus }}~Bad=1        | template-file         | fatal   | Jinja
          26.05 | <% nodes.each do %>~NodeName=<%= n %>             | template-file         | fatal   | ERB
          """)
  void reportsOneMistakeOnce(
      String release, String lines, String rules, String severity, String words) {
    List<Finding> findings = findings(snapshot(release, conf(lines)));

    assertThat(findings).extracting(Finding::rule).containsExactly(rules.split(","));
    assertThat(findings.getFirst().severity().word()).isEqualTo(severity);
    assertThat(findings.getFirst().message()).contains(words).doesNotEndWith(".");
    assertThat(findings.getFirst().span()).isNotNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          24.05 | Prolog=/a~Prolog=/b~SlurmctldHost=spare
          26.05 | nodename = a cpus=0x10 RealMemory=4k Weight=007 Features=a, State=down
          26.05 | NodeName=a Reason="{{ticket}} \\#2" # {{ managed }}
          26.05 | PartitionName=DEFAULT MaxTime=soon~PartitionName=p MaxTime=10
          26.05 | AccountingStorageType=accounting_storage/slurmdbd~PartitionName=p AllowQos=ALL DenyQos=b
          26.05 | PreemptMode=GANG
          22.05 | Licenses=a=b
          26.05 | PartitionName=p TRESBillingWeights="cpu=1.0,Mem=.25G,Node=1e3"
          22.05 | PriorityWeightTRES=unread
          26.05 | JobContainerType=job_container/none~PrologFlags=X11
          23.02 | RoutePlugin=route/topology
          """)
  void passesWhatSlurmTakes(String release, String lines) {
    assertThat(findings(snapshot(release, conf(lines))))
        .noneMatch(finding -> finding.severity().atLeast(Severity.WARNING));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          PartitionName=p AllowGroups=a , b # kept              | PartitionName=p AllowGroups=a,b # kept               | true
          DebugFlags=Steps, \\ # why~   Gres                 | DebugFlags=Steps,\\ # why~Gres                    | true
          NodeName=a Reason='bad disk' CPUs=1                | NodeName=a Reason="bad disk" CPUs=1               | false
          KillWait=30 seconds                                | KillWait=30 # seconds                             | false
          KillWait=3 WaitTime=4                              | KillWait=3~WaitTime=4                             | true
          NodeName=a Reason="disk #2" CPUs=1                 | NodeName=a Reason="disk \\#2" CPUs=1              | false
          NodeName=a Features= CPUs=1                        | NodeName=a Features="" CPUs=1                     | false
          NodeName=a Weight= CPUs=1                          | NodeName=a CPUs=1                                 | false
          NodeName=a Features+=x                             | NodeName=a Features=x                             | false
          NodeName=a\u00a0CPUs=2 | NodeName=a CPUs=2 | false
          FastSchedule=1 # ticket 42 | # ticket 42 | true
          NodeName=a Wieght=1                                 | NodeName=a Weight=1                               | false
          NodeName=a RealMemory=64G~NodeName=b RealMemory=1T | NodeName=a RealMemory=65536~NodeName=b RealMemory=1048576 | true
          NodeName=a CPUs=010                                | NodeName=a CPUs=10                                | false
          TaskPluginParam=Sched~KillWait=1                   | KillWait=1                                        | true
          AccountingStoreJobComment=NO~KillWait=1            | KillWait=1                                        | true
          AccountingStoreJobComment=YES~AccountingStoreFlags=job_env | AccountingStoreFlags=job_env,job_comment  | true
          RoutePlugin=route/topology~TopologyParam=Dragonfly | TopologyParam=Dragonfly,RouteTree                 | false
          KillWait=1~WaitTime=2~KillWait=1                   | WaitTime=2~KillWait=1                             | true
          SelectTypeParameters=CR_Memory,CR_LLN              | SelectTypeParameters=CR_Core_Memory,CR_LLN        | false
          """)
  void curesAMistake(String lines, String cured, boolean safe) {
    Snapshot before = snapshot("26.05", conf(lines));
    Fix fix = findings(before).getFirst().fixes().getFirst();
    Snapshot after = before.apply(fix.edit());

    assertThat(Designs.text(after.design(), "slurm.conf"))
        .isEqualTo(Designs.text(conf(cured), "slurm.conf"));
    assertThat(findings(after)).isEmpty();
    assertThat(fix.safe()).isEqualTo(safe);
  }

  @Test
  void aFixStillAppliesAfterAnotherHasMovedItsLine() {
    Snapshot snapshot = snapshot("26.05", conf("CacheGroups=0~NodeName=a RealMemory=1G"));
    for (Finding finding : findings(snapshot)) {
      snapshot = snapshot.apply(finding.fixes().getFirst().edit());
    }

    assertThat(Designs.text(snapshot.design(), "slurm.conf"))
        .isEqualTo(SOUND + "NodeName=a RealMemory=1024\n");
  }

  @Test
  void asksForTheNamesUnlessTheyAreOnlyMisspeltOrOutOfSight() {
    assertThat(findings(snapshot("26.05", Designs.of("slurm.conf", "KillWait=1\n"))))
        .extracting(Finding::rule)
        .containsExactly("missing-setting", "missing-setting");
    assertThat(findings(snapshot("17.11", Designs.of("slurm.conf", "ControlMachine=head\n"))))
        .isEmpty();
    assertThat(
            findings(
                snapshot("26.05", Designs.of("slurm.conf", "ClustrName=a\nSlurmctldHost head\n"))))
        .extracting(Finding::rule)
        .containsExactly("unknown-key", "stray-text");
    assertThat(
            findings(snapshot("26.05", Designs.of("slurm.conf", "Include /etc/slurm/main.conf\n"))))
        .extracting(Finding::rule)
        .containsExactly("broken-include");
  }

  @Test
  void removesAByteOrderMarkAndAnIncludesIndent() {
    Snapshot snapshot =
        snapshot(
            "26.05",
            Designs.of(
                "slurm.conf", SOUND + "  Include more.conf\n", "more.conf", "\uFEFF# nothing\n"));

    assertThat(findings(snapshot))
        .extracting(Finding::rule)
        .containsExactlyInAnyOrder("byte-order-mark", "broken-include");
    for (Finding finding : findings(snapshot)) {
      snapshot = snapshot.apply(finding.fixes().getFirst().edit());
    }
    assertThat(snapshot.design())
        .isEqualTo(
            Designs.of("slurm.conf", SOUND + "Include more.conf\n", "more.conf", "# nothing\n"));
  }

  @Test
  void aMistakeInTopologyConfIsFatalOnlyWhenSlurmReadsIt() {
    String topology = "SwitchName=s Nodes=n1 LinkSpede=1\n";

    assertThat(findings(snapshot("26.05", Designs.tree("n1", topology))))
        .extracting(Finding::severity)
        .containsExactly(Severity.FATAL);
    assertThat(
            findings(snapshot("26.05", Designs.of("slurm.conf", SOUND, "topology.conf", topology))))
        .extracting(Finding::severity)
        .containsExactly(Severity.WARNING);
  }

  @Test
  void aPluginThatIsTooNewStandsForItsKeys() {
    Design blocks =
        Designs.of(
            "slurm.conf",
            SOUND + "TopologyPlugin=topology/block\n",
            "topology.conf",
            "BlockName=b Nodes=n1\nBlockSizes=1\n");

    assertThat(findings(snapshot("22.05", blocks)))
        .extracting(Finding::message)
        .containsExactly("TopologyPlugin=topology/block needs Slurm 23.11 or later");
  }

  @Test
  void aForeignFileThatSlurmReadsIsTheOnlyFindingOfAnyRule() {
    Report report =
        snapshot(
                "26.05",
                Designs.tree("n[1-4]", "# gateways\n[routes]\nadmin: gw[1-2]\ngw[1-2]: n[1-4]\n"))
            .report();

    assertThat(report.findings())
        .extracting(Finding::rule)
        .containsExactly("clustershell-topology");
    assertThat(report.loads()).isFalse();
  }

  @Test
  void aForeignFileThatSlurmPassesOverHidesNothingElse() {
    Report report =
        snapshot(
                "26.05",
                Designs.of(
                    "slurm.conf", SOUND + "Bad=1\n", "topology.conf", "[routes]\nadmin: gw\n"))
            .report();

    assertThat(report.findings())
        .extracting(Finding::rule)
        .contains("unknown-key", "clustershell-topology")
        .doesNotContain("stray-text", "topology-not-enabled");
  }

  @ParameterizedTest
  @ValueSource(strings = {"campus", "fat-tree", "multi-topology", "nvlink-blocks"})
  void findsNothingInASample(String name) {
    assertThat(findings(Snapshot.of(Designs.sample(name)))).isEmpty();
  }

  private static Design conf(String lines) {
    return Designs.of("slurm.conf", SOUND + lines.replace('~', '\n') + "\n");
  }

  private static Snapshot snapshot(String release, Design design) {
    return Snapshot.of(design, ReleaseChoice.given(Release.parse(release).orElseThrow()));
  }

  private static List<Finding> findings(Snapshot snapshot) {
    return snapshot.report().findings().stream()
        .filter(
            finding ->
                SettingsRules.ALL.stream().anyMatch(rule -> rule.id().equals(finding.rule())))
        .toList();
  }
}
