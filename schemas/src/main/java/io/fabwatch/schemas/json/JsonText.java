package io.fabwatch.schemas.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/**
 * Writes a tree as {@code toString} does, but without Jackson's mapper, whose start takes longer
 * than a small analysis.
 */
public final class JsonText {
  private static final JsonFactory JSON = new JsonFactory();

  private JsonText() {}

  public static String of(JsonNode tree, boolean pretty) {
    StringWriter text = new StringWriter();
    try (JsonParser tokens = tree.traverse();
        JsonGenerator out = JSON.createGenerator(text)) {
      if (pretty) {
        out.useDefaultPrettyPrinter();
      }
      tokens.nextToken();
      out.copyCurrentStructure(tokens);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
