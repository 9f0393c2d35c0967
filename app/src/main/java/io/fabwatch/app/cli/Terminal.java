package io.fabwatch.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.core.text.Texts;
import io.fabwatch.schemas.json.JsonText;
import java.io.PrintWriter;
import picocli.CommandLine;

/** A command's two streams: results, and everything else. */
record Terminal(PrintWriter out, PrintWriter err) {

  static Terminal of(CommandLine.Model.CommandSpec command) {
    return new Terminal(command.commandLine().getOut(), command.commandLine().getErr());
  }

  /** A result that may hold users' text. */
  void print(String text) {
    out.println(Texts.printable(text));
  }

  /** JSON escapes only the first 32 control characters, and a terminal obeys more. */
  void print(JsonNode json, boolean pretty) {
    print(JsonText.of(json, pretty));
  }

  void say(String text) {
    err.println("fabwatch: " + Texts.printable(text));
    err.flush();
  }
}
