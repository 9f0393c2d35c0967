/**
 * What the processors keep and pass on: state stores, shuffled records, and the clock that runs
 * only while the logs are read.
 */
package io.fabwatch.streams.state;
