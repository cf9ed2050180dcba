package dev.slurmloom.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileSecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "JobCompPass=hunter2",
        "jobcomppass = \"hunter2 x\"",
        "AccountingStoragePass=hunter2",
        "AccountingStoragePass=/hunter2",
        "#StoragePass=hunter2",
        "JobCompPsas=hunter2",
        "JobCompPass hunter2",
        "JobCompPass:hunter2",
        "JobComp\\\nPass=\\\nhunter2",
        "JobCompPass=\nhunter2",
        "ProfileInfluxDBPass=hunter2",
        "EnergyIPMIPassword=hunter2",
        "JobCompLoc=https://elastic:hunter2@es:9200/slurm/_doc",
        "JobCompLoc=elastic:hunter2@es/slurm",
        "ProfileInfluxDBHost=http://db:8086/write?u=slurm&p=hunter2",
        "JobCompParams=flush_timeout=200,sasl.password=hunter2",
        "AccountingStorageParameters=token=hunter2"
      })
  void findsASecret(String line) {
    assertThat(FileSecrets.areIn(SourceText.ofText("slurm.conf", line + "\n"))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "AccountingStoragePass=/var/run/munge/munge.socket.2 # the second munge",
        "#AccountingStoragePass=\n#JobCompPass=\nJobCompType=jobcomp/none",
        "JobCompPort=3306 JobCompHost=db JobCompParams=x StoragePort=1",
        "JobCompPassScript=/etc/slurm/pass.sh",
        "AuthAltParameters=jwt_key=/etc/slurm/jwt.key,disable_token_creation,max_token_lifespan=9",
        "Licenses=abaqus_token:50,matlab:4@flex",
        "PartitionName=secret Nodes=pass TRESBillingWeights=License/token=1",
        "JobCompLoc=http://es:9200/slurm/_doc",
        "# first pass: JobCompPass is set by Ansible"
      })
  void leavesOrdinarySettingsAlone(String line) {
    assertThat(FileSecrets.areIn(SourceText.ofText("slurm.conf", line + "\n"))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local api_token = \"hunter2\"",
        "db = { [\"password\"] = 'hunter2' }",
        "os.execute(\"curl -H 'Authorization: Bearer hunter2hunter2' \" .. url)"
      })
  void findsALiteralInLua(String line) {
    assertThat(FileSecrets.areIn(SourceText.ofText("job_submit.lua", line))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"local token = words[i]", "if token == \"gpu\" then", "token = \"\""})
  void aLuaVariableIsNoSecret(String line) {
    assertThat(FileSecrets.areIn(SourceText.ofText("job_submit.lua", line))).isFalse();
  }

  @Property(seed = "1", tries = 60)
  void aLineOfALargeFileIsMaskedAsAScanOfItAllWouldMaskIt(@ForAll Random random) {
    String[] scraps = {
      "A=1\n",
      "NodeName=n1 CPUs=2\n",
      "\n",
      "StoragePass=",
      "StoragePass",
      "Token=\n",
      "hunter2",
      "a=b=\n",
      "B=",
      "\\\n",
      " \\ # c\n",
      "# ",
      "\0",
      "Loc=x://u:p@h\n",
      "-----BEGIN PRIVATE KEY-----\nQUJD\nREVG==\n-----END\n"
    };
    String raw =
        random
            .ints(3000, 0, scraps.length)
            .mapToObj(at -> scraps[at])
            .collect(Collectors.joining());
    SourceText source = new SourceText("f", raw);
    List<Span> all = FileSecrets.within(source.span(0, raw.length()));

    for (int tries = 0; tries < 50; tries++) {
      int at = random.nextInt(raw.length());
      Span line = source.span(at, at).wholeLine();
      assertThat(FileSecrets.within(line))
          .isEqualTo(
              all.stream()
                  .filter(secret -> secret.end() > line.start() && secret.start() < line.end())
                  .map(
                      secret ->
                          source.span(
                              Math.max(secret.start(), line.start()),
                              Math.min(secret.end(), line.end())))
                  .toList());
    }
  }
}
