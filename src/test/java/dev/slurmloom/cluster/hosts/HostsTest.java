package dev.slurmloom.cluster.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.SourceText;
import java.util.List;
import org.junit.jupiter.api.Test;

class HostsTest {
  private static List<Host> hosts(String slurmConf, String notes) {
    Notes read =
        NotesFormat.read(SourceText.ofText(Notes.FILE_NAME, "{\"formatVersion\": 1" + notes + "}"));
    Cluster cluster = Cluster.resolve(Designs.of("slurm.conf", slurmConf), Release.V24_11);
    return Hosts.of(cluster, new DaemonVersions(cluster, read));
  }

  @Test
  void everyHostStandsOnceWithAllItsRoles() {
    List<Host> hosts =
        hosts(
            """
            SlurmctldHost=head(10.0.0.1)
            SlurmctldHost=spare
            AccountingStorageType=accounting_storage/slurmdbd
            AccountingStorageBackupHost=db2
            NodeName=n[1-2] NodeHostname=first,spare NodeAddr=10.0.1.[1-2]
            """,
            """
            , "loginHosts": "head,login1",
            "versions": {"slurmdbd": "25.05", "slurmd": {"23.11": "n1"}, "commands": {"24.05": "login2"}}
            """);
    assertThat(hosts)
        .extracting(
            Host::name,
            Host::address,
            host -> host.roles().toString(),
            host -> host.release().label())
        .containsExactly(
            tuple("n1", "10.0.1.1", "[COMPUTE]", "23.11"),
            tuple("n2", "10.0.1.2", "[COMPUTE, CONTROLLER]", "24.11"),
            tuple("head", "10.0.0.1", "[CONTROLLER, DATABASE, LOGIN]", "24.11"),
            tuple("db2", "db2", "[DATABASE]", "25.05"),
            tuple("login2", "login2", "[LOGIN]", "24.05"),
            tuple("login1", "login1", "[LOGIN]", "24.11"));
  }

  @Test
  void theOlderControllerKeysCount() {
    assertThat(
            hosts(
                """
                ControlMachine=a
                ControlAddr=10.0.0.1
                BackupController=b
                AccountingStorageHost=unused
                """,
                ""))
        .extracting(Host::name, Host::address)
        .containsExactly(tuple("a", "10.0.0.1"), tuple("b", "b"));
  }
}
