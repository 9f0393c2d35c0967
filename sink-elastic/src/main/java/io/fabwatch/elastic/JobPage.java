package io.fabwatch.elastic;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.fabwatch.job.Job;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;

/**
 * One page of a scroll over {@link PackedJob}s. It is read as a stream: a tree of it costs more
 * than counting it.
 */
final class JobPage {
  static final String PART = "hits.hits.fields";

  private JobPage() {}

  /** Its only number is the total, and its only text outside an array is the scroll id. */
  static Scroll.Page<Job> read(InputStream answer) throws IOException {
    String scrollId = "";
    long total = 0;
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    try (JsonParser json = Elastic.JSON.createParser(answer)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token == JsonToken.VALUE_NUMBER_INT) {
          total = json.getLongValue();
        } else if (token == JsonToken.VALUE_STRING && json.getParsingContext().inArray()) {
          rows.writeBytes(Base64.getDecoder().decode(json.getText()));
        } else if (token == JsonToken.VALUE_STRING) {
          scrollId = json.getText();
        }
      }
    }
    return new Scroll.Page<>(scrollId, total, PackedJob.readAll(rows.toByteArray()));
  }
}
