package io.fabwatch.app.testbed;

import io.fabwatch.local.host.Folders;
import java.io.File;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** A headless browser. */
public final class Chromium {
  private Chromium() {}

  public static ChromeDriver start() {
    var options =
        new ChromeOptions()
            .setBinary(Programs.require("chromium", "install Chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--window-size=1440,1100");
    if (Folders.isRoot()) {
      options.addArguments("--no-sandbox");
    }
    var driver = new File(Programs.require("chromedriver", "install ChromeDriver"));
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
  }
}
