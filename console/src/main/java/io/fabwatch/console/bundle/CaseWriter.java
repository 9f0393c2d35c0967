package io.fabwatch.console.bundle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.console.report.CoverageText;
import io.fabwatch.console.report.HistoryJson;
import io.fabwatch.core.action.Correction;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.JobHarm;
import io.fabwatch.history.VersionRate;
import io.fabwatch.schemas.json.PublicJson;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a case's facts into JSON. All text that leaves the site passes through here. */
final class CaseWriter {
  private static final int MESSAGE_LIMIT = 8000;

  private final CaseFacts facts;
  private final boolean keepNames;
  private final Redactor redactor = new Redactor();

  /** Lines in a program's own words, in which anything can stand. */
  private final Set<String> ownWords = new HashSet<>();

  CaseWriter(CaseFacts facts, boolean keepNames) {
    this.facts = facts;
    this.keepNames = keepNames;
    facts.users().forEach(redactor::addOtherUser);
    for (Job run : facts.runs()) {
      redactor.add(Redactor.Secret.USER, run.user());
      redactor.add(Redactor.Secret.JOB_NAME, run.name());
      redactor.add(Redactor.Secret.ACCOUNT, run.account());
    }
    Set<String> systemLogs = new HashSet<>();
    for (Event event : facts.events()) {
      redactor.learnFrom(event.message());
      if (event.details().containsKey(Event.WHY)) {
        ownWords.add(event.message());
      }
      if (event.system()) {
        systemLogs.add(event.file());
      } else if (event.file() != null) {
        redactor.addFile(event.file());
        // A line from a dump of the logs topic has the file that it was shipped from only here.
        List<String> source = Keys.values(event.source());
        Stream.of(source.get(source.size() - 1))
            .filter(file -> file.contains("/"))
            .forEach(redactor::addFile);
      }
    }
    for (Incident incident : facts.incidents()) {
      redactor.add(Redactor.Secret.USER, incident.user());
      for (Verdict.Evidence line : incident.verdict().evidence()) {
        redactor.learnFrom(line.message());
        if (line.file() != null && !systemLogs.contains(line.file())) {
          redactor.addFile(line.file());
        }
      }
    }
  }

  VendorCase write() {
    ObjectNode json =
        PublicJson.object().put("subject", facts.subject()).put("names_replaced", !keepNames);
    json.put("scope", new CoverageText(facts.selection(), facts.versions().coverage()).scope());
    facts.versions().coverage().warnings().forEach(json.putArray("warnings")::add);
    ObjectNode kinds = json.put("incident_count", facts.counted().size()).putObject("verdicts");
    facts.counted().stream()
        .collect(
            groupingBy(
                incident -> Words.of(incident.verdict().kind()),
                TreeMap::new,
                Collectors.counting()))
        .forEach(kinds::put);
    Map<String, Incident> counted = JobHarm.byId(facts.counted());
    json.putArray("incidents")
        .addAll(
            facts.incidents().stream()
                .map(each -> incident(each, counted.getOrDefault(each.id(), each)))
                .toList());
    json.putArray("parts").addAll(facts.parts().stream().map(this::part).toList());
    json.putArray("versions").addAll(facts.versions().rows().stream().map(this::version).toList());
    json.put("events_cut", facts.eventsCut())
        .putArray("events")
        .addAll(facts.events().stream().map(this::event).toList());
    return new VendorCase(json);
  }

