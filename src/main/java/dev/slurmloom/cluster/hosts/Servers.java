package dev.slurmloom.cluster.hosts;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The controllers and the database that slurm.conf names. */
public final class Servers {
  /** A host that runs slurmctld or slurmdbd. */
  public record Server(String name, String address) {}

  private static final Pattern NAME_AND_ADDRESS = Pattern.compile("([^(]+)\\((.+)\\)");

  private Servers() {}

  /** The primary first, then its backups. */
  public static List<Server> controllers(Settings settings) {
    List<Server> servers = new ArrayList<>();
    for (Pair pair : settings.all("SlurmctldHost")) {
      Matcher parts = NAME_AND_ADDRESS.matcher(pair.value());
      servers.addAll(
          parts.matches()
              ? named(parts.group(1), Optional.of(parts.group(2)))
              : named(pair.value(), Optional.empty()));
    }
    if (servers.isEmpty()) {
      servers.addAll(
          named(settings.text("ControlMachine").orElse(""), settings.text("ControlAddr")));
      servers.addAll(
          named(settings.text("BackupController").orElse(""), settings.text("BackupAddr")));
    }
    return List.copyOf(servers);
  }

  public static boolean usesSlurmdbd(Settings settings) {
    return settings.plugin("AccountingStorageType").equals("slurmdbd");
  }

  /** slurmdbd's host, then its backup. Unset or localhost, it is the primary controller. */
  public static List<Server> databases(Settings settings) {
    if (!usesSlurmdbd(settings)) {
      return List.of();
    }
    String primary =
        settings
            .text("AccountingStorageHost")
            .or(() -> settings.text("DefaultStorageHost"))
            .orElse("localhost");
    return Stream.concat(Stream.of(primary), settings.text("AccountingStorageBackupHost").stream())
        .flatMap(
            name ->
                isLoopback(name)
                    ? controllers(settings).stream().limit(1)
                    : named(name, Optional.empty()).stream())
        .distinct()
        .toList();
  }

  private static boolean isLoopback(String name) {
    return name.equalsIgnoreCase("localhost") || name.startsWith("127.") || name.equals("::1");
  }

  /** Several names stand for machines that share one floating address, so each goes by its name. */
  private static List<Server> named(String list, Optional<String> address) {
    List<String> names = Arrays.stream(list.split(",")).filter(name -> !name.isBlank()).toList();
    return names.stream()
        .map(name -> new Server(name, address.filter(_ -> names.size() == 1).orElse(name)))
        .toList();
  }
}
