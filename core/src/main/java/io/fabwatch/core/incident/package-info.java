/** An incident with its verdict, and the event summaries that it is made from. */
package io.fabwatch.core.incident;
