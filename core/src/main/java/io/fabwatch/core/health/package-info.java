/** The records that tell of the pipeline itself: heartbeats and dead letters. */
package io.fabwatch.core.health;
