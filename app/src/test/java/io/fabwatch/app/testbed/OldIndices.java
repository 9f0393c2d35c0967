package io.fabwatch.app.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Makes what another release, with other fields, would have left on a search server. */
public record OldIndices(int port, String prefix) {
  /** Rewrites the template of rollups without {@code error.code}, as the first release would. */
  public void dropAFieldFromTheTemplate() {
    var template = template();
    template.remove("version");
    template.withObject("/template/mappings/properties/error/properties").remove("code");
    put(template);
  }

  public ObjectNode template() {
    return (ObjectNode)
        call("GET", "/_index_template/" + prefix + "-rollups", "")
            .at("/index_templates/0/index_template");
  }

  public void put(JsonNode template) {
    call("PUT", "/_index_template/" + prefix + "-rollups", template.toString());
  }

  /** Returns the new index's name. */
  public String create(String month) {
    var index = prefix + "-rollups-" + month;
    call("PUT", "/" + index, "");
    return index;
  }

  public boolean hasTheField(String index) {
    return call("GET", "/" + index + "/_mapping", "")
        .at("/" + index + "/mappings/properties/error/properties")
        .has("code");
  }

  public JsonNode call(String method, String path, String body) {
    var answer = Http.send(method, port, path, body);
    assertThat(answer.status()).as(answer.body()).isBetween(200, 201);
    return answer.json();
  }
}
