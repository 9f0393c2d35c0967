package io.fabwatch.ingest.ship;

/** The same cases where each file goes idle once it is sent, as most do among very many. */
class IdleRotationTest extends RotationTest {
  @Override
  Pace pace() {
    return new Pace(0, Pace.USUAL.scannedPerSecond());
  }
}
