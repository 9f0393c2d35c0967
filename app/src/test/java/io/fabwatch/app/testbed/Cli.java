package io.fabwatch.app.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.cli.Fabwatch;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** A command that ran in this process. */
public record Cli(int exit, String out, String err) {
  public static Cli run(Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    int exit =
        Fabwatch.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Cli(exit, out.toString(), err.toString());
  }

  public Cli succeeded() {
    assertThat(exit).as(err).isZero();
    return this;
  }

  public JsonNode json() {
    return Http.json(out);
  }
}
