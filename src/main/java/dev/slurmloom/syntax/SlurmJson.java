package dev.slurmloom.syntax;

import java.util.stream.Collectors;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the JSON of Slurm's commands has in common. It may be huge, and so is streamed. */
public final class SlurmJson {
  /** Reads one value at a time from a parser, and leaves the input open. */
  public static final JsonMapper JOBS = streaming(StreamReadConstraints.DEFAULT_MAX_TOKEN_COUNT);

  /** Likewise, but within a limit, since what is read of nodes is kept. */
  public static final JsonMapper NODES = streaming(10L * Limits.JSON_TOKENS);

  private SlurmJson() {}

  private static JsonMapper streaming(long mostTokens) {
    StreamReadConstraints limits =
        StreamReadConstraints.builder()
            .maxNestingDepth(Limits.DEPTH)
            .maxTokenCount(mostTokens)
            .build();
    return JsonMapper.builder(JsonFactory.builder().streamReadConstraints(limits).build())
        .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
        .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
        .build();
  }

  /** A number without the {"set", "infinite", "number"} that later versions put round it. */
  public static JsonNode bare(JsonNode value) {
    return value.path("set").asBoolean(false) ? value.path("number") : value;
  }

  /** A text, a number or a list of them; empty for anything else. */
  public static String text(JsonNode value, String separator) {
    if (value.isArray()) {
      return value
          .valueStream()
          .map(each -> text(each, separator))
          .collect(Collectors.joining(separator));
    }
    JsonNode bare = bare(value);
    return bare.isString() || bare.isNumber() ? bare.asString() : "";
  }
}
