package dev.slurmloom.export.rollout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.release.Release;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the rollout promises, each on a live cluster. */
@Tag("conformance")
class LiveRolloutConformanceTest {
  private static final String OLD =
      LiveCluster.SETTINGS
          + """
          NodeName=n[1-2] CPUs=4 RealMemory=500
          PartitionName=batch Nodes=ALL Default=YES
          PartitionName=debug Nodes=ALL
          """;
  private static final String RENAMED = OLD.replace("=debug", "=test");
  private static final String HARMLESS = OLD + "PartitionName=long Nodes=n1\n";

  @TempDir Path folder;

  private LiveCluster.Output run(String after, String script) throws Exception {
    return new LiveCluster(folder, Release.V24_11).with("old", OLD).with("new", after).run(script);
  }

  @ParameterizedTest
  @ValueSource(strings = {"clush", "ansible"})
  void onlyEndJobsGoesPastAJobEvenWithANoisyShell(String tool) throws Exception {
    LiveCluster.Output output =
        run(
            RENAMED,
            """
            submit -p debug; await_running 1
            echo 'printf Maintenance; export SQUEUE_USERS=nobody' >$CLUSTER/head/root/.bashrc
            roll_out TOOL new.out restart; echo refused=$(($? > 0)); echo before=$(holders new)
            END_JOBS=yes roll_out TOOL new.out; echo status=$?
            rm $CLUSTER/head/root/.bashrc; report
            """
                .replace("TOOL", tool));

    output.shows("refused=1", "before=", "status=0", "lost=1", "closed=", "out=");
    assertThat(output.text()).containsPattern("Jobs that would be lost, because .*: 1");
  }

  @Test
  void aRunningJobThatWasAlsoSubmittedToARemovedPartitionStopsIt() throws Exception {
    run(
            RENAMED,
            "submit -p batch,debug; await_running 1; roll_out clush new.out; echo status=$?;"
                + " report")
        .shows("status=1", "lost=");
  }

  @Test
  void planChangesNothingAndUndoGoesBackPastTheSameCheck() throws Exception {
    run(
            HARMLESS + "NodeName=n4 CPUs=4 RealMemory=500\n",
            """
            roll_out clush new.out plan; echo plan=$?; echo left=$(ls -A $CLUSTER/head/etc/slurm)
            roll_out clush new.out; echo n4=$(ssh head sinfo -h -p batch -n n4 -o %T)
            submit -p long; await_running 1
            roll_out clush new.out undo; echo refused=$?
            ssh head scancel 1; rm submitted; sleep 2
            roll_out clush new.out undo; echo undo=$?; echo old=$(holders old)
            echo slurmd=$(ssh n4 systemctl is-active slurmd); report
            """)
        .shows(
            "plan=0",
            "left=cgroup.conf slurm.conf",
            "n4=idle",
            "refused=1",
            "undo=0",
            "old=head n1 n2",
            "slurmd=inactive",
            "closed=",
            "out=");
  }

  @Test
  void aHandEditOnTheControllerIsShownWithoutItsSecrets() throws Exception {
    LiveCluster.Output output =
        run(
            HARMLESS,
            """
            roll_out clush old.out
            printf 'MaxArraySize=77\\nJobCompPass=hunter2\\n' >>$CLUSTER/head/etc/slurm/slurm.conf
            ssh head scontrol reconfigure
            roll_out clush new.out; echo refused=$?
            OVERWRITE=yes roll_out clush new.out; echo status=$?
            """);

    output.shows("refused=1", "status=0");
    assertThat(output.text()).contains("+ MaxArraySize=77").doesNotContain("hunter2");
  }

