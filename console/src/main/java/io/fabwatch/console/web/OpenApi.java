package io.fabwatch.console.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.html.Assets;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;

/** The API's description. It is written in YAML, and served as JSON with the aliases spelt out. */
public final class OpenApi {
  static final String ROUTE = "/api/openapi.json";

  private OpenApi() {}

  public static JsonNode description() {
    LoaderOptions options = new LoaderOptions();
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    options.setAllowDuplicateKeys(false);
    Object document = new Yaml(new SafeConstructor(options)).load(Assets.read("openapi.yaml"));
    return ApiJson.of(document);
  }
}
