package dev.slurmloom.design;

import static dev.slurmloom.design.SlurmProgram.COMMANDS;
import static dev.slurmloom.design.SlurmProgram.SLURMCTLD;
import static dev.slurmloom.design.SlurmProgram.SLURMD;
import static dev.slurmloom.design.SlurmProgram.SLURMDBD;

import dev.slurmloom.release.Release;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The table of Slurm's files: the name of each, the release from which a configless controller
 * serves it, and the programs that read it.
 */
public enum FileRole {
  SLURM_CONF("slurm.conf", Release.V20_02, SLURMCTLD, SLURMD, COMMANDS),
  TOPOLOGY_CONF("topology.conf", Release.V20_02, SLURMCTLD, SLURMD, COMMANDS),
  TOPOLOGY_YAML("topology.yaml", Release.V25_05, SLURMCTLD, SLURMD, COMMANDS),
  GRES_CONF("gres.conf", Release.V20_02, SLURMCTLD, SLURMD),
  CGROUP_CONF("cgroup.conf", Release.V20_02, SLURMCTLD, SLURMD),
  // The fabric's two tables are the design's own, and are never sent to a host.
  CABLES("fabric/cables.csv", null),
  DEVICES("fabric/devices.csv", null),
  /** Reached by an Include line from one of the files above. */
  INCLUDED("", null),

  // The rest are carried: kept and exported, but not checked.
  ACCT_GATHER_CONF("acct_gather.conf", Release.V20_02, SLURMCTLD, SLURMD),
  ALLOWED_DEVICES("cgroup_allowed_devices_file.conf", Release.V20_02, SLURMD),
  PLUGSTACK_CONF("plugstack.conf", Release.V20_02, SLURMD, COMMANDS),
  JOB_CONTAINER_CONF("job_container.conf", Release.V20_11, SLURMD),
  NAMESPACE_YAML("namespace.yaml", Release.V25_11, SLURMD),
  HELPERS_CONF("helpers.conf", Release.V21_08, SLURMCTLD, SLURMD),
  OCI_CONF("oci.conf", Release.V21_08, SLURMD, COMMANDS),
  MPI_CONF("mpi.conf", Release.V22_05, SLURMCTLD, SLURMD),
  CLI_FILTER_LUA("cli_filter.lua", Release.V21_08, COMMANDS),
  SCRUN_LUA("scrun.lua", Release.V23_11, COMMANDS),
  JOB_SUBMIT_LUA("job_submit.lua", null, SLURMCTLD),
  JOBCOMP_LUA("jobcomp.lua", null, SLURMCTLD),
  BURST_BUFFER_CONF("burst_buffer.conf", null, SLURMCTLD),
  BURST_BUFFER_DATAWARP_CONF("burst_buffer_datawarp.conf", null, SLURMCTLD),
  BURST_BUFFER_LUA_CONF("burst_buffer_lua.conf", null, SLURMCTLD),
  BURST_BUFFER_LUA("burst_buffer.lua", null, SLURMCTLD),
  RPC_QUEUE_YAML("rpc_queue.yaml", null, SLURMCTLD),
  RESOURCES_YAML("resources.yaml", null, SLURMCTLD),
  KNL_GENERIC_CONF("knl_generic.conf", null, SLURMCTLD, SLURMD),
  KNL_CRAY_CONF("knl_cray.conf", Release.V20_02, SLURMCTLD, SLURMD),
  EXT_SENSORS_CONF("ext_sensors.conf", Release.V20_02, SLURMCTLD, SLURMD),
  NONSTOP_CONF("nonstop.conf", null, SLURMCTLD),
  FAKE_GPUS_CONF("fake_gpus.conf", null, SLURMD),
  CA_CERTIFICATE("ca_cert.pem", null, SLURMCTLD, SLURMD, SLURMDBD, COMMANDS),
  SLURMCTLD_CERTIFICATE("ctld_cert.pem", null, SLURMCTLD),
  SLURMD_CERTIFICATE("slurmd_cert.pem", null, SLURMD),
  SLURMDBD_CERTIFICATE("dbd_cert.pem", null, SLURMDBD),
  SLURMRESTD_CERTIFICATE("restd_cert.pem", null, SLURMCTLD),
  SACKD_CERTIFICATE("sackd_cert.pem", null, COMMANDS),
  /** Included by a carried file, or a prolog or epilog that slurm.conf names. */
  CARRIED_PART("", null);

  private static final List<FileRole> NAMED =
      Arrays.stream(values()).filter(role -> role.isNamed() && !role.readers.isEmpty()).toList();

  private final String fileName;
  private final @Nullable Release servedFrom;
  private final Set<SlurmProgram> readers;

  FileRole(String fileName, @Nullable Release servedFrom, SlurmProgram... readers) {
    this.fileName = fileName;
    this.servedFrom = servedFrom;
    this.readers = Set.of(readers);
  }

  /** Those of {@link #named}, and the fabric's tables. */
  public static List<FileRole> inFolder() {
    return Arrays.stream(values()).filter(FileRole::isNamed).toList();
  }

  /** Slurm's files that have a fixed name. */
  public static List<FileRole> named() {
    return NAMED;
  }

  public static Optional<FileRole> named(String fileName) {
    return NAMED.stream().filter(role -> role.fileName.equals(fileName)).findFirst();
  }

  /** The files in Slurm's {@code key=value} form, which may have Include lines. */
  public static List<FileRole> withIncludes() {
    return NAMED.stream()
        .filter(role -> role.fileName.endsWith(".conf"))
        .filter(role -> role != PLUGSTACK_CONF && role != ALLOWED_DEVICES && role != FAKE_GPUS_CONF)
        .toList();
  }

  /** Whether a path is that of a key or of slurmdbd.conf, which no design holds. */
  public static boolean isSecret(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.equals("slurmdbd.conf")
        || name.endsWith(".key")
        || name.endsWith(".jwks")
        || name.endsWith("_key.pem");
  }

  /** The name under which Slurm looks for the file; empty if another file names it. */
  public String fileName() {
    return fileName;
  }

  public boolean isNamed() {
    return !fileName.isEmpty();
  }

  public boolean isFabricTable() {
    return this == CABLES || this == DEVICES;
  }

  public boolean isCarried() {
    return compareTo(INCLUDED) > 0;
  }

  public Set<SlurmProgram> readers() {
    return readers;
  }

  /** Whether a configless controller of a release gives the file to a program that asks. */
  public boolean isServedTo(SlurmProgram program, Release release) {
    Release from = this == OCI_CONF && program == COMMANDS ? Release.V23_11 : servedFrom;
    return from != null && release.atLeast(from);
  }
}
