package io.fabwatch.schemas.avro;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.Undecodable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A later release's words, made by editing the bytes of a page. */
class NewWordsTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");

  private final AvroCodec codec = new AvroCodec(AvroSchemas.PUBLIC, null);

  @Test
  void anUnknownWordIsWrittenBackAsItWasRead() {
    byte[] later = pageWith(Map.of("cohort", "meteor", "merged", "melted"));

    var page = codec.read(later, Page.class);

    assertThat(codec.write("pages", page)).isEqualTo(later);
    assertThat(Words.of(page.resolution().cause())).isEqualTo("melted");
    // Otherwise the receiver would be told again and again that the verdict had changed.
    assertThat(page.incident().verdict().kind()).isSameAs(page.receipts().get("r").verdict());
    assertThat(Words.parse(Verdict.Kind.class, "meteor")).isEmpty();
  }

  @Test
  void whatIsNoWordIsRefused() {
    assertThatThrownBy(() -> codec.read(pageWith(Map.of("cohort", "<b>hi!")), Page.class))
        .isInstanceOf(Undecodable.class)
        .hasMessageContaining("'<b>hi!' is not one of switch, ");
  }

  private byte[] pageWith(Map<String, String> replacements) {
    var verdict =
        new Verdict(Verdict.Kind.COHORT, List.of(), Verdict.Confidence.LOW, "", List.of(), "");
    var incident =
        new Incident(
            "i",
            "c",
            Incident.Scope.JOB,
            List.of("7"),
            null,
            Incident.State.OPEN,
            TIME,
            TIME,
            1,
            1,
            "n1",
            List.of(),
            true,
            verdict,
            null,
            null,
            List.of());
    var page =
        new Page(
            "p",
            Page.Route.ON_CALL,
            TIME,
            incident,
            List.of("i"),
            new Page.Resolution(TIME, Page.Cause.MERGED, "", null),
            Map.of("r", new Page.Receipt(true, TIME, Verdict.Kind.COHORT, null, false)),
            new Page.Hurt(List.of(), List.of()),
            Page.FollowUp.NONE,
            null);
    var text = new String(codec.write("pages", page), ISO_8859_1);
    for (var each : replacements.entrySet()) {
      text = text.replace(each.getKey(), each.getValue());
    }
    return text.getBytes(ISO_8859_1);
  }
}