  private ObjectNode incident(Incident incident, Incident counted) {
    Verdict verdict = incident.verdict();
    // The verdict on a job's own failure quotes its program, and is of no use to a vendor.
    boolean quotable = keepNames || verdict.kind().blamesFabric();
    ObjectNode json =
        PublicJson.object()
            .put("id", incident.id())
            .put("cluster", incident.cluster())
            .put("parent", incident.parent())
            .put("start", incident.start().toString())
            .put("end", incident.end().toString())
            .put("user", field(incident.user()))
            .put("nodes", field(incident.nodes()))
            .put("kind", Words.of(counted.verdict().kind()))
            .put(
                "corrected",
                !new Correction(verdict.kind(), verdict.suspects()).agreesWith(counted.verdict()))
            .put("confidence", Words.of(counted.verdict().confidence()))
            .put("summary", quotable ? text(verdict.summary()) : "The job failed by itself.");
    incident.jobs().stream().map(this::text).forEach(json.putArray("jobs")::add);
    counted.verdict().suspects().stream().map(this::field).forEach(json.putArray("suspects")::add);
    ArrayNode signatures = json.putArray("signatures");
    incident
        .signatures()
        .forEach(
            kind ->
                signatures
                    .addObject()
                    .put("signature", kind.signature())
                    .put("code", code(kind.code()))
                    .put("count", kind.count()));
    ArrayNode evidence = json.putArray("evidence");
    for (Verdict.Evidence line : quotable ? verdict.evidence() : List.<Verdict.Evidence>of()) {
      evidence
          .addObject()
          .put("role", Words.of(line.role()))
          .put("time", line.time().toString())
          .put("host", field(line.host()))
          .put("file", file(line.file()))
          .put("message", message(line.message()));
    }
    return json;
  }

  private ObjectNode event(Event event) {
    return PublicJson.object()
        .put("time", event.time().toString())
        .put("cluster", event.cluster())
        .put("host", field(event.host()))
        .put("device", event.device() == null ? null : text(event.device()))
        .put("peer", field(event.peer()))
        .put("job", event.subject().isJob() ? text(event.subject().name()) : null)
        .put("rank", event.rank())
        .put("class", Words.of(event.eventClass()))
        .put("signature", event.signature())
        .put("code", code(event.code()))
        .put("count", event.count())
        .put("file", file(event.file()))
        .put("message", message(event.message()));
  }

  private ObjectNode part(AffectedPart part) {
    ObjectNode json =
        PublicJson.object()
            .put("cluster", part.cluster())
            .put("name", field(part.name()))
            .put("device", field(part.device()))
            .put("suspected", part.suspected())
            .put("reported", part.reported())
            .put("first", part.first().toString())
            .put("last", part.last().toString());
    ObjectNode attributes = json.putObject("attributes");
    part.attributes().forEach((name, value) -> attributes.put(name, attribute(value)));
    return json;
  }

  private ObjectNode version(VersionRate row) {
    ObjectNode json =
        PublicJson.object()
            .put("message", code(row.message()))
            .put("cluster", row.cluster())
            .put("attribute", row.attribute())
            .put("value", row.value() == null ? null : attribute(row.value()));
    HistoryJson.rate(json, row.rate());
    return json.put("own_fault", row.ownFault());
  }

  private String message(String message) {
    if (keepNames) {
      return message;
    }
    // A line of evidence may be the start of its event's message.
    String start =
        message.endsWith(Texts.CUT_MARK)
            ? message.substring(0, message.length() - Texts.CUT_MARK.length())
            : message;
    return ownWords.stream().anyMatch(words -> words.startsWith(start))
        ? "[the program's own words]"
        : Texts.cut(text(message), MESSAGE_LIMIT);
  }

  private String text(String text) {
    return keepNames ? text : redactor.text(text);
  }

  private @Nullable String field(@Nullable String text) {
    return keepNames || text == null ? text : redactor.field(text);
  }

  /** A library's constant is no user's, even if it happens to hold the letters of a name. */
  private @Nullable String code(@Nullable String code) {
    return code == null || code.matches("[A-Z\\d_]+") ? code : text(code);
  }

  /** A version or a location may have a slash in it, but does not start with one. */
  private String attribute(String value) {
    return value.startsWith("/") ? text(value) : requireNonNull(field(value));
  }

  private @Nullable String file(@Nullable String path) {
    return keepNames || path == null ? path : redactor.file(path);
  }
}