  @Test
  void statesSetWithScontrolSurviveAndAPartitionMadeWithItIsGuarded() throws Exception {
    run(
            HARMLESS,
            """
            ssh head 'scontrol update PartitionName=debug State=DOWN; scontrol update NodeName=n2 State=DRAIN Reason=fan'
            ssh head scontrol create PartitionName=adhoc Nodes=n1; submit -p adhoc -H
            roll_out clush new.out; echo refused=$?
            ssh head scancel 1; rm submitted
            roll_out clush new.out; echo status=$?; report
            """)
        .shows("refused=1", "status=0", "closed=debug", "out=n2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "restart"})
  void filesThatSlurmctldCannotLoadAreTakenBack(String action) throws Exception {
    run(
            OLD + "JobSubmitPlugins=not_installed\n",
            "submit; await_running 1; roll_out clush new.out "
                + action
                + "; echo status=$?; echo old=$(holders old); report")
        .shows("status=1", "old=head n1 n2", "lost=", "answers=1", "closed=", "out=");
  }

  /** The controller's eighth step is the one that puts its old files back. */
  @ParameterizedTest
  @ValueSource(strings = {"", "onwards"})
  void aControllerThatFailsWhileGoingBackIsNotLeftDown(String onwards) throws Exception {
    run(
            OLD + "JobSubmitPlugins=not_installed\n",
            "submit; await_running 1; fail_step head 8 "
                + onwards
                + "; roll_out clush new.out; echo status=$?; echo old=$(holders old); report")
        .shows(
            "status=1", onwards.isEmpty() ? "old=head n1 n2" : "old=n1 n2", "lost=", "answers=1");
  }

  @Test
  void nodesThatDoNotComeBackUndoItUnlessTolerated() throws Exception {
    String tooMuch = "NodeName=n1 CPUs=4 RealMemory=500\nNodeName=n2 CPUs=4 RealMemory=99999999";
    LiveCluster.Output output =
        run(
            OLD.replace("NodeName=n[1-2] CPUs=4 RealMemory=500", tooMuch),
            """
            roll_out clush new.out; echo undone=$?; echo old=$(holders old); report | sed 's/^out/after/'
            TOLERANCE=1 roll_out clush new.out; echo status=$?; report
            """);

    output.shows("undone=1", "old=head n1 n2", "after=", "status=0", "out=n2");
  }

  @Test
  void anInterruptedRunReopensTheCluster() throws Exception {
    run(
            RENAMED,
            """
            sh new.out/deploy/clush.sh >log &
            until grep -q Closing log; do sleep 0.1; done; sleep 0.5; kill $!; wait; cat log
            echo old=$(holders old); report
            """)
        .shows("old=head n1 n2", "closed=", "out=");
  }

  @Test
  void theControllerReopensTheClusterAfterARunThatWasKilled() throws Exception {
    run(
            RENAMED,
            """
            sh new.out/deploy/clush.sh >log &
            until [[ $(ssh head sinfo -h -p debug -o %a) == inact* ]] || ((SECONDS > 60)); do sleep 0.05; done
            kill -KILL $!; sleep 4; echo killed=$(ssh head sinfo -h -p debug -o %a)
            touch -d '1 hour ago' $CLUSTER/head/etc/slurm/.slurmloom/head/run-*/alive
            until [[ ! -e $CLUSTER/head/etc/slurm/.slurmloom/head/closed ]] || ((SECONDS > 150)); do sleep 0.5; done
            report; roll_out clush new.out; echo status=$?
            """)
        .shows("killed=inactive", "closed=", "status=0");
  }

  @Test
  void theControllerIsNotMovedWhileTheOldOneRuns() throws Exception {
    run(
            OLD.replace("=head", "=head2"),
            """
            END_JOBS=yes roll_out clush new.out restart; echo refused=$?
            echo second=$(ssh head2 systemctl is-active slurmctld)
            submit; await_running 1; ssh head systemctl stop slurmctld
            cp -a $CLUSTER/head/var/spool/slurmctld $CLUSTER/head2/var/spool/
            roll_out clush new.out restart; echo status=$?; sleep 2
            echo job=$(ssh head2 squeue -h -o %T)
            """)
        .shows("refused=1", "second=inactive", "status=0", "job=RUNNING");
  }

  @Test
  void configlessNodesAreNotStrandedAndRestartAfterTheController() throws Exception {
    String served = OLD + "SlurmctldParameters=enable_configless\n";
    new LiveCluster(folder, Release.V26_05)
        .with("old", served)
        .with("port", served + "SlurmctldPort=7000\n")
        .with("new", served + "SlurmdPort=7001\n")
        .run(
            """
            roll_out clush new.out; echo unfetched=$?
            for node in n1 n2; do
              ssh $node 'rm /etc/slurm/*; echo "SLURMD_OPTIONS=--conf-server head" >/etc/default/slurmd; systemctl restart slurmd'
            done
            roll_out clush port.out; echo refused=$?
            roll_out clush new.out; echo status=$?; report
            """)
        .shows("unfetched=1", "refused=1", "status=0", "answers=1", "out=");
  }

  @Test
  void filesInstalledWithoutActivationAreActivatedByTheNextRun() throws Exception {
    run(
            OLD + "SlurmctldPort=7000\n",
            """
            roll_out clush new.out none; roll_out clush new.out; echo status=$?
            echo port=$(ssh head scontrol show config | awk '$1 == "SlurmctldPort" { print $3 }'); report
            """)
        .shows("status=0", "port=7000", "out=");
  }

  @Test
  void aDroppedFileIsSetAsideAndAForeignOneIsLeft() throws Exception {
    LiveCluster.Output output =
        new LiveCluster(folder, Release.V24_11)
            .with("old", OLD, "mpi.conf", "# shipped\n")
            .with("new", OLD)
            .run(
                """
                echo '# theirs' >$CLUSTER/n1/etc/slurm/oci.conf
                roll_out clush old.out; roll_out clush new.out; echo files=$(ls $CLUSTER/n1/etc/slurm)
                """);

    output.shows("files=cgroup.conf mpi.conf.set-aside oci.conf slurm.conf");
    assertThat(output.text()).contains("left alone: /etc/slurm/oci.conf on n1");
  }
}
