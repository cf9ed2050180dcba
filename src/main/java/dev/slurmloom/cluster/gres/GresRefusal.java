package dev.slurmloom.cluster.gres;

import org.jspecify.annotations.Nullable;

/**
 * Why slurmd stops while it reads a node's GRES.
 *
 * @param record null if the cause is in the node's Gres=
 * @param about the resource's name, or the device file that stands twice
 */
public record GresRefusal(Cause cause, @Nullable GresRecord record, String about) {
  /** Each with the words that Slurm logs. */
  public enum Cause {
    TWO_AUTODETECTS("duplicate node-local AutoDetect specification"),
    UNREADABLE_FILES("can't parse File"),
    FILE_AND_MULTIPLE_FILES("File and MultipleFiles options are mutually exclusive"),
    ONE_OF_MULTIPLE_FILES("MultipleFiles does not contain multiple files"),
    NO_ENVIRONMENT_AND_ONE("must be mutually exclusive to all other GRES env flags"),
    FLAGS_DIFFER("does not match env flags for previous GRES"),
    UNREADABLE_COUNT("invalid count"),
    COUNT_IS_NOT_FILES("count does not match File value"),
    NODE_LINE_PARTLY_TYPED("GRES in slurm.conf have a type while others do not"),
    PARTLY_WITH_FILES("some records have \"File\" specification while others do not"),
    PARTLY_TYPED("some records have \"Type=\" specification while others do not"),
    DUPLICATE_RECORDS("gres.conf duplicate records"),
    DUPLICATE_FILE("duplicate device file name"),
    SHARES_OF_NO_GPU("SHARED specified without any SHARING found"),
    SHARES_PARTLY_COUNTED("multiple configurations with and without \"File\""),
    SHARES_OF_SEVERAL_TYPES("multiple configurations without \"File\"");

    private final String logged;

    Cause(String logged) {
      this.logged = logged;
    }

    /** Whether Slurm meets it in a line by itself, before it matches any records. */
    public boolean isMetWhileParsing() {
      return compareTo(NODE_LINE_PARTLY_TYPED) < 0;
    }

    public String logged() {
      return logged;
    }
  }
}
