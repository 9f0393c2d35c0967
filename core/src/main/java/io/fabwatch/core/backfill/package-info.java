/** What a backfill sends to the sink, and how the sink merges it with what is stored. */
package io.fabwatch.core.backfill;
