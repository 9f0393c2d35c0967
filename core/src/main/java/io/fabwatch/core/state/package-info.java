/** The key-value tables in which correlators keep their state, whether in RocksDB or in memory. */
package io.fabwatch.core.state;
