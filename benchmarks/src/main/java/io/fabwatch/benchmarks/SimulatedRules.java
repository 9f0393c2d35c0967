package io.fabwatch.benchmarks;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Rule;
import io.fabwatch.ingest.text.FileWrites;
import io.fabwatch.schemas.json.PublicJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A site's rules that look like the built-in ones to the prefilter: phrases of the same words. */
final class SimulatedRules {
  private static final Pattern WORD = Pattern.compile("[A-Za-z_]{3,}");

  private SimulatedRules() {}

  /** Writes as many as make the catalogue {@code times} its size, and returns their folder. */
  static Path write(Path parent, int times) throws IOException {
    List<Rule> builtIn = Catalogue.builtIn().rules();
    // With its repeats, so that common words are as common here.
    List<String> words =
        builtIn.stream()
            .flatMap(rule -> rule.matches().stream())
            .flatMap(example -> WORD.matcher(example.text()).results())
            .map(MatchResult::group)
            .toList();
    Random random = new Random(1);
    Path folder = Files.createTempDirectory(parent, "rules");
    for (int file = 1; file < times; file++) {
      ObjectNode yaml = PublicJson.object().put("source", "Simulated.");
      ArrayNode rules = yaml.putArray("rules");
      for (int i = 0; i < builtIn.size(); i++) {
        List<String> phrase = random.ints(4, 0, words.size()).mapToObj(words::get).toList();

        rules
            .addObject()
            .put("id", "simulated.r" + file + "-" + i)
            .put("class", "transport")
            .put("pattern", line(phrase, "(?<status>\\d+)", "(?<device>\\w+)"))
            .put("meaning", "Simulated.")
            .put("advice", "None.")
            .put("matches", line(phrase, "5", "hsn0"))
            .put("misses", "all is well");
      }
      FileWrites.text(folder.resolve("simulated" + file + ".yaml"), yaml.toPrettyString());
    }
    return folder;
  }

  private static String line(List<String> phrase, String number, String device) {
    return String.join(
        " ", phrase.get(0), phrase.get(1), number, phrase.get(2), device, phrase.get(3));
  }
}
