package dev.slurmloom.rules.settings;

import dev.slurmloom.rules.Rule;
import java.util.List;

/** The rules of this package. */
public final class SettingsRules {
  public static final List<Rule> ALL =
      List.of(
          new TemplateFile(),
          new ClusterShellTopology(),
          new WrongEncoding(),
          new ByteOrderMark(),
          new NoBreakSpace(),
          new BlankInList(),
          new StrayText(),
          new SeveralKeysOnLine(),
          new CommentInQuotes(),
          new SwallowedKey(),
          new IgnoredOperator(),
          new BrokenInclude(),
          new UnknownKey(),
          new SettingTooNew(),
          new SettingRemoved(),
          new SettingDefunct(),
          new SettingRenamed(),
          new RoutePluginIgnored(),
          new InvalidValue(),
          new InvalidTresWeight(),
          new IgnoredValue(),
          new IgnoredOption(),
          new OctalNumber(),
          new UnknownPlugin(),
          new RepeatedKey(),
          new MissingSetting(),
          new ConflictingSettings(),
          new OverruledSetting(),
          new UnmetPrerequisite(),
          new PartialPowerSaving(),
          new QosWithoutDatabase(),
          new MissingPluginFile(),
          new SelectParameters(),
          new PartitionSelectParameters());

  private SettingsRules() {}
}
