package io.fabwatch.ingest.text;

/** A file that is no log at all, such as a picture or a program. */
public final class NotText extends BadInput {
  private final String file;

  public NotText(String file, Content content) {
    super(
        file
            + ": this is "
            + (content == Content.PROGRAM ? "a program or a core dump" : "binary data")
            + ", not text");
    this.file = file;
  }

  public String file() {
    return file;
  }
}
