package dev.slurmloom.workspace.open;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.export.Bundle;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.rules.versions.FederatedClusters;
import dev.slurmloom.rules.versions.IgnoredNotesKey;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.FileChange;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One cluster, or the members of a federation: what is checked, compared and exported together. */
public record ClusterSet(Optional<Federation> federation, List<Member> members) {
  /**
   * A cluster of the set.
   *
   * @param folder its name in the federation and its place in an export; empty for a lone cluster
   */
  public record Member(String folder, OpenedDesign document, Snapshot snapshot) {
    /** Throws {@link InputException}. */
    public static Member read(Federation federation, String name, @Nullable Release given) {
      Path folder = federation.folderOf(name);
      OpenedDesign document = DesignOpener.open(List.of(folder));
      return new Member(
          federation.folder().relativize(folder).toString(),
          document,
          Snapshot.of(document.design(), ReleaseChoice.settle(document.design(), given)));
    }

    /** A change to one of its files, named from the federation's folder. */
    public FileChange placed(FileChange change) {
      return folder.isEmpty()
          ? change
          : new FileChange(
              folder + "/" + change.path(), change.before(), change.after(), change.isCarried());
    }

    /** The modes that the disk has now, for the files that other users cannot read. */
    Map<String, Set<PosixFilePermission>> privateModes() {
      Map<String, Set<PosixFilePermission>> modes = new HashMap<>();
      for (DesignFile file : snapshot.design().files().values()) {
        document.privateMode(file).ifPresent(mode -> modes.put(file.path(), mode));
      }
      return modes;
    }

    Member with(Snapshot other) {
      return new Member(folder, document, other);
    }
  }

  public static ClusterSet of(OpenedDesign document, Snapshot snapshot) {
    return new ClusterSet(Optional.empty(), List.of(new Member("", document, snapshot)));
  }

  /** One cluster as it now is, with the folder that it was opened from, if any. */
  public static ClusterSet of(Optional<DesignFolder> folder, Snapshot snapshot) {
    return of(new OpenedDesign(snapshot.design(), folder.orElse(null), List.of()), snapshot);
  }

  /** One cluster, wherever it is kept. */
  public static ClusterSet of(Snapshot snapshot) {
    return of(OpenedDesign.unsaved(snapshot.design()), snapshot);
  }

  public Member member(String folder) {
    return members.stream()
        .filter(member -> member.folder().equals(folder))
        .findFirst()
        .orElseThrow();
  }

  /** The release of the one slurmdbd. There must be a member. */
  public Release slurmdbd() {
    return siblings()
        .flatMap(FederatedClusters::slurmdbd)
        .orElseGet(() -> members.getFirst().snapshot().analysis().versions().slurmdbd());
  }

  /** Throws {@link InputException} if a member cannot be read. */
  public static ClusterSet of(Federation federation, @Nullable Release given) {
    return of(
        federation,
        given,
        (_, failure) -> {
          throw failure;
        });
  }

  /** Leaves out each member that cannot be read, and says why. */
  public static ClusterSet of(
      Federation federation,
      @Nullable Release given,
      BiConsumer<String, InputException> unreadable) {
    Map<String, Member> members = new LinkedHashMap<>();
    for (String name : federation.members()) {
      try {
        Member member = Member.read(federation, name, given);
        if (members.putIfAbsent(member.folder(), member) != null) {
          throw new InputException(
              federation.folder().resolve(Notes.FILE_NAME)
                  + ": member \""
                  + name
                  + "\" is listed twice");
        }
      } catch (InputException e) {
        unreadable.accept(name, e);
      }
    }
    return new ClusterSet(Optional.of(federation), List.copyOf(members.values()));
  }

  public ClusterSet map(Function<Member, Snapshot> change) {
    return new ClusterSet(
        federation, members.stream().map(member -> member.with(change.apply(member))).toList());
  }

  public Optional<FederatedClusters> siblings() {
    return federation.map(
        found ->
            new FederatedClusters(
                found.name(),
                found.slurmdbd(),
                members.stream()
                    .map(
                        member ->
                            new FederatedClusters.Sibling(
                                member.folder(), member.snapshot().analysis()))
                    .toList()));
  }

  /**
   * The members, with the federation's findings among their own. Those on no member go to the
   * first.
   */
  public List<Member> checked() {
    List<FederatedClusters.Fault> faults =
        new ArrayList<>(siblings().map(FederatedClusters::check).orElse(List.of()));
    federation.ifPresent(found -> faults.addAll(IgnoredNotesKey.ofFederation(found.notes())));
    return faults.isEmpty() ? members : map(member -> withFaults(member, faults)).members;
  }

  private Snapshot withFaults(Member member, List<FederatedClusters.Fault> faults) {
    Snapshot own = member.snapshot();
    List<Finding> all = new ArrayList<>(own.report().findings());
    own.report().accepted().forEach(accepted -> all.add(accepted.finding()));
    for (FederatedClusters.Fault fault : faults) {
      String folder = fault.folder().isEmpty() ? members.getFirst().folder() : fault.folder();
      if (folder.equals(member.folder())) {
        all.add(fault.finding());
      }
    }
    return new Snapshot(
        own.design(), own.fallback(), own.analysis(), Rules.report(all, own.design()));
  }

  /** The findings that stand in the way of an export, by member's folder. */
  public List<FederatedClusters.Fault> blocking() {
    return checked().stream()
        .flatMap(
            member ->
                member.snapshot().report().findings().stream()
                    .filter(finding -> finding.severity().atLeast(Severity.ERROR))
                    .map(finding -> new FederatedClusters.Fault(member.folder(), finding)))
        .toList();
  }

  /** Throws {@link InputException} if it cannot be laid out as an export. */
  public Bundle bundle(Optional<ExportFolder> replacing) {
    SequencedMap<String, Bundle> bundles = new LinkedHashMap<>();
    members.forEach(
        member ->
            bundles.put(
                member.folder(),
                Bundle.of(
                    member.snapshot().design(),
                    member.snapshot().cluster(),
                    member.privateModes(),
                    replacing.flatMap(folder -> folder.earlierManifest(member.folder())))));
    return federation
        .map(found -> Bundle.ofFederation(found.name(), bundles))
        .orElseGet(() -> bundles.firstEntry().getValue());
  }

  /** What writing a bundle of these clusters would do. Throws as {@link ExportFolder#plan} does. */
  public ExportFolder.Plan planExport(Bundle bundle, ExportFolder folder) {
    ExportFolder.Plan plan = folder.plan(bundle);
    // An earlier export can be opened as a design, and only Save may change a design's files.
    Set<Path> own = ownFiles();
    for (String path : plan.changedFiles()) {
      if (own.contains(folder.locate(path))) {
        throw new WriteException(
            folder.locate(path)
                + " is a file of the design itself, so nothing is written. Choose another folder.");
      }
    }
    return plan;
  }

  private Set<Path> ownFiles() {
    return members.stream()
        .map(Member::document)
        .filter(document -> document.folder() != null)
        .flatMap(OpenedDesign::realPaths)
        .collect(Collectors.toSet());
  }
}
